//! Turns rows into points, and accounts for every row that does not become one.

use std::collections::BTreeMap;

use super::classes::Classes;
use super::column::{Certainty, ColumnKind};
use super::grid::Row;
use super::layout::LineList;
use super::vocabulary::is_missing;
use super::{Choice, Table, shorten};
use crate::data::{MAX_MAGNITUDE, Point};
use crate::imported::{Imported, ImportedColumn};
use crate::model::Family;
use crate::notice::Notice;

/// Why a row is left out: a notice's code, and the column at fault.
type Fault = (&'static str, usize);

pub struct Selection {
    pub choice: Choice,
    pub classes: Classes,
    pub points: Vec<Point>,
    pub left_out: Vec<Notice>,
    pub problem: Option<Notice>,
}

impl Choice {
    /// The features' columns, then the label's if it is read as a number.
    pub(super) fn numeric_columns(&self) -> impl Iterator<Item = usize> {
        let target = (self.family != Family::Logistic).then_some(self.label);
        [self.x1, self.x2, target].into_iter().flatten()
    }
}

impl Table {
    /// Fails with the preview's problem, if it has one.
    pub fn extract(&self, choice: &Choice) -> Result<Imported, Notice> {
        let Selection { choice, points, problem, .. } = self.select(choice);
        problem.map_or(Ok(()), Err)?;
        let input = |(axis, column): (usize, usize)| ImportedColumn {
            name: self.columns[column].feature_title(),
            values: points.iter().map(|point| point.x[axis]).collect(),
        };
        Ok(Imported {
            inputs: [choice.x1, choice.x2].into_iter().flatten().enumerate().map(input).collect(),
            target: ImportedColumn {
                name: self.columns[choice.label].title(),
                values: points.iter().map(|point| point.y).collect(),
            },
            classes: [choice.negative, choice.positive].map(Option::unwrap_or_default),
            family: choice.family,
        })
    }

    pub(super) fn select(&self, choice: &Choice) -> Selection {
        let (choice, classes) = self.mend(choice);
        if let Err(problem) = self.check_columns(&choice) {
            return Selection {
                choice,
                classes,
                points: vec![],
                left_out: vec![],
                problem: Some(problem),
            };
        }
        let mut points = vec![];
        let mut faults = BTreeMap::<Fault, (Row, LineList)>::new();
        for (index, &row) in self.layout.rows.iter().enumerate() {
            match self.point(row, &choice, || classes.of_row(index)) {
                Ok(point) => points.push(point),
                Err(fault) => {
                    faults.entry(fault).or_insert((row, LineList::default())).1.add(row.line)
                }
            }
        }
        let explain = |((code, column), (first, lines)): (Fault, (Row, LineList))| {
            Some(self.about_cell(lines.notice(code)?, first, column))
        };
        let left_out = faults.into_iter().filter_map(explain).collect();
        let problem = self.question(&choice).or_else(|| check_points(&points, &choice).err());
        Selection { choice, classes, points, left_out, problem }
    }

    fn point<'a>(
        &self,
        row: Row,
        choice: &Choice,
        class: impl Fn() -> Option<&'a str>,
    ) -> Result<Point, Fault> {
        if !self.layout.fits(row) {
            return Err(("import-left-ragged", 0));
        }
        let y = match choice.family {
            Family::Logistic => match class() {
                None => return Err(("import-left-missing", choice.label)),
                class if class == choice.positive.as_deref() => 1.0,
                class if choice.negative.is_none() || class == choice.negative.as_deref() => 0.0,
                _ => return Err(("import-left-other-class", choice.label)),
            },
            _ => self.value(row, choice.label)?,
        };
        if choice.family == Family::Poisson && (y < 0.0 || y.fract() != 0.0) {
            return Err(("import-left-not-count", choice.label));
        }
        let input = |column: Option<usize>| column.map_or(Ok(0.0), |it| self.value(row, it));
        Ok(Point { x: [input(choice.x1)?, input(choice.x2)?], y })
    }

    fn value(&self, row: Row, column: usize) -> Result<f64, Fault> {
        let cell = self.cell(row, column);
        match self.columns[column].level(cell).or_else(|| self.columns[column].number(cell)) {
            Some(value) if value.abs() <= MAX_MAGNITUDE => Ok(value),
            Some(_) => Err(("import-left-too-large", column)),
            None if is_missing(cell) => Err(("import-left-missing", column)),
            None => Err(("import-left-not-number", column)),
        }
    }

    fn check_columns(&self, choice: &Choice) -> Result<(), Notice> {
        self.layout.problem.clone().map_or(Ok(()), Err)?;
        Notice::new("import-one-row").unless(self.layout.rows.len() > 1)?;
        let x1 = choice.x1.ok_or(Notice::new("import-no-feature"))?;
        let twice = |column| self.about_column(Notice::new("import-same-column"), column);
        twice(x1).unless(x1 != choice.label && choice.x2 != Some(x1))?;
        twice(choice.label).unless(choice.x2 != Some(choice.label))?;
        for column in choice.numeric_columns() {
            let code = match self.columns[column].kind {
                ColumnKind::Number | ColumnKind::Id => continue,
                ColumnKind::Text if self.columns[column].levels.is_some() => continue,
                ColumnKind::Date => "import-column-dates",
                ColumnKind::Text => "import-column-text",
                ColumnKind::Empty => "import-column-empty",
            };
            return Err(self.about_column(Notice::new(code), column));
        }
        Ok(())
    }

    /// What the user must say before the chosen columns can be read.
    pub(super) fn question(&self, choice: &Choice) -> Option<Notice> {
        choice.numeric_columns().find_map(|column| match self.columns[column].ambiguous {
            Some((row, Certainty::Open)) if self.columns[column].is_numeric() => {
                Some(self.about_cell(Notice::new("import-which-mark"), row, column))
            }
            _ => None,
        })
    }

    /// A column without a name goes by its position, as #3.
    pub(super) fn about_column(&self, notice: Notice, column: usize) -> Notice {
        match self.columns[column].name.as_str() {
            "" => notice.text("column", format!("#{}", column + 1)),
            name => notice.text("column", name),
        }
    }

    pub(super) fn about_cell(&self, notice: Notice, row: Row, column: usize) -> Notice {
        let notice = notice.text("line", row.line.to_string());
        self.about_column(notice.text("value", shorten(self.cell(row, column))), column)
    }
}

fn check_points(points: &[Point], choice: &Choice) -> Result<(), Notice> {
    Notice::new("import-no-usable-rows").unless(!points.is_empty())?;
    let varies = points.iter().any(|point| point.y != points[0].y);
    Notice::new("import-one-class").unless(varies || choice.family != Family::Logistic)
}
