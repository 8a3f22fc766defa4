//! The products of inputs that a model has a weight for.

/// A product of inputs, in rising order: `[]` is 1, and `[0, 0, 1]` is x₁²x₂.
#[derive(Clone, Debug, PartialEq)]
pub struct Term(Vec<usize>);

impl Term {
    /// Every term up to `degree`, by total degree: 1, x₁, x₂, x₁², x₁x₂, x₂², …
    pub fn up_to(degree: usize, inputs: usize) -> Vec<Self> {
        let (mut terms, mut next) = (vec![Self(vec![])], 0);
        while let Some(lower) = terms.get(next).filter(|term| term.degree() < degree).cloned() {
            let last = lower.0.last().copied().unwrap_or(0);
            terms.extend((last..inputs).map(|input| lower.times(input)));
            next += 1;
        }
        terms
    }

    /// How many terms [`Self::up_to`] gives, without making them.
    pub fn count_up_to(degree: usize, inputs: usize) -> usize {
        (1..=degree).fold(1, |count: usize, k| count.saturating_mul(inputs + k) / k)
    }

    pub fn degree(&self) -> usize {
        self.0.len()
    }

    /// The inputs that are multiplied, each as often as its power.
    pub fn inputs(&self) -> &[usize] {
        &self.0
    }

    pub fn power_of(&self, input: usize) -> usize {
        self.0.iter().filter(|&&factor| factor == input).count()
    }

    /// Each input that occurs, with its power.
    pub fn powers(&self) -> impl DoubleEndedIterator<Item = (usize, usize)> {
        self.0.chunk_by(usize::eq).map(|repeats| (repeats[0], repeats.len()))
    }

    pub fn times(&self, input: usize) -> Self {
        let mut inputs = self.0.clone();
        inputs.insert(inputs.partition_point(|&factor| factor <= input), input);
        Self(inputs)
    }

    pub fn divides(&self, other: &Self) -> bool {
        self.powers().all(|(input, power)| power <= other.power_of(input))
    }

    /// Two lower terms whose product this is: x₁²·x₂³, or x₁²·x₁. Saved runs depend on this
    /// choice, since another would round differently.
    pub fn factors(&self) -> [&[usize]; 2] {
        let last_power = self.powers().next_back().map_or(0, |(_, power)| power);
        let tail = if last_power == self.degree() { 1 } else { last_power };
        self.0.split_at(self.degree() - tail).into()
    }
}
