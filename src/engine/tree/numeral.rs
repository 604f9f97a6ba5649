//! Reads numbers as people type them, in any of the digits that our readers' keyboards give.

use super::number::Number;
use crate::base::diagnostic::{Outcome, excerpt};
use crate::base::source::Yaml;
use num_rational::Ratio;
use num_traits::{CheckedAdd, CheckedDiv};
use std::ops::RangeInclusive;
use std::str::FromStr;
use unicode_properties::{GeneralCategory, UnicodeGeneralCategory};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum BadNumber {
    Unreadable,
    Comma,
    ZeroDenominator,
    TooLarge,
}

impl BadNumber {
    pub fn hint(self) -> &'static str {
        match self {
            Self::Unreadable => "write a number such as `3`, `-0.25`, `1/3` or `inf`",
            Self::Comma => {
                "write a decimal with a point, not a decimal comma (`0.5`), and a list in brackets"
            }
            Self::ZeroDenominator => "a fraction can't have 0 below the line; for infinity write `inf`",
            Self::TooLarge => {
                "numbers are held exactly, in at most 18 digits above and below the line: use fewer"
            }
        }
    }
}

impl FromStr for Number {
    type Err = BadNumber;

    fn from_str(typed: &str) -> Result<Self, BadNumber> {
        if let Some(whole) = typed.parse().ok().filter(|&whole| whole != i64::MIN) {
            return Ok(Self::whole(whole));
        }
        let plain: String = typed.chars().filter_map(to_ascii).collect();
        let plain = plain.trim();
        let size = magnitude(plain.strip_prefix(['-', '+']).unwrap_or(plain))?;
        Ok(if plain.starts_with('-') { -size } else { size })
    }
}

/// Turns a digit of any script, or a sign of a number, into ASCII. Unseen marks are dropped.
pub fn to_ascii(c: char) -> Option<char> {
    let is_digit = |code: &u32| {
        char::from_u32(*code).is_some_and(|c| c.general_category() == GeneralCategory::DecimalNumber)
    };
    match c {
        '−' | '–' => Some('-'),
        '٫' => Some('.'),
        '⁄' => Some('/'),
        '！'..='～' => char::from_u32(c as u32 - 0xfee0).map(|c| c.to_ascii_lowercase()),
        // Every script's digits run from its zero to its nine.
        _ if is_digit(&(c as u32)) => {
            char::from_digit((0..c as u32).rev().take_while(is_digit).count() as u32 % 10, 10)
        }
        // Direction marks come along when a number is copied from right-to-left text.
        _ if c.general_category() == GeneralCategory::Format => None,
        _ => Some(c.to_ascii_lowercase()),
    }
}

fn magnitude(text: &str) -> Result<Number, BadNumber> {
    if matches!(text, "inf" | ".inf" | "infinity" | "∞") {
        return Ok(Number::INFINITY);
    }
    if text.contains(',') {
        return Err(BadNumber::Comma);
    }
    let Some((above, below)) = text.split_once('/') else { return decimal(text) };
    match (decimal(above.trim_end())?, decimal(below.trim_start())?) {
        (_, Number::ZERO) => Err(BadNumber::ZeroDenominator),
        (above, below) => above.over(below).ok_or(BadNumber::TooLarge),
    }
}

fn decimal(text: &str) -> Result<Number, BadNumber> {
    let all_digits = |part: &str| !part.is_empty() && part.bytes().all(|byte| byte.is_ascii_digit());
    let (mantissa, exponent) = text.split_once('e').unwrap_or((text, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let digits = format!("{whole}{fraction}");
    if !all_digits(&digits) || !all_digits(exponent.strip_prefix(['-', '+']).unwrap_or(exponent)) {
        return Err(BadNumber::Unreadable);
    }
    let significant = digits.trim_end_matches('0');
    if significant.is_empty() {
        return Ok(Number::ZERO);
    }
    let exact = || {
        let zeros = (digits.len() - significant.len()) as i64;
        let power = exponent.parse::<i64>().ok()?.checked_add(zeros - fraction.len() as i64)?;
        let (whole, fraction) =
            significant.split_at(significant.len().saturating_sub(power.min(0).unsigned_abs() as usize));
        let whole: i128 = if whole.is_empty() { 0 } else { whole.parse().ok()? };
        if power >= 0 {
            return Number::fraction(whole.checked_mul(10_i128.checked_pow(power.try_into().ok()?)?)?, 1);
        }
        // From the last digit back, in lowest terms throughout: 1/2⁶⁰ has sixty digits, and fits.
        let digits =
            fraction.bytes().rev().chain(std::iter::repeat(b'0')).take(power.unsigned_abs() as usize);
        let mut sum = Ratio::from(0);
        for digit in digits {
            sum = sum.checked_add(&i128::from(digit - b'0').into())?.checked_div(&10.into())?;
        }
        let (above, below) = sum.checked_add(&whole.into())?.into_raw();
        Number::fraction(above, below)
    };
    exact().ok_or(BadNumber::TooLarge)
}

impl Yaml<'_> {
    pub fn number(self) -> Outcome<Number> {
        let typed = self.as_str().unwrap_or_default();
        typed.parse().or_else(|fault: BadNumber| match fault {
            BadNumber::TooLarge => {
                self.place().fail(format!("`{}` is too large to hold exactly", excerpt(typed)), fault.hint())
            }
            _ => self.mismatch("a number", fault.hint()),
        })
    }

    pub fn whole_number(self, allowed: RangeInclusive<usize>) -> Outcome<usize> {
        let whole = self.number()?.as_whole().and_then(|whole| usize::try_from(whole).ok());
        whole.filter(|whole| allowed.contains(whole)).map_or_else(
            || match allowed.into_inner() {
                (least, usize::MAX) => self
                    .mismatch(&format!("a whole number from {least} up"), format!("write {least} or more")),
                (least, most) => self.mismatch(
                    &format!("a whole number from {least} to {most}"),
                    "write one within that limit",
                ),
            },
            Ok,
        )
    }
}
