//! What Rust has to tell the user. The page looks the code up in `www/locales`.

use std::collections::BTreeMap;

use serde::Serialize;
use tsify::Tsify;

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Notice {
    pub code: &'static str,
    #[tsify(type = "Record<string, string | number>")]
    pub args: BTreeMap<&'static str, Argument>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Argument {
    Number(f64),
    Text(String),
}

impl Notice {
    pub fn new(code: &'static str) -> Self {
        Self { code, args: BTreeMap::new() }
    }

    pub fn number(mut self, name: &'static str, value: f64) -> Self {
        self.args.insert(name, Argument::Number(value));
        self
    }

    pub fn count(self, name: &'static str, value: usize) -> Self {
        self.number(name, value as f64)
    }

    pub fn text(mut self, name: &'static str, value: impl Into<String>) -> Self {
        self.args.insert(name, Argument::Text(value.into()));
        self
    }

    /// Refuses with this notice unless `allowed`.
    pub fn unless(self, allowed: bool) -> Result<(), Self> {
        if allowed { Ok(()) } else { Err(self) }
    }
}
