//! The centre of it all: from one state to the next.

use super::{Optimiser, Sampler, State, Training};
use crate::model::{Gradient, Objective, Weights, soft_threshold, solve};
use crate::notice::notices;

pub const MAX_STEPS: u32 = 2_000_000_000;

notices! {
    /// Why a step cannot be taken.
    pub enum StepError {
        NoSamples = "no-points-to-train",
        TooManySteps = "step-limit",
        Overflow = "overflow",
        NewtonOverflow = "overflow-newton",
    }
}

/// The trace of a step: all that it computed. The page shows this, so it cannot disagree with training.
#[derive(Clone, Debug)]
pub struct Step {
    pub before: Weights,
    /// The settings that it was taken with.
    pub training: Training,
    /// The samples learned from.
    pub batch: Vec<usize>,
    pub gradient: Gradient,
    pub rate: f64,
    /// What the rate multiplies.
    pub direction: Vec<f64>,
    /// Under L1, the weights between the gradient step and the shrinking.
    pub unshrunk: Option<Weights>,
    pub after: State,
}

impl Step {
    /// The way that the weights went, shrinking and all.
    pub fn heading(&self) -> Vec<f64> {
        let moved = |(new, old): (&f64, &f64)| (new - old) / self.rate;
        match self.unshrunk {
            Some(_) => self.after.theta.iter().zip(&self.before).map(moved).collect(),
            None => self.direction.clone(),
        }
    }
}

/// θ ← θ + α (y − μ) x, averaged over a batch: ascent on the log-likelihood, which is descent on J.
pub fn step(
    objective: &Objective,
    training: &Training,
    state: &State,
    sampler: &mut Sampler,
) -> Result<Step, StepError> {
    StepError::NoSamples.unless(objective.count() > 0)?;
    StepError::TooManySteps.unless(state.step < MAX_STEPS)?;
    let (before, is_newton) = (&state.theta, training.optimiser == Optimiser::Newton);

    let batch = sampler.batch(training, state, objective.count());
    let gradient = objective.gradient(before, batch.iter().copied());
    // −∇J is (y − μ) x, less L2's part. Newton's method divides that by the curvature.
    let (rate, direction) = match is_newton {
        false if objective.is_lasso() => (training.rate_at(state.step), gradient.pull.clone()),
        false => (training.rate_at(state.step), gradient.downhill()),
        true => (1.0, solve(objective.hessian(before), gradient.downhill())),
    };
    let mut theta: Weights =
        before.iter().zip(&direction).map(|(old, way)| old + rate * way).collect();

    // L1 takes its turn afterwards: each weight moves αλ/m towards 0, and stops there.
    let unshrunk = objective.is_lasso().then(|| theta.clone());
    if objective.is_lasso() {
        let amount = rate * objective.strength();
        theta[1..].iter_mut().for_each(|weight| *weight = soft_threshold(*weight, amount));
    }

    let overflow = if is_newton { StepError::NewtonOverflow } else { StepError::Overflow };
    overflow.unless(objective.is_finite_at(&theta))?;
    let after = state.after(theta, batch.len()).wrapped(objective.count());
    Ok(Step {
        before: before.clone(),
        training: *training,
        batch,
        gradient,
        rate,
        direction,
        unshrunk,
        after,
    })
}
