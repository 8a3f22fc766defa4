//! The classes in a column, however each is spelled.

use std::cmp::Reverse;
use std::collections::HashMap;

use serde::Serialize;
use tsify::Tsify;
use unicode_normalization::UnicodeNormalization;

use super::notices::shorten;
use super::number::is_missing;
use super::progress::Progress;
use super::rows::CELL_WORK;
use crate::labels::{is_listed, leaning, polarity};
use crate::number::to_ascii;

/// The class of the empty cells, in a column where the others are ticked.
pub const BLANK: &str = "∅";
/// With more spellings than this, numbers have no classes, and text is not proposed.
pub const FEW_SPELLINGS: usize = 24;
/// Spellings that mean the same when one column mixes them.
const TRUTHS: [&str; 2] = ["0 no n false f 否", "1 yes y true t 是"];

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct LabelClass {
    /// As first spelled in the file; a number in its plainest form. No two are alike.
    pub name: String,
    pub count: usize,
}

#[derive(Clone, Debug, Default)]
pub struct Classes {
    /// In order of appearance.
    pub all: Vec<LabelClass>,
    pub are_few: bool,
    by_spelling: HashMap<String, usize>,
    /// Each class's place when they are sorted.
    places: Vec<usize>,
}

impl Classes {
    /// `None` if the cells have more than `limit` spellings.
    pub async fn of<'a>(
        cells: impl Iterator<Item = &'a str>,
        limit: usize,
        number: &dyn Fn(&str) -> Option<f64>,
        progress: &Progress,
    ) -> Option<Self> {
        let (mut spellings, mut counts) = (vec![], HashMap::<&str, usize>::new());
        for cell in cells {
            progress.spend(CELL_WORK + cell.len()).await;
            let count = counts.entry(cell).or_default();
            spellings.extend((*count == 0).then_some(cell));
            *count += 1;
            if spellings.len() > limit {
                return None;
            }
        }
        // "None" is a fine class among words, and so is "−" opposite "+".
        let has_plus = spellings.iter().any(|it| it.len() <= 6 && plain(it) == "+");
        let has_words = !spellings.iter().any(|it| number(it).is_some());
        let is_class = |it: &&str| {
            !is_missing(it) || has_plus && plain(it) == "-" || has_words && plain(it) == "none"
        };
        let (mut labels, blanks): (Vec<&str>, Vec<&str>) =
            spellings.iter().copied().partition(is_class);
        let is_tick = |it: &&str| polarity(it) > 0 || is_listed("x 1", it);
        if labels.first().is_some_and(is_tick)
            && labels.iter().all(|it| plain(it) == plain(labels[0]))
        {
            labels.extend(blanks.into_iter().filter(|it| ["", "-"].contains(it)));
        }
        let mixes_truths = mixes_truths(&labels);
        let are_genotypes = are_genotypes(&labels);

        let mut classes = Self { are_few: spellings.len() <= FEW_SPELLINGS, ..Self::default() };
        let mut indices = HashMap::new();
        for cell in labels {
            progress.spend(10 * CELL_WORK + 50 * cell.len()).await;
            let truth = truth(cell).filter(|_| mixes_truths).map(|truth| truth as f64);
            let name = match truth.or_else(|| number(cell)) {
                Some(value) => value.to_string(),
                None if cell.is_empty() || cell == "-" && !has_plus => BLANK.to_owned(),
                None => Vec::from_iter(cell.split_whitespace()).join(" "),
            };
            let key = if are_genotypes { name.clone() } else { plain(&name) };
            let index = *indices.entry(key).or_insert(classes.all.len());
            if index == classes.all.len() {
                classes.all.push(LabelClass { name, count: 0 });
            }
            classes.all[index].count += counts[cell];
            classes.by_spelling.insert(cell.to_owned(), index);
        }
        shorten_apart(classes.all.iter_mut().map(|class| &mut class.name).collect());
        progress.spend(CELL_WORK * classes.all.len()).await;
        classes.places = sorted_places(&classes.all);
        Some(classes)
    }

    /// The names, sorted.
    pub fn levels(&self) -> Vec<String> {
        let mut levels = vec![String::new(); self.all.len()];
        self.all.iter().zip(&self.places).for_each(|(it, &at)| levels[at].clone_from(&it.name));
        levels
    }

    /// A cell's place among the levels.
    pub fn level_of(&self, cell: &str) -> Option<f64> {
        self.by_spelling.get(cell).map(|&index| self.places[index] as f64)
    }

    pub fn level_named(&self, name: &str) -> Option<f64> {
        self.all.iter().position(|class| class.name == name).map(|index| self.places[index] as f64)
    }

    pub fn bytes(&self) -> usize {
        self.all.iter().map(|class| class.name.len()).sum()
    }

    pub fn name_of(&self, cell: &str) -> Option<&str> {
        self.by_spelling.get(cell).map(|&index| self.all[index].name.as_str())
    }

    pub fn contains(&self, name: &str) -> bool {
        self.all.iter().any(|class| class.name == name)
    }

    /// The commonest first. More would not fit in a menu, but can still be part of "the rest".
    pub fn menu(&self) -> Vec<&LabelClass> {
        let mut classes = Vec::from_iter(&self.all);
        classes.sort_by_key(|class| Reverse(class.count));
        classes.truncate(100);
        classes
    }

    /// Of just two classes, a word such as "no" first, or else in alphabetical order as R has them.
    pub fn two_words(&self) -> Option<[&str; 2]> {
        let [a, b] = &self.all[..] else { return None };
        let mut names = [a.name.as_str(), b.name.as_str()];
        names.sort_by_key(|name| (polarity(name), plain(name)));
        Some(names)
    }

    /// The two classes of a column whose other labels, if any, are strays: a slip such as "yse",
    /// or a code for no answer.
    fn pair(&self) -> Option<[&LabelClass; 2]> {
        let menu = self.menu();
        let [first, second] = *menu.first_chunk()?;
        let strays = self.all.iter().map(|it| it.count).sum::<usize>() - first.count - second.count;
        let are_few = |times| times * strays <= second.count;
        let is_yes_or_no = |it: &LabelClass| truth(&it.name).is_some() || polarity(&it.name) != 0;
        (are_few(4) || are_few(2) && is_yes_or_no(first) && is_yes_or_no(second))
            .then_some([first, second])
    }

    /// A word such as "yes", or else the larger number, or else the rarer of two classes.
    pub fn propose_positive(&self) -> Option<&str> {
        let pair = self.pair();
        let rank = |it: &LabelClass| (leaning(&it.name), pair.map(|_| Reverse(it.count)));
        let candidates = pair.map_or_else(|| self.menu(), Vec::from).into_iter();
        Some(&candidates.reduce(|a, b| if rank(b) > rank(a) { b } else { a })?.name)
    }

    /// The other class of the pair, if there is a pair and `name` is in it.
    pub fn opposite(&self, name: &str) -> Option<String> {
        let pair = self.pair()?;
        Some(pair[1 - pair.iter().position(|class| class.name == name)?].name.clone())
    }
}

