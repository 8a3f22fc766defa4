//! Takes the chosen columns' values, and accounts for every row that gives none.

use std::collections::BTreeMap;

use super::choice::Choice;
use super::classes::Classes;
use super::column::{Column, Kind};
use super::marks::Guess;
use super::notices::ImportNotice::{self, *};
use super::notices::{listed, shorten};
use super::number::is_missing;
use super::rows::Row;
use super::table::Table;
use crate::data::MAX_MAGNITUDE;
use crate::imported::{Imported, ImportedColumn};
use crate::labels::legend;
use crate::model::Family;
use crate::notice::Notice;

/// Why a row is left out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fault {
    Missing,
    NotCount,
    NotNumber,
    OtherClass,
    Ragged,
    Huge,
}

pub struct Selection {
    pub choice: Choice,
    pub classes: Classes,
    /// For each row that is used, the target and then the inputs.
    pub samples: Vec<Vec<f64>>,
    pub left_out: Vec<ImportNotice>,
    pub problem: Option<ImportNotice>,
}

impl Table {
    /// Fails with the preview's problem, if it has one.
    pub fn extract(&self, choice: &Choice) -> Result<Imported, Notice> {
        let Selection { choice, samples, problem, .. } = self.select(choice);
        problem.map_or(Ok(()), Err)?;
        let values = |place: usize| samples.iter().map(|sample| sample[place]).collect();
        let input = |(place, index): (usize, usize)| {
            let column = &self.columns[index];
            let name =
                column.title() + &column.levels().map(|[_, one]| legend(one)).unwrap_or_default();
            ImportedColumn { name: name.trim_start().to_owned(), values: values(place + 1) }
        };
        Ok(Imported {
            inputs: choice.inputs().enumerate().map(input).collect(),
            target: ImportedColumn { name: self.columns[choice.label].title(), values: values(0) },
            classes: [choice.negative, choice.positive].map(Option::unwrap_or_default),
            family: choice.family,
        })
    }

    pub(super) fn select(&self, choice: &Choice) -> Selection {
        let (choice, classes) = self.mend(choice);
        let mut problem = self.check_columns(&choice).err();
        let (mut samples, mut faults) = (vec![], BTreeMap::<(Fault, usize), Vec<&Row>>::new());
        let columns = choice.inputs().map(|index| &self.columns[index]);
        let inputs = Vec::from_iter(columns.map(|column| (column, column.levels())));
        let sample = |row| {
            let mut sample =
                vec![self.target(row, &choice, &classes).map_err(|it| (it, choice.label))?];
            for &(column, levels) in &inputs {
                sample.push(value(row, column, levels).map_err(|it| (it, column.index))?);
            }
            Ok(sample)
        };
        for row in self.rows.iter().filter(|_| problem.is_none()) {
            match sample(row) {
                Ok(sample) => samples.push(sample),
                Err(fault) => faults.entry(fault).or_default().push(row),
            }
        }
        let varies =
            choice.family != Family::Logistic || samples.iter().any(|it| it[0] != samples[0][0]);
        let unusable = NoUsableRows.unless(!samples.is_empty()).and(OneClass.unless(varies)).err();
        problem = problem.or(self.question(&choice)).or(unusable);
        let left_out = faults.iter().map(|(&(it, at), rows)| explain(it, &self.columns[at], rows));
        Selection { left_out: left_out.collect(), choice, classes, samples, problem }
    }

    fn target(&self, row: &Row, choice: &Choice, classes: &Classes) -> Result<f64, Fault> {
        if row.is_ragged {
            return Err(Fault::Ragged);
        } else if choice.family != Family::Logistic {
            let y = value(row, &self.columns[choice.label], None)?;
            let fits = choice.family != Family::Poisson || y >= 0.0 && y.fract() == 0.0;
            return if fits { Ok(y) } else { Err(Fault::NotCount) };
        }
        match classes.name_of(row.cell(choice.label)) {
            None => Err(Fault::Missing),
            class if class == choice.positive.as_deref() => Ok(1.0),
            class if choice.negative.is_none() || class == choice.negative.as_deref() => Ok(0.0),
            _ => Err(Fault::OtherClass),
        }
    }

    fn check_columns(&self, choice: &Choice) -> Result<(), ImportNotice> {
        self.problem.clone().map_or(Ok(()), Err)?;
        OneRow.unless(self.rows.len() > 1)?;
        let x1 = choice.x1.ok_or(NoFeature)?;
        let twice = |index: usize| SameColumn { column: self.columns[index].mention() };
        twice(x1).unless(x1 != choice.label && choice.x2 != Some(x1))?;
        twice(choice.label).unless(choice.x2 != Some(choice.label))?;
        choice.numeric_columns().map(|index| &self.columns[index]).try_for_each(|it| {
            match it.kind {
                Kind::Number => Ok(()),
                Kind::Text => ColumnOfText { column: it.mention() }.unless(it.levels().is_some()),
                Kind::Date => Err(ColumnOfDates { column: it.mention() }),
                Kind::Empty => Err(ColumnEmpty { column: it.mention() }),
            }
        })
    }

    /// What the user must say before the chosen columns can be read.
    pub(super) fn question(&self, choice: &Choice) -> Option<ImportNotice> {
        choice.numeric_columns().map(|index| &self.columns[index]).find_map(|column| {
            let Guess::Open(row) = column.guess? else { return None };
            let row = &self.rows[row];
            let value = row.cell(column.index).to_owned();
            Some(WhichMark { column: column.mention(), line: row.line.to_string(), value })
        })
    }
}

fn value(row: &Row, column: &Column, levels: Option<[&str; 2]>) -> Result<f64, Fault> {
    let cell = row.cell(column.index);
    let level =
        levels.and_then(|[_, one]| Some(f64::from(column.classes.as_ref()?.name_of(cell)? == one)));
    match level.or_else(|| column.number(cell)) {
        Some(value) if value.abs() <= MAX_MAGNITUDE => Ok(value),
        Some(_) => Err(Fault::Huge),
        None if is_missing(cell) => Err(Fault::Missing),
        None => Err(Fault::NotNumber),
    }
}

fn explain(fault: Fault, column: &Column, rows: &[&Row]) -> ImportNotice {
    let (value, column) = (shorten(rows[0].cell(column.index)).to_owned(), column.mention());
    let (count, (lines, plural)) =
        (rows.len(), listed(&Vec::from_iter(rows.iter().map(|it| it.line))));
    match fault {
        Fault::Missing => Missing { column, count, lines, plural },
        Fault::NotCount => NotCount { column, value, count, lines, plural },
        Fault::NotNumber => NotNumber { column, value, count, lines, plural },
        Fault::OtherClass => OtherClass { value, count, lines, plural },
        Fault::Ragged => Ragged { count, lines, plural },
        Fault::Huge => Huge { column, value, count, lines, plural },
    }
}
