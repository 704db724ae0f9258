//! The speeds that no row may fall under, as ratios to the fastest peer.

use catalog::{Instance, Tier, Type};
use glob::Pattern;
use launcher::figures::{Function, RealKernel, spell_speed};

/// The floor of every function that a library also has, and of every real kernel.
pub const PARITY: f64 = 0.97;

/// The floor of a correctly rounded `f64` function on ordinary arguments, beside libdevice's inexact one.
pub const CORRECTLY_ROUNDED: f64 = 0.5;

/// The rows that cannot reach parity, as globs, with their workloads and floors, 0.02 under their
/// speeds. docs/benchmark.md says why.
const LOWER: &[(&str, &str, f64)] = &[
    ("modf/f64", "ordinary wide", 0.89),
    ("lround/f64 llround/f64 fma/f32 directed::fma_*/f32", "ordinary wide", 0.94),
    ("directed::to_?64_*/f64", "ordinary wide", 0.92),
    ("directed::to_?64_*/f32", "ordinary wide", 0.77),
    ("directed::to_?64_*/*f16", "ordinary wide", 0.71),
    ("half::Pair::exp2/Bf16x2", "wide", 0.94),
    ("ldexp/f64 scalbn/f64", "wide", 0.88),
    ("ldexp/f32 scalbn/f32 pow_x_2_5/f32 pow_2_x/f32", "wide", 0.93),
    ("powi/f64", "ordinary", 0.93),
    ("array::hypot/f32", "wide", 0.79),
    ("special::rel_entr/f32 special::log_ndtr/f32", "wide", 0.81),
    ("special::rel_entr/f64", "wide", 0.78),
    ("special::betaln/f32", "wide", 0.62),
    ("complex::conj/f32", "ordinary wide", 0.84),
    ("complex::recip/f64", "wide", 0.81),
    ("complex::div/*", "wide", 0.47),
    ("complex::pow/* complex::powf/*", "wide", 0.2),
    ("t_test/f32", "fused", 0.79),
];

/// A line for each row that is under its floor.
pub fn breaches(functions: &[Function], kernels: &[RealKernel]) -> Vec<String> {
    let mut lines = Vec::new();
    for function in functions {
        let (floor, workloads) = match function.instance() {
            Some(row) if is_rounded_double(row) => (CORRECTLY_ROUNDED, &["ordinary"][..]),
            Some(row) if row.has_native_peer() => (PARITY, &["ordinary", "wide"][..]),
            _ => continue,
        };
        let check =
            |&workload: &&str| breach(&function.id, workload, function.speed(workload)?, floor);
        lines.extend(workloads.iter().filter_map(check));
    }
    lines.extend(
        kernels.iter().filter_map(|kernel| breach(&kernel.id, "fused", kernel.speed(), PARITY)),
    );
    lines
}

pub fn is_rounded_double(row: &Instance) -> bool {
    row.tier == Tier::CorrectlyRounded && row.ty == Type::F64
}

fn breach(id: &str, workload: &str, speed: f64, floor: f64) -> Option<String> {
    let is_own = |&&(ids, workloads, _): &&(&str, &str, f64)| {
        ids.split(' ').any(|glob| Pattern::new(glob).is_ok_and(|glob| glob.matches(id)))
            && workloads.split(' ').any(|other| other == workload)
    };
    let floor = LOWER.iter().find(is_own).map_or(floor, |&(.., floor)| floor);
    // A speed is shown to two decimals.
    (speed + 0.005 < floor).then(|| {
        format!(
            "{id}, {workload}: {} is under its floor of {}",
            spell_speed(speed),
            spell_speed(floor)
        )
    })
}

#[cfg(test)]
mod tests {
    use super::breach;

    #[test]
    fn a_row_keeps_its_own_floor() {
        assert_eq!(breach("exp/f32", "wide", 0.968, 0.97), None);
        assert!(breach("exp/f32", "wide", 0.95, 0.97).unwrap().contains("0.97x"));
        assert_eq!(breach("ldexp/f64", "wide", 0.9, 0.97), None);
        assert!(breach("ldexp/f64", "ordinary", 0.9, 0.97).is_some());
        assert_eq!(breach("directed::to_u64_up/bf16", "wide", 0.73, 0.97), None);
        assert!(breach("directed::to_u32_up/bf16", "wide", 0.73, 0.97).is_some());
    }
}
