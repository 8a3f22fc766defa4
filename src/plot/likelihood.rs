//! Two views of each sample's part in the likelihood.

use super::Plot;
use super::canvas::{Axis, Fit, Frame, Line, Pixel, Style, Surface};
use super::samples::{Reach, draw_moving, is_lit, ring_current, score};
use crate::lab::{Lab, Quantity};
use crate::model::{sigmoid, softplus};
use crate::range::Range;

/// t·z, with the label t as −1 or +1.
fn margin(lab: &Lab, theta: &[f64], index: usize) -> f64 {
    (2.0 * lab.run.problem.points[index].y - 1.0) * score(lab, theta, index)
}

fn training_points(lab: &Lab) -> impl Iterator<Item = usize> {
    lab.drawn_points().filter(|&index| !lab.run.problem.held_out[index])
}

/// A bar for each sample, as tall as the probability of its own label. L is their product.
pub struct OwnLabel;

impl Plot for OwnLabel {
    fn draw(&mut self, lab: &Lab, surface: &mut Surface, style: &Style) {
        let axes = [Axis::Unlabelled(Range::new(0.0, 1.0)), Axis::Linear(Range::new(0.0, 1.06))];
        let frame = surface.with_axes(axes, Fit::Stretch, style);
        let (pen, tops) = (surface.live(frame, style), self.points(lab, &frame));
        let half = 0.4 * frame.width / tops.len().max(8) as f64;
        for (class, colour) in [0.0, 1.0].into_iter().zip(style.classes) {
            let own = tops.iter().filter(|(index, _)| lab.run.problem.points[*index].y == class);
            pen.boxes(
                own.map(|(_, [x, y])| [[x - half, *y], [x + half, frame.bottom()]]),
                colour,
                0.85,
            );
        }
        pen.level(0.5, Line::new(style.ink, 1.0).faded(0.6).dashed(3.0));
        let top_of =
            |index| tops.iter().find(|top| top.0 == index).map_or([f64::NAN; 2], |top| top.1);
        ring_current(&pen, lab, 6.0, top_of);
    }

    fn points(&self, lab: &Lab, frame: &Frame) -> Vec<(usize, Pixel)> {
        let theta = lab.shown_weights();
        let (mut order, negatives): (Vec<usize>, Vec<usize>) =
            training_points(lab).partition(|&index| lab.run.problem.points[index].y == 1.0);
        order.extend(negatives);
        let top = |(place, &index): (usize, &usize)| {
            let across = (place as f64 + 0.5) / order.len() as f64;
            (index, frame.pixel([across, sigmoid(margin(lab, &theta, index))]))
        };
        order.iter().enumerate().map(top).collect()
    }
}

/// ln(1 + e⁻ᵗᶻ) against the margin t·z. Both classes lie on this one curve.
#[derive(Default)]
pub struct Margin {
    reach: Reach,
}

fn place_on_curve(lab: &Lab, theta: &[f64], frame: &Frame, index: usize) -> Pixel {
    let margin = margin(lab, theta, index);
    frame.pixel([margin, softplus(-margin)])
}

impl Plot for Margin {
    fn draw(&mut self, lab: &Lab, surface: &mut Surface, style: &Style) {
        let theta = lab.shown_weights();
        self.reach.hold(training_points(lab).map(|index| score(lab, &theta, index)));
        let reach = 1.04 * self.reach.0;
        let ranges = [Range::new(-reach, reach), Range::new(-0.08 * reach, reach)];
        let (frame, moved) = surface.lay_out(ranges.map(Axis::Linear), Fit::Stretch, style);
        if moved {
            surface.redraw_axes(&frame, style);
            let pen = surface.still(frame, style);
            pen.boxes(
                [[[frame.left, frame.top], [frame.centre()[0], frame.bottom()]]],
                style.error,
                0.07,
            );
            pen.path(&frame.graph(|margin| softplus(-margin)), Line::new(style.accent, 2.2));
        }
        let pen = surface.live(frame, style);
        if is_lit(lab, Quantity::Loss) {
            pen.path(&frame.graph(|margin| softplus(-margin)), Line::glow(style.accent));
        }
        draw_moving(&pen, lab, &self.points(lab, &frame));
        ring_current(&pen, lab, 9.0, |index| place_on_curve(lab, &theta, &frame, index));
    }

    fn points(&self, lab: &Lab, frame: &Frame) -> Vec<(usize, Pixel)> {
        let theta = lab.shown_weights();
        training_points(lab)
            .map(|index| (index, place_on_curve(lab, &theta, frame, index)))
            .collect()
    }
}
