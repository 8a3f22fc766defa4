mod choices;
mod exported;
mod files;
mod numbers;
mod properties;

use std::cell::Cell;
use std::rc::Rc;

use super::*;
use crate::data::MAX_POINTS;
use crate::imported::Imported;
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
    let Imported { inputs, target, .. } = table.extract(choice)?;
    let input = |axis: usize, row: usize| inputs.get(axis).map_or(0.0, |it| it.values[row]);
    Ok(target
        .values
        .iter()
        .enumerate()
        .map(|(row, &y)| [input(0, row), input(1, row), y])
        .collect())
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
