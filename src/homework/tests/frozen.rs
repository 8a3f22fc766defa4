//! Work that was handed out and in keeps its marks. The files in `tests/fixtures` never change.

use super::*;
use crate::homework::class::MarkedWork;
use crate::homework::sheet::{Ask, SheetQuestion};

fn scores(paper: Paper, hand_ins: &str) -> Vec<(String, Vec<Option<f64>>)> {
    let report = report(paper, &pile_of(&read(hand_ins)));
    assert_eq!(report.remarks, []);
    let scores = |work: &MarkedWork| work.answers.iter().map(|it| it.mark.score).collect();
    report.students.iter().map(|work| (work.student.clone(), scores(work))).collect()
}

/// The three students answered every number and goal rightly, and nothing else.
fn assert_full_marks(paper: Paper, hand_ins: &str) {
    let earned = |question: &SheetQuestion| match question.ask {
        Ask::Step { .. } | Ask::Number { .. } | Ask::Goal { .. } => Some(question.points),
        _ => Some(0.0),
    };
    let full = Vec::from_iter(paper.sheet.questions.iter().map(earned));
    let expected = ["007", "20260001", "学号A1"].map(|id| (id.to_owned(), full.clone()));
    assert_eq!(scores(paper, hand_ins), expected);
}

#[test]
fn version_1_opens_from_a_file_and_a_link_with_the_same_numbers() {
    let linked = Sheet::read_link(&read("tests/fixtures/sheet-v1.link.txt")).unwrap();
    for paper in [paper_of(&read("tests/fixtures/sheet-v1.json")), Paper::new(linked).unwrap()] {
        assert_eq!(paper.sheet.title, "Frozen 作业");
        assert_full_marks(paper, "tests/fixtures/hand-ins-v1.txt");
    }
}

#[test]
fn the_ready_made_sheets_keep_their_numbers() {
    for id in ["first-step", "use-it"] {
        assert_full_marks(ready_made(id), &format!("tests/fixtures/hand-ins-v1.{id}.txt"));
    }
}
