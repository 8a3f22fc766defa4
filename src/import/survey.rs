//! One pass down a column, counting what its cells look like.

use super::column::ColumnKind;
use super::grid::Row;
use super::number::{self, DecimalMark, Quantity};
use super::shorten;
use super::vocabulary::is_missing;

const MAX_SPELLINGS: usize = 24;
const MAX_UNITS: usize = 8;

#[derive(Default)]
pub struct Survey<'a> {
    /// The cells that are not missing.
    pub present: usize,
    dates: usize,
    /// The cells that are mostly digits, though not numbers, and the first of them.
    near_misses: usize,
    first_near_miss: Option<Row>,
    /// How many numbers have each unit, the empty one included.
    units: Vec<(&'a str, usize)>,
    need_point: usize,
    need_comma: usize,
    ambiguous: usize,
    /// The first rows with a number such as 1.234, and such as 1,234.
    first_with_point: Option<Row>,
    first_with_comma: Option<Row>,
    spellings: Vec<&'a str>,
    numbers: usize,
    /// Numbers that are whole and not negative; the rest of the fields are about these.
    counts: usize,
    range: Option<(f64, f64)>,
    sum: f64,
    previous: f64,
    rises: usize,
    steps_of_one: usize,
}

impl<'a> Survey<'a> {
    pub fn add(&mut self, row: Row, cell: &'a str) {
        if self.spellings.len() <= MAX_SPELLINGS && !self.spellings.contains(&cell) {
            self.spellings.push(cell);
        }
        if is_missing(cell) {
            return;
        }
        self.present += 1;
        match self.read(row, cell) {
            Some(quantity) => self.add_quantity(quantity),
            None if number::is_date(cell) => self.dates += 1,
            None if 2 * cell.bytes().filter(u8::is_ascii_alphabetic).count() < cell.len()
                && cell.bytes().any(|byte| byte.is_ascii_digit()) =>
            {
                self.near_misses += 1;
                self.first_near_miss.get_or_insert(row);
            }
            None => {}
        }
    }

    /// Reads the cell under both decimal marks, and notes which it allows.
    fn read(&mut self, row: Row, cell: &'a str) -> Option<Quantity<'a>> {
        let point = number::parse(cell, DecimalMark::Point);
        // The usual numbers need no second look.
        if point.is_some() && cell.is_ascii() && !cell.contains(',') {
            let Some((whole, decimals)) = cell.split_once('.') else { return point };
            if decimals.bytes().take_while(u8::is_ascii_digit).count() != 3 {
                self.need_point += 1;
                return point;
            } else if let [b'1'..=b'9', ..] = whole.as_bytes()
                && whole.len() <= 3
                && whole.bytes().all(|byte| byte.is_ascii_digit())
            {
                self.ambiguous += 1;
                self.first_with_point.get_or_insert(row);
                return point;
            }
        }
        let comma = number::parse(cell, DecimalMark::Comma);
        match (point, comma) {
            (Some(_), None) => self.need_point += 1,
            (None, Some(_)) => self.need_comma += 1,
            _ if point == comma => {}
            _ => {
                self.ambiguous += 1;
                let has_comma = cell.contains([',', '，']);
                let first =
                    if has_comma { &mut self.first_with_comma } else { &mut self.first_with_point };
                first.get_or_insert(row);
            }
        }
        point.or(comma)
    }

    fn add_quantity(&mut self, Quantity { value, unit }: Quantity<'a>) {
        self.numbers += 1;
        if let Some((_, count)) =
            self.units.iter_mut().find(|(it, _)| it.eq_ignore_ascii_case(unit))
        {
            *count += 1;
        } else if self.units.len() < MAX_UNITS {
            self.units.push((unit, 1));
        }
        if value >= 0.0 && value.fract() == 0.0 {
            let (least, most) = self.range.unwrap_or((value, value));
            self.rises += usize::from(self.counts > 0 && value > self.previous);
            self.steps_of_one +=
                usize::from(self.counts > 0 && (value - self.previous).abs() == 1.0);
            self.range = Some((least.min(value), most.max(value)));
            self.counts += 1;
            self.sum += value;
            self.previous = value;
        }
    }

    fn commonest_unit(&self) -> (&'a str, usize) {
        self.units.iter().copied().max_by_key(|&(_, count)| count).unwrap_or_default()
    }

    pub fn unit(&self) -> &'a str {
        self.commonest_unit().0
    }

