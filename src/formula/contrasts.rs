//! Whether a category needs a column for its reference level too.
//!
//! It does not where the model can already tell that level's effect: `job` leaves it to the
//! intercept, and `age:job` leaves it to `age`. So an effect is cut into parts, one for each subset
//! of its categories, and keeps those that no earlier effect has. This gives statsmodels' columns,
//! and R's wherever those are independent.

use super::{Effect, Formula, Variable};

/// The variables whose product makes some of the model's columns, each with whether it includes
/// its reference level.
pub type Block = Vec<(Variable, bool)>;

pub fn blocks(formula: &Formula, intercept: bool) -> Vec<Block> {
    let (mut covered, mut blocks) = (Vec::from_iter(intercept.then(|| Effect(vec![]))), vec![]);
    for effect in formula.effects() {
        let new = Vec::from_iter(parts(effect).into_iter().filter(|part| !covered.contains(part)));
        let without_reference =
            |part: &Effect| part.0.iter().map(|it| (it.clone(), false)).collect();
        blocks.extend(merged(new.iter().map(without_reference).collect()));
        covered.extend(new);
    }
    blocks
}

/// All the effect's numbers, with each subset of its categories. The smallest come first.
pub fn parts(effect: &Effect) -> Vec<Effect> {
    let mut parts = vec![Effect(vec![])];
    for variable in &effect.0 {
        let longer =
            parts.iter().map(|part| Effect([&part.0[..], std::slice::from_ref(variable)].concat()));
        parts = match variable {
            Variable::Number(_) => longer.collect(),
            Variable::Category(_) => parts.iter().cloned().chain(longer).collect(),
        };
    }
    parts.sort_by_key(|part| part.0.len());
    parts
}

/// `age` and `age:job` without the reference level, are together `age:job` with every level.
fn merged(mut blocks: Vec<Block>) -> Vec<Block> {
    let extends = |long: &Block, short: &Block| {
        long.len() == short.len() + 1 && short.iter().all(|it| long.contains(it))
    };
    loop {
        let count = blocks.len();
        let mut pairs = (0..count).flat_map(|short| (short..count).map(move |long| (short, long)));
        let Some((short, long)) = pairs.find(|&(a, b)| extends(&blocks[b], &blocks[a])) else {
            return blocks;
        };
        let absorbed = blocks.remove(short);
        let added = blocks[long - 1].iter_mut().filter(|it| !absorbed.contains(it));
        added.for_each(|(_, with_reference)| *with_reference = true);
    }
}
