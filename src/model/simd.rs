//! The loss of many samples, several at a time.

use libm::log1p;
use wide::f64x4;

use super::objective::varying_loss;
use super::{Family, dot};

/// The samples that share a logarithm. Each at most doubles a product, so it stays finite.
const BLOCK: usize = 512;

/// The sum of [`varying_loss`] over samples whose terms lie one after another.
pub fn total_loss(family: Family, theta: &[f64], terms: &[f64], targets: &[f64]) -> f64 {
    let mut scores = [0.0; BLOCK];
    let mut total = 0.0;
    for (terms, targets) in terms.chunks(BLOCK * theta.len()).zip(targets.chunks(BLOCK)) {
        // A length that the compiler knows lets it unroll the usual cases.
        match *theta {
            [a, b] => score(&[a, b], terms, &mut scores),
            [a, b, c] => score(&[a, b, c], terms, &mut scores),
            _ => score(theta, terms, &mut scores),
        }
        let (z, z_rest) = scores[..targets.len()].as_chunks::<4>();
        let (y, y_rest) = targets.as_chunks::<4>();
        let samples = z.iter().zip(y).map(|(&z, &y)| (f64x4::from_array(z), f64x4::from_array(y)));
        total += match family {
            Family::Logistic => logistic(samples),
            Family::Linear => sum(samples.map(|(z, y)| (y - z) * (y - z))) / 2.0,
            Family::Poisson => sum(samples.map(|(z, y)| z.exp() - y * z)),
        };
        total += z_rest.iter().zip(y_rest).map(|(&z, &y)| varying_loss(family, z, y)).sum::<f64>();
    }
    total
}

#[inline(always)]
fn score(theta: &[f64], terms: &[f64], scores: &mut [f64]) {
    scores.iter_mut().zip(terms.chunks_exact(theta.len())).for_each(|(z, x)| *z = dot(theta, x));
}

fn sum(values: impl Iterator<Item = f64x4>) -> f64 {
    values.fold(f64x4::ZERO, |sum, value| sum + value).reduce_add()
}

/// Σ ln(1 + e) is ln Π(1 + e). The product is kept less 1, so that a tiny e is not lost.
fn logistic(samples: impl Iterator<Item = (f64x4, f64x4)>) -> f64 {
    let (mut straight, mut excess) = (f64x4::ZERO, f64x4::ZERO);
    for (z, y) in samples {
        straight += ((f64x4::ONE - y - y) * z).fast_max(f64x4::ZERO);
        let small = (-z.abs()).exp();
        excess = excess * (f64x4::ONE + small) + small;
    }
    straight.reduce_add() + excess.to_array().map(log1p).iter().sum::<f64>()
}

#[cfg(test)]
mod tests {
    use crate::model::{Family, Features, Objective, Scale, dot};
    use crate::random::Random;

    fn objective(family: Family, inputs: usize, degree: usize, noise: f64) -> Objective {
        let mut random = Random::new(1, 0);
        let features = Features { inputs, degree, intercept: true, scales: [Scale::RAW; 2] };
        let samples = (0..2603).map(|i| {
            let x = [random.between(0.5, 1.0) * [-1.0, 1.0][i % 2], random.uniform()];
            (x, family.nearest_target(x[0] + 0.5 + noise * random.normal()))
        });
        Objective::new(family, 0.0, &features, samples)
    }

    fn assert_both_ways_agree_with_the_definition(objective: &Objective, theta: &[f64]) {
        let losses = objective.samples().map(|(x, y)| objective.family.loss(dot(theta, x), y));
        let expected = losses.sum::<f64>() / objective.count() as f64;
        for loss in [objective.loss(theta), objective.loss_scalar(theta)] {
            let near = loss == expected || (loss / expected - 1.0).abs() < 1e-13;
            assert!(near, "{loss} ≠ {expected} for {:?} at {theta:?}", objective.family);
        }
    }

    #[test]
    fn the_loss_is_the_same_at_any_size_of_weights() {
        let mut random = Random::new(2, 0);
        for family in [Family::Logistic, Family::Linear, Family::Poisson] {
            for (inputs, degree) in [(1, 1), (2, 1), (2, 2), (1, 6), (2, 6)] {
                let objective = objective(family, inputs, degree, 2.0);
                for size in [0.0, 0.1, 10.0, 1000.0, 1e90] {
                    let theta =
                        Vec::from_iter((0..objective.width).map(|_| size * random.normal()));
                    assert_both_ways_agree_with_the_definition(&objective, &theta);
                }
            }
        }
    }

    #[test]
    fn a_tiny_loss_keeps_its_digits() {
        let separable = objective(Family::Logistic, 1, 1, 0.0);
        assert!(separable.loss(&[0.0, 200.0]) < 1e-40);
        assert_both_ways_agree_with_the_definition(&separable, &[0.0, 200.0]);
    }
}
