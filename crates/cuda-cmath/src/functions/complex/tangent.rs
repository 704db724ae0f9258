//! Tangents, hyperbolic and circular.
//!
//! tanh z = (½·sinh 2x + i·sin y·cos y)/(½·(cosh 2x − 1) + cos²y). Nothing cancels, even at the
//! poles. But each part depends on three functions, so each of those keeps a low part.

use super::angle::Angle;
use super::exponential::{saturate, times};
use super::precision::{Part, rounded_product};
use super::rapidity::Rapidity;
use crate::num::{Complex, Float, HiLo, Scaled};

/// The hyperbolic tangent of z.
///
/// It is odd. An infinite real part gives ±1 ± 0i, and a zero part stays, whatever the other part.
/// The error in each part is at most 4 ulp.
///
/// ```
/// # use cuda_cmath::{Complex, complex};
/// assert_eq!(complex::tanh(Complex::new(616.5, 53.8)), Complex::ONE);
/// ```
#[inline]
pub fn tanh<F: Float>(z: Complex<F>) -> Complex<F> {
    in_each_type!(hyperbolic_tangent; z)
}

/// The tangent of z.
///
/// It is −i·[`tanh`]`(iz)`, special values included. The error in each part is at most 4 ulp.
///
/// ```
/// # use cuda_cmath::{Complex, complex};
/// assert_eq!(complex::tan(Complex::new(1.0_f32, 100.0)), Complex::I);
/// ```
#[inline]
pub fn tan<F: Float>(z: Complex<F>) -> Complex<F> {
    tanh(z.swap()).swap()
}

#[inline(always)]
fn hyperbolic_tangent<F: Part>(z: Complex<F>) -> Complex<F> {
    let (angle, is_precise) = Angle::by_first_method(z.im);
    if !(is_precise & is_unsaturated(z.re)) {
        return extreme_tangent(z);
    }
    quotient(z.re, angle)
}

/// Whether e²ˣ is under 2¹¹⁰ (`f32`) or 2⁸⁹⁰ (`f64`).
#[inline(always)]
fn is_unsaturated<F: Part>(x: F) -> bool {
    x.is_roughly_within(F::from_f64(0.3 * f64::from(F::BIAS)))
}

#[inline(always)]
fn quotient<F: Part>(x: F, angle: Angle<F>) -> Complex<F> {
    let twice_x = Rapidity::new(x.magnitude().rounded_mul(F::TWO), -1);
    let (sin_cos, sign) = angle.sin_times_cos();
    let inverse = recip_of_sum(twice_x.cosh_minus_one(), angle.cos_squared());
    let re = rounded_product(twice_x.sinh(), inverse);
    Complex::new(re.with_sign_of(x), rounded_product(sin_cos, inverse).with_sign_of(sign))
}

/// 1/(a + b) within u/2, for a and b that are not negative.
#[inline(always)]
fn recip_of_sum<F: Part>(a: HiLo<F>, b: HiLo<F>) -> HiLo<F> {
    // With e = 1 − y·(a + b), that is y·(1 + e + e² + …).
    let y = (a.hi + b.hi).recip_estimate();
    let e = (a.lo + b.lo).fma(-y, a.hi.fma(-y, b.hi.fma(-y, F::ONE)));
    HiLo { hi: y, lo: y * if F::WIDTH == 64 { e.fma(e, e) } else { e } }
}

/// For a large x, tanh z is ±1 + 4i·sin y·cos y·e^(−2|x|).
#[cold]
#[inline(never)]
fn extreme_tangent<F: Part>(z: Complex<F>) -> Complex<F> {
    let one = F::ONE.with_sign_of(z.re);
    if crate::isnan(z.re) | !crate::isfinite(z.im) {
        let zero_or_nan = |part: F| if part == F::ZERO { part } else { F::NAN };
        return match crate::isinf(z.re) {
            true => Complex::new(one, F::ZERO.with_sign_of(z.im)),
            false => Complex::new(zero_or_nan(z.re), zero_or_nan(z.im)),
        };
    }
    let angle = Angle::radians(z.im);
    if is_unsaturated(z.re) {
        return quotient(z.re, angle);
    }
    let (sin_cos, sign) = angle.sin_times_cos();
    let Scaled { mantissa, exponent } = saturate(z.re.magnitude() * -F::TWO).exponential();
    let product = rounded_product(sin_cos, mantissa.into()).with_sign_of(sign);
    Complex::new(one, times(Scaled { mantissa: F::ONE, exponent }, product, 2))
}
