//! Textbooks print a small table on its side: one line of hours, and one of passes.

use super::count_distinct;
use super::grid::{Grid, Row};
use super::number::is_number;
use super::vocabulary::is_missing;

const MAX_LINES: usize = 8;
const MIN_SAMPLES: usize = 5;

/// The lines of a table that runs sideways, without its titles and notes.
pub fn lines(grid: &Grid) -> Option<Vec<Row>> {
    let rows = (grid.rows.len() <= MAX_LINES).then_some(&grid.rows)?;
    let samples = rows.iter().map(|row| row.filled - 1).max()?;
    let lines: Vec<Row> = rows.iter().copied().filter(|row| 2 * row.filled > samples).collect();
    let names = lines.iter().filter(|&&row| !is_number(grid.cell(row, 0))).count();
    let values = |row: Row| grid.cells(row).skip(names.min(1)).filter(|cell| !is_missing(cell));
    let is_numeric = |row: Row| values(row).all(is_number);
    let is_label = |row: Row| count_distinct(values(row)) == 2;

    let is_flat = lines.len() >= 2
        && samples >= MIN_SAMPLES.max(2 * lines.len())
        && (names == lines.len()
            || names == 0 && lines.len() <= 3 && lines.iter().any(|&row| is_label(row)));
    // A header over a few wide rows has this shape too, but no line of it is a label.
    let has_data = || {
        lines.iter().any(|&row| is_numeric(row) && !is_label(row))
            && (lines.iter().any(|&row| is_label(row)) || lines.iter().all(|&row| is_numeric(row)))
    };
    (is_flat && has_data()).then_some(lines)
}
