//! Powers: zʷ = eᵗ with t = w·ln z, or repeated squaring for a whole exponent.
//!
//! Plain arithmetic errs by up to 3.5u·|t|, or 2u·|n|. The condition number is at least |t|, or
//! |n|, but counts as at most 32. So greater exponents take hi + lo arithmetic, out of line.

use super::angle::Angle;
use super::arithmetic::conjugate_over;
use super::exponential::{extreme_exp, normal_exp, saturate, times};
use super::precision::{Part, is_safe_norm};
use super::{log, norm_sqr, wide};
use crate::num::{Complex, Float, Scaled};

/// Below this |Re t| + |Im t|, plain arithmetic is enough.
const PLAIN_EXPONENT_LIMIT: f64 = 32.0;
/// Up to this |n|, plain squaring is enough.
const GREATEST_PLAIN_POWER: u32 = 48;

/// zʷ, which is e^(w·[`log`] z), and has the logarithm's cut.
///
/// z⁰ is 1 for any z, and 0ʷ is 0 if the real part of w is positive. The error in each part is at
/// most 4κ ulp of the result's modulus, where the condition number κ counts as 1 to 32.
///
/// That holds while |w| and |w·ln z| are under 2²⁰ in `f32`, or 2⁴⁹ in `f64`. Beyond, the error
/// grows with them: there one ulp of an argument can turn the result by a tenth of a radian.
///
/// ```
/// # use cuda_cmath::{Complex, complex};
/// let power = complex::pow(Complex::<f64>::I, Complex::I);
/// assert!((power - 0.207_879_576_350_761_9).norm() < 1e-16);
/// ```
#[inline]
pub fn pow<F: Float>(z: Complex<F>, w: Complex<F>) -> Complex<F> {
    in_each_type!(complex_power; z, w)
}

/// zˣ, for a real x.
///
/// The cut, the special values and the limit on x are those of [`pow`]. The error in each part is
/// at most 4κ ulp of the result's modulus.
///
/// ```
/// # use cuda_cmath::{Complex, complex};
/// let root = complex::powf(Complex::new(-8.0, 0.0), 1.0 / 3.0);
/// assert!((root - Complex::new(1.0, 3_f64.sqrt())).norm() < 1e-15);
/// ```
#[inline]
pub fn powf<F: Float>(z: Complex<F>, x: F) -> Complex<F> {
    in_each_type!(real_power; z, x)
}

/// zⁿ, by repeated squaring, so small positive powers of Gaussian integers are exact.
///
/// The special values are those of [`pow`]. The error in each part is at most 4κ ulp of the
/// result's modulus; in `f32`, for |n| up to 2²⁸.
///
/// ```
/// # use cuda_cmath::{Complex, complex};
/// assert_eq!(complex::powi(Complex::new(1.0, 1.0), 10), Complex::new(0.0, 32.0));
/// ```
#[inline]
pub fn powi<F: Float>(z: Complex<F>, n: i32) -> Complex<F> {
    in_each_type!(whole_power; z, n)
}

#[inline(always)]
fn complex_power<F: Part>(z: Complex<F>, w: Complex<F>) -> Complex<F> {
    power_by_exponent(z, w, w * log(z))
}

#[inline(always)]
fn real_power<F: Part>(z: Complex<F>, x: F) -> Complex<F> {
    power_by_exponent(z, x.into(), log(z).times(x))
}

#[inline(always)]
fn power_by_exponent<F: Part>(z: Complex<F>, w: Complex<F>, t: Complex<F>) -> Complex<F> {
    if !t.l1_norm().is_roughly_within(F::from_f64(PLAIN_EXPONENT_LIMIT)) {
        return extreme_power(z, w);
    }
    normal_exp(t.re, Angle::radians(t.im))
}

/// zʷ, for any z and w.
#[cold]
#[inline(never)]
fn extreme_power<F: Part>(z: Complex<F>, w: Complex<F>) -> Complex<F> {
    if w == Complex::ZERO {
        return Complex::ONE;
    }
    let is_regular = z.is_finite() & (z != Complex::ZERO) & w.is_finite();
    let precise = is_regular.then(|| wide::product(wide::widen(w), wide::log(z)));
    let Some(t) = precise.filter(|t| Complex::new(t.re.hi, t.im.hi).is_finite()) else {
        let t = w * log(z);
        return if t.re == F::NEG_INFINITY { Complex::ZERO } else { extreme_exp(t) };
    };
    // Where the result is in range, the real `lo` is under 2¹¹·u. The imaginary one may be large.
    let Scaled { mantissa, exponent } = saturate(t.re.hi).exponential();
    let excess = if saturate(t.re.hi) == t.re.hi { t.re.lo } else { F::ZERO };
    let modulus = Scaled { mantissa: mantissa.fma(excess, mantissa), exponent };
    let direction = Angle::radians(t.im.hi).cis() * Angle::radians(t.im.lo).cis();
    Complex::new(times(modulus, direction.re, 0), times(modulus, direction.im, 0))
}

#[inline(always)]
fn whole_power<F: Part>(z: Complex<F>, n: i32) -> Complex<F> {
    let mut bits = n.unsigned_abs();
    if bits > GREATEST_PLAIN_POWER {
        return extreme_whole_power(z, n);
    }
    let (mut square, mut power) = (z, if bits & 1 == 1 { z } else { Complex::ONE });
    while bits > 1 {
        (square, bits) = (square * square, bits >> 1);
        power = if bits & 1 == 1 { power * square } else { power };
    }
    // Every step's modulus is between 1 and the result's.
    let norm = norm_sqr(power);
    if !is_safe_norm(norm) {
        return extreme_whole_power(z, n);
    }
    if n < 0 { conjugate_over(power, norm) } else { power }
}

/// zⁿ, for any z and any n but 0.
#[cold]
#[inline(never)]
fn extreme_whole_power<F: Part>(z: Complex<F>, n: i32) -> Complex<F> {
    if z.is_finite() & (z != Complex::ZERO) {
        wide::power(z, n)
    } else {
        extreme_power(z, F::from_i32(n).into())
    }
}
