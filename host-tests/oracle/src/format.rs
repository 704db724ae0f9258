//! Rounding a true value to a type.

use catalog::{Truth, Type};
use rug::float::Round;

use crate::{Answer, Big, big};

/// `value` rounded to the float type `ty`, with its subnormals and its overflow.
pub fn round_to(ty: Type, value: &Big, direction: Round) -> Big {
    if !value.is_normal() {
        return value.clone();
    }
    let ulp = ulp_exponent(ty, value);
    let ulps = value.clone() >> ulp;
    let away_from_zero = match direction {
        Round::Up => value.is_sign_positive(),
        Round::Down => value.is_sign_negative(),
        other => other != Round::Zero,
    };
    let whole = match direction {
        Round::Nearest => ulps.round_even(),
        _ if away_from_zero => ulps.abs().ceil().copysign(value),
        _ => ulps.trunc(),
    };
    let rounded = whole << ulp;
    let greatest = ty.greatest();
    if *rounded.as_abs() <= greatest {
        return rounded;
    }
    big(if away_from_zero { f64::INFINITY } else { greatest }).copysign(value)
}

fn ulp_exponent(ty: Type, value: &Big) -> i32 {
    ty.ulp_exponent(value.get_exp().map_or(i32::MIN, |exponent| exponent - 1))
}

pub fn answer(ty: Type, value: &Big) -> Answer {
    if !ty.is_float() {
        let whole = value.to_integer().expect("a finite integer result");
        let word = ty.truncate(whole.to_u64_wrapping());
        return Answer { word, truth: Truth::of(Type::F64, value.to_f64()) };
    }
    let rounded = round_to(ty, value, Round::Nearest).to_f64();
    let mut truth = Truth::of(ty, rounded);
    if value.is_normal() {
        let overflow = big(rounded.signum()) << (ty.max_exponent() + 1);
        let anchor = if rounded.is_finite() { big(rounded) } else { overflow };
        truth.ulp_exponent = ulp_exponent(ty, value);
        let residual = (value.clone() - anchor) >> truth.ulp_exponent;
        // Rounding away from zero keeps the residual of an inexact result from vanishing.
        truth.residual = residual.to_f64_round(Round::AwayZero);
    }
    Answer { word: ty.word(rounded), truth }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn rounds_as_the_hardware_narrows() {
        let tie = 1.5 * f64::from(f32::from_bits(1));
        for value in [0.1, -tie, tie / 3.0, -1e-60, 3.402_823_5e38, 3.402_823_6e38, -1e300] {
            assert_eq!(answer(Type::F32, &big(value)).word, u64::from((value as f32).to_bits()));
        }
    }

    #[test]
    fn directed_rounding_overflows_on_one_side() {
        assert_eq!(round_to(Type::F32, &big(1e300), Round::Down), f32::MAX);
        assert_eq!(round_to(Type::F32, &big(-1e300), Round::Down), f32::NEG_INFINITY);
        assert_eq!(round_to(Type::F32, &big(1e-60), Round::Up), f32::from_bits(1));
    }

    #[test]
    fn keeps_the_ulp_of_a_value_that_rounds_up_to_a_power_of_two() {
        let truth = answer(Type::F64, &(big(1) - (big(1) >> 55))).truth;
        assert_eq!(truth.error(Type::F64, 1.0, 0.0), 0.25);
    }
}
