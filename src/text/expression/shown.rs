//! An expression's value, and the three ways to print it.

use crate::engine::search::{Bound, Reading, Value};
use crate::engine::tree::Number;
use crate::text::locale::{Locale, korean};

#[derive(Debug, Clone, PartialEq)]
pub enum Shown {
    Number(Number),
    /// A decimal with too many places for a [`Number`] is held as its ASCII digits.
    LongDecimal(String),
    Reading(Reading),
    /// A payoff for each player, or what is known of each.
    Tuple(Value<Reading>),
    /// A node's name or other words, whose digits never change.
    Text(String),
    /// A move's label in the source language.
    Move(String),
    List(Vec<Shown>),
    Plural(Number, Vec<(&'static str, String)>),
    WithParticle(Box<Shown>, String),
}

/// Translates a move's label.
pub type MoveWords<'a> = &'a dyn Fn(&str) -> String;

impl Shown {
    /// Prints the value as plain text for a sentence in `locale`.
    pub fn prose(&self, locale: &Locale, moves: MoveWords<'_>) -> String {
        match self {
            Self::Number(number) => locale.isolate(&locale.number(*number)),
            Self::LongDecimal(digits) => {
                let (sign, size) = digits.strip_prefix('-').map_or(("", &**digits), |size| ("−", size));
                locale.isolate(&format!("{sign}{}", locale.numeral(size)))
            }
            Self::Reading(reading) => {
                locale.isolate(&format!("{}{}", reading.bound.sign(), locale.number(reading.number)))
            }
            Self::Tuple(payoffs) => locale.isolate(&payoffs.write_signed(|part| locale.compact_number(part))),
            Self::Text(text) => locale.isolate(text),
            Self::Move(label) => locale.isolate(&locale.move_label(&moves(label))),
            Self::List(items) => {
                locale.list(&items.iter().map(|item| item.prose(locale, moves)).collect::<Vec<_>>())
            }
            Self::Plural(count, forms) => {
                let form = |wanted: &str| {
                    forms.iter().find(|(form, _)| *form == wanted).map(|(_, words)| words.clone())
                };
                form(locale.plural(*count)).or_else(|| form("other")).unwrap_or_default()
            }
            Self::WithParticle(value, form) => {
                let spoken = match value.as_ref() {
                    Self::Move(label) => moves(label),
                    other => other.code(locale),
                };
                value.prose(locale, moves) + korean::particle(form, &spoken).unwrap_or_default()
            }
        }
    }

    /// Prints the value for a `computed` code block, with numbers in ASCII.
    pub fn code(&self, locale: &Locale) -> String {
        match self {
            Self::Number(number) => number.to_string(),
            Self::Reading(reading) => {
                format!("{}{}", reading.bound.sign().replace('≤', "<=").replace('≥', ">="), reading.number)
            }
            Self::Tuple(payoffs) => payoffs.write(|part| Self::Reading(part).code(locale)),
            Self::LongDecimal(text) | Self::Text(text) | Self::Move(text) => text.clone(),
            Self::List(items) => items.iter().map(|item| item.code(locale)).collect::<Vec<_>>().join(", "),
            Self::Plural(..) | Self::WithParticle(..) => self.prose(locale, &str::to_owned),
        }
    }

    /// Estimates how many bytes printing goes through.
    pub(super) fn size(&self) -> usize {
        size_of::<Self>()
            + match self {
                Self::Number(_) | Self::Reading(_) | Self::Tuple(_) => 0,
                Self::LongDecimal(text) | Self::Text(text) | Self::Move(text) => text.len(),
                Self::List(items) => items.iter().map(Self::size).sum(),
                Self::Plural(_, forms) => forms.iter().map(|(_, words)| words.len()).sum(),
                // The value is printed once for the page and once for its sound.
                Self::WithParticle(value, _) => 2 * value.size(),
            }
    }

    /// Tells whether the value needs brackets under a power: −5² isn't the square of −5.
    pub fn is_compound_number(&self) -> bool {
        matches!(self, Self::Number(number) | Self::Reading(Reading { bound: Bound::Exact, number })
            if number.is_negative() || (number.is_finite() && !number.is_decimal()))
            || matches!(self, Self::LongDecimal(digits) if digits.starts_with('-'))
    }

    /// Prints the value as LaTeX, for maths. Digits stay ASCII here, and change with all the others in
    /// the MathML.
    pub fn latex(&self, locale: &Locale, moves: MoveWords<'_>) -> String {
        match self {
            Self::Number(number) => {
                let (sign, size) = if number.is_negative() { ("-", -*number) } else { ("", *number) };
                match size.parts() {
                    Some(_) if size.is_decimal() => format!("{{{sign}{size}}}"),
                    Some((above, below)) => format!("{{{sign}\\frac{{{above}}}{{{below}}}}}"),
                    None => format!("{{{sign}\\infty}}"),
                }
            }
            Self::LongDecimal(digits) => format!("{{{digits}}}"),
            Self::Reading(reading) => {
                let sign = match reading.bound {
                    Bound::Exact => "",
                    Bound::Upper => "\\le ",
                    Bound::Lower => "\\ge ",
                };
                format!("{sign}{}", Self::Number(reading.number).latex(locale, moves))
            }
            Self::Tuple(payoffs) => payoffs.write(|part| Self::Reading(part).latex(locale, moves)),
            Self::List(items) => {
                items.iter().map(|item| item.latex(locale, moves)).collect::<Vec<_>>().join(", ")
            }
            _ => {
                let escape = |c: char| match c {
                    '{' | '}' | '$' | '%' | '&' | '#' | '_' => format!("\\{c}"),
                    '\\' | '^' | '~' => " ".to_owned(),
                    '\u{2066}'..='\u{2069}' => String::new(),
                    _ => c.to_string(),
                };
                format!("\\text{{{}}}", self.prose(locale, moves).chars().map(escape).collect::<String>())
            }
        }
    }
}
