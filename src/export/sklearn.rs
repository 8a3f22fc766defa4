//! The same objective, in scikit-learn's terms.

use super::template::fill;
use crate::model::Family;
use crate::train::Problem;

const SNIPPET: &str = "
                |from sklearn.linear_model import $estimator
                |from sklearn.pipeline import make_pipeline
 curved !scaled |from sklearn.preprocessing import PolynomialFeatures
!curved  scaled |from sklearn.preprocessing import StandardScaler
 curved  scaled |from sklearn.preprocessing import PolynomialFeatures, StandardScaler
                |
                |# $shapes
                |model = make_pipeline(
         scaled |    StandardScaler(),
 curved         |    $terms
                |    $call
                |).fit(X, y)
                |print(model[-1].intercept_, model[-1].coef_)
";

/// Prints the best fit in training units, given the training points as `X` and `y`.
pub fn sklearn_snippet(problem: &Problem) -> String {
    const EXACTLY: &str = r#"solver="newton-cholesky", tol=1e-12"#;
    let (model, count) = (problem.model, problem.objective.count());
    let lambda = model.lambda;
    // Each estimator weighs its penalty against the loss in a way of its own.
    let (estimator, mut arguments) = match (model.family, lambda > 0.0) {
        (Family::Logistic, true) => ("LogisticRegression", format!("C=1 / {lambda:?}, {EXACTLY}")),
        (Family::Logistic, false) => ("LogisticRegression", format!("C=float(\"inf\"), {EXACTLY}")),
        (Family::Linear, true) => ("Ridge", format!("alpha={lambda:?}")),
        (Family::Linear, false) => ("LinearRegression", String::new()),
        (Family::Poisson, _) => {
            ("PoissonRegressor", format!("alpha={lambda:?} / len(y), {EXACTLY}"))
        }
    };
    if !model.intercept {
        arguments += if arguments.is_empty() { "" } else { ", " };
        arguments += "fit_intercept=False";
    }
    let values = [
        ("estimator", estimator.to_string()),
        ("shapes", format!("X: ({count}, {}), y: ({count},)", problem.data.inputs)),
        ("terms", format!("PolynomialFeatures({}, include_bias=False),", model.degree)),
        ("call", format!("{estimator}({arguments}),")),
    ];
    fill(SNIPPET, &[("curved", model.degree > 1), ("scaled", model.standardise)], &values)
}
