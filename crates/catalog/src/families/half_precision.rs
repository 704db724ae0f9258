//! The `half` module, and what becomes of a default function in `f16` and `bf16`.

use crate::row::Row;
use crate::{Bound, Group, Instance, Peer, Range, Subject, Type};

pub const HALVES: [Type; 2] = [Type::F16, Type::Bf16];
const PAIRS: [Type; 2] = [Type::F16x2, Type::Bf16x2];

/// Half an ulp for the narrowing, and ample room for the error in `f32`.
const WIDENED_BOUND: f64 = 0.51;
/// The `f32` instance has tried the same code, so a half type needs fewer random points.
const WIDENED_ORACLE_COST: usize = 4;

const X: Range = Range::uniform(-100.0, 100.0);
const EXPONENT: Range = Range::uniform(-4.0, 4.0);
const POSITIVE: Range = Range::log_uniform(1e-4, 1e4);

/// The functions that CUDA has for half types, as `h<name>`, and for pairs, as `h2<name>`.
const NATIVE: [(&str, Range); 15] = [
    ("exp", EXPONENT),
    ("exp2", EXPONENT),
    ("exp10", EXPONENT),
    ("log", POSITIVE),
    ("log2", POSITIVE),
    ("log10", POSITIVE),
    ("sin", X),
    ("cos", X),
    ("tanh", EXPONENT),
    ("sqrt", POSITIVE),
    ("rsqrt", POSITIVE),
    ("ceil", X),
    ("floor", X),
    ("trunc", X),
    ("rint", X),
];

/// Amends a default function's instance at a half type. It is correctly rounded, and has a peer,
/// where CUDA has it.
pub fn amend(instance: &mut Instance) {
    let native = match instance.name.as_str() {
        "fma" => Some("__hfma(a, b, c)".into()),
        "fmin" => Some("__hmin(a, b)".into()),
        "fmax" => Some("__hmax(a, b)".into()),
        name => NATIVE.iter().any(|&(other, _)| other == name).then(|| format!("h{name}(a)")),
    };
    if native.is_some() {
        instance.bound = Bound::Rounded;
    } else {
        instance.oracle_cost *= WIDENED_ORACLE_COST;
    }
    if instance.bound != Bound::Rounded {
        instance.bound = Bound::Ulps(WIDENED_BOUND);
    }
    instance.peer = native.map(|expression| Peer { expression, is_formula: false });
    instance.calls.retain(|(subject, _)| *subject == Subject::Ours);
}

pub fn rows() -> Vec<Row> {
    [conversions(), arithmetic(), pairs()].concat()
}

fn conversions() -> Vec<Row> {
    let row =
        |name: &str| Row::new(&format!("half::{name}"), &[X]).types(&HALVES).oracle("identity");
    let narrowing = |name: &str, from: Type| {
        // Ties in `f16` and `bf16`, beside even and odd neighbours, and at either end of the range.
        let ties = [2049.0, 2051.0, 65520.0, 257.0, 259.0, 511.0 * 2.0_f64.powi(119)];
        let ties = ties.into_iter().chain([-25, -134].map(|exponent| 2.0_f64.powi(exponent)));
        let row = row(name).takes(&[Some(from)]).call(&format!("cuda_cmath::half::{name}::<F>(a)"));
        ties.fold(row.cuda("F(a)"), |row, tie| row.probe(&[Range::near(tie, tie / 1024.0)]))
    };
    vec![
        row("to_f32").returns(&[Some(Type::F32)]).cuda("float(a)"),
        row("to_f64").returns(&[Some(Type::F64)]).cuda("double(float(a))"),
        narrowing("from_f32", Type::F32),
        narrowing("from_f64", Type::F64),
    ]
}

fn arithmetic() -> Vec<Row> {
    let row = |name, arity| operation("half", name, arity).types(&HALVES);
    vec![
        row("add", 2).cuda("__hadd_rn(a, b)"),
        row("sub", 2).cuda("__hsub_rn(a, b)"),
        row("mul", 2).cuda("__hmul_rn(a, b)"),
        row("div", 2).cuda("__hdiv(a, b)"),
        row("neg", 1).cuda("__hneg(a)"),
        row("recip", 1).cuda("hrcp(a)"),
        row("fma", 3).oracle("fma").group(Group::Alias),
    ]
}

fn pairs() -> Vec<Row> {
    let row = |name, arity| operation("half::Pair", name, arity).types(&PAIRS);
    let function = |(name, range): (&str, Range)| {
        Row::new(&format!("half::Pair::{name}"), &[range])
            .types(&PAIRS)
            .cuda(&format!("h2{name}(a)"))
    };
    let operations = [
        row("add", 2).call("a + b").cuda("__hadd2_rn(a, b)"),
        row("sub", 2).call("a - b").cuda("__hsub2_rn(a, b)"),
        row("mul", 2).call("a * b").cuda("__hmul2_rn(a, b)"),
        row("div", 2).call("a / b").cuda("__h2div(a, b)"),
        row("neg", 1).call("-a").cuda("__hneg2(a)"),
        row("recip", 1).cuda("h2rcp(a)"),
        row("abs", 1).oracle("fabs").cuda("__habs2(a)"),
        row("fma", 3).oracle("fma").cuda("__hfma2(a, b, c)"),
        row("min", 2).oracle("fmin").cuda("__hmin2(a, b)"),
        row("max", 2).oracle("fmax").cuda("__hmax2(a, b)"),
    ];
    operations.into_iter().chain(NATIVE.map(function)).collect()
}

fn operation(module: &str, name: &str, arity: usize) -> Row {
    Row::new(&format!("{module}::{name}"), &vec![X; arity]).oracle(&format!("half::{name}"))
}
