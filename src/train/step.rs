//! The centre of it all: from one state to the next.

use super::{Optimiser, Sampler, State, Training};
use crate::model::{Gradient, Objective, Weights, solve};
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
    pub after: State,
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
    // −∇J is (y − μ) x, less the penalty's part. Newton's method divides that by the curvature.
    let (rate, direction) = match is_newton {
        false => (training.rate_at(state.step), gradient.downhill()),
        true => (1.0, solve(objective.hessian(before), gradient.downhill())),
    };
    let theta: Weights = before.iter().zip(&direction).map(|(old, way)| old + rate * way).collect();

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
        after,
    })
}
