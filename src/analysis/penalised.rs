//! The best fit under a penalty, for one λ after another (the proximal Newton method).
//!
//! Each step goes to the minimum of the penalty plus a bowl that fits the loss. The penalty is
//! never smoothed, so L1's zeros are exact. Each fit starts from the last, and keeps its Hessian
//! for as long as that serves.

use super::polynomial::{add_multiple, inner};
use super::quadratic::Bowl;
use crate::job::{Pace, TRANSCENDENTAL};
use crate::model::{Family, Features, Matrix, Penalty, Weights, dot, sigmoid};
use crate::train::Problem;

const MAX_STEPS: usize = 200;
const MAX_HALVINGS: usize = 60;
/// Values of J cannot be trusted to show a fall of less than this share.
const UNSEEN: f64 = 1e-9;
/// Below this share of J, a step that promises no less than the last is only rounding.
const ROUNDING: f64 = 1e-13;
/// A J below this share of its first value is that of an exact fit, and no measure of anything.
const EXACT: f64 = 1e-12;
/// The Hessian is kept while each step promises less than this share of what the last did.
const BRISK: f64 = 0.05;

pub struct Penalised {
    family: Family,
    penalty: Penalty,
    /// What has been taken off each term, so that none is nearly a multiple of x₀.
    centres: Vec<f64>,
    /// Every sample's centred terms, one sample after another.
    terms: Vec<f64>,
    targets: Vec<f64>,
    at: Place,
    first_loss: f64,
    hessian: Option<Matrix>,
    pace: Pace,
}

/// Weights for the centred terms, with the sums over the samples of the loss and of (y − μ)·x.
#[derive(Default)]
struct Place {
    theta: Weights,
    loss: f64,
    pull: Vec<f64>,
}

impl Penalised {
    /// On the problem's `points`, of which there must be some, with the terms of `features`.
    pub async fn new(
        problem: &Problem,
        features: &Features,
        points: &[usize],
        pace: &Pace,
    ) -> Self {
        let (family, width) = (problem.model.family, features.count());
        let (mut terms, mut targets) = (Vec::with_capacity(points.len() * width), vec![]);
        for point in points.iter().map(|&index| problem.points.row(index)) {
            features.expand_into(point.x, &mut terms);
            targets.push(point.y);
            pace.spend(10 * width).await;
        }
        let (mut theta, mut centres) = (vec![0.0; width], vec![0.0; width]);
        if features.intercept {
            theta[0] = family.link(targets.iter().sum::<f64>() / targets.len() as f64);
            centres = centre(&mut terms, width, pace).await;
        }
        let mut solver = Self {
            family,
            penalty: problem.model.penalty,
            centres,
            terms,
            targets,
            at: Place::default(),
            first_loss: 0.0,
            hessian: None,
            pace: pace.clone(),
        };
        solver.at = solver.place(theta).await;
        solver.first_loss = solver.at.loss;
        solver
    }

    /// The best θ, once a step promises less than the share `tolerance` of J. `None` if no θ is
    /// best, or the arithmetic cannot find it.
    pub async fn fit(&mut self, lambda: f64, tolerance: f64) -> Option<Weights> {
        let mut last_promise = f64::INFINITY;
        for _ in 0..MAX_STEPS {
            let is_fresh = self.hessian.is_none() || self.family == Family::Linear;
            let hessian = match self.hessian.take() {
                Some(hessian) => hessian,
                None => self.curvature().await,
            };
            let Place { theta, pull, .. } = &self.at;
            let bowl = Bowl { theta, pull, hessian: &hessian };
            let goal = bowl.minimum(self.penalty, lambda, &self.pace).await;
            let step = Vec::from_iter(goal.iter().zip(theta).map(|(to, from)| to - from));
            let mut promise = hessian.iter().zip(&step).map(|(row, d)| d * inner(row, &step)).sum();
            if self.penalty == Penalty::L2 {
                promise += lambda * inner(&step[1..], &step[1..]);
            }

            let share: f64 = promise / self.value(&self.at, lambda).max(EXACT * self.first_loss);
            let has_stalled = is_fresh && share < ROUNDING && promise >= last_promise;
            if promise == 0.0 || share <= tolerance || has_stalled {
                self.hessian = Some(hessian);
                return Some(self.uncentred(goal));
            }
            let length = self.descend(&step, lambda, share < UNSEEN).await;
            let serves = length == Some(1.0) && promise < BRISK * last_promise;
            if length.is_none() && is_fresh {
                return None;
            }
            self.hessian = (serves || self.family == Family::Linear).then_some(hessian);
            last_promise = promise;
        }
        None
    }

