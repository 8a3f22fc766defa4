//! What each column holds, and how its numbers are to be read.

use super::grid::{Grid, Row};
use super::layout::Layout;
use super::number::{self, DecimalMark};
use super::separator::Separator;
use super::survey::Survey;
use super::{CELL_WORK, vocabulary};
use crate::job::Pace;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ColumnKind {
    Number,
    /// Numbers that only tell the rows apart.
    Id,
    Date,
    Text,
    Empty,
}

/// How a column's numbers such as 1,234 came to be read as they are.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Certainty {
    Sure,
    /// The user should be told.
    Assumed,
    /// The user must be asked.
    Open,
}

#[derive(Debug)]
pub struct Column {
    /// Empty if the file gives none.
    pub name: String,
    pub kind: ColumnKind,
    pub unit: String,
    pub mark: DecimalMark,
    /// The first row whose number depends on the mark.
    pub ambiguous: Option<(Row, Certainty)>,
    /// Numbers that look like those of rows, records or days, though they might be a feature.
    pub is_serial: bool,
    /// Mostly empty, like notes beside the table.
    pub is_sparse: bool,
    /// With many words among its numbers, like ticket numbers.
    pub is_mixed: bool,
    /// Without a value in some row.
    pub has_gaps: bool,
    /// An example, if the column holds numbers in a form that cannot be read.
    pub near_miss: Option<Row>,
    pub has_counts: bool,
    pub repeats_itself: bool,
    /// The different spellings in the column, if there are few.
    pub spellings: Option<Vec<String>>,
    /// In a column of just two words, those that a feature reads as 0 and as 1.
    pub levels: Option<[String; 2]>,
    /// Whether 1 means the same as yes here.
    pub mixes_truths: bool,
}

impl Column {
    pub fn is_numeric(&self) -> bool {
        matches!(self.kind, ColumnKind::Number | ColumnKind::Id)
    }

    /// None for a number in another unit, since 500 g is not 500 kg.
    pub fn number(&self, cell: &str) -> Option<f64> {
        let it = number::parse(cell, self.mark)?;
        let needs_no_unit = it.value == 0.0 || number::is_currency(&self.unit);
        let is_same_unit = it.unit.eq_ignore_ascii_case(&self.unit)
            || it.unit.is_empty() && needs_no_unit
            || self.unit.is_empty() && number::is_currency(it.unit);
        // Adding zero turns −0 into 0.
        is_same_unit.then_some(it.value + 0.0)
    }

    /// For the axis of a feature.
    pub fn feature_title(&self) -> String {
        match &self.levels {
            Some([_, one]) => format!("{} ({one} = 1)", self.name).trim_start().to_owned(),
            None => self.title(),
        }
    }

    pub fn title(&self) -> String {
        if !self.is_numeric() || self.unit.is_empty() || self.name.ends_with([')', ']', '）', '%'])
        {
            return self.name.clone();
        }
        format!("{} ({})", self.name, self.unit).trim_start().to_owned()
    }
}

pub async fn survey(
    grid: &Grid,
    layout: &Layout,
    chosen_mark: Option<DecimalMark>,
    pace: &Pace,
    report: &dyn Fn(f64),
) -> Vec<Column> {
    let mut surveys: Vec<Survey> = (0..layout.width).map(|_| Survey::default()).collect();
    for (index, &row) in layout.rows.iter().enumerate().filter(|(_, row)| layout.fits(**row)) {
        surveys.iter_mut().zip(grid.cells(row)).for_each(|(survey, cell)| survey.add(row, cell));
        report(index as f64 / layout.rows.len() as f64);
        pace.spend(CELL_WORK * row.filled).await;
    }

    let mut marks = surveys.iter().filter(|it| it.is_numeric()).filter_map(Survey::mark);
    let file_mark = marks.next().filter(|&first| marks.all(|mark| mark == first));
    let fullest = surveys.iter().map(|survey| survey.present).max().unwrap_or(0);
    let describe = |(index, survey): (usize, &Survey)| {
        let name = layout.names.get(index).cloned().unwrap_or_default();
        let shown = survey.mark().or(chosen_mark).or(file_mark);
        let example = survey.ambiguous_example(shown.unwrap_or(DecimalMark::Point));
        let written = example.map_or(DecimalMark::Point, |(_, mark)| mark);
        let (mark, certainty) = match (survey.mark(), chosen_mark) {
            (None, Some(mark)) => (mark, Certainty::Assumed),
            _ => settle_mark(shown, written, grid.separator),
        };
        let has_row_names = index == 0 && name.is_empty() && !layout.names.is_empty();
        let is_id = has_row_names && survey.has_counts()
            || vocabulary::names_an_id(&name) && !survey.repeats_itself();
        let could_be_id = has_row_names
            || index == 0 && name.is_empty() && survey.could_be_ids()
            || survey.has_a_prefix()
            || vocabulary::hints_at_an_id(&name) && survey.has_counts() && !survey.repeats_itself();
        let kind = match survey.kind() {
            ColumnKind::Number if is_id => ColumnKind::Id,
            kind => kind,
        };
        let column = Column {
            kind,
            unit: survey.unit().to_owned(),
            mark,
            ambiguous: example.map(|(row, _)| (row, certainty)),
            is_serial: survey.is_run() || could_be_id || vocabulary::names_a_date(&name),
            is_sparse: 2 * survey.present < fullest,
            is_mixed: survey.is_mixed(),
            has_gaps: survey.present < fullest,
            near_miss: survey.near_miss().filter(|_| !is_id && !has_row_names),
            has_counts: survey.has_counts(),
            repeats_itself: survey.repeats_itself(),
            spellings: survey.spellings(),
            levels: None,
            mixes_truths: false,
            name,
        };
        let column = Column { mixes_truths: column.finds_mixed_truths(), ..column };
        Column { levels: column.find_levels(), ..column }
    };
    surveys.iter().enumerate().map(describe).collect()
}

/// How to read a number such as 1,234, given the mark `written` in it and any that others have `shown`.
fn settle_mark(
    shown: Option<DecimalMark>,
    written: DecimalMark,
    separator: Separator,
) -> (DecimalMark, Certainty) {
    match (shown, written, separator) {
        (Some(mark), ..) if mark == written => (mark, Certainty::Sure),
        (Some(mark), ..) => (mark, Certainty::Assumed),
        // Semicolons come from countries where 1.234 is over a thousand.
        (None, DecimalMark::Comma, _) | (None, _, Separator::Semicolon) => {
            (written, Certainty::Open)
        }
        (None, _, Separator::Tab) => (written, Certainty::Assumed),
        (None, ..) => (written, Certainty::Sure),
    }
}
