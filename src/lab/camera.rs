//! The part of the plane that is in view.

use super::command::Look;
use crate::model::Family;
use crate::range::Range;
use crate::train::Problem;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Camera {
    /// Across and up. With one input, up is y.
    pub axes: [Range; 2],
    /// Whether the points were drawn on the default plane, whose axes have equal scales.
    pub sketch: bool,
}

impl Camera {
    /// Shows all the points, and for a sketch the default plane too.
    pub fn fitting(problem: &Problem, sketch: bool) -> Self {
        let points = &problem.points;
        let input = |axis: usize| {
            let values = points.iter().map(|point| point.x[axis]);
            match sketch {
                true => Range::around(values.chain([-3.8, 3.8])).padded(0.04),
                false => Range::around(values).padded(0.07),
            }
        };
        let targets = points.iter().map(|point| point.y);
        let up = match problem.model.family {
            _ if problem.features.inputs() == 2 => input(1),
            Family::Logistic => Range::new(-0.2, 1.2),
            _ if problem.has_classes() && !points.is_empty() && !sketch => Range::new(-0.6, 1.6),
            Family::Linear if problem.has_classes() && !points.is_empty() => Range::new(-1.0, 2.0),
            Family::Linear if sketch => Range::around(targets.chain([-3.0, 3.5])).padded(0.08),
            Family::Poisson if sketch => Range::around(targets.chain([0.0, 10.0])).padded(0.08),
            _ => Range::around(targets).padded(0.1),
        };
        Self { axes: [input(0), up], sketch }
    }

    /// A spot, to the decimals that a pointer can tell apart.
    pub fn rounded(&self, at: [f64; 2]) -> [f64; 2] {
        [0, 1].map(|axis| self.axes[axis].round(at[axis]))
    }

    pub fn moved(self, look: Look, problem: &Problem) -> Self {
        let moved = |axis: usize| {
            let range = self.axes[axis];
            let [low, high] = range.ends();
            match look {
                // Zooming the labels 0 and 1 out of view would help no one.
                _ if axis == 1 && problem.features.inputs() == 1 && problem.has_classes() => range,
                Look::Pan(by) => Range::new(low + by[axis], high + by[axis]),
                Look::Zoom { factor, about } => {
                    let still = about.map_or(range.at(0.5), |about| about[axis]);
                    Range::new(still + (low - still) / factor, still + (high - still) / factor)
                }
                Look::Fit => range,
            }
        };
        match look {
            Look::Fit => Self::fitting(problem, self.sketch),
            _ => Self { axes: [moved(0), moved(1)], ..self },
        }
    }
}
