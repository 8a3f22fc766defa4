//! The best fit as a statistics course reports it.

use serde::Serialize;
use tsify::Tsify;

use crate::lab::Lab;

#[derive(Serialize, Tsify)]
pub struct Summary {
    rows: usize,
}

impl Summary {
    /// `None` while the best fit is being computed.
    pub fn of(lab: &Lab) -> Option<Self> {
        lab.best_fit().map(|_| Self { rows: lab.run().problem.objective.count() })
    }
}
