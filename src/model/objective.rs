//! J(θ) = mean loss + λ/(2m) Σ θⱼ², with its gradient and Hessian.

use std::array::from_fn;
use std::cell::OnceCell;

use libm::{exp, lgamma};

use super::{Family, Features, Matrix, dot, simd};
use crate::job::TRANSCENDENTAL;

/// Up to here the plain loop is quick enough, and it gives the same bits on every platform.
const MOST_FOR_SCALAR: usize = 2000;

/// What the model makes of one sample.
#[derive(Clone, Copy, Debug)]
pub struct Prediction {
    pub z: f64,
    pub mean: f64,
    /// y − μ
    pub error: f64,
}

pub struct Objective {
    pub family: Family,
    pub lambda: f64,
    /// The number of terms in a sample, and of weights.
    pub width: usize,
    /// Every sample's terms, one sample after another.
    terms: Vec<f64>,
    targets: Vec<f64>,
    /// The largest size of each term, which bounds z without a pass over the samples.
    reach: Vec<f64>,
    /// Σ ln y!, the part of the Poisson loss that θ does not change.
    log_factorials: OnceCell<f64>,
}

impl Objective {
    pub fn new(
        family: Family,
        lambda: f64,
        features: &Features,
        samples: impl ExactSizeIterator<Item = ([f64; 2], f64)>,
    ) -> Self {
        let width = features.count();
        let mut terms = Vec::with_capacity(samples.len() * width);
        let mut targets = Vec::with_capacity(samples.len());
        for (x, y) in samples {
            if features.degree == 1 {
                // The usual case, rebuilt at every move of a drag, needs no table of powers.
                terms.push(f64::from(features.intercept));
                terms.extend((0..features.inputs).map(|axis| features.scales[axis].apply(x[axis])));
            } else {
                features.expand_into(x, &mut terms);
            }
            targets.push(y);
        }
        let mut reach = vec![1.0_f64; width];
        for x in terms.chunks_exact(width) {
            // Not `f64::max`, which is a slow call in WebAssembly.
            for (most, term) in reach.iter_mut().zip(x) {
                *most = if term.abs() > *most { term.abs() } else { *most };
            }
        }
        Self { family, lambda, width, terms, targets, reach, log_factorials: OnceCell::new() }
    }

    /// m, the number of samples.
    pub fn count(&self) -> usize {
        self.targets.len()
    }

    /// Sample `i`: its terms x and its target y.
    pub fn sample(&self, i: usize) -> (&[f64], f64) {
        (&self.terms[i * self.width..][..self.width], self.targets[i])
    }

    pub fn samples(&self) -> impl ExactSizeIterator<Item = (&[f64], f64)> + Clone {
        self.terms.chunks_exact(self.width).zip(self.targets.iter().copied())
    }

    pub fn predict(&self, theta: &[f64], i: usize) -> Prediction {
        let (x, y) = self.sample(i);
        let z = dot(theta, x);
        let mean = self.family.mean(z);
        Prediction { z, mean, error: y - mean }
    }

    /// The mean loss, without the penalty. It is 0 where there are no samples.
    pub fn loss(&self, theta: &[f64]) -> f64 {
        if self.count() <= MOST_FOR_SCALAR {
            return self.loss_scalar(theta);
        }
        self.mean_loss(simd::total_loss(self.family, theta, &self.terms, &self.targets))
    }

    /// The same, one sample at a time.
    pub fn loss_scalar(&self, theta: &[f64]) -> f64 {
        let losses = self.samples().map(|(x, y)| varying_loss(self.family, dot(theta, x), y));
        self.mean_loss(losses.fold(0.0, |sum, loss| sum + loss))
    }

    fn mean_loss(&self, varying: f64) -> f64 {
        let log_factorials = || self.targets.iter().map(|y| lgamma(y + 1.0)).sum();
        let fixed = match self.family {
            Family::Poisson => *self.log_factorials.get_or_init(log_factorials),
            Family::Logistic | Family::Linear => 0.0,
        };
        (varying + fixed) / self.count().max(1) as f64
    }

    /// λ/m: how hard the penalty pulls on each weight but the intercept.
    pub fn shrinkage(&self) -> f64 {
        self.lambda / self.count().max(1) as f64
    }

