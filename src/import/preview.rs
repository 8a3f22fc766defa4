//! Everything that the import dialog shows.

use serde::Serialize;
use tsify::Tsify;

use super::choice::Choice;
use super::classes::{BLANK, Classes, LabelClass};
use super::column::{Column, Kind};
use super::marks::Guess;
use super::notices::ImportNotice::{self, *};
use super::notices::{listed, shorten};
use super::number::DecimalMark;
use super::rows::Row;
use super::separator::Separator;
use super::table::Table;
use super::text::ENCODINGS;
use crate::labels::is_listed;
use crate::model::Family;
use crate::notice::Notice;

const SHOWN_ROWS: usize = 6;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Preview {
    /// The choice as mended. The dialog shows this one, and changes it from here.
    pub choice: Choice,
    pub columns: Vec<PreviewColumn>,
    pub first_rows: Vec<PreviewRow>,
    /// The separator in use, and those that can replace it.
    pub separator: Separator,
    pub separators: Vec<Separator>,
    pub has_header: bool,
    /// The line of the names, and the lines that can replace it.
    pub header_line: Option<usize>,
    pub header_rows: Vec<PreviewRow>,
    /// Whether the table was turned, if it seems to run sideways.
    pub sideways: Option<bool>,
    /// The encoding in use, unless the file is plainly Unicode, and those that can replace it.
    pub encoding: Option<&'static str>,
    pub encodings: Vec<&'static str>,
    /// Those that the label column allows.
    pub families: Vec<Family>,
    /// The commonest classes of the label; none for a numeric target.
    pub classes: Vec<LabelClass>,
    pub rows_used: usize,
    pub rows_left_out: usize,
    /// One for each reason, with its count and first lines.
    pub left_out: Vec<Notice>,
    /// What was skipped or assumed.
    pub notes: Vec<Notice>,
    /// The mark in use where a chosen column can be read both ways, so that it can be changed.
    pub decimal_mark: Option<DecimalMark>,
    /// To be answered by reading again with a decimal mark. Until then it is the problem too.
    pub question: Option<Notice>,
    /// Why this choice cannot be imported.
    pub problem: Option<Notice>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct PreviewColumn {
    /// Empty if the file gives none.
    pub name: String,
    pub can_be_feature: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct PreviewRow {
    pub line: usize,
    pub cells: Vec<String>,
}

impl PreviewRow {
    fn of(row: &Row, width: usize) -> Self {
        Self {
            line: row.line,
            cells: (0..width).map(|it| shorten(row.cell(it)).to_owned()).collect(),
        }
    }
}

impl Table {
    pub fn preview(&self, choice: &Choice) -> Preview {
        let selection = self.select(choice);
        let choice = selection.choice;
        let describe = |column: &Column| PreviewColumn {
            name: shorten(&column.name).to_owned(),
            can_be_feature: column.kind == Kind::Number || column.levels().is_some(),
        };
        let mut numeric = choice.numeric_columns().map(|index| &self.columns[index]);
        let is_assumed = |column: &&Column| matches!(column.guess, Some(Guess::Assumed(_)));
        let (first_rows, candidates) =
            (self.rows.iter().take(SHOWN_ROWS), self.header.candidates.iter());
        Preview {
            columns: self.columns.iter().map(describe).collect(),
            first_rows: first_rows.map(|row| PreviewRow::of(row, self.columns.len())).collect(),
            separator: self.separator,
            separators: Separator::ALL.into(),
            has_header: !self.header.names.is_empty(),
            header_line: self.header.row.as_ref().map(|row| row.line),
            header_rows: candidates.map(|row| PreviewRow::of(row, row.filled().min(4))).collect(),
            sideways: self.sideways,
            encoding: self.encoding,
            encodings: ENCODINGS.into(),
            families: self.columns[choice.label].families(),
            classes: selection.classes.menu().into_iter().cloned().collect(),
            rows_used: selection.samples.len(),
            rows_left_out: self.rows.len() - selection.samples.len(),
            left_out: selection.left_out.into_iter().map(Notice::from).collect(),
            notes: self.notes(&choice, &selection.classes).into_iter().map(Notice::from).collect(),
            decimal_mark: numeric.find(is_assumed).map(|column| column.mark),
            question: self.question(&choice).map(Notice::from),
            problem: selection.problem.map(Notice::from),
            choice,
        }
    }

    /// What was skipped or assumed, so that no guess is a silent one.
    fn notes(&self, choice: &Choice, classes: &Classes) -> Vec<ImportNotice> {
        let mut notes = Vec::from_iter(self.header.note.iter().chain(&self.skipped).cloned());
        notes.extend((self.sideways == Some(true)).then_some(Turned));
        let label = self.columns[choice.label].mention();
        notes.extend(classes.contains(BLANK).then_some(BlankClass { column: label }));
        if choice.negative.is_none() && classes.all.len() > 2 {
            let names = classes.menu().into_iter().map(|class| &class.name);
            let rest = Vec::from_iter(names.filter(|&name| Some(name) != choice.positive.as_ref()));
            notes.push(MergedClasses { classes: listed(&rest).0 });
        }
        for it in choice.numeric_columns().map(|index| &self.columns[index]) {
            if let Some([zero, one]) = it.levels() {
                notes.push(TwoWords { column: it.mention(), zero: zero.into(), one: one.into() });
            }
            if let Some(Guess::Assumed(row)) = it.guess {
                let (line, value) =
                    (self.rows[row].line.to_string(), self.rows[row].cell(it.index));
                let number = it.number(value).map(|number| number.to_string());
                let (column, value) = (it.mention(), value.to_owned());
                notes.extend(number.map(|number| AssumedMark { column, line, value, number }));
            }
            notes.extend((it.unit == "%").then(|| Percent { column: it.mention() }));
        }
        for it in self.columns.iter().filter(|column| column.index != choice.label) {
            if it.kind == Kind::Number && is_listed("freq frequency 频数", &it.name) {
                notes.push(Frequencies { column: it.mention() });
            }
            // With a feature to spare, the user may wonder why such a column is not offered.
            let (line, value) =
                self.rows.first().map_or((0, ""), |row| (row.line, row.cell(it.index)));
            let is_nearly =
                value.trim_start_matches(['<', '>', '~', '≈']).starts_with(char::is_numeric);
            if choice.x2.is_none() && it.kind == Kind::Text && it.levels().is_none() && is_nearly {
                let (line, value) = (line.to_string(), shorten(value).to_owned());
                notes.push(NearMiss { column: it.mention(), line, value });
            }
        }
        notes
    }
}
