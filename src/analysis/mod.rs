//! What can be known about a problem without training: its best fit, and how good a model is.

mod basis;
mod best_fit;
mod cone;
mod diagnosis;
mod landscape;
mod metrics;
mod newton;
mod polynomial;
mod progress;
mod separation;
mod terrain;

pub use basis::Dependence;
pub use best_fit::{BestFit, Fit, best_fit};
pub use diagnosis::{Diagnosis, Remedy, diagnose, has_converged};
pub use landscape::{Landscape, Slice, survey};
pub use metrics::{Confusion, Roc};
pub use progress::Progress;
pub use separation::Separation;

#[cfg(test)]
mod tests;
