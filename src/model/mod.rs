//! The formulas: what the model predicts, and how wrong it is.

mod family;
mod features;
mod linear_algebra;
mod objective;
mod scaling;
mod simd;

pub use family::{Family, sigmoid, softplus};
pub use features::{Features, MAX_DEGREE};
pub use linear_algebra::{Matrix, dot, solve};
pub use objective::Objective;
pub use scaling::Scale;

/// θ, intercept first, in the order of [`Features::exponents`].
pub type Weights = Vec<f64>;

#[cfg(test)]
mod tests;
