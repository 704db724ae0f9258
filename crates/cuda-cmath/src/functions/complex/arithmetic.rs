//! Products, quotients and reciprocals.

use core::hint::cold_path;

use super::precision::{is_safe_norm, is_within_binades};
use super::{conj, norm_sqr};
use crate::num::{Complex, Float, HiLo, Real, Scaled, refine, split};

/// z·w, which is also `z * w`.
///
/// This is the plain formula, in two products and two fused multiply-adds. It leaves out Annex G's
/// recovery of infinities, so an infinite factor may give NaN, as may a product whose modulus
/// overflows. The error in each part is at most 2 ulp of the result's modulus.
///
/// ```
/// # use cuda_cmath::{Complex, complex};
/// let product = complex::mul(Complex::new(1.0, 2.0), Complex::new(3.0, 4.0));
/// assert_eq!(product, Complex::new(-5.0, 10.0));
/// ```
#[inline]
pub fn mul<F: Float>(z: Complex<F>, w: Complex<F>) -> Complex<F> {
    in_each_type!(product; z, w)
}

/// z/w, which is also `z / w`.
///
/// As in Annex G, a number that is not 0 over 0 is infinite, as is an infinite number over a finite
/// one; a finite number over an infinite one is 0. The error in each part is at most 2 ulp of the
/// result's modulus.
///
/// ```
/// # use cuda_cmath::{Complex, complex};
/// let z = Complex::new(1e30_f32, 1e30);
/// assert_eq!(complex::div(z, complex::conj(z)), Complex::new(0.0, 1.0));
/// ```
#[inline]
pub fn div<F: Float>(z: Complex<F>, w: Complex<F>) -> Complex<F> {
    in_each_type!(quotient; z, w)
}

/// 1/z.
///
/// The parts have the signs of the conjugate. An infinite z gives 0, and 0 gives ±∞ + NaN·i. The
/// error in each part is at most 4 ulp.
///
/// ```
/// # use cuda_cmath::{Complex, complex};
/// assert_eq!(complex::recip(Complex::new(1.0, 1.0)), Complex::new(0.5, -0.5));
/// ```
#[inline]
pub fn recip<F: Float>(z: Complex<F>) -> Complex<F> {
    in_each_type!(reciprocal; z)
}

#[inline(always)]
fn product<F: Real>(z: Complex<F>, w: Complex<F>) -> Complex<F> {
    Complex::new(z.re.fma(w.re, -z.im.rounded_mul(w.im)), z.re.fma(w.im, z.im.rounded_mul(w.re)))
}

/// z·w̄/|w|² may be 5u off, so one step of Newton's method follows. That leaves the rounding of the
/// excess q·w − z, which is under u·|z|, and the last rounding.
#[inline(always)]
fn quotient<F: Real>(z: Complex<F>, w: Complex<F>) -> Complex<F> {
    // With |w|² and z's parts within 2^±63 (`f32`) or 2^±511, u·|w| times a part is normal.
    let (norm, binades) = (norm_sqr(w), F::BIAS / 2);
    let is_safe = |x: F| {
        x.is_roughly_within(F::power_of_two(binades))
            & !x.is_roughly_within(F::power_of_two(-binades))
    };
    if !(is_within_binades(norm, binades) & is_safe(z.re) & is_safe(z.im)) {
        cold_path();
        let is_harmless = |x: F| is_safe(x) | (x == F::ZERO);
        if !(is_within_binades(norm, binades) & is_harmless(z.re) & is_harmless(z.im)) {
            return extreme_quotient(z, w);
        }
    }
    let inverse = refine::recip(norm);
    // Both products of the imaginary part are rounded, so that they cancel in z/z.
    let rough = Complex::new(
        z.re.fma(w.re, z.im.rounded_mul(w.im)),
        z.im.rounded_mul(w.re) - z.re.rounded_mul(w.im),
    );
    let q = rough.times(inverse);
    let excess =
        Complex::new(q.im.fma(-w.im, q.re.fma(w.re, -z.re)), q.im.fma(w.re, q.re.fma(w.im, -z.im)));
    // Adding 0 makes a zero step positive, and subtracting +0 keeps the sign of a zero part.
    let step = Complex::new(
        excess.re.fma(w.re, excess.im.fma(w.im, F::ZERO)),
        excess.im.fma(w.re, F::ZERO) - excess.re.rounded_mul(w.im),
    );
    Complex::new(step.re.fma(-inverse, q.re), step.im.fma(-inverse, q.im))
}

