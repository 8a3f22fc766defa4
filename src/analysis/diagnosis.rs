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
    AllCountsZero,
    ConstantFirstInput,
    ConstantSecondInput,
    /// Of a model whose terms are not just powers of x₁ and x₂.
    ConstantTerm,
    Collinear,
    TooFewPoints,
    BadlyScaled,
    Ready,
    NoTrend,
    Learning,
    /// J falls while the loss rises.
    Shrinking,
    RateTooLarge,
    RateTooSmall,
    RateDecayed,
    NarrowValley,
    FarOff,
    NewtonOvershoots,
    /// With no best fit to stop at, it has ended up worse than θ = 0.
    NewtonRunsAway,
    RawTermsStall,
    OutOfDigits,
    Bouncing,
    NoiseFloor,
    Settling,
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
    HoldRate,
    DecayRate,
    UseNewton,
    JumpToBest,
    Restart,
    RaiseDegree,
    Pin,
}

impl Diagnosis {
    pub fn is_separation(self) -> bool {
        matches!(self, Self::CompleteSeparation | Self::QuasiSeparation | Self::ZeroCounts)
    }

    pub fn remedy(self) -> Option<Remedy> {
        Some(match self {
            Self::NoPoints | Self::IdenticalPoints => Remedy::LoadExample,
            Self::OneClass => Remedy::AddOtherClass,
            Self::CompleteSeparation | Self::QuasiSeparation | Self::ZeroCounts => {
                Remedy::AddPenalty
            }
            Self::ConstantFirstInput | Self::Collinear | Self::TooFewPoints => Remedy::AddPenalty,
            Self::ConstantTerm | Self::NewtonRunsAway => Remedy::AddPenalty,
            Self::ConstantSecondInput => Remedy::UseOneInput,
            Self::BadlyScaled | Self::RawTermsStall => Remedy::Standardise,
            Self::RateTooLarge => Remedy::LowerRate,
            Self::RateTooSmall => Remedy::RaiseRate,
            Self::RateDecayed => Remedy::HoldRate,
            Self::FarOff => Remedy::Restart,
            Self::NarrowValley => Remedy::UseNewton,
            Self::NewtonOvershoots => Remedy::JumpToBest,
            Self::Underfit => Remedy::RaiseDegree,
            Self::Bouncing | Self::NoiseFloor => Remedy::DecayRate,
            Self::Converged => Remedy::Pin,
            Self::OnePoint | Self::AllCountsZero | Self::OutOfDigits => return None,
            Self::Computing | Self::Ready | Self::NoTrend => return None,
            Self::Learning | Self::Shrinking | Self::Settling => return None,
        })
    }
}

/// Faults of the data come first, since no setting of the optimiser can mend them.
/// Only an overflow comes before them, because it has stopped the run.
pub fn diagnose(
    problem: &Problem,
    training: &Training,
    best: Option<&BestFit>,
    progress: &Progress,
) -> Diagnosis {
    let Some(best) = best else { return too_plain(problem).unwrap_or(Diagnosis::Computing) };
    // Newton's method has no rate to blame: without a best fit, the data made it overflow.
    let blames_data =
        !progress.overflows || (training.optimiser == Optimiser::Newton && best.fit.is_none());
    let fault = fault_of_data(problem, best);
    let judge = Judge::new(problem, training, best, progress);
    if let Some(fault) = fault.filter(|_| blames_data) {
        let runs_away = fault.is_separation() && judge.has_newton_run_away();
        return if runs_away { Diagnosis::NewtonRunsAway } else { fault };
    }
    match judge.verdict() {
        Diagnosis::NoiseFloor | Diagnosis::Settling | Diagnosis::Converged
            if best.better_degree.is_some() =>
        {
            Diagnosis::Underfit
        }
        verdict => verdict,
    }
}

/// What leaves the problem without a single best fit, or with none worth having.
pub fn fault_of_data(problem: &Problem, best: &BestFit) -> Option<Diagnosis> {
    too_plain(problem).or_else(|| no_single_best(problem, best))
}

fn too_plain(problem: &Problem) -> Option<Diagnosis> {
    let (mut points, inputs) = (problem.training_points(), problem.features.inputs());
    let Some(first) = points.next() else { return Some(Diagnosis::NoPoints) };
    if points.len() == 0 {
        Some(Diagnosis::OnePoint)
    } else if points.clone().all(|point| point.x[..inputs] == first.x[..inputs]) {
        Some(Diagnosis::IdenticalPoints)
    } else {
        let fault = match problem.model.family {
            Family::Logistic => Diagnosis::OneClass,
            Family::Poisson if first.y == 0.0 => Diagnosis::AllCountsZero,
            _ => return None,
        };
        points.all(|point| point.y == first.y).then_some(fault)
    }
}

fn no_single_best(problem: &Problem, best: &BestFit) -> Option<Diagnosis> {
    let runs_off = best.separation != Separation::None && problem.model.lambda == 0.0;
    match (&best.fit, best.dependence) {
        (None, _) if !runs_off => Some(Diagnosis::OutOfDigits),
        (None, _) if problem.model.family == Family::Poisson => Some(Diagnosis::ZeroCounts),
        (None, _) if best.separation == Separation::Complete => Some(Diagnosis::CompleteSeparation),
        (None, _) => Some(Diagnosis::QuasiSeparation),
        // A penalty picks one of the equally good fits.
        _ if problem.model.lambda > 0.0 => None,
        (_, Some(Dependence::Constant { .. })) if !problem.features.is_plain() => {
            Some(Diagnosis::ConstantTerm)
        }
        (_, Some(Dependence::Constant { input: 0 })) => Some(Diagnosis::ConstantFirstInput),
        (_, Some(Dependence::Constant { .. })) => Some(Diagnosis::ConstantSecondInput),
        (_, Some(Dependence::Collinear)) => Some(Diagnosis::Collinear),
        (_, Some(Dependence::TooFewPoints)) => Some(Diagnosis::TooFewPoints),
        (_, None) => None,
    }
}
