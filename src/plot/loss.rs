//! The loss against the step, or against the samples seen.

use libm::log10;

use super::canvas::{Axis, Fit, Frame, Line, Pen, Pixel, Style, Surface, round_up};
use super::{Memo, Plot, letter_of};
use crate::lab::{Change, Pin, PlotView, Quantity, Reading};
use crate::range::Range;

/// Where a logarithmic axis puts a loss of 0.
const LEAST_LOSS: f64 = 1e-16;

/// The curve only grows, so each frame adds its new part to the still layer.
#[derive(Default)]
pub struct Loss {
    curve_drawn: Memo<(u32, u32, bool)>,
    readings_drawn: usize,
}

fn across(view: &PlotView, step: u32, seen: f64) -> f64 {
    if view.display.count_samples { seen } else { f64::from(step) }
}

fn height(view: &PlotView, loss: f64) -> f64 {
    if view.display.log_loss { log10(loss.clamp(LEAST_LOSS, 1e300)) } else { loss }
}

/// The losses of another family would not be comparable.
fn comparable_pins<'a>(view: &'a PlotView) -> impl Iterator<Item = &'a Pin> + Clone {
    view.pins.iter().map(|pin| &**pin).filter(|pin| pin.model.family == view.family)
}

fn axes(view: &PlotView, now: &Reading) -> [Axis; 2] {
    let own = view.timeline.curve.readings().iter().chain([now]);
    let readings = own.chain(comparable_pins(view).flat_map(Pin::path));
    let extent =
        Range::around(readings.clone().map(|it| across(view, it.step, it.seen)).chain([0.0, 20.0]));
    let losses = readings.flat_map(|it| [Some(it.loss), it.test_loss]).flatten();
    let heights = losses.chain(view.fit.map(|fit| fit.loss)).map(|loss| height(view, loss));
    let [low, high] = Range::around(heights.chain([height(view, now.loss * 1.01)])).ends();
    // Both axes grow in jumps, so that the curve is seldom redrawn and the eye can follow it.
    let up = if view.display.log_loss {
        let jump = round_up(((high - low) / 8.0).max(0.05));
        let range =
            Range::new(((low / jump).ceil() - 1.3) * jump, ((high / jump).floor() + 1.0) * jump);
        Axis::Log(range)
    } else {
        let high = if now.loss == 0.0 && low <= 0.0 { high.max(1.0) } else { high };
        let jump = round_up(high / 12.0);
        Axis::Linear(Range::new(0.0, (high * 1.05 / jump).ceil() * jump).padded(0.03))
    };
    [Axis::Whole(Range::new(0.0, round_up(extent.ends()[1])).padded(0.02)), up]
}

fn trace<'a>(
    view: &PlotView,
    frame: &Frame,
    readings: impl Iterator<Item = &'a Reading>,
    loss: impl Fn(&Reading) -> Option<f64>,
) -> Vec<Pixel> {
    let place =
        |it: &Reading| Some(frame.pixel([across(view, it.step, it.seen), height(view, loss(it)?)]));
    readings.filter_map(place).collect()
}

impl Plot for Loss {
    fn draw(&mut self, view: &PlotView, surface: &mut Surface, style: &Style) {
        let (curve, now) = (&view.timeline.curve, view.now());
        let (frame, moved) = surface.lay_out(axes(view, &now), Fit::Stretch, style);
        if self.curve_drawn.changes_to((view.generation, curve.edition, view.display.count_samples))
            || moved
        {
            surface.redraw_axes(&frame, style);
            self.readings_drawn = 0;
            draw_pins(&surface.still(frame, style), view);
        }
        if curve.readings().len() > self.readings_drawn {
            let pen = surface.still(frame, style);
            let fresh = curve.readings()[self.readings_drawn.saturating_sub(1)..].iter();
            pen.path(
                &trace(view, &frame, fresh.clone(), |it| it.test_loss),
                Line::new(style.z, 1.8),
            );
            pen.path(&trace(view, &frame, fresh, |it| Some(it.loss)), Line::new(style.accent, 2.2));
            self.readings_drawn = curve.readings().len();
        }

        let pen = surface.live(frame, style);
        let head = trace(view, &frame, [&now].into_iter(), |it| Some(it.loss))[0];
        if now.step < view.timeline.end {
            // What lies ahead of a rewound run is veiled.
            pen.boxes([[[head[0], frame.top], [frame.right(), frame.bottom()]]], style.paper, 0.6);
        }
        draw_edits(&pen, view);
        if let Some(fit) = view.fit {
            pen.level(height(view, fit.loss), Line::new(style.ink, 1.5).faded(0.75).dashed(6.0));
        }
        if view.is_lit(Quantity::Loss) {
            pen.rings([head], 8.0, Line::glow(style.accent));
        }
        pen.dot(head, 4.0, style.accent);
    }

    fn step_at(&self, view: &PlotView, x: f64) -> Option<u32> {
        if !view.display.count_samples {
            return Some(x.round() as u32);
        }
        let readings = view.timeline.curve.readings().iter();
        readings.min_by(|a, b| (a.seen - x).abs().total_cmp(&(b.seen - x).abs())).map(|it| it.step)
    }
}

fn draw_pins(pen: &Pen, view: &PlotView) {
    for pin in comparable_pins(view) {
        let colour = pen.style.pins[pin.slot];
        let path = trace(view, &pen.frame, pin.path(), |it| Some(it.loss));
        pen.series(&path, Line::new(colour, 1.8));
        if let Some([across, down]) = path.last() {
            pen.label(letter_of(pin), [across - 14.0 * pin.slot as f64, down - 12.0], colour);
        }
    }
}

/// A change of the data is a solid tick, and a change of settings a dashed one.
fn draw_edits(pen: &Pen, view: &PlotView) {
    let line = Line::new(pen.style.muted, 1.0).faded(0.8);
    for (change, line) in [(Change::Data, line), (Change::Settings, line.dashed(2.0))] {
        let edits =
            view.timeline.edits().filter(|it| it.change == Some(change) && it.state.step > 0);
        let column = |x: f64| pen.frame.pixel([x, 0.0])[0].floor() + 0.5;
        let mut columns: Vec<f64> =
            edits.map(|it| column(across(view, it.state.step, it.state.seen))).collect();
        columns.dedup_by(|next, kept| *next - *kept < 4.0);
        pen.paths(columns.iter().map(|&x| [[x, pen.frame.top], [x, pen.frame.bottom()]]), line);
    }
}
