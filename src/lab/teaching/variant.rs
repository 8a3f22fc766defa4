//! Copies of a scene with something changed, from which each student's own is made.

use crate::data::Version;
use crate::lab::command::Setting;
use crate::lab::timeline::Setup;
use crate::lab::undo::History;
use crate::lab::{Command, Display, Lab, Run, Tab};
use crate::model::{Family, Weights};
use crate::random::Random;
use crate::train::{Model, Optimiser, State, Training};

/// Enough to part the classes widely where a line can part them at all.
const NEWTON_STEPS: u32 = 12;

impl Lab {
    /// The scene as it stands, at step 0, without its past and its pins.
    pub fn still(&self) -> Self {
        let Run { setup, problem, state, .. } = self.run();
        let start = State { theta: state.theta.clone(), ..State::start(0) };
        self.showing(Run::starting_at(setup.clone(), problem.clone(), start))
    }

    /// The scene at θ = 0, with every point in training.
    pub fn unsplit(&self) -> Self {
        let setup = &*self.run().setup;
        let model = Model { test_percent: 0, ..setup.model };
        self.showing(self.run().restarted(Setup { model, ..setup.clone() }))
    }

    /// The same in the data's units, and on the full batch, so that no point is ringed as the next.
    pub fn for_arithmetic(&self) -> Self {
        let setup = &*self.run().setup;
        let model = Model { standardise: false, test_percent: 0, ..setup.model };
        let training = Training { optimiser: Optimiser::Batch, ..setup.training };
        self.showing(self.run().restarted(Setup { model, training, ..setup.clone() }))
    }

    /// The scene at θ = 0, without a fifth of its rows.
    pub fn thinned(&self, random: &mut Random) -> Self {
        let mut setup = (*self.run().setup).clone();
        let mut table = setup.data.table.to_table();
        for _ in 0..table.len() / 5 {
            table.remove(random.below(table.len()));
        }
        setup.data.table = Version::new(table);
        self.showing(Run::new(setup))
    }

    /// The scene's points under the plain SGD of an `Exercise`, or else the first example's.
    pub fn for_exercise(&self) -> Self {
        let Run { setup, problem, .. } = self.run();
        let is_plain = setup.data.design.is_none() && setup.data.inputs == 2;
        let has_classes = setup.model.family == Family::Logistic && problem.objective.count() > 0;
        if !(is_plain && has_classes && self.document.camera.sketch) {
            return Self::default().for_exercise();
        }
        let (model, training) = (Model::default(), Training::default());
        let setup = Setup { model, training, threshold: 0.5, data: setup.data.clone() };
        let mut lab = self.showing(Run::new(setup));
        lab.view_state.has_spotlight = true;
        lab
    }

    /// Weights that show what can be reached: the best fit, or else a wide separation.
    pub fn good_weights(&mut self) -> Weights {
        self.find_best_fit();
        if let Some(fit) = self.fit() {
            return fit.theta.clone();
        }
        let mut lab = self.unsplit();
        // A step that is refused leaves those before it, which are good enough.
        _ = lab.perform(vec![
            Command::Set(Setting::Optimiser(Optimiser::Newton)),
            Command::Steps(NEWTON_STEPS),
        ]);
        lab.run().state.theta.clone()
    }

    /// Makes the lab fit to take the place of `shown`, with nothing to undo.
    pub fn staged_after(mut self, shown: &Self, tab: Tab) -> Self {
        self.succeed(shown);
        self.view_state.is_staged = true;
        self.view_state.display.tab = tab;
        (self.document.history, self.notice) = (History::default(), None);
        self
    }

    fn showing(&self, run: Run) -> Self {
        let mut lab = Self::default();
        lab.document.run = run;
        (lab.document.camera, lab.document.origin) = (self.document.camera, Default::default());
        // The best boundary would give answers away.
        lab.view_state.display = Display { best_boundary: false, ..self.view_state.display };
        lab
    }
}
