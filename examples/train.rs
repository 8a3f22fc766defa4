//! Learns the risk of O-ring damage from the 23 shuttle launches before Challenger.
//!
//!     cargo run --example train

use logit_lab::{Error, Family, Optimiser, Trainer};

/// Launch temperatures in °F (Dalal, Fowlkes and Hoadley, 1989).
const DAMAGED: [u8; 7] = [53, 57, 58, 63, 70, 70, 75];
const INTACT: [u8; 16] = [66, 67, 67, 67, 68, 69, 70, 70, 72, 73, 75, 76, 76, 78, 79, 81];

fn main() -> Result<(), Error> {
    let damaged = DAMAGED.map(|degrees| ([f64::from(degrees)], 1.0));
    let intact = INTACT.map(|degrees| ([f64::from(degrees)], 0.0));
    let mut trainer = Trainer::new(Family::Logistic, damaged.into_iter().chain(intact))?
        .standardised()
        .with_optimiser(Optimiser::Batch)
        .with_rate(1.0)?;

    for step in 0..200 {
        if step % 40 == 0 {
            println!("step {step:3}: loss {:.6}", trainer.loss());
        }
        trainer.step()?;
    }
    println!("weights: {:.4?}", trainer.weights());
    println!("risk at 31 °F: {:.4}", trainer.predict([31.0]));
    Ok(())
}
