//! The plots. Each reads the lab and draws on a surface; none changes anything.

mod boundary;
mod canvas;
mod landscape;
mod likelihood;
mod loss;
mod plane;
mod roc;
mod samples;
mod sigmoid;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

pub use canvas::{Style, Surface};

use crate::lab::{Lab, Pin};
use canvas::{Frame, Pixel};

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum PlotName {
    Plane,
    Sigmoid,
    Loss,
    Landscape,
    OwnLabel,
    Margin,
    Roc,
}

/// What lies under a pixel.
#[derive(Serialize, Tsify)]
pub struct Spot {
    /// In the units of the axes, and brought inside them.
    pub at: [f64; 2],
    /// The nearest point within reach.
    pub index: Option<usize>,
    pub step: Option<u32>,
}

pub trait Plot {
    fn draw(&mut self, lab: &Lab, surface: &mut Surface, style: &Style);

    /// Each point that can be pointed at, and where it is drawn.
    fn points(&self, _lab: &Lab, _frame: &Frame) -> Vec<(usize, Pixel)> {
        vec![]
    }

    /// The step that a click at `x` on the horizontal axis seeks.
    fn step_at(&self, _lab: &Lab, _x: f64) -> Option<u32> {
        None
    }

    /// Whether drawing costs so much that play should do it no more often than the text.
    fn is_slow(&self, _lab: &Lab) -> bool {
        false
    }

    fn locate(&self, lab: &Lab, frame: &Frame, pixel: Pixel, reach: f64) -> Spot {
        let distance =
            |[x, y]: Pixel| (x - pixel[0]) * (x - pixel[0]) + (y - pixel[1]) * (y - pixel[1]);
        let near =
            self.points(lab, frame).into_iter().filter(|(_, at)| distance(*at) <= reach * reach);
        let nearest = near.min_by(|a, b| distance(a.1).total_cmp(&distance(b.1)));
        let [x, y] = frame.value(pixel);
        let at = [frame.x.clamp(x), frame.y.clamp(y)];
        Spot { at, index: nearest.map(|(index, _)| index), step: self.step_at(lab, at[0]) }
    }
}

impl PlotName {
    pub fn create(self) -> Box<dyn Plot> {
        match self {
            Self::Plane => Box::<plane::Plane>::default(),
            Self::Sigmoid => Box::<sigmoid::Sigmoid>::default(),
            Self::Loss => Box::<loss::Loss>::default(),
            Self::Landscape => Box::<landscape::Contours>::default(),
            Self::OwnLabel => Box::new(likelihood::OwnLabel),
            Self::Margin => Box::<likelihood::Margin>::default(),
            Self::Roc => Box::new(roc::Roc),
        }
    }
}

fn letter_of(pin: &Pin) -> &'static str {
    ["A", "B", "C"][pin.slot]
}

/// Remembers what a still layer was drawn from.
struct Memo<T>(Option<T>);

impl<T> Default for Memo<T> {
    fn default() -> Self {
        Self(None)
    }
}

impl<T: PartialEq> Memo<T> {
    /// Stores `key`, and returns whether it is a new one.
    fn changes_to(&mut self, key: T) -> bool {
        let changed = self.0.as_ref() != Some(&key);
        self.0 = Some(key);
        changed
    }
}
