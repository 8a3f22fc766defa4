//! The data: a table of named columns.

mod columns;
mod examples;
mod point;
mod real;
mod table;
mod versions;

use std::rc::Rc;

use serde::{Deserialize, Serialize};
use tsify::Tsify;

pub use columns::{Column, Label, MAX_CELLS, MAX_COLUMNS, MAX_TEXT_BYTES};
pub use examples::{Example, Recipe};
pub use point::Point;
pub use real::translated;
pub use table::{MAX_BYTES, MAX_MAGNITUDE, MAX_POINTS, Row, Table, check_count};
pub use versions::{RowEdit, Version};

/// The user's own words. Where one is empty the page says x₁, x₂, y, class 0 or class 1.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Names {
    /// One for each input column.
    #[tsify(type = "[string, string]")]
    pub inputs: Vec<String>,
    pub target: String,
    /// For y = 0 and y = 1.
    pub classes: [String; 2],
}

impl Names {
    pub fn blank(input_columns: usize) -> Self {
        let inputs = vec![String::new(); input_columns];
        Self { inputs, target: String::new(), classes: Default::default() }
    }
}

#[derive(Clone, Debug, PartialEq)]
pub struct Dataset {
    pub table: Version,
    /// The model uses the first this many columns. The others are kept.
    pub inputs: usize,
    pub names: Rc<Names>,
}

impl Dataset {
    pub fn new(table: Table, inputs: usize, names: Names) -> Self {
        Self { table: Version::new(table), inputs, names: Rc::new(names) }
    }

    pub fn unnamed(points: Vec<Point>, inputs: usize) -> Self {
        Self::new(Table::from_iter(points), inputs, Names::blank(2))
    }

    /// Every point, with y as it was given.
    pub fn points(&self) -> Vec<Point> {
        self.table.to_table().iter().map(Point::from).collect()
    }
}

#[derive(Clone, Copy, Debug, Default, PartialEq, Deserialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Language {
    #[default]
    En,
    Zh,
}
