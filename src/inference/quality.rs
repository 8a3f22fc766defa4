//! How well a fit does as a whole: deviances, AIC and R².

use std::f64::consts::TAU;

use super::Profile;
use crate::model::Family;
use crate::number::without_dust;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Quality {
    pub deviance: f64,
    pub null_deviance: f64,
    /// ℓ. For the linear family, at the variance that makes it largest.
    pub log_likelihood: f64,
    /// McFadden's, or the usual one for the linear family. `None` if there is nothing to explain.
    pub r_squared: Option<f64>,
}

impl Quality {
    /// Of a fit with this mean `loss` on `count` samples.
    pub fn of(family: Family, loss: f64, count: usize, profile: &Profile) -> Self {
        let Profile { null_loss, saturated_loss, dust, .. } = *profile;
        let (count, loss) = (count as f64, if loss <= dust { 0.0 } else { loss });
        let deviance = |loss: f64| 2.0 * count * without_dust(loss - saturated_loss, loss).max(0.0);
        let log_likelihood = match family {
            Family::Linear => -count / 2.0 * (libm::log(TAU * 2.0 * loss) + 1.0),
            Family::Logistic | Family::Poisson => -count * loss,
        };
        Self {
            deviance: deviance(loss),
            null_deviance: deviance(null_loss),
            log_likelihood,
            // The mean loss is −ℓ/m, or RSS/2m, so this is 1 − ℓ/ℓ₀, or 1 − RSS/TSS.
            r_squared: (null_loss > dust).then(|| without_dust(1.0 - loss / null_loss, 1.0)),
        }
    }

    pub fn aic(&self, weights: usize) -> f64 {
        2.0 * (weights as f64 - self.log_likelihood)
    }
}
