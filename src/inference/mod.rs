//! How sure the best fit is: errors, intervals and tests.

mod comparison;
mod distributions;
mod forest;
mod profile;
mod quality;
mod summary;
mod wald;

pub use comparison::{Fitted, Test};
pub use forest::{Bar, Forest};
pub use profile::Profile;
pub use quality::Quality;
pub use summary::{Estimate, Summary, Withheld};
pub use wald::{Wald, Yardstick};

#[cfg(test)]
mod tests;
