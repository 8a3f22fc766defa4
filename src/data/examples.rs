//! The data sets of the Examples menu. The made-up ones are seeded, so every class sees the same.

use std::f64::consts::{PI, TAU};

use libm::{cos, exp, sin};
use serde::Deserialize;
use tsify::Tsify;

use super::{Dataset, Language, Point, real};
use crate::model::{Family, sigmoid};
use crate::random::Random;

#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "kebab-case")]
pub enum Example {
    Blobs,
    Overlapping,
    Separable,
    Imbalanced,
    Outlier,
    Xor,
    Ring,
    Moons,
    OneFeature,
    Line,
    Counts,
    Iris,
    BreastCancer,
    Challenger,
}

impl Example {
    pub fn family(self) -> Family {
        match self {
            Self::Line => Family::Linear,
            Self::Counts => Family::Poisson,
            _ => Family::Logistic,
        }
    }

    /// A rate at which SGD learns it. eᶻ is far steeper than the other means.
    pub fn rate(self) -> f64 {
        if self.family() == Family::Poisson { 0.01 } else { 0.1 }
    }

    /// Whether its points were made up for the default plane.
    pub fn is_sketch(self) -> bool {
        !matches!(self, Self::Iris | Self::BreastCancer | Self::Challenger)
    }

    pub fn dataset(self, language: Language) -> Dataset {
        let one_input = |points| Dataset::unnamed(points, 1);
        let points = match self {
            Self::Blobs => scatter(40, 97, slanted),
            Self::Overlapping => {
                scatter(80, 2, |r, i| blob(r, i % 2, [[-0.7, -0.4], [0.7, 0.5]], 1.15))
            }
            Self::Separable => {
                scatter(30, 3, |r, i| blob(r, i % 2, [[-1.7, -1.], [1.6, 1.4]], 0.6))
            }
            Self::Imbalanced => scatter(100, 4, |r, i| {
                blob(r, usize::from(i % 10 == 0), [[-0.6, -0.5], [1., 1.]], 1.)
            }),
            Self::Outlier => scatter(41, 5, |r, i| match i {
                40 => ([3.7, -3.4], 0.0),
                _ => blob(r, i % 2, [[-2.2, 0.6], [0.2, 1.2]], 0.6),
            }),
            Self::Xor => scatter(80, 6, xor),
            Self::Ring => scatter(100, 7, ring),
            Self::Moons => scatter(100, 8, moons),
            Self::OneFeature => return one_input(scatter(30, 9, along(30, coin))),
            Self::Line => return one_input(scatter(30, 10, along(30, noisy_line))),
            Self::Counts => return one_input(scatter(30, 11, along(30, count))),
            Self::Iris => return real::IRIS.dataset(language),
            Self::BreastCancer => return real::BREAST_CANCER.dataset(language),
            Self::Challenger => return real::CHALLENGER.dataset(language),
        };
        Dataset::unnamed(points, 2)
    }
}

type Drawn = ([f64; 2], f64);

/// Two decimals, like clicked points, so that a step can be redone on a calculator.
fn scatter(count: usize, seed: u32, draw: impl Fn(&mut Random, usize) -> Drawn) -> Vec<Point> {
    let tidy = |value: f64| (value * 100.0).round() / 100.0 + 0.0;
    let mut random = Random::new(seed, 0);
    let point = |(x, y): Drawn| Point { x: x.map(|x| tidy(x.clamp(-3.8, 3.8))), y: tidy(y) };
    (0..count).map(|i| point(draw(&mut random, i))).collect()
}

fn near(random: &mut Random, centre: [f64; 2], spread: f64) -> [f64; 2] {
    centre.map(|middle| middle + spread * random.normal())
}

fn blob(random: &mut Random, class: usize, centres: [[f64; 2]; 2], spread: f64) -> Drawn {
    (near(random, centres[class], spread), class as f64)
}

/// The line that halves the centres is not the best boundary here, so training has to turn it.
fn slanted(random: &mut Random, i: usize) -> Drawn {
    let [across, up] = [[-0.6, 0.6], [1.8, 0.6]][i % 2];
    let (along, aside) = (random.normal(), 0.48 * random.normal());
    ([across + along + aside, up + along - aside], (i % 2) as f64)
}

fn xor(random: &mut Random, i: usize) -> Drawn {
    let centre = [[-1.4, 1.4], [1.4, 1.4], [1.4, -1.4], [-1.4, -1.4]][i % 4];
    (near(random, centre, 0.8), (i % 2) as f64)
}

fn ring(random: &mut Random, i: usize) -> Drawn {
    let angle = random.between(0.0, TAU);
    match i % 2 {
        0 => (near(random, [2.6 * cos(angle), 2.6 * sin(angle)], 0.42), 0.0),
        _ => (near(random, [0.0, 0.0], 0.9), 1.0),
    }
}

fn moons(random: &mut Random, i: usize) -> Drawn {
    let (angle, side) = (random.between(0.0, PI), if i % 2 == 1 { 1.0 } else { -1.0 });
    let on_arc = [side * (2.0 * cos(angle) - 1.0), side * (2.0 * sin(angle) - 0.5)];
    (near(random, on_arc, 0.48), (i % 2) as f64)
}

/// Spreads `count` values of x from −3 to 3, and draws a y for each.
fn along(count: usize, y: fn(&mut Random, f64) -> f64) -> impl Fn(&mut Random, usize) -> Drawn {
    move |random, i| {
        let x = -3.0 + 6.0 * (i as f64 + random.between(0.2, 0.8)) / count as f64;
        ([x, 0.0], y(random, x))
    }
}

fn coin(random: &mut Random, x: f64) -> f64 {
    f64::from(random.uniform() < sigmoid(1.8 * x - 0.6))
}

fn noisy_line(random: &mut Random, x: f64) -> f64 {
    1.0 + 0.7 * x + 0.5 * random.normal()
}

/// A Poisson draw: how many uniform factors it takes to fall below e^−μ.
fn count(random: &mut Random, x: f64) -> f64 {
    let floor = exp(-exp(0.8 + 0.45 * x));
    let products = std::iter::successors(Some(random.uniform()), |p| Some(p * random.uniform()));
    products.take_while(|product| *product > floor).count() as f64
}
