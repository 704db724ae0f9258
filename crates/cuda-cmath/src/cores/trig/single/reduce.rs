//! Radians in `f32`, as a number of steps and a remainder.
//!
//! Ordinary angles take Cody and Waite's method, with π in three parts. Huge ones go out of line.
//!
//! The third part matters only if the remainder is tiny beside the number of steps, as it also is
//! for every huge angle. That number is held scaled down, so that one comparison finds both kinds.

use core::f32::consts::{FRAC_1_PI, PI};

use super::huge;
use crate::arch::{Rounded, Rounding};
use crate::cores::trig::fitted::single::PI_PARTS;
use crate::num::{Real, Whole};

/// From here on, three parts of π are too few.
pub(crate) const HUGE: f32 = (1 << 17) as f32;
/// From 2²³ on, a float's last bits are its whole part.
const ROUNDER: f32 = (1 << 23) as f32;
/// Leaves room below for a negative number.
const SIGNED_ROUNDER: f32 = 1.5 * ROUNDER;

/// The angle `count`·π/`STEPS` + r modulo 2π, where `STEPS` is 1 or 2. |r| is at most half a step
/// and 0.006, and is NaN unless the angle is finite.
#[derive(Clone, Copy)]
pub(crate) struct Angle32<const STEPS: u32> {
    pub(super) count: u32,
    /// r, but for its low part.
    pub(super) hi: f32,
    /// The number of steps, times `SCALE`. r's low part is −`steps`·`STEP[2]`.
    steps: f32,
}

impl<const STEPS: u32> Angle32<STEPS> {
    /// Small enough to spare most angles, but any huge angle's scaled steps exceed half a step.
    const SCALE: f32 = 8.0 / (HUGE * (STEPS * STEPS) as f32);
    /// A step over `SCALE`, in two positive parts and a negative one.
    const STEP: [f32; 3] = {
        let divisor = STEPS as f32 * Self::SCALE;
        [PI_PARTS[0] / divisor, PI_PARTS[1] / divisor, PI_PARTS[2] / divisor]
    };

    /// The count and the [remainder](Self::remainder) of x radians.
    #[inline(always)]
    pub(crate) fn rounded(x: f32) -> (u32, f32) {
        Self::cody_waite(x).round::<0>(x)
    }

    /// x radians.
    #[inline(always)]
    pub(super) fn new(x: f32) -> Self {
        let angle = Self::cody_waite(x);
        // A NaN has made `hi` NaN already.
        if x.magnitude() >= HUGE {
            let (count, hi) = huge::reduce::<STEPS, 0>(x);
            return Self { count, hi, steps: 0.0 };
        }
        angle
    }

    /// x radians, unless x is both finite and huge.
    #[inline(always)]
    pub(super) fn cody_waite(x: f32) -> Self {
        let rounder = SIGNED_ROUNDER * Self::SCALE;
        let shifted = x.fma(FRAC_1_PI * STEPS as f32 * Self::SCALE, rounder);
        let steps = shifted - rounder;
        // Exact: with any steps, both terms are multiples of 2⁻²³/STEPS, and it is under 2/STEPS.
        let hi = steps.fma(-Self::STEP[0], x);
        Self::ordinary(shifted, steps, hi)
    }

    /// r, good to little more than its rounding.
    #[inline(always)]
    pub(super) fn remainder(self) -> f32 {
        // With no steps the product is −0, so a zero keeps its sign.
        -self.steps.fma(Self::STEP[2], -self.hi)
    }

    /// The low part of r, times a constant.
    #[inline(always)]
    pub(super) fn lo_times(self, factor: f32) -> f32 {
        self.steps * (-Self::STEP[2] * factor)
    }

    /// `hi` has lost the first part of each step, and the last bits of `shifted` count them.
    #[inline(always)]
    fn ordinary(shifted: f32, steps: f32, hi: f32) -> Self {
        Self { count: shifted.to_bits(), hi: steps.fma(-Self::STEP[1], hi), steps }
    }

    /// The count and the remainder of this angle, which is x − `RIGHT_ANGLES`·π/2 unless x is huge.
    #[inline(always)]
    fn round<const RIGHT_ANGLES: u32>(self, x: f32) -> (u32, f32) {
        if self.hi.magnitude() < self.steps.magnitude() {
            core::hint::cold_path();
            let angle = (self.count, self.remainder());
            return if x.magnitude() >= HUGE {
                huge::reduce::<STEPS, RIGHT_ANGLES>(x)
            } else {
                angle
            };
        }
        (self.count, self.hi)
    }
}

impl Angle32<1> {
    /// The count and the [remainder](Self::remainder) of |x| − π/2 radians.
    #[inline(always)]
    pub(super) fn rounded_past_right_angle(x: f32) -> (u32, f32) {
        Self::cody_waite_past_right_angle(x).round::<1>(x.magnitude())
    }

    /// |x| − π/2 radians, unless x is both finite and huge.
    #[inline(always)]
    pub(super) fn cody_waite_past_right_angle(x: f32) -> Self {
        // 2²³ + k for k = ⌊|x|/π⌋, and from that k + ½, both scaled.
        let [per_radian, rounder] = [FRAC_1_PI, ROUNDER].map(|number| number * Self::SCALE);
        let shifted = f32::product_sum(x.magnitude(), per_radian, rounder, Rounding::Down);
        let steps = shifted - (ROUNDER - 0.5) * Self::SCALE;
        // Exact unless x is small. Then the next part rounds down, and rounding up offsets that.
        let hi = f32::product_sum(steps, -Self::STEP[0], x.magnitude(), Rounding::Up);
        Self::ordinary(shifted, steps, hi)
    }
}

/// The whole half turns in x + `half_turns`·π + `small`, and what is left: at most π/2 + 0.015, to
/// little more than its rounding at that size. x is at least 1, and `half_turns` a multiple of ¼.
#[inline(always)]
pub(super) fn shifted(x: f32, half_turns: f32, small: f32) -> (u32, f32) {
    let (skipped, x) = if x.is_roughly_within(HUGE) { (0, x) } else { huge::reduce::<1, 0>(x) };
    let whole = Whole::nearest(x + half_turns * PI, FRAC_1_PI);
    let steps = whole.float - half_turns;
    // Exact for an x that was not huge: both terms are multiples of 2⁻²³, and it is under 2.
    let hi = steps.fma(-PI_PARTS[0], x);
    (skipped.wrapping_add_signed(whole.int), hi + steps.fma(-PI_PARTS[1], small))
}
