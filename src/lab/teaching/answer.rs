//! Numbers as answers.

use crate::number::{self, NumberError};

/// Lets an answer be rounded to two decimals.
pub const TOLERANCE: f64 = 0.006;

/// No answer runs into thousands, so here `1,386` is not in doubt.
pub fn read(typed: &str) -> Option<f64> {
    match number::read(typed) {
        Err(NumberError::Ambiguous { decimal, .. }) => number::read(&decimal).ok(),
        reading => reading.ok(),
    }
}

pub fn agrees(answer: f64, expected: f64) -> bool {
    (answer - expected).abs() <= TOLERANCE
}

/// Which of `candidates` was typed: their count if none was, and `None` if it is not a number.
pub fn matching(typed: &str, candidates: &[f64]) -> Option<usize> {
    let answer = read(typed)?;
    Some(candidates.iter().take_while(|&&candidate| !agrees(answer, candidate)).count())
}
