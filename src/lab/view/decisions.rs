//! How the present weights and threshold do as a classifier.

use serde::Serialize;
use tsify::Tsify;

use crate::analysis::{Confusion, Roc};
use crate::lab::Run;
use crate::model::score;

/// Of the held-out points if there are any, or else of the training points.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Decisions {
    held_out: bool,
    count: usize,
    pub confusion: Confusion,
    pub accuracy: Option<f64>,
    /// The accuracy of always guessing the larger class.
    baseline: Option<f64>,
    pub precision: Option<f64>,
    pub recall: Option<f64>,
    pub false_positive_rate: Option<f64>,
    pub auc: Option<f64>,
    #[serde(skip)]
    pub roc: Vec<[f64; 2]>,
}

impl Decisions {
    pub fn of(run: &Run) -> Self {
        let held_out = run.problem.test.count() > 0;
        let judged = if held_out { &run.problem.test } else { &run.problem.objective };
        let scored = |(x, y)| (score(&run.state.theta, x), y == 1.0);
        let scored: Vec<(f64, bool)> = judged.samples.iter().map(scored).collect();
        let (confusion, roc) = (Confusion::new(&scored, run.cut()), Roc::new(&scored));
        Self {
            held_out,
            count: scored.len(),
            confusion,
            accuracy: confusion.accuracy(),
            baseline: confusion.baseline(),
            precision: confusion.precision(),
            recall: confusion.recall(),
            false_positive_rate: confusion.false_positive_rate(),
            auc: roc.as_ref().map(|roc| roc.auc),
            roc: roc.map(|roc| roc.curve).unwrap_or_default(),
        }
    }
}
