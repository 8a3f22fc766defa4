//! Changing what the model takes from its table: the label, the inputs and the terms.

use serde::Deserialize;
use tsify::Tsify;

use super::camera::Camera;
use super::document::Document;
use super::notices::{Outcome, Refusal, Report};
use super::slice::{PlaneSlice, Up};
use super::timeline::Setup;
use crate::data::{Dataset, Design, Label};
use crate::formula::{Coding, Effect, Expression, Formula, FormulaError, Variable, parse};
use crate::model::{Family, MAX_DEGREE};
use crate::notice::Notice;

/// A `column` is a place in the whole table, and a level is given by its cell.
#[derive(Clone, Copy, Debug, Deserialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub enum Redesign {
    Tick(usize),
    /// Also drops every term that uses the column.
    Untick(usize),
    /// Makes it a category, whose other levels are compared with this one.
    Reference {
        column: usize,
        level: f64,
    },
    Number(usize),
    Interaction([usize; 2]),
    Power {
        column: usize,
        exponent: usize,
    },
    /// By its place in the formula.
    Drop(usize),
    Label(usize),
    /// The label's cell that makes y = 1. Without one, y is the cell itself.
    Positive(Option<f64>),
    /// The cell that makes y = 0. Without one, every other cell does.
    Negative(Option<f64>),
}

impl Setup {
    /// With the powers that the degree stands for spelt out.
    pub fn design(&self) -> Design {
        let design = self.data.to_design();
        Design { formula: design.formula.raised_to(self.model.degree), ..design }
    }
}

impl Document {
    pub fn set_formula(&mut self, text: &str) -> Outcome {
        let setup = self.run.setup_to_change();
        let mut design = setup.design();
        let parsed = design.with_scope(|scope| parse(text, scope));
        let parsed = parsed.map_err(|mistake| mistake.pointed_at_in(text))?;
        for (column, name) in parsed.references {
            let is_named = |cell: &f64| design.columns[column].text_of(*cell) == name;
            let level =
                setup.data.values_of(column).into_iter().find(is_named).ok_or_else(|| {
                    let column = design.headings().swap_remove(column).name;
                    FormulaError::UnknownLevel { level: name.clone(), column }
                })?;
            design.set_reference(column, level);
        }
        self.use_design(Design { formula: parsed.formula, ..design }, parsed.intercept)
    }

    pub fn redesign(&mut self, change: Redesign) -> Outcome {
        let setup = self.run.setup_to_change();
        self.use_design(changed(setup.design(), &setup.data, change)?, setup.model.intercept)
    }

    /// For a table with a design: its first `count` inputs, taking in a numeric column if need be.
    pub fn use_first_inputs(&mut self, count: usize) -> Outcome {
        let (setup, design) = (&self.run.setup, self.run.setup.data.to_design());
        let mut inputs = design.formula.inputs();
        let is_spare = |column: &usize| {
            let is_taken = inputs.contains(column) || design.label.columns().contains(column);
            !is_taken && !design.columns[*column].is_text()
        };
        inputs.extend((0..design.columns.len()).find(is_spare));
        let inputs = inputs.get(..count).ok_or(Refusal::NoSecondInput)?;
        let formula = Formula::of_columns(inputs.iter().copied(), &design.headings());
        let formula = formula.raised_to(setup.model.degree);
        self.use_design(Design { formula, ..design }, setup.model.intercept)
    }

    /// Other terms make a new run. The pins stay, to be compared with it.
    fn use_design(&mut self, mut design: Design, intercept: bool) -> Outcome {
        let mut setup = self.run.setup_to_change();
        let before = setup.design();
        let is_same = (&design.formula, design.label, &design.references)
            == (&before.formula, before.label, &before.references);
        if is_same && intercept == setup.model.intercept {
            return Ok(None);
        }
        // Where the terms are just those of the degree, on other inputs, it keeps standing for them.
        let plain = Formula::of_columns(design.formula.inputs(), &design.headings());
        let can_be_raised = plain.is_plain() && plain.effects().len() <= 2;
        match can_be_raised && plain.raised_to(setup.model.degree) == design.formula {
            true => design.formula = plain,
            false => setup.model.degree = 1,
        }
        let has_new_label = design.label != before.label;
        (setup.data, setup.model.intercept) = (setup.data.with_design(design), intercept);
        setup.data.check(intercept)?;
        setup = self.with_chosen_rate(setup);
        if has_new_label {
            let family = family_for(&setup.data, setup.model.family);
            setup = setup.with_family(family);
        }

        let old = self.run.problem.clone();
        let was_usual = self.camera.slice == PlaneSlice::usual(&old);
        let (coding, slice) = (old.features.coding.clone(), self.camera.slice);
        // A wide table's terms take much memory, so the old ones go before the new are made.
        drop(old);
        self.replace_run(setup);
        let problem = &self.run.problem;
        let usual = PlaneSlice::usual(problem);
        let carried = carried_over(slice, &coding, usual, &problem.features.coding);
        let slice = carried.filter(|_| !was_usual).unwrap_or(usual);
        self.camera = Camera::showing(problem, self.camera.sketch, slice);
        let (count, left_out) = (problem.points.len(), problem.left_out);
        Ok(match self.lower_rate_against_overflow() {
            Some(rate) => Some(Report::RateLowered { rate }),
            None => (left_out > 0).then_some(Report::RowsLeftOut { count, left: left_out }),
        })
    }
}

