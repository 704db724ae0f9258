//! Distributions of one argument.

use crate::Type;

/// A distribution of values. Ends beyond a type's finite range are pulled in to it.
#[derive(Clone, Copy, Debug)]
pub struct Range {
    shape: Shape,
    from: f64,
    to: f64,
    /// Whether half of the values are negated.
    signed: bool,
    offset: f64,
}

#[derive(Clone, Copy, Debug)]
enum Shape {
    Uniform,
    LogUniform,
    Binades,
    Whole,
}

impl Range {
    /// Every finite value that is not negative, each exponent equally likely.
    pub const POSITIVE: Self = Self::binades(0.0, f64::MAX);
    /// Every finite value, each exponent equally likely.
    pub const ALL: Self = Self::POSITIVE.signed();

    const fn new(shape: Shape, from: f64, to: f64) -> Self {
        Self { shape, from, to, signed: false, offset: -0.0 }
    }

    /// Uniform in value.
    pub const fn uniform(from: f64, to: f64) -> Self {
        Self::new(Shape::Uniform, from, to)
    }

    /// Uniform in logarithm, between positive ends.
    pub const fn log_uniform(from: f64, to: f64) -> Self {
        Self::new(Shape::LogUniform, from, to)
    }

    /// Uniform over a float's bit patterns, or an integer's lengths, between ends of at least 0.
    pub const fn binades(from: f64, to: f64) -> Self {
        Self::new(Shape::Binades, from, to)
    }

    /// Whole numbers, both ends included.
    pub const fn whole(from: i64, to: i64) -> Self {
        Self::new(Shape::Whole, from as f64, to as f64)
    }

    /// Either side of `centre`, at every scale of distance up to `radius`: for seams and zeros.
    pub const fn near(centre: f64, radius: f64) -> Self {
        Self::log_uniform(radius * f64::EPSILON, radius).signed().plus(centre)
    }

    /// The same magnitudes, with either sign.
    pub const fn signed(self) -> Self {
        Self { signed: true, ..self }
    }

    /// The same values, moved by `offset`.
    pub const fn plus(self, offset: f64) -> Self {
        Self { offset, ..self }
    }

    /// The word that 64 random bits select.
    pub fn sample(&self, ty: Type, random: u64) -> u64 {
        if let Some(lane) = ty.lane() {
            return Type::join(
                [random, random.rotate_left(32)].map(|bits| self.sample(lane, bits)),
            );
        }
        let greatest = ty.greatest();
        let [from, to] = [self.from, self.to].map(|end| end.clamp(-greatest, greatest));
        // The last bit is kept for the sign.
        let fraction = (random >> 1) as f64 / (1_u64 << 63) as f64;
        let between = |from: f64, to: f64| from * (1.0 - fraction) + to * fraction;
        let magnitude = match self.shape {
            Shape::Uniform => between(from, to),
            Shape::LogUniform => libm::exp(between(libm::log(from), libm::log(to))),
            Shape::Whole => between(from, to + 1.0).floor().min(to),
            Shape::Binades if ty.is_float() => {
                let count = u128::from(ty.word(to) - ty.word(from)) + 1;
                ty.value(ty.word(from) + ((u128::from(random >> 1) * count) >> 63) as u64)
            }
            Shape::Binades => libm::expm1(between(libm::log1p(from), libm::log1p(to))),
        };
        let negate = self.signed && random & 1 == 1 && !matches!(ty, Type::U32 | Type::U64);
        ty.word(if negate { -magnitude } else { magnitude } + self.offset)
    }
}
