//! Homework with no server. `docs/homework-formats.md` describes what is handed out and in.
//!
//! ```text
//! Sheet + a student's id → Posed → a typed answer → Mark
//! chats and files → HandIn, for each student → Report
//! ```
//!
//! Nothing but the answers comes back from a student. Numbers and marks are worked out afresh.

mod class;
mod copying;
mod error;
mod goal;
mod hand_in;
mod mark;
mod number;
mod packing;
mod paper;
mod remark;
mod roster;
mod sheet;
mod spreadsheet;
mod student;
mod summary;

pub use class::Marker;
#[cfg(fuzzing)]
pub use class::Pile;
pub use error::SheetError;
pub use hand_in::HandIn;
pub use paper::{Paper, scene_of};
pub use sheet::Sheet;
pub use spreadsheet::marks_csv;
pub use student::student_id;

#[cfg(test)]
mod tests;
