//! One function at one type.

use crate::{Range, Type, Unit};

/// The arguments' words, followed by zeros.
pub type Point = [u64; 4];
/// The results' words, followed by zeros.
pub type Results = [u64; 4];

/// A row at one of its types.
///
/// In its Rust and CUDA expressions the arguments are `a`, `b`, `c` and `d`, and `F` is `ty`.
/// CUDA's gives the first result, and leaves any others in `z`, `v` and `w`.
#[derive(Clone, Debug)]
pub struct Instance {
    /// The path under `cuda_cmath`.
    pub name: String,
    /// The catalog's module that lists it.
    pub family: &'static str,
    /// The type that `F` stands for.
    pub ty: Type,
    /// The kind of contract that it has.
    pub tier: Tier,
    /// The arguments' types.
    pub arguments: Vec<Type>,
    /// The results' types.
    pub results: Vec<Type>,
    /// The name of the oracle that judges it.
    pub oracle: String,
    /// The greatest error allowed.
    pub bound: Bound,
    /// What the error is counted in.
    pub unit: Unit,
    /// Whether a result that the type can hold must come out exactly.
    pub exact_if_representable: bool,
    /// The arguments on which the contract holds.
    pub domain: fn(&[f64]) -> bool,
    /// How many times fewer points than usual the oracle is asked about.
    pub oracle_cost: usize,
    /// `ordinary`, `wide`, then any others.
    pub workloads: Vec<Workload>,
    /// The mean of speeds that it belongs to.
    pub group: Group,
    /// What CUDA C++ offers in its place.
    pub peer: Option<Peer>,
    /// What other libraries offer.
    pub rivals: Vec<Rival>,
    /// A Rust expression that replaces the last argument before the call. A timing kernel evaluates
    /// it outside its loop, and feeds nothing back into that argument.
    pub prepared: Option<String>,
    pub(crate) calls: Vec<(Subject, String)>,
}

/// The greatest error allowed.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Bound {
    /// The one right answer: the true value, rounded to nearest if need be.
    Rounded,
    /// This many units.
    Ulps(f64),
}

/// A kind of contract.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tier {
    /// A bound over the whole domain, with C's special values.
    Default,
    /// The same, but `f32` and the half types may compute in `f64`: C++17's special functions.
    Widening,
    /// A stated error on a stated range.
    Fast,
    /// The nearest float, which may take `f64`.
    CorrectlyRounded,
}

/// A distribution of points.
#[derive(Clone, Debug)]
pub struct Workload {
    /// Its name in the benchmark. A workload without one is only for tests.
    pub name: Option<&'static str>,
    /// One range for each argument.
    pub ranges: Vec<Range>,
}

/// Functions whose speeds are averaged together.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Group {
    /// Single instructions and bit operations.
    Basic,
    /// `fmod` and its kin.
    Remainder,
    /// Exponentials, logarithms, powers, roots, norms, and trigonometry.
    Elementary,
    /// CUDA's special functions.
    Special,
    /// C++17's special functions.
    Cxx17,
    /// The module `complex`.
    Complex,
    /// The module `special`, but for the next group.
    Scipy,
    /// The incomplete gamma and beta functions, and their inverses.
    Incomplete,
    /// The `fast` tier.
    Fast,
    /// The `cr` tier.
    CorrectlyRounded,
    /// The module `array`. In its Rust expressions, each argument and the value are arrays.
    Array,
    /// Another name for a function that a mean already counts.
    Alias,
}

/// A CUDA C++ expression to be timed beside ours.
#[derive(Clone, Debug)]
pub struct Peer {
    /// The expression.
    pub expression: String,
    /// Whether it is the obvious formula for a function that CUDA lacks.
    pub is_formula: bool,
}

/// A library whose device code is timed too, beside the row's own [`Peer`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Library {
    /// `thrust::complex`.
    Thrust,
    /// Boost.Math.
    Boost,
    /// The headers that CuPy installs, which are SciPy's `xsf`.
    Cupy,
    /// The headers that PyTorch installs.
    Torch,
}

/// A library's CUDA C++ expression for a function.
#[derive(Clone, Debug)]
pub struct Rival {
    /// The library.
    pub library: Library,
    /// The header, as `#include <…>` names it.
    pub header: String,
    /// The expression.
    pub expression: String,
}

