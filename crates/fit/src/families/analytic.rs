//! The exponential integral and Riemann's zeta function.

use std::ops::Range;

use crate::big::{Big, DOUBLE, SHORT, big, pi, round};
use crate::minimax::Problem;
use crate::pieces::{Piece, row_start, write_pieces};
use crate::source::{HiLo, Source};

const ROW_BITS: u32 = 1;
/// The rows between the small arguments and the large, counted from the one that starts at 2.
const MIDDLE_ROWS: Range<i32> = -2..12;

pub fn generate(source: &mut Source) {
    let [small, large] = [MIDDLE_ROWS.start, MIDDLE_ROWS.end].map(|row| row_start(row, ROW_BITS));
    source.constant("log₂ of the rows in a binade.", "ROW_BITS", ROW_BITS);
    source.constant("Below this |x|, a table has one row.", "SMALL", small);
    source.constant("From this |x| on, a table has one row.", "LARGE", large);
    source.constant("ln 2π.", "LN_TAU", HiLo::<f64>::new(&(pi() * 2_u32).ln()));

    let bits = [[DOUBLE; 8].as_slice(), &[SHORT; 7]].concat();
    let [right, left] = [1.0, -1.0].map(|sign| expint(sign * small, sign * large, &bits));
    let pieces = right.into_iter().zip(left).flat_map(<[Piece; 2]>::from).collect();
    let doc = "An origin and P for Ei(x), with rows for x > 0 and for x < 0 in turn.";
    write_pieces(source, doc, "EXPINT", &bits, pieces);

    let doc = "An origin and P, with ζ(s) ≈ 1/(s − 1) + P(s − origin).";
    write_pieces(source, doc, "ZETA", &bits, zeta(small, large, &bits));
}

/// The rows of Ei on the side of 0 where `small` and `large` lie.
fn expint(small: f64, large: f64, bits: &[u32]) -> Vec<Piece> {
    let less_log = |x: Big| x.clone().eint() - x.abs().ln();
    let scaled = |w: Big| {
        let x = w.recip();
        x.clone().eint() * &x / x.exp()
    };
    let middle = |ends: [f64; 2]| piece(ends.map(|x| small.signum() / x), scaled, bits);
    in_order(piece([0.0, small], less_log, bits), middle, piece([0.0, large.recip()], scaled, bits))
}

fn zeta(small: f64, large: f64, bits: &[u32]) -> Vec<Piece> {
    let less_pole = |s: Big| s.clone().zeta() - (s - 1_u32).recip();
    let row = |ends| piece(ends, less_pole, bits);
    in_order(row([-small, small]), row, row([large, 1.25 * large]))
}

/// The rows as the library indexes them, with the one that starts at 2 first.
fn in_order(small: Piece, middle: impl Fn([f64; 2]) -> Piece, large: Piece) -> Vec<Piece> {
    let middle = MIDDLE_ROWS.map(|row| middle([row, row + 1].map(|row| row_start(row, ROW_BITS))));
    let mut pieces: Vec<_> = [small].into_iter().chain(middle).chain([large]).collect();
    pieces.rotate_left((1 - MIDDLE_ROWS.start) as usize);
    pieces
}

/// `function` between two ends, about a short origin near their middle, with least absolute error.
fn piece([a, b]: [f64; 2], function: impl Fn(Big) -> Big, bits: &[u32]) -> Piece {
    let origin = round(&big(a.midpoint(b)), SHORT).to_f64();
    let problem = Problem::new(a.min(b) - origin, a.max(b) - origin, |d| function(d + origin));
    Piece { heads: vec![big(origin)], fit: problem.absolute().polynomial(bits) }
}
