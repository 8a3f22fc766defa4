//! A named column: what it holds, and how its numbers are to be read.

use std::collections::BTreeMap;

use super::classes::Classes;
use super::marks::{Guess, Marks};
use super::notices::shorten;
use super::number::{self, DecimalMark, is_currency, is_missing};
use super::rows::{CELL_WORK, Row};
use super::separator::Separator;
use crate::job::Pace;
use crate::labels::{is_listed, legend};

/// With more spellings than this, a column has classes only if the user makes it the label.
const MAX_SPELLINGS: usize = 24;

#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub enum Kind {
    Number,
    Date,
    Text,
    #[default]
    Empty,
}

#[derive(Debug, Default)]
pub struct Column {
    pub index: usize,
    /// Empty if the file gives none.
    pub name: String,
    pub kind: Kind,
    pub unit: String,
    /// Set if there are few.
    pub classes: Option<Classes>,
    /// With no usable value in many of the rows, like notes beside the table.
    pub is_patchy: bool,
    /// Whether all the numbers are whole and not negative.
    pub has_counts: bool,
    /// Numbers that seem only to tell the rows apart.
    pub is_id: bool,
    pub mark: DecimalMark,
    pub guess: Option<Guess>,
    marks: Marks,
}

impl Column {
    pub async fn read(name: Option<String>, index: usize, rows: &[Row], pace: &Pace) -> Self {
        let (mut marks, mut values, mut units) = (Marks::default(), vec![], BTreeMap::new());
        let (mut present, mut dates) = (0, 0);
        for (at, row) in rows.iter().enumerate() {
            pace.spend(CELL_WORK).await;
            let cell = row.cell(index);
            if row.is_ragged || is_missing(cell) {
                continue;
            }
            present += 1;
            match marks.read(cell, at) {
                Some(number::Quantity { value, unit }) => {
                    values.push(value);
                    units.entry(unit.to_ascii_lowercase()).or_insert((0, unit)).0 += 1;
                }
                None => dates += usize::from(number::is_date(cell)),
            }
        }
        let (with_unit, unit) = units.values().copied().max().unwrap_or_default();
        // Letters make a unit only if nearly every cell agrees: 1st, 2nd and 3rd do not.
        let has_rivals = units.keys().filter(|unit| !unit.is_empty()).count() > 1;
        let is_disputed =
            has_rivals && unit.contains(char::is_alphabetic) && 5 * with_unit < 4 * present;
        let kind = match present {
            0 => Kind::Empty,
            _ if 2 * dates > present => Kind::Date,
            _ if 2 * values.len() > present && !is_disputed => Kind::Number,
            _ => Kind::Text,
        };
        let usable = if kind == Kind::Number { values.len() } else { present };
        let has_counts = values.iter().all(|value| *value >= 0.0 && value.fract() == 0.0);
        let is_row_names = index == 0 && name.as_deref() == Some("");
        let name = name.unwrap_or_default();
        let is_id = is_row_names || has_counts && is_id(&name, &values);
        let is_patchy =
            rows.len() - usable > 2 + rows.len() / 4 || present - usable > 2 + present / 10;
        let unit = unit.to_owned();
        Self { index, name, kind, unit, is_patchy, has_counts, is_id, marks, ..Self::default() }
    }

    /// None for a number in another unit, since 500 g is not 500 kg.
    pub fn number(&self, cell: &str) -> Option<f64> {
        let it = number::parse(cell, self.mark)?;
        let is_same_unit = it.unit.eq_ignore_ascii_case(&self.unit)
            || it.unit.is_empty() && (it.value == 0.0 || is_currency(&self.unit))
            || self.unit.is_empty() && is_currency(it.unit);
        // Adding zero turns −0 into 0.
        is_same_unit.then_some(it.value + 0.0)
    }

    /// `None` if they have more than `limit` spellings.
    pub fn classes_in(&self, rows: &[Row], limit: usize) -> Option<Classes> {
        let cells = rows.iter().filter(|row| !row.is_ragged).map(|row| row.cell(self.index));
        Classes::of(cells, limit, &|cell| self.number(cell).filter(|_| self.unit.is_empty()))
    }

    pub fn class_count(&self) -> Option<usize> {
        self.classes.as_ref().map(|classes| classes.all.len())
    }

    /// In a column of just two words, those that a feature reads as 0 and as 1.
    pub fn levels(&self) -> Option<[&str; 2]> {
        self.classes.as_ref().filter(|_| self.kind == Kind::Text)?.levels()
    }

    /// The class that the column's own name calls 1, as in "Species (virginica = 1)".
    pub fn declared_positive(&self) -> Option<&str> {
        let mut names = self.classes.iter().flat_map(|it| &it.all).map(|it| it.name.as_str());
        names.find(|name| self.name.ends_with(&legend(name)))
    }

    /// The name and the unit, for an axis.
    pub fn title(&self) -> String {
        let declared = self.declared_positive().map(legend).unwrap_or_default();
        let name = shorten(self.name.strip_suffix(&declared).unwrap_or(&self.name));
        let has_unit = self.kind == Kind::Number && !self.unit.is_empty();
        if has_unit && !name.ends_with([')', ']', '）', '%']) {
            return format!("{name} ({})", self.unit).trim_start().to_owned();
        }
        name.to_owned()
    }

    /// For a message. A column without a name goes by its position, as #3.
    pub fn mention(&self) -> String {
        let name = shorten(&self.name);
        if name.is_empty() { format!("#{}", self.index + 1) } else { name.to_owned() }
    }
}

/// Gives each column its decimal mark, which the others or the user may settle, and its classes.
pub fn settle(columns: &mut [Column], rows: &[Row], chosen: Option<DecimalMark>, by: Separator) {
    let numeric = columns.iter().filter(|column| column.kind == Kind::Number);
    let mut shown = numeric.filter_map(|column| column.marks.shown());
    let in_file = shown.next().filter(|&first| shown.all(|other| other == first));
    for column in columns {
        let (mark, guess) = column.marks.settle(chosen, in_file, by);
        (column.mark, column.guess) = (mark, guess.filter(|_| column.kind == Kind::Number));
        column.classes = column.classes_in(rows, MAX_SPELLINGS);
    }
}

/// Whole numbers under a name such as "No.", "PassengerId" or "学号", a run such as 1, 2, 3,
/// shuffled or with a few rows deleted, or long numbers that all begin alike.
fn is_id(name: &str, values: &[f64]) -> bool {
    let (least, most) = values.iter().fold((f64::MAX, 0.0), |(a, b), it| (it.min(a), it.max(b)));
    let count = values.len() as f64;
    let is_complete =
        most - least + 1.0 == count && 2.0 * values.iter().sum::<f64>() == count * (least + most);
    let is_in_order = values.is_sorted_by(|a, b| a < b) && most - least < 1.25 * (count - 1.0);
    let name = name.trim_end_matches('.');
    // The end of a name is a weaker sign than the whole: COVID and PAID have too few values.
    let has_ending =
        ["号", "Id", "ID", "_id", " id", " No", " no"].iter().any(|it| name.ends_with(it));
    is_listed("id no index row obs roll subject date", name)
        || name.starts_with("Unnamed: ")
        || has_ending && most + 1.0 >= count
        || count >= 4.0 && (is_complete || is_in_order)
        || least >= 1e5 && most < 1.01 * least
}
