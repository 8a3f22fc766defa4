//! Reads a table as people save it, into named columns.
//!
//! Bytes become `text`, which a `separator` splits into `rows`. The `table` is found among titles
//! and notes (`shape`, `header`, `body`), and each `column` learns what it holds. What follows from
//! the user's `choice` of columns (`selection`, `preview`) is quick enough to redo on every change.

mod body;
mod choice;
mod classes;
mod column;
mod header;
mod marks;
mod notices;
mod number;
mod options;
mod preview;
mod rows;
mod selection;
mod separator;
mod shape;
mod table;
mod text;

pub use choice::Choice;
pub use preview::Preview;
pub use table::{Table, read};
#[cfg(any(test, fuzzing))]
pub use {number::DecimalMark, options::ReadOptions, separator::Separator};

#[cfg(test)]
mod tests;
