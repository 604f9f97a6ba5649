//! A number that is known exactly, or known to lie between two bounds.

use super::fraction::{MAX_BITS, bits, order};
use super::root::Root;
use crate::base::diagnostic::excerpt;
use crate::engine::tree::Number;
use crate::text::expression::fault::{Fault, Result, fault};
use num_bigint::BigInt;
use num_rational::BigRational;
use num_traits::{Pow, ToPrimitive, Zero};
use std::cmp::Ordering;

/// The most digits that a numeral may have, and the most places that its point may be moved.
pub const MAX_DIGITS: usize = 600;

/// A real is any number that an expression computes with.
#[derive(Clone)]
pub enum Real {
    Integer(BigInt),
    /// A fraction, which Tera calls a float. It may be whole, as `4 / 2` is, and is then `2.0` as text.
    Fraction(BigRational),
    Infinite {
        is_negative: bool,
    },
    /// Finite bounds on a number such as `2 ** 0.5`, which may settle a rounding or a comparison.
    /// The number itself comes with them if it is a fraction's root.
    Between(f64, f64, Option<Box<Root>>),
}

impl Real {
    /// Reads `12`, `-0.5`, `1e-3`, `7/3` or `inf`.
    pub fn parse(text: &str) -> Result<Self> {
        let is_infinite = text.parse().is_ok_and(f64::is_infinite) && !text.contains(char::is_numeric);
        let number = match text.split_once('/') {
            _ if text.len() > MAX_DIGITS || text.contains('_') => None,
            _ if is_infinite => Some(Self::Infinite { is_negative: text.starts_with('-') }),
            Some(_) => text.parse().ok().map(Self::Fraction),
            None => text.parse().ok().map(Self::Integer).or_else(|| decimal(text).map(Self::Fraction)),
        };
        number.ok_or_else(|| {
            Fault::new(
                format!("`{}` can't be read as a number", excerpt(text)),
                "write it like `12` or `0.25`",
            )
        })
    }

    /// Takes a Monte Carlo score, whose float is all that there is of it.
    pub fn measured(number: Number) -> Self {
        Self::Between(number.approximate(), number.approximate(), None)
    }

    /// Writes a measured number to the two decimals that pages show.
    pub fn measurement(&self) -> Option<String> {
        match self {
            Self::Between(low, high, _) if low == high => Some(Number::near(*low).two_decimals()),
            _ => None,
        }
    }

    /// A number that is somewhere from `low` to `high`, and exact if they agree.
    pub(super) fn enclosed(low: BigRational, high: &BigRational) -> Result<Self> {
        if low == *high && bits(&low) <= MAX_BITS {
            return Ok(Self::Fraction(low));
        }
        Self::between(float(&low), float(high))
    }

    /// A number between two floats that were each rounded to the nearest.
    pub(super) fn between(low: f64, high: f64) -> Result<Self> {
        let (low, high) = (low.next_down(), high.next_up());
        if low.is_finite() && high.is_finite() { Ok(Self::Between(low, high, None)) } else { too_large() }
    }

    /// The least and the most that a finite number may be.
    pub(super) fn bounds(&self) -> Option<[BigRational; 2]> {
        match self {
            Self::Between(low, high, _) => {
                Some([BigRational::from_float(*low)?, BigRational::from_float(*high)?])
            }
            _ => self.exact().map(|exact| [exact.clone(), exact]),
        }
    }

    pub(super) fn exact(&self) -> Option<BigRational> {
        match self {
            Self::Integer(integer) => Some(integer.clone().into()),
            Self::Fraction(fraction) => Some(fraction.clone()),
            Self::Infinite { .. } | Self::Between(..) => None,
        }
    }

    pub(super) fn root(&self) -> Option<Root> {
        match self {
            Self::Between(.., root) => root.as_deref().cloned(),
            _ => self.exact().map(Root::from),
        }
    }

    pub fn whole(&self) -> Option<&BigInt> {
        match self {
            Self::Integer(integer) => Some(integer),
            Self::Fraction(fraction) if fraction.is_integer() => Some(fraction.numer()),
            _ => None,
        }
    }

    /// Refuses a number whose bounds have a whole number between them.
    pub fn check_wholeness_is_known(&self) -> Result<()> {
        match self {
            Self::Between(low, high, None) if high.floor() >= *low => too_close(),
            _ => Ok(()),
        }
    }

    /// The size of the larger of the numerator and the denominator.
    pub fn bits(&self) -> usize {
        match self {
            Self::Integer(integer) => integer.bits() as usize,
            Self::Fraction(fraction) => bits(fraction),
            Self::Infinite { .. } => 0,
            Self::Between(.., root) => {
                self.bounds().iter().flatten().map(bits).chain(root.as_deref().map(Root::bits)).sum()
            }
        }
    }

