//! What can be known about a problem without training: its best fit, and how good a model is.

mod basis;
mod best_fit;
mod conditioning;
mod diagnosis;
mod landscape;
mod metrics;
mod newton;
mod nnls;
mod path;
mod penalised;
mod polynomial;
mod progress;
mod quadratic;
mod rates;
mod separation;
mod solver;
mod splitter;

pub use basis::Dependence;
pub use best_fit::{BestFit, Fit, best_fit};
pub use diagnosis::{Diagnosis, Remedy, diagnose, fault_of_data};
pub use landscape::{Landscape, Slice, landscape};
pub use metrics::{Bin, Confusion, Roc, calibration};
pub use path::{FOLDS, NoPath, Path, Percent, Stop, path};
pub use progress::{Judge, Progress};
pub use rates::{rate_against_overflow, round_down};
pub use separation::Separation;
pub use splitter::Splitter;

#[cfg(test)]
mod tests;
