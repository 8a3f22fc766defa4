//! Which columns and classes to use: a first proposal, and repairs after the user's changes.

use serde::{Deserialize, Serialize};
use tsify::Tsify;

use super::classes::{Classes, LabelClass};
use super::column::{Column, Kind};
use super::table::Table;
use crate::labels::is_listed;
use crate::model::Family;

const LABEL_NAMES: &str = "label labels class target outcome result response species diagnosis \
    survived admit admitted pass passed default churn purchased chd spam 标签 类别 结果";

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

impl Choice {
    pub fn inputs(&self) -> impl Iterator<Item = usize> + use<> {
        self.x1.into_iter().chain(self.x2)
    }

    /// The inputs, then the label if it is read as a number.
    pub fn numeric_columns(&self) -> impl Iterator<Item = usize> + use<> {
        self.inputs().chain((self.family != Family::Logistic).then_some(self.label))
    }
}

impl Table {
    pub fn propose(&self) -> Choice {
        let label = self.propose_label();
        let mut features = Vec::from_iter(self.features_for(label).into_iter().take(2));
        features.sort_unstable();
        let (x1, x2) = (features.first().copied(), features.get(1).copied());
        self.mend(&Choice { x1, x2, label, ..Choice::default() }).0
    }

    /// A consistent choice, and its label's classes if it has any use for them.
    pub(super) fn mend(&self, choice: &Choice) -> (Choice, Classes) {
        let label = choice.label.min(self.columns.len() - 1);
        let (column, is_new) = (&self.columns[label], choice.settled_label != Some(label));
        let families = column.families();
        let keeps_family = !is_new && families.contains(&choice.family);
        let family = if keeps_family { choice.family } else { families[0] };

        let classes =
            || column.classes.clone().or_else(|| column.classes_in(&self.rows, usize::MAX));
        let classes = (family == Family::Logistic).then(classes).flatten().unwrap_or_default();
        let kept = choice.positive.as_deref().filter(|name| !is_new && classes.contains(name));
        let declared = column.declared_positive().filter(|name| classes.contains(name));
        let positive = kept.or(declared).or_else(|| classes.propose_positive());
        let negative = match (kept, &choice.negative) {
            (Some(kept), Some(name)) if name != kept && classes.contains(name) => {
                Some(name.clone())
            }
            (Some(_), None) if classes.all.len() > 2 => None,
            _ => positive.and_then(|name| classes.opposite(name)),
        };
        let positive = positive.map(str::to_owned);

        let exists = |column: &usize| *column < self.columns.len();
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

    /// A name such as "label" counts most, then having two classes, then being last or first.
    fn propose_label(&self) -> usize {
        let is_usable =
            |it: &&Column| it.kind == Kind::Number || it.kind == Kind::Text && it.classes.is_some();
        let usable = Vec::from_iter(self.columns.iter().filter(is_usable));
        let features = usable.iter().filter(|column| column.is_measured()).count();
        let merit = |&(place, it): &(usize, &&Column)| {
            let classes = match it.class_count() {
                Some(2) => 6,
                Some(count) if count < self.rows.len() && it.families()[0] == Family::Logistic => 3,
                _ => 0,
            };
            // Without classes, y is as likely to be a coordinate.
            let is_y = classes > 0 && it.name.eq_ignore_ascii_case("y");
            let is_named = is_y || is_listed(LABEL_NAMES, &it.name) || it.name.starts_with("是否");
            let is_last = place + 1 == usable.len();
            let score = classes
                + 8 * usize::from(is_named)
                + 3 * usize::from(is_last)
                + usize::from(place == 0);
            let leaves_a_feature = features > usize::from(it.is_measured());
            let is_full = (!it.is_patchy || classes == 6) && it.class_count() != Some(1);
            let is_declared = is_last && it.declared_positive().is_some();
            (is_declared, leaves_a_feature, is_full || is_named, score)
        };
        let best = usable.iter().enumerate().max_by_key(merit);
        best.map_or(self.columns.len() - 1, |(_, column)| column.index)
    }

    /// The best first: full columns before patchy ones, and measurements before counts and codes.
    fn features_for(&self, label: usize) -> Vec<usize> {
        let others = || self.columns.iter().filter(|column| column.index != label);
        let (ids, mut features): (Vec<&Column>, Vec<&Column>) =
            others().filter(|it| it.is_measured()).partition(|it| it.is_id);
        let repeats =
            |it: &Column| it.class_count().is_some_and(|count| 2 * count <= self.rows.len());
        features.sort_by_key(|it| (it.is_patchy, it.has_counts && repeats(it)));
        if features.is_empty() {
            // Hours 1, 2, 3, … look like row numbers, but may be all that there is.
            features.extend(others().find(|it| it.levels().is_some()).or(ids.last().copied()));
        }
        features.iter().map(|column| column.index).collect()
    }
}

impl Column {
    fn is_measured(&self) -> bool {
        self.kind == Kind::Number && self.class_count() != Some(1)
    }

    /// Those that this column can be the target of, the most natural first.
    pub(super) fn families(&self) -> Vec<Family> {
        if self.kind != Kind::Number {
            return vec![Family::Logistic];
        }
        let mut families = vec![Family::Linear];
        families.extend(self.has_counts.then_some(Family::Poisson));
        if let Some(classes) = &self.classes {
            let is_code = |it: &LabelClass| it.name.trim_start_matches('-').len() == 1;
            let codes = classes.all.iter().filter(|class| is_code(class)).count();
            // Beside two codes, a third value is a slip or stands for no answer.
            let count = classes.all.len();
            let are_classes =
                count <= 2 || count <= 5 && codes == count || count == 3 && codes == 2;
            families.insert(if are_classes { 0 } else { families.len() }, Family::Logistic);
        }
        families
    }
}
