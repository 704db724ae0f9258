//! Each binding in `cuda_cmath::libdevice` gives the bits that CUDA C++ gives.

use anyhow::{Result, ensure};
use catalog::{Point, Type};

use super::{COMPARED_POINTS, Check};
use crate::cases::{self, spell};
use crate::target::Target;
use crate::{inputs, judge};

/// The documented exception. Its last bits depend on which products a compiler fuses, and no
/// setting of LLVM's chooses them all as nvcc does.
const FUSED_DIFFERENTLY: &str = "yn/f64";
/// How far it may differ: relatively, or absolutely below 1.
const TOLERANCE: f64 = 256.0 * f64::EPSILON;
/// libdevice's time grows without limit with an order.
const GREATEST_ORDER: f64 = 1000.0;

impl Check<'_> {
    pub(super) fn binding(&self, target: &dyn Target) -> Result<()> {
        let instance = self.instance;
        let Some([binding, cuda]) = target.load_binding(instance)? else { return Ok(()) };
        let (key, count) = (
            (self.effort.seed, instance.id(), "binding"),
            COMPARED_POINTS.min(self.effort.samples),
        );
        let mut points = inputs::special_points(instance);
        points.extend(inputs::draw(inputs::any_point(instance), key, count));
        let is_quick = |point: &Point| {
            instance.arguments[0] != Type::I32 || Type::I32.value(point[0]).abs() < GREATEST_ORDER
        };
        points.retain(is_quick);

        let is_exception = instance.id() == FUSED_DIFFERENTLY;
        for ((point, found), expected) in points.iter().zip(binding(&points)?).zip(cuda(&points)?) {
            let [ours, theirs] = [found[0], expected[0]].map(f64::from_bits);
            let is_excused = is_exception
                && (ours - theirs).abs() <= TOLERANCE * theirs.abs().clamp(1.0, f64::MAX);
            ensure!(
                judge::identical(instance, &found, &expected) || is_excused,
                "got {} where CUDA C++ gives {}",
                spell(&instance.results, &found),
                cases::line(instance, point, &expected, true)
            );
        }
        Ok(())
    }
}
