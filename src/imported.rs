//! What reading a file hands to the lab. It is plain data, since the page reads files in a wasm
//! module of their own.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::data::{
    Column, Dataset, Design, Label, MAX_CELLS, MAX_COLUMNS, MAX_POINTS, MAX_TEXT_BYTES, Names,
    Point, Table,
};
use crate::formula::Formula;
use crate::model::Family;
use crate::notice::Notice;

/// Every column of a file, and which of them to begin with.
#[derive(Clone, Debug, Serialize, Deserialize, Tsify)]
pub struct WholeTable {
    pub columns: Vec<Column>,
    /// Row by row. A cell of text is a place among its column's levels, and a missing one is NaN.
    #[serde(with = "crate::convert::typed_array")]
    #[tsify(type = "Float64Array")]
    pub cells: Vec<f64>,
    pub label: Label,
    pub inputs: Vec<usize>,
    pub family: Family,
}

impl WholeTable {
    /// Whether its parts fit together, and it is within the limits. What the reader gives always is.
    pub fn is_sound(&self) -> bool {
        let (width, reserved) = (self.columns.len(), self.label.columns());
        let text_bytes = self.columns.iter().flat_map(|it| &it.levels).map(String::len);
        let fits = |(&cell, column): (&f64, &Column)| cell.is_nan() || column.can_hold(cell);
        let (columns, formula) = (self.columns[..].into(), Formula::default());
        let design = Design { columns, label: self.label, formula, references: vec![] };
        width <= MAX_COLUMNS
            && design.has_sound_label()
            && self.inputs.iter().all(|input| *input < width && !reserved.contains(input))
            && self.cells.len().is_multiple_of(width)
            && self.cells.len() <= MAX_CELLS.min(MAX_POINTS * width)
            && text_bytes.sum::<usize>() <= MAX_TEXT_BYTES
            && self.cells.chunks(width).all(|row| row.iter().zip(&self.columns).all(fits))
    }

    /// It must be sound.
    pub fn into_dataset(self) -> Result<Dataset, Notice> {
        let table = Table::of_cells(self.columns.len(), self.cells);
        Dataset::imported(self.columns, table, self.label, &self.inputs)
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct ImportedColumn {
    /// Empty if the file gives none.
    pub name: String,
    pub values: Vec<f64>,
}

/// The chosen columns alone, as numbers.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct Imported {
    pub inputs: Vec<ImportedColumn>,
    pub target: ImportedColumn,
    /// The names of y = 0 and y = 1, or empty ones.
    pub classes: [String; 2],
    pub family: Family,
}

impl Imported {
    /// `None` unless there are one or two inputs, all as long as the target and within the limits.
    pub fn dataset(&self) -> Option<Dataset> {
        let rows = self.target.values.len();
        let is_even = self.inputs.iter().all(|input| input.values.len() == rows);
        if !is_even || !(1..=2).contains(&self.inputs.len()) || rows > MAX_POINTS {
            return None;
        }
        let inputs = [self.inputs.first(), self.inputs.get(1)];
        let point = |(row, &y): (usize, &f64)| Point {
            x: inputs.map(|it| it.map_or(0.0, |it| it.values[row])),
            y,
        };
        let table = Table::from_iter(self.target.values.iter().enumerate().map(point));
        table.iter().try_for_each(|row| row.check()).ok()?;
        let names = Names {
            inputs: inputs.map(|it| it.map(|it| it.name.clone()).unwrap_or_default()).into(),
            target: self.target.name.clone(),
            classes: self.classes.clone(),
        };
        Some(Dataset::new(table, self.inputs.len(), names))
    }
}
