//! The ways to type an answer. A platform compares texts, so each that is right must be listed.

use crate::engine::form::{Entry, Interval, approximations, read_typed};
use crate::engine::search::{Bound, Reading};
use crate::engine::tree::Number;
use crate::text::locale::Locale;

/// A platform can't round, so each rounding up to this many decimals is listed.
pub const MAX_PLACES: u32 = 6;

/// Lists the numbers that are right for this answer, each with the decimals it may be written with.
pub fn accepted(answer: Number) -> impl Iterator<Item = (Number, usize)> {
    let rounded = (2..=MAX_PLACES)
        .flat_map(move |places| approximations(answer, places).map(move |it| (it, places as usize)));
    std::iter::once((answer, 0))
        .chain(rounded.filter(move |&(it, places)| it != answer || places == 2))
        .chain((answer == Number::ZERO).then_some((answer, 2)))
}

/// Spells the content of a box. `right` is `None` at a node that has no entry.
pub fn entry(right: Option<Entry>, takes_sign: bool, locale: &Locale) -> Vec<String> {
    let Some(right) = right else { return dashes() };
    let signs = right.readings().flat_map(|reading| match reading.bound {
        Bound::Exact if takes_sign => ["", "=", "= "].as_slice(),
        Bound::Exact => &[""],
        Bound::Upper => &["<=", "<= ", "≤", "≤ ", "<", "< "],
        Bound::Lower => &[">=", ">= ", "≥", "≥ ", ">", "> "],
    });
    let numbers = number(right.reading.number, locale);
    signs.flat_map(|sign| numbers.iter().map(move |number| format!("{sign}{number}"))).collect()
}

pub fn dashes() -> Vec<String> {
    ["-", "–", "—"].map(String::from).into()
}

fn number(answer: Number, locale: &Locale) -> Vec<String> {
    match answer {
        Number::INFINITY => ["inf", "+inf", "∞", "+∞"].map(String::from).into(),
        Number::NEG_INFINITY => ["-inf", "−inf", "-∞", "−∞"].map(String::from).into(),
        _ => accepted(answer).flat_map(|(number, places)| finite(number, places, locale)).collect(),
    }
}

/// Spells a number, with and without zeros up to `places`, in each way that a page would read as that number too.
fn finite(number: Number, places: usize, locale: &Locale) -> Vec<String> {
    let (plain, local) = (number.to_string(), locale.number(number));
    let padded = (1..=places).map(|places| format!("{:.places$}", number.approximate()));
    let points: Vec<String> = std::iter::once(plain).chain(padded).collect();
    let commas = points.iter().map(|text| text.replace('.', ",")).collect::<Vec<_>>();
    let fraction = number
        .parts()
        .filter(|&(_, below)| places == 0 && below > 1)
        .map(|(above, below)| format!("{above}/{below}"));
    let all = points.into_iter().chain(commas).chain(fraction).chain([local.replace('−', "-"), local]);
    all.filter(|typed| read_typed(typed, locale.thousands_separator()) == Ok(Some(Reading::exact(number))))
        .collect()
}

/// Spells a list in this order, with each separator that a keyboard is likely to give.
pub fn list(items: &[String]) -> impl Iterator<Item = String> {
    [", ", ",", " ", "; ", "، ", "،", "、"].into_iter().map(|separator| items.join(separator))
}

/// Spells ranges as inequalities, or gives none for the whole line. `or` is the language's word.
pub fn ranges(ranges: &[Interval], or: &str) -> Vec<String> {
    let rounded = |end: Number| approximations(end, 2).next().unwrap_or(end);
    let mut spellings = Vec::new();
    for is_rounded in [false, true] {
        let print = |end| if is_rounded { rounded(end) } else { end }.to_string();
        let written: Vec<String> = ranges.iter().filter_map(|range| range.inequality(print)).collect();
        let ascii: Vec<String> = written.iter().map(|it| it.replace('≤', "<=").replace('≥', ">=")).collect();
        for spaced in [ascii, written] {
            let tight = spaced.iter().map(|it| it.replace(' ', "")).collect();
            for each in [spaced, tight] {
                spellings.extend([", ", ",", " or ", &format!(" {or} ")].map(|between| each.join(between)));
            }
        }
    }
    spellings.retain(|spelling| !spelling.is_empty());
    spellings
}
