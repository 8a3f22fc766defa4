//! The loss over the same 100,000 points both ways, as a wasm module for `../loss.ts` to time.
//!
//! The crate takes up to 2,000 points one at a time, and more than that with simd128.

use logit_lab::{Family, Optimiser, Trainer};

const PART: u32 = 2000;
const PARTS: u32 = 50;

thread_local! {
    static WHOLE: Trainer<2> = trained(PARTS * PART);
    static IN_PARTS: Vec<Trainer<2>> = (0..PARTS).map(|_| trained(PART)).collect();
}

/// Every part holds the same points, so full steps give a part and the whole the same weights.
fn trained(count: u32) -> Trainer<2> {
    let sample = |i: u32| {
        let spread = |stride: f64| 8.0 * (f64::from(i % PART) * stride).fract() - 4.0;
        let x = [spread(0.7549), spread(0.5698)];
        (x, f64::from(x[0] - x[1] > spread(0.618)))
    };
    let trainer = Trainer::new(Family::Logistic, (0..count).map(sample)).expect("sound samples");
    let mut trainer = trainer.with_optimiser(Optimiser::Newton);
    (0..5).try_for_each(|_| trainer.step()).expect("overlapping classes");
    trainer
}

#[unsafe(no_mangle)]
extern "C" fn vectorised() -> f64 {
    WHOLE.with(Trainer::loss)
}

#[unsafe(no_mangle)]
extern "C" fn scalar() -> f64 {
    IN_PARTS.with(|parts| parts.iter().map(Trainer::loss).sum::<f64>() / f64::from(PARTS))
}
