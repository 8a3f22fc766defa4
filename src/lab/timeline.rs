//! The record of a run: enough checkpoints to reach any step again by re-running a few.

use std::collections::VecDeque;
use std::rc::Rc;

use super::curve::Curve;
use crate::data::Dataset;
use crate::train::{Model, Problem, State, Training};

/// At least this many steps back can always be reached.
pub const STEPS_KEPT: u32 = 100_000;
/// Older steps are kept too, while the checkpoints are no more than this.
const CHECKPOINTS_KEPT: usize = 4096;

/// The points and settings of one moment.
#[derive(Clone, Debug, PartialEq)]
pub struct Setup {
    pub data: Dataset,
    pub model: Model,
    pub training: Training,
    /// Class 1 is predicted where μ is at least this.
    pub threshold: f64,
}

impl Setup {
    /// Whether `problem` was worked out from this data and model.
    pub fn poses(&self, problem: &Problem) -> bool {
        self.data == problem.data && self.model == problem.model
    }
}

/// What an edit touched, from least to most.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Change {
    /// Has no effect on training.
    Threshold,
    Settings,
    Data,
}

#[derive(Clone, Debug)]
pub struct Checkpoint {
    /// After any edit made at its step.
    pub state: State,
    pub setup: Rc<Setup>,
    pub change: Option<Change>,
}

impl Checkpoint {
    pub fn alters_training(&self) -> bool {
        self.change > Some(Change::Threshold)
    }
}

#[derive(Clone, Debug)]
pub struct Timeline {
    /// By step, and never empty.
    checkpoints: VecDeque<Checkpoint>,
    /// The furthest step taken.
    pub end: u32,
    pub curve: Curve,
}

impl Timeline {
    pub fn new(setup: Rc<Setup>, state: State) -> Self {
        let end = state.step;
        let checkpoints = [Checkpoint { state, setup, change: None }].into();
        Self { checkpoints, end, curve: Curve::default() }
    }

    pub fn start(&self) -> u32 {
        self.checkpoints[0].state.step
    }

    fn count_up_to(&self, step: u32) -> usize {
        self.checkpoints.partition_point(|checkpoint| checkpoint.state.step <= step)
    }

    /// The latest checkpoint that is not after `step`, or else the first.
    pub fn checkpoint_for(&self, step: u32) -> &Checkpoint {
        &self.checkpoints[self.count_up_to(step).saturating_sub(1)]
    }

    /// The checkpoint from which training has gone on undisturbed up to `step`.
    pub fn last_edit(&self, step: u32) -> &Checkpoint {
        let mut so_far = self.checkpoints.range(..self.count_up_to(step));
        so_far.rfind(|checkpoint| checkpoint.alters_training()).unwrap_or(&self.checkpoints[0])
    }

    pub fn edits(&self) -> impl DoubleEndedIterator<Item = &Checkpoint> {
        self.checkpoints.iter().filter(|checkpoint| checkpoint.change.is_some())
    }

    /// Makes `checkpoint` the end of the run, which drops any recorded future.
    pub fn record(&mut self, mut checkpoint: Checkpoint) {
        self.end = checkpoint.state.step;
        self.checkpoints.truncate(self.count_up_to(self.end));
        if let Some(same_step) = self.checkpoints.pop_back_if(|last| last.state.step == self.end) {
            checkpoint.change = checkpoint.change.max(same_step.change);
        }
        self.checkpoints.push_back(checkpoint);
        while self.checkpoints.len() > CHECKPOINTS_KEPT
            && self.checkpoints[1].state.step + STEPS_KEPT <= self.end
        {
            self.checkpoints.pop_front();
        }
    }

    /// Roughly the memory it holds, apart from the points.
    pub fn bytes(&self) -> usize {
        let entries = self.checkpoints.len() + self.curve.readings().len();
        entries * (200 + 8 * self.checkpoint_for(self.end).state.theta.len())
    }
}
