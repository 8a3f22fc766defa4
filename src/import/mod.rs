//! Reads a table as people save it, and turns the chosen columns into points.
//!
//! Bytes become text (`file`), text becomes cells (`dressing`, `separator`, `grid`), the table is
//! found among titles and notes (`layout`), and each column is surveyed (`column`). What follows
//! from the user's choice (`choice`, `selection`, `preview`) is quick enough to redo on every change.

mod choice;
mod classes;
mod column;
mod dressing;
mod file;
mod grid;
mod layout;
mod lines;
mod notes;
mod number;
mod preview;
mod selection;
mod separator;
mod sideways;
mod survey;
mod vocabulary;

use std::cell::Cell;
use std::rc::Rc;

use serde::Deserialize;
use tsify::Tsify;

use crate::data::MAX_POINTS;
use crate::job::Pace;
use crate::notice::Notice;
pub use choice::Choice;
use column::{Column, ColumnKind};
use grid::{Grid, Row};
use layout::Layout;
pub use number::DecimalMark;
pub use preview::Preview;

/// The work in looking closely at one cell.
const CELL_WORK: usize = 150;
/// The share of the progress bar that splitting the text takes. The columns take the rest.
const SPLITTING: f64 = 0.4;

/// The user's answers to what a file can leave open. `None` means: work it out.
#[derive(Clone, Debug, Default, PartialEq, Deserialize, Tsify)]
#[serde(default, rename_all = "camelCase")]
pub struct ReadOptions {
    #[tsify(optional)]
    pub header: Option<bool>,
    #[tsify(optional)]
    pub decimal_mark: Option<DecimalMark>,
    /// Takes the lines for rows, even if the table seems to run sideways.
    #[tsify(optional)]
    pub upright: bool,
    /// One of the preview's `encodings`.
    #[tsify(optional)]
    pub encoding: Option<String>,
}

#[derive(Debug)]
pub struct Table {
    grid: Grid,
    layout: Layout,
    columns: Vec<Column>,
    /// Whether it was turned, if it seems to run sideways.
    sideways: Option<bool>,
    /// Set unless the file is plainly Unicode.
    encoding: Option<&'static str>,
}

/// Reads a file, while `progress` goes from 0 to 1.
pub async fn read(
    bytes: Vec<u8>,
    options: ReadOptions,
    pace: Pace,
    progress: Rc<Cell<f64>>,
) -> Result<Table, Notice> {
    let (text, encoding) = file::text(&bytes, options.encoding.as_deref())?;
    let is_plain = options.encoding.is_none() && encoding.name().starts_with("UTF");
    let encoding = (!is_plain).then(|| encoding.name());
    pace.spend(bytes.len()).await;
    let mut grid = Grid::read(&text, &pace, &|done| progress.set(SPLITTING * done)).await?;
    let lines = sideways::lines(&grid);
    let sideways = lines.is_some().then_some(!options.upright);
    if let Some(lines) = lines.filter(|_| !options.upright) {
        grid = grid.turned(&lines);
    }
    let layout = Layout::find(&grid, options.header, &pace).await;
    Notice::new("import-no-rows").unless(!layout.rows.is_empty())?;
    too_many_rows().unless(layout.rows.len() <= MAX_POINTS)?;

    let report = |done| progress.set(SPLITTING + (1.0 - SPLITTING) * done);
    let columns = column::survey(&grid, &layout, options.decimal_mark, &pace, &report).await;
    let filled = columns.iter().filter(|column| column.kind != ColumnKind::Empty).count();
    Notice::new("import-one-column").unless(filled >= 2)?;
    progress.set(1.0);
    Ok(Table { grid, layout, columns, sideways, encoding })
}

impl Table {
    fn cell(&self, row: Row, column: usize) -> &str {
        self.grid.cell(row, column)
    }
}

fn too_many_rows() -> Notice {
    Notice::new("import-too-many-rows").count("limit", MAX_POINTS)
}

/// As much of the user's text as a name, a menu or a message has room for.
fn shorten(text: &str) -> &str {
    text.char_indices().nth(80).map_or(text, |(end, _)| text[..end].trim_end())
}

/// How many of a few things differ. A set for each type would add kilobytes to the page.
fn count_distinct<T: PartialEq>(items: impl Iterator<Item = T>) -> usize {
    let items: Vec<T> = items.collect();
    (0..items.len()).filter(|&index| !items[..index].contains(&items[index])).count()
}

#[cfg(test)]
mod tests;
