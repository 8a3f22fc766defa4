//! What was skipped or assumed, so that no guess is a silent one.

use super::classes::{BLANK, Classes};
use super::column::{Certainty, Column, ColumnKind};
use super::grid::Row;
use super::vocabulary::{label_hint, names_a_frequency};
use super::{Choice, Table};
use crate::notice::Notice;

impl Table {
    pub(super) fn notes(&self, choice: &Choice, classes: &Classes) -> Vec<Notice> {
        let mut notes = self.layout.notes.clone();
        let about = |code, column| self.about_column(Notice::new(code), column);
        if self.sideways == Some(true) {
            notes.push(Notice::new("import-turned"));
        }
        if classes.contains(BLANK) {
            notes.push(about("import-blank-class", choice.label));
        }
        for index in [choice.x1, choice.x2].into_iter().flatten() {
            if let Some([zero, one]) = &self.columns[index].levels {
                notes.push(about("import-two-words", index).text("zero", zero).text("one", one));
            }
        }
        for (index, row) in self.assumed_marks(choice) {
            if let Some(value) = self.columns[index].number(self.cell(row, index)) {
                let notice = Notice::new("import-assumed-mark").text("number", value.to_string());
                notes.push(self.about_cell(notice, row, index));
            }
        }
        for index in choice.numeric_columns().filter(|&index| self.columns[index].unit == "%") {
            notes.push(about("import-percent", index));
        }

        let mut others =
            self.columns.iter().enumerate().filter(|&(index, _)| index != choice.label);
        let frequencies = others
            .clone()
            .find(|(_, it)| it.is_numeric() && it.has_counts && names_a_frequency(&it.name));
        notes.extend(frequencies.map(|(index, _)| about("import-frequencies", index)));
        // The label that the user had in mind may never have been filled in.
        let is_unfilled = |it: &Column| it.kind == ColumnKind::Empty && label_hint(&it.name) > 0;
        let unfilled = self.columns.iter().position(is_unfilled);
        notes.extend(unfilled.map(|index| about("import-empty-label", index)));
        // With a feature to spare, the user may wonder why that column is not offered.
        if choice.x2.is_none()
            && let Some((index, row)) = others.find_map(|(index, it)| Some((index, it.near_miss?)))
        {
            notes.push(self.about_cell(Notice::new("import-near-miss"), row, index));
        }
        notes
    }

    /// The chosen columns whose decimal mark is a guess, each with a row that shows it.
    pub(super) fn assumed_marks(&self, choice: &Choice) -> impl Iterator<Item = (usize, Row)> {
        choice.numeric_columns().filter_map(|index| match self.columns[index].ambiguous {
            Some((row, Certainty::Assumed)) if self.columns[index].is_numeric() => {
                Some((index, row))
            }
            _ => None,
        })
    }
}
