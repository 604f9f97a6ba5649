//! Exact numbers: fractions and the two infinities.

use num_rational::Ratio;
use num_traits::{CheckedAdd, CheckedDiv, CheckedMul};
use std::cmp::Ordering;
use std::fmt;

/// An exact fraction in lowest terms, or an infinity. A denominator of zero marks an infinity, which
/// keeps this at 16 bytes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Number {
    numerator: i64,
    denominator: i64,
}

impl Number {
    pub const ZERO: Self = Self::whole(0);
    pub const ONE: Self = Self::whole(1);
    pub const INFINITY: Self = Self { numerator: 1, denominator: 0 };
    pub const NEG_INFINITY: Self = Self { numerator: -1, denominator: 0 };

    pub const fn whole(value: i64) -> Self {
        Self { numerator: value, denominator: 1 }
    }

    /// Makes a fraction, or returns `None` for a zero denominator or a result too large to hold.
    pub fn fraction(numerator: i128, denominator: i128) -> Option<Self> {
        (denominator != 0).then(|| Ratio::new(numerator, denominator)).and_then(Self::narrow)
    }

    fn narrow(ratio: Ratio<i128>) -> Option<Self> {
        let numerator = i64::try_from(*ratio.numer()).ok().filter(|&value| value != i64::MIN)?;
        Some(Self { numerator, denominator: i64::try_from(*ratio.denom()).ok()? })
    }

    fn wide(self) -> Option<Ratio<i128>> {
        self.is_finite().then(|| Ratio::new_raw(self.numerator.into(), self.denominator.into()))
    }

    pub fn is_finite(self) -> bool {
        self.denominator != 0
    }

    pub fn is_negative(self) -> bool {
        self.numerator < 0
    }

    pub fn as_whole(self) -> Option<i64> {
        (self.denominator == 1).then_some(self.numerator)
    }

    /// The numerator and the positive denominator in lowest terms, or `None` for an infinity.
    pub fn parts(self) -> Option<(i64, i64)> {
        self.is_finite().then_some((self.numerator, self.denominator))
    }

    /// The nearest float, which is never for a search or an expression.
    pub fn approximate(self) -> f64 {
        self.numerator as f64 / self.denominator as f64
    }

    /// Returns a float to nine decimals, or an infinity where it is too large for that.
    pub fn near(float: f64) -> Self {
        const SCALE: i128 = 1_000_000_000;
        let beyond = if float < 0.0 { Self::NEG_INFINITY } else { Self::INFINITY };
        Self::fraction((float * SCALE as f64).round() as i128, SCALE).unwrap_or(beyond)
    }

    /// Writes the number in ASCII to two decimals, as pages show one that has no exact form.
    pub fn two_decimals(self) -> String {
        let hundredths = (self.approximate() * 100.0).round();
        format!("{}{:.2}", if hundredths < 0.0 { "-" } else { "" }, hundredths.abs() / 100.0)
    }

    /// Adds two numbers. Like the other operations, it returns `None` for an infinity or a result too
    /// large to hold.
    pub fn plus(self, other: Self) -> Option<Self> {
        Self::narrow(self.wide()?.checked_add(&other.wide()?)?)
    }

    pub fn times(self, other: Self) -> Option<Self> {
        Self::narrow(self.wide()?.checked_mul(&other.wide()?)?)
    }

    pub fn over(self, other: Self) -> Option<Self> {
        Self::narrow(self.wide()?.checked_div(&other.wide()?)?)
    }

    pub fn is_decimal(self) -> bool {
        let mut rest = self.denominator;
        for factor in [2, 5] {
            while rest != 0 && rest % factor == 0 {
                rest /= factor;
            }
        }
        rest == 1
    }
}

impl std::ops::Neg for Number {
    type Output = Self;

    fn neg(self) -> Self {
        Self { numerator: -self.numerator, ..self }
    }
}

impl From<usize> for Number {
    fn from(count: usize) -> Self {
        Self::whole(i64::try_from(count).unwrap_or(i64::MAX))
    }
}

impl Ord for Number {
    fn cmp(&self, other: &Self) -> Ordering {
        if self.denominator == other.denominator {
            return self.numerator.cmp(&other.numerator);
        }
        let cross = |a: &Self, b: &Self| i128::from(a.numerator) * i128::from(b.denominator);
        cross(self, other).cmp(&cross(other, self))
    }
}

impl PartialOrd for Number {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

/// Writes the number in ASCII, as a tree file would have it: `-0.25`, `7/3`, `inf`.
impl fmt::Display for Number {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let sign = if self.is_negative() { "-" } else { "" };
        let (size, denominator) = (i128::from(self.numerator).abs(), i128::from(self.denominator));
        match denominator {
            0 => write!(out, "{sign}inf"),
            1 => write!(out, "{}", self.numerator),
            _ if !self.is_decimal() => write!(out, "{sign}{size}/{denominator}"),
            _ => {
                write!(out, "{sign}{}.", size / denominator)?;
                let mut rest = size % denominator;
                while rest != 0 {
                    write!(out, "{}", rest * 10 / denominator)?;
                    rest = rest * 10 % denominator;
                }
                Ok(())
            }
        }
    }
}

impl fmt::Debug for Number {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}
