//! Finds the samples that the chosen columns give, and accounts for every row that gives none.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::choice::Choice;
use super::classes::Classes;
use super::column::{Column, Kind};
use super::groups::is_count;
use super::marks::Guess;
use super::notices::ImportNotice::{self, *};
use super::notices::{listed, shorten};
use super::number::is_missing;
use super::rows::Row;
use super::table::Table;
use crate::data::MAX_POINTS;
use crate::formula::MAX_TERMS;
use crate::model::Family;

/// Why a row is left out.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Fault {
    Missing,
    NotCount,
    NotNumber,
    OtherClass,
    Ragged,
    Huge,
    OverTrials,
}

/// A fault, and the column that has it.
type Blame = (Fault, usize);

/// Samples that are all alike.
#[derive(Clone, Copy)]
pub struct Samples {
    pub row: usize,
    pub y: f64,
    pub count: f64,
}

pub struct Selection {
    pub choice: Choice,
    pub classes: Rc<Classes>,
    pub samples: Vec<Samples>,
    pub rows_used: usize,
    pub left_out: Vec<ImportNotice>,
    pub problem: Option<ImportNotice>,
}

impl Selection {
    pub fn points(&self) -> f64 {
        self.samples.iter().fold(0.0, |sum, it| sum + it.count)
    }

    fn check_samples(&self) -> Result<(), ImportNotice> {
        let first = self.samples.first().ok_or(NoUsableRows)?;
        let varies = self.samples.iter().any(|it| it.y != first.y);
        OneClass.unless(varies || self.choice.family != Family::Logistic)?;
        let count = self.points();
        TooManySamples { count, limit: MAX_POINTS }.unless(count <= MAX_POINTS as f64)
    }
}

impl Table {
    pub(super) fn select(&self, choice: &Choice) -> Selection {
        let (choice, classes) = self.mend(choice);
        let problem = self.check_columns(&choice).err();
        let (mut samples, mut rows_used) = (vec![], 0);
        let mut faults = BTreeMap::<Blame, Vec<&Row>>::new();
        for (at, row) in self.rows.iter().enumerate().filter(|_| problem.is_none()) {
            match self.samples_in(at, &choice, &classes) {
                Ok(both) => {
                    samples.extend(both.into_iter().filter(|it| it.count > 0.0));
                    rows_used += 1;
                }
                Err(fault) => faults.entry(fault).or_default().push(row),
            }
        }
        let left_out = faults.iter().map(|(&blame, rows)| self.explain(blame, rows, &choice));
        let (left_out, problem) = (left_out.collect(), problem.or(self.question(&choice)));
        let mut selection = Selection { choice, classes, samples, rows_used, left_out, problem };
        selection.problem = selection.problem.take().or(selection.check_samples().err());
        selection
    }

    /// A row's successes and its failures. Without trials, the second of them is empty.
    fn samples_in(
        &self,
        row: usize,
        choice: &Choice,
        classes: &Classes,
    ) -> Result<[Samples; 2], Blame> {
        let y = self.target(row, choice, classes)?;
        let trials = choice.trials.map(|column| self.count(row, column)).transpose()?;
        let times = choice.frequency.map_or(Ok(1.0), |column| self.count(row, column))?;
        choice.inputs().try_for_each(|column| self.value(row, column).map(drop))?;
        let samples = |y, count| Samples { row, y, count: times * count };
        match trials {
            Some(trials) if y > trials => Err((Fault::OverTrials, choice.label)),
            Some(trials) => Ok([samples(1.0, y), samples(0.0, trials - y)]),
            None => Ok([samples(y, 1.0), samples(y, 0.0)]),
        }
    }

    fn target(&self, row: usize, choice: &Choice, classes: &Classes) -> Result<f64, Blame> {
        let label = choice.label;
        if self.rows[row].is_ragged {
            return Err((Fault::Ragged, label));
        } else if choice.family == Family::Poisson || choice.trials.is_some() {
            return self.count(row, label);
        } else if !choice.has_classes() {
            return self.value(row, label);
        }
        match classes.name_of(self.rows[row].cell(label)) {
            None => Err((Fault::Missing, label)),
            class if class == choice.positive.as_deref() => Ok(1.0),
            class if choice.negative.is_none() || class == choice.negative.as_deref() => Ok(0.0),
            _ => Err((Fault::OtherClass, label)),
        }
    }

