//! An angle as a number of right angles and a remainder in two parts.
//!
//! The sine and cosine here are factors of a result, so they keep more of the remainder than
//! `sincos` needs to.
//!
//! 1. Cody and Waite's method, with π/2 in two parts, errs by about k·u² after k right angles. That
//!    serves if the remainder is at least 2⁸·k·u, and one comparison tests it.
//! 2. Angles that are huge, or next to a right angle, take Payne and Hanek's method.

use core::hint::{cold_path, select_unpredictable as select};

use super::fitted::LN_2_TURNS;
use super::precision::Part;
use crate::arch;
use crate::cores::trig::fitted::double::TURNS_PER_RADIAN;
use crate::cores::trig::turn;
use crate::num::{Complex, HiLo, Real};

/// The angle `count`·π/2 + r modulo 2π. It is NaN unless its source is finite.
#[derive(Clone, Copy)]
pub(super) struct Angle<F> {
    count: u32,
    /// At most about π/4, with `lo` under 2⁻⁶ of `hi`.
    r: HiLo<F>,
}

impl<F: Part> Angle<F> {
    /// y radians.
    #[inline(always)]
    pub(super) fn radians(y: F) -> Self {
        Self::or_exact(Self::by_first_method(y), y, &TURNS_PER_RADIAN)
    }

    /// y·ln 2 radians, for a y that is not 0 or near underflow.
    #[inline(always)]
    pub(super) fn times_ln_2(y: F) -> Self {
        let HiLo { hi, lo } = F::PRECISE_LN_2 * y;
        Self::or_exact(Self::cody_waite(hi, Some(lo)), y, &LN_2_TURNS)
    }

    /// y radians by the first method, and whether that serves. It never does unless y is finite, so
    /// a caller can send all its rare arguments through one branch.
    #[inline(always)]
    pub(super) fn by_first_method(y: F) -> (Self, bool) {
        Self::cody_waite(y, None)
    }

    #[inline(always)]
    fn or_exact<const WORDS: usize>(
        (angle, is_precise): (Self, bool),
        y: F,
        turns_per_unit: &[u32; WORDS],
    ) -> Self {
        if !is_precise {
            cold_path();
            if crate::isfinite(y) {
                let r = exact_remainder(y, turns_per_unit);
                return Self { count: last_word(r.lo), r };
            }
        }
        angle
    }

    #[inline(always)]
    fn cody_waite(angle: F, low_part: Option<F>) -> (Self, bool) {
        // k is held times 2⁸·u, so that the test takes no product. Near `rounder`, the floats are
        // the multiples of that scale.
        let scale = F::EPSILON * F::from_f64(128.0);
        let rounder = F::from_f64(192.0);
        let sum = angle.fma(F::FRAC_2_PI * scale, rounder);
        let k = sum - rounder;
        let hi = k.fma(-F::RIGHT_ANGLE.hi / scale, angle); // Exact.
        // If k is 0, both products are −0, so a zero angle keeps its sign.
        let excess = -F::RIGHT_ANGLE.lo / scale;
        let lo = low_part.map_or_else(|| k.rounded_mul(excess), |lo| k.fma(excess, lo));
        let size = |x: F| x.order_key().magnitude();
        (Self { count: last_word(sum), r: HiLo { hi, lo } }, size(hi) >= size(k))
    }

    /// The cosine and sine, each within 2u.
    #[inline(always)]
    pub(super) fn cis(self) -> Complex<F> {
        let (sin, cos) = self.sine_and_cosine_of_r();
        let is_odd = self.count & 1 == 1;
        let (re, im) = (select(is_odd, sin.hi, cos.hi), select(is_odd, cos.hi, sin.hi));
        if F::WIDTH == 32 {
            // A select negates an `f32` for free.
            let (re, is_opposite) = (select(is_odd, -sin.hi, cos.hi), self.count & 2 != 0);
            return Complex::new(select(is_opposite, -re, re), select(is_opposite, -im, im));
        }
        Complex::new(re.flip_sign(self.count.wrapping_add(1) << 30), im.flip_sign(self.count << 30))
    }

