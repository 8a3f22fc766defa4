//! Learning, one step at a time.

mod problem;
mod settings;
mod step;

pub use problem::Problem;
pub use settings::{Model, Optimiser, Training};
pub use step::{DECAY_STEPS, Sampler, State, Step, step, work_per_step};

#[cfg(test)]
mod tests;
