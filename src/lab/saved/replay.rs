//! A document holds no history, but the steps since the last edit can be taken again.

use super::Scene;
use crate::lab::Run;
use crate::train::{State, work_per_step};

/// As [`crate::job`] counts it. More would be felt as a wait.
const WORK_ON_REPLAY: usize = 60_000_000;

impl Scene {
    /// The run at `now`, with the way there from the last edit if that is cheap to find again.
    pub(super) fn replayed(&self) -> Run {
        let start = |state: &State| {
            Run::starting_at(self.setup.clone(), self.problem.clone(), state.clone())
        };
        let mut left = self.now.step - self.last_edit.step;
        let work = work_per_step(&self.problem.objective, &self.setup.training);
        if left as usize > WORK_ON_REPLAY / work {
            return start(&self.now);
        }
        // Short strides first, so that the curve is detailed where it falls fastest.
        let (mut run, mut stride) = (start(&self.last_edit), 1);
        while left > 0 && run.advance(stride.min(left)).is_ok() {
            left = left.saturating_sub(stride);
            stride *= 4;
        }
        // In a document that was changed by hand, the one may not lead to the other.
        if run.state == self.now { run } else { start(&self.now) }
    }
}
