//! Numbers as people type them, and as the page prints them.

mod expression;
mod list;
mod numeral;
#[cfg(test)]
mod tests;

pub use expression::read;
pub use list::read_weights;
pub use numeral::{read_whole, to_ascii};

use crate::notice::notices;

notices! {
    /// Why typed text is not taken as a number.
    pub enum NumberError {
        Missing = "number-missing",
        Unreadable = "number-unreadable" { text: String },
        /// 1,500 is one and a half in Paris, and fifteen hundred in London.
        Ambiguous = "number-ambiguous" { text: String, decimal: String, grouped: String },
        NotFinite = "number-not-finite" { text: String },
        NotWhole = "number-not-whole" { text: String },
        WrongCount = "weights-wrong-count" { found: usize, wanted: usize },
    }
}

/// As much of `text` as a message has room to quote.
fn quoted(text: &str) -> String {
    const ROOM: usize = 24;
    let mut characters = text.trim().chars();
    let start: String = characters.by_ref().take(ROOM).collect();
    if characters.next().is_some() { start + "…" } else { start }
}
