//! The centre of it all: from one state to the next.

use super::{Optimiser, Training};
use crate::model::{Objective, Weights, solve};
use crate::notice::notices;
use crate::random::Random;

const MAX_STEPS: u32 = 2_000_000_000;

notices! {
    /// Why a step cannot be taken.
    pub enum StepError {
        NoSamples = "no-points-to-train",
        TooManySteps = "step-limit",
        Overflow = "overflow",
        NewtonOverflow = "overflow-newton",
    }
}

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

/// A step with its working. The page displays this, so it cannot disagree with training.
#[derive(Clone, Debug)]
pub struct Step {
    pub before: Weights,
    /// The samples learned from.
    pub batch: Vec<usize>,
    pub rate: f64,
    /// The batch's mean of (y − μ)·x.
    pub pull: Vec<f64>,
    /// What the rate multiplies.
    pub direction: Vec<f64>,
    pub after: State,
}

impl State {
    pub fn start(weights: usize) -> Self {
        Self { theta: vec![0.0; weights], step: 0, epoch: 0, position: 0, seen: 0.0 }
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

/// θ ← θ + α · mean of (y − μ)·x: ascent on the log-likelihood, which is descent on J.
pub fn step(
    objective: &Objective,
    training: &Training,
    state: &State,
    sampler: &mut Sampler,
) -> Result<Step, StepError> {
    if objective.count() == 0 {
        return Err(StepError::NoSamples);
    }
    if state.step >= MAX_STEPS {
        return Err(StepError::TooManySteps);
    }
    let before = &state.theta;
    let batch = sampler.batch(training, state, objective.count());
    let pull = objective.mean_pull(before, batch.iter().copied());
    let downhill = objective.downhill(before, &pull);
    let (rate, direction) = match training.optimiser {
        Optimiser::Newton => (1.0, solve(objective.hessian(before), downhill)),
        _ => (training.rate_at(state.step), downhill),
    };
    let theta: Weights = before.iter().zip(&direction).map(|(old, d)| old + rate * d).collect();
    if !objective.is_finite_at(&theta) {
        let newton = training.optimiser == Optimiser::Newton;
        return Err(if newton { StepError::NewtonOverflow } else { StepError::Overflow });
    }
    let after = State {
        theta,
        step: state.step + 1,
        epoch: state.epoch,
        position: state.position + batch.len(),
        seen: state.seen + batch.len() as f64,
    };
    let after = after.wrapped(objective.count());
    Ok(Step { before: before.clone(), batch, rate, pull, direction, after })
}

/// The work in one step, as [`crate::job`] counts it.
pub fn work_per_step(objective: &Objective, training: &Training) -> usize {
    const BOOKKEEPING: usize = 300;
    let hessian = match training.optimiser {
        Optimiser::Newton => objective.width * objective.width + objective.work_per_sample(),
        _ => 0,
    };
    let samples = training.samples_per_step(objective.count());
    BOOKKEEPING + samples * (objective.work_per_sample() + hessian) + hessian * objective.width
}

/// The order of the samples depends only on seed, epoch and count. This keeps the last shuffle.
#[derive(Clone, Default)]
pub struct Sampler {
    shuffled_for: (u32, u32, usize),
    order: Vec<usize>,
}

impl Sampler {
    /// The samples that the step from `state` learns from. An epoch's last batch may be short.
    pub fn batch(&mut self, training: &Training, state: &State, count: usize) -> Vec<usize> {
        if !training.is_stochastic() {
            return (0..count).collect();
        }
        let wanted = (training.seed, state.epoch, count);
        if self.shuffled_for != wanted {
            self.order = Random::new(training.seed, state.epoch).permutation(count);
            self.shuffled_for = wanted;
        }
        let waiting = self.order.iter().skip(state.position);
        waiting.take(training.samples_per_step(count)).copied().collect()
    }
}
