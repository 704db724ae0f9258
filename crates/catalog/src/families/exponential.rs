//! Exponentials.

use std::f64::consts::{LN_2, LOG10_2};

use crate::row::{F32_AND_F64, Row};
use crate::{Range, Type};

pub fn rows() -> Vec<Row> {
    vec![
        exponential("exp", 20.0, LN_2).ulps(1.93, 1.0).libm().libdevice(),
        exponential("exp2", 20.0, 1.0)
            .ulps(2.38, 1.0)
            .exact_if_representable(F32_AND_F64)
            .probe(&[Range::whole(-1080, 1030)])
            .libm()
            .libdevice(),
        exponential("exp10", 20.0, LOG10_2)
            .ulps(2.07, 1.0)
            .exact_if_representable(&[Type::F64])
            .probe(&[Range::whole(-30, 30)])
            .libm()
            .libdevice(),
        minus_one("expm1", LN_2).ulps(1.44, 1.02).libm().libdevice(),
        minus_one("exp2m1", 1.0).ulps(2.0, 2.0).formula("expm1{f}(a * F(0.6931471805599453))"),
        minus_one("exp10m1", LOG10_2).ulps(2.0, 2.0).formula("expm1{f}(a * F(2.302585092994046))"),
    ]
}

/// An exponential less one, which cancels near 0 and loses the 1 near the type's precision.
fn minus_one(name: &str, binade: f64) -> Row {
    exponential(name, 5.0, binade)
        .probe(&[Range::log_uniform(1e-12, 1.0).signed()])
        .probe(&[Range::uniform(-0.15 * binade, 0.15 * binade)])
        .probe_in(Type::F32, &[Range::uniform(22.0 * binade, 27.0 * binade).signed()])
        .probe_in(Type::F64, &[Range::uniform(30.0 * binade, 56.0 * binade).signed()])
}

/// A function that is ordinary within ±`reach`, and whose power doubles as x grows by `binade`.
fn exponential(name: &str, reach: f64, binade: f64) -> Row {
    let binades = |from: f64, to: f64| [Range::uniform(from * binade, to * binade)];
    Row::new(name, &[Range::uniform(-reach, reach)])
        .probe(&binades(-2.0, 2.0))
        .probe_in(Type::F32, &binades(-152.0, 130.0))
        .probe_in(Type::F32, &binades(126.0, 129.0))
        .probe_in(Type::F64, &binades(-1090.0, 1090.0))
        .probe_in(Type::F64, &binades(-1077.0, -1018.0))
        .probe_in(Type::F64, &binades(1018.0, 1025.0))
}
