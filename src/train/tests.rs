use super::*;
use crate::data::{Dataset, Point};
use crate::model::Family;

fn problem(rows: &[[f64; 3]], model: Model) -> Problem {
    let points = rows.iter().map(|&[a, b, y]| Point { x: [a, b], y }).collect();
    Problem::new(&Dataset::unnamed(points, 2), model)
}

fn run(problem: &Problem, training: Training, count: usize) -> Vec<Step> {
    let (mut state, mut sampler) = (State::start(3), Sampler::default());
    let next = |_| {
        let taken = step(&problem.objective, &training, &state, &mut sampler).ok()?;
        state = taken.after.clone();
        Some(taken)
    };
    (0..count).map_while(next).collect()
}

const FIVE: [[f64; 3]; 5] = [[0., 0., 1.], [1., 0., 3.], [0., 1., 0.], [2., 1., 4.], [1., 3., 0.]];

#[test]
fn the_first_sgd_step_is_half_the_rate_times_the_sample() {
    let steps = run(&problem(&[[2.0, -4.0, 1.0]], Model::default()), Training::default(), 1);
    assert_eq!(steps[0].after.theta, [0.05, 0.1, -0.2]);
}

#[test]
fn the_penalty_spares_the_intercept() {
    let model = Model { family: Family::Linear, lambda: 2.0, ..Model::default() };
    let perfect = problem(&[[1.0, 1.0, 3.0], [0.0, 0.0, 1.0]], model);
    let state = State { theta: vec![1.0; 3], ..State::start(3) };
    let taken = step(&perfect.objective, &Training::default(), &state, &mut Sampler::default());
    assert_eq!(taken.unwrap().after.theta, [1.0, 0.9, 0.9]);
}

#[test]
fn each_epoch_visits_every_sample_once_in_a_new_order() {
    let training =
        Training { optimiser: Optimiser::Minibatch, batch_size: 2, ..Default::default() };
    let steps = run(&problem(&FIVE, Model::default()), training, 6);
    let epochs: Vec<Vec<usize>> =
        steps.chunks(3).map(|epoch| epoch.iter().flat_map(|s| s.batch.clone()).collect()).collect();
    assert_ne!(epochs[0], epochs[1]);
    for mut visited in epochs {
        visited.sort();
        assert_eq!(visited, [0, 1, 2, 3, 4]);
    }
    assert_eq!((steps[5].after.epoch, steps[5].after.seen), (2, 10.0));
}

#[test]
fn a_decaying_rate_is_halved_after_a_hundred_steps() {
    let training = Training { decay: true, ..Training::default() };
    let steps = run(&problem(&FIVE, Model::default()), training, 101);
    assert_eq!([steps[0].rate, steps[100].rate], [0.1, 0.05]);
}

#[test]
fn newton_solves_least_squares_in_one_step() {
    let plane = FIVE.map(|[a, b, _]| [a, b, 1.0 + 2.0 * a - b]);
    let linear = problem(&plane, Model { family: Family::Linear, ..Model::default() });
    let steps = run(&linear, Training { optimiser: Optimiser::Newton, ..Training::default() }, 1);
    for (found, exact) in steps[0].after.theta.iter().zip([1.0, 2.0, -1.0]) {
        assert!((found - exact).abs() < 1e-12);
    }
}

#[test]
fn a_diverging_run_stops_while_its_loss_is_finite() {
    for family in [Family::Linear, Family::Poisson] {
        let problem = problem(&FIVE, Model { family, ..Model::default() });
        let steps = run(&problem, Training { rate: 200.0, ..Training::default() }, 10_000);
        assert!(steps.len() < 10_000);
        assert!(steps.iter().all(|taken| problem.objective.loss(&taken.after.theta).is_finite()));
    }
}

#[test]
fn the_test_split_has_its_share_and_survives_a_new_point() {
    let model = Model { test_percent: 30, ..Model::default() };
    let [fewer, more] = [100, 101].map(|count| problem(&vec![[0.0; 3]; count], model));
    assert!((28..=32).contains(&fewer.test.count()));
    assert_eq!(fewer.held_out, more.held_out[..100]);
}
