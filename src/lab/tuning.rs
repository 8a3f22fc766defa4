//! Changing the settings and the weights.

use super::camera::Camera;
use super::command::{Edit, Setting};
use super::editing::check_inputs;
use super::timeline::Setup;
use super::{Lab, Run};
use crate::analysis::Remedy;
use crate::data::Example;
use crate::model::Weights;
use crate::notice::Notice;
use crate::train::Optimiser;

impl Setup {
    pub fn check(&self) -> Result<(), Notice> {
        check_inputs(self.data.inputs)?;
        self.model.check()?;
        self.training.check()?;
        Notice::new("threshold-out-of-range").unless(self.threshold > 0.0 && self.threshold < 1.0)
    }

    fn with(mut self, setting: Setting) -> Self {
        // Typed numbers may be anything. 0 stands for the rest, and fails the check.
        let whole = |value: f64| if value.fract() == 0.0 { value as usize } else { 0 };
        match setting {
            Setting::Family(family) => self.model.family = family,
            Setting::Inputs(inputs) => self.data.inputs = inputs,
            Setting::Degree(degree) => self.model.degree = whole(degree),
            Setting::Lambda(lambda) => self.model.lambda = lambda,
            Setting::Standardise(on) => self.model.standardise = on,
            Setting::Intercept(on) => self.model.intercept = on,
            Setting::TestPercent(percent) => self.model.test_percent = percent,
            Setting::SplitSeed(seed) => self.model.split_seed = seed,
            Setting::Optimiser(optimiser) => self.training.optimiser = optimiser,
            Setting::BatchSize(size) => self.training.batch_size = whole(size),
            Setting::Rate(rate) => self.training.rate = rate,
            Setting::Decay(on) => self.training.decay = on,
            Setting::Seed(seed) => self.training.seed = seed,
            Setting::Threshold(threshold) => self.threshold = threshold,
        }
        self
    }
}

impl Lab {
    pub(super) fn set(&mut self, setting: Setting) -> Result<(), Notice> {
        let old = self.run.setup.clone();
        let setup = (*old).clone().with(setting);
        setup.check()?;
        // Another family has another loss, and other inputs another plane: each is a new run.
        if setup.data.inputs != old.data.inputs {
            self.load(setup.data, setup.model, self.camera.sketch);
        } else if setup.model.family != old.model.family {
            self.replace_run(Run::new(setup));
            if old.data.inputs == 1 {
                self.camera.axes[1] =
                    Camera::fitting(&self.run.problem, self.camera.sketch).axes[1];
            }
            if self.run.problem.targets_rounded {
                self.notice = Some(Notice::new("targets-rounded"));
            }
        } else {
            self.change(setup, None);
        }
        Ok(())
    }

    pub(super) fn set_weight(&mut self, index: usize, value: f64) -> Result<(), Notice> {
        let mut theta = self.run.state.theta.clone();
        *theta.get_mut(index).ok_or(Notice::new("no-such-weight"))? = value;
        self.set_weights(theta)
    }

    pub(super) fn set_weights(&mut self, theta: Weights) -> Result<(), Notice> {
        let problem = &self.run.problem;
        Notice::new("no-such-weight").unless(theta.len() == problem.features.count())?;
        Notice::new("weight-missing").unless(!theta.iter().any(|weight| weight.is_nan()))?;
        Notice::new("weight-enormous").unless(problem.objective.is_finite_at(&theta))?;
        Notice::new("intercept-is-off").unless(problem.features.intercept || theta[0] == 0.0)?;
        self.change((*self.run.setup).clone(), Some(theta));
        Ok(())
    }

    pub(super) fn start_from(&mut self, spot: [f64; 2]) -> Result<(), Notice> {
        let slice = &self.landscape().ok_or(Notice::new("still-computing"))?.slice;
        let mut theta = slice.weights_at([0, 1].map(|axis| slice.ranges[axis].round(spot[axis])));
        if !self.run.problem.features.intercept {
            theta[0] = 0.0;
        }
        self.set_weights(theta)
    }

    pub(super) fn jump_to_best(&mut self) -> Result<(), Notice> {
        let best = self.best_fit().ok_or(Notice::new("still-computing"))?;
        let fit = best.fit.as_ref().ok_or(Notice::new("no-best-fit"))?;
        self.set_weights(fit.theta.clone())
    }

    pub(super) fn remedy(&mut self, remedy: Remedy) -> Result<(), Notice> {
        let training = self.run.setup.training;
        match remedy {
            Remedy::LoadExample => {
                self.load_example(Example::Blobs);
                Ok(())
            }
            Remedy::AddOtherClass => {
                let class = u8::from(self.run.problem.points.iter().all(|point| point.y == 0.0));
                let [across, up] = self.camera.axes.map(|axis| axis.at(0.5));
                self.edit(Edit::Add { at: [across, up], class })
            }
            Remedy::AddPenalty => self.set(Setting::Lambda(1.0)),
            Remedy::UseOneInput => self.set(Setting::Inputs(1)),
            Remedy::Standardise => self.retry_with(Setting::Standardise(true)),
            Remedy::LowerRate => self.retry_with(Setting::Rate(tidy(training.rate / 10.0))),
            Remedy::RaiseRate => self.set(Setting::Rate(tidy(training.rate * 10.0).min(1000.0))),
            Remedy::DecayRate => self.set(Setting::Decay(true)),
            Remedy::UseNewton => self.retry_with(Setting::Optimiser(Optimiser::Newton)),
            Remedy::JumpToBest => self.jump_to_best(),
            Remedy::RaiseDegree => self.set(Setting::Degree(2.0)),
            Remedy::Pin => self.pin(),
        }
    }

    /// Weights that have gone astray are a worse start than θ = 0, so this restarts.
    fn retry_with(&mut self, setting: Setting) -> Result<(), Notice> {
        let setup = (*self.run.setup).clone().with(setting);
        setup.check()?;
        self.replace_run(Run::new(setup));
        Ok(())
    }
}

/// Three significant digits, so that a tenth of 0.3 is 0.03 and not 0.029999999999999999.
fn tidy(rate: f64) -> f64 {
    format!("{rate:.2e}").parse().unwrap_or(rate)
}