    /// The mean loss where the last fit ended.
    pub fn loss(&self) -> f64 {
        self.at.loss / self.targets.len() as f64
    }

    /// How each term but x₀ stands before any fit, or nothing for one that never varies.
    pub async fn stakes(&self) -> Vec<Stake> {
        let mut squares = vec![0.0; self.centres.len()];
        for (x, _) in self.samples() {
            squares.iter_mut().zip(x).for_each(|(sum, x)| *sum += x * x);
            self.pace.spend(x.len()).await;
        }
        let z = self.at.theta[0];
        let errors = self.targets.iter().map(|y| self.error(z, *y));
        let count = self.targets.len() as f64;
        let variance = errors.map(|error| error * error).sum::<f64>() / count;
        let stake = |(pull, squares): (&f64, f64)| Stake {
            pull: pull.abs(),
            chance_pull: (variance * squares).sqrt(),
            curvature: self.family.slope(z) * squares,
        };
        let varying = self.at.pull.iter().zip(squares).skip(1).filter(|it| it.1 > 0.0);
        varying.map(stake).collect()
    }

    /// Takes as much of `step` as lowers J, and returns what share that was.
    async fn descend(&mut self, step: &[f64], lambda: f64, is_tiny: bool) -> Option<f64> {
        let mut length = 1.0;
        for _ in 0..MAX_HALVINGS {
            let mut theta = self.at.theta.clone();
            add_multiple(&mut theta, length, step);
            let next = self.place(theta).await;
            if is_tiny || self.value(&next, lambda) < self.value(&self.at, lambda) {
                self.at = next;
                return Some(length);
            }
            length /= 2.0;
        }
        None
    }

    /// m·J
    fn value(&self, at: &Place, lambda: f64) -> f64 {
        at.loss + self.penalty.value(lambda, &at.theta[1..])
    }

    async fn place(&self, theta: Weights) -> Place {
        let (mut loss, mut pull) = (0.0, vec![0.0; theta.len()]);
        for (x, y) in self.samples() {
            let z = inner(&theta, x);
            loss += self.family.loss(z, y);
            add_multiple(&mut pull, self.error(z, y), x);
            self.pace.spend(2 * x.len() + 3 * TRANSCENDENTAL).await;
        }
        Place { theta, loss, pull }
    }

    /// Σ μ′ x xᵀ
    async fn curvature(&self) -> Matrix {
        let width = self.centres.len();
        let mut lower: Matrix = (1..=width).map(|length| vec![0.0; length]).collect();
        for (x, _) in self.samples() {
            let weight = self.family.slope(inner(&self.at.theta, x));
            lower.iter_mut().zip(x).for_each(|(row, term)| add_multiple(row, weight * term, x));
            self.pace.spend(width * width / 2 + 2 * TRANSCENDENTAL).await;
        }
        (0..width).map(|j| (0..width).map(|k| lower[j.max(k)][j.min(k)]).collect()).collect()
    }

    /// y − μ, with all its digits even where μ rounds to 1.
    fn error(&self, z: f64, y: f64) -> f64 {
        let is_positive = self.family == Family::Logistic && y == 1.0;
        if is_positive { sigmoid(-z) } else { y - self.family.mean(z) }
    }

    fn samples(&self) -> impl Iterator<Item = (&[f64], f64)> {
        self.terms.chunks_exact(self.centres.len()).zip(self.targets.iter().copied())
    }

    fn uncentred(&self, mut theta: Weights) -> Weights {
        theta[0] -= dot(&theta, &self.centres);
        theta
    }
}

/// The sizes that λ has to be measured against, for one term.
pub struct Stake {
    /// |Σ (y − μ)·x|. Under L1, a λ above all of these leaves every weight at 0.
    pub pull: f64,
    /// About what that would be if the term had nothing to do with y.
    pub chance_pull: f64,
    /// Σ μ′x². Under L2, a λ as large as this about halves the weight.
    pub curvature: f64,
}

/// Takes its mean off each term but x₀, and returns those means.
async fn centre(terms: &mut [f64], width: usize, pace: &Pace) -> Vec<f64> {
    // Measured from the first sample, so that a constant term becomes exactly 0.
    let (first, count) = (terms[..width].to_vec(), (terms.len() / width) as f64);
    let mut means = vec![0.0; width];
    for x in terms.chunks_exact(width) {
        means.iter_mut().zip(x).zip(&first).for_each(|((sum, x), first)| *sum += x - first);
        pace.spend(width).await;
    }
    means.iter_mut().zip(first).skip(1).for_each(|(sum, first)| *sum = first + *sum / count);
    for x in terms.chunks_exact_mut(width) {
        add_multiple(x, -1.0, &means);
        pace.spend(width).await;
    }
    means
}
