//! The one place where values cross between Rust and JavaScript.

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::{JsError, JsValue};

/// `None` becomes `null` and a map a plain object, as the generated types say.
pub fn to_js(value: &impl Serialize) -> Result<JsValue, JsError> {
    Ok(value.serialize(&Serializer::json_compatible())?)
}

pub fn from_js<T: DeserializeOwned>(value: JsValue) -> Result<T, JsError> {
    Ok(serde_wasm_bindgen::from_value(value)?)
}

/// For `#[serde(with)]`: millions of numbers cross as one `Float64Array`.
pub mod typed_array {
    use js_sys::Float64Array;
    use serde::{Deserializer, Serializer};
    use serde_wasm_bindgen::preserve;

    pub fn serialize<S: Serializer>(numbers: &[f64], to: S) -> Result<S::Ok, S::Error> {
        preserve::serialize(&Float64Array::from(numbers), to)
    }

    pub fn deserialize<'a, D: Deserializer<'a>>(from: D) -> Result<Vec<f64>, D::Error> {
        preserve::deserialize(from).map(|numbers: Float64Array| numbers.to_vec())
    }
}
