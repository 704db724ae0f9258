//! Complex numbers in hi + lo arithmetic, for powers that magnify an error many times.

use super::precision::Part;
use crate::arch;
use crate::num::{Complex, HiLo, Scaled, split};

/// A number whose parts have about twice the precision.
pub(super) type Wide<F> = Complex<HiLo<F>>;

#[inline(always)]
pub(super) fn widen<F: Part>(z: Complex<F>) -> Wide<F> {
    Complex::new(z.re.into(), z.im.into())
}

/// z·w, within a few u² of its modulus. Each `lo` is at most half an ulp of its `hi`.
#[inline(always)]
pub(super) fn product<F: Part>(z: Wide<F>, w: Wide<F>) -> Wide<F> {
    let normalize = |x: HiLo<F>| HiLo::sum(x.hi, x.lo);
    Complex::new(normalize(z.re * w.re - z.im * w.im), normalize(z.re * w.im + z.im * w.re))
}

/// ln z within about 2⁶·u², for a finite z that is not 0.
///
/// With z = 2ᵏ·m, Newton's step takes a rough L = ln m to L + (m·e⁻ᴸ − 1).
#[inline(always)]
pub(super) fn log<F: Part>(z: Complex<F>) -> Wide<F> {
    let (m, k) = normalize(widen(z));
    let rough = super::log(Complex::new(m.re.hi, m.im.hi));
    let ratio = product(m, exp(-rough));
    let re = HiLo { hi: rough.re, lo: (ratio.re.hi - F::ONE) + ratio.re.lo };
    Complex::new(F::PRECISE_LN_2 * F::from_i32(k) + re, HiLo { hi: rough.im, lo: ratio.im.hi })
}

/// zⁿ by repeated squaring, for a finite z that is not 0. It is within about |n|·u².
#[inline(always)]
pub(super) fn power<F: Part>(z: Complex<F>, n: i32) -> Complex<F> {
    /// Far out of range, and so far from overflow that two such exponents can be added.
    const GREATEST_EXPONENT: i32 = 1 << 20;
    let multiply = |(z, j): (Wide<F>, i32), (w, k): (Wide<F>, i32)| {
        let (mantissa, shift) = normalize(product(z, w));
        (mantissa, (j + k + shift).clamp(-GREATEST_EXPONENT, GREATEST_EXPONENT))
    };
    let (mut square, mut power) = (normalize(widen(z)), (widen(Complex::ONE), 0));
    let mut bits = n.unsigned_abs();
    while bits != 0 {
        if bits & 1 == 1 {
            power = multiply(power, square);
        }
        square = multiply(square, square);
        bits = arch::keep_rolled(bits >> 1);
    }
    let (mantissa, k) = (Complex::new(power.0.re.hi, power.0.im.hi), power.1);
    let (mantissa, exponent) = if n < 0 { (super::recip(mantissa), -k) } else { (mantissa, k) };
    let round = |mantissa: F| Scaled { mantissa, exponent }.round();
    Complex::new(round(mantissa.re), round(mantissa.im))
}

/// eᶻ for |z| < 3.3, as the 16th power of Taylor's series at z/16.
#[inline(always)]
fn exp<F: Part>(z: Complex<F>) -> Wide<F> {
    const SQUARINGS: i32 = 4;
    let small = z.times(F::power_of_two(-SQUARINGS));
    // The first term left out is 0.21¹¹/11! = 2⁻⁵⁰, or 0.21²⁰/20! = 2⁻¹⁰⁶. The series is summed
    // times 10! or 19!, so that each coefficient is a whole number, and exact.
    let (mut sum, mut coefficient) = (widen(Complex::ONE), F::ONE);
    let mut degree = if F::WIDTH == 64 { 19 } else { 10 };
    while degree != 0 {
        coefficient = coefficient.rounded_mul(F::from_i32(degree as i32));
        let term = Complex::new(
            sum.re * small.re - sum.im * small.im,
            sum.re * small.im + sum.im * small.re,
        );
        sum = Complex::new(HiLo::from(coefficient) + term.re, term.im);
        degree = arch::keep_rolled(degree - 1);
    }
    let mut value = Complex::new(sum.re / coefficient.into(), sum.im / coefficient.into());
    let mut squarings = SQUARINGS as u32;
    while squarings != 0 {
        value = product(value, value);
        squarings = arch::keep_rolled(squarings - 1);
    }
    value
}

/// m and k in z = 2ᵏ·m, where the greater part of m is from ½ to 1.
#[inline(always)]
fn normalize<F: Part>(z: Wide<F>) -> (Wide<F>, i32) {
    let (_, k) = split(z.re.hi.magnitude().greater(z.im.hi.magnitude()));
    let scale = |x: F| Scaled { mantissa: x, exponent: -k }.round();
    let scale = |x: HiLo<F>| HiLo { hi: scale(x.hi), lo: scale(x.lo) };
    (Complex::new(scale(z.re), scale(z.im)), k)
}
