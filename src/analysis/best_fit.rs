//! The exact minimum of the objective, for training to be measured against.

use std::rc::Rc;

use super::basis::{Basis, Dependence};
use super::conditioning::Conditioning;
use super::newton::{Minimum, minimise};
use super::separation::{Separation, separation};
use crate::job::Pace;
use crate::model::{Family, Objective, Weights};
use crate::train::Problem;

#[derive(Clone, Debug, PartialEq)]
pub struct BestFit {
    /// None where no finite θ is best.
    pub fit: Option<Fit>,
    /// Of the training points in the model's terms, whatever λ is.
    pub separation: Separation,
    pub dependence: Option<Dependence>,
    pub conditioning: Conditioning,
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
}

pub async fn best_fit(problem: Rc<Problem>, pace: Pace) -> BestFit {
    let basis = Basis::new(&problem, &pace).await;
    let separation = separation(&problem.objective, &basis, &pace).await;
    let dependence = basis.dependence;
    let fit = fit(&problem, basis, separation, &pace).await;
    let conditioning = Conditioning::new(&problem, fit.as_ref(), &pace).await;
    BestFit { fit, separation, dependence, conditioning }
}

async fn fit(problem: &Problem, basis: Basis, separation: Separation, pace: &Pace) -> Option<Fit> {
    let objective = &problem.objective;
    let Basis { visible: mut directions, hidden, dependence, .. } = basis;
    let exists = if objective.lambda > 0.0 {
        directions.extend(hidden);
        !(problem.features.intercept && intercept_runs_off(objective))
    } else {
        separation == Separation::None
    };
    if !exists || objective.count() == 0 {
        return None;
    }

    let minimum = minimise(objective, directions, pace).await;
    let identified = objective.lambda == 0.0 && dependence.is_none();
    let standard_errors = identified.then(|| standard_errors(problem, &minimum)).flatten();
    let Minimum { at, loss, .. } = minimum;
    let fit = Fit {
        theta_in_data_units: problem.features.in_data_units(&at.theta),
        value: if objective.lambda > 0.0 { loss + objective.penalty(&at.theta) } else { loss },
        theta: at.theta,
        loss,
        standard_errors,
    };
    let finite = fit.theta_in_data_units.iter().chain([&fit.value]).all(|x| x.is_finite());
    finite.then_some(fit)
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
fn standard_errors(problem: &Problem, minimum: &Minimum) -> Option<Vec<f64>> {
    let count = problem.objective.count() as f64;
    let dispersion = match problem.objective.family {
        Family::Linear => 2.0 * minimum.loss * count / (count - minimum.axes.len() as f64),
        Family::Logistic | Family::Poisson => 1.0,
    };
    let mut errors = vec![0.0; problem.objective.samples.width];
    for (axis, curvature) in &minimum.axes {
        let deviation = (dispersion / curvature).sqrt();
        for (error, weight) in errors.iter_mut().zip(problem.features.in_data_units(&axis.theta)) {
            *error = libm::hypot(*error, weight * deviation);
        }
    }
    // With as many weights as points, least squares has no residual to estimate the noise from.
    errors.iter().all(|error| error.is_finite()).then_some(errors)
}
