//! Turns each column into the cells that the lab keeps: numbers, or places among sorted texts.

use std::collections::HashSet;
use std::rc::Rc;

use super::classes::{Classes, FEW_SPELLINGS};
use super::column::{Column, Kind};
use super::progress::Progress;
use super::rows::{CELL_WORK, Row};
use crate::data::{MAX_MAGNITUDE, MAX_TEXT_BYTES};

/// Kept free for a label of numbers and stray words, which the lab gets as text.
const LABEL_BYTES: usize = 10_000;

/// Where there is more text than the lab can keep, the wordiest columns go without.
pub async fn fill(columns: &mut [Column], rows: &[Row], progress: &Progress) {
    let mut by_size = vec![];
    for column in columns {
        let is_text = column.kind != Kind::Number;
        by_size.push((if is_text { text_bytes(column, rows, progress).await } else { 0 }, column));
    }
    by_size.sort_by_key(|&(bytes, _)| bytes);

    let (mut room, width) = (MAX_TEXT_BYTES - LABEL_BYTES, by_size.len());
    for (done, (bytes, column)) in by_size.into_iter().enumerate() {
        if column.kind == Kind::Number {
            column.classes = classes(column, rows, FEW_SPELLINGS, progress).await;
        } else if bytes <= room {
            let classes = classes(column, rows, usize::MAX, progress).await;
            column.classes = classes.filter(|it| it.bytes() <= room);
            room -= column.classes.as_ref().map_or(0, |it| it.bytes());
        }
        column.cells.reserve_exact(rows.len());
        for row in rows {
            progress.spend(CELL_WORK).await;
            column.cells.push(cell(column, row).unwrap_or(f64::NAN));
        }
        progress.reach(done + 1, width);
    }
}

fn cell(column: &Column, row: &Row) -> Option<f64> {
    if row.is_ragged {
        None
    } else if column.kind == Kind::Number {
        column.number_in(row).filter(|value| value.abs() <= MAX_MAGNITUDE)
    } else {
        column.classes.as_ref()?.level_of(row.cell(column.index))
    }
}

fn texts(rows: &[Row], column: usize) -> impl Iterator<Item = &str> {
    rows.iter().filter(|row| !row.is_ragged).map(move |row| row.cell(column))
}

/// Of the different texts in a column.
async fn text_bytes(column: &Column, rows: &[Row], progress: &Progress) -> usize {
    let mut seen = HashSet::new();
    for text in texts(rows, column.index) {
        progress.spend(CELL_WORK + text.len()).await;
        seen.insert(text);
    }
    seen.into_iter().map(str::len).sum()
}

async fn classes(
    column: &Column,
    rows: &[Row],
    limit: usize,
    progress: &Progress,
) -> Option<Rc<Classes>> {
    let number = |cell: &str| column.number(cell).filter(|_| column.unit.is_empty());
    Classes::of(texts(rows, column.index), limit, &number, progress).await.map(Rc::new)
}
