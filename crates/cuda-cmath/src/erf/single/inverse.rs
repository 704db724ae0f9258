//! The inverses in `f32`. Each is a multiple of erfinv x, for an x that may be too near ±1 to hold.
//!
//! 1. Form t = 1 − x² from the argument itself, so that it is accurate however small.
//! 2. For all but one argument in 500, erfinv x = x·P(log₂ t).
//! 3. In the tails, erfinv² x = w·ln 2 + Q(log₂ w), with w = −log₂ t. erfinv's own t is never below
//!    2⁻²³, so a second polynomial in log₂ t serves it, without a call.

use core::f32::consts::LN_2;

use crate::arch;
use crate::arith::{Encoding, Real, poly};
use crate::erf::fitted::single::inverse::{CENTRE, NORMAL_P, P, Q, R, SEAM};

/// The binades that make the least t normal, as the hardware's logarithm needs.
const LIFT: i32 = 22;

#[inline]
pub(crate) fn erfinv(x: f32) -> f32 {
    let log = arch::log2_estimate(x.fma(-x, 1.0));
    let near = x * poly(log, P);
    // Outside the domain, the logarithm is NaN, which takes the common path.
    if log < SEAM {
        core::hint::cold_path();
        return x * poly(log - CENTRE, R);
    }
    near
}

#[inline]
pub(crate) fn erfcinv(q: f32) -> f32 {
    let x = 1.0 - q;
    let t = q.fma(x, q);
    let log = arch::log2_estimate(t);
    if log < SEAM {
        return arch::sqrt_estimate(square_in_tail(t)).with_sign_of(x);
    }
    x * poly(log, P)
}

/// √2·erfinv x, for x = 2p − 1. A polynomial of its own takes up the constant factors.
#[inline]
pub(crate) fn normcdfinv(p: f32) -> f32 {
    let (half_x, quarter_t) = (p - 0.5, p.fma(-p, p));
    let log = arch::log2_estimate(quarter_t);
    if log < SEAM - 2.0 {
        return arch::sqrt_estimate(2.0 * square_in_tail(4.0 * quarter_t)).with_sign_of(half_x);
    }
    half_x * poly(log, NORMAL_P)
}

/// erfinv² x. A zero t gives ∞, and a negative subnormal NaN.
#[cold]
#[inline(never)]
fn square_in_tail(t: f32) -> f32 {
    let w = LIFT as f32 - arch::log2_estimate(t * f32::power_of_two(LIFT));
    w.fma(LN_2, poly(arch::log2_estimate(w), Q))
}
