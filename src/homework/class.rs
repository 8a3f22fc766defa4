//! Marking a class: from all that was pasted and dropped to a row for each student.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::copying::fits_to_others;
use super::hand_in::Found;
use super::mark::{Mark, MarkOutcome, Slip, tidy};
use super::remark::Remark;
use super::roster::{self, Enrolled, is_same_student, read_roster};
use super::sheet::{Ask, SheetQuestion};
use super::summary::{QuestionSummary, summarise};
use super::{HandIn, Paper, SheetError};
use crate::data::MAX_BYTES;
use crate::notice::Notice;

pub const MAX_HAND_INS: usize = 2000;
const TOO_MANY: SheetError = SheetError::TooManyHandIns { limit: MAX_HAND_INS };

/// All that a teacher has brought to the marking of one sheet.
#[derive(Default, Deserialize, Tsify)]
pub struct Pile {
    /// The name and the text of each file or chat.
    pub sources: Vec<(String, String)>,
    pub roster: String,
    pub rulings: Vec<Ruling>,
    /// A function's name, a student's code, and what the sandbox made of it.
    pub verdicts: Vec<(String, String, String)>,
}

/// The teacher's own mark. It lapses if the student hands in another answer.
#[derive(Clone, Deserialize, Tsify)]
pub struct Ruling {
    pub student: String,
    pub question: u32,
    pub answer: Vec<String>,
    pub score: Option<f64>,
    pub comment: String,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Marking {
    /// From 0 to 1.
    Working(f64),
    Done(ClassReport),
}

#[derive(Serialize, Tsify)]
pub struct ClassReport {
    pub students: Vec<MarkedWork>,
    pub questions: Vec<QuestionSummary>,
    pub missing: Vec<Enrolled>,
    pub remarks: Vec<Notice>,
}

#[derive(Clone, Serialize, Tsify)]
pub struct MarkedWork {
    pub student: String,
    pub name: String,
    pub time: u32,
    pub answers: Vec<MarkedAnswer>,
    pub total: f64,
}

#[derive(Clone, Serialize, Tsify)]
pub struct MarkedAnswer {
    pub answer: Vec<String>,
    pub mark: Mark,
    /// Whether the score is the teacher's.
    pub ruled: bool,
    pub comment: String,
}

/// Keeps what it has worked out, so that one more hand-in or ruling takes no time.
pub struct Marker {
    pub paper: Paper,
    marked: BTreeMap<String, Vec<MarkedAnswer>>,
}

impl Marker {
    pub fn new(paper: Paper) -> Self {
        Self { paper, marked: BTreeMap::new() }
    }

    /// Marks at least one more student, and then more while `has_time`.
    pub fn mark(
        &mut self,
        pile: &Pile,
        has_time: &dyn Fn() -> bool,
    ) -> Result<Marking, SheetError> {
        let mut remarks = vec![];
        let latest = latest_of(self.collect(pile, &mut remarks)?, &mut remarks);
        TOO_MANY.unless(roster::lines(&pile.roster).count() <= MAX_HAND_INS)?;
        let roster =
            read_roster(&pile.roster, &Vec::from_iter(latest.iter().map(|it| &*it.student)));
        let has_handed_in =
            |it: &&Enrolled| latest.iter().any(|work| is_same_student(&work.student, &it.student));
        let missing = Vec::from_iter(roster.iter().filter(|it| !has_handed_in(it)).cloned());

        // The missing have numbers too, and someone else's answers may fit them.
        let present = latest.iter().map(|it| (&it.student, Some(it)));
        let everyone = Vec::from_iter(present.chain(missing.iter().map(|it| (&it.student, None))));
        for (done, &(student, hand_in)) in everyone.iter().enumerate() {
            if self.mark_afresh(student, hand_in) && !has_time() {
                return Ok(Marking::Working((done + 1) as f64 / everyone.len() as f64));
            }
        }

        let mut students = vec![];
        for hand_in in &latest {
            let enrolled = roster.iter().find(|it| is_same_student(&it.student, &hand_in.student));
            if enrolled.is_none() && !roster.is_empty() {
                remarks.push(Remark::NotEnrolled { student: hand_in.student.clone() });
            }
            students.push(self.work_of(hand_in, enrolled, pile));
        }
        let marked =
            Vec::from_iter(everyone.iter().map(|(id, _)| (id.as_str(), &self.marked[*id][..])));
        let questions = &self.paper.sheet.questions;
        remarks.extend(fits_to_others(questions, &marked));
        Ok(Marking::Done(ClassReport {
            questions: (0..questions.len()).map(|index| summarise(&students, index)).collect(),
            remarks: remarks.into_iter().map(Notice::from).collect(),
            students,
            missing,
        }))
    }

