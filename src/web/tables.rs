//! The engine's part in importing a table, and in listing the points.

#[derive(Default)]
pub struct Importer {}
