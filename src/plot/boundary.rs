//! Where a set of weights shows on the plane.

use super::canvas::{Frame, Grid, Pixel};
use crate::model::Hypothesis;

/// Cells along each side of the grid behind the field and a curved boundary.
pub const CELLS: usize = 80;

/// A straight boundary, in pixels.
pub struct Straight {
    /// Its nearest point to the middle of the frame.
    pub foot: Pixel,
    /// One pixel long, towards class 1.
    pub normal: [f64; 2],
}

impl Hypothesis<'_> {
    pub fn scores(&self, frame: &Frame) -> Grid {
        Grid::over(frame, CELLS, |x2| self.features.score_along(self.theta, &[0.0, x2]))
    }

    /// With two inputs, the lines along which μ = `threshold`. With one, the graph of μ.
    pub fn outline(&self, frame: &Frame, threshold: f64) -> Vec<Vec<Pixel>> {
        let cut = self.family.link(threshold);
        if self.features.inputs() == 1 {
            let score = self.features.score_along(self.theta, &[]);
            return vec![frame.graph(|x| self.family.mean(score(x)))];
        }
        if self.features.degree > 1 {
            return self.scores(frame).contour(frame, cut);
        }
        let Some(Straight { foot, normal }) = self.straight(frame, cut) else { return vec![] };
        let far = frame.width + frame.height;
        vec![[-far, far].map(|way| [foot[0] - way * normal[1], foot[1] + way * normal[0]]).to_vec()]
    }

    /// The line z = `cut` of a model of degree 1, unless z is the same everywhere.
    pub fn straight(&self, frame: &Frame, cut: f64) -> Option<Straight> {
        let raw = self.features.in_data_units(self.theta);
        let per_pixel =
            [raw[1] * frame.x.span() / frame.width, -raw[2] * frame.y.span() / frame.height];
        let steepness = libm::hypot(per_pixel[0], per_pixel[1]);
        let (centre, normal) = (frame.centre(), per_pixel.map(|slope| slope / steepness));
        let [x1, x2] = frame.value(centre);
        let distance = (cut - self.features.score_along(self.theta, &[0.0, x2])(x1)) / steepness;
        let foot = [0, 1].map(|axis| centre[axis] + distance * normal[axis]);
        distance.is_finite().then_some(Straight { foot, normal })
    }
}
