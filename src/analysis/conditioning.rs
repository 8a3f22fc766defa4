//! What a problem is like to train on, whatever the optimiser.

use super::Fit;
use super::polynomial::{add_multiple, length};
use crate::job::Pace;
use crate::model::{Family, Objective, Scale, dot, score};
use crate::train::Problem;

const POWER_ITERATIONS: usize = 12;
/// The root mean squares of an input's highest power that one rate can serve together with x₀ = 1.
const EVEN_SIZES: std::ops::Range<f64> = 0.1..10.0;
/// An input further than this many standard deviations from 0 is nearly a multiple of x₀.
const MOST_OFFSET: f64 = 5.0;
/// A fit is of no use if it keeps this share of the loss of guessing by the sizes of the classes.
const USELESS: f64 = 0.97;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Conditioning {
    /// J at θ = 0.
    pub at_zero: f64,
    /// Near θ = 0 and near the best fit.
    pub curvature: [Curvature; 2],
    pub badly_scaled: bool,
    /// Whether the best straight boundary does hardly better than ignoring x.
    pub underfit: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Curvature {
    /// The Hessian's largest eigenvalue, from below. A step along the full gradient overshoots
    /// further each time if the rate is over 2 ÷ this.
    pub steepest: f64,
    /// The most that any single sample's loss curves.
    pub sharpest: f64,
}

impl Conditioning {
    pub async fn new(problem: &Problem, best: Option<&Fit>, pace: &Pace) -> Self {
        let objective = &problem.objective;
        let zero = vec![0.0; objective.samples.width];
        let at_zero = objective.value(&zero);
        pace.spend(objective.count() * objective.samples.cost_of_one()).await;
        let first = Curvature::at(&zero, objective, pace).await;
        let last = match best {
            Some(fit) => Curvature::at(&fit.theta, objective, pace).await,
            None => first,
        };
        let badly_scaled = is_badly_scaled(problem);
        let underfit = best.is_some_and(|fit| is_underfit(problem, fit));
        Self { at_zero, curvature: [first, last], badly_scaled, underfit }
    }
}

impl Curvature {
    async fn at(theta: &[f64], objective: &Objective, pace: &Pace) -> Self {
        let (count, width) = (objective.count(), objective.samples.width);
        let mut weights = Vec::with_capacity(count);
        let mut sharpest = 0.0_f64;
        for (x, _) in objective.samples.iter() {
            let weight = objective.family.slope(score(theta, x));
            sharpest = sharpest.max(weight * dot(x, x));
            weights.push(weight / count as f64);
            pace.spend(2 * objective.samples.cost_of_one()).await;
        }
        // Multiplying by the Hessian again and again turns a vector towards the steepest way.
        let (mut direction, mut steepest) = (vec![1.0 / (width as f64).sqrt(); width], 0.0);
        for _ in 0..POWER_ITERATIONS {
            let mut image: Vec<f64> = direction.iter().map(|v| objective.shrinkage() * v).collect();
            image[0] = 0.0;
            for ((x, _), weight) in objective.samples.iter().zip(&weights) {
                add_multiple(&mut image, weight * dot(&direction, x), x);
                pace.spend(2 * width).await;
            }
            steepest = length(&image);
            direction = image.iter().map(|entry| entry / steepest.max(f64::MIN_POSITIVE)).collect();
        }
        Self { steepest, sharpest }
    }
}

fn is_badly_scaled(problem: &Problem) -> bool {
    let is_bad = |axis: usize| {
        let values = problem.training_points().map(|point| point.x[axis]);
        let Scale { mean, deviation } = Scale::of(values.clone());
        let squares = values.map(|x| (0..problem.model.degree).fold(1.0, |power, _| power * x * x));
        let size = (squares.sum::<f64>() / problem.objective.count() as f64).sqrt();
        !EVEN_SIZES.contains(&size) || mean.abs() > MOST_OFFSET * deviation
    };
    !problem.model.standardise && (0..problem.features.inputs()).any(is_bad)
}

fn is_underfit(problem: &Problem, fit: &Fit) -> bool {
    let (model, objective) = (problem.model, &problem.objective);
    let share = objective.samples.iter().map(|(_, y)| y).sum::<f64>() / objective.count() as f64;
    let guessing = -share * libm::log(share) - (1.0 - share) * libm::log(1.0 - share);
    let is_plain = model.degree == 1 && model.intercept && model.lambda == 0.0;
    model.family == Family::Logistic && is_plain && fit.loss > USELESS * guessing
}
