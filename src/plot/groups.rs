//! On the plane: a curve for each group, over the means that were observed and the best fit's band.

use super::boundary::Sliced;
use super::canvas::{Colour, Line, Pen, Pixel, Style};
use crate::analysis::Fit;
use crate::lab::{Group, MOST_GROUPS, PlotView};
use crate::model::score;

/// A normal variable lies within this many deviations of its mean 95 times in 100.
const DEVIATIONS: f64 = 1.959_964;
/// In pixels.
const BOX_HEIGHT: f64 = 9.0;
const BOX_SPACING: f64 = 17.0;
/// Where along its curve each group is named, as a share of the way across.
const NAME_SPACING: f64 = 0.07;
/// A longer name is cut short.
const NAME_CHARACTERS: usize = 14;

/// The page's legend has the same.
fn colour(style: &Style, place: usize) -> Colour {
    [style.p, style.z, style.pins[0], style.pins[1], style.error, style.pins[2]][place]
}

/// All that training does not move.
pub fn draw_still(pen: &Pen, view: &PlotView) {
    let (groups, slice) = (view.groups(), &view.camera.slice);
    let bins = Vec::from_iter(groups.iter().map(Group::bins));
    let fullest = bins.iter().flatten().map(|bin| bin.count).max().unwrap_or(1) as f64;
    let has_boxes = groups.len() > 1 && !view.features.coding.inputs[slice.across].is_category();
    for (place, group) in groups.iter().enumerate() {
        let colour = colour(pen.style, place);
        if let Some(fit) = view.fit {
            draw_best(pen, view, fit, group, colour);
        }
        if has_boxes {
            pen.level(group.overall().centre[1], Line::new(colour, 1.2).dashed(2.0));
            draw_box(pen, group, groups.len() - place, colour);
        }
    }
    for (place, bins) in bins.iter().enumerate() {
        let colour = colour(pen.style, place);
        for bin in bins.iter().filter(|bin| pen.frame.shows(pen.frame.pixel(bin.centre))) {
            let (at, radius) =
                (pen.frame.pixel(bin.centre), 3.0 + 3.5 * (bin.count as f64 / fullest).sqrt());
            match place % 2 {
                0 => pen.dot(at, radius, colour),
                _ => pen.square(at, radius + 1.0, 0.0, Line::new(colour, 2.0)),
            }
        }
    }
}

/// The curves of the weights on show, each with its group's name.
pub fn draw_curves(pen: &Pen, view: &PlotView) {
    let (slice, coding) = (&view.camera.slice, &view.features.coding);
    let Some(by) = slice.grouping() else { return };
    let levels = &coding.inputs[by].levels[..coding.inputs[by].levels.len().min(MOST_GROUPS)];
    let curves = Vec::from_iter(levels.iter().map(|level| {
        let mut x = slice.held_inputs(coding);
        x[by] = level.value;
        Sliced::of(view, &view.theta).curve(&pen.frame, x)
    }));
    for (place, curve) in curves.iter().enumerate() {
        pen.path(curve, Line::new(colour(pen.style, place), 3.0));
    }
    for (place, (curve, level)) in curves.iter().zip(levels).enumerate() {
        let share = 0.9 - NAME_SPACING * place as f64;
        let at = curve[(share * (curve.len() - 1) as f64) as usize];
        let in_full = coding.inputs[by].at_level(level);
        let has_room = pen.label_size(&in_full)[0] < 0.3 * pen.frame.width && levels.len() <= 3;
        let name =
            if has_room { in_full } else { level.name.chars().take(NAME_CHARACTERS).collect() };
        if pen.frame.shows(at) {
            pen.label_marker(&name, at, 2.0, colour(pen.style, place));
        }
    }
}

/// The best fit's curve, in a band of μ(z ± 1.96 errors) if it has errors.
fn draw_best(pen: &Pen, view: &PlotView, fit: &Fit, group: &Group, colour: Colour) {
    let (slice, coding) = (&view.camera.slice, &view.features.coding);
    let edge = |side: f64| {
        pen.frame.graph(|across| {
            let terms =
                view.features.expand(&slice.moved_to(coding, group.x.clone(), [across, 0.0]));
            view.family
                .mean(score(&fit.theta, &terms) + side * DEVIATIONS * fit.error_of_score(&terms))
        })
    };
    if !fit.spread.is_empty() {
        pen.between(&edge(-1.0), &edge(1.0), colour, 0.18);
    }
    pen.series(&edge(0.0), Line::new(colour, 1.5).dashed(5.0));
}

/// Where the group's points lie along the axis, `row` rows above the foot of the frame.
fn draw_box(pen: &Pen, group: &Group, row: usize, colour: Colour) {
    let Some(numbers) = group.five_numbers() else { return };
    let [least, lower, median, upper, most] = numbers.map(|it| pen.frame.pixel([it, 0.0])[0]);
    let spacing = (BOX_SPACING * pen.style.zoom).min(0.055 * pen.frame.height);
    let (middle, half) = (
        pen.frame.bottom() - (row as f64 - 0.4) * spacing,
        spacing * BOX_HEIGHT / BOX_SPACING / 2.0,
    );
    let upright =
        |across: f64| -> [Pixel; 2] { [[across, middle - half], [across, middle + half]] };
    pen.paths(
        [[[least, middle], [lower, middle]], [[upper, middle], [most, middle]]],
        Line::new(colour, 1.2),
    );
    pen.boxes([[upright(lower)[0], upright(upper)[1]]], colour, 0.4);
    pen.path(&upright(median), Line::new(colour, 2.5));
}
