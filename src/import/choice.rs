//! Which columns and classes to use: a first proposal, and repairs after the user's changes.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::Table;
use super::classes::Classes;
use super::column::{Column, ColumnKind};
use super::vocabulary::{label_hint, names_a_class, names_an_id, polarity};
use crate::model::Family;

/// With more different numbers than this, a column is taken for a measurement.
const MAX_NUMBERED_CLASSES: usize = 5;

/// Columns count from 0.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Choice {
    /// `None` if no column is fit to propose.
    pub x1: Option<usize>,
    pub x2: Option<usize>,
    pub label: usize,
    /// Logistic reads the label as classes, the others as a number.
    pub family: Family,
    pub positive: Option<String>,
    /// `None` means all the rest.
    pub negative: Option<String>,
    /// The label that the family and classes were chosen for. Another gets a new proposal.
    pub settled_label: Option<usize>,
}

impl Table {
    pub fn propose(&self) -> Choice {
        let label = self.propose_label();
        let features = self.features_for(label);
        let (mut x1, mut x2) = (features.first().copied(), features.get(1).copied());
        let place = |index: usize| (self.columns[index].is_categorical(), index);
        if x2.is_some() && x2.map(place) < x1.map(place) {
            (x1, x2) = (x2, x1);
        }
        self.mend(&Choice { x1, x2, label, ..Choice::default() }).0
    }

    /// A consistent choice, and its label's classes if it has any use for them.
    pub(super) fn mend(&self, choice: &Choice) -> (Choice, Classes) {
        let exists = |column: &usize| *column < self.columns.len();
        let label = choice.label.min(self.columns.len() - 1);
        let is_new = choice.settled_label != Some(label);
        let families = self.columns[label].families();
        let keeps_family = !is_new && families.contains(&choice.family);
        let family = if keeps_family { choice.family } else { families[0] };

        let classes = match family {
            Family::Logistic => Classes::of(self, label),
            _ => Classes::default(),
        };
        let (positive, negative) = match &choice.positive {
            Some(positive) if !is_new && classes.contains(positive) => {
                let negative = match &choice.negative {
                    Some(name) if name != positive && classes.contains(name) => Some(name.clone()),
                    None if classes.len() > 2 => None,
                    _ => classes.opposite(positive),
                };
                (Some(positive.clone()), negative)
            }
            _ => classes.propose(),
        };
        let (mut x1, mut x2) = (choice.x1.filter(exists), choice.x2.filter(exists));
        // A feature that has just become the label makes way for the next best.
        if is_new && [x1, x2].contains(&Some(label)) {
            let kept = if x1 == Some(label) { x2 } else { x1 }.filter(|&it| it != label);
            let others = self.features_for(label).into_iter().filter(|&it| Some(it) != kept);
            let mut features = kept.into_iter().chain(others);
            (x1, x2) = (features.next(), x2.and(features.next()));
        }
        (Choice { x1, x2, label, family, positive, negative, settled_label: Some(label) }, classes)
    }

    fn propose_label(&self) -> usize {
        let usable = |column: &Column| {
            matches!(column.kind, ColumnKind::Number | ColumnKind::Text)
                && (!column.is_sparse || column.is_ticked() || label_hint(&column.name) > 0)
                && (column.is_numeric() || column.spellings.is_some())
        };
        let mut candidates: Vec<usize> =
            (0..self.columns.len()).filter(|&it| usable(&self.columns[it])).collect();
        let varies =
            |&index: &usize| self.columns[index].varies() || self.columns[index].is_ticked();
        if candidates.iter().filter(|index| varies(index)).count() >= 2 {
            candidates.retain(varies);
        }
        let features = self.columns.iter().filter(|column| column.could_be_feature()).count();
        let merit = |&index: &usize| {
            let column = &self.columns[index];
            let leaves_a_feature = features > usize::from(column.could_be_feature());
            let classes = match column.class_count() {
                Some(2) => 6,
                Some(count)
                    if column.families()[0] == Family::Logistic
                        && count < self.layout.rows.len() =>
                {
                    3
                }
                _ => 0,
            };
            let place = 3 * usize::from(candidates.last() == Some(&index))
                + usize::from(candidates[0] == index);
            let says_yes_or_no = classes > 0
                && column
                    .spellings
                    .iter()
                    .flatten()
                    .any(|it| it == "0" || it.len() > 1 && polarity(it) != 0);
            // Beside x, the name y is a coordinate's.
            let is_coordinate =
                classes == 0 && column.name.eq_ignore_ascii_case("y") && candidates.len() > 2;
            let hint = if is_coordinate { 2 } else { 4 * label_hint(&column.name) };
            (leaves_a_feature, classes + place + hint + usize::from(says_yes_or_no))
        };
        candidates.iter().copied().max_by_key(merit).unwrap_or(self.columns.len() - 1)
    }

    /// The best first.
    fn features_for(&self, label: usize) -> Vec<usize> {
        let (serials, features): (Vec<usize>, Vec<usize>) = (0..self.columns.len())
            .filter(|&index| index != label && self.columns[index].could_be_feature())
            .partition(|&index| self.columns[index].is_serial);
        if features.is_empty() {
            // Hours 1, 2, 3, … look like row numbers, but may be all that there is.
            let has_levels =
                |&index: &usize| index != label && self.columns[index].levels.is_some();
            let worded = (0..self.columns.len()).find(has_levels);
            return worded.or(serials.last().copied()).into_iter().collect();
        }
        let mut by_flaws: [Vec<usize>; 8] = Default::default();
        for index in features {
            let column = &self.columns[index];
            let flaws = 4 * usize::from(column.is_sparse || column.is_mixed)
                + 2 * usize::from(column.is_categorical())
                + usize::from(column.has_counts && column.spellings.is_some());
            by_flaws[flaws].push(index);
        }
        by_flaws.concat()
    }
}

impl Column {
    fn could_be_feature(&self) -> bool {
        self.kind == ColumnKind::Number && self.varies() && !names_an_id(&self.name)
    }

    /// Numbers that stand for a few groups, which make a poor axis.
    fn is_categorical(&self) -> bool {
        self.repeats_itself && self.families()[0] == Family::Logistic
    }

    fn varies(&self) -> bool {
        self.class_count().is_none_or(|count| count >= 2)
    }

    /// Those that this column can be the target of, the most natural first.
    pub(super) fn families(&self) -> Vec<Family> {
        if !self.is_numeric() {
            return vec![Family::Logistic];
        }
        let mut families = vec![Family::Linear];
        families.extend(self.has_counts.then_some(Family::Poisson));
        match self.class_count() {
            Some(..=2) => families.insert(0, Family::Logistic),
            // The third is an average below the table, or a code for no answer.
            Some(3) if self.holds(0.0) && self.holds(1.0) => families.insert(0, Family::Logistic),
            Some(count)
                if (count <= MAX_NUMBERED_CLASSES && self.has_whole_numbers())
                    || names_a_class(&self.name) =>
            {
                families.insert(0, Family::Logistic)
            }
            Some(_) => families.push(Family::Logistic),
            None => {}
        }
        families
    }

    fn holds(&self, value: f64) -> bool {
        self.spellings.iter().flatten().any(|cell| self.number(cell) == Some(value))
    }

    fn has_whole_numbers(&self) -> bool {
        let values = self.spellings.iter().flatten().filter_map(|cell| self.number(cell));
        values.into_iter().all(|value| value.fract() == 0.0 && value.abs() < 10.0)
    }
}