fn changed(mut design: Design, data: &Dataset, change: Redesign) -> Result<Design, Notice> {
    let (headings, formula, label) = (design.headings(), design.formula.clone(), design.label);
    let name = |column: usize| headings.get(column).map(|it| it.name.clone());
    let variable = |column: usize| -> Result<Variable, Notice> {
        let name = name(column).ok_or(Refusal::NoSuchInput)?;
        FormulaError::LabelAsInput { name }.unless(!label.columns().contains(&column))?;
        Ok(match formula.treats_as_category(column) {
            true => Variable::Category(column),
            false => Variable::of(column, &headings),
        })
    };
    let number = |column: usize| Variable::Number(Expression::Column(column));
    let replaced = |old: Variable, new: Variable| {
        formula.mapped(|it| if *it == old { &new } else { it }.clone())
    };
    let occurs = |column: usize, cell: f64| {
        Refusal::NoSuchLevel.unless(data.values_of(column).contains(&cell))
    };
    design.formula = match change {
        Redesign::Tick(column) => formula.with(Effect(vec![variable(column)?])),
        Redesign::Untick(column) => formula.without(|effect| effect.uses(column)),
        Redesign::Interaction([a, b]) => formula.with(Effect::of([variable(a)?, variable(b)?])),
        Redesign::Drop(place) => formula.without(|it| formula.effects().get(place) == Some(it)),
        Redesign::Power { column, exponent } => {
            let is_number = variable(column)? == number(column);
            Refusal::NoSuchInput.unless(is_number && (1..=MAX_DEGREE).contains(&exponent))?;
            formula.with(Effect(vec![Variable::Number(Expression::power(column, exponent))]))
        }
        Redesign::Number(column) => {
            variable(column)?;
            replaced(Variable::Category(column), Variable::of(column, &headings))
        }
        Redesign::Reference { column, level } => {
            variable(column)?;
            occurs(column, level)?;
            design.set_reference(column, level);
            replaced(number(column), Variable::Category(column))
        }
        Redesign::Label(column) => {
            name(column).ok_or(Refusal::NoSuchInput)?;
            let (values, is_text) = (data.values_of(column), headings[column].is_text);
            let positive = values.last().copied().filter(|_| is_text || values.len() == 2);
            let frequency = label.frequency.filter(|&it| it != column);
            let negative = values.first().copied().filter(|_| values.len() == 2);
            design.label = Label { column, positive, negative, trials: None, frequency };
            let others = formula.without(|effect| effect.uses(column));
            // The only input and the label change places.
            if others.effects().is_empty() {
                Formula::of_columns([label.column], &headings)
            } else {
                others
            }
        }
        Redesign::Positive(cell) | Redesign::Negative(cell) => {
            cell.map(|cell| occurs(label.column, cell)).transpose()?;
            let [positive, negative] = match (change, label.positive, label.negative) {
                (Redesign::Positive(None), ..) => [None, None],
                (Redesign::Positive(_), was, other) if other == cell => [cell, was],
                (Redesign::Positive(_), _, other) => [cell, other],
                (_, one, was) if one == cell => [was, cell],
                (_, one, _) => [one, cell],
            };
            design.label = Label { positive, negative, ..label };
            Refusal::NoSuchLevel.unless(design.has_sound_label())?;
            formula
        }
    };
    Ok(design)
}

/// Two classes call for the logistic family, and other numbers for one that does not round them.
fn family_for(data: &Dataset, present: Family) -> Family {
    let points = data.frame().points;
    let suits = |family: &Family| points.iter().all(|it| family.nearest_target(it.y) == it.y);
    [Family::Logistic, present].into_iter().find(suits).unwrap_or(Family::Linear)
}

/// The user's choice of axes and held values, if the inputs that it shows are still there.
fn carried_over(
    old: PlaneSlice,
    from: &Coding,
    mut new: PlaneSlice,
    to: &Coding,
) -> Option<PlaneSlice> {
    let place = |input: usize| to.inputs.iter().position(|it| it.is_like(&from.inputs[input]));
    for (input, &value) in old.held.iter().enumerate().take(from.inputs.len()) {
        let is_there =
            |&it: &usize| !to.inputs[it].is_category() || to.inputs[it].place_of(value).is_some();
        place(input).filter(is_there).inspect(|&it| new.held[it] = value);
    }
    new.across = place(old.across)?;
    new.up = match old.up {
        Up::Input(input) => Up::Input(place(input)?),
        Up::Means(Some(by)) => Up::Means(Some(place(by)?)),
        up => up,
    };
    to.columns_at(&new.held).all(f64::is_finite).then_some(new)
}
