//! Modulus and argument, and the functions that only rearrange a number's parts.

use crate::num::{Complex, Float, Real};

/// The modulus |z|, which is [`hypot`](crate::hypot) of the parts.
///
/// It is +∞ if a part is infinite, even beside a NaN. The error is at most 1 ulp in `f32` and
/// 1.58 ulp in `f64`.
///
/// ```
/// # use cuda_cmath::{Complex, complex};
/// assert_eq!(complex::abs(Complex::new(3.0, -4.0)), 5.0);
/// ```
#[inline]
pub fn abs<F: Float>(z: Complex<F>) -> F {
    crate::hypot(z.re, z.im)
}

/// The argument of z, from −π to π, which is [`atan2`](crate::atan2) of the parts.
///
/// It has the sign of the imaginary part, even a zero one. The error is at most 1.82 ulp in `f32`
/// and 1.45 ulp in `f64`.
///
/// ```
/// # use cuda_cmath::{Complex, complex};
/// assert_eq!(complex::arg(Complex::new(-1.0, -0.0)), -core::f64::consts::PI);
/// ```
#[inline]
pub fn arg<F: Float>(z: Complex<F>) -> F {
    crate::atan2(z.im, z.re)
}

/// |z|², which C++ calls `norm`.
///
/// It is NaN if a part is. The error is at most 1 ulp.
///
/// ```
/// # use cuda_cmath::{Complex, complex};
/// assert_eq!(complex::norm_sqr(Complex::new(3.0, -4.0)), 25.0);
/// ```
#[inline]
pub fn norm_sqr<F: Float>(z: Complex<F>) -> F {
    in_each_type!(sum_of_squares; z)
}

/// The conjugate of z, exactly. The sign of a zero imaginary part changes too.
///
/// ```
/// # use cuda_cmath::{Complex, complex};
/// assert_eq!(complex::conj(Complex::new(3.0, 4.0)), Complex::new(3.0, -4.0));
/// ```
#[inline]
pub fn conj<F: Float>(z: Complex<F>) -> Complex<F> {
    Complex::new(z.re, -z.im)
}

/// The projection of z on the Riemann sphere: z itself, but +∞ ± 0i if a part is infinite. The zero
/// has the sign of the imaginary part.
///
/// ```
/// # use cuda_cmath::{Complex, complex};
/// let infinity = Complex::new(f32::INFINITY, 0.0);
/// assert_eq!(complex::proj(Complex::new(f32::NAN, f32::INFINITY)), infinity);
/// ```
#[inline]
pub fn proj<F: Float>(z: Complex<F>) -> Complex<F> {
    if z.is_infinite() { Complex::new(F::INFINITY, F::ZERO.with_sign_of(z.im)) } else { z }
}

/// cos θ + i·sin θ, from [`sincos`](crate::sincos).
///
/// Both parts are NaN unless θ is finite. The error in each is at most 1.51 ulp in `f32` and
/// 1.3 ulp in `f64`.
///
/// ```
/// # use cuda_cmath::{Complex, complex};
/// assert_eq!(complex::cis(0.0), Complex::new(1.0, 0.0));
/// ```
#[inline]
pub fn cis<F: Float>(theta: F) -> Complex<F> {
    let (sin, cos) = crate::sincos(theta);
    Complex::new(cos, sin)
}

/// r·cos θ + i·r·sin θ.
///
/// The products are plain ones, so a negative r turns the result round, and ∞·sin 0 is NaN. The
/// error in each part is at most 4 ulp.
///
/// ```
/// # use cuda_cmath::{Complex, complex};
/// assert_eq!(complex::polar(2.0, core::f64::consts::FRAC_PI_2).im, 2.0);
/// ```
#[inline]
pub fn polar<F: Float>(r: F, theta: F) -> Complex<F> {
    in_each_type!(from_polar; r, theta)
}

#[inline(always)]
fn from_polar<F: Real>(r: F, theta: F) -> Complex<F> {
    cis(theta).times(r)
}

#[inline(always)]
fn sum_of_squares<F: Real>(z: Complex<F>) -> F {
    z.re.fma(z.re, z.im.rounded_mul(z.im))
}

#[expect(private_bounds, reason = "the methods are private too")]
impl<F: Real> Complex<F> {
    /// The product with a real number, safe from contraction.
    #[inline(always)]
    pub(super) fn times(self, factor: F) -> Self {
        Self::new(self.re.rounded_mul(factor), self.im.rounded_mul(factor))
    }

    /// This number, with the signs of the parts of `signs`.
    #[inline(always)]
    pub(super) fn with_signs_of(self, signs: Self) -> Self {
        Self::new(self.re.with_sign_of(signs.re), self.im.with_sign_of(signs.im))
    }
}

impl<F> Complex<F> {
    /// y + ix. It takes an odd hyperbolic function f to its circular twin: −i·f(iz) is the swap of
    /// f of the swap of z.
    #[inline(always)]
    pub(super) fn swap(self) -> Self {
        Self::new(self.im, self.re)
    }
}
