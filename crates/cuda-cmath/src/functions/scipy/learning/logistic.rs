//! The logistic function σ(x) = 1/(1 + e⁻ˣ), its product with x, and its inverse.
//!
//! One range check serves both the exponential and the quotient.

use core::hint::{cold_path, select_unpredictable as select};

use crate::arch::{self, Rounded, Rounding};
use crate::cores::Elementary;
use crate::cores::exponential::double::Exponential;
use crate::cores::exponential::fitted::single::LOG2_E;
use crate::num::{Encoding, Float, Real, Scaled, dispatch, is_roughly_at_least, refine};
use crate::{log, log1p};

/// Near this number, the `f32`s are the whole numbers, and the last nine bits of its own are 0.
const ROUNDER: f32 = (3 << 22) as f32;
/// Below minus this, x·eˣ rounds to zero in every type.
const UNDERFLOW_LIMIT: f64 = 1024.0;
/// Below this p, ln(1 − p) is negligible beside ln p in every type. Above it, 1/p is normal.
const TINY: f64 = 1e-30;

/// The logistic sigmoid, 1/(1 + e⁻ˣ).
///
/// It is 0 at −∞ and 1 at +∞. The error is at most 4 ulp.
///
/// ```
/// use cuda_cmath::special::expit;
///
/// assert_eq!(expit(0.0_f32), 0.5);
/// assert_eq!(expit(-100.0_f32), 3.8e-44);
/// ```
#[inline]
pub fn expit<F: Float>(x: F) -> F {
    dispatch!(sigmoid::<f32>, sigmoid::<f64>; x)
}

/// The sigmoid linear unit, or swish: x/(1 + e⁻ˣ).
///
/// It keeps the sign of a zero, and is −0 at −∞ and +∞ at +∞. The error is at most 4 ulp.
///
/// ```
/// use cuda_cmath::special::silu;
///
/// assert!((silu(1.0_f32) - 0.731_058_6).abs() < 1e-6);
/// assert_eq!(silu(f32::NEG_INFINITY), 0.0);
/// ```
#[inline]
pub fn silu<F: Float>(x: F) -> F {
    dispatch!(swish::<f32>, swish::<f64>; x)
}

/// The log-odds ln(p/(1 − p)), which is the inverse of [`expit`].
///
/// It is −∞ at 0, +∞ at 1, and NaN outside them. The error is at most 4 ulp.
///
/// ```
/// use cuda_cmath::special::logit;
///
/// assert_eq!(logit(0.5_f32), 0.0);
/// assert!((logit(0.75_f64) - 3.0_f64.ln()).abs() < 1e-15);
/// ```
#[inline]
pub fn logit<F: Float>(p: F) -> F {
    F::narrow(log_odds(p.widen()))
}

#[inline(always)]
fn sigmoid<F: Elementary>(x: F) -> F {
    if !is_bounded(x) {
        return times_extreme_sigmoid(F::ONE, x);
    }
    refine::recip(F::ONE + bounded_exp(-x))
}

#[inline(always)]
fn swish<F: Elementary>(x: F) -> F {
    if !is_bounded(x) {
        return times_extreme_sigmoid(x, x);
    }
    let e = bounded_exp(-x);
    let y = (F::ONE + e).recip_estimate();
    let y = if F::WIDTH == 64 { refine::recip_step(F::ONE + e, y) } else { y };
    let q = x.rounded_mul(y);
    // Correcting by the excess q·(1 + e) − x, and not by its negation, keeps the sign of a zero.
    q.fma(e, q - x).fma(-y, q)
}

/// Whether e⁻ˣ and its reciprocal are both normal, with a binade to spare.
#[inline(always)]
fn is_bounded<F: Elementary>(x: F) -> bool {
    x.is_roughly_within((F::NORMAL_LIMIT - F::ONE) * F::LN_BASE)
}

/// eˣ, where x [`is_bounded`]. In `f32` it is 2ᵏ·2ᶠ with 0 ≤ f < 1, as in `exp`, but with no clamp.
#[inline(always)]
fn bounded_exp<F: Real>(x: F) -> F {
    if F::WIDTH == 64 {
        return F::from_f64(Exponential::base_e(x.to_f64().into()).normal());
    }
    let x = x.to_f32();
    let sum = f32::product_sum(x, LOG2_E.hi, ROUNDER, Rounding::Down);
    let f = x.fma(LOG2_E.lo, x.fma(LOG2_E.hi, ROUNDER - sum));
    F::from_f32(arch::exp2_estimate(f).add_to_exponent(sum.to_bits() as i32))
}

/// `factor`·σ(x), where σ(x) rounds to 1 or to eˣ.
#[inline(always)]
fn times_extreme_sigmoid<F: Elementary>(factor: F, x: F) -> F {
    cold_path();
    if x > F::ZERO { factor } else { times_exponential(factor, x) }
}

/// `factor`·eˣ, for an x that is negative or NaN. eˣ may be subnormal where the product is not.
#[cold]
#[inline(never)]
fn times_exponential<F: Elementary>(factor: F, x: F) -> F {
    let least = F::from_f64(-UNDERFLOW_LIMIT);
    let Scaled { mantissa, exponent } = x.greater(least).exponential();
    let product = Scaled { mantissa: mantissa * factor.greater(least), exponent }.round();
    select(x < F::ZERO, product, x)
}

/// With s the lesser of p and 1 − p, which is exact, the size is ln(1 + |2p − 1|/s).
#[inline(always)]
fn log_odds<F: Real>(p: F) -> F {
    let (lesser, lead) = (p.lesser(F::ONE - p), p.fma(F::TWO, -F::ONE));
    if !is_roughly_at_least(lesser, F::from_f64(TINY)) {
        return log_odds_extreme(lesser, lead);
    }
    log1p(refine::quotient(lead.magnitude(), lesser)).with_sign_of(lead)
}

#[cold]
#[inline(never)]
fn log_odds_extreme<F: Real>(lesser: F, lead: F) -> F {
    log(lesser).with_sign_of(lead)
}
