//! The steps as CSV. The timeline keeps only checkpoints, so they are taken again.

use std::rc::Rc;

use super::tables::number_cell;
use crate::lab::Run;
use crate::train::{Problem, Sampler, Step, cost_of_step, step};

pub const MOST_LOGGED_STEPS: u32 = 20_000;
/// As [`crate::job`] counts it. Where steps are costly, the log holds fewer.
const COST_ON_LOG: usize = 500_000_000;
const COST_TO_PREPARE_A_TERM: usize = 20;

/// The latest steps up to the present one, through any edits, and the number of the first.
pub fn step_log(run: &Run) -> (u32, String) {
    let earliest = run.state.step.saturating_sub(MOST_LOGGED_STEPS).max(run.timeline.start());
    let (mut problem, mut sampler) = (run.problem.clone(), Sampler::default());
    let (mut until, mut cost, mut stretches) = (run.state.step, 0, vec![]);
    // Backwards from checkpoint to checkpoint, so that it is the oldest steps that are left out.
    while until > earliest && cost < COST_ON_LOG {
        let checkpoint = run.timeline.checkpoint_for(until - 1);
        let (setup, mut state) = (&checkpoint.setup, checkpoint.state.clone());
        if !setup.poses(&problem) {
            problem = Rc::new(Problem::new(&setup.data, setup.model));
            cost += problem.points.len() * problem.features.count() * COST_TO_PREPARE_A_TERM;
        }
        let mut stretch = StepLog::default();
        while state.step < until
            && let Ok(taken) = step(&problem.objective, &setup.training, &state, &mut sampler)
        {
            if state.step >= earliest {
                stretch.push(&problem, &taken);
            }
            cost += cost_of_step(&problem.objective, &setup.training);
            state = taken.after;
        }
        stretches.push(stretch);
        until = checkpoint.state.step;
    }
    let runs = stretches.into_iter().rev().flat_map(|stretch| stretch.runs).collect();
    (until.max(earliest) + 1, StepLog { runs }.finish())
}

/// A row for each step: its working if it had one sample, and θ after it in training units.
#[derive(Default)]
pub(super) struct StepLog {
    /// Runs of rows, each with its number of weights. The header has to wait for the widest.
    runs: Vec<(usize, String)>,
}

impl StepLog {
    /// Adds a step that was taken on `problem`.
    pub fn push(&mut self, problem: &Problem, step: &Step) {
        let after = &step.after;
        let epoch = f64::from(after.epoch_number());
        let mut working = [None; 7];
        if let [sample] = step.batch[..] {
            let index = problem.point_of_sample[sample];
            let (point, made) = (problem.points.point(index), step.gradient.predictions[0]);
            let [x1, x2] = point.x;
            working = [index as f64 + 1.0, x1, x2, point.y, made.z, made.mean, point.y - made.mean]
                .map(Some);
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
