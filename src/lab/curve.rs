//! The loss and the weights along a run, thinned so that a long run takes no more memory.

use std::rc::Rc;

use crate::model::{Features, Weights};

const CAPACITY: usize = 1600;
/// The newest readings are never thinned, because the diagnosis reads them.
const RECENT: usize = 400;

#[derive(Clone, Debug, PartialEq)]
pub struct Reading {
    pub step: u32,
    pub seen: f64,
    pub loss: f64,
    pub test_loss: Option<f64>,
    pub theta: Weights,
    /// What `theta` is in terms of.
    pub features: Rc<Features>,
}

#[derive(Clone, Debug, Default)]
pub struct Curve {
    readings: Vec<Reading>,
    /// Goes up when readings are removed. While it stays, a plot need only draw the new ones.
    pub edition: u32,
}

impl Curve {
    pub fn readings(&self) -> &[Reading] {
        &self.readings
    }

    pub fn between(&self, first: u32, last: u32) -> &[Reading] {
        let start = self.readings.partition_point(|reading| reading.step < first);
        let end = self.readings.partition_point(|reading| reading.step <= last);
        &self.readings[start..end.max(start)]
    }

    /// Whether `step` deserves a reading. They are dense after an edit, and spread out from there.
    pub fn wants(&self, step: u32, last_edit: u32) -> bool {
        let stride = (step.saturating_sub(last_edit) / RECENT as u32).max(1);
        self.readings.last().is_none_or(|last| step >= last.step + stride)
    }

    /// Adds a reading, in place of any at the same step or later.
    pub fn push(&mut self, reading: Reading) {
        let earlier = self.readings.partition_point(|kept| kept.step < reading.step);
        if earlier < self.readings.len() {
            self.readings.truncate(earlier);
            self.edition = self.edition.wrapping_add(1);
        }
        self.readings.push(reading);
        if self.readings.len() > CAPACITY {
            let recent = self.readings.split_off(CAPACITY - RECENT);
            self.readings = thinned(&self.readings, CAPACITY / 2 - RECENT / 2);
            self.readings.extend(recent);
            self.edition = self.edition.wrapping_add(1);
        }
    }
}

/// About `most` of the readings, evenly spread over the steps, with the first and the last.
pub fn thinned(readings: &[Reading], most: usize) -> Vec<Reading> {
    let (Some(first), Some(last)) = (readings.first(), readings.last()) else { return vec![] };
    let stride = (last.step - first.step).div_ceil(most as u32).max(1);
    let mut kept = readings.to_vec();
    kept.dedup_by(|next, kept| next.step / stride == kept.step / stride && next.step != last.step);
    kept
}
