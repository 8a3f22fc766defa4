//! The same objective, in scikit-learn's terms.

use super::template::fill;
use crate::model::Family;
use crate::train::{Problem, Split};

const SNIPPET: &str = "
                |from sklearn.linear_model import $estimator
                |from sklearn.pipeline import make_pipeline
 curved !scaled |from sklearn.preprocessing import PolynomialFeatures
!curved  scaled |from sklearn.preprocessing import StandardScaler
 curved  scaled |from sklearn.preprocessing import PolynomialFeatures, StandardScaler
                |
                |# $shapes
 split          |train = $train
                |model = make_pipeline(
         scaled |    StandardScaler(),
 curved         |    $terms
                |    $call
!split          |).fit(X, y)
 split          |).fit(X[train], y[train])
                |print(model[-1].intercept_, model[-1].coef_)
";

/// Prints the best fit in training units, given all the points as arrays `X` and `y`.
pub fn sklearn_snippet(problem: &Problem) -> String {
    const EXACTLY: &str = r#"solver="newton-cholesky", tol=1e-12"#;
    let (model, count) = (problem.model, problem.points.len());
    let Split { start, share } = Split::of(&model);
    let draw = format!("({start:?} + i * {:?}) % 1", Split::STEP);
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
        ("train", format!("[i == 0 or {draw} >= {share:?} for i in range(len(y))]")),
        ("terms", format!("PolynomialFeatures({}, include_bias=False),", model.degree)),
        ("call", format!("{estimator}({arguments}),")),
    ];
    let flags =
        [("curved", model.degree > 1), ("scaled", model.standardise), ("split", share > 0.0)];
    fill(SNIPPET, &flags, &values)
}
