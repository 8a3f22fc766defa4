//! Finds the table in a file: below the titles and the header, and above the totals and notes.

mod header;
mod names;
mod shape;

use super::CELL_WORK;
use super::grid::{Grid, Row};
use super::number::is_number;
use super::vocabulary::{names_a_summary, names_a_total, names_an_extreme};
use crate::job::Pace;
use crate::notice::Notice;
use header::Header;
use names::is_original;
use shape::{Shape, Tally};

/// Titles end, and notes begin, within this many rows of the file's ends.
const MARGIN_ROWS: usize = 200;

#[derive(Debug)]
pub struct Layout {
    /// One for each column, or none at all.
    pub names: Vec<String>,
    pub width: usize,
    pub rows: Vec<Row>,
    pub notes: Vec<Notice>,
    pub problem: Option<Notice>,
    shape: Shape,
}

impl Layout {
    pub async fn find(grid: &Grid, has_header: Option<bool>, pace: &Pace) -> Self {
        let mut shape = Shape::of(grid, pace).await;
        let mut notes = vec![];
        let header = Header::find(grid, &shape, has_header, &mut notes, pace).await;
        shape.widen(header.names.len());

        let mut body = &grid.rows[header.body_start..];
        let mut footer = LineList::default();
        for _ in 0..MARGIN_ROWS {
            match body.split_last() {
                Some((&last, above)) if is_footer(grid, &shape, last, above) => body = above,
                _ => break,
            }
            pace.spend(CELL_WORK * (shape.width + MARGIN_ROWS)).await;
        }
        grid.rows[header.body_start + body.len()..].iter().for_each(|row| footer.add(row.line));

        let (mut rows, mut repeats, mut subtotals) =
            (vec![], LineList::default(), LineList::default());
        for &row in body {
            if header.rows.iter().any(|&it| grid.cells(it).eq(grid.cells(row)))
                && shape.tally(grid, row).words > 0
            {
                repeats.add(row.line);
            } else if names_a_total(grid.cell(row, 0)) {
                subtotals.add(row.line);
            } else {
                rows.push(row);
            }
            pace.spend(CELL_WORK).await;
        }

        let starts_a_table = |pair: &&[Row]| {
            pair[1].line > pair[0].line + 1
                && shape.fits(pair[1])
                && matches!(shape.tally(grid, pair[1]), Tally { numbers: 0, words: 2.., .. })
                && is_original(grid, &shape, pair[1])
        };
        if let Some(pair) = rows.windows(2).find(starts_a_table) {
            notes.push(Notice::new("import-second-table").text("line", pair[1].line.to_string()));
        }

        let mut comments = LineList::default();
        let lines = grid.comments.iter().map(|(line, _)| *line);
        lines.filter(|&line| Some(line) != header.comment).for_each(|line| comments.add(line));
        notes.extend(comments.notice("import-skipped-comments"));
        notes.extend(repeats.notice("import-skipped-headers"));
        notes.extend(subtotals.notice("import-skipped-subtotals"));
        notes.extend(footer.notice("import-skipped-footer"));

        let filled = rows.iter().filter(|&&row| shape.fits(row)).map(|row| row.filled).max();
        let width = filled.unwrap_or(0).max(header.names.len());
        Self { names: header.names, width, rows, notes, problem: header.problem, shape }
    }

    /// False for a row with too many cells or too few, whose values may be in the wrong columns.
    pub fn fits(&self, row: Row) -> bool {
        self.shape.fits(row)
    }
}

fn is_footer(grid: &Grid, shape: &Shape, row: Row, above: &[Row]) -> bool {
    let tally = shape.tally(grid, row);
    let is_note = match tally.numbers {
        0 => tally.words > 0 || tally.cells == 1 && shape.has_numbers(),
        _ => tally.words > 0 && !shape.fits(row),
    };
    let Some(mut column) = grid.cells(row).position(|cell| !cell.is_empty()) else { return true };
    // The word "mean" can also stand to the right of the table.
    if row.filled > shape.filled && is_number(grid.cell(row, column)) {
        column = row.filled - 1;
    }
    let opening = grid.cell(row, column);
    // "Average" can also be a class, but then it is not alone in its column.
    let is_alone =
        || above.iter().rev().take(MARGIN_ROWS).all(|&it| grid.cell(it, column) != opening);
    // Max and Min are people too, unless they come together or lack a value.
    let is_extreme = |row: &Row| names_an_extreme(grid.cell(*row, column));
    let nearby = grid.rows.iter().rev().take_while(|it| it.line + 3 > row.line);
    let is_statistic =
        || tally.cells < shape.filled || nearby.filter(|it| is_extreme(it)).count() > 1;
    is_note || (names_a_summary(opening) || is_extreme(&row) && is_statistic()) && is_alone()
}

/// Counts lines, and remembers the first few for a message.
#[derive(Debug, Default)]
pub struct LineList {
    pub count: usize,
    first: Vec<String>,
}

impl LineList {
    const LISTED: usize = 8;

    pub fn add(&mut self, line: usize) {
        self.count += 1;
        if self.count <= Self::LISTED {
            self.first.push(line.to_string());
        } else if self.count == Self::LISTED + 1 {
            self.first.push("…".to_owned());
        }
    }

    pub fn notice(&self, code: &'static str) -> Option<Notice> {
        let plural = if self.count == 1 { "one" } else { "other" };
        let notice = Notice::new(code).count("count", self.count).text("plural", plural);
        (self.count > 0).then(|| notice.text("lines", self.first.join(", ")))
    }
}