    fn value(&self, row: usize, index: usize) -> Result<f64, Blame> {
        let (column, written) = (&self.columns[index], &self.rows[row]);
        match column.cells[row] {
            value if !value.is_nan() => Ok(value),
            _ if column.number_in(written).is_some() => Err((Fault::Huge, index)),
            _ if is_missing(written.cell(index)) => Err((Fault::Missing, index)),
            _ => Err((Fault::NotNumber, index)),
        }
    }

    fn count(&self, row: usize, column: usize) -> Result<f64, Blame> {
        Some(self.value(row, column)?).filter(|&it| is_count(it)).ok_or((Fault::NotCount, column))
    }

    fn check_columns(&self, choice: &Choice) -> Result<(), ImportNotice> {
        self.problem.clone().map_or(Ok(()), Err)?;
        OneRow.unless(self.rows.len() > 1)?;
        let x1 = choice.x1.ok_or(NoFeature)?;
        let twice = |index: usize| SameColumn { column: self.columns[index].mention() };
        twice(x1).unless(x1 != choice.label && choice.x2 != Some(x1))?;
        twice(choice.label).unless(choice.x2 != Some(choice.label))?;
        let label = &self.columns[choice.label];
        label.not_kept().unless(label.is_kept())?;

        let mut inputs = Vec::from_iter(choice.inputs().map(|index| &self.columns[index]));
        inputs.iter().try_for_each(|column| column.check_as_input())?;
        inputs.sort_by_key(|column| column.level_count());
        // A category takes one term for each level but the first.
        let terms: usize = inputs.iter().map(|it| it.level_count().max(2) - 1).sum();
        let widest = inputs[inputs.len() - 1];
        TooManyLevels { column: widest.mention(), count: widest.level_count(), limit: MAX_TERMS }
            .unless(terms <= MAX_TERMS)
    }

    /// What the user must say before the chosen columns can be read.
    pub(super) fn question(&self, choice: &Choice) -> Option<ImportNotice> {
        choice.value_columns().map(|index| &self.columns[index]).find_map(|column| {
            let Guess::Open(row) = column.guess? else { return None };
            let row = &self.rows[row];
            let value = row.cell(column.index).to_owned();
            Some(WhichMark { column: column.mention(), line: row.line.to_string(), value })
        })
    }

    fn explain(&self, (fault, index): Blame, rows: &[&Row], choice: &Choice) -> ImportNotice {
        let first = |column: usize| shorten(rows[0].cell(column)).to_owned();
        let (value, column) = (first(index), self.columns[index].mention());
        let (count, (lines, plural)) =
            (rows.len(), listed(&Vec::from_iter(rows.iter().map(|it| it.line))));
        match fault {
            Fault::Missing => Missing { column, count, lines, plural },
            Fault::NotCount => NotCount { column, value, count, lines, plural },
            Fault::NotNumber => NotNumber { column, value, count, lines, plural },
            Fault::OtherClass => OtherClass { value, count, lines, plural },
            Fault::Ragged => Ragged { count, lines, plural },
            Fault::Huge => Huge { column, value, count, lines, plural },
            Fault::OverTrials => {
                let value = format!("{value}/{}", choice.trials.map(first).unwrap_or_default());
                OverTrials { column, value, count, lines, plural }
            }
        }
    }
}

impl Column {
    pub(super) fn check_as_input(&self) -> Result<(), ImportNotice> {
        let column = self.mention();
        match self.kind {
            Kind::Number => Ok(()),
            Kind::Text if !self.is_kept() => Err(self.not_kept()),
            Kind::Text => ColumnOfText { column }.unless(self.level_count() > 1),
            Kind::Date => Err(ColumnOfDates { column }),
            Kind::Empty => Err(ColumnEmpty { column }),
        }
    }
}