    /// The cosine less 1, without cancellation.
    #[inline(always)]
    pub(super) fn cos_minus_one(self) -> F {
        let square = self.r.round() * self.r.round();
        let near_zero = square.rounded_mul(F::cos_series(square));
        select(self.count & 3 == 0, near_zero, self.cis().re - F::ONE)
    }

    /// ±sin·cos within 2u, and a number that has the right sign.
    #[inline(always)]
    pub(super) fn sin_times_cos(self) -> (HiLo<F>, F) {
        let (sin, cos) = self.sine_and_cosine_of_r();
        (sin * cos, sin.hi.flip_sign(self.count << 31))
    }

    /// cos² within 1.2u. It is sin²r after an odd count, and otherwise 1 − sin²r.
    #[inline(always)]
    pub(super) fn cos_squared(self) -> HiLo<F> {
        let (sin, _) = self.sine_and_cosine_of_r();
        let signed = sin.hi.flip_sign(self.count << 31);
        let start = select(self.count & 1 == 0, F::ONE, F::ZERO);
        let hi = signed.fma(-sin.hi, start);
        HiLo { hi, lo: signed.fma(-(sin.lo + sin.lo), signed.fma(-sin.hi, start - hi)) }
    }

    /// sin r within 0.6u, and cos r within 1.3u. Each `hi` is the rounded sum.
    #[inline(always)]
    fn sine_and_cosine_of_r(self) -> (HiLo<F>, HiLo<F>) {
        let r = self.r.round();
        let square = r * r;
        // Adding 0 makes a zero product positive, and subtracting +0 keeps the sign of a zero r.
        let tail = (-square).fma(r.fma(-F::sin_series(square), F::ZERO), self.r.lo);
        let series = F::cos_series(square);
        let cos = square.fma(series, F::ONE);
        (HiLo::ordered_sum(self.r.hi, tail), HiLo { hi: cos, lo: square.fma(series, F::ONE - cos) })
    }
}

/// The remainder of a finite |y| ≥ 1, in a unit of `turns_per_unit`. A third result would go
/// through memory, so the count takes the last two bits of the low part.
#[cold]
#[inline(never)]
fn exact_remainder<F: Part, const WORDS: usize>(y: F, turns_per_unit: &[u32; WORDS]) -> HiLo<F> {
    let turn = turn::in_units(y, turns_per_unit);
    // Read as signed, the fraction of a right angle is measured from the nearest whole one.
    let fraction = (turn << 2).cast_signed();
    let count = (turn >> 126) as u32 + u32::from(fraction < 0);

    // Pieces of 24 bits convert exactly in both types. Three of them follow the leading bit.
    let zeros = (fraction.unsigned_abs() | 1 << 56).leading_zeros();
    let bits = fraction.unsigned_abs() << zeros;
    let piece = |index: i32| {
        let whole = (bits >> (128 - 24 * index)) as i32 & 0xff_ffff;
        F::from_i32(whole).rounded_mul(F::power_of_two(-24 * index))
    };
    let HiLo { hi, lo } = HiLo::ordered_sum(piece(1), piece(2));
    let scale = F::power_of_two(-zeros.cast_signed()).flip_sign((fraction >> 96) as u32);
    let r = HiLo { hi: hi * scale, lo: (lo + piece(3)) * scale } * F::RIGHT_ANGLE;

    let last = arch::select_bits(3, count, last_word(r.lo));
    let high = if F::WIDTH == 64 { r.lo.high_word() } else { last };
    HiLo { hi: r.hi, lo: F::from_words(high, last) }
}

#[inline(always)]
fn last_word<F: Part>(x: F) -> u32 {
    if F::WIDTH == 64 { x.low_word() } else { x.high_word() }
}