/// A Rust implementation that has kernels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Subject {
    /// The function under test.
    Ours,
    /// The binding in `cuda_cmath::libdevice`.
    Libdevice,
    /// The `libm` crate's function.
    Libm,
    /// What a sweep of all `f32` inputs compares with. Its float results are widened to `f64`.
    Screen,
}

impl Bound {
    /// The bound as a number.
    pub fn ulps(self) -> f64 {
        match self {
            Self::Rounded => 0.5,
            Self::Ulps(ulps) => ulps,
        }
    }
}

impl Instance {
    /// `sin/f32`, say.
    pub fn id(&self) -> String {
        format!("{}/{}", self.name, self.ty.name())
    }

    /// The Rust expression for `subject`, if the function has one.
    pub fn call(&self, subject: Subject) -> Option<&str> {
        self.calls.iter().find(|(other, _)| *other == subject).map(|(_, call)| call.as_str())
    }

    /// The types of `subject`'s results.
    pub fn results_of(&self, subject: Subject) -> Vec<Type> {
        let widen = |ty: Type| subject == Subject::Screen && ty.is_float();
        self.results.iter().map(|&ty| if widen(ty) { Type::F64 } else { ty }).collect()
    }

    /// The name of the kernel that evaluates `subject`. Its timing kernel adds the prefix `time_`.
    pub fn kernel(&self, subject: Subject) -> String {
        format!("{subject:?}_{}", self.id()).to_lowercase().replace("::", "_").replace('/', "_")
    }

    /// Whether a peer is the same function, and not a formula.
    pub fn has_native_peer(&self) -> bool {
        self.peer.as_ref().is_some_and(|peer| !peer.is_formula) || !self.rivals.is_empty()
    }

    /// Whether the benchmark has a row for it: it has a peer, or is one of C++17's in its own type.
    pub fn is_timed(&self) -> bool {
        let is_cxx17 = self.group == Group::Cxx17 && self.ty.width() > 16;
        is_cxx17
            || self.peer.is_some()
            || !self.rivals.is_empty()
            || self.call(Subject::Libm).is_some()
    }

    /// Whether it is a transcendental or remainder function in `f32` or `f64`, as in the headline.
    pub fn is_transcendental(&self) -> bool {
        matches!(self.group, Group::Elementary | Group::Special | Group::Remainder)
            && matches!(self.ty, Type::F32 | Type::F64)
    }

    /// Whether the benchmark's survey calls it in other ways.
    pub fn is_surveyed(&self) -> bool {
        let is_chosen = match self.group {
            Group::Complex | Group::Scipy | Group::Incomplete => true,
            Group::CorrectlyRounded => self.ty == Type::F64,
            _ if self.is_transcendental() => {
                self.has_native_peer()
                    && self.arguments.iter().chain(&self.results).all(|&ty| ty == self.ty)
            }
            _ => self.name == "powi" || self.name.starts_with("stand_in::"),
        };
        is_chosen && self.ty.width() > 16
    }

    /// Whether the survey also builds a kernel with many calls of it, which is slow to compile.
    pub fn is_showcased(&self) -> bool {
        ["exp", "log", "pow", "sin", "atan2", "tanh", "erfc", "lgamma", "fmod"]
            .contains(&self.name.as_str())
    }

    /// Whether it panics outside its domain, as Rust's integer division does.
    pub fn may_panic(&self) -> bool {
        self.family == "integer"
    }

    /// Ordinary points that one kernel has as constants, for the functions that start from estimates.
    pub fn constant_points(&self) -> Vec<Point> {
        let has_estimates = matches!(self.tier, Tier::Default | Tier::Fast)
            && matches!(self.bound, Bound::Ulps(_))
            && self.group != Group::Alias;
        let point = |count: u64| {
            std::array::from_fn(|index| {
                // Multiples of the golden ratio spread evenly.
                let random = (4 * count + index as u64 + 1).wrapping_mul(0x9e37_79b9_7f4a_7c15);
                let sample = |&ty: &Type| self.workloads[0].ranges[index].sample(ty, random);
                self.arguments.get(index).map_or(0, sample)
            })
        };
        (0..if has_estimates && self.ty == Type::F32 { 4 } else { 0 }).map(point).collect()
    }

    /// The values of the arguments at `point`.
    pub fn values(&self, point: &Point) -> Vec<f64> {
        self.arguments.iter().zip(point).map(|(ty, &word)| ty.value(word)).collect()
    }

    /// Whether the contract covers `point`.
    pub fn admits(&self, point: &Point) -> bool {
        (self.domain)(&self.values(point))
    }
}
