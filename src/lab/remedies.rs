//! Judging the run, and doing what the status line suggests.

use super::Lab;
use super::command::{Command, Edit, Setting};
use super::notices::Outcome;
use crate::analysis::{Diagnosis, Progress, Remedy, diagnose};
use crate::data::Example;
use crate::train::Optimiser;

impl Lab {
    pub fn diagnosis(&self) -> Diagnosis {
        let run = self.run();
        let since = run.timeline.last_edit(run.state.step).state.step;
        let readings = run.timeline.curve.between(since, run.state.step).iter();
        let objective = &run.problem.objective;
        let values = readings.map(|it| (it.step - since, it.loss + objective.penalty(&it.theta)));
        let now = (run.state.step - since, run.value());
        let values = values.chain([now]).collect();
        let progress = Progress { step: run.state.step, stuck: run.stuck, values };
        diagnose(&run.problem, &run.setup.training, self.best_fit(), &progress)
    }

    pub(super) fn take_remedy(&mut self) -> Outcome {
        let Some(remedy) = self.diagnosis().remedy() else { return Ok(None) };
        let (run, rate) = (self.run(), self.run().setup.training.rate);
        self.carry_out(match remedy {
            Remedy::LoadExample => Command::Example(Example::Blobs),
            Remedy::AddOtherClass => {
                let class = u8::from(run.problem.points.iter().all(|point| point.y == 0.0));
                let at = self.document.camera.axes.map(|axis| axis.at(0.5));
                Command::Edit(Edit::Add { at, class })
            }
            Remedy::AddPenalty => Command::Set(Setting::Lambda(1.0)),
            Remedy::UseOneInput => Command::Set(Setting::Inputs(1)),
            Remedy::Standardise => return self.retry_with(Setting::Standardise(true)),
            Remedy::LowerRate => return self.retry_with(Setting::Rate(tidy(rate / 10.0))),
            Remedy::RaiseRate => Command::Set(Setting::Rate(tidy(rate * 10.0).min(1000.0))),
            Remedy::DecayRate => Command::Set(Setting::Decay(true)),
            Remedy::UseNewton => return self.retry_with(Setting::Optimiser(Optimiser::Newton)),
            Remedy::JumpToBest => Command::JumpToBest,
            Remedy::RaiseDegree => Command::Set(Setting::Degree(2.0)),
            Remedy::Pin => Command::Pin,
        })
    }

    /// Weights that have gone astray are a worse start than θ = 0, so this restarts.
    fn retry_with(&mut self, setting: Setting) -> Outcome {
        let setup = self.run().setup_to_change().with(setting);
        setup.check()?;
        self.document.replace_run(setup);
        Ok(None)
    }
}

/// Three significant digits, so that a tenth of 0.3 is 0.03 and not 0.029999999999999999.
fn tidy(rate: f64) -> f64 {
    format!("{rate:.2e}").parse().unwrap_or(rate)
}
