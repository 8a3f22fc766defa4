//! Learning, one step at a time.

mod problem;
mod settings;
mod step;

pub use problem::{Problem, Split};
pub use settings::{DECAY_STEPS, Model, Optimiser, Training};
pub use step::{Sampler, State, Step, step, work_per_step};

#[cfg(test)]
mod tests;
