//! Finished runs, kept on the plots to compare with.

use std::rc::Rc;

use super::curve::{Reading, thinned};
use super::document::Document;
use super::notices::{Outcome, Refusal, Report};
use crate::train::{Model, Training};

pub const MOST_PINS: usize = 3;
const READINGS_KEPT: usize = 200;

#[derive(Clone, Debug, PartialEq)]
pub struct Pin {
    /// Below [`MOST_PINS`]. It decides the letter and the colour, which outlast other pins.
    pub slot: usize,
    pub model: Model,
    pub training: Training,
    /// The way there.
    pub readings: Vec<Reading>,
    pub end: Reading,
}

impl Document {
    pub fn pin(&mut self) -> Outcome {
        let run = &self.run;
        Refusal::NothingToPin.unless(run.state.step > 0)?;
        let free = (0..MOST_PINS).find(|&slot| self.pins.iter().all(|pin| pin.slot != slot));
        let pin = Pin {
            slot: free.ok_or(Refusal::TooManyPins { limit: MOST_PINS })?,
            model: run.setup.model,
            training: run.setup.training,
            readings: thinned(run.timeline.curve.between(0, run.state.step - 1), READINGS_KEPT),
            end: run.reading(),
        };
        self.restart();
        self.pins.push(Rc::new(pin));
        Ok(Some(Report::Pinned))
    }

    pub fn unpin(&mut self, slot: usize) {
        if let Some(index) = self.pins.iter().position(|pin| pin.slot == slot) {
            self.remember_run();
            self.pins.remove(index);
        }
    }
}

impl Pin {
    pub fn path(&self) -> impl Iterator<Item = &Reading> + Clone {
        self.readings.iter().chain([&self.end])
    }
}
