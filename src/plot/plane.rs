//! The plane: the points on a field of probability, with the boundary between the classes.
//! With one input it is x against y, with the fitted curve.

use super::boundary::{CELLS, crossings};
use super::canvas::{Axis, Fit, Frame, Line, Marker, Pen, Pixel, Shading, Style, Surface, Wash};
use super::handles::Handles;
use super::piles::{self, MOST_COUNTED, Pile};
use super::samples::{ring_current, ring_next, spotlight};
use super::{Memo, Plot, code_run, pins, prediction};
use crate::data::Dataset;
use crate::lab::{PlotView, Pointing, Quantity};
use crate::model::{Family, Hypothesis, Prediction};
use crate::train::Model;

/// Samples in more places than this are drawn as specks.
const MOST_MARKERS: usize = 2000;
/// Samples that are no farther apart than this are drawn as one, in pixels.
const PILE_WIDTH: f64 = 1.0;
/// Among more markers than this, a label could not keep off them all.
const MOST_AVOIDED: usize = 300;

#[derive(Default)]
pub struct Plane {
    points_drawn: Memo<(Dataset, Model, u32)>,
    pins_drawn: Memo<Option<f64>>,
    wash: Wash,
    /// Of the marker of one sample.
    radius: f64,
    /// The markers that labels keep off.
    avoided: Vec<Pixel>,
}

fn place(view: &PlotView, frame: &Frame, index: usize) -> Pixel {
    let point = view.points.row(index);
    frame.pixel([point.x[0], if view.features.inputs() == 1 { point.y } else { point.x[1] }])
}

/// The boundary, or with one input the curve. A ramp of real values has neither.
fn outline(view: &PlotView, frame: &Frame, theta: &[f64]) -> Vec<Vec<Pixel>> {
    match view.features.inputs() == 1 || view.has_classes {
        true => Hypothesis { theta, ..view.hypothesis() }.outline(frame, view.threshold),
        false => vec![],
    }
}

impl Plot for Plane {
    fn draw(&mut self, view: &PlotView, surface: &mut Surface, style: &Style) {
        let flat = view.features.inputs() == 2;
        let fit = if flat && view.camera.sketch { Fit::EqualScales } else { Fit::Stretch };
        let (frame, moved) = surface.lay_out(view.camera.axes.map(Axis::Linear), fit, style);
        let pins_moved = self.pins_drawn.changes_to(view.threshold_of_pins());
        if self.points_drawn.changes_to(view.edition_of_points()) || pins_moved || moved {
            self.draw_still(view, surface, frame, style);
            self.wash = Wash::new(view.family, Shading::of(view).targets, style);
        }

        let now = view.hypothesis();
        match flat || view.has_classes {
            true => surface.show_field(&now.scores(&frame).image(|z| self.wash.at(z)), CELLS),
            false => surface.show_field(&[0; 4], 1),
        }

        let mut pen = surface.live(frame, style);
        // In fast play, a label that dodged the points would flutter.
        pen.samples = if view.is_racing { &[] } else { &self.avoided };
        let (radius, lines) = (self.radius, outline(view, &frame, now.theta));
        let place = |index| place(view, &frame, index);
        let has_weights = view.theta.iter().any(|weight| *weight != 0.0);
        let is_wrong = |&i: &usize| {
            view.has_classes
                && has_weights
                && (view.score(i) >= view.cut) != (view.points.row(i).y == 1.0)
        };
        pen.crosses(&Vec::from_iter(view.checked_points().filter(is_wrong).map(place)), radius);
        if view.spotlit_point().is_some() {
            pen.veil();
        }
        draw_outlines(&pen, view, &lines);
        code_run::draw_outline(&pen, view, |theta| outline(view, &frame, theta));
        if !flat {
            draw_error(&pen, view);
        }
        Handles::of(view, frame, lines).draw(&pen);
        if let Some(index) = view.spotlit_point() {
            spotlight(&pen, view, index, place(index), radius);
            pen.crosses(&Vec::from_iter(Some(index).filter(is_wrong).map(place)), radius);
        }
        ring_next(&pen, view, radius + 7.0, place);
        ring_current(&pen, view, radius + 7.0, place);
        draw_prediction(&pen, view);
        draw_pointer(&pen, view);
    }

    fn handles<'a>(&self, view: &'a PlotView, frame: &Frame) -> Option<Handles<'a>> {
        Some(Handles::of(view, *frame, outline(view, frame, &view.theta)))
    }

    fn points(&self, view: &PlotView, frame: &Frame) -> Vec<(usize, Pixel)> {
        (0..view.points.len()).map(|index| (index, place(view, frame, index))).collect()
    }
}

