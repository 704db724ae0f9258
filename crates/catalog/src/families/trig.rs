//! Sines, cosines and tangents.

use std::f64::consts::{FRAC_PI_2, PI};

use crate::row::{F, Row};
use crate::{Range, Type};

pub fn rows() -> Vec<Row> {
    vec![
        radians("sin").ulps(1.5, 1.3).libm().libdevice(),
        radians("cos").ulps(1.51, 1.26).libm().libdevice(),
        radians("tan").ulps(3.1, 1.59).libm().libdevice(),
        radians("sincos")
            .returns(&[F, F])
            .ulps(1.51, 1.3)
            .libm()
            .libdevice()
            .cuda("sincos{f}(a, &y, &z), y"),
        half_turns("sinpi").ulps(1.0, 1.31).libdevice(),
        half_turns("cospi").ulps(1.0, 1.29).libdevice(),
        half_turns("tanpi").ulps(2.0, 2.0).formula("sinpi{f}(a) / cospi{f}(a)"),
        half_turns("sincospi")
            .returns(&[F, F])
            .ulps(1.0, 1.31)
            .libdevice()
            .cuda("sincospi{f}(a, &y, &z), y"),
    ]
}

const ORDINARY: Range = Range::uniform(-100.0, 100.0);

fn radians(name: &str) -> Row {
    Row::new(name, &[ORDINARY])
        .workload("large", &[Range::log_uniform(1e3, 1e5).signed()])
        .workload("huge", &[Range::binades(1e6, f64::MAX).signed()])
        .probe(&[Range::uniform(-PI, PI)])
        .probe(&[Range::near(FRAC_PI_2, 0.5)])
        .probe(&[Range::near(-PI, 0.5)])
        .probe(&[Range::near(29.0 * FRAC_PI_2, 1e-6)])
        // Where one method of reduction gives way to the next.
        .probe_in(Type::F32, &[Range::log_uniform(1e4, 2e5).signed()])
        .probe_in(Type::F64, &[Range::log_uniform(1e8, 1e16).signed()])
}

fn half_turns(name: &str) -> Row {
    Row::new(name, &[ORDINARY])
        .probe(&[Range::uniform(-1.0, 1.0)])
        .probe(&[Range::near(0.25, 0.01)])
        .probe(&[Range::near(0.5, 0.25)])
        .probe(&[Range::near(-1.0, 0.25)])
        // Where the fraction runs out of bits, and where the result is subnormal.
        .probe_in(Type::F32, &[Range::log_uniform(1e5, 1e10).signed()])
        .probe_in(Type::F64, &[Range::log_uniform(1e12, 1e17).signed()])
        .probe_in(Type::F32, &[Range::binades(0.0, 1e-36)])
        .probe_in(Type::F64, &[Range::binades(0.0, 1e-306)])
}
