//! Exponentials: eᶻ = eˣ·(cos y + i·sin y).
//!
//! Where eˣ alone is out of range, its exponent is kept apart until after the products.

use super::angle::Angle;
use super::precision::Part;
use crate::num::{Complex, Float, Scaled, split};

/// Beyond this |x|, 2ˣ times any float but 0 overflows or underflows.
const SATURATION_LIMIT: f64 = 2200.0;

/// eᶻ.
///
/// A zero imaginary part stays, whatever the real part. Beside an imaginary part that is not
/// finite, −∞ gives 0 and +∞ gives ∞ + NaN·i. The error in each part is at most 4 ulp.
///
/// ```
/// # use cuda_cmath::{Complex, complex};
/// assert_eq!(complex::exp(Complex::new(0.0, core::f64::consts::PI)).re, -1.0);
/// assert!(complex::exp(Complex::new(88.9_f32, 0.8)).is_finite());
/// ```
#[inline]
pub fn exp<F: Float>(z: Complex<F>) -> Complex<F> {
    in_each_type!(base_e; z)
}

/// 2ᶻ.
///
/// The special values are those of [`exp`]. The error in each part is at most 4 ulp, however great
/// the imaginary part.
///
/// ```
/// # use cuda_cmath::{Complex, complex};
/// assert_eq!(complex::exp2(Complex::new(10.0, 0.0)), Complex::new(1024.0, 0.0));
/// ```
#[inline]
pub fn exp2<F: Float>(z: Complex<F>) -> Complex<F> {
    in_each_type!(base_2; z)
}

/// eᶻ − 1, without cancellation near 0 or any other multiple of 2πi.
///
/// The special values are those of [`exp`], less 1. The error in each part is at most 4 ulp of the
/// result's modulus.
///
/// ```
/// # use cuda_cmath::{Complex, complex};
/// let tiny = Complex::new(1e-20, 1e-20);
/// assert_eq!(complex::expm1(tiny), tiny);
/// ```
#[inline]
pub fn expm1<F: Float>(z: Complex<F>) -> Complex<F> {
    in_each_type!(minus_one; z)
}

/// Whether eˣ and e⁻ˣ are normal, with two binades to spare.
#[inline(always)]
pub(super) fn has_normal_exponential<F: Part>(x: F) -> bool {
    x.is_roughly_within(F::from_i32(F::BIAS - 3) * F::LN_2)
}

#[inline(always)]
fn base_e<F: Part>(z: Complex<F>) -> Complex<F> {
    let (angle, is_precise) = Angle::by_first_method(z.im);
    if !(is_precise & has_normal_exponential(z.re)) {
        return extreme_exp(z);
    }
    normal_exp(z.re, angle)
}

/// e^(x + i·`angle`), where eˣ [is normal](has_normal_exponential).
#[inline(always)]
pub(super) fn normal_exp<F: Part>(x: F, angle: Angle<F>) -> Complex<F> {
    angle.cis().times(normal(x.exponential()))
}

/// eᶻ, for any z.
#[cold]
#[inline(never)]
pub(super) fn extreme_exp<F: Part>(z: Complex<F>) -> Complex<F> {
    special_exp(z).unwrap_or_else(|| times_exp(Angle::radians(z.im).cis(), z.re, 0))
}

/// 2ᵏ·eˣ·`direction`, for any x but NaN.
#[inline(always)]
pub(super) fn times_exp<F: Part>(direction: Complex<F>, x: F, k: i32) -> Complex<F> {
    let modulus = saturate(x).exponential();
    Complex::new(times(modulus, direction.re, k), times(modulus, direction.im, k))
}

#[inline(always)]
fn base_2<F: Part>(z: Complex<F>) -> Complex<F> {
    if !z.re.is_roughly_within(F::from_i32(F::BIAS - 3)) | is_near_underflow(z.im) {
        return extreme_exp2(z);
    }
    Angle::times_ln_2(z.im).cis().times(normal(z.re.binary_exponential()))
}

#[cold]
#[inline(never)]
fn extreme_exp2<F: Part>(z: Complex<F>) -> Complex<F> {
    special_exp(z).unwrap_or_else(|| {
        // The sine of a tiny angle is linear, so the angle can be scaled up and the sine down.
        let k = if is_near_underflow(z.im) { F::BIAS / 2 } else { 0 };
        let direction = Angle::times_ln_2(z.im * F::power_of_two(k)).cis();
        let sin = if z.im == F::ZERO { z.im } else { direction.im };
        let modulus = saturate(z.re).binary_exponential();
        Complex::new(times(modulus, direction.re, 0), times(modulus, sin, -k))
    })
}

/// (eˣ − 1)·cos y + (cos y − 1) + i·eˣ·sin y. Neither term of the real part is over the modulus.
#[inline(always)]
fn minus_one<F: Part>(z: Complex<F>) -> Complex<F> {
    if !has_normal_exponential(z.re) {
        return extreme_exp(z) - F::ONE;
    }
    let (excess, angle) = (z.re.exp_minus_one(), Angle::radians(z.im));
    let Complex { re: cos, im: sin } = angle.cis();
    Complex::new(excess.fma(cos, angle.cos_minus_one()), excess.fma(sin, sin).with_sign_of(sin))
}

/// An exponential in any base, if x is NaN or y is not finite.
#[inline(always)]
pub(super) fn special_exp<F: Part>(z: Complex<F>) -> Option<Complex<F>> {
    if !crate::isnan(z.re) & crate::isfinite(z.im) {
        None
    } else if z.re == F::NEG_INFINITY {
        Some(Complex::new(F::ZERO, F::ZERO.with_sign_of(z.im)))
    } else {
        let re = if z.re == F::INFINITY { z.re } else { F::NAN };
        Some(Complex::new(re, if z.im == F::ZERO { z.im } else { F::NAN }))
    }
}

/// Whether the low part of y·ln 2 would underflow.
#[inline(always)]
fn is_near_underflow<F: Part>(y: F) -> bool {
    y.is_roughly_within(F::MIN_POSITIVE / F::EPSILON)
}

/// Clamps an exponent to where the result is sure to be 0 or ∞.
#[inline(always)]
pub(super) fn saturate<F: Part>(x: F) -> F {
    x.lesser(F::from_f64(SATURATION_LIMIT)).greater(F::from_f64(-SATURATION_LIMIT))
}

#[inline(always)]
fn normal<F: Part>(value: Scaled<F>) -> F {
    value.mantissa.add_to_exponent(value.exponent)
}

/// 2ᵏ·`modulus`·`factor`, for a finite factor, which may be subnormal or 0.
#[inline(always)]
pub(super) fn times<F: Part>(modulus: Scaled<F>, factor: F, k: i32) -> F {
    let (mantissa, exponent) = if factor == F::ZERO { (factor, 0) } else { split(factor) };
    Scaled { mantissa: modulus.mantissa * mantissa, exponent: modulus.exponent + exponent + k }
        .round()
}
