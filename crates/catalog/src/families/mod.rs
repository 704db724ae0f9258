//! The rows, by family.

// Declared outside the macro, where rustfmt can find them.
mod analytic;
mod array;
mod bessel;
mod bessel_general;
mod calling;
mod cr;
mod directed;
mod elliptic;
mod error_function;
mod exact;
mod exponential;
mod fast;
mod gamma;
mod half_precision;
mod hyperbolic;
mod integer;
mod inverse_hyperbolic;
mod inverse_trig;
mod length;
mod logarithm;
mod modulo;
mod orthogonal;
mod power;
mod root;
mod trig;

use std::sync::LazyLock;

pub(crate) use half_precision::{HALVES, amend as amend_for_half};

use crate::{Group, Instance};

macro_rules! families {
    ($($family:ident: $group:ident,)*) => {
        static INSTANCES: LazyLock<Vec<Instance>> = LazyLock::new(|| {
            let families = [$((stringify!($family), Group::$group, $family::rows())),*];
            let expand = |(family, group, rows): (_, _, Vec<crate::row::Row>)| {
                rows.into_iter().flat_map(move |row| row.instances(family, group))
            };
            families.into_iter().flat_map(expand).collect()
        });
    };
}

families! {
    exact: Basic,
    integer: Basic,
    modulo: Remainder,
    exponential: Elementary,
    logarithm: Elementary,
    hyperbolic: Elementary,
    inverse_hyperbolic: Elementary,
    power: Elementary,
    root: Elementary,
    length: Elementary,
    trig: Elementary,
    inverse_trig: Elementary,
    error_function: Special,
    gamma: Special,
    bessel: Special,
    bessel_general: Cxx17,
    elliptic: Cxx17,
    orthogonal: Cxx17,
    analytic: Cxx17,
    fast: Fast,
    cr: CorrectlyRounded,
    directed: Basic,
    array: Array,
    calling: Alias,
    half_precision: Basic,
}

/// Every function at each of its types.
pub fn instances() -> &'static [Instance] {
    &INSTANCES
}
