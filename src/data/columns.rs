//! What the columns of a user's table hold, and which of them is to be predicted.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::MAX_MAGNITUDE;
use crate::formula::Heading;

/// Room for 100,000 rows of 50 inputs, a label and a few columns more.
pub const MAX_CELLS: usize = 6_000_000;
pub const MAX_COLUMNS: usize = 2000;
/// Of all the different texts in a table's cells together.
pub const MAX_TEXT_BYTES: usize = 4_000_000;

/// A missing cell is NaN in either kind of column.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Column {
    /// Empty if the file gives none.
    pub name: String,
    /// The texts of a column of text, sorted. Its cells are places in this list.
    pub levels: Vec<String>,
}

/// Where y comes from.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Label {
    pub column: usize,
    /// The cell that makes y = 1. Without one, y is the cell itself.
    pub positive: Option<f64>,
    /// The cell that makes y = 0. Without one, every other cell does.
    pub negative: Option<f64>,
    /// The column that counts a row's trials, of which the label then counts the successes.
    pub trials: Option<usize>,
    /// The column that says how often a row occurs.
    pub frequency: Option<usize>,
}

impl Column {
    pub fn is_text(&self) -> bool {
        !self.levels.is_empty()
    }

    pub fn can_hold(&self, cell: f64) -> bool {
        match self.levels.len() {
            0 => cell.abs() <= MAX_MAGNITUDE,
            count => cell.fract() == 0.0 && (0.0..count as f64).contains(&cell),
        }
    }

    pub fn text_of(&self, cell: f64) -> String {
        self.levels.get(cell as usize).cloned().unwrap_or_else(|| cell.to_string())
    }
}

impl Label {
    /// The columns that y is made from, the label's own first.
    pub fn columns(self) -> Vec<usize> {
        [Some(self.column), self.trials, self.frequency].into_iter().flatten().collect()
    }

    pub fn is_grouped(self) -> bool {
        self.trials.or(self.frequency).is_some()
    }

    /// The values of y that a row stands for, each with how often. `None` if it is left out.
    pub fn outcomes(self, cells: &[f64]) -> Option<[(f64, usize); 2]> {
        let count = |column: usize| {
            Some(cells[column]).filter(|it| *it >= 0.0 && it.fract() == 0.0).map(|it| it as usize)
        };
        let times = self.frequency.map_or(Some(1), count)?;
        if let Some(trials) = self.trials {
            let successes = count(self.column)?;
            let failures = count(trials)?.checked_sub(successes)?;
            return Some(
                [(1.0, successes), (0.0, failures)].map(|(y, n)| (y, n.saturating_mul(times))),
            );
        }
        let y = match (cells[self.column], self.positive) {
            (cell, _) if cell.is_nan() => return None,
            (cell, None) => cell,
            (cell, Some(positive)) if cell == positive => 1.0,
            (cell, _) if self.negative.is_none_or(|negative| cell == negative) => 0.0,
            _ => return None,
        };
        Some([(y, times), (y, 0)])
    }
}

/// A column without a name is y, or else x1, x2, … A repeated name is numbered, as pandas does it.
pub fn headings(columns: &[Column], label: Label) -> Vec<Heading> {
    let (reserved, mut taken, mut free) = (label.columns(), BTreeMap::<String, usize>::new(), 0);
    let heading = |(index, column): (usize, &Column)| {
        free += usize::from(!reserved.contains(&index));
        let wanted = match &column.name[..] {
            "" if index == label.column => "y".to_owned(),
            "" if reserved.contains(&index) => "n".to_owned(),
            "" => format!("x{free}"),
            name => name.to_owned(),
        };
        let mut name = wanted.clone();
        while taken.contains_key(&name) {
            let repeats = taken.entry(wanted.clone()).or_default();
            *repeats += 1;
            name = format!("{wanted}.{repeats}");
        }
        taken.insert(name.clone(), 0);
        Heading { name, is_text: column.is_text() }
    };
    columns.iter().enumerate().map(heading).collect()
}
