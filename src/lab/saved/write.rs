//! From the lab to a document.

use super::format::{self, Number, sparse};
use super::words::Word;
use crate::data::Dataset;
use crate::lab::{Camera, Display, Lab, Run};
use crate::train::{Model, State, Training};

impl format::Document {
    pub fn of(lab: &Lab) -> Self {
        Self { data: format::Data::of(&lab.run().setup.data), ..Self::without_data(lab) }
    }

    pub fn without_data(lab: &Lab) -> Self {
        let Run { setup, state, timeline, .. } = lab.run();
        let last_edit = &timeline.last_edit(state.step).state;
        let later = |(step, data)| format::Later { step, data: format::Data::of(data) };
        let document = Self {
            logit_lab: 0,
            data: format::Data::default(),
            model: format::Model::of(setup.model),
            training: format::Training::of(setup.training),
            threshold: setup.threshold,
            camera: format::Camera::of(lab.document.camera),
            display: format::Display::of(lab.view_state.display),
            pins: lab.document.pins.iter().map(|pin| format::Pin::of(pin)).collect(),
            last_edit: (last_edit.step < state.step).then(|| format::State::of(last_edit)),
            now: format::State::of(state),
            later: lab.run().later_data().map(later),
        };
        Self { logit_lab: document.oldest_version(), ..document }
    }
}

impl format::Data {
    pub fn of(data: &Dataset) -> Self {
        let points = data.table.to_table();
        Self {
            inputs: data.inputs,
            input_names: [0, 1].map(|input| data.names.inputs[input].clone()),
            target_name: data.names.target.clone(),
            class_names: data.names.classes.clone(),
            x1: points.iter().map(|point| Number(point.x[0])).collect(),
            x2: sparse(points.iter().map(|point| point.x[1])),
            y: points.iter().map(|point| Number(point.y)).collect(),
        }
    }
}

impl format::Model {
    pub fn of(model: Model) -> Self {
        let Model { degree, lambda, standardise, intercept, test_percent, split_seed, .. } = model;
        let (family, penalty) = (model.family.word(), model.penalty.word());
        Self { family, degree, penalty, lambda, standardise, intercept, test_percent, split_seed }
    }
}

impl format::Training {
    pub fn of(Training { optimiser, batch_size, rate, decay, seed }: Training) -> Self {
        Self { optimiser: optimiser.word(), batch_size, rate, decay, seed }
    }
}

impl format::Camera {
    fn of(Camera { axes: [across, up], sketch }: Camera) -> Self {
        Self { across: across.ends(), up: up.ends(), sketch }
    }
}

impl format::Display {
    fn of(display: Display) -> Self {
        Self {
            tab: display.tab.word(),
            sigmoid: display.sigmoid.word(),
            speed: display.speed.word(),
            log_loss: display.log_loss,
            log_steps: display.log_steps,
            count_samples: display.count_samples,
            best_boundary: display.best_boundary,
            signed_labels: display.signed_labels,
            stop_at_best: display.stop_at_best,
            landscape_axes: display.landscape_axes,
        }
    }
}

impl format::State {
    fn of(&State { ref theta, step, epoch, position, seen }: &State) -> Self {
        let seen = (seen != f64::from(step)).then_some(Number(seen));
        Self { step, epoch, position, seen, theta: sparse(theta.iter().copied()) }
    }
}
