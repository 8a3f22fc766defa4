//! A document holds no history, but the steps since the last edit can be taken again.

use std::rc::Rc;

use super::Scene;
use crate::lab::Run;
use crate::lab::timeline::Setup;
use crate::train::{State, cost_of_step};

/// As [`crate::job`] counts it. More would be felt as a wait.
const COST_OF_REPLAY: usize = 60_000_000;

impl Scene {
    /// The run at `now`, with the later points, if there are any, waiting further along it.
    pub(super) fn replayed(&self) -> Run {
        let mut run = self.up_to_now();
        if let Some((step, data)) = &self.later {
            // If the way there is long or overflows, the points come sooner.
            _ = run.advance((step - self.now.step).min(self.affordable_steps().max(1)));
            run.edit(Rc::new(Setup { data: data.clone(), ..*self.setup }), None);
            run.seek(self.now.step);
        }
        run
    }

    /// With the way there from the last edit, if that is cheap to find again.
    fn up_to_now(&self) -> Run {
        let start = |state: &State| {
            Run::starting_at(self.setup.clone(), self.problem.clone(), state.clone())
        };
        let mut left = self.now.step - self.last_edit.step;
        if left > self.affordable_steps() {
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

    fn affordable_steps(&self) -> u32 {
        (COST_OF_REPLAY / cost_of_step(&self.problem.objective, &self.setup.training)) as u32
    }
}
