//! The plane: the points on a field of probability, with the boundary between the classes.
//! With one input it is x against y, with the fitted curve.

use super::boundary::CELLS;
use super::canvas::{Axis, Fit, Frame, Line, Pen, Pixel, Shading, Style, Surface};
use super::samples::{ring_current, ring_next};
use super::{Memo, Plot, letter_of};
use crate::data::Dataset;
use crate::lab::{PlotView, Pointing, Quantity};
use crate::model::{Family, Hypothesis, Prediction};
use crate::train::Model;

/// More points than this are drawn as specks.
const MOST_MARKERS: usize = 2000;
/// Among more points than this, counts beside them would be clutter.
const MOST_COUNTED: usize = 50;

#[derive(Default)]
pub struct Plane {
    points_drawn: Memo<(Dataset, Model, u32)>,
}

fn place(view: &PlotView, frame: &Frame, index: usize) -> Pixel {
    let point = view.points.row(index);
    frame.pixel([point.x[0], if view.features.inputs() == 1 { point.y } else { point.x[1] }])
}

fn marker_radius(view: &PlotView, frame: &Frame) -> f64 {
    let room_each = (frame.width * frame.height / view.points.len().max(1) as f64).sqrt();
    (room_each / 7.0).clamp(2.8, 6.5)
}

impl Plot for Plane {
    fn draw(&mut self, view: &PlotView, surface: &mut Surface, style: &Style) {
        let flat = view.features.inputs() == 2;
        let fit = if flat && view.camera.sketch { Fit::EqualScales } else { Fit::Stretch };
        let (frame, moved) = surface.lay_out(view.camera.axes.map(Axis::Linear), fit, style);
        let shading = Shading::of(view);
        if self.points_drawn.changes_to(view.edition_of_points()) || moved {
            draw_still(view, surface, frame, shading, style);
        }

        let now = view.hypothesis();
        let wash = |z| match flat || view.has_classes {
            true => shading.wash(now.family.mean(z), style),
            false => style.paper,
        };
        surface.show_field(&now.scores(&frame).image(wash), CELLS);

        let pen = surface.live(frame, style);
        let radius = marker_radius(view, &frame);
        let place = |index| place(view, &frame, index);
        // A ramp of real values has no boundary to speak of.
        if !flat || view.has_classes {
            draw_outlines(&pen, view, &now);
        }
        if !flat {
            draw_error(&pen, view);
        } else if fit == Fit::EqualScales && view.features.degree == 1 && view.has_classes {
            draw_weight_vector(&pen, view, &now);
        }
        if view.has_classes && view.theta.iter().any(|weight| *weight != 0.0) {
            let cut = view.cut;
            let is_wrong = |&i: &usize| (view.score(i) >= cut) != (view.points.row(i).y == 1.0);
            let wrong: Vec<Pixel> = view.checked_points().filter(is_wrong).map(place).collect();
            pen.crosses(&wrong, radius);
        }
        ring_next(&pen, view, radius + 7.0, place);
        ring_current(&pen, view, radius + 7.0, place);
        draw_pointer(&pen, view);
    }

    fn points(&self, view: &PlotView, frame: &Frame) -> Vec<(usize, Pixel)> {
        (0..view.points.len()).map(|index| (index, place(view, frame, index))).collect()
    }
}

fn draw_still(view: &PlotView, surface: &Surface, frame: Frame, shading: Shading, style: &Style) {
    surface.redraw_axes(&frame, style);
    let pen = surface.still(frame, style);
    let axis = Line::new(style.ink, 1.0).faded(0.22);
    pen.level(0.0, axis);
    pen.upright(0.0, axis);
    if view.features.inputs() == 1 && view.family == Family::Logistic {
        pen.level(1.0, axis);
    }
    let points = (0..view.points.len())
        .map(|index| (place(view, &frame, index), shading.marker(view, index, style)));
    if points.len() <= MOST_MARKERS {
        pen.markers(points, marker_radius(view, &frame), true);
    } else {
        let (image, width) = frame.specks(points, surface.pixel_ratio);
        surface.stamp(&frame, &image, width);
    }
    if view.points.len() <= MOST_COUNTED {
        count_repeats(&pen, view);
    }
    for pin in view.pins.iter().filter(|pin| pin.end.features.inputs() == view.features.inputs()) {
        let (end, colour) = (&pin.end, style.pins[pin.slot]);
        let pinned =
            Hypothesis { family: pin.model.family, features: &end.features, theta: &end.theta };
        let outline = pinned.outline(&frame, 0.5);
        pen.paths(&outline, Line::new(colour, 2.0));
        if let Some(at) = spot_for_label(&frame, &outline, 0.88 - 0.1 * pin.slot as f64) {
            pen.label(letter_of(pin), at, colour);
        }
    }
}

