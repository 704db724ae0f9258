//! Bessel functions of orders 0 and 1.

mod far;
mod grid;

use rug::float::Constant;

use crate::big::{Big, big, ln2, pi};
use crate::linear::horner;
use crate::source::{Real, Source};
use grid::{Error, Grid, Shape};

/// The choices that differ between the types.
struct Plan {
    /// The shapes of J's and Y's pieces, and of I's.
    shapes: [Shape; 2],
    /// Where Y's half steps end, if it has any.
    fine_reach: Option<f64>,
    /// The rows of Y that leave out the logarithmic part, and how many of its terms.
    log_rows: u32,
    log_terms: usize,
    /// A factor on the logarithm's argument, for each order.
    log_scale: [u32; 2],
    /// The natural logarithm of its base.
    log_unit: Big,
    wave_terms: usize,
    damping_terms: usize,
    /// A little past the x at which I overflows.
    saturation: f64,
}

pub fn generate(source: &mut Source) {
    let single = Plan {
        shapes: [Shape { terms: 8, long: 0 }, Shape { terms: 7, long: 0 }],
        fine_reach: None,
        log_rows: 2,
        log_terms: 2,
        // The hardware's log₂ is best from ½ to 2, and Y₀ needs that most just below x = ½.
        log_scale: [2, 1],
        log_unit: ln2(),
        wave_terms: 2,
        damping_terms: 3,
        saturation: 92.0,
    };
    let double = Plan {
        shapes: [Shape { terms: 14, long: 10 }, Shape { terms: 12, long: 9 }],
        fine_reach: Some(5.5),
        log_rows: 4,
        log_terms: 4,
        log_scale: [1, 1],
        log_unit: big(1),
        wave_terms: 5,
        damping_terms: 9,
        saturation: 714.0,
    };
    source.module("single", |source| single.generate::<f32>(source));
    source.module("double", |source| double.generate::<f64>(source));
}

impl Plan {
    fn generate<F: Real>(&self, source: &mut Source) {
        let [wave_shape, i_shape] = self.shapes;
        let j_grid = Grid::<F>::new(1.5, None);
        let y_grid = Grid::<F>::new(1.5, self.fine_reach);
        let i_grid = Grid::<F>::new(0.875, None);
        source.constant("The nodes of J.", "J_GRID", j_grid);
        source.constant("The nodes of Y.", "Y_GRID", y_grid);
        source.constant("The nodes of I.", "I_GRID", i_grid);

        let fit = |order| j_grid.fit(wave_shape, Error::Absolute, |_, x| x.jn(order));
        grid::write(source, "J₀ and J₁.", "J", [0, 1].map(fit));
        let fit = |order| i_grid.fit(i_shape, Error::Relative, |_, x| bessel_i(order, x));
        grid::write(source, "I₀ and I₁.", "I", [0, 1].map(fit));
        self.second_kind(source, y_grid, wave_shape);

        far::wave::<F>(source, y_grid.reach(), self.wave_terms);
        far::growth::<F>(source, [i_grid.reach(), self.saturation], self.damping_terms);
    }

    fn second_kind<F: Real>(&self, source: &mut Source, grid: Grid<F>, shape: Shape) {
        let log_factor = |order| j_series(order).take(self.log_terms).map(|term| term * 2 / pi());
        let smooth_part = |order: i32, row: u32, x: Big| {
            let mut y = x.clone().yn(order) + big(2 * order) / pi() / &x;
            if row < self.log_rows {
                let log = big(&x * self.log_scale[order as usize]).ln();
                let first = if order == 0 { log } else { log * &x };
                let powers = std::iter::successors(Some(first), |power| Some(big(power * &x) * &x));
                log_factor(order).zip(powers).for_each(|(term, power): (Big, _)| y -= term * power);
            }
            y
        };
        let fit = |order| grid.fit(shape, Error::Absolute, |row, x| smooth_part(order, row, x));
        grid::write(source, "Y₀ and Y₁ + 2/πx, less any logarithmic part.", "Y", [0, 1].map(fit));
        source.constant("The rows of Y that lack a logarithmic part.", "LOG_ROWS", self.log_rows);

        let rounded =
            |order| log_factor(order).map(|term: Big| F::nearest(&(term * &self.log_unit)));
        let factors = [0, 1].map(|order| Vec::from_iter(rounded(order))).to_vec();
        source.constant("That part is xⁿ·LOG_FACTOR(x²)·log(LOG_SCALE·x).", "LOG_FACTOR", factors);
        let scales = self.log_scale.map(|scale| F::nearest(&big(scale))).to_vec();
        source.constant("Moves x to where the logarithm is most accurate.", "LOG_SCALE", scales);
        let offset = (big(Constant::Euler) - ln2()) * 2 / pi();
        source.constant("Y₀ − (2/π)·ln x at 0.", "Y0_OFFSET", F::nearest(&offset));
    }
}

/// The coefficients of Jₙ(x)/xⁿ in x², for n = 0 or 1 (DLMF 10.2.2).
fn j_series(order: i32) -> impl Iterator<Item = Big> {
    (1..).scan(big(1) >> order, move |term: &mut Big, k: i32| {
        let next = big(&*term / (-4 * k * (k + order)));
        Some(std::mem::replace(term, next))
    })
}

/// Iₙ(x), for n = 0 or 1. Its series is that of Jₙ, without the signs.
fn bessel_i(order: i32, x: Big) -> Big {
    let terms = 60 + 2 * x.to_f64() as usize;
    let series: Vec<_> = j_series(order).take(terms).map(Big::abs).collect();
    let sum = horner(&series, &x.clone().square());
    if order == 0 { sum } else { sum * x }
}
