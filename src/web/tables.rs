//! The engine's part in importing a table, and in listing the points.

use std::cell::Cell;
use std::rc::Rc;

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::Engine;
use super::convert::{from_js, to_js};
use crate::data::{MAX_BYTES, Point, Row};
use crate::import::{self, Choice, Preview, Table};
use crate::job::Job;
use crate::notice::Notice;

/// Milliseconds of reading between two looks at the progress bar.
const READING_SLICE: f64 = 40.0;

/// The table that the import dialog has open.
#[derive(Default)]
pub struct Importer {
    reading: Option<Job<Result<Table, Notice>>>,
    progress: Rc<Cell<f64>>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum TableStatus {
    /// From 0 to 1.
    Reading(f64),
    Refused(Notice),
    Ready(Box<Preview>),
}

#[derive(Serialize, Tsify)]
pub struct ListedPoint {
    point: Point,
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

    /// Begins to read a table, in place of any other. `previewTable` does the work.
    #[wasm_bindgen(js_name = openTable)]
    pub fn open_table(
        &mut self,
        bytes: Vec<u8>,
        #[wasm_bindgen(unchecked_param_type = "ReadOptions")] options: JsValue,
    ) -> Result<(), JsError> {
        let (options, progress) = (from_js(options)?, Rc::<Cell<f64>>::default());
        let reading = Job::new(|pace| import::read(bytes, options, pace, progress.clone()));
        self.importer = Importer { reading: Some(reading), progress };
        Ok(())
    }

    /// Reads on for a moment. Once the table is read, describes `choice`, or else proposes one.
    #[wasm_bindgen(js_name = previewTable, unchecked_return_type = "TableStatus")]
    pub fn preview_table(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Choice | null")] choice: JsValue,
    ) -> Result<JsValue, JsError> {
        let choice: Option<Choice> = from_js(choice)?;
        let Importer { reading, progress } = &mut self.importer;
        let reading = reading.as_mut().ok_or_else(|| JsError::new("no table is open"))?;
        let deadline = js_sys::Date::now() + READING_SLICE;
        reading.run(&|| js_sys::Date::now() < deadline);
        to_js(&match reading.result() {
            None => TableStatus::Reading(progress.get()),
            Some(Err(refusal)) => TableStatus::Refused(refusal.clone()),
            Some(Ok(table)) => {
                let choice = choice.unwrap_or_else(|| table.propose());
                TableStatus::Ready(Box::new(table.preview(&choice)))
            }
        })
    }

    /// Lets go of the table. Given a choice, starts a run on its points first, undoably.
    #[wasm_bindgen(js_name = closeTable)]
    pub fn close_table(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Choice | null")] choice: JsValue,
    ) -> Result<(), JsError> {
        let choice: Option<Choice> = from_js(choice)?;
        let reading = std::mem::take(&mut self.importer).reading;
        if let (Some(Job::Done(Ok(table))), Some(choice)) = (reading, choice) {
            match table.extract(&choice) {
                Ok((data, family)) => self.lab.import(data, family),
                Err(problem) => self.lab.tell(problem),
            }
            self.redraw_all();
        }
        Ok(())
    }

    /// Up to `count` points, from the index `first` on.
    #[wasm_bindgen(unchecked_return_type = "ListedPoint[]")]
    pub fn points(&self, first: usize, count: usize) -> Result<JsValue, JsError> {
        let (problem, theta) = (&self.lab.run().problem, &self.lab.run().state.theta);
        let list = |row: Row| ListedPoint {
            point: row.into(),
            mean: problem.hypothesis(theta).at(row.x).mean,
        };
        to_js(&problem.points.iter().skip(first).take(count).map(list).collect::<Vec<_>>())
    }
}
