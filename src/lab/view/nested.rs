//! Tests between best fits: two pinned ones, or a pinned one and that of the model on screen.

use serde::Serialize;
use tsify::Tsify;

use super::summary::{PrintedTest, whole_fit};
use crate::inference::{Fitted, Test};
use crate::lab::{Lab, Pin};
use crate::model::{Family, Features};
use crate::number::Figure;
use crate::train::{Model, Split};

/// The level at which the page calls a difference more than chance.
const SIGNIFICANT: f64 = 0.05;

#[derive(Serialize, Tsify)]
pub struct Comparison {
    /// The smaller first. `None` is the best fit of the model on screen.
    slots: [Option<usize>; 2],
    outcome: ComparisonOutcome,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase", rename_all_fields = "camelCase", tag = "kind")]
pub enum ComparisonOutcome {
    Tested { test: Test, printed: PrintedTest, is_significant: bool },
    /// Neither contains the other.
    NotNested { aic: [Figure; 2] },
    SameModel,
    OtherRows,
    OtherFamily,
    /// One has a penalty or dependent terms.
    Unsound,
}

struct Candidate<'a> {
    slot: Option<usize>,
    model: Model,
    features: &'a Features,
    loss: f64,
    fingerprint: Option<u64>,
    /// The number of its training samples, if tests hold for it.
    sound_on: Option<usize>,
}

impl<'a> Candidate<'a> {
    fn of(pin: &'a Pin) -> Self {
        let Pin { slot, model, made_on, sound_on, ref end, .. } = *pin;
        let (features, loss) = (&*end.features, end.loss);
        Self { slot: Some(slot), model, features, loss, fingerprint: made_on, sound_on }
    }

    fn fitted(&self) -> Fitted {
        let weights = self.features.count() - usize::from(!self.model.intercept);
        Fitted { loss: self.loss, weights }
    }

    fn has_rows_of(&self, other: &Self) -> bool {
        let split = |it: &Self| (it.model.test_percent > 0).then(|| Split::of(&it.model));
        self.fingerprint.is_some()
            && self.fingerprint == other.fingerprint
            && split(self) == split(other)
    }

    /// `larger` has at least as many weights.
    fn against(&self, larger: &Self) -> ComparisonOutcome {
        let (family, [few, many]) = (self.model.family, [self, larger].map(Self::fitted));
        // Least squares with no residual has no noise to measure against.
        let has_noise = family != Family::Linear || few.loss.min(many.loss) > 0.0;
        match self.sound_on.and(larger.sound_on).filter(|_| has_noise) {
            _ if family != larger.model.family => ComparisonOutcome::OtherFamily,
            _ if !self.has_rows_of(larger) => ComparisonOutcome::OtherRows,
            None => ComparisonOutcome::Unsound,
            Some(count) if !larger.features.spans(self.features) => {
                let aic = [few, many].map(|it| whole_fit(it.aic(family, count)));
                ComparisonOutcome::NotNested { aic }
            }
            Some(_) if few.weights == many.weights => ComparisonOutcome::SameModel,
            Some(count) => {
                let test = Test::of(family, count, few, many);
                let (printed, is_significant) = (PrintedTest::of(test), test.p < SIGNIFICANT);
                ComparisonOutcome::Tested { test, printed, is_significant }
            }
        }
    }
}

impl Comparison {
    fn of(mut pair: [&Candidate; 2]) -> Self {
        pair.sort_by_key(|it| it.fitted().weights);
        Self { slots: pair.map(|it| it.slot), outcome: pair[0].against(pair[1]) }
    }
}

impl Lab {
    pub(super) fn comparisons(&self) -> Vec<Comparison> {
        let pins = self.document.pins.iter().filter(|pin| pin.is_best_fit);
        let pinned = Vec::from_iter(pins.map(|pin| Candidate::of(pin)));
        let mut comparisons = vec![];
        for (place, later) in pinned.iter().enumerate() {
            comparisons.extend(pinned[..place].iter().map(|it| Comparison::of([it, later])));
        }
        if let Some(present) = self.present_candidate() {
            let with_present = Vec::from_iter(pinned.iter().map(|it| Comparison::of([it, &present])));
            let is_pinned = |it: &Comparison| matches!(it.outcome, ComparisonOutcome::SameModel);
            if !with_present.iter().any(is_pinned) {
                comparisons.extend(with_present);
            }
        }
        comparisons
    }

    /// Only if tests hold for it. Otherwise its summary says why not.
    fn present_candidate(&self) -> Option<Candidate<'_>> {
        let (problem, fit) = (&self.run().problem, self.fit()?);
        fit.standard_errors.is_some().then(|| Candidate {
            slot: None,
            model: problem.model,
            features: &problem.features,
            loss: fit.loss,
            fingerprint: Some(problem.fingerprint),
            sound_on: Some(problem.objective.count()),
        })
    }
}
