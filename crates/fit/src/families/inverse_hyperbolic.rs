//! Inverse hyperbolic functions. Only `f32` has fits of its own.

use crate::big::{Big, SINGLE, big};
use crate::minimax::Problem;
use crate::source::Source;

pub fn generate(source: &mut Source) {
    source.module("asinh", asinh);
    source.module("acosh", acosh);
    source.module("atanh", atanh);
}

fn asinh(source: &mut Source) {
    const SEAM: f64 = 1.18;
    const POLE: f64 = 0.4375;
    source.constant("Above this |x|, the result is over 1.", "SEAM", SEAM as f32);

    let x_of = |log: Big| (log.exp2() - 1_u32).sqrt();
    let fit = odd_tail(0.0, big(1.0 + SEAM * SEAM).log2().to_f64(), x_of, Big::asinh);
    source.polynomial::<f32>(
        "asinh x ≈ x + x³·P(log₂(1 + x²)).",
        "P",
        &fit.polynomial(&[SINGLE; 5]),
    );

    let excess = |v: Big| {
        let x = (v.clone().recip() - POLE).sqrt();
        (x.clone().asinh() - (x * 2_u32).ln()) / v
    };
    let fit = Problem::new(0.0, 1.0 / (SEAM * SEAM + POLE), excess).weight(|v| v);
    source.constant("About where Q converges fastest.", "POLE", POLE as f32);
    let doc = "asinh x ≈ ln 2x + v·Q(v), with v = 1/(x² + POLE).";
    source.polynomial::<f32>(doc, "Q", &fit.polynomial(&[SINGLE; 5]));
}

fn acosh(source: &mut Source) {
    const SEAM: f64 = 3.77;
    /// The hardware cuts its log₂ short. This centres the error that it leaves in the least results.
    const BIAS: f64 = 0.3 / (1 << 22) as f64;
    source.constant("Above this x, the result is over 2.", "SEAM", SEAM as f32);

    let t_of = |log: &Big| log.clone().exp2() - 1_u32;
    let square = |log: Big| log.exp2().acosh().square();
    let tail = |log: Big| (square(log.clone()) - t_of(&log) * 2_u32) / t_of(&log).square();
    let fit = Problem::new(0.0, big(SEAM).log2().to_f64(), tail)
        .weight(|log| t_of(&log).square() / square(log));
    let doc = "acosh² x ≈ 2t + t²·P(log₂ x), with t = x − 1.";
    source.polynomial::<f32>(doc, "P", &fit.polynomial(&[SINGLE; 6]));

    let excess = |v: Big| (1_u32 - v).sqrt().ln_1p() + BIAS;
    let fit = Problem::new(0.0, 1.0 / (SEAM * SEAM), excess).absolute();
    let doc = "acosh x ≈ ln x + Q(1/x²), raised a little because the hardware's log₂ rounds down.";
    source.polynomial::<f32>(doc, "Q", &fit.polynomial(&[SINGLE; 4]));
}

fn atanh(source: &mut Source) {
    const SEAM: f64 = 0.765;
    source.constant("Above this |x|, the result is over 1.", "SEAM", SEAM as f32);

    let x_of = |log: Big| (1_u32 - log.exp2()).sqrt();
    let fit = odd_tail(big(1.0 - SEAM * SEAM).log2().to_f64(), 0.0, x_of, Big::atanh);
    source.polynomial::<f32>(
        "atanh x ≈ x + x³·P(log₂(1 − x²)).",
        "P",
        &fit.polynomial(&[SINGLE; 5]),
    );
}

/// P, with `function`(x) ≈ x + x³·P(log) and x = `x_of`(log).
fn odd_tail(
    from: f64,
    to: f64,
    x_of: fn(Big) -> Big,
    function: fn(Big) -> Big,
) -> Problem<'static> {
    let cube = |x: Big| x.clone().square() * x;
    let tail = move |x: Big| (function(x.clone()) - &x) / cube(x);
    let weight = move |x: Big| cube(x.clone()) / function(x);
    Problem::new(from, to, move |log| tail(x_of(log))).weight(move |log| weight(x_of(log)))
}
