//! Pinned runs, to a document and back.

use std::rc::Rc;

use super::format::{self, Leg, MAX_SEEN, Number, dense, sparse};
use crate::data::Dataset;
use crate::lab::curve::thinned;
use crate::lab::pins::MOST_PINS;
use crate::lab::{Pin, Reading};
use crate::model::{Features, MAX_DEGREE, Scale};
use crate::train::{MAX_STEPS, Model, Problem};

const MAX_READINGS: usize = 1000;
const READINGS_IN_A_LINK: usize = 30;

impl format::Pin {
    pub fn of(pin: &Pin) -> Self {
        let path: Vec<&Reading> = pin.path().collect();
        Self {
            slot: pin.slot,
            model: format::Model::of(pin.model),
            training: format::Training::of(pin.training),
            legs: path.chunk_by(|a, b| a.features == b.features).map(Leg::of).collect(),
            best_fit: pin.is_best_fit,
        }
    }

    /// The way there is only ever drawn, so a link makes do with an outline. The end is exact.
    pub fn outline_of(pin: &Pin) -> Self {
        let rounded = |value: f64| {
            format!("{value:.3e}").parse().ok().filter(|it: &f64| it.is_finite()).unwrap_or(value)
        };
        let mut readings = thinned(&pin.readings, READINGS_IN_A_LINK);
        for reading in &mut readings {
            let numbers = reading.theta.iter_mut().chain(&mut reading.test_loss);
            numbers.chain([&mut reading.loss]).for_each(|value| *value = rounded(*value));
        }
        Self::of(&Pin { readings, end: pin.end.clone(), ..*pin })
    }

    fn checked(&self, tables: &[&Dataset]) -> Option<Pin> {
        let mut readings = vec![];
        for leg in &self.legs {
            readings.extend(leg.checked()?);
        }
        let is_sound = self.slot < MOST_PINS
            && readings.len() <= MAX_READINGS
            && readings.is_sorted_by_key(|reading| reading.step);
        let (model, training) = (self.model.checked().ok()?, self.training.checked().ok()?);
        let end = readings.pop().filter(|_| is_sound && training.suits(&model))?;
        let made_on = tables.iter().find_map(|data| fingerprint_if_source(data, model, &end));
        let (slot, is_best_fit) = (self.slot, self.best_fit);
        Some(Pin { slot, model, training, readings, end, is_best_fit, made_on })
    }
}

/// A document does not say which points a pin was made on, but only those give its losses again.
fn fingerprint_if_source(data: &Dataset, model: Model, end: &Reading) -> Option<u64> {
    let problem = Problem::new(&Dataset { inputs: end.features.inputs(), ..data.clone() }, model);
    let gives_the_same = problem.features == end.features
        && problem.objective.loss(&end.theta) == end.loss
        && problem.test_loss(&end.theta) == end.test_loss;
    gives_the_same.then_some(problem.fingerprint)
}

impl Leg {
    fn of(readings: &[&Reading]) -> Self {
        let features = &readings[0].features;
        let scales = [0, 1].map(|input| features.scale(input));
        let written = |it: &&Reading| {
            (it.step, Number(it.seen), it.loss, it.test_loss, sparse(it.theta.iter().copied()))
        };
        Self {
            inputs: features.inputs(),
            degree: features.degree,
            intercept: features.intercept,
            means: scales.map(|scale| scale.mean),
            deviations: scales.map(|scale| scale.deviation),
            readings: readings.iter().map(written).collect(),
        }
    }

    fn checked(&self) -> Option<Vec<Reading>> {
        let Self { inputs, degree, intercept, means, deviations, .. } = *self;
        let scales = [0, 1].map(|axis| Scale { mean: means[axis], deviation: deviations[axis] });
        let is_sound = matches!((inputs, degree), (1 | 2, 1..=MAX_DEGREE))
            && deviations.iter().all(|&deviation| deviation > 0.0);
        let features =
            Rc::new(is_sound.then(|| Features::new(scales[..inputs].to_vec(), degree, intercept))?);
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
