//! The gamma function and its logarithm.

use crate::big::{Big, DOUBLE, SHORT, SINGLE, big, ln2, pi, round};
use crate::minimax::Problem;
use crate::pieces::{Piece, row_start, write_pieces};
use crate::source::{Real, Source};

const FACTORIAL_ROW_BITS: u32 = 3;
const FACTORIAL_ROWS: i32 = 64;
const LGAMMA_ROW_BITS: u32 = 2;
/// The rows of ln Γ between the small arguments and the large, counted from the one that starts at 2.
const MIDDLE_ROWS: std::ops::Range<i32> = -16..14;

pub fn generate(source: &mut Source) {
    let [small, large] =
        [MIDDLE_ROWS.start, MIDDLE_ROWS.end].map(|row| row_start(row, LGAMMA_ROW_BITS));
    source.constant(
        "log₂ of the rows of log a! in a binade.",
        "FACTORIAL_ROW_BITS",
        FACTORIAL_ROW_BITS,
    );
    source.constant("log₂ of the rows of ln Γ in a binade.", "LGAMMA_ROW_BITS", LGAMMA_ROW_BITS);
    source.constant("Below this x, ln Γ(x) has one row.", "SMALL", small);
    source.constant("From this x on, ln Γ(x) has one row.", "LARGE", large);

    source.module("single", |source| {
        factorial(source, &ln2(), &[SINGLE; 6]);
        lgamma(source, &[SINGLE; 7], [small, large]);
        sine::<f32>(source, &ln2(), 6);
    });
    source.module("double", |source| {
        factorial(source, &big(1), &[[DOUBLE; 7].as_slice(), &[SHORT; 6]].concat());
        lgamma(source, &[[DOUBLE; 8].as_slice(), &[SHORT; 6]].concat(), [small, large]);
        sine::<f64>(source, &big(1), 13);
    });
}

fn factorial(source: &mut Source, ln_base: &Big, bits: &[u32]) {
    let piece = |row: i32| {
        let [from, to] = [row, row + 1].map(|row| row_start(row, FACTORIAL_ROW_BITS) - 2.0);
        let (centre, reach) = (big(from.midpoint(to)) + 1_u32, (to - from) / 2.0);
        let heads = [centre.clone().ln_gamma(), centre.clone().digamma()];
        let heads = heads.map(|head| round(&(head / ln_base), bits[bits.len() - 1]));
        let tail = |d: Big| big(&centre + &d).ln_gamma() / ln_base - &heads[0] - d * &heads[1];
        let fit = Problem::new(-reach, reach, tail).absolute().polynomial(bits);
        Piece { heads: heads.to_vec(), fit }
    };
    let doc = "c₀, c₁ and P, with log a! ≈ c₀ + c₁·d + P(d).";
    write_pieces(source, doc, "FACTORIAL", bits, (0..FACTORIAL_ROWS).map(piece).collect());
}

fn lgamma(source: &mut Source, bits: &[u32], [small, large]: [f64; 2]) {
    let outer = |reach: f64, least_value: f64, function: fn(Big) -> Big| Piece {
        heads: vec![big(0)],
        fit: Problem::new(0.0, reach, function)
            .weight(|_| big(least_value).ln_gamma().recip())
            .polynomial(bits),
    };
    let stirling_rest = |w: Big| {
        let x = w.recip();
        x.clone().ln_gamma() - big(&x - 0.5) * (x.ln() - 1_u32)
    };
    let mut pieces = vec![outer(small, small, |x| (x + 1_u32).ln_gamma() - 1_u32)];
    pieces.extend(MIDDLE_ROWS.map(|row| middle_piece(row, bits)));
    pieces.push(outer(large.recip(), large, stirling_rest));
    pieces.rotate_left((1 - MIDDLE_ROWS.start) as usize);
    write_pieces(
        source,
        "An origin and P, with ln Γ(x) ≈ m·(ln x − 1) + P(d).",
        "LGAMMA",
        bits,
        pieces,
    );
}

/// ln Γ about the end of a row where it is least in size, so that the terms do not cancel.
fn middle_piece(row: i32, bits: &[u32]) -> Piece {
    let [from, to] = [row, row + 1].map(|row| row_start(row, LGAMMA_ROW_BITS));
    let size = |x: f64| big(x).ln_gamma().abs();
    let origin = if size(from) < size(to) { from } else { to };
    let (from, to, function) = (from - origin, to - origin, |d: Big| (d + origin).ln_gamma());
    let fit = if size(origin).is_zero() {
        let mut fit = Problem::new(from, to, |d| function(d.clone()) / d).polynomial(&bits[1..]);
        fit.coefficients.insert(0, big(0));
        fit
    } else {
        Problem::new(from, to, function).polynomial(bits)
    };
    Piece { heads: vec![big(origin)], fit }
}

fn sine<F: Real>(source: &mut Source, ln_base: &Big, terms: usize) {
    let head = round(&(pi().square() / 6_u32 / ln_base), F::BITS);
    let rest = |z: Big| {
        let angle = z.clone().sqrt() * pi();
        (angle.clone() / angle.sin()).ln() / ln_base / z - &head
    };
    let fit = Problem::new(0.0, 0.25, rest).weight(|z| z).polynomial(&vec![F::BITS; terms]);
    source.constant("The slope of log(πr/sin πr) in z = r², at 0.", "SINE_HEAD", F::nearest(&head));
    source.polynomial::<F>("log(πr/sin πr) ≈ z·(SINE_HEAD + P(z)).", "SINE_P", &fit);
}
