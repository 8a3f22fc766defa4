//! The pins beside the run on screen, and what tells them apart.

use serde::Serialize;
use tsify::Tsify;

use crate::lab::{Lab, Pin};
use crate::train::{Model, Optimiser, Training};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PinLabel {
    slot: usize,
    model: Model,
    training: Training,
    inputs: usize,
    step: u32,
    loss: f64,
    test_loss: Option<f64>,
    is_on_other_data: bool,
    /// Whether the plane and the landscape can show it.
    has_same_inputs: bool,
    distinction: Distinction,
}

/// What a fit is called among those that it is compared with.
#[derive(Debug, PartialEq, Serialize, Tsify)]
pub struct Distinction {
    source: FitSource,
    /// The settings that bear on this fit, and that another has otherwise.
    settings: Vec<Compared>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum FitSource {
    Training,
    Best,
    Hand,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Compared {
    Rate,
    Decay,
    Seed,
    Family,
    Inputs,
    Degree,
    Lambda,
    Standardise,
    Intercept,
    TestPercent,
    SplitSeed,
}

struct Rival {
    source: FitSource,
    model: Model,
    training: Training,
    inputs: usize,
}

impl Rival {
    /// Each setting as a number, or `None` where it has no bearing on the fit.
    fn settings(&self) -> [(Compared, Option<f64>); 11] {
        let Self { source, model, training, inputs } = *self;
        let descends = source == FitSource::Training && training.optimiser != Optimiser::Newton;
        let shuffles = descends && training.is_stochastic();
        [
            (Compared::Rate, descends.then_some(training.rate)),
            (Compared::Decay, descends.then_some(training.decay.into())),
            (Compared::Seed, shuffles.then_some(training.seed.into())),
            (Compared::Family, Some((model.family as u8).into())),
            (Compared::Inputs, Some(inputs as f64)),
            (Compared::Degree, Some(model.degree as f64)),
            (Compared::Lambda, Some(model.lambda)),
            (Compared::Standardise, Some(model.standardise.into())),
            (Compared::Intercept, Some(model.intercept.into())),
            (Compared::TestPercent, Some(model.test_percent.into())),
            (Compared::SplitSeed, (model.test_percent > 0).then_some(model.split_seed.into())),
        ]
    }

    fn among(&self, all: &[Self]) -> Distinction {
        let mut settings = vec![];
        for (place, (setting, own)) in self.settings().into_iter().enumerate() {
            let differs =
                |other: &Self| other.settings()[place].1.zip(own).is_some_and(|(a, b)| a != b);
            settings.extend(all.iter().any(differs).then_some(setting));
        }
        Distinction { source: self.source, settings }
    }
}

fn source(is_best_fit: bool, step: u32, has_weights: bool) -> FitSource {
    match (is_best_fit, step == 0 && has_weights) {
        (true, _) => FitSource::Best,
        (false, true) => FitSource::Hand,
        (false, false) => FitSource::Training,
    }
}

impl Lab {
    pub(super) fn pin_labels(&self) -> Vec<PinLabel> {
        let rivals = self.rivals();
        let label = |(pin, rival): (&Pin, &Rival)| PinLabel {
            slot: pin.slot,
            model: pin.model,
            training: pin.training,
            inputs: rival.inputs,
            step: pin.end.step,
            loss: pin.end.loss,
            test_loss: pin.end.test_loss,
            is_on_other_data: pin.is_on_other_data(self.run()),
            has_same_inputs: pin.has_inputs_of(&self.run().problem.features),
            distinction: rival.among(&rivals),
        };
        let pins = self.document.pins.iter().map(|pin| &**pin);
        Vec::from_iter(pins.zip(&rivals).map(label))
    }

    /// Of the run on screen.
    pub(super) fn distinction(&self) -> Distinction {
        self.as_rival().among(&self.rivals())
    }

    /// The pins, and then the run on screen.
    fn rivals(&self) -> Vec<Rival> {
        let pinned = self.document.pins.iter().map(|pin| Rival {
            source: source(pin.is_best_fit, pin.end.step, true),
            model: pin.model,
            training: pin.training,
            inputs: pin.end.features.inputs(),
        });
        pinned.chain([self.as_rival()]).collect()
    }

    fn as_rival(&self) -> Rival {
        let run = self.run();
        Rival {
            source: source(run.has_jumped_to(self.best_fit()), run.state.step, run.has_learned()),
            model: run.setup.model,
            training: run.setup.training,
            inputs: run.setup.data.inputs,
        }
    }
}
