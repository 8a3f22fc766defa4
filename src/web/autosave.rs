//! What autosave asks about the pieces of work that it has stored.

use wasm_bindgen::prelude::*;

use super::convert::{from_js, to_js};
use crate::stored::{self, StoredPiece};

/// The document that `OwnWork`'s two parts make, unless they are damaged.
#[wasm_bindgen(js_name = joinDocument)]
pub fn join_document(data: &str, rest: &str) -> Option<Vec<u8>> {
    stored::join(data, rest)
}

/// `pieces` are in order, the latest first.
#[wasm_bindgen(js_name = sparePieces, unchecked_return_type = "SparePiece[]")]
pub fn spare_pieces(
    #[wasm_bindgen(unchecked_param_type = "StoredPiece[]")] pieces: JsValue,
) -> Result<JsValue, JsError> {
    to_js(&stored::spare(&from_js::<Vec<StoredPiece>>(pieces)?))
}

/// A whole table needs the `rest` of its document, which says what the plane shows.
#[wasm_bindgen(unchecked_return_type = "Dot[]")]
pub fn thumbnail(data: &str, rest: Option<String>) -> Result<JsValue, JsError> {
    to_js(&stored::thumbnail(data, rest.as_deref()))
}
