//! The crate as another program sees it.

use logit_lab::{Error, Family, Optimiser, Trainer};

fn counts() -> Trainer<1> {
    let samples = [([10.0], 1.0), ([10.0], 3.0), ([20.0], 6.0), ([20.0], 10.0)];
    Trainer::new(Family::Poisson, samples).unwrap()
}

#[test]
fn every_optimiser_heads_for_the_means_of_two_groups() {
    for optimiser in [Optimiser::Sgd, Optimiser::Minibatch, Optimiser::Batch, Optimiser::Newton] {
        let mut trainer =
            counts().standardised().with_optimiser(optimiser).with_rate(1e-3).unwrap();
        (0..10_000).try_for_each(|_| trainer.step()).unwrap();
        assert!((trainer.predict([10.0]) - 2.0).abs() < 0.01, "{optimiser:?}");
        assert!((trainer.predict([20.0]) - 8.0).abs() < 0.01, "{optimiser:?}");
    }
    let slope = counts().standardised().best_weights().unwrap()[1];
    assert!((slope - 0.2 * std::f64::consts::LN_2).abs() < 1e-12);
}

#[test]
fn bad_samples_and_settings_are_refused() {
    let refusal =
        |family, samples: &[([f64; 2], f64)]| Trainer::new(family, samples.to_vec()).err();
    assert_eq!(refusal(Family::Linear, &[]), Some(Error::SampleCount));
    assert_eq!(refusal(Family::Linear, &[([0.0, f64::NAN], 1.0)]), Some(Error::BadSample(0)));
    assert_eq!(refusal(Family::Poisson, &[([0.0; 2], 1.5)]), Some(Error::BadSample(0)));
    let endless = Trainer::new(Family::Linear, std::iter::repeat(([0.0], 0.0)));
    assert_eq!(endless.err(), Some(Error::SampleCount));
    assert_eq!(counts().with_degree(7).err(), Some(Error::Degree));
    assert_eq!(counts().with_penalty(-1.0).err(), Some(Error::Penalty));
    assert_eq!(counts().with_rate(f64::NAN).err(), Some(Error::Rate));
}

#[test]
fn a_step_that_would_overflow_changes_nothing() {
    let mut trainer = counts().with_optimiser(Optimiser::Batch).with_rate(1000.0).unwrap();
    assert_eq!(trainer.step(), Err(Error::Overflow));
    assert_eq!(trainer.weights(), [0.0, 0.0]);
}