/// What all spellings of a class have in common.
fn plain(cell: &str) -> String {
    let text: String = cell.trim_end_matches(['.', '。']).nfc().map(to_ascii).collect();
    let text = Vec::from_iter(text.to_lowercase().split_whitespace()).join(" ");
    if is_listed("yes no true false male female", &text) { text[..1].to_owned() } else { text }
}

fn truth(cell: &str) -> Option<usize> {
    TRUTHS.iter().position(|list| is_listed(list, cell))
}

/// Such as yes, TRUE and 1 together. Beside other codes, as in grades, 1 and F are just codes.
fn mixes_truths(labels: &[&str]) -> bool {
    let short = labels.iter().filter(|it| it.len() <= 5);
    let truths = Vec::from_iter(short.filter_map(|it| Some((truth(it)?, plain(it)))));
    truths.iter().any(|a| truths.iter().any(|b| a.0 == b.0 && a.1 != b.1))
        && labels.iter().all(|it| it.len() > 1 || truth(it).is_some())
}

/// In AA, Aa and aa, letter case is all that tells the classes apart.
fn are_genotypes(labels: &[&str]) -> bool {
    let is_pair = |it: &&str| matches!(it.as_bytes(), [a, b] if a.eq_ignore_ascii_case(b));
    labels.iter().all(|it| is_pair(it) && it.eq_ignore_ascii_case(labels[0]))
}

/// Case is ignored, as R ignores it, since it is chance which spelling gave a class its name.
fn sorted_places(classes: &[LabelClass]) -> Vec<usize> {
    let mut order = Vec::from_iter(0..classes.len());
    order.sort_by_cached_key(|&index| {
        let name = &classes[index].name;
        (name != BLANK, name.to_lowercase(), Reverse(name))
    });
    let mut places = vec![0; classes.len()];
    order.into_iter().enumerate().for_each(|(place, index)| places[index] = place);
    places
}

/// Cuts long names. Those that would then be alike go by their ends, and if need be a number.
pub fn shorten_apart(names: Vec<&mut String>) {
    let mut alike = HashMap::<String, usize>::new();
    names.iter().for_each(|name| *alike.entry(shorten(name).to_owned()).or_default() += 1);
    let mut uses = HashMap::<String, usize>::new();
    for name in names {
        let start = shorten(name);
        if start.len() < name.len() {
            let end = name.char_indices().rev().nth(19).map_or(0, |(at, _)| at);
            *name =
                if alike[start] == 1 { start.to_owned() } else { format!("…{}", &name[end..]) };
        }
        while let Some(count) = uses.get_mut(name) {
            *count += 1;
            *name += &format!(" ({count})");
        }
        uses.insert(name.clone(), 1);
    }
}
