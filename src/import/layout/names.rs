//! Tells a row of names, or of units, from a title or a row of data.

use super::shape::Shape;
use crate::import::count_distinct;
use crate::import::grid::{Grid, Row};
use crate::import::number::{Quantity, is_number, quantity};
use crate::import::separator::Separator;
use crate::import::vocabulary::{is_metadata, is_missing, is_unit};

const COMPARED_COLUMNS: usize = 20;

pub fn reads_as_names(grid: &Grid, shape: &Shape, row: Row) -> bool {
    let tally = shape.tally(grid, row);
    // R and pandas leave the row numbers unnamed, and the other columns may all be words.
    let has_corner = || row.line == grid.rows[0].line && grid.cell(row, 0).is_empty();
    if tally.is_wordy() || tally.numbers == 0 && has_corner() && is_original(grid, shape, row) {
        return true;
    }
    // Names can be numbers too: years, questions 1, 2, 3, or the 0, 1, 2 of pandas.
    let whole = |(column, cell): (usize, &str)| Some((column, cell.parse::<usize>().ok()?));
    let numbered: Vec<(usize, usize)> = grid.cells(row).enumerate().filter_map(whole).collect();
    if numbered.is_empty() || numbered.len() < tally.numbers {
        return false;
    }
    let values = || numbered.iter().map(|&(_, value)| value);
    let count_from = |first| numbered.len() >= 2 && values().eq(first..first + numbered.len());
    let are_years = values().all(|value| (1900..2100).contains(&value));
    let stands_out = |&(column, value): &(usize, usize)| {
        let below = shape.sample.iter().filter(|other| other.line > row.line);
        let cells = below.map(|&other| grid.cell(other, column));
        let is_far = |other: Quantity| (other.value - value as f64).abs() > 500.0;
        cells
            .filter(|cell| !is_missing(cell))
            .all(|it| it.contains(['.', ',']) || quantity(it).is_some_and(is_far))
    };
    if tally.words > 0 {
        are_years || count_from(0) || count_from(1)
    } else if are_years {
        numbered.len() >= 2 && numbered.iter().any(stands_out)
    } else {
        let is_first = row.line == grid.rows[0].line;
        is_first && count_from(0) && (numbered.len() >= 3 || numbered.iter().all(stands_out))
    }
}

/// Unlike a row of types, or of data such as "absent, absent, no", whose words come again.
pub fn is_original(grid: &Grid, shape: &Shape, row: Row) -> bool {
    grid.cells(row).enumerate().take(COMPARED_COLUMNS).all(|(column, cell)| {
        let comes_again = |other: &Row| other.line != row.line && grid.cell(*other, column) == cell;
        cell.is_empty()
            || is_number(cell)
            || !is_metadata(cell) && !shape.sample.iter().any(comes_again)
    })
}

pub fn reads_as_units(grid: &Grid, row: Row) -> bool {
    let cells = grid.cells(row).filter(|cell| !cell.is_empty());
    2 * cells.clone().filter(|cell| is_unit(cell)).count() > cells.count()
}

/// A title, even if it is padded with separators, names too few columns.
pub fn spans_the_table(grid: &Grid, shape: &Shape, row: Row) -> bool {
    if row.width + 1 == shape.filled {
        return row.width > 1 && has_row_names(grid, shape);
    }
    let names = grid.cells(row).filter(|cell| !cell.is_empty()).count();
    let used = |&column: &usize| shape.sample.iter().any(|&it| !grid.cell(it, column).is_empty());
    let too_long = grid.separator.is_blank() && row.width > shape.width;
    row.width >= shape.filled
        && !too_long
        && (names >= 2 || row.filled == 2 && row.line == grid.rows[0].line)
        && 2 * names >= (0..shape.filled).filter(used).count()
}

/// Whether the first column could be R's row names, which differ and are not measurements.
pub fn has_row_names(grid: &Grid, shape: &Shape) -> bool {
    let mut names = shape.sample.iter().map(|&row| grid.cell(row, 0));
    // 1,200 and 1,5 fall apart at their commas, and their rows get one cell more too.
    let whole = |row: &Row, column| grid.cell(*row, column).parse::<u64>().ok();
    let are_split = grid.separator == Separator::Comma
        && shape.sample.iter().all(|row| whole(row, 0).and(whole(row, 1)).is_some())
        && !shape.sample.iter().rev().is_sorted_by_key(|row| whole(row, 0));
    count_distinct(names.clone()) == shape.sample.len()
        && !are_split
        && !names.all(|name| is_number(name) && name.parse::<u64>().is_err())
}
