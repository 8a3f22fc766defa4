//! Where a run has got to.

use crate::model::Weights;

/// Everything that changes from step to step.
#[derive(Clone, Debug, PartialEq)]
pub struct State {
    pub theta: Weights,
    pub step: u32,
    /// The epochs completed.
    pub epoch: u32,
    /// How many samples of the present epoch have had their turn.
    pub position: usize,
    /// The samples visited in all.
    pub seen: f64,
}

impl State {
    pub fn start(weights: usize) -> Self {
        Self { theta: vec![0.0; weights], step: 0, epoch: 0, position: 0, seen: 0.0 }
    }

    /// The state once a step has learned `theta` from so many `samples`.
    pub fn after(&self, theta: Weights, samples: usize) -> Self {
        Self {
            theta,
            step: self.step + 1,
            epoch: self.epoch,
            position: self.position + samples,
            seen: self.seen + samples as f64,
        }
    }

    /// The epoch that the last step belongs to, counted from 1.
    pub fn epoch_number(&self) -> u32 {
        self.epoch.saturating_add(u32::from(self.position > 0)).max(1)
    }

    /// Begins the next epoch if none of the `count` samples is left in this one.
    pub fn wrapped(self, count: usize) -> Self {
        if self.position == 0 || self.position < count {
            return self;
        }
        Self { epoch: self.epoch.saturating_add(1), position: 0, ..self }
    }
}
