//! The numbers that a lesson can show and set goals for. `docs/writing-a-lesson.md` lists them.

use libm::{exp, log};
use serde::{Serialize, Serializer};

use crate::analysis::Separation;
use crate::data::Row;
use crate::formula::MAX_INPUTS;
use crate::lab::{Decisions, Lab};
use crate::model::{Family, Prediction, dot, predict, score, sigmoid};
use crate::train::Optimiser;

/// The h of the finite difference.
const NUDGE: f64 = 0.001;

/// Every name is always there. A fact that does not apply just now has no value.
#[derive(Clone, Default)]
pub struct Facts(Vec<(&'static str, Option<f64>)>);

impl Facts {
    pub fn get(&self, name: &str) -> Option<f64> {
        self.0.iter().find(|(it, _)| *it == name)?.1
    }

    pub(super) fn add(&mut self, applies: bool, facts: &[(&'static str, f64)]) {
        self.0.extend(facts.iter().map(|&(name, value)| (name, applies.then_some(value))));
    }

    pub(super) fn add_if_known(&mut self, facts: &[(&'static str, Option<f64>)]) {
        self.0.extend(facts);
    }
}

impl Serialize for Facts {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().copied())
    }
}

impl Lab {
    pub fn facts(&self) -> Facts {
        let mut facts = Facts::default();
        self.about_settings(&mut facts);
        self.about_weights(&mut facts);
        self.about_sample(&mut facts);
        self.about_estimates(&mut facts);
        self.about_groups(&mut facts);
        self.about_draws(&mut facts);
        self.about_path(&mut facts);
        self.about_progress(&mut facts);
        self.about_likelihood(&mut facts);
        self.about_decisions(&mut facts);
        self.about_matrices(&mut facts);
        self.about_code_run(&mut facts);
        facts
    }

    fn about_settings(&self, facts: &mut Facts) {
        let (setup, problem) = (&self.run().setup, &self.run().problem);
        let (model, training, count) = (setup.model, setup.training, problem.objective.count());
        let settings = [
            ("count", count as f64),
            ("rate", training.rate),
            ("batchSize", training.samples_per_step(count) as f64),
            ("newton", f64::from(training.optimiser == Optimiser::Newton)),
            ("linear", f64::from(model.family == Family::Linear)),
            ("poisson", f64::from(model.family == Family::Poisson)),
            ("degree", model.degree as f64),
            ("lambda", model.lambda),
            ("standardised", f64::from(model.standardise)),
            ("mean1", problem.features.scales[0].mean),
            ("deviation1", problem.features.scales[0].deviation),
            ("threshold", setup.threshold),
            ("cut", self.run().cut()),
        ];
        facts.add(true, &settings);
    }

    fn about_weights(&self, facts: &mut Facts) {
        let theta = &self.run().state.theta;
        let in_data_units = self.run().problem.features.in_data_units(theta);
        let weights = [
            ("theta0", theta[0]),
            ("theta1", theta[1]),
            ("theta2", theta.get(2).copied().unwrap_or(0.0)),
            ("norm", dot(theta, theta).sqrt()),
            ("dataTheta0", in_data_units[0]),
            ("dataTheta1", in_data_units[1]),
            ("factor1", exp(in_data_units[1])),
            ("inverseFactor1", exp(-in_data_units[1])),
        ];
        facts.add(true, &weights);
    }

    fn about_sample(&self, facts: &mut Facts) {
        let (problem, featured) = (&self.run().problem, self.view_state.featured_point(self.run()));
        let origin = Row { x: &[0.0; MAX_INPUTS], y: 0.0 };
        let Row { x, y } = featured.map_or(origin, |i| problem.points.row(i));
        let (family, terms) = (problem.model.family, problem.features.expand(x));
        let Prediction { z, mean: p } = predict(family, &self.run().state.theta, &terms);
        let t = 2.0 * y - 1.0;
        let gradient = |j: usize| (y - p) * terms.get(j).copied().unwrap_or(0.0);
        let in_any_family = [
            ("sample", featured.unwrap_or(0) as f64 + 1.0),
            ("x1", x[0]),
            ("x2", x[1]),
            ("y", y),
            ("z", z),
            ("p", p),
            ("error", y - p),
            ("slope", family.slope(z)),
            ("sampleLoss", family.loss(z, y)),
            ("gradient1", gradient(1)),
            ("gradient2", gradient(2)),
            ("descent2", -gradient(2)),
        ];
        facts.add(featured.is_some(), &in_any_family);

        // As the textbook writes it, so that a lesson can show it fail.
        let literal_loss = -y * log(p) - (1.0 - y) * log(1.0 - p);
        let in_logistic = [
            ("q", sigmoid(-z)),
            ("odds", exp(z)),
            ("oddsAgainst", exp(-z)),
            ("t", t),
            ("margin", t * z),
            ("own", sigmoid(t * z)),
            ("squaredPull", (y - p) * family.slope(z)),
            ("hinge", (1.0 - t * z).max(0.0)),
            ("perceptron", (-t * z).max(0.0)),
            ("literalQ", 1.0 - p),
            ("literalLoss", literal_loss),
            ("literalFails", f64::from(!literal_loss.is_finite())),
        ];
        facts.add(featured.is_some() && family == Family::Logistic, &in_logistic);
    }

    fn about_progress(&self, facts: &mut Facts) {
        let (run, objective) = (self.run(), &self.run().problem.objective);
        let is_separated = self.best_fit().map(|best| best.separation != Separation::None);
        let change = run.last_step.as_ref().map(|step| run.loss - objective.loss(&step.before));
        facts.add_if_known(&[
            ("step", Some(run.state.step.into())),
            ("loss", Some(run.loss)),
            ("lossChange", change),
            ("goalStep", self.target_met_at().map(f64::from)),
            ("testLoss", run.test_loss),
            ("bestLoss", self.fit().map(|fit| fit.loss)),
            ("gap", self.fit().map(|fit| (run.value() - fit.value).max(0.0))),
            ("separated", is_separated.map(f64::from)),
        ]);
    }

    fn about_likelihood(&self, facts: &mut Facts) {
        let (theta, objective) = (&self.run().state.theta, &self.run().problem.objective);
        let count = objective.count() as f64;
        let nudged = |by: f64| {
            let mut theta = theta.clone();
            theta[1] += by;
            -count * objective.loss(&theta)
        };
        let (here, above, below) = (nudged(0.0), nudged(NUDGE), nudged(-NUDGE));
        let in_any_family = [
            ("logLikelihood", here),
            ("logAbove", above),
            ("logBelow", below),
            ("nudge", NUDGE),
            ("difference1", (above - below) / (2.0 * NUDGE)),
            ("totalGradient1", count * objective.full_gradient(theta).pull[1]),
        ];
        facts.add(true, &in_any_family);

        let mut logs = [0.0; 2];
        for (x, y) in objective.samples.iter() {
            logs[usize::from(y == 1.0)] -= objective.family.loss(score(theta, x), y);
        }
        let by_class = [
            ("logNegatives", logs[0]),
            ("logPositives", logs[1]),
            ("negatives", exp(logs[0])),
            ("positives", exp(logs[1])),
            ("likelihood", exp(logs[0]) * exp(logs[1])),
        ];
        facts.add(objective.family == Family::Logistic, &by_class);
    }

    fn about_decisions(&self, facts: &mut Facts) {
        let decided = self.run().problem.has_classes().then(|| Decisions::of(self.run()));
        let decided = decided.as_ref();
        facts.add_if_known(&[
            ("misclassified", decided.map(|_| self.run().misclassified() as f64)),
            ("hits", decided.map(|it| it.confusion.true_positives as f64)),
            ("misses", decided.map(|it| it.confusion.false_negatives as f64)),
            ("falseAlarms", decided.map(|it| it.confusion.false_positives as f64)),
            ("accuracy", decided.and_then(|it| it.accuracy)),
            ("baseline", decided.and_then(|it| it.confusion.baseline())),
            ("precision", decided.and_then(|it| it.precision)),
            ("recall", decided.and_then(|it| it.recall)),
            ("auc", decided.and_then(|it| it.auc)),
        ]);
    }
}