    pub fn is_numeric(&self) -> bool {
        let (unit, count) = self.commonest_unit();
        // Letters make a unit only if nearly every cell agrees: 1st, 2nd and 3rd do not.
        let is_alone = self.units.iter().all(|&(it, _)| it == unit || it.is_empty());
        if unit.contains(char::is_alphabetic) && !is_alone {
            5 * count >= 4 * self.present
        } else {
            2 * self.numbers > self.present
        }
    }

    pub fn kind(&self) -> ColumnKind {
        let is_compact_date =
            |value: f64| (19e6..21e6).contains(&value) && (101.0..=1231.0).contains(&(value % 1e4));
        let compact_dates =
            self.range.is_some_and(|(a, b)| is_compact_date(a) && is_compact_date(b));
        if self.present == 0 {
            ColumnKind::Empty
        } else if 2 * self.dates > self.present || compact_dates && self.has_counts() {
            ColumnKind::Date
        } else if self.is_numeric() {
            ColumnKind::Number
        } else {
            ColumnKind::Text
        }
    }

    /// The decimal mark that the numbers show. One slip of the finger among many shows nothing.
    pub fn mark(&self) -> Option<DecimalMark> {
        let (mark, cells) = if self.need_comma > self.need_point {
            (DecimalMark::Comma, self.need_comma)
        } else {
            (DecimalMark::Point, self.need_point)
        };
        (50 * cells > self.ambiguous).then_some(mark)
    }

    /// A number that reads both ways, with the mark in it: if possible, one that `mark` makes large.
    pub fn ambiguous_example(&self, mark: DecimalMark) -> Option<(Row, DecimalMark)> {
        let point = self.first_with_point.map(|row| (row, DecimalMark::Point));
        let comma = self.first_with_comma.map(|row| (row, DecimalMark::Comma));
        if mark == DecimalMark::Point { comma.or(point) } else { point.or(comma) }
    }

    /// An example, if the column is text only because of the way its numbers are written.
    pub fn near_miss(&self) -> Option<Row> {
        self.first_near_miss
            .filter(|_| !self.is_numeric() && 2 * (self.near_misses + self.numbers) > self.present)
    }

    pub fn is_mixed(&self) -> bool {
        let words = self.present - self.numbers;
        words > 2 && 10 * words > self.present
    }

    pub fn has_counts(&self) -> bool {
        self.counts == self.numbers
    }

    /// Consecutive whole numbers: shuffled, or in order with a few rows deleted.
    pub fn is_run(&self) -> bool {
        let Some((least, most)) = self.range else { return false };
        let count = self.counts as f64;
        let is_complete = most - least + 1.0 == count && 2.0 * self.sum == count * (least + most);
        let in_order = self.rises + 1 == self.counts && 5 * self.steps_of_one >= 4 * self.rises;
        self.has_counts() && self.counts >= 4 && (in_order || is_complete && !self.repeats_itself())
    }

    /// Whole numbers that always rise, or that are all long.
    pub fn could_be_ids(&self) -> bool {
        let all_long = self.range.is_some_and(|(least, most)| least >= 5e3 && most >= 1e6);
        self.has_counts() && self.counts >= 10 && (self.rises + 1 == self.counts || all_long)
    }

    /// Long whole numbers that all begin alike, as those on student cards do.
    pub fn has_a_prefix(&self) -> bool {
        self.has_counts()
            && self.range.is_some_and(|(least, most)| least >= 1e5 && most < 1.01 * least)
    }

    /// Whether a few values fill the column, as in a label.
    pub fn repeats_itself(&self) -> bool {
        self.spellings.len() <= 5 && 2 * self.spellings.len() <= self.present
    }

    pub fn spellings(&self) -> Option<Vec<String>> {
        let spellings = self.spellings.iter().map(|it| shorten(it).to_owned());
        (self.spellings.len() <= MAX_SPELLINGS).then(|| spellings.collect())
    }
}
