//! Standardising one input.

use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Scale {
    pub mean: f64,
    pub deviation: f64,
}

impl Scale {
    /// Leaves values in the data's own units.
    pub const RAW: Self = Self { mean: 0.0, deviation: 1.0 };

    /// The mean and the population standard deviation. A constant input is only centred.
    pub fn of(values: impl Iterator<Item = f64> + Clone) -> Self {
        let Some(first) = values.clone().next() else { return Self::RAW };
        let count = values.clone().count() as f64;
        // Measured from the first value, so that equal values give exactly no spread.
        let mean = first + values.clone().map(|value| value - first).sum::<f64>() / count;
        let variance = values.map(|value| (value - mean) * (value - mean)).sum::<f64>() / count;
        Self { mean, deviation: if variance > 1e-60 { variance.sqrt() } else { 1.0 } }
    }

    pub fn apply(self, value: f64) -> f64 {
        (value - self.mean) / self.deviation
    }
}
