//! Student's t distribution. P(|T| > t) is Iₓ(ν/2, ½), at the x whose odds are ν/t².

use super::beta::{self, Variable};
use super::inverse::Mass;
use super::inverse::beta::{Distance, Root, root};
use super::logarithm::{exp_times, ln, ln_1p, quotient};
use super::precision::Precision;
use crate::num::HiLo;

#[inline(always)]
pub(super) fn probability<F: Precision>(freedom: F, t: F) -> F {
    let size = t.magnitude();
    if !(freedom > F::ZERO && size > F::ZERO && size < F::INFINITY) {
        core::hint::cold_path();
        let limit = if t == F::ZERO { F::HALF } else { F::from_i32((t > F::ZERO).into()) };
        return if freedom > F::ZERO && !crate::isnan(t) { limit } else { F::NAN };
    }
    let freedom = clamped(freedom);
    // Beyond this size, only the logarithm of x counts.
    let held = size.lesser(F::power_of_two(F::BIAS / 2 - 3));
    let square = HiLo::product(held, held);
    let is_central = square.hi < freedom;
    let x = quotient(if is_central { square } else { freedom.into() }, square + freedom.into());
    let (x, ln_odds) = (x.normalize(), ln(freedom) - ln(size) * F::TWO);
    let ln_y = ln_1p(-x);
    let ln_x = ln_y + if is_central { -ln_odds } else { ln_odds };

    let half = freedom.rounded_mul(F::HALF);
    let (a, b) = if is_central { (F::HALF, half) } else { (half, F::HALF) };
    let outside = beta::tail(a, b, Variable { x, ln_x, ln_y }).probability(is_central);
    if t < F::ZERO { outside.rounded_mul(F::HALF) } else { outside.fma(-F::HALF, F::ONE) }
}

#[inline(always)]
pub(super) fn quantile<F: Precision>(freedom: F, p: F) -> F {
    if !(freedom > F::ZERO && p > F::ZERO && p < F::ONE && p != F::HALF) {
        core::hint::cold_path();
        let limit = if p == F::HALF { F::ZERO } else { F::INFINITY.with_sign_of(p - F::HALF) };
        return if freedom > F::ZERO && p >= F::ZERO && p <= F::ONE { limit } else { F::NAN };
    }
    let (freedom, side) = (clamped(freedom), p.lesser(F::ONE - p));
    let (shape, guess) = (freedom.rounded_mul(F::HALF), guess_odds(freedom, side));
    let Root { is_near_one, distance } = root(shape, F::HALF, Mass::pair(side + side), guess);
    let size = match distance {
        Distance::Plain(x) => {
            let y = HiLo::ordered_sum(F::ONE, -x);
            let (above, below) = if is_near_one { (x.into(), y) } else { (y, x.into()) };
            quotient(above * freedom, below).round().sqrt()
        }
        Distance::Log(log) => {
            exp_times((ln(freedom) + if is_near_one { log } else { -log }) * F::HALF, F::ONE)
        }
    };
    size.with_sign_of(p - F::HALF)
}

/// t²/ν, unless t is too far out for Hill's normalising transformation. With A = ν − ½ and
/// y² = A·ln(1 + t²/ν), the normal score z is about y·(1 + (y² + 3)/(48·A²)).
#[inline(always)]
fn guess_odds<F: Precision>(freedom: F, side: F) -> Option<F> {
    let (z, a) = (crate::normcdfinv(side), freedom - F::HALF);
    let (square, inverse) = (z.rounded_mul(z), a.rough_recip());
    let excess = (square + F::from_f64(3.0)) * inverse * inverse;
    let depth = square * inverse * excess.fma(F::from_f64(-1.0 / 24.0), F::ONE);
    (freedom > F::TWO && square < a * F::from_f64(4.0)).then(|| crate::expm1(depth))
}

/// ν within ε² and 1/ε², beyond which no result changes.
#[inline(always)]
fn clamped<F: Precision>(freedom: F) -> F {
    let bits = 2 * F::FRACTION_BITS as i32;
    freedom.greater(F::power_of_two(-bits)).lesser(F::power_of_two(bits))
}
