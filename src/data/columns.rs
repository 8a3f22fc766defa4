//! What the columns of a user's table hold, and which of them is to be predicted.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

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
