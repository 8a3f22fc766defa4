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

#[test]
fn five_inputs_and_their_products_are_fitted_exactly() {
    let truth = |x: [f64; 5]| 1.0 + 2.0 * x[0] - x[4] + 0.5 * x[1] * x[3];
    let spread =
        |i: u32| [2.0, 3.0, 5.0, 7.0, 11.0].map(|it: f64| (f64::from(i) * it.sqrt()).fract());
    let trainer = Trainer::new(Family::Linear, (0..80).map(|i| (spread(i), truth(spread(i)))));
    let trainer = trainer.unwrap().standardised().with_degree(2).unwrap();
    let mut trainer = trainer.with_optimiser(Optimiser::Newton);
    trainer.step().unwrap();
    // x₂x₄ follows 1, the five inputs, x₁'s five products, x₂² and x₂x₃.
    let mut expected = [0.0; 21];
    (expected[0], expected[1], expected[5], expected[13]) = (1.0, 2.0, -1.0, 0.5);
    for found in [trainer.weights(), trainer.best_weights().unwrap()] {
        assert!(found.len() == 21 && found.iter().zip(expected).all(|(a, b)| (a - b).abs() < 1e-9));
    }
    assert!((trainer.predict([3.0; 5]) - truth([3.0; 5])).abs() < 1e-8);
}

#[test]
fn a_degree_that_would_make_too_many_terms_is_refused() {
    let wide = || Trainer::new(Family::Linear, [([1.0; 50], 1.0)]).unwrap();
    assert_eq!(wide().weights().len(), 51);
    assert_eq!(wide().with_degree(2).err(), Some(Error::Degree));
}
