//! Hyperbolic functions, from exponentials of |x|. No step cancels, so each has the error of its
//! exponential, and under 2⁻⁷¹ more from a quotient and a sum.

use super::arithmetic::{LEAST_FACTOR, ODD_LINEAR_LIMIT, is_between, quotient, two_to};
use super::exp::{
    Expansion, MINUS_ONE_ERROR, POWER_ERROR, Reduced, SCALED_LIMIT, large_power, saturated,
};
use super::{Estimate, Stages, Wide};
use crate::num::{Encoding, HiLo, Real};
use crate::tiers::cr::wide::exp::Exponential;
use crate::tiers::cr::wide::root::inverse_root;

const ODD_ERROR: f64 = MINUS_ONE_ERROR + two_to(-71);
/// The low part of eˣ is greater than that of eˣ − 1, and so are its roundings.
const EVEN_ERROR: f64 = POWER_ERROR + two_to(-71) + two_to(-72);
/// From this |x| on, 1 − tanh|x| is under 2⁻⁵⁶.
const FLAT_LIMIT: f64 = 20.0;

/// sinh x = (m + m/(m + 1))/2, where m = eˣ − 1.
pub struct Sinh;
/// cosh x = (eˣ + 1/eˣ)/2.
pub struct Cosh;
/// tanh x = m/(m + 2), where m = e²ˣ − 1.
pub struct Tanh;

impl Stages for Sinh {
    type Arguments = f64;

    #[inline(always)]
    fn estimate(x: f64) -> Estimate {
        let power = Expansion::of(x.magnitude());
        let m = plus(power, -1.0);
        let twice = ordered_sum(m, quotient(m, power.replace_step(power.step.into())));
        let is_valid = is_between(x.magnitude(), LEAST_FACTOR, SCALED_LIMIT);
        let twice = Estimate::relative(twice, ODD_ERROR, is_valid);
        Estimate { exponent: -1, sign: x.high_word(), ..twice }
    }

    #[inline(always)]
    fn special(x: f64) -> Option<f64> {
        let size = x.magnitude();
        if size < ODD_LINEAR_LIMIT { Some(x) } else { saturated(size).map(|y| y.with_sign_of(x)) }
    }

    #[inline(always)]
    fn retry(x: f64) -> Option<f64> {
        large_power(x.magnitude(), -1).map(|y| y.with_sign_of(x))
    }

    #[inline(always)]
    fn precise(x: f64) -> Wide {
        let m = Exponential::of(x.magnitude().into()).minus_one();
        (inverse_root::<1>(m + Wide::ONE) * m + m).scale(-1).negate_if(x < 0.0)
    }
}

impl Stages for Cosh {
    type Arguments = f64;

    #[inline(always)]
    fn estimate(x: f64) -> Estimate {
        let power = Reduced::of(x.magnitude().into()).scaled().power();
        let twice = ordered_sum(power, quotient(1.0.into(), power));
        let is_valid = x.is_roughly_within(SCALED_LIMIT);
        Estimate { exponent: -1, ..Estimate::relative(twice, EVEN_ERROR, is_valid) }
    }

    #[inline(always)]
    fn special(x: f64) -> Option<f64> {
        saturated(x.magnitude())
    }

    #[inline(always)]
    fn retry(x: f64) -> Option<f64> {
        large_power(x.magnitude(), -1)
    }

    #[inline(always)]
    fn precise(x: f64) -> Wide {
        let power = Exponential::of(x.magnitude().into()).value();
        (inverse_root::<1>(power) + power).scale(-1)
    }
}

impl Stages for Tanh {
    type Arguments = f64;

    #[inline(always)]
    fn estimate(x: f64) -> Estimate {
        let power = Expansion::of(2.0 * x.magnitude());
        let size = quotient(plus(power, -1.0), plus(power, 1.0));
        let is_valid = is_between(x.magnitude(), LEAST_FACTOR, SCALED_LIMIT / 2.0);
        Estimate { sign: x.high_word(), ..Estimate::relative(size, ODD_ERROR, is_valid) }
    }

    #[inline(always)]
    fn special(x: f64) -> Option<f64> {
        if !(x.magnitude() >= ODD_LINEAR_LIMIT) {
            return Some(x);
        }
        (x.magnitude() >= FLAT_LIMIT).then_some(1.0.with_sign_of(x))
    }

    #[inline(always)]
    fn precise(x: f64) -> Wide {
        let m = Exponential::of(Wide::from(x.magnitude()).scale(1)).minus_one();
        (inverse_root::<1>(m + Wide::ONE.scale(1)) * m).negate_if(x < 0.0)
    }
}

/// `power` ± 1, for a power of at least 1.
#[inline(always)]
fn plus(power: Expansion, one: f64) -> HiLo<f64> {
    power.replace_step(HiLo::ordered_sum(power.step, one))
}

/// `large` + `small`, where the exponent of `small.hi` is not the greater. That holds for a
/// [`quotient`] beside x = 0 too, as its high part errs towards zero.
#[inline(always)]
fn ordered_sum(large: HiLo<f64>, small: HiLo<f64>) -> HiLo<f64> {
    let HiLo { hi, lo } = HiLo::ordered_sum(large.hi, small.hi);
    HiLo { hi, lo: (lo + small.lo) + large.lo }
}
