//! Polynomial and rational approximations with the least maximum error.
//!
//! 1. Sample the function on a fine Chebyshev grid.
//! 2. Run Remez's exchange on the grid. A rational fit is linearised about its last denominator.
//! 3. Round the coefficients one by one, each time moving the others, by least squares, to make
//!    up for it.

use crate::big::{Big, big, pi, round};
use crate::linear::{dot, horner, solve, transpose};

const SAMPLES_PER_COEFFICIENT: usize = 24;
const MOST_EXCHANGES: usize = 40;
/// The exchange stops once the greatest error is within this factor of the levelled one.
const LEVEL_ENOUGH: f64 = 1.001;

type Function<'a> = Box<dyn Fn(Big) -> Big + 'a>;

/// A function to approximate on an interval. It is never evaluated at the ends or the midpoint.
pub struct Problem<'a> {
    interval: [Big; 2],
    function: Function<'a>,
    weight: Option<Function<'a>>,
}

/// Coefficients from degree 0 up, and the greatest weighted error that they leave.
#[derive(Clone)]
pub struct Fit {
    pub coefficients: Vec<Big>,
    pub error: f64,
}

struct Sample {
    x: Big,
    value: Big,
    weight: Big,
}

/// P/Q, with Q(0) = 1.
struct Ratio {
    /// P's coefficients, then Q's from degree 1.
    unknowns: Vec<Big>,
    numerator_terms: usize,
}

impl<'a> Problem<'a> {
    /// Minimises the relative error of `function` on [`from`, `to`].
    pub fn new(from: f64, to: f64, function: impl Fn(Big) -> Big + 'a) -> Self {
        Self { interval: [big(from), big(to)], function: Box::new(function), weight: None }
    }

    /// P in `function`(x) ≈ x + x³·P(x²), for the least relative error of `function`.
    pub fn odd(greatest_square: f64, function: fn(Big) -> Big) -> Self {
        let ratio = move |square: &Big| function(square.clone().sqrt()) / square.clone().sqrt();
        Self::new(0.0, greatest_square, move |square| (ratio(&square) - 1) / square)
            .weight(move |square| ratio(&square).recip() * square)
    }

    /// Minimises |weight·(fit − function)| instead.
    pub fn weight(self, weight: impl Fn(Big) -> Big + 'a) -> Self {
        Self { weight: Some(Box::new(weight)), ..self }
    }

    /// Minimises the absolute error instead.
    pub fn absolute(self) -> Self {
        self.weight(|_| big(1))
    }

    /// The best polynomial whose coefficients have these numbers of significant bits.
    pub fn polynomial(&self, bits: &[u32]) -> Fit {
        self.rational(bits, &[]).0
    }

    /// The best P/Q with Q(0) = 1. `denominator_bits` starts at degree 1; Q is returned whole.
    pub fn rational(&self, numerator_bits: &[u32], denominator_bits: &[u32]) -> (Fit, Fit) {
        let bits = [numerator_bits, denominator_bits].concat();
        let samples = self.sample(SAMPLES_PER_COEFFICIENT * (bits.len() + 1));
        let mut ratio =
            Ratio { unknowns: vec![big(0); bits.len()], numerator_terms: numerator_bits.len() };
        ratio.exchange(&samples);
        ratio.round(&samples, &bits);

        let error = ratio.errors(&samples).iter().fold(0.0, |worst: f64, e| worst.max(e.abs()));
        let (numerator, denominator) = ratio.unknowns.split_at(ratio.numerator_terms);
        let fit = |coefficients| Fit { coefficients, error };
        (fit(numerator.to_vec()), fit([&[big(1)], denominator].concat()))
    }

    fn sample(&self, count: usize) -> Vec<Sample> {
        let [from, to] = &self.interval;
        let sample = |index: usize| {
            let position = (pi() * (2 * index + 1) / big(4 * count)).sin().square();
            let x = big(to - from) * position + from;
            let value = (self.function)(x.clone());
            let weight = self.weight.as_ref().map_or(value.clone().recip(), |w| w(x.clone()));
            assert!(value.is_finite() && weight.is_finite(), "singular at {}", x.to_f64());
            Sample { x, value, weight: weight.abs() }
        };
        (0..count).map(sample).collect()
    }
}

impl Ratio {
    fn parts(&self, x: &Big) -> (Big, Big) {
        let (numerator, denominator) = self.unknowns.split_at(self.numerator_terms);
        (horner(numerator, x), horner(denominator, x) * x + 1)
    }

    fn errors(&self, samples: &[Sample]) -> Vec<f64> {
        let error = |sample: &Sample| {
            let (p, q) = self.parts(&sample.x);
            ((p / q - &sample.value) * &sample.weight).to_f64()
        };
        samples.iter().map(error).collect()
    }

