//! Dense linear algebra at high precision.

use crate::big::{Big, big};

pub fn dot(a: &[Big], b: &[Big]) -> Big {
    a.iter().zip(b).fold(big(0), |sum, (a, b)| sum + a * b)
}

/// The polynomial with these `coefficients`, from degree 0 up, at `x`.
pub fn horner(coefficients: &[Big], x: &Big) -> Big {
    coefficients.iter().rfold(big(0), |sum, coefficient| sum * x + coefficient)
}

/// The columns of a matrix that is given by rows.
pub fn transpose<T: Clone>(rows: &[Vec<T>]) -> Vec<Vec<T>> {
    let column = |index: usize| rows.iter().map(|row| row[index].clone()).collect();
    (0..rows[0].len()).map(column).collect()
}

/// Solves a square system, given as rows that each end in their right-hand side.
pub fn solve(mut rows: Vec<Vec<Big>>) -> Vec<Big> {
    let size = rows.len();
    for column in 0..size {
        let magnitude = |row: usize| rows[row][column].clone().abs();
        let pivot = (column..size).max_by(|&a, &b| magnitude(a).total_cmp(&magnitude(b)));
        rows.swap(column, pivot.expect("a row remains"));
        let pivot = rows[column].clone();
        for row in (0..size).filter(|&row| row != column) {
            let factor = big(&rows[row][column] / &pivot[column]);
            for (entry, above) in rows[row].iter_mut().zip(&pivot).skip(column) {
                *entry -= &factor * above;
            }
        }
    }
    rows.iter().enumerate().map(|(index, row)| big(&row[size] / &row[index])).collect()
}
