//! One SGD step to work out by hand, and what went wrong if it comes out differently.

use std::ops::Range;

use serde::Serialize;
use tsify::Tsify;

use super::answer::{TOLERANCE, agrees, read};
use crate::data::Point;
use crate::lab::Lab;
use crate::lab::command::{Command, Edit, Setting};
use crate::model::sigmoid;
use crate::notice::Notice;
use crate::random::Random;

/// z, p, y − p, and the new θ₀, θ₁ and θ₂.
pub type Working = [f64; 6];
/// A student's working, in which any field may be blank.
pub type Written = [Option<f64>; 6];
const FIRST_WEIGHT: usize = 3;
/// The fields of z, p, the error and the update.
const STAGES: [Range<usize>; 4] = [0..1, 1..2, 2..3, FIRST_WEIGHT..6];

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Mistake {
    /// Subtracts the update.
    FlippedSign,
    /// Takes p − y for the error. From the weights alone, this looks like a flipped sign.
    Swapped,
    /// Leaves θ₀ out of z.
    ForgottenIntercept,
    /// Leaves θ₀ as it was.
    UnmovedIntercept,
    ForgottenRate,
    /// Gives every weight the intercept's update.
    ForgottenInput,
    /// Takes 1 / (1 + eᶻ) for p.
    FlippedExponent,
}

pub const MISTAKES: [Mistake; 7] = [
    Mistake::FlippedSign,
    Mistake::Swapped,
    Mistake::ForgottenIntercept,
    Mistake::UnmovedIntercept,
    Mistake::ForgottenRate,
    Mistake::ForgottenInput,
    Mistake::FlippedExponent,
];

/// `field` is a place in the working.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "kind", rename_all = "lowercase")]
pub enum Verdict {
    Right,
    Unfinished { field: usize },
    Unreadable { field: usize },
    Wrong { field: usize, mistake: Option<Mistake> },
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Exercise {
    pub theta: [f64; 3],
    pub point: Point,
    pub rate: f64,
}

impl Exercise {
    /// Round numbers, among which no mistake comes near the right answer.
    pub fn new(seed: u32) -> Self {
        let mut random = Random::new(seed, 0);
        loop {
            let mut tenths = |most: usize| {
                let size = (2 + random.below(most - 1)) as f64 / 10.0;
                if random.below(2) == 0 { size } else { -size }
            };
            let (theta, x) = ([tenths(10), tenths(10), tenths(10)], [tenths(30), tenths(30)]);
            let point = Point { x, y: random.below(2) as f64 };
            let exercise = Self { theta, point, rate: [0.1, 0.2, 0.5][random.below(3)] };
            if exercise.is_telling() {
                return exercise;
            }
        }
    }

    fn is_telling(&self) -> bool {
        let stands_apart = |a: Option<Mistake>, b: Mistake| {
            let (ours, theirs) = (self.worked(a), self.worked(Some(b)));
            let differs = |field: usize| (ours[field] - theirs[field]).abs() > 3.0 * TOLERANCE;
            let is_twin = a == Some(b) || (a, b) == (Some(Mistake::FlippedSign), Mistake::Swapped);
            is_twin || (FIRST_WEIGHT..6).any(differs)
        };
        MISTAKES.iter().enumerate().all(|(i, &mistake)| {
            stands_apart(None, mistake)
                && MISTAKES[..i].iter().all(|&it| stands_apart(Some(it), mistake))
        })
    }

    /// The step as it is worked out by someone who makes `mistake`.
    pub fn worked(&self, mistake: Option<Mistake>) -> Working {
        self.carried_through(mistake, &[None; 6])
    }

