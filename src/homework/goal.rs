//! Questions that ask for weights which reach a goal, on a student's own share of the points.

use super::SheetError;
use super::number::{round_weights, to_digits};
use super::sheet::GoalMeasure;
use crate::lab::teaching::{Condition, Relation};
use crate::lab::{Command, Lab};
use crate::random::Random;

impl GoalMeasure {
    fn condition(self, bound: f64) -> Condition {
        match self {
            Self::Loss => Condition("loss".into(), Relation::AtMost, bound),
            Self::Misclassified => Condition("misclassified".into(), Relation::AtMost, bound),
            Self::Accuracy => Condition("accuracy".into(), Relation::AtLeast, bound),
        }
    }

    /// The measure of `lab` at `theta`, if those are weights that it can take.
    pub fn at(self, lab: &Lab, theta: &[f64]) -> Option<f64> {
        with_weights(lab, theta)?.facts().get(&self.condition(0.0).0)
    }

    pub fn is_met(self, bound: f64, lab: &Lab, theta: &[f64]) -> bool {
        with_weights(lab, theta).is_some_and(|lab| self.condition(bound).holds(&lab.facts()))
    }
}

fn with_weights(lab: &Lab, theta: &[f64]) -> Option<Lab> {
    let mut lab = lab.still();
    lab.apply(Command::Weights(theta.to_vec())).ok().map(|()| lab)
}

/// One try at a student's scene, and weights that solve it. It is never harder than the whole
/// scene, so the bound has no say in the draw, and a teacher can change it afterwards.
pub fn draw(
    scene: &Lab,
    good: &[f64],
    measure: GoalMeasure,
    random: &mut Random,
) -> Option<(Lab, Vec<f64>)> {
    let mut lab = scene.thinned(random);
    let solution = lab.good_weights();
    let reached = measure.at(scene, good)?;
    // Where the classes can be parted the loss has no floor, and a longer θ lowers it.
    let has_no_floor = measure == GoalMeasure::Loss && scene.fit().is_none() && lab.fit().is_none();
    if !has_no_floor && !measure.is_met(reached, &lab, &solution) {
        return None;
    }
    let backwards = Vec::from_iter(solution.iter().map(|weight| -weight));
    lab.apply(Command::Weights(round_weights(&lab, &backwards, random))).ok()?;
    Some((lab, solution))
}

pub fn check(
    scene: &Lab,
    good: &[f64],
    measure: GoalMeasure,
    bound: f64,
) -> Result<(), SheetError> {
    let best = to_digits(measure.at(scene, good).unwrap_or(0.0), 4);
    SheetError::OutOfReach { best }.unless(measure.is_met(bound, scene, good))?;
    SheetError::AlreadyMet.unless(!measure.is_met(bound, scene, &vec![0.0; good.len()]))
}
