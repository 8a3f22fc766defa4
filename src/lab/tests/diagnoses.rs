//! Each diagnosis is provoked, is spared a near miss, and is cured by its remedy.

use Command::{Example as Load, Steps};
use Diagnosis::*;

use super::*;

fn sketch(inputs: usize, rows: &[[f64; 3]]) -> Command {
    Command::Sketch { inputs, rows: rows.to_vec() }
}

/// Classes that overlap along x₁, with x₂ made from x₁.
fn along(second: fn(f64) -> f64) -> Command {
    let rows = [0, 1, 0, 0, 1, 0, 1, 1].into_iter().zip(-4..);
    let rows = rows.map(|(y, x)| [f64::from(x), second(x.into()), f64::from(y)]);
    Command::Sketch { inputs: 2, rows: rows.collect() }
}

fn family(family: Family) -> Command {
    Command::Set(Setting::Family(family))
}

/// Returns the lab in which `wanted` was provoked, once the remedy has been applied.
#[track_caller]
fn check(wanted: Diagnosis, provoking: &[Command], near_miss: &[Command]) -> Lab {
    assert_ne!(Lab::after(near_miss.to_vec()).verdict(), wanted);
    let mut lab = Lab::after(provoking.to_vec());
    assert_eq!(lab.verdict(), wanted);
    lab.obey([Command::Remedy]);
    assert_eq!(lab.verdict() == wanted, wanted.remedy().is_none(), "after the remedy");
    lab
}

/// The remedy must also leave less of a gap, `steps` later, than going on as before.
#[track_caller]
fn check_training(wanted: Diagnosis, provoking: &[Command], near_miss: &[Command], steps: u32) {
    let mut labs = [check(wanted, provoking, near_miss), Lab::after(provoking.to_vec())];
    let [cured, left] = labs.each_mut().map(|lab| {
        _ = lab.apply(Steps(steps));
        lab.gap()
    });
    assert!(cured < left / 2.0, "a gap of {cured} with the remedy, and {left} without");
}

#[test]
fn too_little_data() {
    let [a, b, c] = [[1.0, 1.0, 0.0], [1.0, 1.0, 1.0], [2.0, 1.0, 0.0]];
    check(NoPoints, &[Command::Clear], &[sketch(2, &[a])]);
    check(OnePoint, &[sketch(2, &[a])], &[sketch(2, &[a, c])]);
    check(IdenticalPoints, &[sketch(2, &[a, b])], &[sketch(2, &[a, b, c])]);
    check(OneClass, &[sketch(2, &[a, c])], &[sketch(2, &[a, c]), family(Family::Linear)]);
}

#[test]
fn no_best_fit() {
    let tied = [[-1.0, 0.0, 0.0], [0.0, 0.0, 0.0], [0.0, 0.0, 1.0], [1.0, 0.0, 1.0]];
    let crossed = [tied[0], [0.01, 0.0, 0.0], tied[2], tied[3]];
    let counts = |rows| [sketch(1, rows), family(Family::Poisson)];
    let last_only = [[0.0, 0.0, 0.0], [1.0, 0.0, 0.0], [2.0, 0.0, 4.0]];
    for lab in [
        check(CompleteSeparation, &[Load(Example::Separable)], &[sketch(1, &tied)]),
        check(QuasiSeparation, &[sketch(1, &tied)], &[sketch(1, &crossed)]),
        check(ZeroCounts, &counts(&last_only), &counts(&tied)),
    ] {
        assert!(lab.fit().is_some());
    }
}

#[test]
fn many_best_fits() {
    let upright = [[1.0, 0.0, 0.0], [1.0, 1.0, 1.0], [1.0, 2.0, 0.0], [1.0, 3.0, 1.0]];
    check(ConstantFirstInput, &[sketch(2, &upright)], &[along(|_| 1.0)]);
    check(ConstantSecondInput, &[along(|_| 1.0)], &[along(|x| x * x / 4.0)]);
    check(Collinear, &[along(|x| 0.3 * x + 1.0)], &[along(|x| 0.3 * x + x * x / 100.0)]);
    let pair = |inputs| [sketch(inputs, &[[0.0; 3], [1.0; 3]]), family(Family::Linear)];
    check(TooFewPoints, &pair(2), &pair(1));
}

#[test]
fn the_ordinary_course_of_a_run() {
    assert_eq!(Lab::default().diagnosis(), Computing);
    check(Ready, &[], &[Command::Step]);
    check(Learning, &[Steps(300)], &[Steps(3000)]);
    let newton = |steps| [optimiser(Optimiser::Newton), Steps(steps)];
    assert_eq!(check(Converged, &newton(8), &newton(3)).document.pins.len(), 1);
}

#[test]
fn a_noisy_run_has_not_converged_just_because_it_started_at_the_best_fit() {
    let mut lab = Lab::default();
    lab.finish_analyses();
    lab.obey([Command::JumpToBest]);
    assert_eq!(lab.verdict(), Converged);
    lab.obey([Steps(200)]);
    assert_eq!(lab.verdict(), NoiseFloor);
}

#[test]
fn badly_scaled() {
    let raw = [Load(Example::Challenger), Command::Set(Setting::Standardise(false))];
    check_training(BadlyScaled, &raw, &raw[..1], 300);
    let with_newton = [raw[0].clone(), raw[1].clone(), optimiser(Optimiser::Newton)];
    check(BadlyScaled, &[Load(Example::Moons), degree(5), lambda()], &with_newton);
}

fn lambda() -> Command {
    Command::Set(Setting::Lambda(1.0))
}

#[test]
fn rate_too_large() {
    check_training(RateTooLarge, &[rate(10.0), Steps(50)], &[rate(1.0), Steps(50)], 300);
    // Here the steepest curvature is 2.98, so the limit of 2 ÷ that lies between these rates.
    let batch = |it| [Load(Example::Line), optimiser(Optimiser::Batch), rate(it), Steps(3)];
    check_training(RateTooLarge, &batch(0.68), &batch(0.66), 50);
}

#[test]
fn rate_too_small() {
    for chosen in [Optimiser::Sgd, Optimiser::Minibatch, Optimiser::Batch] {
        let run = |it| [optimiser(chosen), rate(it), Steps(300)];
        check_training(RateTooSmall, &run(0.0005), &run(0.05), 1000);
    }
}

#[test]
fn narrow_valley() {
    let run = |it| [Load(Example::Ring), degree(3), rate(it), Steps(300)];
    check_training(NarrowValley, &run(0.01), &run(1e-5), 10);
}

#[test]
fn noise_floor() {
    let run = |chosen| [Load(Example::Overlapping), optimiser(chosen), rate(0.3), Steps(300)];
    check_training(NoiseFloor, &run(Optimiser::Sgd), &run(Optimiser::Batch), 2000);
}

#[test]
fn newton_overshoots() {
    let from =
        |far| [optimiser(Optimiser::Newton), Command::Weights(vec![0.0, far, 0.0]), Steps(1)];
    check_training(NewtonOvershoots, &from(-5.0), &from(0.5), 3);
}

#[test]
fn underfit() {
    for example in [Example::Xor, Example::Ring] {
        let near_miss = [Load(Example::Overlapping), Steps(300)];
        let mut lab = check(Underfit, &[Load(example), Steps(300)], &near_miss);
        let wrong = lab.run().misclassified();
        lab.obey([Steps(300)]);
        assert!(lab.run().misclassified() < wrong / 2);
    }
}
