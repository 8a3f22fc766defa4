//! Everything that the import dialog shows.

use serde::Serialize;
use tsify::Tsify;

use super::classes::LabelClass;
use super::column::Column;
use super::file::ENCODINGS;
use super::{Choice, DecimalMark, Table, shorten};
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
    pub has_header: bool,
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

impl Table {
    pub fn preview(&self, choice: &Choice) -> Preview {
        let selection = self.select(choice);
        let choice = selection.choice;
        let notes = self.notes(&choice, &selection.classes);
        let decimal_mark =
            self.assumed_marks(&choice).last().map(|(index, _)| self.columns[index].mark);

        let describe = |column: &Column| PreviewColumn {
            name: column.name.clone(),
            can_be_feature: column.is_numeric() || column.levels.is_some(),
        };
        let first_rows = self.layout.rows.iter().take(SHOWN_ROWS).map(|&row| PreviewRow {
            line: row.line,
            cells: (0..self.columns.len())
                .map(|it| shorten(self.cell(row, it)).to_owned())
                .collect(),
        });
        Preview {
            columns: self.columns.iter().map(describe).collect(),
            first_rows: first_rows.collect(),
            has_header: !self.layout.names.is_empty(),
            sideways: self.sideways,
            encoding: self.encoding,
            encodings: ENCODINGS.iter().map(|it| it.name()).collect(),
            families: self.columns[choice.label].families(),
            classes: selection.classes.menu(),
            rows_used: selection.points.len(),
            rows_left_out: self.layout.rows.len() - selection.points.len(),
            left_out: selection.left_out,
            notes,
            decimal_mark,
            question: self.question(&choice),
            problem: selection.problem,
            choice,
        }
    }
}
