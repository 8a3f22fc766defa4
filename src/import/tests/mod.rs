mod choices;
mod exported;
mod files;
mod numbers;
mod properties;
mod whole;
mod workbooks;

use std::cell::Cell;
use std::rc::Rc;

use super::*;
use crate::data::MAX_POINTS;
use crate::imported::{Imported, WholeTable};
use crate::job::Job;
use crate::notice::{Argument, Notice};

fn read_with(bytes: impl Into<Vec<u8>>, options: ReadOptions) -> Result<Table, Notice> {
    let bytes = bytes.into();
    Job::new(|pace| read(bytes, options, pace, Rc::default())).finish()
}

fn table(text: &str) -> Table {
    read_with(text, ReadOptions::default()).unwrap_or_else(|notice| panic!("{text:?}: {notice:?}"))
}

fn proposal(text: &str) -> Preview {
    let table = table(text);
    table.preview(&table.propose())
}

/// x₁, x₂ and y of each point.
fn points(table: &Table, choice: &Choice) -> Result<Vec<[f64; 3]>, Notice> {
    table.whole(choice)?;
    let Imported { inputs, target, .. } = table.extract(choice).unwrap();
    let input = |axis: usize, row: usize| inputs.get(axis).map_or(0.0, |it| it.values[row]);
    Ok(target
        .values
        .iter()
        .enumerate()
        .map(|(row, &y)| [input(0, row), input(1, row), y])
        .collect())
}

fn refusal(bytes: impl Into<Vec<u8>>) -> &'static str {
    read_with(bytes, ReadOptions::default()).err().map_or("none", |notice| notice.code)
}

/// As proposed.
fn whole(table: &Table) -> WholeTable {
    let whole = table.whole(&table.propose()).unwrap();
    assert!(whole.is_sound());
    whole
}

/// Each row's cells as text, in which NaN equals NaN.
fn written(table: &WholeTable) -> Vec<String> {
    let row = |cells: &[f64]| Vec::from_iter(cells.iter().map(f64::to_string)).join(" ");
    table.cells.chunks(table.columns.len()).map(row).collect()
}

/// x₁, x₂ and y of each point that the lab makes of the whole table.
fn in_the_lab(table: &Table, choice: &Choice) -> Vec<[f64; 3]> {
    let whole = table.whole(choice).unwrap();
    assert!(whole.is_sound());
    whole.into_dataset().unwrap().frame().points.iter().map(|it| [it.x[0], it.x[1], it.y]).collect()
}

fn assert_agrees_with_the_lab(table: &Table, choice: &Choice) {
    let preview = table.preview(choice);
    assert_eq!(table.whole(choice).err(), preview.problem);
    if preview.problem.is_none() {
        assert_eq!(in_the_lab(table, choice).len() as f64, preview.points);
    }
}

fn input_names(table: &Table, choice: &Choice) -> Vec<String> {
    table.extract(choice).unwrap().inputs.into_iter().map(|input| input.name).collect()
}

fn codes(notices: &[Notice]) -> Vec<&str> {
    notices.iter().map(|notice| notice.code).collect()
}

fn argument<'a>(notice: &'a Notice, name: &str) -> &'a str {
    match &notice.args[name] {
        Argument::Text(text) => text,
        Argument::Number(_) => panic!("{name} is a number"),
    }
}
