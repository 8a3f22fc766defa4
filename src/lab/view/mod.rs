//! Every number that the page shows as text.

mod decisions;
mod likelihood;
mod worked;

use serde::Serialize;
use tsify::Tsify;

pub use decisions::Decisions;

use super::view_state::{checked_points, drawn_points};
use super::{Display, Lab, Pointing, Tab};
use crate::analysis::{Diagnosis, Remedy, Separation};
use crate::data::{Names, Recipe, translated};
use crate::model::{Family, Prediction, Scale};
use crate::notice::Notice;
use crate::train::{Model, Training};
use likelihood::Likelihood;
use worked::{Upcoming, Worked};

/// Among more samples than this, ∇J is worked out only while its tab is open.
const MOST_FOR_GRADIENT: usize = 10_000;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct View {
    revision: u32,
    playing: bool,
    /// Whether steps follow one another too fast to be read.
    racing: bool,
    /// The typed step that play is heading for.
    going_to: Option<u32>,
    can_undo: bool,
    can_redo: bool,
    notice: Option<Notice>,
    diagnosis: Diagnosis,
    remedy: Option<Remedy>,

    point_count: usize,
    training_count: usize,
    /// How many points the moving marks are drawn for, if not for all.
    drawn_count: Option<usize>,
    /// The same for the marks on misclassified points.
    checked_count: Option<usize>,
    inputs: usize,
    equal_scales: bool,
    has_classes: bool,
    names: Names,
    /// How the points were drawn, if they began as a made-up example.
    recipe: Option<Recipe>,
    model: Model,
    training: Training,
    threshold: f64,
    display: Display,

    step: u32,
    /// The powers of x₁ and x₂ that each weight multiplies.
    terms: Vec<[usize; 2]>,
    scales: [Scale; 2],
    theta: Vec<f64>,
    theta_in_data_units: Vec<f64>,
    /// e^θ in the data's units: what one more of a term multiplies the odds, or the count, by.
    factors: Vec<f64>,
    loss: f64,
    test_loss: Option<f64>,
    /// J, which is the loss with the penalty.
    value: f64,
    penalty: f64,
    /// ∇J, in training units.
    gradient: Option<Vec<f64>>,
    misclassified: Option<usize>,
    /// `None` while it is being computed.
    best: Option<Best>,
    worked: Option<Worked>,
    upcoming: Option<Upcoming>,
    /// What the model says where the pointer is.
    probe: Option<Probe>,
    featured: Option<Probe>,
    /// The answer to `predict`.
    prediction: Option<Probe>,
    pins: Vec<PinLabel>,

    // Each is there only while its tab is open.
    landscape: Option<LandscapeLabel>,
    likelihood: Option<Likelihood>,
    decisions: Option<Decisions>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Best {
    separation: Separation,
    /// In the data's units. `None` if no finite fit exists.
    theta: Option<Vec<f64>>,
    loss: Option<f64>,
    /// How far J still is above its least value.
    gap: Option<f64>,
    standard_errors: Option<Vec<f64>>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Probe {
    x: [f64; 2],
    /// What the weights multiply there, in training units.
    terms: Vec<f64>,
    z: f64,
    /// eᶻ
    odds: f64,
    mean: f64,
    /// dμ/dz
    slope: f64,
    /// The index and y of the point there, if there is one.
    point: Option<(usize, f64)>,
}

#[derive(Serialize, Tsify)]
pub struct PinLabel {
    slot: usize,
    model: Model,
    training: Training,
    step: u32,
    loss: f64,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LandscapeLabel {
    axes: [usize; 2],
    computing: bool,
    /// All the weights, of which those not on an axis are held at these values.
    held: Vec<f64>,
    /// How many samples it was computed from, if not from all.
    sampled: Option<usize>,
}

impl Lab {
    pub fn view(&self) -> View {
        self.view_of(self.view_state.display.tab)
    }

    /// The view as it would be with `tab` open.
    pub fn view_of(&self, tab: Tab) -> View {
        let Self { document, view_state, .. } = self;
        let run = &document.run;
        let (problem, setup, theta) = (&run.problem, &run.setup, &run.state.theta);
        let theta_in_data_units = problem.features.in_data_units(theta);
        let has_classes = problem.has_classes();
        let (diagnosis, count) = (self.diagnosis(), problem.points.len());
        let unless_all = |some: usize| (some < count).then_some(some);
        View {
            revision: self.revision,
            playing: view_state.playback.playing,
            going_to: view_state.playback.goal,
            racing: self.is_racing(),
            can_undo: document.history.can_undo(),
            can_redo: document.history.can_redo(),
            notice: self.notice.clone(),
            diagnosis,
            remedy: diagnosis.remedy(),
            point_count: count,
            training_count: problem.objective.count(),
            drawn_count: unless_all(drawn_points(count).len()),
            checked_count: unless_all(checked_points(count).len()),
            inputs: setup.data.inputs,
            equal_scales: document.camera.sketch,
            has_classes,
            names: translated(&setup.data.names, view_state.language),
            recipe: document.origin.recipe,
            model: setup.model,
            training: setup.training,
            threshold: setup.threshold,
            display: view_state.display,
            step: run.state.step,
            terms: problem.features.exponents().collect(),
            scales: [0, 1].map(|input| problem.features.scale(input)),
            theta: theta.clone(),
            factors: theta_in_data_units.iter().map(|&weight| libm::exp(weight)).collect(),
            theta_in_data_units,
            loss: run.loss,
            test_loss: run.test_loss,
            value: run.value(),
            penalty: problem.objective.penalty(theta),
            gradient: (count <= MOST_FOR_GRADIENT || tab == Tab::Weights)
                .then(|| problem.objective.full_gradient(theta).slopes),
            misclassified: has_classes.then(|| run.misclassified()),
            best: self.best(),
            worked: Worked::of(run),
            upcoming: Upcoming::of(run),
            probe: self.probe(),
            featured: view_state.featured_point(run).map(|index| self.probe_point(index)),
            prediction: view_state.asked(document.piece).map(|x| self.probe_at(x)),
            pins: self.pin_labels(),
            landscape: (tab == Tab::Landscape).then(|| self.landscape_label()),
            likelihood: (tab == Tab::Likelihood && setup.model.family == Family::Logistic)
                .then(|| Likelihood::of(self)),
            decisions: (tab == Tab::Decide && has_classes).then(|| Decisions::of(run)),
        }
    }

    fn best(&self) -> Option<Best> {
        let fit = self.fit();
        Some(Best {
            separation: self.best_fit()?.separation,
            theta: fit.map(|fit| fit.theta_in_data_units.clone()),
            loss: fit.map(|fit| fit.loss),
            gap: fit.map(|fit| (self.run().value() - fit.value).max(0.0)),
            standard_errors: fit.and_then(|fit| fit.standard_errors.clone()),
        })
    }

    fn probe(&self) -> Option<Probe> {
        match (self.view_state.pointed_point(self.run()), self.view_state.pointing) {
            (Some(index), _) => Some(self.probe_point(index)),
            (None, Pointing::Plane { at, .. }) => {
                Some(self.probe_at(self.document.camera.rounded(at)))
            }
            _ => None,
        }
    }

    fn probe_point(&self, index: usize) -> Probe {
        let point = self.run().problem.points.point(index);
        Probe { point: Some((index, point.y)), ..self.probe_at(point.x) }
    }

    fn probe_at(&self, x: [f64; 2]) -> Probe {
        let (problem, theta) = (&self.run().problem, &self.run().state.theta);
        let Prediction { z, mean } = problem.hypothesis(theta).at(&x);
        let (terms, slope) = (problem.features.expand(&x), problem.model.family.slope(z));
        Probe { x, terms, z, odds: libm::exp(z), mean, slope, point: None }
    }

    fn pin_labels(&self) -> Vec<PinLabel> {
        let label = |pin: &super::Pin| PinLabel {
            slot: pin.slot,
            model: pin.model,
            training: pin.training,
            step: pin.end.step,
            loss: pin.end.loss,
        };
        self.document.pins.iter().map(|pin| label(pin)).collect()
    }

    fn landscape_label(&self) -> LandscapeLabel {
        let (run, display) = (self.run(), &self.view_state.display);
        let (landscape, count) =
            (self.analyses.landscape(run, display), run.problem.objective.count());
        LandscapeLabel {
            axes: display.axes_among(run.state.theta.len()),
            computing: self.analyses.is_computing(run, Tab::Landscape),
            held: landscape.map(|it| it.slice.held.clone()).unwrap_or_default(),
            sampled: landscape.map(|it| it.samples.len()).filter(|&used| used < count),
        }
    }
}
