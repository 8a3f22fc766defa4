//! Every cell of a file, packed into one string.

use std::borrow::Cow;

use csv::StringRecord;

use super::dressing::Dressing;
use super::lines::{Line, Lines};
use super::separator::{Separator, Splitter, trim};
use crate::data::MAX_POINTS;
use crate::job::Pace;
use crate::notice::Notice;

pub const MAX_COLUMNS: usize = 2_000;
const MAX_LINE_BYTES: usize = 200_000;
/// Room for titles, repeated headers and notes, beyond the rows that become points.
const SPARE_ROWS: usize = 10_000;
const SAMPLE_LINES: usize = 300;
const SAMPLE_BYTES: usize = 200_000;

/// A line with something in it.
#[derive(Clone, Copy, Debug)]
pub struct Row {
    pub line: usize,
    /// How many cells were written.
    pub width: usize,
    /// How many are left without the empty ones at the end.
    pub filled: usize,
    first_cell: usize,
}

#[derive(Debug)]
pub struct Grid {
    pub separator: Separator,
    pub rows: Vec<Row>,
    /// With their line numbers. They may hold the columns' names.
    pub comments: Vec<(usize, String)>,
    text: String,
    /// Cell i lies between bounds i and i + 1.
    bounds: Vec<u32>,
}

impl Grid {
    pub async fn read(text: &str, pace: &Pace, report: &dyn Fn(f64)) -> Result<Self, Notice> {
        let sample = sample(text, pace).await;
        let dressing = Dressing::detect(&sample);
        let sample: Vec<Cow<str>> = sample.into_iter().map(|line| dressing.remove(line)).collect();
        let (separator, width) = Separator::detect(&sample, pace).await;
        let mut grid = Self::empty(separator);
        let mut splitter = Splitter::new(separator);
        let mut other_splitter = Splitter::new(match separator {
            Separator::Gaps => Separator::Spaces,
            _ => Separator::Gaps,
        });
        let mut lines = Lines::new(text);
        while let Some(line) = lines.next() {
            if line.text.len() > MAX_LINE_BYTES {
                return Err(too_wide(line));
            } else if line.is_comment() {
                if grid.comments.len() < SPARE_ROWS {
                    grid.comments.push((line.number, line.text.trim().to_owned()));
                }
            } else if has_content(line) {
                let bare = dressing.remove(line.text);
                let mut cells = splitter.split(&bare);
                // Aligned columns: this line's cells may hold spaces, or nearly touch.
                if separator.is_blank() && cells.len() != width {
                    let others = other_splitter.split(&bare);
                    if others.len().abs_diff(width) <= 1
                        && others.len().abs_diff(width) <= cells.len().abs_diff(width)
                    {
                        cells = others;
                    }
                }
                if grid.push(line.number, cells).filled > MAX_COLUMNS {
                    return Err(too_wide(line));
                } else if grid.rows.len() > MAX_POINTS + SPARE_ROWS {
                    return Err(super::too_many_rows());
                }
            }
            report(1.0 - lines.rest.len() as f64 / text.len() as f64);
            pace.spend(30 + 20 * line.text.len()).await;
        }
        Ok(grid)
    }

    /// With each column of `lines` as a row, whose line number is the column's.
    pub fn turned(&self, lines: &[Row]) -> Self {
        let mut grid = Self::empty(self.separator);
        for column in 0..lines.iter().map(|line| line.filled).max().unwrap_or(0) {
            grid.push(column + 1, &lines.iter().map(|&line| self.cell(line, column)).collect());
        }
        grid
    }

    fn empty(separator: Separator) -> Self {
        Self { separator, rows: vec![], comments: vec![], text: String::new(), bounds: vec![0] }
    }

    fn push(&mut self, line: usize, cells: &StringRecord) -> Row {
        let first_cell = self.bounds.len() - 1;
        let mut filled = 0;
        for (index, cell) in cells.iter().map(trim).enumerate() {
            self.text.push_str(cell);
            self.bounds.push(self.text.len() as u32);
            if !cell.is_empty() {
                filled = index + 1;
            }
        }
        self.bounds.truncate(first_cell + filled + 1);
        let row = Row { line, width: cells.len(), filled, first_cell };
        if filled > 0 {
            self.rows.push(row);
        }
        row
    }

    pub fn cell(&self, row: Row, column: usize) -> &str {
        if column >= row.filled {
            return "";
        }
        let index = row.first_cell + column;
        &self.text[self.bounds[index] as usize..self.bounds[index + 1] as usize]
    }

    pub fn cells(&self, row: Row) -> impl Iterator<Item = &str> + Clone {
        (0..row.filled).map(move |column| self.cell(row, column))
    }
}

fn too_wide(line: Line) -> Notice {
    Notice::new("import-too-wide").text("line", line.number.to_string()).count("limit", MAX_COLUMNS)
}

/// False for blank lines, rows of separators, ruled lines, a tibble's types and Excel's `sep=`.
fn has_content(line: Line) -> bool {
    let is_ruling =
        |c: char| c.is_whitespace() || ",;|\"-=_+:*，".contains(c) || ('─'..='╿').contains(&c);
    let is_markup = |word: &str| {
        word.len() <= 6 && word.starts_with('<') && word.ends_with('>')
            || [r"\hline", r"\toprule", r"\midrule", r"\bottomrule"].contains(&word)
    };
    !(line.text.chars().all(is_ruling)
        || line.text.split_whitespace().all(is_markup)
        || line.number == 1 && Separator::is_announced_by(line.text))
}

async fn sample<'a>(text: &'a str, pace: &Pace) -> Vec<&'a str> {
    let (mut sample, mut bytes) = (vec![], 0);
    for line in Lines::new(text) {
        if sample.len() == SAMPLE_LINES || bytes > SAMPLE_BYTES || line.text.len() > MAX_LINE_BYTES
        {
            break;
        } else if !line.is_comment() && has_content(line) {
            sample.push(line.text);
            bytes += line.text.len();
        }
        pace.spend(30 + 10 * line.text.len()).await;
    }
    sample
}
