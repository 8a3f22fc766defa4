//! The classes in a label column, however each is spelled.

use std::cmp::Reverse;
use std::collections::HashMap;

use serde::Serialize;
use tsify::Tsify;

use super::column::{Column, ColumnKind};
use super::number::to_ascii;
use super::vocabulary::{is_missing, is_unknown, polarity, truth};
use super::{Table, count_distinct, shorten};

/// More would not fit in a menu. Rarer classes can still be part of "the rest".
const MAX_CLASSES: usize = 100;
/// The class of the empty cells, in a column where the others are ticked.
pub const BLANK: &str = "∅";

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct LabelClass {
    /// As first spelled in the file; a number in its plainest form.
    pub name: String,
    pub count: usize,
}

#[derive(Default)]
pub struct Classes {
    /// In order of appearance.
    all: Vec<LabelClass>,
    /// For each row of the table, an index into `all`.
    of_rows: Vec<Option<usize>>,
}

/// What all spellings of a class have in common.
#[derive(PartialEq, Eq, Hash, PartialOrd, Ord)]
enum Key {
    Number(u64),
    Text(String),
}

impl Column {
    fn class_key(&self, cell: &str) -> Option<Key> {
        // "None" is a fine class among words, and so is "-" opposite "+".
        let has_plus = || self.spellings.iter().flatten().any(|spelling| spelling == "+");
        let is_class = || {
            !self.is_numeric()
                && (cell.eq_ignore_ascii_case("none")
                    || cell.chars().map(to_ascii).eq(['-']) && has_plus())
        };
        if is_missing(cell) && !is_class() {
            return None;
        } else if let Some(truth) = truth(cell).filter(|_| self.mixes_truths) {
            return Some(Key::Number((truth as f64).to_bits()));
        } else if let Some(value) = self.number(cell).filter(|_| self.unit.is_empty()) {
            return Some(Key::Number(value.to_bits()));
        }
        let mut text: String = shorten(cell)
            .trim_end_matches(['.', '。'])
            .chars()
            .map(to_ascii)
            .flat_map(char::to_lowercase)
            .collect();
        if text.contains("  ") {
            text = text.split_whitespace().collect::<Vec<_>>().join(" ");
        }
        if ["yes", "no", "true", "false", "male", "female"].contains(&text.as_str()) {
            text.truncate(1);
        }
        Some(Key::Text(text))
    }

    /// Such as yes, TRUE and 1 together. Beside other codes, as in grades, 1 and F are just codes.
    pub(super) fn finds_mixed_truths(&self) -> bool {
        let spellings = || self.spellings.iter().flatten().filter(|it| !is_missing(it));
        let initials = |value| {
            let mut initials = spellings()
                .filter(|it| truth(it) == Some(value))
                .map(|it| it.as_bytes()[0].to_ascii_lowercase());
            initials.next().is_some_and(|first| initials.any(|it| it != first))
        };
        (initials(0) || initials(1)) && spellings().all(|it| it.len() > 1 || truth(it).is_some())
    }

    /// With a tick in some rows, and nothing in the others.
    pub(super) fn is_ticked(&self) -> bool {
        let is_tick = |it: &String| {
            is_missing(it) || polarity(it) > 0 || ["x", "X", "1"].contains(&it.as_str())
        };
        self.has_gaps
            && self.class_count() == Some(1)
            && self.spellings.iter().flatten().all(is_tick)
    }

    /// A word such as "no" first, or else in alphabetical order, as R has them.
    pub(super) fn find_levels(&self) -> Option<[String; 2]> {
        let words = self.spellings.as_ref().filter(|_| self.kind == ColumnKind::Text)?;
        let mut words = words.iter().filter_map(|word| Some((self.class_key(word)?, word)));
        let first = words.next().filter(|_| self.class_count() == Some(2))?;
        let second = words.find(|(key, _)| *key != first.0)?;
        let in_order = (polarity(first.1), &first.0) < (polarity(second.1), &second.0);
        Some(if in_order { [first.1, second.1] } else { [second.1, first.1] }.map(String::clone))
    }

