//! Where a set of weights shows on the plane.

use super::canvas::{Frame, Grid, Pixel, distance};
use crate::model::Hypothesis;

/// Cells along each side of the grid behind the field and a curved boundary.
pub const CELLS: usize = 80;

/// A straight boundary, in pixels.
pub struct Straight {
    /// A point on it.
    pub foot: Pixel,
    /// One pixel long, towards class 1.
    pub normal: [f64; 2],
    /// How much z grows over that pixel.
    pub steepness: f64,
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
        let Some(Straight { foot, normal, .. }) = self.straight(frame, cut) else { return vec![] };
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
        let away = (cut - self.features.score_along(self.theta, &[0.0, x2])(x1)) / steepness;
        let foot = [0, 1].map(|axis| centre[axis] + away * normal[axis]);
        away.is_finite().then_some(Straight { foot, normal, steepness })
    }
}

/// With one input, the boundary is an upright line wherever the curve crosses the threshold.
pub fn crossings(frame: &Frame, curve: &[Vec<Pixel>], threshold: f64) -> Vec<Vec<Pixel>> {
    let [_, level] = frame.pixel([0.0, threshold]);
    let upright = |ends: &[Pixel]| {
        let share = (level - ends[0][1]) / (ends[1][1] - ends[0][1]);
        let across = ends[0][0] + share * (ends[1][0] - ends[0][0]);
        vec![[across, frame.top], [across, frame.bottom()]]
    };
    let segments = curve.iter().flat_map(|path| path.windows(2));
    segments.filter(|ends| (ends[0][1] > level) != (ends[1][1] > level)).map(upright).collect()
}

/// The point of `lines` that is nearest to `pixel`, among those at least `inset` inside the frame.
pub fn nearest_on(frame: &Frame, lines: &[Vec<Pixel>], pixel: Pixel, inset: f64) -> Option<Pixel> {
    let nearest = |[from, to]: [Pixel; 2]| {
        let (dx, dy) = (to[0] - from[0], to[1] - from[1]);
        let along = (pixel[0] - from[0]) * dx + (pixel[1] - from[1]) * dy;
        let share = (along / (dx * dx + dy * dy).max(1e-12)).clamp(0.0, 1.0);
        [from[0] + share * dx, from[1] + share * dy]
    };
    let segments = lines.iter().flat_map(|path| path.windows(2));
    let shown = segments.filter_map(|ends| frame.clip_with_margin(ends[0], ends[1], -inset));
    shown.map(nearest).min_by(|a, b| distance(*a, pixel).total_cmp(&distance(*b, pixel)))
}
