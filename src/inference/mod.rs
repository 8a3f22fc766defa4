//! How sure the best fit is: errors, intervals and tests.

mod comparison;
mod distributions;
mod forest;
mod profile;
mod quality;
mod wald;

pub use comparison::{Fitted, Test};
pub use forest::Forest;
pub use profile::Profile;
pub use quality::Quality;
pub use wald::{Wald, Yardstick};

#[cfg(test)]
mod tests;
