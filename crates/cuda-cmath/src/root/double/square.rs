//! 1/√x in `f64`, refined from the hardware's estimate.

use core::hint::cold_path;

use super::{lift, lifted};
use crate::arith::{Encoding, Real, refine};

#[inline]
pub(crate) fn rsqrt(x: f64) -> f64 {
    // An argument that is not positive and normal makes e NaN or ∞.
    let y = x.rsqrt_estimate();
    let e = x.fma(-(y * y), 1.0);
    if e.is_within(1.0) {
        return refine::rsqrt_step(y, e);
    }
    cold_path();
    // For ±0, +∞, NaN and negatives, the estimate is exact.
    let estimate = lifted(x).rsqrt_estimate();
    if (x > 0.0) & x.is_within(f64::MIN_POSITIVE) { rsqrt_subnormal(x) } else { estimate }
}

#[cold]
#[inline(never)]
fn rsqrt_subnormal(x: f64) -> f64 {
    refine::rsqrt(lifted(x)) * f64::power_of_two(lift::<f64>() / 2)
}
