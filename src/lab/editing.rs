//! Changing the points.

use super::command::Edit;
use super::document::Document;
use super::notices::{Outcome, Refusal, Report};
use super::timeline::Setup;
use crate::data::{MAX_CELLS, Point, Row, RowEdit, check_count};
use crate::model::Family;
use crate::notice::Notice;
use crate::range::Range;

/// A point's inputs, and its y.
type Values = (Vec<f64>, f64);

impl Document {
    pub fn edit(&mut self, edit: Edit) -> Outcome {
        let problem = &self.run.problem;
        Refusal::RowsAreGrouped.unless(!problem.data.is_grouped())?;
        let existing = |index: usize| match index < problem.points.len() {
            true => Ok((problem.points.row(index).x.to_vec(), problem.points.row(index).y)),
            false => Err(Refusal::NoSuchPoint),
        };
        let held = || self.camera.slice.held_inputs(&problem.features.coding);
        match edit {
            Edit::Add { at, class } => self.add(self.placed((held(), self.target_of(class)), at)),
            Edit::Append(point) => self.add(self.typed(point, held())?),
            Edit::Replace { index, point } => {
                self.replace(index, self.typed(point, existing(index)?.0)?)
            }
            Edit::Retype { index, input, value } => {
                let (mut x, y) = existing(index)?;
                *x.get_mut(input).ok_or(Refusal::NoSuchInput)? = value;
                self.replace(index, (x, y))
            }
            Edit::Move { index, at } => self.replace(index, self.placed(existing(index)?, at)),
            Edit::Flip(index) => {
                Refusal::NoClassesToFlip.unless(problem.has_classes())?;
                let (x, y) = existing(index)?;
                self.replace(index, (x, 1.0 - y))
            }
            Edit::Erase(index) => {
                existing(index)?;
                self.erase(index)
            }
        }
    }

    fn add(&mut self, (x, y): Values) -> Outcome {
        let setup = self.run.setup_to_change();
        self.check_values(&x, y)?;
        check_count(match self.run.later_data() {
            Some((_, later)) => later.frame().points.len() + 1,
            None => self.run.problem.points.len() + 1,
        })?;
        let cells = setup.data.cells_for(None, &x, Some(y));
        let has_room = (setup.data.table.read().len() + 1) * cells.len() <= MAX_CELLS;
        Refusal::TableIsFull { limit: MAX_CELLS }.unless(has_room)?;
        let Row { x, y } = Row::of(&cells);
        self.change_rows(setup, RowEdit::Add { x: x.into(), y })
    }

    fn replace(&mut self, index: usize, (x, y): Values) -> Outcome {
        let problem = &self.run.problem;
        self.check_values(&x, y)?;
        // A y that is read as before has not been changed, so its original cell stays.
        let y = Some(y).filter(|&y| y != problem.points.row(index).y);
        let index = problem.row_of(index);
        let cells = problem.data.cells_for(Some(index), &x, y);
        let Row { x, y } = Row::of(&cells);
        self.change_rows(self.setup_holding(index), RowEdit::Replace { index, x: x.into(), y })
    }

    fn erase(&mut self, index: usize) -> Outcome {
        // The split goes by a point's place in the table, and those after this one move up.
        let held_out = &self.run.problem.held_out[index..];
        let leaks = self.run.has_learned() && held_out.windows(2).any(|pair| pair == [true, false]);
        let index = self.run.problem.row_of(index);
        let report = self.change_rows(self.setup_holding(index), RowEdit::Remove { index })?;
        Ok(report
            .filter(|it| !leaks || *it != Report::TableEdited)
            .or(leaks.then_some(Report::TestPointsShifted)))
    }

    fn check_values(&self, x: &[f64], y: f64) -> Result<(), Notice> {
        Row { x, y }.check()?;
        self.run.problem.check_inputs(x)
    }

    /// The newest points, unless the row on screen at `index` has since been changed or shifted.
    fn setup_holding(&self, index: usize) -> Setup {
        let (shown, newest) = (&self.run.setup, self.run.setup_to_change());
        let bits = |setup: &Setup| {
            let table = setup.data.table.read();
            table.cells().nth(index).map(|row| Vec::from_iter(row.iter().map(|it| it.to_bits())))
        };
        let is_there = self.run.later_data().is_none() || bits(shown) == bits(&newest);
        if is_there { newest } else { (**shown).clone() }
    }

    fn change_rows(&mut self, mut setup: Setup, edit: RowEdit) -> Outcome {
        let drops_later = self.run.later_data().is_some_and(|(_, later)| *later != setup.data);
        // A row can come back with a level that had gone, or be the last that counts.
        let needs_check = !setup.data.is_plain() || matches!(edit, RowEdit::Remove { .. });
        setup.data.table = setup.data.table.edited(edit);
        if needs_check {
            setup.data.check(setup.model.intercept)?;
        }
        // Among thousands of points, a stray click would otherwise go unnoticed.
        let is_whole_table =
            !self.camera.sketch && (!setup.data.is_plain() || setup.data.spare_columns() > 0);
        let report = self.change(setup, None).or(is_whole_table.then_some(Report::TableEdited));
        Ok(if drops_later { Some(Report::LaterPointsDropped) } else { report })
    }

    /// Among real-valued targets, the two classes stand for the lowest and the highest.
    fn target_of(&self, class: u8) -> f64 {
        let problem = &self.run.problem;
        let [low, high] = match problem.has_classes() {
            true => [0.0, 1.0],
            false => Range::around(problem.points.iter().map(|point| point.y)).ends(),
        };
        if class == 0 { low } else { high }
    }

    /// The point, put at a spot on the plane. Unless an input is up, the height of the spot is y.
    fn placed(&self, (x, y): Values, at: [f64; 2]) -> Values {
        let (problem, slice) = (&self.run.problem, &self.camera.slice);
        let spot @ [_, up] = self.camera.rounded(at);
        let label_within = |reach: f64| [0.0, 1.0].into_iter().find(|y| (up - y).abs() <= reach);
        let y = match problem.model.family {
            _ if slice.is_flat() => y,
            _ if problem.data.label().positive.is_some() => label_within(0.25).unwrap_or(y),
            Family::Logistic => label_within(0.25).unwrap_or(y),
            Family::Linear if problem.has_classes() && !problem.points.is_empty() => {
                label_within(0.12).unwrap_or(up)
            }
            family => family.nearest_target(up),
        };
        (slice.moved_to(&problem.features.coding, x, spot), y)
    }

    /// A typed point gives the first two of the inputs `x`.
    fn typed(&self, point: Point, mut x: Vec<f64>) -> Result<Values, Notice> {
        let (point, setup) = (point.checked()?, &self.run.setup);
        let is_label = setup.data.label().positive.is_some();
        let family = if is_label { Family::Logistic } else { setup.model.family };
        let unfit =
            if family == Family::Logistic { Refusal::NotALabel } else { Refusal::NotACount };
        unfit.unless(family.nearest_target(point.y) == point.y)?;
        x[..2].copy_from_slice(&point.x);
        Ok((x, point.y))
    }
}
