//! A `TableReader` behind the engine's own methods, for programs that load one whole module.

use wasm_bindgen::prelude::*;

use super::Engine;
use super::convert::from_js;
use crate::import::Choice;
use crate::reader::TableReader;

#[wasm_bindgen]
impl Engine {
    /// Begins to read a table, in place of any other. `previewTable` does the work.
    #[wasm_bindgen(js_name = openTable)]
    pub fn open_table(
        &mut self,
        bytes: Vec<u8>,
        #[wasm_bindgen(unchecked_param_type = "ReadOptions")] options: JsValue,
    ) -> Result<(), JsError> {
        self.reader = Some(TableReader::new(bytes, options)?);
        Ok(())
    }

    /// Reads on for a moment. Once the table is read, describes `choice`, or else proposes one.
    #[wasm_bindgen(js_name = previewTable, unchecked_return_type = "TableStatus")]
    pub fn preview_table(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Choice | null")] choice: JsValue,
    ) -> Result<JsValue, JsError> {
        self.reader.as_mut().ok_or_else(|| JsError::new("no table is open"))?.preview(choice)
    }

    /// Lets go of the table. Given a choice, starts a run on its points first, undoably.
    #[wasm_bindgen(js_name = closeTable)]
    pub fn close_table(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Choice | null")] choice: JsValue,
    ) -> Result<(), JsError> {
        let choice: Option<Choice> = from_js(choice)?;
        let reader = self.reader.take();
        let Some((table, choice)) = reader.as_ref().and_then(TableReader::table).zip(choice) else {
            return Ok(());
        };
        // Only the whole table can hold a category of more than two levels.
        if let Some(imported) = table.extract(&choice) {
            self.import(&imported)?;
        } else if let Err(problem) = table.whole(&choice).and_then(|it| self.import_whole(it)) {
            self.lab.tell(problem);
            self.redraw_all();
        }
        Ok(())
    }
}
