//! The summary of the best fit, as the Fit tab prints it.

mod culprit;
mod digits;
mod forest;
mod meaning;

use serde::Serialize;
use tsify::Tsify;

pub use culprit::Culprit;
pub use digits::{PrintedTest, whole_fit};
pub use meaning::Meaning;

use crate::inference::{Estimate, Summary, Withheld};
use crate::lab::Lab;
use crate::model::Family;
use crate::notice::{Notice, notices};
use crate::number::Figure;
use crate::train::Problem;
use digits::Measured;
use forest::PrintedForest;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct SummaryTable {
    lines: Vec<SummaryLine>,
    /// Each with the name of its message, and its degrees of freedom if it has any.
    measures: Vec<(&'static str, Figure, Option<usize>)>,
    overall: Option<PrintedTest>,
    forest: Option<PrintedForest>,
    /// What is to blame, where the data leaves no single best fit.
    culprit: Option<Culprit>,
    notes: Vec<Notice>,
}

#[derive(Serialize, Tsify)]
pub struct SummaryLine {
    /// j.
    index: usize,
    weight: Measured,
    /// e^θ. The linear family has none, and the intercept's would be no ratio.
    ratio: Option<Measured>,
    /// The standard error, z and p.
    test: Option<(Figure, Figure, String)>,
}

notices! {
    /// What a reader must know to take the table rightly.
    enum Note {
        References = "summary-references" { levels: String },
        LeftOut = "summary-left-out" { count: usize },
        HeldOut = "summary-held-out" { count: usize },
        Trials = "summary-trials" { successes: String, trials: String },
        Frequencies = "summary-frequencies",
        NoIntercept = "summary-no-intercept",
        TiedConstant = "summary-tied-constant",
    }
}

impl Lab {
    /// `None` while the best fit is being computed.
    pub fn summary(&self) -> Option<Summary> {
        Some(Summary::of(&self.run().problem, self.best_fit()?))
    }
}

impl SummaryTable {
    pub fn of(lab: &Lab, summary: &Summary) -> Option<Self> {
        let (problem, best) = (&*lab.run().problem, lab.best_fit()?);
        let family = problem.model.family;
        Some(Self {
            lines: summary.terms.iter().map(|term| SummaryLine::of(term, family)).collect(),
            measures: measures(summary, problem),
            overall: summary.overall.map(PrintedTest::of),
            forest: PrintedForest::of(summary, &best.profile, family),
            culprit: match summary.withheld {
                Some(Withheld::Fault(fault)) => Culprit::of(lab, fault),
                _ => None,
            },
            notes: notes(summary, problem).map(Notice::from).collect(),
        })
    }
}

impl SummaryLine {
    fn of(term: &Estimate, family: Family) -> Self {
        Self {
            index: term.index,
            weight: Measured::weight(term, 1.0),
            ratio: (family != Family::Linear && term.index > 0).then(|| Measured::ratio(term, 1.0)),
            test: digits::test_of(term),
        }
    }
}

fn measures(summary: &Summary, problem: &Problem) -> Vec<(&'static str, Figure, Option<usize>)> {
    let Some(quality) = summary.quality else { return vec![] };
    let is_linear = problem.model.family == Family::Linear;
    let [deviance, null, r_squared] = match is_linear {
        true => ["rss", "tss", "r-squared"],
        false => ["deviance", "null-deviance", "mcfadden"],
    };
    // A penalty leaves the weights less than free, so then they cannot be counted.
    let freedom = (summary.withheld.is_none())
        .then(|| summary.rows.saturating_sub(summary.weights(problem.model.intercept)));
    let noise = |freedom: usize| Figure::rounded((quality.deviance / freedom as f64).sqrt(), 4);
    let measures = [
        (deviance, Some(whole_fit(quality.deviance)), freedom),
        (null, Some(whole_fit(quality.null_deviance)), freedom.map(|_| summary.rows - 1)),
        ("aic", summary.aic.map(whole_fit), None),
        (r_squared, quality.r_squared.map(|share| Figure::probability(share, 3)), None),
        ("noise", freedom.filter(|_| is_linear).map(noise), None),
    ];
    measures.into_iter().filter_map(|(name, it, freedom)| Some((name, it?, freedom))).collect()
}

fn notes(summary: &Summary, problem: &Problem) -> impl Iterator<Item = Note> {
    let (label, intercept) = (problem.data.label(), problem.model.intercept);
    let coding = &problem.features.coding;
    let references = (0..coding.inputs.len()).filter_map(|input| meaning::reference(coding, input));
    let levels = Vec::from_iter(references).join(", ");
    let headings = problem.data.design.as_ref().map(|it| it.headings()).unwrap_or_default();
    let name = |column: Option<usize>| Some(headings.get(column?)?.name.clone());
    let [successes, trials] =
        [Some(label.column), label.trials].map(|it| name(it).unwrap_or_default());
    let notes = [
        (!levels.is_empty(), Note::References { levels }),
        (problem.left_out > 0, Note::LeftOut { count: problem.left_out }),
        (problem.test.count() > 0, Note::HeldOut { count: problem.test.count() }),
        (label.trials.is_some(), Note::Trials { successes, trials }),
        (label.frequency.is_some(), Note::Frequencies),
        (!intercept, Note::NoIntercept),
        (summary.weights(intercept) < summary.terms.len(), Note::TiedConstant),
    ];
    notes.into_iter().filter_map(|(applies, note)| applies.then_some(note))
}