#[inline(always)]
fn reciprocal<F: Real>(z: Complex<F>) -> Complex<F> {
    let norm = norm_sqr(z);
    if !is_safe_norm(norm) {
        return conj(extreme_quotient(Complex::ONE, z).with_signs_of(z));
    }
    conjugate_over(z, norm)
}

/// 1/z, from a `norm` that is [safe](is_safe_norm).
#[inline(always)]
pub(super) fn conjugate_over<F: Real>(z: Complex<F>, norm: F) -> Complex<F> {
    Complex::new(z.re, -z.im).times(refine::recip(norm))
}

/// z·w̄/|w|² for any operands, in hi + lo arithmetic with the exponents kept apart.
#[cold]
#[inline(never)]
fn extreme_quotient<F: Real>(z: Complex<F>, w: Complex<F>) -> Complex<F> {
    if !(z.is_finite() & w.is_finite()) | (w == Complex::ZERO) {
        return special_quotient(z, w);
    }
    let (norm, norm_exponent) = dot([w.re, w.im], [w.re, w.im]);
    let over_norm = |(sum, exponent): (HiLo<F>, i32)| {
        let mantissa = if sum.round() == F::ZERO { sum.hi } else { (sum / norm).round() };
        Scaled { mantissa, exponent: exponent - norm_exponent }.round()
    };
    let (re, im) = (dot([z.re, z.im], [w.re, w.im]), dot([z.im, -z.re], [w.re, w.im]));
    Complex::new(over_norm(re), over_norm(im))
}

/// Annex G's quotients, where an operand is not finite or the divisor is 0.
#[inline(always)]
fn special_quotient<F: Real>(z: Complex<F>, w: Complex<F>) -> Complex<F> {
    let unit = |x: F| if crate::isinf(x) { F::ONE } else { F::ZERO };
    let direction = |z: Complex<F>| Complex::new(unit(z.re), unit(z.im)).with_signs_of(z);
    if w == Complex::ZERO {
        z.times(F::INFINITY.with_sign_of(w.re))
    } else if z.is_infinite() & w.is_finite() {
        product(direction(z), conj(w)).times(F::INFINITY)
    } else if z.is_finite() & w.is_infinite() {
        Complex::ZERO.with_signs_of(product(z, conj(direction(w))))
    } else {
        Complex::new(F::NAN, F::NAN)
    }
}

/// a₀·b₀ + a₁·b₁ for finite numbers, as a mantissa below 2 and an exponent.
#[inline(always)]
fn dot<F: Real>(a: [F; 2], b: [F; 2]) -> (HiLo<F>, i32) {
    // A zero ranks below any product.
    let split = |x: F| if x == F::ZERO { (x, -4 * F::BIAS) } else { split(x) };
    let term = |a: F, b: F| {
        let ((a, a_exponent), (b, b_exponent)) = (split(a), split(b));
        (a, b, a_exponent + b_exponent)
    };
    let (first, second) = (term(a[0], b[0]), term(a[1], b[1]));
    let greatest = first.2.max(second.2);
    let aligned = |(a, b, exponent): (F, F, i32)| {
        HiLo::product(a * F::power_of_two((exponent - greatest).max(-F::BIAS / 2)), b)
    };
    (aligned(first) + aligned(second), greatest)
}
