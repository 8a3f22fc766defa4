//! Changing the points.

use super::command::Edit;
use super::document::Document;
use super::notices::{Outcome, Refusal, Report};
use super::timeline::Setup;
use crate::data::{Point, RowEdit, check_count};
use crate::model::Family;
use crate::notice::Notice;
use crate::range::Range;

impl Document {
    pub fn edit(&mut self, edit: Edit) -> Outcome {
        let problem = &self.run.problem;
        let existing = |index: usize| match index < problem.points.len() {
            true => Ok(problem.points.point(index)),
            false => Err(Refusal::NoSuchPoint),
        };
        match edit {
            Edit::Add { at, class } => self.add(self.new_point(at, class).checked()?),
            Edit::Append(point) => self.add(self.typed(point)?),
            Edit::Replace { index, point } => {
                existing(index)?;
                self.replace(index, self.typed(point)?)
            }
            Edit::Move { index, at } => {
                self.replace(index, self.placed(existing(index)?, at).checked()?)
            }
            Edit::Flip(index) => {
                Refusal::NoClassesToFlip.unless(problem.has_classes())?;
                let point = existing(index)?;
                self.replace(index, Point { y: 1.0 - point.y, ..point })
            }
            Edit::Erase(index) => {
                existing(index)?;
                self.erase(index)
            }
        }
    }

    fn add(&mut self, Point { x, y }: Point) -> Outcome {
        let setup = self.run.setup_to_change();
        check_count(match self.run.later_data() {
            Some((_, later)) => later.table.to_table().len() + 1,
            None => self.run.problem.points.len() + 1,
        })?;
        Ok(self.change_rows(setup, RowEdit::Add { x: x.into(), y }))
    }

    fn replace(&mut self, index: usize, Point { x, y }: Point) -> Outcome {
        let problem = &self.run.problem;
        // A y that the family reads as before has not been changed, so its original stays.
        let keeps_original = problem.targets_rounded && y == problem.points.row(index).y;
        let y = if keeps_original { problem.data.table.to_table().row(index).y } else { y };
        Ok(self.change_rows(self.setup_holding(index), RowEdit::Replace { index, x: x.into(), y }))
    }

    fn erase(&mut self, index: usize) -> Outcome {
        // The split goes by a point's place in the table, and those after this one move up.
        let held_out = &self.run.problem.held_out[index..];
        let leaks = self.run.has_learned() && held_out.windows(2).any(|pair| pair == [true, false]);
        let report = self.change_rows(self.setup_holding(index), RowEdit::Remove { index });
        Ok(report.or(leaks.then_some(Report::TestPointsShifted)))
    }

    /// The newest points, unless the one on screen at `index` has since been changed or shifted.
    fn setup_holding(&self, index: usize) -> Setup {
        let (shown, newest) = (&self.run.setup, self.run.setup_to_change());
        let is_there = self.run.later_data().is_none() || {
            let (then, now) = (shown.data.table.to_table(), newest.data.table.to_table());
            index < now.len() && now.row(index) == then.row(index)
        };
        if is_there { newest } else { (**shown).clone() }
    }

    fn change_rows(&mut self, mut setup: Setup, edit: RowEdit) -> Option<Report> {
        let drops_later = self.run.later_data().is_some_and(|(_, later)| *later != setup.data);
        setup.data.table = setup.data.table.edited(edit);
        let report = self.change(setup, None);
        if drops_later { Some(Report::LaterPointsDropped) } else { report }
    }

    fn new_point(&self, at: [f64; 2], class: u8) -> Point {
        let problem = &self.run.problem;
        // Among real-valued targets, the two classes stand for the lowest and the highest.
        let [low, high] = match problem.has_classes() {
            true => [0.0, 1.0],
            false => Range::around(problem.points.iter().map(|point| point.y)).ends(),
        };
        self.placed(Point { x: [0.0; 2], y: if class == 0 { low } else { high } }, at)
    }

    /// `point`, put at a spot on the plane. With one input, the height of the spot is y.
    fn placed(&self, point: Point, at: [f64; 2]) -> Point {
        let problem = &self.run.problem;
        let [across, up] = self.camera.rounded(at);
        if problem.features.inputs() == 2 {
            return Point { x: [across, up], y: point.y };
        }
        let label_within = |reach: f64| [0.0, 1.0].into_iter().find(|y| (up - y).abs() <= reach);
        let y = match problem.model.family {
            Family::Logistic => label_within(0.25).unwrap_or(point.y),
            Family::Linear if problem.has_classes() && !problem.points.is_empty() => {
                label_within(0.12).unwrap_or(up)
            }
            family => family.nearest_target(up),
        };
        Point { x: [across, point.x[1]], y }
    }

    fn typed(&self, point: Point) -> Result<Point, Notice> {
        let (point, family) = (point.checked()?, self.run.setup.model.family);
        let unfit =
            if family == Family::Logistic { Refusal::NotALabel } else { Refusal::NotACount };
        unfit.unless(family.nearest_target(point.y) == point.y)?;
        Ok(point)
    }
}
