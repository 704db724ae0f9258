//! Exponentials.
//!
//! 1. Reduce: t = x·ln b = k·ln 2/256 + r, with k = 256·e + j and |r| ≤ 2^−9.5.
//! 2. Look up 2^(j/256) = T·e^τ, and add τ, which is under u, to r.
//! 3. Rebuild: eᵗ = 2ᵉ·T·eʳ, with a polynomial for eʳ.

use core::f64::consts::LOG2_E;
use core::hint::select_unpredictable as select;

use super::arithmetic::{LEAST_FACTOR, LINEAR_LIMIT, add_product, is_between, two_to};
use super::{Estimate, Stages, Wide};
use crate::num::{Encoding, HiLo, Real, Whole, poly};
use crate::tiers::cr::fitted::double::{EXP_M1_P, EXP_P, LN_10, POWERS};
use crate::tiers::cr::fitted::{LN_2, wide};
use crate::tiers::cr::wide::exp::Exponential;

/// The relative error of [`Reduced::power`]. In units of 2⁻⁷², the polynomial gives 1.6, and the
/// roundings of r, r², P, the excess, the low part and the rounding test 0.7, 0.25, 0.5, 0.25, 0.5
/// and 0.5.
pub(super) const POWER_ERROR: f64 = 5.0 * two_to(-72);
/// The relative error of eᵗ − 1 from an [`Expansion`]. The term r³/6 takes 8 roundings and P is
/// within 2⁻⁵³, which makes 2.4·u·|r|³; and |eᵗ − 1| is at least about |r|.
pub(super) const MINUS_ONE_ERROR: f64 = two_to(-70);
/// Under this |t|, eᵗ is normal.
pub(super) const NORMAL_LIMIT: f64 = 708.0;
/// Under this |t|, eᵗ and its reciprocal are normal with 11 binades to spare.
pub(super) const SCALED_LIMIT: f64 = 700.0;
/// From this |t| on, eᵗ rounds to 0 or ∞.
pub(super) const SATURATION_LIMIT: f64 = 750.0;

/// eˣ.
pub struct Exp;
/// 2ˣ.
pub struct Exp2;
/// 10ˣ.
pub struct Exp10;
/// eˣ − 1.
pub struct Expm1;

impl Stages for Exp {
    type Arguments = f64;

    #[inline(always)]
    fn estimate(x: f64) -> Estimate {
        estimate(x.into())
    }

    #[inline(always)]
    fn special(x: f64) -> Option<f64> {
        saturated(x)
    }

    #[inline(always)]
    fn precise(x: f64) -> Wide {
        Exponential::of(x.into()).value()
    }
}

impl Stages for Exp2 {
    type Arguments = f64;

    #[inline(always)]
    fn estimate(x: f64) -> Estimate {
        estimate(LN_2 * x)
    }

    #[inline(always)]
    fn special(x: f64) -> Option<f64> {
        saturated(x.rounded_mul(LN_2.hi))
    }

    /// 2⁻¹⁰⁷⁵ is a tie.
    #[inline(always)]
    fn precise(x: f64) -> Wide {
        Exponential::of(Wide::from(x) * wide::LN_2).value().snap()
    }
}

impl Stages for Exp10 {
    type Arguments = f64;

    #[inline(always)]
    fn estimate(x: f64) -> Estimate {
        estimate(LN_10 * x)
    }

    #[inline(always)]
    fn special(x: f64) -> Option<f64> {
        saturated(x.rounded_mul(LN_10.hi))
    }

    /// 10²³ is a tie.
    #[inline(always)]
    fn precise(x: f64) -> Wide {
        Exponential::of(Wide::from(x) * wide::LN_10).value().snap()
    }
}

impl Stages for Expm1 {
    type Arguments = f64;

    #[inline(always)]
    fn estimate(x: f64) -> Estimate {
        let power = Expansion::of(x);
        let value = power.replace_step(HiLo::sum(power.step, -1.0));
        let is_valid = is_between(x.magnitude(), LEAST_FACTOR, SCALED_LIMIT);
        Estimate::relative(value, MINUS_ONE_ERROR, is_valid)
    }

    #[inline(always)]
    fn special(x: f64) -> Option<f64> {
        if x < -SCALED_LIMIT {
            return Some(-1.0);
        }
        if x.magnitude() < LINEAR_LIMIT { Some(x) } else { saturated(x) }
    }

