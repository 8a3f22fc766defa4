//! The exact minimum of the objective, for training to be measured against.

use std::rc::Rc;

use super::basis::Dependence;
use super::conditioning::Conditioning;
use super::newton::Minimum;
use super::penalised::Penalised;
use super::separation::Separation;
use super::solver::{Findings, Solver};
use super::splitter::Splitter;
use crate::inference::Profile;
use crate::job::Pace;
use crate::model::{Family, Objective, Weights, score};
use crate::train::{Model, Problem};

/// A fit is of no use if it keeps this share of the loss of guessing by the sizes of the classes.
const USELESS: f64 = 0.97;
/// The degrees to try in place of a useless straight boundary.
const CURVED: [usize; 2] = [2, 3];
/// The L1 fit ends once a step promises less than this share of J.
const CONVERGED: f64 = 1e-24;

#[derive(Clone, Debug, PartialEq)]
pub struct BestFit {
    /// None where no finite θ is best.
    pub fit: Option<Fit>,
    /// Of the training points in the model's terms, whatever λ is.
    pub separation: Separation,
    pub splitter: Option<Splitter>,
    pub dependence: Option<Dependence>,
    /// The first dependent term, after those that it follows from if they are known.
    pub relation: Vec<usize>,
    pub profile: Profile,
    pub conditioning: Conditioning,
    /// Where a straight boundary is hardly better than guessing, a degree that really does better.
    pub better_degree: Option<usize>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Fit {
    /// In training units. With dependent terms and no penalty, one minimiser of many.
    pub theta: Weights,
    pub theta_in_data_units: Weights,
    /// The mean loss, without the penalty.
    pub loss: f64,
    /// J.
    pub value: f64,
    /// In the data's units. Only without a penalty, and with independent terms.
    pub standard_errors: Option<Vec<f64>>,
    /// The ways in which the estimate varies independently, each one standard error long, in
    /// training units. Their outer products add up to the covariance. Empty without errors.
    pub spread: Vec<Weights>,
}

impl Fit {
    /// The standard error of z at these terms: √(xᵀCx).
    pub fn error_of_score(&self, terms: &[f64]) -> f64 {
        self.spread.iter().map(|way| score(way, terms)).fold(0.0, libm::hypot)
    }
}

pub async fn best_fit(problem: Rc<Problem>, pace: Pace) -> BestFit {
    let solver = Solver::new(&problem, &pace).await;
    let Findings { separation, splitter, dependence, relation } = solver.findings.clone();
    let fit = fit(&problem, solver, &pace).await;
    let profile = Profile::of(&problem, &pace).await;
    let conditioning = Conditioning::new(&problem, fit.as_ref(), &pace).await;
    let better_degree = better_degree(&problem, fit.as_ref(), &pace).await;
    BestFit {
        fit,
        separation,
        splitter,
        dependence,
        relation,
        profile,
        conditioning,
        better_degree,
    }
}

async fn better_degree(problem: &Problem, straight: Option<&Fit>, pace: &Pace) -> Option<usize> {
    let (model, count) = (problem.model, problem.objective.count() as f64);
    let share = problem.objective.samples.iter().map(|(_, y)| y).sum::<f64>() / count;
    let guessing = -share * libm::log(share) - (1.0 - share) * libm::log(1.0 - share);
    let is_plain =
        problem.data.is_plain() && model.degree == 1 && model.intercept && model.lambda == 0.0;
    let is_useless = |loss: f64| loss > USELESS * guessing;
    let straight = straight
        .filter(|fit| model.family == Family::Logistic && is_plain && is_useless(fit.loss))?;
    for degree in CURVED {
        let curved = Problem::new(&problem.data, Model { degree, ..model });
        let solver = Solver::new(&curved, pace).await;
        let added = solver.rank().saturating_sub(straight.theta.len()) as f64;
        let separation = solver.findings.separation;
        let does_better = match fit(&curved, solver, pace).await {
            // Any term gains a little by chance. As in the AIC, each must gain 1 in log-likelihood.
            Some(fit) => !is_useless(fit.loss) && count * (straight.loss - fit.loss) > added,
            None => separation == Separation::Complete,
        };
        if does_better {
            return Some(degree);
        }
    }
    None
}

async fn fit(problem: &Problem, solver: Solver, pace: &Pace) -> Option<Fit> {
    let objective = &problem.objective;
    let Findings { separation, dependence, .. } = solver.findings;
    let exists = if objective.lambda > 0.0 {
        !(problem.features.intercept && intercept_runs_off(objective))
    } else {
        separation == Separation::None
    };
    if !exists || objective.count() == 0 {
        return None;
    }

    if objective.is_lasso() {
        drop(solver);
        return lasso_fit(problem, pace).await;
    }
    let minimum = solver.minimum(problem, pace).await;
    let identified = objective.lambda == 0.0 && dependence.is_none();
    let standard_errors = identified.then(|| standard_errors(problem, &minimum)).flatten();
    let spread = if standard_errors.is_some() { spread(objective, &minimum) } else { vec![] };
    let Minimum { at, loss, .. } = minimum;
    let fit = Fit {
        theta_in_data_units: problem.features.in_data_units(&at.theta),
        value: if objective.lambda > 0.0 { loss + objective.penalty(&at.theta) } else { loss },
        theta: at.theta,
        loss,
        spread,
        standard_errors,
    };
    let finite = fit.theta_in_data_units.iter().chain([&fit.value]).all(|x| x.is_finite());
    finite.then_some(fit)
}

/// L1 has its corners on the axes of the weights themselves, so no other basis will do for it.
async fn lasso_fit(problem: &Problem, pace: &Pace) -> Option<Fit> {
    let Problem { features, objective, point_of_sample, .. } = problem;
    let mut solver = Penalised::new(problem, features, point_of_sample, pace).await;
    let (theta, loss) = (solver.fit(objective.lambda, CONVERGED).await?, solver.loss());
    Some(Fit {
        theta_in_data_units: features.in_data_units(&theta),
        value: loss + objective.penalty(&theta),
        theta,
        loss,
        standard_errors: None,
        spread: vec![],
    })
}

/// Whether the intercept, which the penalty spares, can lower the loss for ever by itself.
fn intercept_runs_off(objective: &Objective) -> bool {
    let all_are = |target: f64| objective.samples.iter().all(|(_, y)| y == target);
    match objective.family {
        Family::Logistic => all_are(0.0) || all_are(1.0),
        Family::Linear => false,
        Family::Poisson => all_are(0.0),
    }
}

/// Along each axis of the Hessian the estimate varies independently, by 1 ÷ curvature.
fn deviations<'a>(objective: &Objective, minimum: &'a Minimum) -> Vec<(&'a Weights, f64)> {
    let count = objective.count() as f64;
    let dispersion = match objective.family {
        Family::Linear => 2.0 * minimum.loss * count / (count - minimum.axes.len() as f64),
        Family::Logistic | Family::Poisson => 1.0,
    };
    let along = |curvature: f64| (dispersion / curvature).sqrt();
    minimum.axes.iter().map(|(axis, curvature)| (&axis.theta, along(*curvature))).collect()
}

fn spread(objective: &Objective, minimum: &Minimum) -> Vec<Weights> {
    let one_error =
        |(axis, deviation): (&Weights, f64)| axis.iter().map(|it| it * deviation).collect();
    deviations(objective, minimum).into_iter().map(one_error).collect()
}

fn standard_errors(problem: &Problem, minimum: &Minimum) -> Option<Vec<f64>> {
    let mut errors = vec![0.0; problem.objective.samples.width];
    for (axis, deviation) in deviations(&problem.objective, minimum) {
        for (error, weight) in errors.iter_mut().zip(problem.features.in_data_units(axis)) {
            *error = libm::hypot(*error, weight * deviation);
        }
    }
    // With as many weights as points, least squares has no residual to estimate the noise from.
    errors.iter().all(|error| error.is_finite()).then_some(errors)
}
