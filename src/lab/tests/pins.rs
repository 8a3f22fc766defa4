use super::*;

fn slots(lab: &Lab) -> Vec<usize> {
    lab.document.pins.iter().map(|pin| pin.slot).collect()
}

fn with_three_pins() -> Lab {
    Lab::after([0.01, 0.1, 1.0].into_iter().flat_map(|it| [rate(it), Command::Step, Command::Pin]))
}

#[test]
fn a_pin_keeps_the_run_up_to_the_step_on_show_and_starts_afresh() {
    let mut lab = Lab::after([rate(0.3), Command::Steps(9000), Command::Seek(5000)]);
    let end = lab.document.run.reading();
    lab.obey([Command::Pin, rate(0.1)]);
    let pin = &lab.document.pins[0];
    assert_eq!((&pin.end, pin.training.rate), (&end, 0.3));
    assert!(pin.readings[0].step == 0 && pin.readings.len() <= 202);
    assert!(pin.path().is_sorted_by(|a, b| a.step < b.step));
    assert_eq!(lab.document.run.state, State::start(3));
}

#[test]
fn three_runs_can_be_pinned_and_a_freed_slot_is_used_again() {
    let mut lab = with_three_pins();
    assert_eq!(lab.refusal(Command::Pin), "nothing-to-pin");
    lab.obey([Command::Step]);
    assert_eq!(lab.refusal(Command::Pin), "too-many-pins");
    lab.obey([Command::Unpin(1), Command::Pin]);
    assert_eq!(slots(&lab), [0, 2, 1]);
}

#[test]
fn pins_outlast_edits_but_not_other_data() {
    let mut lab = with_three_pins();
    lab.obey([add(1.0, 1.0, 0), Command::Set(Setting::Degree(2.0)), Command::Restart]);
    assert_eq!(slots(&lab), [0, 1, 2]);
    lab.obey([Command::Example(Example::Moons)]);
    assert!(lab.document.pins.is_empty());
    lab.obey([Command::Undo]);
    assert_eq!(slots(&lab), [0, 1, 2]);
}
