//! Other ways to reach the default functions: interfaces and constant arguments.

use super::{logarithm, power, trig};
use crate::Range;
use crate::row::{F32_AND_F64, Row};

pub fn rows() -> Vec<Row> {
    [interfaces(), constant_arguments(), constant_powers()].concat()
}

fn interfaces() -> Vec<Row> {
    let defaults = [trig::rows(), logarithm::rows(), power::rows()].concat();
    let spellings = |(name, method, arguments): (&str, &str, &str)| {
        let row = defaults.iter().find(|row| row.name() == name).expect("a default row");
        let wrapped = arguments
            .split(", ")
            .map(|name| format!("Scalar({name})"))
            .collect::<Vec<_>>()
            .join(", ");
        [
            row.through("c", &format!("cuda_cmath::c::{name}{{f}}({arguments})")),
            row.through("stand_in", &format!("stand_in::{name}{{f}}({arguments})")),
            row.through("cxx", &format!("cuda_cmath::cxx::{name}({arguments})")),
            row.through("FloatMath", &format!("cuda_cmath::FloatMath::{method}({arguments})")),
            row.through("Scalar", &format!("num_traits::Float::{method}({wrapped}).0")),
        ]
    };
    [("sin", "sin", "a"), ("log", "ln", "a"), ("pow", "powf", "a, b")]
        .into_iter()
        .flat_map(spellings)
        .collect()
}

fn constant_arguments() -> Vec<Row> {
    let row = |name: &str, function: &str, arguments: &str, range| {
        Row::new(name, &[range])
            .call(&format!("cuda_cmath::{function}({arguments})"))
            .cuda(&format!("{function}{{f}}({arguments})"))
    };
    let base = Range::log_uniform(1e-3, 1e3);
    vec![
        row("pow_x_2", "pow", "a, 2.0", base).ulps(1.82, 1.21),
        row("pow_x_2_5", "pow", "a, 2.5", base).ulps(1.82, 1.21),
        row("pow_2_x", "pow", "2.0, a", Range::uniform(-10.0, 10.0))
            .ulps(1.82, 1.21)
            .oracle("exp2"),
        row("fmod_x_1", "fmod", "a, 1.0", Range::uniform(-1000.0, 1000.0)),
        row("ldexp_x_3", "ldexp", "a, 3", base),
    ]
}

/// `powi` with a constant exponent, beside plain multiplication.
fn constant_powers() -> Vec<Row> {
    let row = |(n, formula): (i32, &str)| {
        Row::new(
            &format!("powi_x_{n}").replace('-', "minus_"),
            &[Range::uniform(0.5, 2.0).signed()],
        )
        .call(&format!("cuda_cmath::powi(a, {n})"))
        .ulps(2.0, 2.0)
        .exact_if_representable(F32_AND_F64)
        .probe(&[Range::log_uniform(1e-45, 1e39).signed()])
        .formula(&format!("[=] {{ F b = a * a, c = b * b, d = c * c; return {formula}; }}()"))
    };
    let formulas = [
        (3, "a * b"),
        (4, "c"),
        (6, "b * c"),
        (7, "a * b * c"),
        (12, "c * d"),
        (15, "a * b * c * d"),
        (16, "d * d"),
        (-1, "1 / a"),
        (-6, "1 / (b * c)"),
    ];
    formulas.map(row).into()
}
