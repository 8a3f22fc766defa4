//! Every number that the page shows as text.

mod decisions;
mod design;
mod inputs;
mod likelihood;
mod nested;
mod path;
mod pins;
mod printed;
mod summary;
mod worked;

use serde::Serialize;
use tsify::Tsify;

pub use decisions::Decisions;

use super::teaching::DrawsLabel;
use super::view_state::{checked_points, drawn_points};
use super::{Display, Lab, Pointing, Tab};
use crate::analysis::{Diagnosis, Remedy, Separation};
use crate::data::{Names, Recipe, translated};
use crate::inference::Summary;
use crate::model::{Family, Prediction, Scale};
use crate::notice::Notice;
use crate::number::Figure;
use crate::train::{Model, Training};
use inputs::{InputLabel, SliceLabel};
use likelihood::Likelihood;
use nested::Comparison;
use path::PathLabel;
use pins::{Distinction, PinLabel};
use printed::{Equation, Extent, PrintedFit, PrintedScore, PrintedStep, PrintedSummary};
use summary::{Culprit, Meaning, SummaryTable};
use worked::{Upcoming, Worked};

/// Among more samples than this, ∇J is worked out only while its tab is open.
const MOST_FOR_GRADIENT: usize = 10_000;
/// With more, printing every update would cost frames, for numbers that no one can read in time.
const MOST_WEIGHTS_RACING: usize = 6;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct View {
    revision: u32,
    playing: bool,
    /// Whether steps follow one another too fast to be read.
    racing: bool,
    /// The typed step that play is heading for.
    going_to: Option<u32>,
    /// Whether this is a lesson's scene.
    staged: bool,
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
    input_list: Vec<InputLabel>,
    slice: SliceLabel,
    /// The rows of the table that lack a value in use, or are of another class.
    left_out: usize,
    /// Whether a row of the table stands for many points.
    is_grouped: bool,
    /// The table's columns that the model does not use.
    spare_columns: usize,
    /// Whether the inputs are one or two numbers, and the terms their powers.
    is_plain: bool,
    formula: String,
    equal_scales: bool,
    has_classes: bool,
    names: Names,
    /// How the points were drawn, if they began as a made-up example.
    recipe: Option<Recipe>,
    #[serde(skip_serializing_if = "Option::is_none")]
    draws: Option<DrawsLabel>,
    model: Model,
    training: Training,
    threshold: f64,
    display: Display,

    step: u32,
    /// The powers of x₁ and x₂ that each weight multiplies, if the model is plain.
    terms: Vec<[usize; 2]>,
    /// Such as `age:job[student]`. The intercept's is empty, and so are all where x₁ and x₂ will do.
    term_names: Vec<String>,
    scales: [Scale; 2],
    theta: Vec<f64>,
    theta_in_data_units: Vec<f64>,
    /// e^θ in the data's units: what one more of a term multiplies the odds, or the count, by.
    factors: Vec<f64>,
    equation: Equation,
    loss: f64,
    test_loss: Option<f64>,
    /// A loss below this is what rounding leaves of an exact fit.
    loss_dust: f64,
    /// J, which is the loss with the penalty.
    value: f64,
    penalty: f64,
    /// ∇J, in training units.
    gradient: Option<Vec<f64>>,
    misclassified: Option<usize>,
    /// `None` while it is being computed.
    best: Option<Best>,
    #[serde(skip_serializing_if = "Option::is_none")]
    summary: Option<Summary>,
    /// Whether the summary comes first in its tab, as it does for a table with named columns.
    summary_leads: bool,
    /// The diagnosis again, if it can name a column.
    #[serde(skip_serializing_if = "Option::is_none")]
    culprit: Option<Culprit>,
    worked: Option<Worked>,
    /// How many weights a worked sum lists while it is folded.
    listed_weights: usize,
    step_summary: Option<PrintedSummary>,
    upcoming: Option<Upcoming>,
    /// What the model says where the pointer is.
    probe: Option<Probe>,
    /// The point under discussion: with the present θ, and as its dot on the sigmoid has it.
    featured: Option<Probe>,
    on_sigmoid: Option<Probe>,
    /// The answer to `predict`.
    prediction: Option<Probe>,
    #[tsify(type = "CodeRunView | null")]
    code_run: Option<super::code_run::RunView>,
    has_other_losses: bool,
    pins: Vec<PinLabel>,
    /// What tells the run on screen from the pins.
    distinction: Distinction,

    // Each is there only while its tab is open.
    printed_step: Option<PrintedStep>,
    printed_fit: Option<PrintedFit>,
    #[serde(skip_serializing_if = "Option::is_none")]
    summary_table: Option<SummaryTable>,
    meanings: Vec<Meaning>,
    comparisons: Vec<Comparison>,
    landscape: Option<LandscapeLabel>,
    likelihood: Option<Likelihood>,
    decisions: Option<Decisions>,
    path: Option<PathLabel>,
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
    /// Every input, padded to two. The released type names the first two.
    #[tsify(type = "[number, number]")]
    x: Vec<f64>,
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
    printed: PrintedScore,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct LandscapeLabel {
    axes: [usize; 2],
    computing: bool,
    /// All the weights, of which those not on an axis are held at these values.
    held: Vec<f64>,
    printed_held: Vec<Figure>,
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
        let (has_classes, is_plain) = (problem.has_classes(), problem.features.is_plain());
        let (diagnosis, count) = (self.diagnosis(), problem.points.len());
        let unless_all = |some: usize| (some < count).then_some(some);
        let (extent, worked) = (Extent::of(problem), Worked::of(run));
        let is_readable = !self.is_racing() || theta.len() <= MOST_WEIGHTS_RACING;
        let printed_step = (worked.as_ref().filter(|_| tab == Tab::Step && is_readable))
            .and_then(|worked| PrintedStep::of(run, &extent, worked));
        let gradient =
            (count <= MOST_FOR_GRADIENT || tab == Tab::Weights).then(|| run.slopes().to_vec());
        let printed_fit = (gradient.as_ref().filter(|_| tab == Tab::Weights))
            .map(|gradient| PrintedFit::of(self, &extent, gradient));
        let (summary, is_fit_tab) = (self.summary(), tab == Tab::Weights);
        let featured = view_state.featured_point(run);
        View {
            revision: self.revision,
            playing: view_state.playback.playing,
            going_to: view_state.playback.goal,
            racing: self.is_racing(),
            staged: view_state.is_staged,
            can_undo: document.history.can_undo(),
            can_redo: document.history.can_redo(),
            notice: self.notice.clone(),
            diagnosis,
            remedy: self.remedy_for(diagnosis),
            point_count: count,
            training_count: problem.objective.count(),
            drawn_count: unless_all(drawn_points(count).len()),
            checked_count: unless_all(checked_points(count).len()),
            inputs: setup.data.inputs,
            input_list: self.input_labels(),
            slice: self.slice_label(),
            left_out: problem.left_out,
            is_grouped: setup.data.is_grouped(),
            spare_columns: setup.data.spare_columns(),
            is_plain,
            formula: problem.features.written(),
            equal_scales: document.camera.sketch,
            has_classes,
            names: match setup.data.design {
                Some(_) => (*setup.data.names).clone(),
                None => translated(&setup.data.names, view_state.language),
            },
            recipe: document.origin.recipe,
            draws: self.draws_label(),
            model: setup.model,
            training: setup.training,
            threshold: setup.threshold,
            display: view_state.display,
            step: run.state.step,
            terms: problem.features.exponents().filter(|_| is_plain).collect(),
            term_names: problem.term_names(),
            scales: [0, 1].map(|input| problem.features.scale(input)),
            theta: theta.clone(),
            factors: theta_in_data_units.iter().map(|&weight| libm::exp(weight)).collect(),
            theta_in_data_units,
            equation: Equation::of(run, &extent),
            loss: run.loss,
            test_loss: run.test_loss,
            loss_dust: extent.loss_dust,
            value: run.value(),
            penalty: problem.objective.penalty(theta),
            gradient,
            misclassified: has_classes.then(|| run.misclassified()),
            code_run: self.code_run.as_ref().map(|it| it.view_at(run.state.step)),
            has_other_losses: view_state.has_other_losses,
            best: self.best(),
            summary_table: (summary.as_ref().filter(|_| is_fit_tab))
                .and_then(|summary| SummaryTable::of(self, summary)),
            summary,
            summary_leads: setup.data.design.is_some() && problem.features.formula().is_some(),
            culprit: Culprit::of(self, diagnosis),
            meanings: if is_fit_tab { Meaning::of_each(&problem.features) } else { vec![] },
            comparisons: if is_fit_tab { self.comparisons() } else { vec![] },
            worked,
            listed_weights: printed::listed_weights(theta.len()),
            step_summary: PrintedSummary::of(run),
            upcoming: Upcoming::of(run),
            probe: self.probe(),
            featured: featured.map(|index| self.probe_point(index, &run.state.theta)),
            on_sigmoid: featured.map(|index| self.on_sigmoid(index)),
            prediction: self.asked().map(|x| self.probe_at(x, theta)),
            pins: self.pin_labels(),
            distinction: self.distinction(),
            printed_step,
            printed_fit,
            landscape: (tab == Tab::Landscape).then(|| self.landscape_label(&extent)),
            likelihood: (tab == Tab::Likelihood && setup.model.family == Family::Logistic)
                .then(|| Likelihood::of(self)),
            decisions: (tab == Tab::Decide && has_classes).then(|| Decisions::of(run)),
            path: (tab == Tab::Lambda).then(|| PathLabel::of(self)),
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
        let theta = &self.run().state.theta;
        match (self.view_state.pointed_point(self.run()), self.view_state.pointing) {
            (Some(index), _) => Some(self.probe_point(index, theta)),
            (None, Pointing::Plane { at, .. }) => {
                let problem = &self.run().problem;
                let x = self.document.camera.inputs_at(problem, at);
                let is_defined = problem.features.is_plain() || problem.check_inputs(&x).is_ok();
                is_defined.then(|| self.probe_at(&x, theta))
            }
            _ => None,
        }
    }

    /// The point just learned from keeps the θ of before the step.
    fn on_sigmoid(&self, index: usize) -> Probe {
        let run = self.run();
        let learned = run.last_step.as_ref().filter(|_| run.current_point() == Some(index));
        self.probe_point(index, learned.map_or(&run.state.theta, |step| &step.before))
    }

    fn probe_point(&self, index: usize, theta: &[f64]) -> Probe {
        let point = self.run().problem.points.row(index);
        Probe { point: Some((index, point.y)), ..self.probe_at(point.x, theta) }
    }

    fn probe_at(&self, x: &[f64], theta: &[f64]) -> Probe {
        let problem = &self.run().problem;
        let (family, Prediction { z, mean }) =
            (problem.model.family, problem.hypothesis(theta).at(x));
        let (terms, slope) = (problem.features.expand(x), family.slope(z));
        let printed = PrintedScore::of(family, z, mean);
        Probe { x: x.to_vec(), terms, z, odds: libm::exp(z), mean, slope, point: None, printed }
    }

    fn landscape_label(&self, extent: &Extent) -> LandscapeLabel {
        let (run, display) = (self.run(), &self.view_state.display);
        let (landscape, count) =
            (self.analyses.landscape(run, display), run.problem.objective.count());
        let held = landscape.map(|it| it.slice.held.clone()).unwrap_or_default();
        LandscapeLabel {
            axes: display.axes_among(run.state.theta.len()),
            computing: self.analyses.is_computing(run, Tab::Landscape),
            printed_held: extent.brief_weights(&held, &run.problem.features),
            held,
            sampled: landscape.map(|it| it.samples.len()).filter(|&used| used < count),
        }
    }
}
