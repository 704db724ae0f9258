//! Sines and cosines, hyperbolic and circular.
//!
//! sinh z = sinh x·cos y + i·cosh x·sin y, and cosh z = cosh x·cos y + i·sinh x·sin y. Each real
//! factor is within 2u. The circular functions are these with the parts exchanged.

use super::angle::Angle;
use super::conj;
use super::exponential::{has_normal_exponential, special_exp, times_exp};
use super::precision::Part;
use super::rapidity::Rapidity;
use crate::num::{Complex, Float};

/// The hyperbolic sine of z.
///
/// It is odd. A zero imaginary part stays, whatever the real part; so does a real part of 0 or ±∞
/// beside an imaginary part that is not finite. The error in each part is at most 4 ulp.
///
/// ```
/// # use cuda_cmath::{Complex, complex};
/// assert_eq!(complex::sinh(Complex::new(0.0, core::f64::consts::FRAC_PI_2)), Complex::I);
/// ```
#[inline]
pub fn sinh<F: Float>(z: Complex<F>) -> Complex<F> {
    in_each_type!(hyperbolic_sine; z)
}

/// The hyperbolic cosine of z.
///
/// It is even, and real if either part of z is 0, even beside a NaN. The error in each part is at
/// most 4 ulp.
///
/// ```
/// # use cuda_cmath::{Complex, complex};
/// assert_eq!(complex::cosh(Complex::new(0.0, core::f64::consts::PI)), -Complex::ONE);
/// ```
#[inline]
pub fn cosh<F: Float>(z: Complex<F>) -> Complex<F> {
    in_each_type!(hyperbolic_cosine; z)
}

/// The sine of z.
///
/// It is −i·[`sinh`]`(iz)`, special values included. The error in each part is at most 4 ulp.
///
/// ```
/// # use cuda_cmath::{Complex, complex};
/// assert_eq!(complex::sin(Complex::new(core::f64::consts::FRAC_PI_2, 0.0)), Complex::ONE);
/// ```
#[inline]
pub fn sin<F: Float>(z: Complex<F>) -> Complex<F> {
    sinh(z.swap()).swap()
}

/// The cosine of z.
///
/// It is [`cosh`]`(iz)`, special values included. The error in each part is at most 4 ulp.
///
/// ```
/// # use cuda_cmath::{Complex, complex};
/// assert_eq!(complex::cos(Complex::new(core::f64::consts::PI, 0.0)), -Complex::ONE);
/// ```
#[inline]
pub fn cos<F: Float>(z: Complex<F>) -> Complex<F> {
    conj(cosh(z.swap()))
}

#[inline(always)]
fn hyperbolic_sine<F: Part>(z: Complex<F>) -> Complex<F> {
    let value = on_the_right::<F, true>(z.re.magnitude(), z.im);
    Complex::new(value.re.flip_sign(z.re.high_word()), value.im)
}

#[inline(always)]
fn hyperbolic_cosine<F: Part>(z: Complex<F>) -> Complex<F> {
    let value = on_the_right::<F, false>(z.re.magnitude(), z.im);
    Complex::new(value.re, value.im.flip_sign(z.re.high_word()))
}

/// The hyperbolic sine or cosine of x + iy, for x ≥ 0.
#[inline(always)]
fn on_the_right<F: Part, const IS_SINE: bool>(x: F, y: F) -> Complex<F> {
    let (angle, is_precise) = Angle::by_first_method(y);
    if !(is_precise & has_normal_exponential(x)) {
        return extreme::<F, IS_SINE>(x, y);
    }
    ordinary::<F, IS_SINE>(x, angle.cis())
}

/// The same from cos y + i·sin y, where eˣ is normal.
#[inline(always)]
fn ordinary<F: Part, const IS_SINE: bool>(x: F, direction: Complex<F>) -> Complex<F> {
    let x = Rapidity::new(x, 0);
    let (a, b) = if IS_SINE { (x.sinh(), x.cosh()) } else { (x.cosh(), x.sinh()) };
    Complex::new(a.hi.rounded_mul(direction.re), b.hi.rounded_mul(direction.im))
}

/// Where eˣ is not normal, sinh x and cosh x are both eˣ/2.
#[cold]
#[inline(never)]
fn extreme<F: Part, const IS_SINE: bool>(x: F, y: F) -> Complex<F> {
    if (x == F::ZERO) & !crate::isfinite(y) {
        return match IS_SINE {
            true => Complex::new(F::ZERO, F::NAN),
            false => Complex::new(F::NAN, F::ZERO.with_sign_of(y)),
        };
    }
    special_exp(Complex::new(x, y)).unwrap_or_else(|| {
        let direction = Angle::radians(y).cis();
        match has_normal_exponential(x) {
            true => ordinary::<F, IS_SINE>(x, direction),
            false => times_exp(direction, x, -1),
        }
    })
}
