//! Powers.

use crate::row::{F, F32_AND_F64, I32, Row};
use crate::{Group, Range, Type};

const BASE: Range = Range::log_uniform(1e-3, 1e3);
const EXPONENT: Range = Range::uniform(-10.0, 10.0);
const WHOLE_EXPONENT: Range = Range::whole(-10, 10);

pub fn rows() -> Vec<Row> {
    vec![
        with_real_exponent("pow")
            .exact_if_representable(F32_AND_F64)
            .workload("negative", &[BASE.signed(), WHOLE_EXPONENT])
            .probe(&[Range::near(-1.0, 1e-3), Range::whole(-100_000, 100_000)])
            .probe(&[Range::whole(-1, -1), Range::log_uniform(1e6, 1e17).signed()])
            .libm()
            .libdevice(),
        with_real_exponent("powr").wide(&[Range::POSITIVE, Range::ALL]).formula("pow{f}(a, b)"),
        with_whole_exponent("pown").formula("pow{f}(a, F(b))"),
        with_whole_exponent("powi")
            .oracle("pown")
            .group(Group::Alias)
            .libdevice()
            .cuda("pow(a, b)"),
        Row::new("rootn", &[Range::log_uniform(1e-6, 1e6), Range::whole(2, 10)])
            .takes(&[F, I32])
            .ulps(2.0, 2.0)
            .probe(&[Range::ALL, Range::whole(-5, 5)])
            .formula("pow{f}(a, F(1) / F(b))"),
        Row::new("compoundn", &[Range::uniform(-0.5, 1.0), Range::whole(-100, 100)])
            .takes(&[F, I32])
            .ulps(2.0, 2.0)
            .wide(&[Range::POSITIVE, Range::ALL])
            .probe(&[Range::near(0.0, 1.0), Range::ALL])
            .probe(&[Range::log_uniform(1e-9, 1e-6).signed(), Range::uniform(-2.2e9, 2.2e9)])
            .probe(&[Range::uniform(-0.02, 0.02), Range::whole(-100_000, 100_000)])
            .probe_in(Type::F32, &[Range::uniform(-0.02, 0.02), Range::whole(-12_000, 12_000)])
            .probe(&[Range::near(-1.0, 1.0), Range::whole(-50, 50)])
            .probe(&[Range::POSITIVE, Range::whole(-5, 5)])
            .formula("pow{f}(F(1) + a, F(b))"),
    ]
}

fn with_real_exponent(name: &str) -> Row {
    with_probes(Row::new(name, &[BASE, EXPONENT]).ulps(1.82, 1.21))
        .probe(&[Range::POSITIVE, Range::uniform(-1.2, 1.2)])
}

fn with_whole_exponent(name: &str) -> Row {
    with_probes(Row::new(name, &[BASE.signed(), WHOLE_EXPONENT]).takes(&[F, I32]).ulps(2.0, 2.0))
        .exact_if_representable(F32_AND_F64)
        // Across the seams between squaring and the logarithm.
        .probe(&[Range::log_uniform(1e-20, 1e20).signed(), Range::whole(-17, 17)])
}

/// Adds the places where any power is hardest.
fn with_probes(row: Row) -> Row {
    let around_one = |radius: f64| Range::uniform(1.0 - radius, 1.0 + radius);
    row
        // Exact results, and the edges of overflow and underflow.
        .probe(&[Range::ALL, Range::whole(-2, 2)])
        .probe(&[Range::whole(-40, 40), Range::whole(-3, 34)])
        .probe(&[Range::whole(-4, 4), Range::whole(-1100, 1100)])
        .probe(&[Range::uniform(0.5, 2.0), Range::uniform(-2000.0, 2000.0)])
        // A great exponent magnifies the logarithm's error, which peaks in the rows next to 1.
        .probe_in(Type::F32, &[around_one(0.025), Range::uniform(-12e3, 12e3)])
        .probe_in(Type::F32, &[Range::uniform(1.007, 1.009), Range::uniform(1e4, 12e3).signed()])
        .probe_in(Type::F64, &[around_one(0.025), Range::uniform(-2e5, 2e5)])
        .probe_in(Type::F64, &[Range::uniform(1.007, 1.009), Range::uniform(8e4, 1e5).signed()])
        .probe(&[around_one(1e-6), Range::log_uniform(1e7, 2e9).signed()])
        .probe_in(Type::F64, &[around_one(1e-14), Range::log_uniform(1e15, 1e19).signed()])
}
