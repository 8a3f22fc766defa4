//! A diagnosis in words that name the guilty column.

use serde::Serialize;
use tsify::Tsify;

use crate::analysis::{Dependence, Diagnosis, Splitter};
use crate::formula::{Effect, Factor, Variable};
use crate::lab::Lab;
use crate::model::Family;
use crate::notice::{Notice, notices};
use crate::train::Problem;

/// A status line has room for this many names.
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
        SplitTogether = "culprit-split-together" { terms: String },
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

/// The words, and the factors whose leaving out would help.
type Charge<'a> = (Blame, Option<&'a Vec<Factor>>);

impl Culprit {
    /// `None` where no column is to blame, or the columns have no names.
    pub fn of(lab: &Lab, diagnosis: Diagnosis) -> Option<Self> {
        let (problem, best) = (&*lab.run().problem, lab.best_fit()?);
        let coding = &problem.features.coding;
        let name = |column: usize| coding.name_of(&coding.columns[column]);
        let (blame, guilty) = match diagnosis {
            Diagnosis::ConstantFirstInput
            | Diagnosis::ConstantSecondInput
            | Diagnosis::ConstantTerm => {
                let Some(Dependence::Constant { input }) = best.dependence else { return None };
                (Blame::Constant { term: name(input) }, coding.columns.get(input))
            }
            Diagnosis::Collinear => collinear(problem, &best.relation)?,
            Diagnosis::BadlyScaled => {
                (Blame::BadlyScaled { term: name(best.conditioning.badly_scaled?) }, None)
            }
            _ if diagnosis.is_separation() => separating(problem, best.splitter.as_ref()?),
            _ => return None,
        };
        let has_names = problem.features.formula().is_some();
        let cure = guilty.and_then(|factors| Omission::of(problem, factors));
        has_names.then(|| Self { blame: blame.into(), cure })
    }
}

fn collinear<'a>(problem: &'a Problem, relation: &[usize]) -> Option<Charge<'a>> {
    let (&last, earlier) = relation.split_last()?;
    let term = listed(problem, &[last]);
    let blame = match earlier {
        [] => Blame::CollinearWithAll { term },
        _ => Blame::Collinear { term, others: listed(problem, earlier) },
    };
    Some((blame, problem.features.coding.columns.get(last - 1)))
}

fn separating<'a>(problem: &'a Problem, splitter: &'a Splitter) -> Charge<'a> {
    let coding = &problem.features.coding;
    match splitter {
        Splitter::Group { levels, count, y } => {
            let (group, outcome) = (coding.name_of(levels), outcome(problem, *y));
            (Blame::Group { group, count: *count, outcome }, Some(levels))
        }
        &Splitter::Column { column, has_ties } => {
            let term = coding.name_of(&coding.columns[column]);
            let blame = match problem.model.family {
                Family::Poisson => Blame::SplitsZeros { term },
                _ if has_ties => Blame::SplitsButForTies { term },
                _ => Blame::Splits { term },
            };
            (blame, coding.columns.get(column))
        }
        Splitter::Terms(terms) => {
            let last = terms.last().map(|j| &coding.columns[j - 1]);
            (Blame::SplitTogether { terms: listed(problem, terms) }, last)
        }
    }
}

/// The names of the first few.
fn listed(problem: &Problem, terms: &[usize]) -> String {
    let names = problem.features.term_names();
    let first = terms.iter().take(MOST_NAMED).map(|&j| &names[j][..]);
    Vec::from_iter(first.chain((terms.len() > MOST_NAMED).then_some("…"))).join(", ")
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
