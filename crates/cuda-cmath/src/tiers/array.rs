//! Several calls of a default function at once, behind one range check.
//!
//! Only a cheap function gains by that, about 2 slots in each call on the GPU. For any other, write
//! `x.map(cuda_cmath::sin)`. Keep to about four elements: a long array ends up in local memory.

use core::array::from_fn;

use crate::functions::basic::exact::exponent::logb_of_each;
use crate::functions::elementary::length::single::lengths;
use crate::num::{Cast, Float};

/// [`crate::hypot`] of each pair. The gain is in `f32`.
///
/// Each element has the bits that a separate call would give.
///
/// ```
/// assert_eq!(cuda_cmath::array::hypot([3.0_f32, 5.0], [4.0, -12.0]), [5.0, 13.0]);
/// ```
#[inline]
pub fn hypot<F: Float, const N: usize>(x: [F; N], y: [F; N]) -> [F; N] {
    if const { F::WIDTH == 64 } {
        return from_fn(|index| crate::hypot(x[index], y[index]));
    }
    lengths(from_fn(|index| [x[index], y[index]].cast())).cast()
}

/// [`crate::logb`] of each element. Exact. The gain is in `f64`.
///
/// ```
/// assert_eq!(cuda_cmath::array::logb([0.1, -48.0, 0.0]), [-4.0, 5.0, f64::NEG_INFINITY]);
/// ```
#[inline]
pub fn logb<F: Float, const N: usize>(x: [F; N]) -> [F; N] {
    if const { F::WIDTH == 64 } { logb_of_each(x.cast()).cast() } else { x.map(crate::logb) }
}
