//! Each type's elementary functions, in the forms that orders 0 and 1 need.

use super::fits::Fits;
use crate::arith::Scaled;
use crate::pow::power::Antilogarithm;
use crate::{arch, exp, log, trig};

pub(super) trait Cores: Fits {
    /// The logarithm of a normal x, in the base that [`Fits::log_factor`] expects.
    fn logarithm(self) -> Self;
    /// eˣ within an ulp, for |x| < 2¹¹.
    fn exponential(self) -> Scaled<Self>;
    /// The nearest number of right angles, modulo 4, and the angle that is left.
    fn right_angles(self) -> (u32, Self);
    /// sin(`quadrant`·π/2 + x), for |x| ≤ π/4.
    fn sine_in_quadrant(self, quadrant: u32) -> Self;
}

impl Cores for f32 {
    #[inline(always)]
    fn logarithm(self) -> Self {
        arch::log2_estimate(self)
    }

    #[inline(always)]
    fn exponential(self) -> Scaled<Self> {
        Self::raise(exp::fitted::single::LOG2_E, self.into()).value
    }

    #[inline(always)]
    fn right_angles(self) -> (u32, Self) {
        trig::single::reduce::Reduced::<2>::rounded(self)
    }

    #[inline(always)]
    fn sine_in_quadrant(self, quadrant: u32) -> Self {
        let (sin, cos) = trig::single::radians::sincos_near_zero(self);
        trig::single::sine_in_quadrant(quadrant, sin, cos)
    }
}

impl Cores for f64 {
    #[inline(always)]
    fn logarithm(self) -> Self {
        log::double::log_normal(self)
    }

    #[inline(always)]
    fn exponential(self) -> Scaled<Self> {
        exp::double::Exponential::base_e(self.into()).scaled()
    }

    #[inline(always)]
    fn right_angles(self) -> (u32, Self) {
        let angle = trig::double::reduce::Reduced::<2>::radians(self);
        (angle.count, angle.rest)
    }

    #[inline(always)]
    fn sine_in_quadrant(self, quadrant: u32) -> Self {
        trig::double::sine::sine(trig::double::reduce::Reduced::radians(self), quadrant)
    }
}
