//! What the lab gets: every column of the table, and which of them to begin with.

use super::choice::Choice;
use super::classes::{Classes, shorten_apart};
use super::column::{Column, Kind};
use super::groups::is_count;
use super::selection::{Samples, Selection};
use super::table::Table;
use crate::data::{self, Label};
use crate::imported::{Imported, ImportedColumn, WholeTable};
use crate::labels::legend;
use crate::model::Family;
use crate::notice::Notice;

impl Table {
    /// Fails with the preview's problem, if it has one.
    pub fn whole(&self, choice: &Choice) -> Result<WholeTable, Notice> {
        let Selection { choice, classes, problem, .. } = self.select(choice);
        problem.map_or(Ok(()), Err)?;
        let mut names = Vec::from_iter(self.columns.iter().map(Column::full_title));
        shorten_apart(names.iter_mut().filter(|name| !name.is_empty()).collect());
        let described = |(it, name): (&Column, String)| data::Column { name, levels: it.levels() };
        let mut columns = Vec::from_iter(self.columns.iter().zip(names).map(described));

        let label = &self.columns[choice.label];
        // Among classes, a stray word is a class too, and so no missing number.
        let is_text = choice.has_classes() && !label.has_only_numbers_as(&classes);
        if is_text {
            columns[choice.label].levels = classes.levels();
        }
        let cell_of = |name: &Option<String>| match name {
            Some(name) if is_text => classes.level_named(name),
            name => name.as_ref()?.parse().ok(),
        };
        let label_cell = |row: usize| match label.cells[row] {
            _ if self.rows[row].is_ragged => None,
            _ if is_text => classes.level_of(self.rows[row].cell(label.index)),
            // The lab would round it.
            y if choice.family == Family::Poisson && !is_count(y) => None,
            y => Some(y),
        };

        let mut cells = Vec::with_capacity(self.rows.len() * columns.len());
        for row in 0..self.rows.len() {
            cells.extend(self.columns.iter().map(|column| column.cells[row]));
            cells[row * columns.len() + label.index] = label_cell(row).unwrap_or(f64::NAN);
        }
        let label = Label {
            column: choice.label,
            positive: cell_of(&choice.positive),
            negative: cell_of(&choice.negative),
            trials: choice.trials,
            frequency: choice.frequency,
        };
        let inputs = choice.inputs().collect();
        Ok(WholeTable { columns, cells, label, inputs, family: choice.family })
    }

    /// The released shape: the samples alone, with a column of two words as 0 and 1.
    /// `None` if the preview has a problem, or an input has more levels than two.
    pub fn extract(&self, choice: &Choice) -> Option<Imported> {
        let Selection { choice, samples, problem: None, .. } = self.select(choice) else {
            return None;
        };
        let values = |value: &dyn Fn(&Samples) -> f64| {
            samples.iter().flat_map(|it| vec![value(it); it.count as usize]).collect()
        };
        let input = |index: usize| {
            let column = &self.columns[index];
            if column.kind == Kind::Number {
                let values = values(&|it| column.cells[it.row]);
                return Some(ImportedColumn { name: column.title(), values });
            }
            let [_, word] = column.two_words()?;
            let one = column.classes.as_ref()?.level_named(word)?;
            let name = (column.title() + &legend(word)).trim_start().to_owned();
            Some(ImportedColumn {
                name,
                values: values(&|it| f64::from(column.cells[it.row] == one)),
            })
        };
        let name = self.columns[choice.label].title();
        Some(Imported {
            inputs: choice.inputs().map(input).collect::<Option<_>>()?,
            target: ImportedColumn { name, values: values(&|it| it.y) },
            classes: [choice.negative, choice.positive].map(Option::unwrap_or_default),
            family: choice.family,
        })
    }
}

impl Column {
    /// Whether the cells that the lab gets tell these `classes` apart, and have their names.
    fn has_only_numbers_as(&self, classes: &Classes) -> bool {
        let cells = Vec::from_iter(self.cells.iter().filter(|cell| !cell.is_nan()));
        let count = |value: f64| cells.iter().filter(|&&&cell| cell == value).count();
        self.kind == Kind::Number
            && classes.all.iter().all(|it| it.name.parse().map(count) == Ok(it.count))
    }
}
