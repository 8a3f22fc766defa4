//! What is going on with a run, and what would help.

use serde::Serialize;
use tsify::Tsify;

use super::progress::{Judge, Progress};
use super::{BestFit, Dependence, Separation};
use crate::model::Family;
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
    Underfit,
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
    JumpToBest,
    RaiseDegree,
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
            Self::NewtonOvershoots => Remedy::JumpToBest,
            Self::Underfit => Remedy::RaiseDegree,
            Self::NoiseFloor => Remedy::DecayRate,
            Self::Converged => Remedy::Pin,
            Self::OnePoint | Self::Computing | Self::Ready | Self::Learning => return None,
        })
    }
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
    let (conditioning, count) = (&best.conditioning, problem.objective.count());
    let least = best.fit.as_ref().map_or(0.0, |fit| fit.value);
    let judge = Judge { progress, training, conditioning, count, least };
    let verdict = if judge.has_converged() {
        Diagnosis::Converged
    } else if training.optimiser != Optimiser::Newton && conditioning.badly_scaled {
        Diagnosis::BadlyScaled
    } else if progress.step == 0 && !progress.stuck {
        Diagnosis::Ready
    } else {
        judge.trouble().unwrap_or(Diagnosis::Learning)
    };
    match verdict {
        Diagnosis::NoiseFloor | Diagnosis::Converged if conditioning.underfit => {
            Diagnosis::Underfit
        }
        _ => verdict,
    }
}

fn too_plain(problem: &Problem) -> Option<Diagnosis> {
    let (mut points, inputs) = (problem.training_points(), problem.features.inputs());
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
