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

/// How many of so many `weights` a sum lists, until the reader opens it.
pub fn listed_weights(weights: usize) -> usize {
    if weights > 10 { 4 } else { weights }
}

#[cfg(test)]
mod tests;
