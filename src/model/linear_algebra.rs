//! The little that a Newton step needs. Saved runs and the exported Python depend on the
//! exact order of these operations, which a library would be free to change.

/// A square matrix, row by row.
pub type Matrix = Vec<Vec<f64>>;

pub fn dot(a: &[f64], b: &[f64]) -> f64 {
    a.iter().zip(b).fold(0.0, |sum, (a, b)| sum + a * b)
}

/// Solves `matrix · x = right` for a positive semi-definite matrix, by Gaussian elimination.
/// An unknown whose column only repeats earlier ones stays 0, so collinear terms do no harm.
pub fn solve(mut matrix: Matrix, mut right: Vec<f64>) -> Vec<f64> {
    let size = right.len();
    let negligible: Vec<f64> = (0..size).map(|k| 1e-12 * matrix[k][k]).collect();
    let mut pivots = Vec::with_capacity(size);
    for k in 0..size {
        if matrix[k][k] <= negligible[k] {
            continue;
        }
        pivots.push(k);
        let pivot_row = matrix[k].clone();
        for i in k + 1..size {
            let factor = matrix[i][k] / pivot_row[k];
            matrix[i]
                .iter_mut()
                .zip(&pivot_row)
                .for_each(|(entry, above)| *entry -= factor * above);
            right[i] -= factor * right[k];
        }
    }
    let mut x = vec![0.0; size];
    for &k in pivots.iter().rev() {
        x[k] = (right[k] - dot(&matrix[k], &x)) / matrix[k][k];
    }
    x
}
