//! The shortest vector that can be made by adding non-negative multiples of some rows to a
//! starting vector: Lawson and Hanson's non-negative least squares.
//!
//! The caller supplies the rows one at a time, so there may be any number of them.

use super::polynomial::{add_multiple, inner, length};

pub struct NonNegativeFit {
    start: Vec<f64>,
    /// The rows in use, each with its positive multiple.
    used: Vec<(Vec<f64>, f64)>,
    /// The shortest vector so far. It is at right angles to every row in use.
    pub shortest: Vec<f64>,
}

impl NonNegativeFit {
    pub fn new(start: Vec<f64>) -> Self {
        Self { shortest: start.clone(), start, used: Vec::new() }
    }

    /// Takes in a row that points against `shortest`, and drops those that no longer help.
    pub fn admit(&mut self, row: Vec<f64>) {
        self.used.push((row, 0.0));
        loop {
            let (wanted, shortest) = self.least_squares();
            // Move towards the wanted multiples until the first of them reaches 0.
            let blocked = (self.used.iter().zip(&wanted).enumerate())
                .filter(|(_, (_, wanted))| **wanted < 0.0)
                .map(|(k, ((_, now), wanted))| (k, now / (now - wanted)))
                .min_by(|a, b| a.1.total_cmp(&b.1));
            let share = blocked.map_or(1.0, |(_, share)| share);
            for ((_, now), wanted) in self.used.iter_mut().zip(wanted) {
                *now += share * (wanted - *now);
            }
            let Some((spent, _)) = blocked else {
                self.shortest = shortest;
                return;
            };
            self.used.remove(spent);
        }
    }

    /// The best multiples of either sign, and the vector that they make.
    fn least_squares(&self) -> (Vec<f64>, Vec<f64>) {
        let (mut axes, mut triangle) = (Vec::new(), Vec::new());
        for (row, _) in &self.used {
            let (mut along, mut across) = resolve(row, &axes);
            let size = length(&across);
            across.iter_mut().for_each(|entry| *entry /= size);
            along.push(size);
            axes.push(across);
            triangle.push(along);
        }
        let (mut along, shortest) = resolve(&self.start, &axes);
        let mut multiples = vec![0.0; axes.len()];
        for (k, column) in triangle.iter().enumerate().rev() {
            multiples[k] = -along[k] / column[k];
            add_multiple(&mut along, multiples[k], column);
        }
        (multiples, shortest)
    }
}

/// A vector's coordinates along orthonormal `axes`, and the part of it that is left over.
fn resolve(vector: &[f64], axes: &[Vec<f64>]) -> (Vec<f64>, Vec<f64>) {
    let (mut along, mut across) = (vec![0.0; axes.len()], vector.to_vec());
    // Twice, so that even a tiny remainder points the right way.
    for _ in 0..2 {
        for (axis, coordinate) in axes.iter().zip(&mut along) {
            let part = inner(&across, axis);
            add_multiple(&mut across, -part, axis);
            *coordinate += part;
        }
    }
    (along, across)
}
