//! The marker for the inputs that a prediction was asked for.

use super::canvas::{Line, Pen, Pixel};
use crate::model::Family;

/// A diamond, which no sample is, with the mean written beside it.
pub fn mark(pen: &Pen, at: Pixel, family: Family, mean: f64) {
    if !pen.frame.shows(at) {
        return;
    }
    pen.square(at, 9.0, 0.0, Line::new(pen.style.p, 2.5));
    pen.dot(at, 1.5, pen.style.p);
    let away = if at[1] < pen.frame.top + 40.0 * pen.style.zoom { 22.0 } else { -22.0 };
    pen.label(&words(family, mean), [at[0], at[1] + away * pen.style.zoom], pen.style.p);
}

/// A probability is never rounded to a certainty.
fn words(family: Family, mean: f64) -> String {
    let text = match family {
        Family::Logistic if mean > 0.999 => "p > 0.999".into(),
        Family::Logistic if mean < 0.001 => "p < 0.001".into(),
        Family::Logistic => format!("p = {mean:.3}"),
        _ if mean == 0.0 || (0.1..1e5).contains(&mean.abs()) => format!("μ = {mean:.3}"),
        _ => format!("μ = {mean:.2e}"),
    };
    text.replace('-', "−")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mean_is_written_briefly_and_truly() {
        let probabilities = [0.77629, 0.99961, 1e-9].map(|p| words(Family::Logistic, p));
        assert_eq!(probabilities, ["p = 0.776", "p > 0.999", "p < 0.001"]);
        let values = [-2.5, 0.000_123_4].map(|mean| words(Family::Linear, mean));
        assert_eq!(values, ["μ = −2.500", "μ = 1.23e−4"]);
    }
}