/// Says how many points lie on top of one another.
fn count_repeats(pen: &Pen, view: &PlotView) {
    let pixels = Vec::from_iter((0..view.points.len()).map(|i| place(view, &pen.frame, i)));
    for (index, &pixel @ [x, y]) in pixels.iter().enumerate() {
        let count = pixels.iter().filter(|other| **other == pixel).count();
        if count > 1 && !pixels[..index].contains(&pixel) && pen.frame.shows(pixel) {
            pen.label(&format!("×{count}"), [x, y - 21.0 * pen.style.zoom], pen.style.muted);
        }
    }
}

/// A point this `share` of the way along the visible part of an outline.
fn spot_for_label(frame: &Frame, outline: &[Vec<Pixel>], share: f64) -> Option<Pixel> {
    let segments = outline.iter().flat_map(|path| path.windows(2));
    let along = |[from, to]: [Pixel; 2]| [0, 1].map(|i| from[i] + share * (to[i] - from[i]));
    let spots = segments.filter_map(|ends| frame.clip(ends[0], ends[1])).map(along);
    let visible: Vec<Pixel> = spots.filter(|spot| frame.shows(*spot)).collect();
    visible.get((share * visible.len() as f64) as usize).copied()
}

fn draw_outlines(pen: &Pen, view: &PlotView, now: &Hypothesis) {
    let (style, threshold) = (pen.style, view.threshold);
    let outline = |theta| Hypothesis { theta, ..*now }.outline(&pen.frame, threshold);
    let colour = if now.features.inputs() == 1 { style.p } else { style.ink };
    if let Some(fit) = view.fit.filter(|_| view.display.best_boundary) {
        pen.paths(outline(&fit.theta), Line::new(style.ink, 2.0).faded(0.75).dashed(7.0));
    }
    if let Some(step) = view.last_step {
        pen.paths(outline(&step.before), Line::new(colour, 2.5).faded(0.25));
    }
    let lines = outline(now.theta);
    if view.is_lit(Quantity::Theta) || (now.features.inputs() == 1 && view.is_lit(Quantity::P)) {
        pen.paths(&lines, Line::glow(style.accent));
    }
    pen.paths(&lines, Line::new(colour, 3.0));
    if now.features.inputs() == 1 && view.has_classes {
        draw_crossings(pen, &lines[0], threshold);
    }
}

/// With one input, the boundary is wherever the curve crosses the threshold.
fn draw_crossings(pen: &Pen, curve: &[Pixel], threshold: f64) {
    let frame = pen.frame;
    let [_, level] = frame.pixel([0.0, threshold]);
    pen.level(threshold, Line::new(pen.style.muted, 1.0).dashed(3.0));
    for ends in curve.windows(2).filter(|ends| (ends[0][1] > level) != (ends[1][1] > level)) {
        let share = (level - ends[0][1]) / (ends[1][1] - ends[0][1]);
        let across = ends[0][0] + share * (ends[1][0] - ends[0][0]);
        pen.path(&[[across, frame.top], [across, frame.bottom()]], Line::new(pen.style.ink, 2.0));
    }
}

/// (θ₁, θ₂) to scale, standing on the boundary, as far as the frame has room.
fn draw_weight_vector(pen: &Pen, view: &PlotView, now: &Hypothesis) {
    let frame = pen.frame;
    let Some(line) = now.straight(&frame, view.cut) else { return };
    let raw = now.features.in_data_units(now.theta);
    let true_length = libm::hypot(raw[1], raw[2]) * frame.width / frame.x.span();
    let length = true_length.clamp(22.0, 0.36 * frame.width.min(frame.height).max(70.0));
    let out = |length: f64| [0, 1].map(|axis| line.foot[axis] + length * line.normal[axis]);
    if view.is_lit(Quantity::Theta) {
        pen.path(&[line.foot, out(length)], Line::glow(pen.style.accent));
    }
    if frame.shows(line.foot) {
        pen.arrow(line.foot, out(length), Line::new(pen.style.ink, 2.2));
        pen.label("θ", out(length + 13.0 * pen.style.zoom), pen.style.ink);
    }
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
