//! Reading a file, stage by stage.

use std::cell::Cell;
use std::rc::Rc;

use super::column::{self, Column, Kind};
use super::header::Header;
use super::notices::ImportNotice::{self, NoRows, OneColumn, TooManyRows};
use super::options::ReadOptions;
use super::rows::{self, Row};
use super::separator::Separator;
use super::shape::{self, Shape};
use super::{body, text};
use crate::data::MAX_POINTS;
use crate::job::Pace;
use crate::notice::Notice;

/// The share of the progress bar that splitting the text takes. The columns take the rest.
const SPLITTING: f64 = 0.4;

#[derive(Debug)]
pub struct Table {
    pub(super) columns: Vec<Column>,
    pub(super) rows: Vec<Row>,
    pub(super) header: Header,
    pub(super) separator: Separator,
    /// Whether it was turned, if it seems to run sideways.
    pub(super) sideways: Option<bool>,
    /// Set unless the file is plainly Unicode.
    pub(super) encoding: Option<&'static str>,
    pub(super) skipped: Vec<ImportNotice>,
    /// Why no choice of columns would do.
    pub(super) problem: Option<ImportNotice>,
}

/// Reads a file, while `progress` goes from 0 to 1.
pub async fn read(
    bytes: Vec<u8>,
    options: ReadOptions,
    pace: Pace,
    progress: Rc<Cell<f64>>,
) -> Result<Table, Notice> {
    let (text, encoding) = text::decode(&bytes, &options)?;
    let encoding = Some(encoding).filter(|it| options.encoding.is_some() || !it.starts_with("UTF"));
    let separator = match options.separator {
        Some(chosen) => chosen,
        None => rows::propose_separator(&text, &pace).await,
    };
    let lines =
        rows::split(&text, separator, &pace, &|done| progress.set(SPLITTING * done)).await?;
    let turned = shape::turned(&lines);
    let sideways = turned.is_some().then_some(!options.upright);
    let lines = turned.filter(|_| !options.upright).unwrap_or(lines);

    let shape = Shape::of(&lines, separator);
    let header = Header::find(&text, &lines, &shape, &options);
    let (rows, skipped) = body::rows(lines, &shape, &header, &pace).await;
    TooManyRows { limit: MAX_POINTS }.unless(rows.len() <= MAX_POINTS)?;

    let filled = rows.iter().filter(|row| !row.is_ragged).map(Row::filled);
    let width = filled.fold(header.names.len().max(1), usize::max);
    let mut columns = vec![];
    for index in 0..width {
        columns.push(Column::read(header.names.get(index).cloned(), index, &rows, &pace).await);
        progress.set(1.0 - (1.0 - SPLITTING) * (1.0 - columns.len() as f64 / width as f64));
    }
    column::settle(&mut columns, &rows, options.decimal_mark, separator);

    let filled = columns.iter().filter(|column| column.kind != Kind::Empty).count();
    let unusable = NoRows.unless(!rows.is_empty()).and(OneColumn.unless(filled > 1));
    // After a wrong answer the preview stays, so that the user can give another.
    if options.separator.is_none() && options.header_line.is_none() {
        unusable.clone()?;
    }
    let problem = unusable.err().or(header.problem.clone());
    Ok(Table { columns, rows, header, separator, sideways, encoding, skipped, problem })
}
