//! The engine's part in importing a table, and in listing the points.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::Engine;
use super::convert::{from_js, to_js};
use crate::data::{MAX_BYTES, Point, Row};
use crate::imported::Imported;

#[derive(Serialize, Tsify)]
pub struct ListedPoint {
    point: Point,
    /// All its inputs.
    x: Vec<f64>,
    /// What the model predicts there.
    mean: f64,
}

#[wasm_bindgen]
impl Engine {
    /// So that the page can refuse a larger file without reading it.
    #[wasm_bindgen(js_name = tableByteLimit)]
    pub fn table_byte_limit(&self) -> usize {
        MAX_BYTES
    }

    /// Starts a run on what `TableReader.extract` gave, undoably.
    #[wasm_bindgen(js_name = importTable)]
    pub fn import_table(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Imported")] imported: JsValue,
    ) -> Result<(), JsError> {
        self.import(&from_js(imported)?)
    }

    /// Up to `count` points, from the index `first` on.
    #[wasm_bindgen(unchecked_return_type = "ListedPoint[]")]
    pub fn points(&self, first: usize, count: usize) -> Result<JsValue, JsError> {
        let (problem, theta) = (&self.lab.run().problem, &self.lab.run().state.theta);
        let list = |row: Row| ListedPoint {
            point: row.into(),
            x: row.x.to_vec(),
            mean: problem.hypothesis(theta).at(row.x).mean,
        };
        to_js(&problem.points.iter().skip(first).take(count).map(list).collect::<Vec<_>>())
    }
}

impl Engine {
    pub(super) fn import(&mut self, imported: &Imported) -> Result<(), JsError> {
        let data = imported.dataset().ok_or_else(|| JsError::new("these columns are no table"))?;
        self.lab.import(data, imported.family);
        self.redraw_all();
        Ok(())
    }
}
