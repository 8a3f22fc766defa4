//! What a usual row of the table looks like, to tell it from the lines around it.

use std::collections::BTreeMap;

use crate::import::CELL_WORK;
use crate::import::grid::{Grid, MAX_COLUMNS, Row};
use crate::import::number::{is_number, quantity};
use crate::import::vocabulary::is_missing;
use crate::job::Pace;

const SAMPLE_ROWS: usize = 200;

#[derive(Debug)]
pub struct Shape {
    /// The cells that a usual row has.
    pub width: usize,
    /// The same, without the empty ones at its end.
    pub filled: usize,
    /// Usual rows from all over the table.
    pub sample: Vec<Row>,
    /// Columns that have a name or a usual row's cell.
    known: usize,
    numeric: Vec<bool>,
    /// Columns of numbers such as 30m, which elsewhere are names.
    lettered: Vec<bool>,
}

/// What a row holds.
#[derive(Default)]
pub struct Tally {
    /// Those that are not empty.
    pub cells: usize,
    /// In the columns of numbers.
    pub numbers: usize,
    /// In the columns of numbers too, where they don't belong.
    pub words: usize,
}

impl Tally {
    pub fn is_wordy(&self) -> bool {
        self.words > self.numbers
    }
}

impl Shape {
    pub async fn of(grid: &Grid, pace: &Pace) -> Self {
        let step = grid.rows.len() / SAMPLE_ROWS + 1;
        let mut sample: Vec<Row> = grid.rows.iter().rev().step_by(step).copied().collect();
        // Titles can outnumber the rows of a small table.
        let is_data =
            |row: &Row| row.filled > 1 && grid.cells(*row).any(|it| quantity(it).is_some());
        if sample.iter().any(is_data) {
            sample.retain(is_data);
        }
        let width = commonest(sample.iter().map(|row| row.width));
        sample.retain(|row| row.width == width);
        let filled = commonest(sample.iter().map(|row| row.filled));

        let (mut numeric, mut lettered) = (vec![], vec![]);
        for column in 0..width.min(MAX_COLUMNS) {
            let cells =
                sample.iter().map(|&row| grid.cell(row, column)).filter(|it| !is_missing(it));
            let numbers = cells.clone().filter(|cell| quantity(cell).is_some()).count();
            lettered.push(2 * cells.clone().filter(|cell| is_number(cell)).count() < numbers);
            numeric.push(numbers > 0 && 2 * numbers >= cells.count());
            pace.spend(CELL_WORK * sample.len()).await;
        }
        Self { width, filled, sample, known: filled, numeric, lettered }
    }

    pub fn widen(&mut self, names: usize) {
        self.known = self.known.max(names);
    }

    pub fn has_numbers(&self) -> bool {
        self.numeric.contains(&true)
    }

    pub fn fits(&self, row: Row) -> bool {
        row.width >= self.filled && (row.width <= self.width || row.filled <= self.known)
    }

    pub fn tally(&self, grid: &Grid, row: Row) -> Tally {
        let mut tally = Tally::default();
        // R's header is one cell short, and belongs over the columns on the right.
        let shift =
            usize::from(row.width + 1 == self.filled && self.numeric.first() == Some(&false));
        for (column, cell) in grid.cells(row).enumerate() {
            tally.cells += usize::from(!cell.is_empty());
            if self.numeric.get(column + shift) == Some(&true) && !is_missing(cell) {
                if is_number(cell) || self.lettered[column + shift] && quantity(cell).is_some() {
                    tally.numbers += 1;
                } else {
                    tally.words += 1;
                }
            }
        }
        tally
    }
}

/// The largest, if several are equally common.
fn commonest(values: impl Iterator<Item = usize>) -> usize {
    let mut counts = BTreeMap::<usize, usize>::new();
    values.for_each(|value| *counts.entry(value).or_default() += 1);
    counts.into_iter().max_by_key(|&(_, count)| count).map_or(0, |(value, _)| value)
}
