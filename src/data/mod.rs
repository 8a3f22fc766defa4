//! The points, and what they are called.

mod examples;
mod points;
mod real;

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

pub use examples::Example;
pub use points::{MAX_BYTES, MAX_MAGNITUDE, MAX_POINTS, Point, PointEdit, Points};
pub use real::translated;

/// The user's own words. Where one is empty the page says x₁, x₂, y, class 0 or class 1.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Names {
    pub inputs: [String; 2],
    pub target: String,
    /// For y = 0 and y = 1.
    pub classes: [String; 2],
}

#[derive(Clone, Debug, PartialEq)]
pub struct Dataset {
    pub points: Points,
    /// 1 or 2. With one input, each point's x₂ is kept but not used.
    pub inputs: usize,
    pub names: Rc<Names>,
}

impl Dataset {
    pub fn unnamed(points: Vec<Point>, inputs: usize) -> Self {
        Self { points: Points::new(points), inputs, names: Rc::default() }
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    #[default]
    En,
    Zh,
}
