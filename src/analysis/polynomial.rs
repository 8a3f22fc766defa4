//! A model held twice over: as weights, and as the score that they give each training sample.
//!
//! Working a score out from the weights can cancel every digit (a year to the sixth power is
//! 10²⁰). Sums and multiples treat both halves alike, so it never has to be done.

use wide::f64x4;

use crate::model::Weights;

#[derive(Clone)]
pub struct Polynomial {
    /// In training units.
    pub theta: Weights,
    pub scores: Vec<f64>,
}

impl Polynomial {
    pub fn zero(weights: usize, samples: usize) -> Self {
        Self { theta: vec![0.0; weights], scores: vec![0.0; samples] }
    }

    pub fn add(&mut self, factor: f64, other: &Self) {
        add_multiple(&mut self.theta, factor, &other.theta);
        add_multiple(&mut self.scores, factor, &other.scores);
    }

    pub fn divide(&mut self, divisor: f64) {
        self.theta.iter_mut().for_each(|weight| *weight /= divisor);
        self.scores.iter_mut().for_each(|score| *score /= divisor);
    }
}

/// In SIMD by hand, as is `inner`: a build for size would not vectorise them.
pub fn add_multiple(sum: &mut [f64], factor: f64, other: &[f64]) {
    let shared = sum.len().min(other.len());
    let (sum, other) = (&mut sum[..shared], &other[..shared]);
    let ((sum, sum_rest), (other, other_rest)) = (sum.as_chunks_mut::<4>(), other.as_chunks::<4>());
    for (sum, other) in sum.iter_mut().zip(other) {
        *sum =
            (f64x4::from_array(*sum) + f64x4::splat(factor) * f64x4::from_array(*other)).to_array();
    }
    sum_rest.iter_mut().zip(other_rest).for_each(|(sum, other)| *sum += factor * other);
}

/// The dot product of long vectors. Four running sums are quicker than one, and round less.
pub fn inner(a: &[f64], b: &[f64]) -> f64 {
    let ((a, a_rest), (b, b_rest)) = (a.as_chunks::<4>(), b.as_chunks::<4>());
    let mut sums = f64x4::ZERO;
    for (a, b) in a.iter().zip(b) {
        sums += f64x4::from_array(*a) * f64x4::from_array(*b);
    }
    sums.to_array().iter().sum::<f64>() + crate::model::dot(a_rest, b_rest)
}

pub fn length(vector: &[f64]) -> f64 {
    inner(vector, vector).sqrt()
}
