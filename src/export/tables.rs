//! The points and the steps as CSV.

use crate::data::Dataset;
use crate::train::{Problem, Step};

/// Without it, Excel reads the file in the computer's legacy encoding.
const BYTE_ORDER_MARK: &str = "\u{feff}";

/// Every point as the data has it, test points included.
pub fn points_csv(problem: &Problem) -> String {
    let data = &problem.data;
    let points = data.points.to_vec();
    let [negative, positive] = data.names.classes.each_ref().map(|name| text_cell(name));
    let named = data.names.classes.iter().all(|name| !name.is_empty())
        && negative != positive
        && points.iter().all(|point| point.y == 0.0 || point.y == 1.0);

    let header: Vec<String> = column_names(data).into_iter().map(text_cell).collect();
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
fn text_cell(text: &str) -> String {
    let is_number = text.parse().is_ok_and(f64::is_finite);
    let is_formula = text.trim_start().starts_with(['=', '+', '-', '@']) && !is_number;
    format!("\"{}{}\"", if is_formula { "'" } else { "" }, text.replace('"', "\"\""))
}

/// The fewest digits that read back exactly.
fn number_cell(number: f64) -> String {
    format!("{number:?}").trim_end_matches(".0").to_string()
}

/// A row for each step: its working if it had one sample, and θ after it in training units.
#[derive(Default)]
pub struct StepLog {
    /// Runs of rows, each with its number of weights. The header has to wait for the widest.
    runs: Vec<(usize, String)>,
}

impl StepLog {
    pub fn new() -> Self {
        Self::default()
    }

    /// Adds a step that was taken on `problem`.
    pub fn push(&mut self, problem: &Problem, step: &Step) {
        let after = &step.after;
        // Counted from 1, and an epoch's last step still belongs to it.
        let epoch = f64::from(after.epoch) + f64::from(after.position > 0);
        let mut working = [None; 7];
        if let [sample] = step.batch[..] {
            let index = problem.point_of_sample[sample];
            let (point, made) =
                (problem.points[index], problem.objective.predict(&step.before, sample));
            let [x1, x2] = point.x;
            working =
                [index as f64 + 1.0, x1, x2, point.y, made.z, made.mean, made.error].map(Some);
            working[2].take_if(|_| problem.data.inputs == 1);
        }
        let cells = [f64::from(after.step), epoch, step.rate].map(Some).into_iter().chain(working);
        let cells = cells.chain(after.theta.iter().copied().map(Some));
        let cells: Vec<String> =
            cells.map(|cell| cell.map_or(String::new(), number_cell)).collect();
        let row = cells.join(",") + "\n";
        match self.runs.last_mut() {
            Some((weights, rows)) if *weights == after.theta.len() => rows.push_str(&row),
            _ => self.runs.push((after.theta.len(), row)),
        }
    }

    pub fn finish(self) -> String {
        let widest = self.runs.iter().map(|(weights, _)| *weights).max().unwrap_or(0);
        let mut csv = String::from("step,epoch,rate,point,x1,x2,y,z,mean,error");
        csv.extend((0..widest).map(|j| format!(",theta{j}")));
        csv.push('\n');
        for (weights, rows) in self.runs {
            csv += &rows.replace('\n', &(",".repeat(widest - weights) + "\n"));
        }
        csv
    }
}