    #[inline(always)]
    fn retry(x: f64) -> Option<f64> {
        large_power(x, 0)
    }

    #[inline(always)]
    fn precise(x: f64) -> Wide {
        Exponential::of(x.into()).minus_one()
    }
}

/// eᵗ, where the low part of t is a few ulps at most.
#[inline(always)]
pub(super) fn estimate(t: HiLo<f64>) -> Estimate {
    let reduced = Reduced::of(t);
    let is_valid = t.hi.is_roughly_within(NORMAL_LIMIT);
    let unscaled = Estimate::relative(reduced.power(), POWER_ERROR, is_valid);
    Estimate { exponent: reduced.exponent, ..unscaled }
}

/// 2ᵏ·eᵗ, if t is so large that adding or subtracting 1 changes it by under 2⁻¹⁰⁰⁰.
#[inline(always)]
pub(super) fn large_power(t: f64, k: i32) -> Option<f64> {
    let power = (t >= SCALED_LIMIT).then(|| estimate(t.into()))?;
    power.round().map(|power| power.add_to_exponent(k))
}

/// eᵗ, if that is surely 0, ∞ or NaN.
#[inline(always)]
pub(super) fn saturated(t: f64) -> Option<f64> {
    (!t.is_roughly_within(SATURATION_LIMIT)).then_some(select(t < 0.0, 0.0, t + f64::INFINITY))
}

/// The number 2^`exponent`·`step`·eʳ.
#[derive(Clone, Copy)]
pub(super) struct Reduced {
    exponent: i32,
    step: f64,
    /// The low part is under 2⁻⁴².
    r: HiLo<f64>,
}

impl Reduced {
    #[inline(always)]
    pub(super) fn of(t: HiLo<f64>) -> Self {
        let k = Whole::nearest(t.hi, 256.0 * LOG2_E);
        let [step, tau] = POWERS.row(k.int as u32);
        // Exact: unless k is 0, it is a multiple of 2⁻⁶² under 2⁻⁹.
        let hi = k.float.fma(-LN_2.hi / 256.0, t.hi);
        let lo = k.float.fma(-LN_2.lo / 256.0, tau) + t.lo;
        Self { exponent: k.int >> 8, step, r: HiLo { hi, lo } }
    }

    /// The same number, with the exponent moved into the step.
    #[inline(always)]
    pub(super) fn scaled(self) -> Self {
        Self { exponent: 0, step: self.step.add_to_exponent(self.exponent), ..self }
    }

    /// `step`·eʳ. The low part is under 2⁻²⁰ of it.
    #[inline(always)]
    pub(super) fn power(self) -> HiLo<f64> {
        let r = self.r.round();
        let excess = (r * r).fma(poly(r, EXP_P), self.r.lo);
        let HiLo { hi, lo } = add_product(self.step, self.step, self.r.hi);
        HiLo { hi, lo: self.step.fma(excess, lo) }
    }
}

/// eᵗ as `step`·(1 + `excess`). The term r²/2 is exact, so the excess survives cancellation.
#[derive(Clone, Copy)]
pub(super) struct Expansion {
    pub(super) step: f64,
    excess: HiLo<f64>,
}

impl Expansion {
    /// |t| must be under [`SCALED_LIMIT`].
    #[inline(always)]
    pub(super) fn of(t: f64) -> Self {
        let Reduced { step, r: HiLo { hi: r, lo: shift }, .. } = Reduced::of(t.into()).scaled();
        let HiLo { hi, lo } = add_product(r, r, 0.5 * r);
        let lo = (r * r * r).fma(poly(r, EXP_M1_P), lo + shift.fma(hi, shift));
        Self { step, excess: HiLo { hi, lo } }
    }

    /// `base` + `step`·`excess`, for a base that is the step plus −1, 0 or 1. Beside t = 0 the sum
    /// may be just under half of the base, but then it and the difference share a binade.
    #[inline(always)]
    pub(super) fn replace_step(self, base: HiLo<f64>) -> HiLo<f64> {
        let HiLo { hi, lo } = add_product(base.hi, self.step, self.excess.hi);
        HiLo { hi, lo: self.step.fma(self.excess.lo, lo + base.lo) }
    }
}
