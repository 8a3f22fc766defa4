//! The digits of what the page prints, chosen so that a reader can redo every line.

mod equation;
mod extent;
mod fit;
mod likelihood;
mod scoring;
mod step;

pub use equation::Equation;
pub use extent::Extent;
pub use fit::PrintedFit;
pub use likelihood::{PrintedLikelihood, PrintedOwnLabel};
pub use scoring::{PrintedScore, PrintedSummary};
pub use step::PrintedStep;

/// The decimals of a worked line, before any are added to make it hold.
const DECIMALS: i32 = 4;
/// The same for a readout that is only glanced at.
pub const BRIEF_DECIMALS: i32 = 3;

#[cfg(test)]
mod tests;
