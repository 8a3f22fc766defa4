//! From a point's inputs to the terms that the weights multiply.

use super::{Scale, Weights};

pub const MAX_DEGREE: usize = 6;

/// One number for each power from 0 to the highest degree.
type ByPower = [f64; MAX_DEGREE + 1];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Features {
    /// 1 or 2.
    pub inputs: usize,
    pub degree: usize,
    /// Without an intercept x₀ is 0, so θ₀ keeps its place and never moves.
    pub intercept: bool,
    pub scales: [Scale; 2],
}

impl Features {
    /// The number of terms, x₀ included.
    pub fn count(&self) -> usize {
        if self.inputs == 1 { self.degree + 1 } else { (self.degree + 1) * (self.degree + 2) / 2 }
    }

    /// The powers of x₁ and x₂ in each term, by total degree: 1, x₁, x₂, x₁², x₁x₂, x₂², …
    pub fn exponents(&self) -> impl Iterator<Item = [usize; 2]> + use<> {
        let most_of_x2 = if self.inputs == 1 { 0 } else { self.degree };
        (0..=self.degree)
            .flat_map(move |total| (0..=total.min(most_of_x2)).map(move |b| [total - b, b]))
    }

    /// Appends the terms of `x` to `row`, in the order of [`Self::exponents`].
    pub fn expand_into(&self, x: [f64; 2], row: &mut Vec<f64>) {
        let [first, second] = [0, 1].map(|axis| self.powers(axis, x[axis]));
        row.push(f64::from(self.intercept));
        // Plain loops, since this runs for every point and they are faster than `exponents`.
        for total in 1..=self.degree {
            let most_of_x2 = if self.inputs == 1 { 0 } else { total };
            row.extend((0..most_of_x2 + 1).map(|b| first[total - b] * second[b]));
        }
    }

    pub fn expand(&self, x: [f64; 2]) -> Vec<f64> {
        let mut row = Vec::with_capacity(self.count());
        self.expand_into(x, &mut row);
        row
    }

    /// z as a function of x₁, along the line where the second input is `x2`.
    /// Far cheaper than expanding each cell of a grid.
    pub fn score_along(&self, theta: &[f64], x2: f64) -> impl Fn(f64) -> f64 + use<> {
        let second = self.powers(1, x2);
        let mut coefficients = ByPower::default();
        for ([a, b], weight) in self.exponents().zip(theta) {
            coefficients[a] += weight * second[b];
        }
        let (scale, degree) = (self.scales[0], self.degree);
        move |x1| {
            let x1 = scale.apply(x1);
            coefficients[..=degree].iter().rev().fold(0.0, |z, coefficient| z * x1 + coefficient)
        }
    }

    fn powers(&self, axis: usize, value: f64) -> ByPower {
        let scaled = self.scales[axis].apply(value);
        let mut powers = [1.0; MAX_DEGREE + 1];
        for power in 1..=self.degree {
            powers[power] = powers[power - 1] * scaled;
        }
        powers
    }

    /// θ for the inputs as the data has them.
    pub fn in_data_units(&self, theta: &[f64]) -> Weights {
        self.convert(theta, &Self { intercept: true, scales: [Scale::RAW; 2], ..*self })
    }

    /// The weights that give the same scores with the features `to`.
    /// Terms that `to` lacks are dropped, and its new terms start at 0.
    pub fn convert(&self, theta: &[f64], to: &Self) -> Weights {
        let [first, second] = [0, 1].map(|axis| binomials(self.scales[axis], to.scales[axis]));
        let share_of = |[i, j]: [usize; 2]| {
            let terms = self.exponents().zip(theta).filter(|([a, b], _)| *a >= i && *b >= j);
            terms.fold(0.0, |sum, ([a, b], weight)| sum + weight * first[a][i] * second[b][j])
        };
        let mut converted: Weights = to.exponents().map(share_of).collect();
        if !to.intercept {
            converted[0] = 0.0;
        }
        converted
    }
}

/// An input scaled by `from` is `shift + stretch·u`, where u is the same input scaled by `to`.
/// Entry `[n][k]` is the coefficient of uᵏ in the n-th power of that.
fn binomials(from: Scale, to: Scale) -> [ByPower; MAX_DEGREE + 1] {
    let (shift, stretch) = (from.apply(to.mean), to.deviation / from.deviation);
    let mut table = [ByPower::default(); MAX_DEGREE + 1];
    table[0][0] = 1.0;
    for n in 0..MAX_DEGREE {
        for k in 0..=n {
            table[n + 1][k] += shift * table[n][k];
            table[n + 1][k + 1] += stretch * table[n][k];
        }
    }
    table
}
