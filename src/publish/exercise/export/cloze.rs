//! The answer fields of a cloze question, in the syntax that Moodle's importer reads.

use super::quiz::{Field, Input, Offer};
use super::spellings::{MAX_PLACES, accepted};
use crate::engine::form::approximations;
use crate::engine::tree::Number;
use indexmap::IndexSet;

/// Moodle makes a box as wide as its longest listed answer, up to 60, so each lists a long wrong one.
const PADDING: &str = "-98765432.1";
const WIDEST_BOX: usize = 60;

/// `html` guards the words that go with a box.
pub fn cloze(field: &Field, weight: u64, html: fn(&str) -> String) -> String {
    let write = |kind: &str, choices: Vec<String>| format!("{{{weight}:{kind}:{}}}", choices.join("~"));
    let typed = |kind, spellings: Vec<String>, padding: &str| {
        let right = spellings.into_iter().map(|spelling| format!("={spelling}"));
        field.as_box(&write(kind, right.chain([format!("%0%{padding}")]).collect()), html)
    };
    let texts = || field.spellings.iter().map(|spelling| literal(spelling)).collect();
    match &field.control {
        Input::Number(answer) => typed("NUMERICAL", numerical(*answer), &format!("{PADDING}:0")),
        Input::ShortText => typed("SHORTANSWER", texts(), PADDING),
        Input::LongText => typed("SHORTANSWER", texts(), &"9".repeat(WIDEST_BOX)),
        Input::Menu(offers) => write("MULTICHOICE", choices(offers, 0)),
        // At 0, Moodle makes a wrong tick cost what a right one earns.
        Input::Ticks { offers, fatal_ticks } => write(
            "MULTIRESPONSE_H",
            choices(offers, fatal_ticks.map_or(0, |ticks| 100_usize.div_ceil(ticks.max(1)))),
        ),
    }
}

/// Lists the numbers that are right, each with its tolerance.
fn numerical(answer: Number) -> Vec<String> {
    let decimals = accepted(answer).filter(|(number, _)| number.is_decimal());
    let mut spellings: IndexSet<String> = decimals.map(|(number, _)| format!("{number}:0")).collect();
    if approximations(answer, MAX_PLACES).all(|it| it != answer) && answer != Number::ZERO {
        // This takes the longer roundings. It narrows with a small answer, so that 0 stays wrong.
        let zeros = (-answer.approximate().abs().log10()).max(0.0) as usize;
        let places = MAX_PLACES as usize + 1 + zeros;
        let tolerance = 2.0 / 10_f64.powi(places as i32);
        spellings.insert(format!("{:.places$}:{tolerance:.places$}", answer.approximate()));
    }
    spellings.into_iter().collect()
}

/// A wrong choice always has its percentage, so that one which starts with `=` isn't taken for right.
fn choices(offers: &[Offer], penalty: usize) -> Vec<String> {
    let wrong = format!("%{}%", -(penalty as i64));
    offers.iter().map(|it| format!("{}{}", if it.is_right { "=" } else { &wrong }, inert(&it.text))).collect()
}

/// Moodle has no escape that holds for all of these in a choice, so they become their full-width twins.
/// An invisible joiner keeps `(n)` from becoming an emoticon.
fn inert(text: &str) -> String {
    let widen = |c: char| match c {
        '~' | '#' | '{' | '}' | '\\' | '&' | '<' | '>' => char::from_u32(c as u32 + 0xfee0).unwrap_or(c),
        _ => c,
    };
    text.chars().map(widen).collect::<String>().replace('(', "(\u{2060}")
}

/// Writes a text that is to be typed. `*` matches anything, and stands in for what can't be escaped.
fn literal(text: &str) -> String {
    let escaped = text.replace(['~', '\\', '&'], "\0").replace('*', "\\*").replace('\0', "*");
    escaped.replace('<', "&lt;").replace('>', "&gt;").replace('#', "\\#").replace('}', "\\}")
}

/// Returns whole weights in proportion to each field's share of its ask's points. Each item is an ask's
/// points and how many fields it has; each result is the weight of one of those fields.
pub fn weights(asks: &[(Number, usize)]) -> Vec<u64> {
    /// Moodle stores a question's mark with five digits before the point.
    const MAX_TOTAL_WEIGHT: f64 = 90_000.0;
    let shares: Vec<f64> =
        asks.iter().map(|(points, fields)| points.approximate() / (*fields).max(1) as f64).collect();
    let total: f64 = asks.iter().map(|(points, _)| points.approximate()).sum();
    if total == 0.0 {
        return vec![1; asks.len()];
    }
    let largest_scale = (MAX_TOTAL_WEIGHT / total).max(1.0) as u32;
    let is_whole = |scale: &u32| shares.iter().all(|share| (share * f64::from(*scale) + 1e-7).fract() < 2e-7);
    let scale = f64::from((1..largest_scale).find(is_whole).unwrap_or(largest_scale));
    shares.iter().map(|share| (share * scale).round() as u64).collect()
}
