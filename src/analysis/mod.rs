//! What can be known about a problem without training: its best fit, and how good a model is.

mod basis;
mod best_fit;
mod cone;
mod metrics;
mod newton;
mod polynomial;
mod separation;

pub use basis::Dependence;
pub use best_fit::{BestFit, Fit, best_fit};
pub use metrics::{Confusion, Roc};
pub use separation::Separation;

#[cfg(test)]
mod tests;
