//! How a run is doing, judged by the gap between J and its least value.
//!
//! The status line must hold still during play. So a run is judged afresh only each time that
//! its length doubles, and only a sudden rise of J can speak out of turn.

use super::conditioning::Conditioning;
use super::{Diagnosis, has_converged};
use crate::train::{Optimiser, Training};

/// A run is judged as a whole up to here, and by its later part from then on.
const FIRST_VERDICT: u32 = 128;
/// A noisy run is wild if its gap has risen by this many times J at θ = 0.
const WILD_RISE: f64 = 1.0;
/// A run is slow if its gap takes more steps than this to halve.
const SLOW_HALVING: f64 = 1000.0;
/// A gap is too small to complain of below this share of the least J, and of the gap at θ = 0.
const CLOSE: f64 = 0.05;

pub struct Progress {
    pub step: u32,
    /// Whether the next step has been tried, and would overflow.
    pub stuck: bool,
    /// The steps since the last edit, and J after that many. The last is the present.
    pub values: Vec<(u32, f64)>,
}

pub struct Judge<'a> {
    pub progress: &'a Progress,
    pub training: &'a Training,
    pub conditioning: &'a Conditioning,
    /// The number of training samples.
    pub count: usize,
    /// The least value of J.
    pub least: f64,
}

impl Judge<'_> {
    /// A noisy run may touch the minimum in passing, so it has to have stayed there.
    pub fn has_converged(&self) -> bool {
        let since = if self.is_noisy() { self.lately() } else { self.steps() };
        self.gaps(since, self.steps()).all(|gap| has_converged(self.least + gap, self.least))
    }

    pub fn trouble(&self) -> Option<Diagnosis> {
        if self.training.optimiser == Optimiser::Newton {
            let overshoots = self.progress.stuck || self.is_above_its_lowest();
            return overshoots.then_some(Diagnosis::NewtonOvershoots);
        }
        if self.progress.stuck || self.is_rate_too_large() {
            return Some(Diagnosis::RateTooLarge);
        }
        let end = self.milestone()?;
        let gap = self.mean_gap(end / 2, end);
        if self.is_noisy() && rise(self.gaps(end / 4, end)) > gap {
            return (!self.training.decay).then_some(Diagnosis::NoiseFloor);
        }
        let is_far = gap > CLOSE * self.least.min(self.conditioning.at_zero - self.least);
        // A run that has been slow must become twice as quick as the limit to be cleared.
        let mut milestones = (FIRST_VERDICT.ilog2()..=end.ilog2()).map(|power| 1 << power);
        let has_been_slow = milestones.any(|end| self.halving_rate(end) < 1.0 / SLOW_HALVING);
        let is_slow = is_far && has_been_slow && self.halving_rate(end) < 2.0 / SLOW_HALVING;
        is_slow.then_some(match self.has_room_to_hurry() {
            true => Diagnosis::RateTooSmall,
            false => Diagnosis::NarrowValley,
        })
    }

    /// How many times a step halved the gap, in the stretch up to `end`.
    fn halving_rate(&self, end: u32) -> f64 {
        let halvings = libm::log2(self.mean_gap(end / 4, end / 2) / self.mean_gap(end / 2, end));
        // The middles of the two stretches are three eighths of the run apart.
        halvings / (0.375 * f64::from(end))
    }

    fn is_rate_too_large(&self) -> bool {
        if self.is_noisy() {
            // What a constant rate has done once, it will do again.
            let since = if self.training.decay { self.lately() } else { 0 };
            return rise(self.gaps(since, self.steps())) > WILD_RISE * self.conditioning.at_zero;
        }
        let [_, at_best] = self.conditioning.curvature;
        self.has_gone_uphill() || (self.steps() > 0 && self.rate() * at_best.steepest > 2.0)
    }

    /// Along the full gradient, a step that is short enough always goes downhill.
    fn has_gone_uphill(&self) -> bool {
        let rise = rise(self.gaps(self.lately(), self.steps()));
        !has_converged(self.least + rise, self.least)
    }

    fn is_above_its_lowest(&self) -> bool {
        let values = || self.progress.values.iter().map(|(_, value)| *value);
        let lowest = values().fold(f64::INFINITY, f64::min);
        values().next_back().is_some_and(|now| !has_converged(now, lowest))
    }

    /// Whether ten times the rate would be neither unstable nor wild.
    fn has_room_to_hurry(&self) -> bool {
        let batch = self.training.samples_per_step(self.count) as f64;
        let noise = if self.is_noisy() { 1.0 / batch } else { 0.0 };
        let felt = self.conditioning.curvature.map(|it| it.steepest + noise * it.sharpest);
        10.0 * self.rate() * felt[0].max(felt[1]) < 2.0
    }

    fn rate(&self) -> f64 {
        self.training.rate_at(self.progress.step)
    }

    fn is_noisy(&self) -> bool {
        self.training.samples_per_step(self.count) < self.count
    }

    fn steps(&self) -> u32 {
        self.progress.values.last().map_or(0, |(steps, _)| *steps)
    }

    /// The last power of 2 that the run has reached.
    fn milestone(&self) -> Option<u32> {
        (self.steps() >= FIRST_VERDICT).then(|| 1 << self.steps().ilog2())
    }

    fn lately(&self) -> u32 {
        self.milestone().map_or(0, |end| end / 4)
    }

    fn gaps(&self, first: u32, last: u32) -> impl Iterator<Item = f64> + Clone {
        let values = self.progress.values.iter();
        values.filter(move |(step, _)| (first..=last).contains(step)).map(|it| it.1 - self.least)
    }

    fn mean_gap(&self, first: u32, last: u32) -> f64 {
        let gaps = self.gaps(first, last);
        gaps.clone().sum::<f64>() / gaps.count() as f64
    }
}

/// The most by which any value exceeds an earlier one.
fn rise(values: impl Iterator<Item = f64>) -> f64 {
    let (mut lowest, mut most) = (f64::INFINITY, 0.0_f64);
    for value in values {
        lowest = lowest.min(value);
        most = most.max(value - lowest);
    }
    most
}