    /// The derivative of weight·(P − value·Q)/Q by each unknown, holding the divisor fixed, and
    /// last the right-hand side that makes that error zero.
    fn equation(&self, Sample { x, value, weight }: &Sample) -> Vec<Big> {
        let scale = weight / self.parts(x).1.abs();
        let powers = |first: Big| std::iter::successors(Some(first), |power| Some(big(power * x)));
        let target = big(&scale * value);
        let denominator_terms = self.unknowns.len() - self.numerator_terms;
        let denominator = powers(-big(&target * x)).take(denominator_terms);
        powers(scale).take(self.numerator_terms).chain(denominator).chain([target]).collect()
    }

    fn exchange(&mut self, samples: &[Sample]) {
        let size = self.unknowns.len() + 1;
        let spacing = SAMPLES_PER_COEFFICIENT;
        let mut reference: Vec<_> = (0..size).map(|index| index * spacing + spacing / 2).collect();
        for _ in 0..MOST_EXCHANGES {
            let alternating = |(position, &index): (usize, &usize)| {
                let mut row = self.equation(&samples[index]);
                row.insert(size - 1, big(if position % 2 == 0 { 1 } else { -1 }));
                row
            };
            self.unknowns = solve(reference.iter().enumerate().map(alternating).collect());
            let level = self.unknowns.pop().expect("the last unknown").to_f64().abs();

            let errors = self.errors(samples);
            if errors.iter().all(|error| error.abs() <= level * LEVEL_ENOUGH) {
                return;
            }
            let peaks = alternating_peaks(&errors, size);
            if peaks.len() == size {
                reference = peaks;
            }
        }
    }

    fn round(&mut self, samples: &[Sample], bits: &[u32]) {
        let size = bits.len();
        let equations: Vec<_> = samples.iter().map(|sample| self.equation(sample)).collect();
        let columns = &transpose(&equations)[..size];
        let gram: Vec<Vec<_>> =
            columns.iter().map(|a| columns.iter().map(|b| dot(a, b)).collect()).collect();

        // The coefficient whose rounding does the most harm goes first, while most can answer it.
        let harm = |index: usize| {
            (gram[index][index].clone().sqrt() * &self.unknowns[index]).abs() >> bits[index]
        };
        let mut free: Vec<_> = (0..size).collect();
        free.sort_by(|&a, &b| harm(a).total_cmp(&harm(b)));
        while let Some(index) = free.pop() {
            let rounded = round(&self.unknowns[index], bits[index]);
            let loss = big(&self.unknowns[index] - &rounded);
            self.unknowns[index] = rounded;
            let normal_equation = |&row: &usize| {
                let left = free.iter().map(|&column| gram[row][column].clone());
                left.chain([big(&gram[row][index] * &loss)]).collect()
            };
            for (&other, shift) in
                free.iter().zip(solve(free.iter().map(normal_equation).collect()))
            {
                self.unknowns[other] += shift;
            }
        }
    }
}

/// At most `count` of the greatest errors, alternating in sign.
fn alternating_peaks(errors: &[f64], count: usize) -> Vec<usize> {
    let by_size = |a: &usize, b: &usize| errors[*a].abs().total_cmp(&errors[*b].abs());
    let indices: Vec<_> = (0..errors.len()).collect();
    let runs = indices.chunk_by(|&a, &b| (errors[a] < 0.0) == (errors[b] < 0.0));
    let mut peaks: Vec<_> = runs.filter_map(|run| run.iter().copied().max_by(by_size)).collect();
    while peaks.len() > count {
        let last = peaks.len() - 1;
        let least = (0..=last).min_by(|&a, &b| by_size(&peaks[a], &peaks[b])).expect("not empty");
        if peaks.len() > count + 1 && (1..last).contains(&least) {
            // An inner peak takes its lesser neighbour with it, so that the signs still alternate.
            let start = least - usize::from(by_size(&peaks[least - 1], &peaks[least + 1]).is_lt());
            peaks.drain(start..start + 2);
        } else {
            peaks.remove(if by_size(&peaks[0], &peaks[last]).is_lt() { 0 } else { last });
        }
    }
    peaks
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::big::DOUBLE;

    #[test]
    fn finds_chebyshevs_polynomial() {
        // x⁴ − T₄(x)/8 = x² − 1/8 is the best cubic for x⁴.
        let problem = Problem::new(-1.0, 1.0, |x| x.square().square()).absolute();
        let Fit { coefficients, error } = problem.polynomial(&[DOUBLE; 4]);
        for (found, expected) in coefficients.iter().zip([-0.125, 0.0, 1.0, 0.0]) {
            assert!((found.to_f64() - expected).abs() < 1e-3, "{found} is not {expected}");
        }
        assert!((error - 0.125).abs() < 1e-3);
    }

    #[test]
    fn reaches_the_known_error_of_a_rational_fit() {
        // Meinardus: the (3, 3) error for eˣ on [−1, 1] is close to 3!·3!/(2⁶·6!·7!).
        let problem = Problem::new(-1.0, 1.0, Big::exp).absolute();
        let error = problem.rational(&[DOUBLE; 4], &[DOUBLE; 3]).0.error;
        assert!((error / (36.0 / (64.0 * 720.0 * 5040.0)) - 1.0).abs() < 0.02, "{error}");
    }
}
