//! Whether a problem has a single best fit, and the choice between the two ways to it.

use super::basis::{Basis, Dependence};
use super::newton::{Minimum, minimise, minimise_quickly};
use super::separation::{Separation, separation};
use super::splitter::{Splitter, splitter};
use crate::job::Pace;
use crate::train::Problem;

pub struct Solver {
    pub findings: Findings,
    way: Way,
}

/// Of the training points in the model's terms, whatever λ is.
#[derive(Clone)]
pub struct Findings {
    pub separation: Separation,
    pub splitter: Option<Splitter>,
    pub dependence: Option<Dependence>,
    /// See [`Basis::relation`].
    pub relation: Vec<usize>,
}

enum Way {
    /// The minimum without a penalty, whose finding proved that all is well.
    Quick(Minimum),
    Careful(Basis),
}

impl Solver {
    pub async fn new(problem: &Problem, pace: &Pace) -> Self {
        let splitter = splitter(problem, pace).await;
        if splitter.is_none()
            && let Some(minimum) = minimise_quickly(problem, 0.0, None, pace).await
        {
            let findings = Findings {
                separation: Separation::None,
                splitter,
                dependence: None,
                relation: vec![],
            };
            return Self { findings, way: Way::Quick(minimum) };
        }
        let basis = Basis::new(problem, pace).await;
        let (separation, direction) = separation(&problem.objective, &basis, pace).await;
        // Where the classes are wholly apart, any term can be added to those that part them.
        let together = (separation == Separation::Quasi && problem.model.degree == 1)
            .then(|| basis.terms_in(&direction))
            .filter(|terms| (1..problem.features.columns()).contains(&terms.len()));
        let splitter = splitter.or(together.map(Splitter::Terms));
        let (dependence, relation) = (basis.dependence, basis.relation.clone());
        Self {
            findings: Findings { separation, splitter, dependence, relation },
            way: Way::Careful(basis),
        }
    }

    /// The number of independent terms.
    pub fn rank(&self) -> usize {
        match &self.way {
            Way::Quick(minimum) => minimum.axes.len(),
            Way::Careful(basis) => basis.visible.len(),
        }
    }

    /// Without a penalty or with L2. It must exist.
    pub async fn minimum(self, problem: &Problem, pace: &Pace) -> Minimum {
        let (objective, lambda) = (&problem.objective, problem.objective.lambda);
        let (start, basis) = match self.way {
            Way::Quick(minimum) if lambda == 0.0 => return minimum,
            Way::Careful(basis) if lambda == 0.0 => {
                return minimise(objective, basis.visible, pace).await;
            }
            Way::Quick(minimum) => (Some(minimum.at), None),
            Way::Careful(basis) => (None, Some(basis)),
        };
        // A penalty mends much of what stops the quick way.
        if let Some(minimum) = minimise_quickly(problem, lambda, start, pace).await {
            return minimum;
        }
        let Basis { visible: mut directions, hidden, .. } = match basis {
            Some(basis) => basis,
            None => Basis::new(problem, pace).await,
        };
        directions.extend(hidden);
        minimise(objective, directions, pace).await
    }
}
