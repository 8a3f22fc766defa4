//! How well scores decide between two classes. A sample is its score z and whether it is positive.

use serde::Serialize;
use tsify::Tsify;

/// A thinned ROC curve has a vertex about this often along its length, which is 2.
const VERTEX_SPACING: f64 = 2.0 / 400.0;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Confusion {
    pub true_positives: usize,
    pub false_positives: usize,
    pub false_negatives: usize,
    pub true_negatives: usize,
}

impl Confusion {
    /// The outcome of predicting positive wherever z ≥ `cut`.
    pub fn new(scored: &[(f64, bool)], cut: f64) -> Self {
        let mut counts = [[0; 2]; 2];
        for &(z, positive) in scored {
            counts[usize::from(positive)][usize::from(z >= cut)] += 1;
        }
        let [[true_negatives, false_positives], [false_negatives, true_positives]] = counts;
        Self { true_positives, false_positives, false_negatives, true_negatives }
    }

    pub fn accuracy(self) -> Option<f64> {
        share(self.true_positives + self.true_negatives, self.positives() + self.negatives())
    }

    /// The accuracy of always guessing the larger class.
    pub fn baseline(self) -> Option<f64> {
        share(self.positives().max(self.negatives()), self.positives() + self.negatives())
    }

    pub fn precision(self) -> Option<f64> {
        share(self.true_positives, self.true_positives + self.false_positives)
    }

    pub fn recall(self) -> Option<f64> {
        share(self.true_positives, self.positives())
    }

    pub fn false_positive_rate(self) -> Option<f64> {
        share(self.false_positives, self.negatives())
    }

    fn positives(self) -> usize {
        self.true_positives + self.false_negatives
    }

    fn negatives(self) -> usize {
        self.true_negatives + self.false_positives
    }
}

fn share(part: usize, whole: usize) -> Option<f64> {
    (whole > 0).then(|| part as f64 / whole as f64)
}

#[derive(Clone, Debug, PartialEq)]
pub struct Roc {
    /// False and true positive rates from (0, 0) to (1, 1), as the cut comes down.
    pub curve: Vec<[f64; 2]>,
    /// The chance that a positive outscores a negative, a tie counting half. Never thinned.
    pub auc: f64,
}

impl Roc {
    /// None unless both classes are there.
    pub fn new(scored: &[(f64, bool)]) -> Option<Self> {
        let positives = scored.iter().filter(|(_, positive)| *positive).count() as f64;
        let negatives = scored.len() as f64 - positives;
        if positives == 0.0 || negatives == 0.0 {
            return None;
        }
        let mut ranked = scored.to_vec();
        ranked.sort_unstable_by(|a, b| b.0.total_cmp(&a.0));

        let mut curve = vec![[0.0; 2]];
        let (mut false_alarms, mut hits, mut area) = (0.0, 0.0, 0.0);
        for tied in ranked.chunk_by(|a, b| a.0 == b.0) {
            let up = tied.iter().filter(|(_, positive)| *positive).count() as f64;
            let across = tied.len() as f64 - up;
            area += across * (hits + up / 2.0);
            (false_alarms, hits) = (false_alarms + across, hits + up);
            curve.push([false_alarms / negatives, hits / positives]);
        }
        Some(Self { curve: thinned(curve), auc: area / (positives * negatives) })
    }
}

/// Keeps the last vertex in each short stretch of a long curve, so a long edge keeps its start.
fn thinned(curve: Vec<[f64; 2]>) -> Vec<[f64; 2]> {
    if curve.len() as f64 * VERTEX_SPACING <= 2.0 {
        return curve;
    }
    let stretch = |[across, up]: &[f64; 2]| ((across + up) / VERTEX_SPACING).ceil();
    curve.chunk_by(|a, b| stretch(a) == stretch(b)).filter_map(<[_]>::last).copied().collect()
}
