//! eˣ for four numbers at once.
//!
//! `wide` has this too, but a build for size fills its constants lane by lane at every call, which
//! makes the loss nearly three times as slow.

use std::f64::consts::LOG2_E;

use wide::f64x4;

/// ln 2 in two parts, so that a whole number times the first is exact.
const LN_2: [f64x4; 2] =
    [f64x4::splat(0.693_145_751_953_125), f64x4::splat(1.428_606_820_309_417_3e-6)];
/// Added to a whole number, it leaves that in the lowest bits, written as an exponent.
const TO_EXPONENT: f64x4 = f64x4::splat((1_u64 << 52) as f64 + 1023.0);
/// Beyond this, eˣ is about to overflow or to lose digits.
const USUAL: f64x4 = f64x4::splat(708.0);

/// 1/k!
const TAYLOR: [f64x4; 14] = {
    let (mut terms, mut factorial, mut k) = ([f64x4::ONE; 14], 1.0, 1);
    while k < terms.len() {
        factorial *= k as f64;
        terms[k] = f64x4::splat(1.0 / factorial);
        k += 1;
    }
    terms
};

/// With x = n ln 2 + r, it is 2ⁿ times the series of eʳ.
#[inline(always)]
pub fn exp(x: f64x4) -> f64x4 {
    if !x.abs().simd_lt(USUAL).all() {
        return x.exp();
    }
    let n = (x * const { f64x4::splat(LOG2_E) }).round_ties_even();
    let r = x - n * LN_2[0] - n * LN_2[1];
    // In pairs (Estrin's scheme), so that the processor can work on several at once.
    let pair = |k: usize| r * TAYLOR[k + 1] + TAYLOR[k];
    let r2 = r * r;
    let r4 = r2 * r2;
    let early = r4 * (r2 * pair(6) + pair(4)) + (r2 * pair(2) + r);
    let late = r4 * pair(12) + (r2 * pair(10) + pair(8));
    (r4 * r4 * late + early + f64x4::ONE) * f64x4::from_bits((n + TO_EXPONENT).to_bits() << 52)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::random::Random;

    #[test]
    fn it_agrees_with_libm_and_has_the_bits_of_the_library() {
        let mut random = Random::new(1, 0);
        for reach in [1e-9, 1.0, 30.0, 708.0, 800.0].repeat(2000) {
            let x = [(); 4].map(|()| random.between(-reach, reach));
            let got = exp(f64x4::from_array(x)).to_array();
            for (got, wanted) in got.into_iter().zip(x.map(libm::exp)) {
                assert!(got == wanted || (got - wanted).abs() < 1e-15 * wanted + 1e-320, "{x:?}");
            }
            // Where it can, the library fuses its multiplications. In wasm it cannot.
            if cfg!(all(target_arch = "x86_64", not(target_feature = "fma"))) {
                assert_eq!(got, f64x4::from_array(x).exp().to_array());
            }
        }
    }
}