    /// 0 or 1, in a column of just two words.
    pub(super) fn level(&self, cell: &str) -> Option<f64> {
        let ([zero, _], key) = (self.levels.as_ref()?, self.class_key(cell)?);
        Some(f64::from(Some(key) != self.class_key(zero)))
    }

    /// How many classes there are, if there are few.
    pub fn class_count(&self) -> Option<usize> {
        let keys = self.spellings.as_ref()?.iter().filter_map(|cell| self.class_key(cell));
        Some(count_distinct(keys))
    }
}

impl Classes {
    pub fn of(table: &Table, label: usize) -> Self {
        let column = &table.columns[label];
        let mut classes = Self::default();
        let mut indices = HashMap::new();
        let mut index_of = |cell, all: &mut Vec<LabelClass>| {
            let index = indices.entry(column.class_key(cell)?).or_insert_with_key(|key| {
                let name = match *key {
                    Key::Number(bits) => shorten(&f64::from_bits(bits).to_string()).to_owned(),
                    Key::Text(_) => shorten(cell).to_owned(),
                };
                all.push(LabelClass { name, count: 0 });
                all.len() - 1
            });
            Some(*index)
        };
        let (mut by_spelling, is_ticked) = (HashMap::new(), column.is_ticked());
        for &row in &table.layout.rows {
            let cell = match table.cell(row, label) {
                _ if !table.layout.fits(row) => "",
                "" | "-" if is_ticked => BLANK,
                cell => cell,
            };
            let index =
                *by_spelling.entry(cell).or_insert_with(|| index_of(cell, &mut classes.all));
            index.inspect(|&index| classes.all[index].count += 1);
            classes.of_rows.push(index);
        }
        classes
    }

    pub fn of_row(&self, row: usize) -> Option<&str> {
        self.of_rows[row].map(|index| self.all[index].name.as_str())
    }

    pub fn len(&self) -> usize {
        self.all.len()
    }

    pub fn contains(&self, name: &str) -> bool {
        self.all.iter().any(|class| class.name == name)
    }

    fn commonest(&self, limit: usize) -> Vec<&LabelClass> {
        let mut classes: Vec<&LabelClass> = self.all.iter().collect();
        classes.sort_by_key(|class| Reverse(class.count));
        classes.truncate(limit);
        classes
    }

    /// The commonest first.
    pub fn menu(&self) -> Vec<LabelClass> {
        self.commonest(MAX_CLASSES).into_iter().cloned().collect()
    }

    /// The two classes of a column that has no others, or only "unknown" and slips such as "yse".
    fn pair(&self) -> Option<[&LabelClass; 2]> {
        let [first, second] = self.commonest(2)[..] else { return None };
        let is_other =
            |class: &&LabelClass| ![first, second].contains(class) && !is_unknown(&class.name);
        let others: usize = self.all.iter().filter(is_other).map(|class| class.count).sum();
        let are_slips = others < self.len() && 3 * others <= second.count;
        (others == 0 || are_slips).then_some([first, second])
    }

    /// The positive class, and the negative one or `None` for the rest.
    pub fn propose(&self) -> (Option<String>, Option<String>) {
        let pair = self.pair();
        let candidates = pair.map_or_else(|| self.commonest(MAX_CLASSES), Vec::from);
        // A word such as "yes", or else the larger number, or else the rarer of two classes.
        let rank = |class: &LabelClass| {
            let digits = class.name.trim_matches(|c: char| !c.is_ascii_digit() && c != '-');
            let value =
                if pair.is_some() { digits } else { &class.name }.parse().unwrap_or(f64::MIN);
            let rarity = if pair.is_some() { -(class.count as f64) } else { class.count as f64 };
            (polarity(&class.name), value, rarity)
        };
        let best = candidates.into_iter().reduce(|a, b| if rank(b) > rank(a) { b } else { a });
        let positive = best.map(|class| class.name.clone());
        let negative = positive.as_ref().and_then(|name| self.opposite(name));
        (positive, negative)
    }

    /// The other class of the pair, if there is a pair and `name` is in it.
    pub fn opposite(&self, name: &str) -> Option<String> {
        let pair = self.pair()?;
        let index = pair.iter().position(|class| class.name == name)?;
        Some(pair[1 - index].name.clone())
    }
}
