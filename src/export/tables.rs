//! The points as CSV.

use crate::data::Dataset;
use crate::labels::{leaning, legend};
use crate::train::Problem;

/// Without it, Excel reads the file in the computer's legacy encoding.
pub const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Every point as the data has it, test points included.
pub fn points_csv(problem: &Problem) -> String {
    let data = &problem.data;
    let points = data.points();
    let [negative, positive] = data.names.classes.each_ref().map(|name| text_cell(name));
    let named = data.names.classes.iter().all(|name| !name.is_empty())
        && negative != positive
        && points.iter().all(|point| point.y == 0.0 || point.y == 1.0);

    let mut header = Vec::from_iter(column_names(data).into_iter().map(str::to_owned));
    let [zero, one] = &data.names.classes;
    // Where the classes' names don't tell a reader which is positive, the column's name does.
    if named && leaning(one) <= leaning(zero) {
        header[data.inputs] += &legend(one);
    }
    let header = Vec::from_iter(header.iter().map(|name| text_cell(name)));
    let mut csv = format!("{BYTE_ORDER_MARK}{}\n", header.join(","));
    for point in points {
        point.x[..data.inputs].iter().for_each(|&x| csv.extend([&number_cell(x), ","]));
        let y = number_cell(point.y);
        let class = if point.y == 0.0 { &negative } else { &positive };
        csv.extend([if named { class } else { &y }, "\n"]);
    }
    csv
}

/// The inputs in use, then the target.
pub(super) fn column_names(data: &Dataset) -> Vec<&str> {
    let inputs = data.names.inputs.iter().zip(["x1", "x2"]).take(data.inputs);
    let columns = inputs.chain([(&data.names.target, "y")]);
    columns.map(|(name, usual)| if name.is_empty() { usual } else { name }).collect()
}

/// Always quoted, since a spreadsheet may split at semicolons too, and never run as a formula.
pub fn text_cell(text: &str) -> String {
    let is_number = text.parse().is_ok_and(f64::is_finite);
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']) && !is_number;
    format!("\"{}{}\"", if is_formula { "'" } else { "" }, text.replace('"', "\"\""))
}

/// The fewest digits that read back exactly.
pub fn number_cell(number: f64) -> String {
    format!("{number:?}").trim_end_matches(".0").to_string()
}
