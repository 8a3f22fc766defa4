//! Pinned runs, to a document and back.

use std::rc::Rc;

use super::format::{self, Leg, MAX_SEEN, Number, dense, sparse};
use super::terms::recoded;
use crate::data::Dataset;
use crate::lab::curve::thinned;
use crate::lab::pins::MOST_PINS;
use crate::lab::{Pin, Reading};
use crate::model::{Features, MAX_DEGREE, Scale};
use crate::train::{MAX_STEPS, Model, Problem};

const MAX_READINGS: usize = 1000;
const READINGS_IN_A_LINK: usize = 30;

impl format::Pin {
    /// `data` is the document's own.
    pub fn of(pin: &Pin, data: &Dataset) -> Self {
        let path: Vec<&Reading> = pin.path().collect();
        Self {
            slot: pin.slot,
            model: format::Model::of(pin.model),
            training: format::Training::of(pin.training),
            legs: path
                .chunk_by(|a, b| a.features == b.features)
                .map(|leg| Leg::of(leg, data))
                .collect(),
            best_fit: pin.is_best_fit,
            no_errors: pin.is_best_fit && pin.model.lambda == 0.0 && !pin.has_errors,
        }
    }

    /// The way there is only ever drawn, so a link makes do with an outline. The end is exact.
    pub fn outline_of(pin: &Pin, data: &Dataset) -> Self {
        let rounded = |value: f64| {
            format!("{value:.3e}").parse().ok().filter(|it: &f64| it.is_finite()).unwrap_or(value)
        };
        let mut readings = thinned(&pin.readings, READINGS_IN_A_LINK);
        for reading in &mut readings {
            let numbers = reading.theta.iter_mut().chain(&mut reading.test_loss);
            numbers.chain([&mut reading.loss]).for_each(|value| *value = rounded(*value));
        }
        Self::of(&Pin { readings, end: pin.end.clone(), ..*pin }, data)
    }

    fn checked(&self, tables: &[&Dataset]) -> Option<Pin> {
        let mut readings = vec![];
        for leg in &self.legs {
            readings.extend(leg.checked(tables[0])?);
        }
        let is_sound = self.slot < MOST_PINS
            && readings.len() <= MAX_READINGS
            && readings.is_sorted_by_key(|reading| reading.step);
        let (model, training) = (self.model.checked().ok()?, self.training.checked().ok()?);
        let end = readings.pop().filter(|_| is_sound && training.suits(&model))?;
        let source = tables.iter().find_map(|data| problem_if_source(data, model, &end));
        Some(Pin {
            slot: self.slot,
            model,
            training,
            readings,
            end,
            is_best_fit: self.best_fit,
            has_errors: self.best_fit && model.lambda == 0.0 && !self.no_errors,
            made_on: source.as_ref().map(|problem| problem.fingerprint),
            training_count: source.map_or(0, |problem| problem.objective.count()),
        })
    }
}

/// A document does not say which points a pin was made on, but only those give its losses again.
fn problem_if_source(data: &Dataset, model: Model, end: &Reading) -> Option<Problem> {
    let data = recoded(data, &end.features.coding, model.intercept)?;
    let problem = (model.degree == 1 || data.is_plain()).then(|| Problem::new(&data, model))?;
    let gives_the_same = problem.features == end.features
        && problem.objective.loss(&end.theta) == end.loss
        && problem.test_loss(&end.theta) == end.test_loss;
    gives_the_same.then_some(problem)
}

impl Leg {
    fn of(readings: &[&Reading], data: &Dataset) -> Self {
        let features = &readings[0].features;
        let scales = [0, 1].map(|input| features.scale(input));
        let written = |it: &&Reading| {
            (it.step, Number(it.seen), it.loss, it.test_loss, sparse(it.theta.iter().copied()))
        };
        let (degree, intercept) = (features.degree, features.intercept);
        let readings = readings.iter().map(written).collect();
        let (leg, inputs) =
            (Self { degree, intercept, readings, ..Self::default() }, features.inputs());
        if data.design.is_some() || inputs > 2 || *features.coding != data.plain_coding(inputs) {
            return Self { terms: Some(format::Terms::of(features)), ..leg };
        }
        let [means, deviations] = [scales.map(|it| it.mean), scales.map(|it| it.deviation)];
        Self { inputs, means, deviations, ..leg }
    }

    fn features(&self, data: &Dataset) -> Option<Features> {
        let Self { inputs, degree, intercept, means, deviations, .. } = *self;
        let (coding, scales) = match &self.terms {
            Some(terms) => terms.checked(intercept)?,
            None if !matches!(inputs, 1 | 2) || deviations.iter().any(|&it| it <= 0.0) => {
                return None;
            }
            None => {
                let scale = |axis: usize| Scale { mean: means[axis], deviation: deviations[axis] };
                (data.plain_coding(inputs), (0..inputs).map(scale).collect())
            }
        };
        let can_be_raised = coding.is_plain() && coding.inputs.len() <= 2;
        let is_sound = (degree == 1 || (can_be_raised && (2..=MAX_DEGREE).contains(&degree)))
            && scales.iter().all(|scale| scale.deviation > 0.0);
        is_sound.then(|| Features::coded(Rc::new(coding), scales, degree, intercept))
    }

    fn checked(&self, data: &Dataset) -> Option<Vec<Reading>> {
        let features = Rc::new(self.features(data)?);
        let read = |&(step, Number(seen), loss, test_loss, ref theta): &format::Reading| {
            let theta = dense(theta, features.count())?;
            let is_sound = step <= MAX_STEPS && (0.0..=MAX_SEEN).contains(&seen);
            is_sound.then_some(Reading {
                step,
                seen,
                loss,
                test_loss,
                theta,
                features: features.clone(),
            })
        };
        self.readings.iter().map(read).collect()
    }
}

/// `tables` are the points that the document holds.
pub fn checked(written: &[format::Pin], tables: &[&Dataset]) -> Option<Vec<Rc<Pin>>> {
    let mut pins: Vec<Rc<Pin>> = vec![];
    for pin in written {
        let pin =
            pin.checked(tables).filter(|pin| pins.iter().all(|other| other.slot != pin.slot))?;
        pins.push(Rc::new(pin));
    }
    Some(pins)
}
