//! Every number that the page shows as text.

mod decisions;
mod likelihood;
mod worked;

use serde::Serialize;
use tsify::Tsify;

pub use decisions::Decisions;

use super::{Display, Lab, Pointing, Tab};
use crate::analysis::{Diagnosis, Progress, Remedy, Separation, diagnose};
use crate::data::{Names, translated};
use crate::model::{Family, Scale, dot};
use crate::notice::Notice;
use crate::train::{Model, Training};
use likelihood::Likelihood;
use worked::{Upcoming, Worked};

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct View {
    revision: u32,
    playing: bool,
    /// Whether steps follow one another too fast to be read.
    racing: bool,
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
    misclassified: Option<usize>,
    /// `None` while it is being computed.
    best: Option<Best>,
    worked: Option<Worked>,
    upcoming: Option<Upcoming>,
    /// What the model says where the pointer is.
    probe: Option<Probe>,
    featured: Option<Probe>,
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
        let (run, tab) = (&self.run, self.display.tab);
        let (problem, setup, theta) = (&run.problem, &run.setup, &run.state.theta);
        let theta_in_data_units = problem.features.in_data_units(theta);
        let has_classes = problem.has_classes();
        let diagnosis = self.diagnosis();
        let unless_all = |count: usize| (count < problem.points.len()).then_some(count);
        View {
            revision: self.revision,
            playing: self.playback.playing,
            racing: self.is_racing(),
            can_undo: self.history.can_undo(),
            can_redo: self.history.can_redo(),
            notice: self.notice.clone(),
            diagnosis,
            remedy: diagnosis.remedy(),
            point_count: problem.points.len(),
            training_count: problem.objective.count(),
            drawn_count: unless_all(self.drawn_points().len()),
            checked_count: unless_all(self.checked_points().len()),
            inputs: setup.data.inputs,
            equal_scales: self.camera.sketch,
            has_classes,
            names: translated(&setup.data.names, self.language),
            model: setup.model,
            training: setup.training,
            threshold: setup.threshold,
            display: self.display,
            step: run.state.step,
            terms: problem.features.exponents().collect(),
            scales: problem.features.scales,
            theta: theta.clone(),
            factors: theta_in_data_units.iter().map(|&weight| libm::exp(weight)).collect(),
            theta_in_data_units,
            loss: run.loss,
            test_loss: run.test_loss,
            value: run.value(),
            misclassified: has_classes.then(|| self.misclassified()),
            best: self.best(),
            worked: Worked::of(run),
            upcoming: Upcoming::of(run),
            probe: self.probe(),
            featured: self.featured_point().map(|index| self.probe_point(index)),
            pins: self.pin_labels(),
            landscape: (tab == Tab::Landscape).then(|| self.landscape_label()),
            likelihood: (tab == Tab::Likelihood && setup.model.family == Family::Logistic)
                .then(|| Likelihood::of(self)),
            decisions: (tab == Tab::Decide && has_classes).then(|| Decisions::of(run)),
        }
    }

    pub fn diagnosis(&self) -> Diagnosis {
        let run = &self.run;
        let since = run.timeline.last_edit(run.state.step).state.step;
        let readings = run.timeline.curve.between(since, run.state.step).iter();
        let objective = &run.problem.objective;
        let values = readings.map(|it| (it.step - since, it.loss + objective.penalty(&it.theta)));
        let now = (run.state.step - since, run.value());
        let values = values.chain([now]).collect();
        let progress = Progress { step: run.state.step, stuck: run.stuck, values };
        diagnose(&run.problem, &run.setup.training, self.best_fit(), &progress)
    }

    /// Among the training points.
    pub fn misclassified(&self) -> usize {
        let (theta, cut) = (&self.run.state.theta, self.run.cut());
        let samples = self.run.problem.objective.samples();
        samples.filter(|(x, y)| (dot(theta, x) >= cut) != (*y == 1.0)).count()
    }

    fn best(&self) -> Option<Best> {
        let fit = self.fit();
        Some(Best {
            separation: self.best_fit()?.separation,
            theta: fit.map(|fit| fit.theta_in_data_units.clone()),
            loss: fit.map(|fit| fit.loss),
            gap: fit.map(|fit| (self.run.value() - fit.value).max(0.0)),
            standard_errors: fit.and_then(|fit| fit.standard_errors.clone()),
        })
    }

    fn probe(&self) -> Option<Probe> {
        match (self.pointed_point(), self.pointing) {
            (Some(index), _) => Some(self.probe_point(index)),
            (None, Pointing::Plane { at, .. }) => {
                Some(self.probe_at([0, 1].map(|axis| self.camera.axes[axis].round(at[axis]))))
            }
            _ => None,
        }
    }

    fn probe_point(&self, index: usize) -> Probe {
        let point = self.run.problem.points[index];
        Probe { point: Some((index, point.y)), ..self.probe_at(point.x) }
    }

    fn probe_at(&self, x: [f64; 2]) -> Probe {
        let problem = &self.run.problem;
        let (z, family) =
            (dot(&self.run.state.theta, &problem.features.expand(x)), problem.model.family);
        Probe {
            x,
            z,
            odds: libm::exp(z),
            mean: family.mean(z),
            slope: family.slope(z),
            point: None,
        }
    }

    fn pin_labels(&self) -> Vec<PinLabel> {
        let label = |pin: &super::Pin| PinLabel {
            slot: pin.slot,
            model: pin.model,
            training: pin.training,
            step: pin.end.step,
            loss: pin.end.loss,
        };
        self.pins.iter().map(|pin| label(pin)).collect()
    }

    fn landscape_label(&self) -> LandscapeLabel {
        let (landscape, count) = (self.landscape(), self.run.problem.objective.count());
        LandscapeLabel {
            axes: self.landscape_axes(),
            computing: self.is_surveying(),
            held: landscape.map(|it| it.slice.held.clone()).unwrap_or_default(),
            sampled: landscape.map(|it| it.samples.len()).filter(|&used| used < count),
        }
    }
}