    pub fn penalty(&self, theta: &[f64]) -> f64 {
        self.shrinkage() / 2.0 * dot(&theta[1..], &theta[1..])
    }

    /// J itself.
    pub fn value(&self, theta: &[f64]) -> f64 {
        self.loss(theta) + self.penalty(theta)
    }

    /// The mean of (y − μ)·x over the samples in `batch`: uphill on the log-likelihood.
    pub fn mean_pull(
        &self,
        theta: &[f64],
        batch: impl ExactSizeIterator<Item = usize>,
    ) -> Vec<f64> {
        let size = batch.len().max(1) as f64;
        let mut pull = vec![0.0; self.width];
        for i in batch {
            let error = self.predict(theta, i).error;
            pull.iter_mut().zip(self.sample(i).0).for_each(|(sum, x)| *sum += error * x);
        }
        pull.iter_mut().for_each(|sum| *sum /= size);
        pull
    }

    /// Turns a mean pull into the direction of steepest descent, by adding the penalty's part.
    pub fn downhill(&self, theta: &[f64], pull: &[f64]) -> Vec<f64> {
        let shrinkage = self.shrinkage();
        let shrink = |j: usize| if j == 0 { 0.0 } else { shrinkage * theta[j] };
        pull.iter().enumerate().map(|(j, pull)| pull - shrink(j)).collect()
    }

    /// ∇J, from the parts that a step uses.
    #[cfg(test)]
    pub fn gradient(&self, theta: &[f64]) -> Vec<f64> {
        let downhill = self.downhill(theta, &self.mean_pull(theta, 0..self.count()));
        downhill.iter().map(|slope| -slope).collect()
    }

    /// H = (1/m) Σ μ′ x xᵀ, plus λ/m on the diagonal for j ≥ 1.
    pub fn hessian(&self, theta: &[f64]) -> Matrix {
        let mut lower: Matrix = (1..=self.width).map(|length| vec![0.0; length]).collect();
        let mut fours = self.terms.chunks_exact(4 * self.width);
        for four in &mut fours {
            self.add_curvature::<4>(&mut lower, theta, four);
        }
        for one in fours.remainder().chunks_exact(self.width) {
            self.add_curvature::<1>(&mut lower, theta, one);
        }
        let entry = |j: usize, k: usize| {
            let penalty = if j == k && j > 0 { self.shrinkage() } else { 0.0 };
            lower[j.max(k)][j.min(k)] / self.count().max(1) as f64 + penalty
        };
        (0..self.width).map(|j| (0..self.width).map(|k| entry(j, k)).collect()).collect()
    }

    /// Adds μ′ x xᵀ for `N` samples, in their order but in a single pass over the matrix.
    fn add_curvature<const N: usize>(&self, lower: &mut Matrix, theta: &[f64], terms: &[f64]) {
        let x: [&[f64]; N] = from_fn(|i| &terms[i * self.width..][..self.width]);
        let weights = x.map(|x| self.family.slope(dot(theta, x)));
        for (j, row) in lower.iter_mut().enumerate() {
            let weighted: [f64; N] = from_fn(|i| weights[i] * x[i][j]);
            for (k, sum) in row.iter_mut().take(self.width).enumerate() {
                *sum = (0..N).fold(*sum, |sum, i| sum + weighted[i] * x[i][k]);
            }
        }
    }

    /// Whether every score and loss at `theta` is safely finite.
    pub fn is_finite_at(&self, theta: &[f64]) -> bool {
        let bound: f64 = theta.iter().zip(&self.reach).map(|(weight, x)| weight.abs() * x).sum();
        let largest = self.family.largest_score();
        bound <= Family::Linear.largest_score()
            && (bound <= largest || self.samples().all(|(x, _)| dot(theta, x) <= largest))
    }

    /// The work in predicting one sample, as [`crate::job`] counts it.
    pub fn work_per_sample(&self) -> usize {
        2 * self.width + TRANSCENDENTAL
    }
}

/// The part of one sample's loss that depends on its score.
pub(super) fn varying_loss(family: Family, z: f64, y: f64) -> f64 {
    if family == Family::Poisson { exp(z) - y * z } else { family.loss(z, y) }
}
