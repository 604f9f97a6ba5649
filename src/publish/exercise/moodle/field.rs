//! The answer fields of a cloze question, in the syntax that Moodle's importer reads.

use crate::engine::form::{approximations, read_typed};
use crate::engine::search::Reading;
use crate::engine::tree::Number;
use crate::text::locale::Locale;
use indexmap::IndexSet;

/// Moodle makes a box as wide as its longest listed answer, so each lists a long wrong one.
const PADDING: &str = "-98765432.1";

/// Moodle can't round, so each rounding up to this many decimals is listed.
const MAX_PLACES: u32 = 6;

#[derive(Debug)]
pub struct ClozeField {
    kind: &'static str,
    /// The choices, each with whether it is right.
    choices: Vec<(String, bool)>,
    /// The percentage that a wrong tick costs. At 0, Moodle makes it what a right one earns.
    penalty: usize,
}

/// Lists the numbers that are right for this answer, each with the decimals it may be written with.
fn accepted(answer: Number) -> impl Iterator<Item = (Number, usize)> {
    let rounded = (2..=MAX_PLACES)
        .flat_map(move |places| approximations(answer, places).map(move |it| (it, places as usize)));
    std::iter::once((answer, 0))
        .chain(rounded.filter(move |&(it, places)| it != answer || places == 2))
        .chain((answer == Number::ZERO).then_some((answer, 2)))
}

impl ClozeField {
    /// Makes a box whose `spellings` are right, with a wrong one that sets its width.
    fn written(kind: &'static str, spellings: impl IntoIterator<Item = String>, padding: String) -> Self {
        let right =
            spellings.into_iter().collect::<IndexSet<_>>().into_iter().map(|spelling| (spelling, true));
        Self { kind, choices: right.chain([(padding, false)]).collect(), penalty: 0 }
    }

    /// Makes a box that Moodle reads as a number. `answer` is finite.
    pub fn numerical(answer: Number) -> Self {
        let decimals = accepted(answer).filter(|(number, _)| number.is_decimal());
        let mut spellings: Vec<String> = decimals.map(|(number, _)| format!("{number}:0")).collect();
        if approximations(answer, MAX_PLACES).all(|it| it != answer) && answer != Number::ZERO {
            // This takes the longer roundings. It narrows with a small answer, so that 0 stays wrong.
            let zeros = (-answer.approximate().abs().log10()).max(0.0) as usize;
            let places = MAX_PLACES as usize + 1 + zeros;
            spellings.push(format!(
                "{:.places$}:{:.places$}",
                answer.approximate(),
                2.0 / 10_f64.powi(places as i32)
            ));
        }
        Self::written("NUMERICAL", spellings, format!("{PADDING}:0"))
    }

    /// Makes a box that Moodle compares as text, for what may also be infinite, or `None` at a node
    /// that is never visited.
    pub fn typed(answer: Option<Number>, locale: &Locale) -> Self {
        let spellings: Vec<String> = match answer {
            None => ["-", "–", "—"].map(String::from).into(),
            Some(Number::INFINITY) => ["inf", "+inf", "∞", "+∞"].map(String::from).into(),
            Some(Number::NEG_INFINITY) => ["-inf", "−inf", "-∞", "−∞"].map(String::from).into(),
            Some(answer) => {
                accepted(answer).flat_map(|(number, places)| spellings(number, places, locale)).collect()
            }
        };
        Self::written("SHORTANSWER", spellings, PADDING.to_owned())
    }

    /// Makes a menu of two or more choices.
    pub fn menu(choices: impl IntoIterator<Item = (String, bool)>) -> Self {
        Self { kind: "MULTICHOICE", choices: choices.into_iter().collect(), penalty: 0 }
    }

    /// Makes a menu. `none` is always offered, since Moodle needs two choices.
    pub fn one_of(choices: impl IntoIterator<Item = (String, bool)>, none: String) -> Self {
        let mut choices: Vec<(String, bool)> = choices.into_iter().collect();
        choices.push((none, choices.iter().all(|(_, is_right)| !is_right)));
        Self::menu(choices)
    }

    /// Makes tick boxes. `none` is always offered, since Moodle needs a right choice.
    pub fn any_of(choices: impl IntoIterator<Item = (String, bool)>, none: String) -> Self {
        Self { kind: "MULTIRESPONSE_H", ..Self::one_of(choices, none) }
    }

    /// Has `ticks` wrong ticks cost all the points.
    pub fn with_penalty(self, ticks: usize) -> Self {
        Self { penalty: 100_usize.div_ceil(ticks.max(1)), ..self }
    }

    /// A wrong choice always has its percentage, so that one which starts with `=` isn't taken for right.
    pub fn to_cloze(&self, weight: u64) -> String {
        let wrong = format!("%{}%", -(self.penalty as i64));
        let choice = |(text, is_right): &(String, bool)| {
            format!("{}{}", if *is_right { "=" } else { &wrong }, inert(text))
        };
        format!(
            "{{{weight}:{}:{}}}",
            self.kind,
            self.choices.iter().map(choice).collect::<Vec<_>>().join("~")
        )
    }
}

/// Lists the ways to type a finite number, with and without zeros up to `places`, that a page would
/// read as that number too.
fn spellings(number: Number, places: usize, locale: &Locale) -> Vec<String> {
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

/// Moodle has no escape that holds for all of these, so they become their full-width twins.
fn inert(text: &str) -> String {
    let widen = |c: char| match c {
        '~' | '#' | '{' | '}' | '\\' | '&' | '<' | '>' => char::from_u32(c as u32 + 0xfee0).unwrap_or(c),
        _ => c,
    };
    text.chars().map(widen).collect()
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