    /// The same number, as no [`Real::Integer`].
    pub fn into_fraction(self) -> Self {
        if let Self::Integer(integer) = self { Self::Fraction(integer.into()) } else { self }
    }

    pub fn negated(&self) -> Self {
        match self {
            Self::Integer(integer) => Self::Integer(-integer),
            Self::Fraction(fraction) => Self::Fraction(-fraction),
            Self::Infinite { is_negative } => Self::Infinite { is_negative: !is_negative },
            Self::Between(low, high, root) => {
                Self::Between(-high, -low, root.as_ref().map(|root| root.negated().into()))
            }
        }
    }

    pub fn abs(&self) -> Self {
        match (self, self.sign()) {
            (Self::Between(low, high, _), Err(_)) => Self::Between(0.0, high.max(-low), None),
            (_, Ok(Ordering::Less)) => self.negated(),
            _ => self.clone(),
        }
    }

    /// How the number compares with zero.
    pub fn sign(&self) -> Result<Ordering> {
        self.compare(&Self::Integer(BigInt::zero()))
    }

    /// Orders two numbers, and refuses to if their bounds overlap and they aren't both roots.
    pub fn compare(&self, other: &Self) -> Result<Ordering> {
        if let (Self::Integer(a), Self::Integer(b)) = (self, other) {
            return Ok(a.cmp(b));
        }
        let rank = |number: &Self| match number {
            Self::Infinite { is_negative: true } => -1,
            Self::Infinite { is_negative: false } => 1,
            _ => 0,
        };
        let (Some([low, high]), Some([other_low, other_high])) = (self.bounds(), other.bounds()) else {
            return Ok(rank(self).cmp(&rank(other)));
        };
        match (order(&low, &other_high), order(&high, &other_low)) {
            (least, most) if least == most => Ok(least),
            _ => self.root().zip(other.root()).and_then(|(a, b)| a.compare(&b)).map_or_else(too_close, Ok),
        }
    }

    /// The number as a result to print.
    pub fn to_number(&self) -> Result<Number> {
        let number = match self {
            Self::Integer(integer) => integer.to_i128().and_then(|integer| Number::fraction(integer, 1)),
            Self::Fraction(fraction) => (fraction.numer().to_i128().zip(fraction.denom().to_i128()))
                .and_then(|(above, below)| Number::fraction(above, below)),
            Self::Infinite { is_negative: true } => Some(Number::NEG_INFINITY),
            Self::Infinite { is_negative: false } => Some(Number::INFINITY),
            Self::Between(..) => None,
        };
        match number {
            Some(number) => Ok(number),
            None if self.whole().is_some() => too_large(),
            None => {
                fault("the result can't be held exactly", "round it, as in `(a / b) | round(precision=2)`")
            }
        }
    }
}

impl From<Number> for Real {
    fn from(number: Number) -> Self {
        match number.parts() {
            Some((whole, 1)) => Self::Integer(whole.into()),
            Some((above, below)) => Self::Fraction(BigRational::new_raw(above.into(), below.into())),
            None => Self::Infinite { is_negative: number.is_negative() },
        }
    }
}

fn decimal(text: &str) -> Option<BigRational> {
    // The standard library checks the form, and only its rounded result is of no use.
    text.parse::<f64>().ok()?;
    let (digits, exponent) = text.split_once(['e', 'E']).unwrap_or((text, "0"));
    let (whole, decimals) = digits.split_once('.').unwrap_or((digits, ""));
    let places = exponent.parse::<i128>().ok()?.checked_sub(decimals.len() as i128)?;
    Some(power_of_ten(places)? * [whole, decimals].concat().parse::<BigInt>().ok()?)
}

pub fn power_of_ten(places: i128) -> Option<BigRational> {
    (places.unsigned_abs() <= MAX_DIGITS as u128)
        .then(|| BigRational::from(BigInt::from(10)).pow(places as i32))
}

/// The nearest float, which is infinite for a number beyond them all.
pub fn float(fraction: &BigRational) -> f64 {
    fraction.to_f64().unwrap_or(f64::NAN)
}

pub fn too_close<T>() -> Result<T> {
    fault(
        "a number here isn't known exactly, and is too close to another to tell them apart",
        "round it, as in `(a ** 0.5) | round(precision=6)`",
    )
}

pub fn too_large<T>() -> Result<T> {
    fault(
        "the result is too large to hold exactly",
        "a number to print has up to 18 digits: write it as a formula",
    )
}
