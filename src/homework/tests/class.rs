//! A class's pile, and what is listed for the teacher.

use super::*;
use crate::homework::SheetError;
use crate::homework::class::{MAX_HAND_INS, Ruling};
use crate::homework::remark::Remark;
use crate::notice::Notice;
use crate::random::Random;

/// The answers that are right for `student`.
fn right_for(paper: &Paper, student: &str) -> Vec<(u32, Vec<String>)> {
    let numbers =
        (0..4).map(|index| (index as u32 + 1, typed(&paper.mark(index, student, &[]).key)));
    numbers.chain([(5, vec!["2".into()])]).collect()
}

fn chat(hand_ins: &[HandIn]) -> String {
    hand_ins.iter().map(|it| format!("10:00 here\n{}\n", it.to_code().unwrap())).collect()
}

#[test]
fn nothing_is_dropped_unlisted() {
    let paper = ready_made("first-step");
    let [first, second, third] = ["01", "02", "03"].map(|id| right_for(&paper, id));
    let mut text = chat(&[
        hand_in("01", 20, &first),
        hand_in("01", 10, &[]),
        hand_in("02", 10, &second),
        hand_in("04", 10, &third[..3]),
        HandIn { sheet: "other".into(), ..hand_in("05", 10, &[]) },
    ]);
    text += &hand_in("06", 10, &first).to_code().unwrap()[..150];
    let mut pile = Pile { roster: "1,A\n2,B\n03,C\n".into(), ..pile_of(&text) };
    pile.sources.push(("photo.jpg".into(), String::new()));
    let report = report(paper, &pile);

    let rows = Vec::from_iter(
        report.students.iter().map(|it| (&*it.student, &*it.name, it.total == 11.0)),
    );
    assert_eq!(rows, [("01", "A", true), ("02", "B", true), ("04", "", false)]);
    assert_eq!(Vec::from_iter(report.missing.iter().map(|it| &it.name)), ["C"]);
    let codes = Vec::from_iter(report.remarks.iter().map(|it| it.code));
    let listed =
        ["other-sheet", "damaged-of", "no-code", "repeated", "not-enrolled", "fits-another"];
    assert_eq!(codes, listed.map(|it| format!("remark-{it}")));
    let (student, other, questions) = ("04".into(), "03".into(), "1, 2, 3".into());
    assert_eq!(report.remarks[5], Notice::from(Remark::FitsAnother { student, other, questions }));
}

#[test]
fn a_large_class_of_honest_mistakes_accuses_no_one() {
    let (paper, mut random) = (ready_made("first-step"), Random::new(1, 0));
    let careless = |i: usize| {
        let student = format!("2026{i:04}");
        let mut off = |index: usize| {
            let key = paper.mark(index, &student, &[]).key;
            let first = if index == 0 { 3 } else { 0 };
            let field = |(j, it): (usize, &f64)| {
                if j < first {
                    String::new()
                } else {
                    format!("{:.3}", it + random.between(-0.2, 0.2))
                }
            };
            (index as u32 + 1, key.iter().enumerate().map(field).collect())
        };
        hand_in(&student, 0, &[off(0), off(1), off(2)])
    };
    let text = chat(&Vec::from_iter((0..300).map(careless)));
    assert_eq!(report(paper, &pile_of(&text)).remarks, []);
}

#[test]
fn a_ruling_holds_until_the_answer_changes_and_never_passes_the_points() {
    let essay = |text: &str| vec![text.to_owned()];
    let ruling = Ruling {
        student: "1".into(),
        question: 6,
        answer: essay("a"),
        score: Some(9.0),
        comment: "good".into(),
    };
    let score_for = |text: &str| {
        let pile = Pile {
            rulings: vec![ruling.clone()],
            ..pile_of(&chat(&[hand_in("1", 0, &[(6, essay(text))])]))
        };
        report(ready_made("first-step"), &pile).students[0].answers[5].mark.score
    };
    assert_eq!([score_for("a"), score_for("b")], [Some(2.0), None]);
}

#[test]
fn code_waits_for_its_own_verdict() {
    let written = |student: &str, source: &str| HandIn {
        sheet: "write-it".into(),
        ..hand_in(student, 0, &[(3, vec![source.into()])])
    };
    let verdicts =
        [("gradient", "a", "ok"), ("gradient", "b", "sum-not-mean"), ("loss", "c", "ok")];
    let verdicts = verdicts.map(|(a, b, c)| (a.into(), b.into(), c.into())).into();
    let pile = Pile {
        verdicts,
        ..pile_of(&chat(&[written("1", "a"), written("2", "b"), written("3", "c")]))
    };
    let report = report(ready_made("write-it"), &pile);
    let scores = Vec::from_iter(report.students.iter().map(|it| it.answers[2].mark.score));
    assert_eq!((scores, report.questions[2].mean), (vec![Some(3.0), Some(0.0), None], Some(1.5)));
}

#[test]
fn marking_goes_on_in_slices_and_refuses_past_its_limit() {
    let pile = pile_of(&chat(&["1", "2", "3"].map(|id| hand_in(id, 0, &[]))));
    let mut marker = Marker::new(ready_made("first-step"));
    let slices =
        (0..9).take_while(|_| matches!(marker.mark(&pile, &|| false), Ok(Marking::Working(_))));
    assert_eq!(slices.count(), 3);
    let flood = pile_of(&chat(&[hand_in("1", 0, &[])]).repeat(MAX_HAND_INS + 1));
    assert_eq!(
        marker.mark(&flood, &|| true).err(),
        Some(SheetError::TooManyHandIns { limit: 2000 })
    );
}