impl Plane {
    fn draw_still(&mut self, view: &PlotView, surface: &Surface, frame: Frame, style: &Style) {
        surface.redraw_axes(&frame, style);
        let mut pen = surface.still(frame, style);
        let axis = Line::new(style.ink, 1.0).faded(0.22);
        pen.level(0.0, axis);
        pen.upright(0.0, axis);
        if view.features.inputs() == 1 && view.family == Family::Logistic {
            pen.level(1.0, axis);
        }
        let (shading, count) = (Shading::of(view), view.points.len());
        let marked = |index| (place(view, &frame, index), shading.marker(view, index, style));
        let mut piles = pile_up(view, &frame, marked);
        let places = piles.as_ref().map_or(count, Vec::len);
        if places > MOST_MARKERS {
            let (image, width) = frame.specks((0..count).map(marked), surface.pixel_ratio);
            surface.stamp(&frame, &image, width);
            // A speck would not do for a spot that holds a hundredth of the data.
            piles.iter_mut().for_each(|piles| piles.retain(|pile| pile.count > count / 100));
        }
        let piles = piles.unwrap_or_default();
        let room_each = (frame.width * frame.height / places.max(1) as f64).sqrt();
        self.radius = (room_each / 7.0).clamp(2.8, 6.5);
        self.avoided =
            piles.iter().map(|pile| pile.at).filter(|_| places <= MOST_AVOIDED).collect();
        pen.samples = &self.avoided;
        piles::draw(&pen, &piles, self.radius, true);
        if piles.len() <= MOST_COUNTED {
            piles::write_counts(&pen, &piles, self.radius, [0.0, 1.0]);
        }
        pins::draw_outlines(&pen, view);
    }
}

/// The points in piles. `None` if they are too many for markers, and a sample of them shows that
/// they seldom coincide: sorting them all would then hold up a pan for nothing.
fn pile_up(
    view: &PlotView,
    frame: &Frame,
    marked: impl Fn(usize) -> (Pixel, Marker),
) -> Option<Vec<Pile>> {
    let sample = piles::lined_up(frame, view.drawn_points().map(&marked));
    let often_coincide = 10 * piles::gathered(&sample, PILE_WIDTH).len() <= 9 * sample.len();
    let all = || piles::lined_up(frame, (0..view.points.len()).map(&marked));
    (view.points.len() <= MOST_MARKERS || often_coincide)
        .then(|| piles::gathered(&all(), PILE_WIDTH))
}

/// `lines` are the outline of the weights on show.
fn draw_outlines(pen: &Pen, view: &PlotView, lines: &[Vec<Pixel>]) {
    let (style, is_curve) = (pen.style, view.features.inputs() == 1);
    let outline = |theta| outline(view, &pen.frame, theta);
    let colour = if is_curve { style.p } else { style.ink };
    if let Some(fit) = view.fit.filter(|_| view.display.best_boundary) {
        pen.paths(outline(&fit.theta), Line::new(style.ink, 2.0).faded(0.75).dashed(7.0));
    }
    if let Some(step) = view.last_step {
        pen.paths(outline(&step.before), Line::new(colour, 2.5).faded(0.25));
    }
    if view.is_lit(Quantity::Theta) || (is_curve && view.is_lit(Quantity::P)) {
        pen.paths(lines, Line::glow(style.accent));
    }
    pen.paths(lines, Line::new(colour, 3.0));
    if is_curve && view.has_classes {
        pen.level(view.threshold, Line::new(style.muted, 1.0).dashed(3.0));
        pen.paths(crossings(&pen.frame, lines, view.threshold), Line::new(style.ink, 2.0));
    }
}

/// With one input, the marker rides on the curve.
fn draw_prediction(pen: &Pen, view: &PlotView) {
    let Some(x) = view.asked else { return };
    let (mean, is_curve) = (view.hypothesis().at(&x).mean, view.features.inputs() == 1);
    if is_curve {
        pen.upright(x[0], Line::new(pen.style.p, 1.5).dashed(3.0));
    }
    let spot = if is_curve { [x[0], mean] } else { x };
    prediction::mark(pen, pen.frame.pixel(spot), view.family, mean);
}

/// With one input, y − μ can be drawn on the plane itself.
fn draw_error(pen: &Pen, view: &PlotView) {
    let Some((index, Prediction { mean, .. })) = view.current() else { return };
    let point = view.points.row(index);
    let ends = [mean, point.y].map(|y| pen.frame.pixel([point.x[0], y]));
    pen.path(&ends, Line::new(pen.style.error, 3.0));
}

fn draw_pointer(pen: &Pen, view: &PlotView) {
    let crosshair = match (view.pointing, view.featured_point) {
        (Pointing::Plane { at, keyboard: true, .. }, _) => at,
        (Pointing::Symbol(Quantity::X), Some(index)) => {
            pen.frame.value(place(view, &pen.frame, index))
        }
        _ => return,
    };
    let line = Line::new(pen.style.accent, 1.5).dashed(4.0);
    pen.upright(crosshair[0], line);
    pen.level(crosshair[1], line);
    pen.rings([pen.frame.pixel(crosshair)], 5.0, Line::new(pen.style.accent, 2.0));
}
