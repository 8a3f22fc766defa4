//! Whether the terms that one model adds to another do more than chance would.

use std::f64::consts::TAU;

use serde::Serialize;
use tsify::Tsify;

use super::distributions::{chi_squared_tail, f_tail};
use crate::model::Family;
use crate::number::without_dust;

/// An unpenalised best fit with independent terms.
#[derive(Clone, Copy, Debug)]
pub struct Fitted {
    /// The mean loss.
    pub loss: f64,
    /// k.
    pub weights: usize,
}

impl Fitted {
    /// −2ℓ + 2k, on `count` samples.
    pub fn aic(self, family: Family, count: usize) -> f64 {
        let log_likelihood = match family {
            // At the variance that makes it largest, which is RSS/m.
            Family::Linear => -(libm::log(TAU * 2.0 * self.loss) + 1.0) / 2.0,
            Family::Logistic | Family::Poisson => -self.loss,
        };
        2.0 * (self.weights as f64 - count as f64 * log_likelihood)
    }
}

/// The likelihood-ratio test, or the F test for the linear family.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Test {
    /// χ², which is the fall in deviance, or F.
    pub statistic: f64,
    /// The number of weights that were added.
    pub freedom: usize,
    /// m − k of the larger model. Only F has it.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub residual_freedom: Option<usize>,
    pub p: f64,
}

impl Test {
    /// `smaller` must be nested in `larger`, have fewer weights, and be of the same `count` samples.
    pub fn of(family: Family, count: usize, smaller: Fitted, larger: Fitted) -> Self {
        let freedom = larger.weights - smaller.weights;
        let fall = without_dust(smaller.loss - larger.loss, larger.loss).max(0.0);
        if family == Family::Linear {
            let left = count.saturating_sub(larger.weights);
            let statistic = (fall / freedom as f64) / (larger.loss / left as f64);
            let p = f_tail(statistic, freedom, left);
            Self { statistic, freedom, residual_freedom: Some(left), p }
        } else {
            let statistic = 2.0 * count as f64 * fall;
            let p = chi_squared_tail(statistic, freedom);
            Self { statistic, freedom, residual_freedom: None, p }
        }
    }
}