    /// What belongs in each field, going on from whatever was `written` in those before it.
    fn carried_through(&self, mistake: Option<Mistake>, written: &Written) -> Working {
        let unless =
            |slip, right: f64, wrong: f64| if mistake == Some(slip) { wrong } else { right };
        let Self { theta, point: Point { x, y }, rate } = *self;

        let intercept = unless(Mistake::ForgottenIntercept, theta[0], 0.0);
        let z = intercept + theta[1] * x[0] + theta[2] * x[1];
        let own_z = written[0].unwrap_or(z);
        let p = sigmoid(unless(Mistake::FlippedExponent, own_z, -own_z));
        let own_p = written[1].unwrap_or(p);
        let error = unless(Mistake::Swapped, y - own_p, own_p - y);
        let own_error = written[2].unwrap_or(error);
        let push = unless(Mistake::ForgottenRate, rate, 1.0)
            * unless(Mistake::FlippedSign, own_error, -own_error);
        let x0 = unless(Mistake::UnmovedIntercept, 1.0, 0.0);
        let [x1, x2] = x.map(|x| unless(Mistake::ForgottenInput, x, 1.0));
        [z, p, error, theta[0] + push * x0, theta[1] + push * x1, theta[2] + push * x2]
    }

    /// The share of the marks that `written` earns, and the mistake that explains it best.
    /// Right weights earn all. Otherwise z, p, the error and the update earn a quarter each.
    pub fn credit(&self, written: &Written, margin: f64) -> (f64, Option<Mistake>) {
        let right = self.worked(None);
        if (FIRST_WEIGHT..6).all(|field| is_within(written[field], right[field], margin)) {
            return (1.0, None);
        }
        let sound = |mistake| self.sound_stages(mistake, written, margin);
        let likeliest = MISTAKES.into_iter().rev().max_by_key(|&it| sound(Some(it)));
        let (stages, mistake) = match sound(likeliest) > sound(None) {
            true => (sound(likeliest) - 1, likeliest),
            false => (sound(None), None),
        };
        (stages as f64 / STAGES.len() as f64, mistake)
    }

    /// How many stages follow from those before. One left blank shares the fate of the next.
    fn sound_stages(&self, mistake: Option<Mistake>, written: &Written, margin: f64) -> usize {
        let (right, carried) = (self.worked(mistake), self.carried_through(mistake, written));
        let (mut sound, mut unseen) = (0, 0);
        for fields in STAGES {
            unseen += 1;
            let fits = |working: Working| {
                fields.clone().all(|field| is_within(written[field], working[field], margin))
            };
            if fields.clone().any(|field| written[field].is_some()) {
                sound += if fits(carried) || fits(right) { unseen } else { 0 };
                unseen = 0;
            }
        }
        sound
    }

    /// Judges the working as typed. The fields before the weights may be left blank.
    pub fn mark(&self, typed: &[String]) -> Verdict {
        let mut given = [None; 6];
        for (field, (answer, text)) in given.iter_mut().zip(typed).enumerate() {
            *answer = read(text);
            if answer.is_none() && !text.trim().is_empty() {
                return Verdict::Unreadable { field };
            }
        }
        let first_difference = |mistake| {
            let worked = self.worked(mistake);
            (0..6).find(|&field| given[field].is_some_and(|answer| !agrees(answer, worked[field])))
        };
        let Some(field) = first_difference(None) else {
            let blank = (FIRST_WEIGHT..6).find(|&field| given[field].is_none());
            return blank.map_or(Verdict::Right, |field| Verdict::Unfinished { field });
        };
        // The mistake that explains the most, so that a later slip does not hide an earlier one.
        let explained = |mistake: &Mistake| first_difference(Some(*mistake)).unwrap_or(6);
        let likeliest = MISTAKES.into_iter().rev().max_by_key(explained);
        Verdict::Wrong { field, mistake: likeliest.filter(|mistake| explained(mistake) > field) }
    }
}

fn is_within(written: Option<f64>, expected: f64, margin: f64) -> bool {
    written.is_some_and(|value| (value - expected).abs() <= margin)
}

impl Lab {
    /// Makes `exercise` the next step.
    pub fn pose(&mut self, exercise: Exercise) -> Result<(), Notice> {
        let index =
            self.run().next_batch.first().map_or(0, |&i| self.run().problem.point_of_sample[i]);
        self.perform(vec![
            Command::Edit(Edit::Replace { index, point: exercise.point }),
            Command::Set(Setting::Rate(exercise.rate)),
            Command::Weights(exercise.theta.to_vec()),
        ])
    }
}
