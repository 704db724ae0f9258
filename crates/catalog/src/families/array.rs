//! The default functions over arrays.

use super::{exact, length};
use crate::row::Row;

pub fn rows() -> Vec<Row> {
    let mut defaults = [length::rows(), exact::rows()].concat();
    defaults.retain(|row| ["hypot", "logb"].contains(&row.name()));
    defaults.iter().map(Row::over_arrays).collect()
}
