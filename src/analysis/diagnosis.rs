//! What is going on with a run, and what would help.

use serde::Serialize;
use tsify::Tsify;

use super::{BestFit, Dependence, Separation};
use crate::model::{Family, Scale};
use crate::train::{Optimiser, Problem, Training};

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Diagnosis {
    NoPoints,
    OnePoint,
    IdenticalPoints,
    OneClass,
    Computing,
    CompleteSeparation,
    QuasiSeparation,
    ZeroCounts,
    ConstantFirstInput,
    ConstantSecondInput,
    Collinear,
    TooFewPoints,
    BadlyScaled,
    Ready,
    Learning,
    RateTooLarge,
    RateTooSmall,
    NarrowValley,
    NewtonOvershoots,
    NoiseFloor,
    Converged,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Remedy {
    LoadExample,
    AddOtherClass,
    AddPenalty,
    UseOneInput,
    Standardise,
    LowerRate,
    RaiseRate,
    DecayRate,
    UseNewton,
    Restart,
    Pin,
}

impl Diagnosis {
    pub fn remedy(self) -> Option<Remedy> {
        Some(match self {
            Self::NoPoints | Self::IdenticalPoints => Remedy::LoadExample,
            Self::OneClass => Remedy::AddOtherClass,
            Self::CompleteSeparation | Self::QuasiSeparation | Self::ZeroCounts => {
                Remedy::AddPenalty
            }
            Self::ConstantFirstInput | Self::Collinear | Self::TooFewPoints => Remedy::AddPenalty,
            Self::ConstantSecondInput => Remedy::UseOneInput,
            Self::BadlyScaled => Remedy::Standardise,
            Self::RateTooLarge => Remedy::LowerRate,
            Self::RateTooSmall => Remedy::RaiseRate,
            Self::NarrowValley => Remedy::UseNewton,
            Self::NewtonOvershoots => Remedy::Restart,
            Self::NoiseFloor => Remedy::DecayRate,
            Self::Converged => Remedy::Pin,
            Self::OnePoint | Self::Computing | Self::Ready | Self::Learning => return None,
        })
    }
}

pub struct Progress {
    pub step: u32,
    /// J now.
    pub value: f64,
    /// The steps since the last edit, and J after that many.
    pub values: Vec<(u32, f64)>,
}

pub fn has_converged(value: f64, best: f64) -> bool {
    value - best <= 1e-6 * best.abs().max(1e-3)
}

/// Faults of the data come first, since no setting of the optimiser can mend them.
pub fn diagnose(
    problem: &Problem,
    training: &Training,
    best: Option<&BestFit>,
    progress: &Progress,
) -> Diagnosis {
    let Some(best) = best else { return too_plain(problem).unwrap_or(Diagnosis::Computing) };
    if let Some(fault) = too_plain(problem).or_else(|| no_single_best(problem, best)) {
        return fault;
    }
    let least = best.fit.as_ref().map_or(0.0, |fit| fit.value);
    if has_converged(progress.value, least) {
        Diagnosis::Converged
    } else if training.optimiser != Optimiser::Newton && is_badly_scaled(problem) {
        Diagnosis::BadlyScaled
    } else if progress.step == 0 {
        Diagnosis::Ready
    } else {
        trouble(problem, training, least, progress).unwrap_or(Diagnosis::Learning)
    }
}

fn too_plain(problem: &Problem) -> Option<Diagnosis> {
    let (mut points, inputs) = (problem.training_points(), problem.features.inputs);
    let Some(first) = points.next() else { return Some(Diagnosis::NoPoints) };
    if points.len() == 0 {
        Some(Diagnosis::OnePoint)
    } else if points.clone().all(|point| point.x[..inputs] == first.x[..inputs]) {
        Some(Diagnosis::IdenticalPoints)
    } else {
        let logistic = problem.model.family == Family::Logistic;
        (logistic && points.all(|point| point.y == first.y)).then_some(Diagnosis::OneClass)
    }
}

fn no_single_best(problem: &Problem, best: &BestFit) -> Option<Diagnosis> {
    match (&best.fit, best.dependence) {
        (None, _) if problem.model.family == Family::Poisson => Some(Diagnosis::ZeroCounts),
        (None, _) if best.separation == Separation::Complete => Some(Diagnosis::CompleteSeparation),
        (None, _) => Some(Diagnosis::QuasiSeparation),
        // A penalty picks one of the equally good fits.
        _ if problem.model.lambda > 0.0 => None,
        (_, Some(Dependence::Constant { input: 0 })) => Some(Diagnosis::ConstantFirstInput),
        (_, Some(Dependence::Constant { .. })) => Some(Diagnosis::ConstantSecondInput),
        (_, Some(Dependence::Collinear)) => Some(Diagnosis::Collinear),
        (_, Some(Dependence::TooFewPoints)) => Some(Diagnosis::TooFewPoints),
        (_, None) => None,
    }
}

/// Whether some term is far larger or smaller than x₀ = 1, or nearly a multiple of it.
fn is_badly_scaled(problem: &Problem) -> bool {
    let is_bad = |axis: usize| {
        let Scale { mean, deviation } = Scale::of(problem.training_points().map(|it| it.x[axis]));
        let largest_term = libm::pow(mean.abs() + deviation, problem.model.degree as f64);
        !(0.1..12.0).contains(&largest_term) || mean.abs() > 5.0 * deviation
    };
    !problem.model.standardise && (0..problem.features.inputs).any(is_bad)
}

/// Judges the later half of the run since the last edit, by the gap between J and its least.
fn trouble(
    problem: &Problem,
    training: &Training,
    least: f64,
    progress: &Progress,
) -> Option<Diagnosis> {
    let (steps, _) = *progress.values.last()?;
    let later = progress.values.iter().filter(|(step, _)| *step >= steps / 2);
    let gaps: Vec<f64> = later.map(|(_, value)| value - least).collect();
    let stochastic = training.is_stochastic();
    if gaps.len() < if stochastic { 12 } else { 3 } {
        return None;
    }
    let mean = |gaps: &[f64]| gaps.iter().sum::<f64>() / gaps.len() as f64;
    let (older, newer) = gaps.split_at(gaps.len() / 2);
    let (gap, remaining) = (mean(newer), mean(newer) / mean(older));
    // How much J went up in all, against the gap. A steady fall has none of this.
    let climbs = gaps.windows(2).map(|pair| (pair[1] - pair[0]).max(0.0));
    let unrest = climbs.sum::<f64>() / mean(&gaps);

    let objective = &problem.objective;
    let at_zero = objective.value(&vec![0.0; objective.width]);
    let is_wild = unrest > 0.01 && remaining > 0.7 && gap > 0.3 * at_zero;
    if training.optimiser == Optimiser::Newton {
        is_wild.then_some(Diagnosis::NewtonOvershoots)
    } else if !stochastic && unrest > 0.01 || is_wild && unrest > 0.5 {
        Some(Diagnosis::RateTooLarge)
    } else if steps < if stochastic { 200 } else { 60 } {
        None
    } else if stochastic && unrest > 1.0 && remaining > 0.7 && gap < 0.3 * at_zero {
        (!training.decay).then_some(Diagnosis::NoiseFloor)
    } else if remaining > 0.9 && gap > 0.02 * at_zero {
        Some(if has_room_to_hurry(problem, training) {
            Diagnosis::RateTooSmall
        } else {
            Diagnosis::NarrowValley
        })
    } else {
        None
    }
}

/// Whether ten times the rate would still be stable. The trace of the Hessian at θ = 0
/// bounds the steepest curvature there.
fn has_room_to_hurry(problem: &Problem, training: &Training) -> bool {
    let objective = &problem.objective;
    let squares: f64 = objective.samples().flat_map(|(x, _)| x).map(|term| term * term).sum();
    let curvature = objective.family.slope(0.0) * squares / objective.count() as f64;
    10.0 * training.rate * (curvature + objective.shrinkage()) < 2.0
}