    /// This sheet's hand-ins, in the order in which they were found.
    fn collect(&self, pile: &Pile, remarks: &mut Vec<Remark>) -> Result<Vec<HandIn>, SheetError> {
        let bytes =
            pile.sources.iter().map(|(_, text)| text.len()).sum::<usize>() + pile.roster.len();
        SheetError::TooMuchText { megabytes: MAX_BYTES / 1_000_000 }.unless(bytes <= MAX_BYTES)?;
        let (mut hand_ins, mut room) = (vec![], MAX_HAND_INS);
        for (name, text) in &pile.sources {
            let found = HandIn::find(text, room).ok_or(TOO_MANY)?;
            room -= found.len();
            if found.is_empty() {
                remarks.push(Remark::NoCode { source: name.clone() });
            }
            for found in found {
                let source = name.clone();
                remarks.push(match found {
                    Found::Whole(it) if it.sheet == self.paper.sheet.id => {
                        hand_ins.push(it);
                        continue;
                    }
                    Found::Whole(it) => Remark::OtherSheet { source, student: it.student },
                    Found::Damaged { student: Some(student), excerpt } => {
                        Remark::DamagedOf { source, excerpt, student }
                    }
                    Found::Damaged { excerpt, .. } => Remark::Damaged { source, excerpt },
                    Found::Newer { excerpt } => Remark::Newer { source, excerpt },
                });
            }
        }
        Ok(hand_ins)
    }

    /// Returns whether there was anything to do.
    fn mark_afresh(&mut self, student: &str, hand_in: Option<&HandIn>) -> bool {
        let questions = &self.paper.sheet.questions;
        let answers = Vec::from_iter(
            questions.iter().map(|it| hand_in.map_or(&[][..], |work| work.answer_to(it.id))),
        );
        let is_current = |known: &Vec<MarkedAnswer>| {
            known.iter().map(|it| &it.answer[..]).eq(answers.iter().copied())
        };
        if self.marked.get(student).is_some_and(is_current) {
            return false;
        }
        let mark = |(index, answer): (usize, &&[String])| MarkedAnswer {
            answer: answer.to_vec(),
            mark: self.paper.mark(index, student, answer),
            ruled: false,
            comment: String::new(),
        };
        let marked = answers.iter().enumerate().map(mark).collect();
        self.marked.insert(student.to_owned(), marked);
        true
    }

    fn work_of(&self, hand_in: &HandIn, enrolled: Option<&Enrolled>, pile: &Pile) -> MarkedWork {
        let student = hand_in.student.clone();
        let mut answers = self.marked[&student].clone();
        for (question, marked) in self.paper.sheet.questions.iter().zip(&mut answers) {
            marked.take_verdict(question, &pile.verdicts);
            let applies = |it: &&Ruling| {
                it.question == question.id && it.student == student && it.answer == marked.answer
            };
            if let Some(ruling) = pile.rulings.iter().find(applies) {
                marked.take_ruling(question, ruling);
            }
        }
        let name =
            enrolled.map(|it| &it.name).filter(|name| !name.is_empty()).unwrap_or(&hand_in.name);
        let total = tidy(answers.iter().filter_map(|it| it.mark.score).sum());
        MarkedWork { student, name: name.clone(), time: hand_in.time, answers, total }
    }
}

impl MarkedAnswer {
    fn take_verdict(&mut self, question: &SheetQuestion, verdicts: &[(String, String, String)]) {
        let (Ask::Code { function }, MarkOutcome::Waiting) = (&question.ask, self.mark.outcome)
        else {
            return;
        };
        let is_ours = |it: &&(String, String, String)| it.0 == *function && it.1 == self.answer[0];
        if let Some((.., verdict)) = verdicts.iter().find(is_ours) {
            let slip = (verdict != "ok").then(|| Slip::Code(verdict.clone()));
            self.mark = Mark::earning(slip.is_none().into(), question.points, slip);
        }
    }

    fn take_ruling(&mut self, question: &SheetQuestion, ruling: &Ruling) {
        self.comment.clone_from(&ruling.comment);
        let Some(score) = ruling.score else { return };
        let share = if score >= question.points { 1.0 } else { score.max(0.0) / question.points };
        let slip = self.mark.slip.take().filter(|_| share < 1.0);
        let key = std::mem::take(&mut self.mark.key);
        (self.mark, self.ruled) =
            (Mark { key, ..Mark::earning(share, question.points, slip) }, true);
    }
}

/// Each student's last hand-in, by their own clock and then by its place, in order of id.
fn latest_of(hand_ins: Vec<HandIn>, remarks: &mut Vec<Remark>) -> Vec<HandIn> {
    let (mut latest, mut counts): (Vec<HandIn>, Vec<usize>) = (vec![], vec![]);
    for hand_in in hand_ins {
        match latest.binary_search_by(|it| it.student.cmp(&hand_in.student)) {
            Err(place) => {
                latest.insert(place, hand_in);
                counts.insert(place, 1);
            }
            Ok(place) => {
                let (name, other) = (latest[place].name.clone(), hand_in.name.clone());
                if name != other && !name.is_empty() && !other.is_empty() {
                    remarks.push(Remark::SharedId {
                        student: hand_in.student.clone(),
                        name,
                        other,
                    });
                }
                counts[place] += 1;
                if hand_in.time >= latest[place].time {
                    latest[place] = hand_in;
                }
            }
        }
    }
    for (hand_in, count) in latest.iter().zip(counts).filter(|(_, count)| *count > 1) {
        remarks.push(Remark::Repeated { student: hand_in.student.clone(), count });
    }
    latest
}
