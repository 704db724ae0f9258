//! The library's `Grid`, and the pieces about its nodes.

use std::marker::PhantomData;

use crate::big::{Big, DOUBLE, SHORT, SINGLE, big};
use crate::minimax::Problem;
use crate::pieces::{Piece, Pieces};
use crate::source::{Literal, Real, Source, describe_error};

const ROWS: u32 = 32;
const MODULE: &str = "crate::bessel::grid";

/// The number of coefficients in a piece, and of those that have a low word.
#[derive(Clone, Copy)]
pub struct Shape {
    pub terms: usize,
    pub long: usize,
}

/// Nodes a step apart, or half a step below `fine_reach`.
#[derive(Clone, Copy)]
pub struct Grid<F> {
    step: f64,
    fine_reach: Option<f64>,
    float: PhantomData<F>,
}

/// What the error of a piece is measured against.
#[derive(Clone, Copy, PartialEq)]
pub enum Error {
    Absolute,
    Relative,
}

impl<F: Real> Grid<F> {
    pub fn new(step: f64, fine_reach: Option<f64>) -> Self {
        Self { step, fine_reach, float: PhantomData }
    }

    /// A whole number near the end of the last piece.
    pub fn reach(self) -> f64 {
        ((f64::from(ROWS - self.extra_rows()) - 0.5) * self.step).floor()
    }

    fn fine_rows(self) -> u32 {
        self.fine_reach.map_or(0, |reach| (2.0 * reach / self.step).round() as u32 + 1)
    }

    fn extra_rows(self) -> u32 {
        self.fine_rows() - self.fine_reach.map_or(0, |reach| (reach / self.step).round() as u32)
    }

    /// A row's node, and how far its piece extends to either side.
    fn piece(self, row: u32) -> (f64, f64) {
        let (steps, step) = match row < self.fine_rows() {
            true => (row, self.step / 2.0),
            false => (row - self.extra_rows(), self.step),
        };
        (f64::from(steps) * step, step / 2.0)
    }

    /// Fits a function of the row and x. If it is 0 or 1 at 0, so is the fit.
    pub fn fit(self, shape: Shape, error: Error, function: impl Fn(u32, Big) -> Big) -> Pieces {
        let short = if F::BITS == DOUBLE { SHORT } else { SINGLE };
        let bits = [vec![DOUBLE; shape.long], vec![short; shape.terms - shape.long]].concat();
        let fit = |row: u32| {
            let (node, radius) = self.piece(row);
            let value = |d: Big| function(row, d + node);
            let start = value(big(0));
            if row == 0 && start.is_integer() {
                let slope = Problem::new(0.0, radius, |d| (value(d.clone()) - &start) / d);
                let mut fit = slope.absolute().polynomial(&bits[1..]);
                fit.coefficients.insert(0, start.clone());
                return fit;
            }
            let problem = Problem::new(-radius.min(node), radius, value);
            match error {
                Error::Absolute => problem.absolute().polynomial(&bits),
                Error::Relative => problem.polynomial(&bits),
            }
        };
        let piece = |row| Piece { heads: Vec::new(), fit: fit(row) };
        Pieces::new(&bits, &Vec::from_iter((0..ROWS).map(piece)))
    }
}

/// The pieces of orders 0 and 1.
pub fn write(source: &mut Source, doc: &str, name: &str, orders: [Pieces; 2]) {
    let doc = format!("{doc} {}", describe_error(orders[0].error.max(orders[1].error)));
    source.array(&doc, name, Vec::from(orders));
}

impl<F: Real> Literal for Grid<F> {
    fn type_name(&self) -> String {
        format!("{MODULE}::Grid<{}>", F::nearest(&big(0)).type_name())
    }

    fn text(&self) -> String {
        let (step, reach, extra_rows) = (self.step, self.reach(), self.extra_rows());
        let fine = self.fine_reach.map_or("None".into(), |reach| {
            format!("Some({MODULE}::Fine {{ reach: {reach:?}, extra_rows: {extra_rows} }})")
        });
        format!("{MODULE}::Grid {{ step: {step:?}, fine: {fine}, reach: {reach:?} }}")
    }
}
