//! A script that finds the page's best fit with scikit-learn.

use super::tables::column_names;
use super::template::fill;
use crate::analysis::BestFit;
use crate::data::Language;
use crate::model::Family;
use crate::train::Problem;

/// The widest ratio of curvatures that scikit-learn's solvers are trusted with.
const MOST_CONDITION: f64 = 1e10;

/// All that decides the best fit.
pub struct Regression<'a> {
    /// The inputs' names, then the target's.
    pub columns: Vec<&'a str>,
    /// Each holds the inputs, then y as the family reads it.
    pub rows: Vec<Vec<f64>>,
    /// The rows that are held out.
    pub test_rows: Vec<usize>,
    pub family: Family,
    pub degree: usize,
    pub lambda: f64,
    pub standardise: bool,
    pub intercept: bool,
    /// The size of the largest term of any sample, in training units.
    pub largest_term: f64,
    /// False only if the terms are known to be linearly independent.
    pub may_be_dependent: bool,
}

impl<'a> Regression<'a> {
    /// `best` is `None` while it is still being looked for.
    pub fn of(problem: &'a Problem, best: Option<&BestFit>) -> Self {
        let (model, inputs) = (problem.model, problem.data.inputs);
        let terms = problem.objective.samples.iter().flat_map(|(x, _)| x);
        Self {
            columns: column_names(&problem.data),
            rows: problem.points.iter().map(|it| [&it.x[..inputs], &[it.y]].concat()).collect(),
            test_rows: (0..problem.points.len()).filter(|&i| problem.held_out[i]).collect(),
            family: model.family,
            degree: model.degree,
            lambda: model.lambda,
            standardise: model.standardise,
            intercept: model.intercept,
            largest_term: terms.fold(0.0, |largest, term| term.abs().max(largest)),
            may_be_dependent: best.is_none_or(|best| best.dependence.is_some()),
        }
    }

    /// Prints the best fit in the data's units, as a JSON array.
    pub fn script(&self, language: Language) -> String {
        self.written(language, true)
    }

    /// The same, for a program that already has every row in the arrays `X` and `y`.
    pub fn snippet(&self, language: Language) -> String {
        self.written(language, false)
    }

    fn written(&self, language: Language, with_rows: bool) -> String {
        let flags = [
            ("en", language == Language::En),
            ("zh", language == Language::Zh),
            ("rows", with_rows),
            ("split", !self.test_rows.is_empty()),
            ("penalty", self.is_penalised()),
            ("intercept", self.intercept),
            ("curved", self.degree > 1),
            ("asked", self.standardise),
            ("scaled", self.is_scaled()),
            ("dependent", self.may_be_dependent && !self.is_penalised()),
            ("rotated", self.is_ill_conditioned()),
        ];
        let listed = if with_rows { &self.rows[..] } else { &[] };
        let rows: String = listed.iter().map(|row| format!("    {row:?},\n")).collect();
        let (count, inputs) = (self.rows.len(), self.columns.len() - 1);
        let (estimator, arguments) = self.estimator();
        let values = [
            ("estimator", estimator.to_string()),
            ("lambda", format!("{:?}", self.lambda)),
            ("test", format!("{:?}", self.test_rows)),
            // The debug form escapes line ends, so a name cannot leave its comment.
            ("columns", format!("{:?}", self.columns)),
            ("rows", format!("[\n{rows}]")),
            ("shapes", format!("X: ({count}, {inputs}), y: ({count},)")),
            (
                "polynomial",
                format!("PolynomialFeatures({}, include_bias=False).fit(X)", self.degree),
            ),
            ("call", format!("{estimator}({})", arguments.join(", "))),
        ];
        fill(include_str!("sklearn.py.template"), &flags, &values)
    }

    fn is_penalised(&self) -> bool {
        self.lambda > 0.0
    }

    /// Standardising changes the best fit only through a penalty, or the lack of an intercept.
    fn is_scaled(&self) -> bool {
        self.standardise || (self.intercept && !self.is_penalised())
    }

    /// A penalty is a floor under the curvature. Without one, powers soon become too much alike.
    fn is_ill_conditioned(&self) -> bool {
        if !self.is_penalised() {
            return self.degree > 1 || !self.is_scaled();
        }
        let steepest = self.rows.len() as f64 * self.largest_term * self.largest_term;
        steepest > MOST_CONDITION * self.lambda.min(1.0)
    }

    /// Each estimator weighs its penalty against the loss in a way of its own.
    fn estimator(&self) -> (&'static str, Vec<String>) {
        let lambda = if self.is_ill_conditioned() { "1" } else { "LAMBDA" };
        let (name, penalty) = match (self.family, self.is_penalised()) {
            (Family::Logistic, true) => ("LogisticRegression", Some(format!("C=1 / {lambda}"))),
            (Family::Logistic, false) => ("LogisticRegression", Some("C=np.inf".into())),
            (Family::Linear, true) => ("Ridge", Some(format!("alpha={lambda}"))),
            (Family::Linear, false) => ("LinearRegression", None),
            (Family::Poisson, true) => {
                ("PoissonRegressor", Some(format!("alpha={lambda} / len(y)")))
            }
            (Family::Poisson, false) => ("PoissonRegressor", Some("alpha=0".into())),
        };
        let solver = r#"solver="newton-cholesky", tol=1e-12, max_iter=1000"#;
        let arguments = [
            penalty,
            (!self.intercept).then(|| "fit_intercept=False".into()),
            (self.family != Family::Linear).then(|| solver.into()),
        ];
        (name, arguments.into_iter().flatten().collect())
    }
}

#[cfg(test)]
mod tests;
