//! Data and a model, worked out into the objective that training goes down.

use std::rc::Rc;

use super::Model;
use crate::data::{Dataset, Row, Table};
use crate::model::{Features, Hypothesis, Objective, Samples, Scale};
use crate::random::Random;

pub struct Problem {
    pub data: Dataset,
    /// Of the points in `data`.
    pub fingerprint: u64,
    pub model: Model,
    /// Every point, with y as the family reads it. `data` keeps the original.
    pub points: Table,
    /// Whether the family had to read some y as another value.
    pub targets_rounded: bool,
    pub held_out: Vec<bool>,
    /// For each training sample, its place in `points`.
    pub point_of_sample: Vec<usize>,
    pub features: Rc<Features>,
    /// J over the training points.
    pub objective: Objective,
    /// The same over the held-out points.
    pub test: Objective,
    has_classes: bool,
}

impl Problem {
    pub fn new(data: &Dataset, model: Model) -> Self {
        let Model { family, penalty, lambda, .. } = model;
        let (mut points, mut targets_rounded) = (data.table.to_table(), false);
        let fingerprint = points.fingerprint();
        for y in points.targets_mut() {
            let given = std::mem::replace(y, family.nearest_target(*y));
            targets_rounded |= *y != given;
        }
        let held_out = Split::of(&model).held_out(points.len());
        let (tested, trained): (Vec<usize>, Vec<usize>) =
            (0..points.len()).partition(|&i| held_out[i]);

        let scale = |input: usize| match model.standardise {
            true => Scale::of(trained.iter().map(|&i| points.row(i).x[input])),
            false => Scale::RAW,
        };
        let scales = (0..data.inputs).map(scale).collect();
        let features = Features::new(scales, model.degree, model.intercept);
        let [objective, test] = [&trained, &tested].map(|chosen| {
            let rows = chosen.iter().map(|&i| points.row(i)).map(|row| (row.x, row.y));
            Objective { family, penalty, lambda, samples: Samples::new(&features, rows) }
        });
        let has_classes = points.iter().all(|row| row.y == 0.0 || row.y == 1.0);
        Self {
            data: data.clone(),
            fingerprint,
            model,
            has_classes,
            points,
            targets_rounded,
            held_out,
            point_of_sample: trained,
            features: Rc::new(features),
            objective,
            test,
        }
    }

    pub fn hypothesis<'a>(&'a self, theta: &'a [f64]) -> Hypothesis<'a> {
        Hypothesis { family: self.model.family, features: &self.features, theta }
    }

    /// `None` without test points, or if it overflows: only the training points stop a run in time.
    pub fn test_loss(&self, theta: &[f64]) -> Option<f64> {
        (self.test.count() > 0).then(|| self.test.loss(theta)).filter(|loss| loss.is_finite())
    }

    pub fn training_points(&self) -> impl ExactSizeIterator<Item = Row<'_>> + Clone {
        self.point_of_sample.iter().map(|&i| self.points.row(i))
    }

    /// The terms of the point at `index`, whether it trains or is held out.
    pub fn terms_of(&self, index: usize) -> &[f64] {
        match self.point_of_sample.binary_search(&index) {
            Ok(sample) => self.objective.samples.get(sample).0,
            Err(trained_before) => self.test.samples.get(index - trained_before).0,
        }
    }

    /// Whether every y is 0 or 1, so that the points are two classes.
    pub fn has_classes(&self) -> bool {
        self.has_classes
    }
}

/// Steps of the golden ratio spread evenly over [0, 1), so even a few points split in nearly
/// the right proportion, and adding a point moves no other from its side.
#[derive(PartialEq)]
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

    /// For each of `count` points, whether it is held out. The first always trains, so that
    /// there is something to train on.
    pub fn held_out(&self, count: usize) -> Vec<bool> {
        let draw = |index: usize| (self.start + index as f64 * Self::STEP).fract();
        (0..count).map(|index| index > 0 && draw(index) < self.share).collect()
    }
}
