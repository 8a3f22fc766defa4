//! How much a file may hold. Its rows are counted as they come, so that a refusal is quick.

use super::notices::ImportNotice::{self, *};
use super::rows::Row;
use crate::data::{MAX_CELLS, MAX_COLUMNS, MAX_POINTS};

/// Room for 100,000 rows of 51 numbers at full precision.
pub const MAX_FILE_BYTES: usize = 120_000_000;
/// With room for titles, repeated headers and notes, beyond the rows that become points.
pub const MAX_LINES: usize = MAX_POINTS + 10_000;
const SPARE_CELLS: usize = 100_000;

pub const TOO_LARGE: ImportNotice = TooLarge { megabytes: MAX_FILE_BYTES / 1_000_000 };
pub const TOO_MANY_ROWS: ImportNotice = TooManyRows { limit: MAX_POINTS };
pub const TOO_MANY_CELLS: ImportNotice = TooManyCells { limit: MAX_CELLS };

pub fn too_wide(line: usize) -> ImportNotice {
    TooWide { line: line.to_string(), limit: MAX_COLUMNS }
}

pub fn check_size(rows: usize, columns: usize) -> Result<(), ImportNotice> {
    TOO_MANY_ROWS.unless(rows <= MAX_POINTS)?;
    TOO_MANY_CELLS.unless(rows * columns <= MAX_CELLS)
}

/// The rows that have been read so far.
#[derive(Default)]
pub struct Collected {
    pub rows: Vec<Row>,
    cells: usize,
}

impl Collected {
    pub fn push(&mut self, row: Row) -> Result<(), ImportNotice> {
        if row.filled() > MAX_COLUMNS {
            return Err(too_wide(row.line));
        } else if !row.is_decoration() {
            self.cells += row.filled();
            self.rows.push(row);
        }
        TOO_MANY_ROWS.unless(self.rows.len() <= MAX_LINES)?;
        TOO_MANY_CELLS.unless(self.cells <= MAX_CELLS + SPARE_CELLS)
    }
}
