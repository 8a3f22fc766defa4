//! Data and a model, worked out into the objective that training goes down.

use super::Model;
use crate::data::{Dataset, Point};
use crate::model::{Features, Objective, Scale};
use crate::random::Random;

pub struct Problem {
    pub data: Dataset,
    pub model: Model,
    /// Every point, with y as the family reads it. `data` keeps the original.
    pub points: Vec<Point>,
    /// Whether the family had to read some y as another value.
    pub targets_rounded: bool,
    pub held_out: Vec<bool>,
    /// For each training sample, its place in `points`.
    pub point_of_sample: Vec<usize>,
    pub features: Features,
    /// J over the training points.
    pub objective: Objective,
    /// The same over the held-out points.
    pub test: Objective,
    has_classes: bool,
}

impl Problem {
    pub fn new(data: &Dataset, model: Model) -> Self {
        let mut points = data.points.to_vec();
        let mut targets_rounded = false;
        for point in &mut points {
            let y = model.family.nearest_target(point.y);
            targets_rounded |= y != point.y;
            point.y = y;
        }
        let split = Split::of(&model);
        let held_out: Vec<bool> = (0..points.len()).map(|i| split.holds_out(i)).collect();
        let (tested, trained): (Vec<usize>, Vec<usize>) =
            (0..points.len()).partition(|&i| held_out[i]);

        let scale = |axis: usize| match model.standardise && axis < data.inputs {
            true => Scale::of(trained.iter().map(|&i| points[i].x[axis])),
            false => Scale::RAW,
        };
        let features = Features {
            inputs: data.inputs,
            degree: model.degree,
            intercept: model.intercept,
            scales: [scale(0), scale(1)],
        };
        let [objective, test] = [&trained, &tested].map(|chosen| {
            let samples = chosen.iter().map(|&i| (points[i].x, points[i].y));
            Objective::new(model.family, model.lambda, &features, samples)
        });
        Self {
            data: data.clone(),
            model,
            has_classes: points.iter().all(|point| point.y == 0.0 || point.y == 1.0),
            points,
            targets_rounded,
            held_out,
            point_of_sample: trained,
            features,
            objective,
            test,
        }
    }

    pub fn training_points(&self) -> impl ExactSizeIterator<Item = Point> + Clone {
        self.point_of_sample.iter().map(|&i| self.points[i])
    }

    /// Whether every y is 0 or 1, so that the points are two classes.
    pub fn has_classes(&self) -> bool {
        self.has_classes
    }
}

/// Steps of the golden ratio spread evenly over [0, 1), so even a few points split in nearly
/// the right proportion, and adding a point moves no other from its side.
pub struct Split {
    pub start: f64,
    pub share: f64,
}

impl Split {
    pub const STEP: f64 = 0.618_033_988_749_894_9;

    pub fn of(model: &Model) -> Self {
        let start = Random::new(model.split_seed, 0).uniform();
        Self { start, share: f64::from(model.test_percent) / 100.0 }
    }

    /// The first point always trains, so that there is something to train on.
    fn holds_out(&self, index: usize) -> bool {
        index > 0 && (self.start + index as f64 * Self::STEP).fract() < self.share
    }
}
