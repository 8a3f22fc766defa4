//! A diagnosis in words that name the guilty column.

use serde::Serialize;
use tsify::Tsify;

use crate::analysis::{BestFit, Dependence, Diagnosis, Splitter};
use crate::formula::{Effect, Factor, Variable};
use crate::lab::Lab;
use crate::model::Family;
use crate::notice::{Notice, notices};
use crate::train::Problem;

/// A status line has room for this many names of other terms.
const MOST_NAMED: usize = 3;

notices! {
    enum Blame {
        Constant = "culprit-constant" { term: String },
        Collinear = "culprit-collinear" { term: String, others: String },
        CollinearWithAll = "culprit-collinear-with-all" { term: String },
        Group = "culprit-group" { group: String, count: usize, outcome: String },
        Splits = "culprit-splits" { term: String },
        SplitsButForTies = "culprit-splits-but-for-ties" { term: String },
        SplitsZeros = "culprit-splits-zeros" { term: String },
        BadlyScaled = "culprit-badly-scaled" { term: String },
    }
}

#[derive(Serialize, Tsify)]
pub struct Culprit {
    blame: Notice,
    #[serde(skip_serializing_if = "Option::is_none")]
    cure: Option<Omission>,
}

/// The model without the guilty part of its formula.
#[derive(Serialize, Tsify)]
pub struct Omission {
    omitted: String,
    formula: String,
}

impl Culprit {
    /// `None` where no one column is to blame, or the columns have no names.
    pub fn of(lab: &Lab, diagnosis: Diagnosis) -> Option<Self> {
        use Diagnosis::*;
        let (problem, best) = (&*lab.run().problem, lab.best_fit()?);
        let coding = &problem.features.coding;
        let name = |column: usize| coding.name_of(&coding.columns[column]);
        let of_column = |blame, column: usize| (blame, Some(&coding.columns[column]));
        let (blame, guilty) = match (diagnosis, best.dependence, &best.splitter) {
            (
                ConstantFirstInput | ConstantSecondInput | ConstantTerm,
                Some(Dependence::Constant { input }),
                _,
            ) => of_column(Blame::Constant { term: name(input) }, input),
            (Collinear, ..) => collinear(problem, best)?,
            (
                CompleteSeparation | QuasiSeparation | ZeroCounts,
                _,
                Some(Splitter::Group { levels, count, y }),
            ) => {
                let (group, outcome) = (coding.name_of(levels), outcome(problem, *y));
                (Blame::Group { group, count: *count, outcome }, Some(levels))
            }
            (
                CompleteSeparation | QuasiSeparation | ZeroCounts,
                _,
                &Some(Splitter::Column { column, has_ties }),
            ) => {
                let term = name(column);
                let blame = match diagnosis {
                    ZeroCounts => Blame::SplitsZeros { term },
                    _ if has_ties => Blame::SplitsButForTies { term },
                    _ => Blame::Splits { term },
                };
                of_column(blame, column)
            }
            (BadlyScaled, ..) => {
                (Blame::BadlyScaled { term: name(best.conditioning.badly_scaled?) }, None)
            }
            _ => return None,
        };
        problem.features.formula()?;
        let cure = guilty.and_then(|factors| Omission::of(problem, factors));
        Some(Self { blame: blame.into(), cure })
    }
}

fn collinear<'a>(problem: &'a Problem, best: &BestFit) -> Option<(Blame, Option<&'a Vec<Factor>>)> {
    let (&last, earlier) = best.relation.split_last()?;
    let names = problem.features.term_names();
    let mut others = Vec::from_iter(earlier.iter().take(MOST_NAMED).map(|&j| &names[j][..]));
    others.extend((earlier.len() > MOST_NAMED).then_some("…"));
    let term = names[last].clone();
    let blame = match others[..] {
        [] => Blame::CollinearWithAll { term },
        _ => Blame::Collinear { term, others: others.join(", ") },
    };
    Some((blame, problem.features.coding.columns.get(last - 1)))
}

/// Such as `default = Yes`.
fn outcome(problem: &Problem, y: f64) -> String {
    let names = &problem.data.names;
    let target = if names.target.is_empty() { "y" } else { &names.target };
    match &names.classes[usize::from(y > 0.0)][..] {
        _ if problem.model.family == Family::Poisson => format!("{target} = 0"),
        "" => format!("y = {y}"),
        class => format!("{target} = {class}"),
    }
}

impl Omission {
    /// Without every effect that holds all these `factors`. `None` if nothing would be left.
    fn of(problem: &Problem, factors: &[Factor]) -> Option<Self> {
        let (coding, model) = (&problem.features.coding, problem.model);
        let guilty = Effect::of(factors.iter().map(|factor| match factor {
            Factor::Number(expression) => Variable::Number(expression.clone()),
            Factor::Level(input, _) => Variable::Category(*input),
        }));
        let rest = coding.formula.without(|it| guilty.0.iter().all(|part| it.0.contains(part)));
        let headings = coding.headings();
        (model.degree == 1 && !rest.effects().is_empty()).then(|| Self {
            omitted: guilty.written(&headings),
            formula: rest.written(&headings, model.intercept),
        })
    }
}
