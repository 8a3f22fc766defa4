//! Reading what is typed into the page's fields.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::convert::to_js;
use crate::notice::Notice;
use crate::number::{self, NumberError};

/// What was typed, or why it is not taken.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Typed<T> {
    Value(T),
    Refused(Notice),
}

fn outcome<T: Serialize>(read: Result<T, NumberError>) -> Result<JsValue, JsError> {
    to_js(&read.map_or_else(|error| Typed::Refused(error.into()), Typed::Value))
}

/// Reads a number or a simple expression. With `whole`, only a count will do.
#[wasm_bindgen(js_name = readNumber, unchecked_return_type = "Typed<number>")]
pub fn read_number(typed: &str, whole: bool) -> Result<JsValue, JsError> {
    outcome(if whole { number::read_whole(typed) } else { number::read(typed) })
}

/// Reads `count` weights as Python, NumPy, MATLAB or R prints them.
#[wasm_bindgen(js_name = readWeights, unchecked_return_type = "Typed<number[]>")]
pub fn read_weights(printed: &str, count: usize) -> Result<JsValue, JsError> {
    outcome(number::read_weights(printed, count))
}
