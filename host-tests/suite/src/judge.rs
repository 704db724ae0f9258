//! Whether results are within their bound.

use catalog::{Bound, Instance, Point, Results, Truth};
use kernels::word::UNWRITTEN;

/// The oracle's view of some results.
#[derive(Clone, Copy, Debug)]
pub struct Verdict {
    /// In the row's unit, and over the condition number if the row allows for that.
    pub error: f64,
    pub passed: bool,
    /// The correctly rounded results.
    pub expected: Results,
    /// Whether only those would pass.
    pub exact: bool,
}

/// The greatest error of `results`, if `reference` were exact.
fn distance(instance: &Instance, point: &Point, results: &Results, reference: &Results) -> f64 {
    let truths = instance
        .results
        .iter()
        .zip(reference)
        .map(|(&ty, &word)| (word, Truth::of(ty, ty.value(word))));
    error(instance, results, truths, instance.floor(point))
}

/// Whether each result has the expected bits, or is NaN where that is.
pub fn identical(instance: &Instance, results: &Results, expected: &Results) -> bool {
    let mut pairs = instance.results.iter().zip(results.iter().zip(expected));
    pairs.all(|(ty, (&result, &expected))| result != UNWRITTEN && ty.same(result, expected))
}

fn error(
    instance: &Instance,
    results: &Results,
    truths: impl Iterator<Item = (u64, Truth)>,
    floor: f64,
) -> f64 {
    let errors =
        instance.results.iter().zip(results).zip(truths).map(|((&ty, &result), (word, truth))| {
            match result {
                UNWRITTEN => f64::INFINITY,
                _ if ty.is_float() => truth.error(ty, ty.value(result), floor),
                _ if ty.same(result, word) => 0.0,
                _ => f64::INFINITY,
            }
        });
    errors.fold(0.0, f64::max)
}

/// The verdict, unless the oracle has no answer.
#[cfg(feature = "mpfr")]
pub fn judge(instance: &Instance, point: &Point, results: &Results) -> Option<Verdict> {
    let answers = oracle::answers(instance, point)?;
    let expected = std::array::from_fn(|index| answers.get(index).map_or(0, |answer| answer.word));
    let error_above =
        |floor| error(instance, results, answers.iter().map(|a| (a.word, a.truth)), floor);
    let mut error = error_above(instance.floor(point));

    if instance.conditioned
        && error > instance.bound.ulps().min(1.0)
        && answers[0].truth.value.is_finite()
    {
        let sensitivity = oracle::sensitivity(instance, point)?;
        // At a zero the condition number is infinite, but the absolute sensitivity is not.
        error = match sensitivity.relative {
            condition if condition.is_finite() && error.is_finite() => error / condition.max(1.0),
            _ => error_above(sensitivity.absolute),
        };
    }

    // Annex F's special values, and the exact results that some rows promise.
    let is_special = |(ty, &word): (&catalog::Type, &u64)| {
        ty.is_float() && (ty.value(word) == 0.0 || !ty.value(word).is_finite())
    };
    let has_special = instance.arguments.iter().zip(point).any(is_special);
    let is_approximate = instance.conditioned || instance.group == catalog::Group::Fast;
    let promised = instance.exact_if_representable || has_special && !is_approximate;
    let representable = answers.iter().all(|answer| answer.truth.residual == 0.0);
    let exact = instance.bound == Bound::Rounded || promised && representable;
    let passed = if exact {
        identical(instance, results, &expected)
    } else {
        error <= instance.bound.ulps()
    };
    Some(Verdict { error, passed, expected, exact })
}

#[cfg(not(feature = "mpfr"))]
pub fn judge(_: &Instance, _: &Point, _: &Results) -> Option<Verdict> {
    None
}

/// Whether `results` are as near to `reference` as the bound and `slack` allow.
pub fn agrees(
    instance: &Instance,
    point: &Point,
    results: &Results,
    reference: &Results,
    slack: f64,
) -> bool {
    match instance.bound {
        Bound::Rounded => identical(instance, results, reference),
        Bound::Ulps(bound) => distance(instance, point, results, reference) <= bound + slack,
    }
}
