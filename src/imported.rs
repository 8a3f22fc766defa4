//! What reading a file hands to the lab: named columns of numbers. It is plain data, since the
//! page reads files in a wasm module of their own.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::data::{Dataset, MAX_POINTS, Names, Point, Table};
use crate::model::Family;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, Tsify)]
pub struct ImportedColumn {
    /// Empty if the file gives none.
    pub name: String,
    pub values: Vec<f64>,
}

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
