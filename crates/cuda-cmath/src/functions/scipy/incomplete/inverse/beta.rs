//! The beta distribution's quantile, with s = ln(x/(1 − x)).

use super::{MOST_STEPS, Mass, gamma, halley, is_last, normal_score, over};
use crate::functions::scipy::incomplete::beta::{self, Variable};
use crate::functions::scipy::incomplete::logarithm::{
    exp_times, ln, ln_binomial, ln_binomial_over, precise_shortfall,
};
use crate::functions::scipy::incomplete::precision::Precision;
use crate::functions::scipy::incomplete::tail::LARGE;
use crate::num::HiLo;
use crate::{exp, expm1, log, log1p};

/// Below this logarithm of its gap, a bound is the better start.
const TIGHT_GAP: f64 = -1.0;

/// A root of the incomplete beta function, by its distance from the nearer of 0 and 1.
#[derive(Clone, Copy)]
pub(in super::super) struct Root<F> {
    pub(in super::super) is_near_one: bool,
    pub(in super::super) distance: Distance<F>,
}

#[derive(Clone, Copy)]
pub(in super::super) enum Distance<F> {
    /// At most ½.
    Plain(F),
    /// The logarithm of one that is negligible beside 1, and may underflow.
    Log(HiLo<F>),
}

#[inline(always)]
pub(in super::super) fn quantile<F: Precision>(a: F, b: F, p: F) -> F {
    let is_finite = a < F::INFINITY && b < F::INFINITY && p < F::ONE;
    if !(a > F::ZERO && b > F::ZERO && p > F::ZERO && is_finite) {
        core::hint::cold_path();
        let is_inside = p > F::ZERO && p < F::ONE && a != b;
        let is_defined = a > F::ZERO && b > F::ZERO && (p == F::ZERO || p == F::ONE || is_inside);
        let is_one = p == F::ONE || is_inside && a > b;
        return if is_defined { F::from_i32(is_one.into()) } else { F::NAN };
    }
    let Root { is_near_one, distance } = root(a, b, Mass::pair(p), None);
    let distance = match distance {
        Distance::Plain(distance) => distance,
        Distance::Log(log) => exp_times(log, F::ONE),
    };
    if is_near_one { F::ONE - distance } else { distance }
}

/// One end of a beta distribution, seen as the lower.
#[derive(Clone, Copy)]
struct End<F> {
    shape: F,
    mass: Mass<F>,
    /// What the binomial series' exponent is at the root.
    target: HiLo<F>,
}

impl<F: Precision> End<F> {
    /// The target is ln(1 + ρ)/a, with 1 + ρ = p·(a + b)/b. Where both shapes are tiny, the root
    /// hangs on the last bits of ρ = (p·a − q·b)/b.
    #[inline(always)]
    fn new(a: F, b: F, p: Mass<F>, q: Mass<F>) -> Self {
        // A factor that keeps the products' low parts normal.
        let scale = F::power_of_two(if a < F::EPSILON { 60 } else { 0 });
        let scaled_rho = over(p.value * (a * scale) - q.value * scale * b, b);
        let target = if scaled_rho.hi.magnitude() < scale * F::from_f64(0.25) {
            let linear = over(scaled_rho, a * scale);
            linear - linear * precise_shortfall(scaled_rho, scale)
        } else {
            over(p.ln + (ln(HiLo::sum(a, b)) - ln(b)), a)
        };
        Self { shape: a, mass: p, target }
    }

    /// A lower bound on s, and the logarithm of (1 + b)·eˢ, which is about the most that it is off.
    #[inline(always)]
    fn bound(self, b: F, ln_binomial: HiLo<F>) -> (HiLo<F>, F) {
        let a = self.shape;
        let s =
            self.target - if a < F::ONE { ln_binomial_over(a, b) } else { over(ln_binomial, a) };
        (s, s.hi + log1p(b))
    }
}

/// For finite and positive shapes, and the masses below and above the root. The caller may have a
/// `guess` at the root's odds, as seen from the end with the lesser shape.
#[inline(always)]
pub(in super::super) fn root<F: Precision>(
    a: F,
    b: F,
    [p, q]: [Mass<F>; 2],
    guess: Option<F>,
) -> Root<F> {
    let mut is_near_one = a > b;
    let (a, b, p, q) = if is_near_one { (b, a, q, p) } else { (a, b, p, q) };
    let (mut near, mut far) = (End::new(a, b, p, q), End::new(b, a, q, p));
    let ratio = a / b;
    let m = a / (F::ONE + ratio);

    let (base, ln_factor) = if let Some(odds) = guess {
        (odds, F::ZERO)
    } else if m < F::from_f64(LARGE) {
        let ln_binomial = ln_binomial(a, b);
        let ((below, below_gap), (above, above_gap)) =
            (near.bound(b, ln_binomial), far.bound(a, ln_binomial));
        let is_below = below_gap < above_gap;
        let (bound, gap) = if is_below { (below, below_gap) } else { (above, above_gap) };
        if gap < -F::from_f32(F::NEGLIGIBLE_LOG) {
            return Root { is_near_one: is_near_one == is_below, distance: Distance::Log(bound) };
        }
        let s = if b < F::ONE || gap < F::from_f64(TIGHT_GAP) {
            // With the next term of the tail's series.
            let next = (a + b) / (if is_below { a } else { b } + F::ONE);
            let s = next.fma(exp(bound.hi.lesser(F::ZERO)), bound.hi).lesser(F::ZERO);
            if is_below { s } else { -s }
        } else {
            logit_from_gamma(a, b, p, q)
        };
        (F::ONE, s.greater(below.hi).lesser(-above.hi))
    } else {
        // Cornish and Fisher's first correction to a normal s.
        let (z, skew) = (normal_score(p, q), (F::ONE - ratio) / (F::ONE + ratio));
        let correction = z.fma(z, F::TWO) * skew * F::from_f64(-1.0 / 6.0);
        (ratio, z.fma(m.rsqrt_estimate(), correction / m))
    };
    let odds = base.rounded_mul(exp(ln_factor));

    let mut x = odds.lesser(F::ONE) / (F::ONE + odds);
    let mut is_past_half = odds > F::ONE;
    for _ in 0..MOST_STEPS {
        if is_past_half {
            (near, far, is_near_one) = (far, near, !is_near_one);
        }
        let (a, b, y) = (near.shape, far.shape, F::ONE - x);
        let tail = beta::tail(a, b, Variable::new(x));
        let step = halley(tail, near.target, near.mass, far.mass, a.fma(y, -(b * x)));
        let growth = expm1(step);
        let next = x.fma(y * growth / x.fma(growth, F::ONE), x);
        let is_settled = is_last(step, m) || next == x;
        (x, is_past_half) = (next.lesser(F::ONE - next), next > F::HALF);
        if is_settled {
            break;
        }
    }
    Root { is_near_one: is_near_one != is_past_half, distance: Distance::Plain(x) }
}

/// For a ≤ b, −(b + (a − 1)/2)·ln(1 − x) has nearly the gamma distribution of shape a.
#[inline(always)]
fn logit_from_gamma<F: Precision>(a: F, b: F, p: Mass<F>, q: Mass<F>) -> F {
    let least = exp(gamma::bound(a, p).hi);
    let depth = gamma::start(a, p, q, least) / (a - F::ONE).fma(F::HALF, b);
    depth + log(-expm1(-depth))
}
