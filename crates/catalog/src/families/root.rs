//! Square and cube roots.

use crate::row::{F32_AND_F64, Row};
use crate::{Group, Range, Type};

const ORDINARY: Range = Range::log_uniform(1e-6, 1e6);

pub fn rows() -> Vec<Row> {
    vec![
        root("sqrt").wide(&[Range::POSITIVE]).group(Group::Basic).libm(),
        root("rsqrt").wide(&[Range::POSITIVE]).ulps(1.52, 1.0),
        root("cbrt")
            .ulps(1.0, 1.0)
            .exact_if_representable(F32_AND_F64)
            .probe(&[Range::whole(-1000, 1000)])
            .libm(),
        root("rcbrt").ulps(1.0, 1.0),
    ]
}

fn root(name: &str) -> Row {
    Row::new(name, &[ORDINARY])
        .probe(&[Range::uniform(1.0, 8.0)])
        .probe_in(Type::F32, &[Range::binades(0.0, 1e-37).signed()])
        .probe_in(Type::F64, &[Range::binades(0.0, 1e-307).signed()])
        .libdevice()
}
