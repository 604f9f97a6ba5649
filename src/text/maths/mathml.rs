//! Typesets one formula.
//!
//! math-core goes first: it is ten times as fast, and its MathML is spaced for browsers. katex-rs
//! knows more commands, and takes the formulas that math-core refuses or would set wrongly.

use super::cells::may_run_together;
use super::fallback;
use super::latex::Reader;
use crate::text::locale::Locale;
use math_core::{LatexToMathML, MathDisplay};
use std::sync::LazyLock;

/// The converters recurse, on braces and on commands alike, and would overflow the stack.
const MAX_NESTING: usize = 40;
const MAX_COMMANDS: usize = 600;

static CONVERTER: LazyLock<LatexToMathML> = LazyLock::new(LatexToMathML::default);

/// Returns the MathML, with the language's digits, or else what is wrong.
pub fn to_mathml(latex: &str, is_display: bool, locale: &Locale) -> Result<String, String> {
    if is_too_large(latex) {
        return Err(format!("it is past the limit of {MAX_NESTING} levels or {MAX_COMMANDS} commands"));
    }
    let converted = if may_run_together(latex) { None } else { convert(latex, is_display) };
    let mathml = converted.map_or_else(|| fallback::to_mathml(latex, is_display), Ok)?;
    Ok(with_own_digits(&mathml, locale))
}

/// Sets LaTeX as the first release did, with math-core alone and without preparing it.
pub fn unprepared_to_mathml(latex: &str, is_display: bool, locale: &Locale) -> Option<String> {
    let mathml =
        (!is_too_large(latex)).then(|| convert(&latex.replace("\\infin", "\\infty"), is_display))??;
    Some(with_own_digits(&mathml, locale))
}

fn convert(latex: &str, is_display: bool) -> Option<String> {
    let display = if is_display { MathDisplay::Block } else { MathDisplay::Inline };
    Some(CONVERTER.convert_with_local_state(&without_row_gaps(latex), display).ok()?.mathml)
}

/// math-core would print the length in `\\[3pt]` as a part of the next row.
fn without_row_gaps(latex: &str) -> String {
    let is_length = |text: &str| {
        let number =
            ["pt", "em", "ex", "mm", "cm", "in"].iter().find_map(|unit| text.trim().strip_suffix(unit));
        number.is_some_and(|number| number.trim().parse::<f64>().is_ok())
    };
    let (mut kept, mut reader) = (String::with_capacity(latex.len()), Reader::new(latex));
    while let Some(token) = reader.next() {
        kept += token;
        let mut ahead = reader;
        if token == "\\\\" && ahead.optional().is_some_and(is_length) {
            reader = ahead;
        }
    }
    kept
}

fn is_too_large(latex: &str) -> bool {
    nesting(latex) > MAX_NESTING || latex.matches(['\\', '^', '_']).count() > MAX_COMMANDS
}

/// Measures the depth of groups, counting a run of commands with nothing between them as groups too.
fn nesting(latex: &str) -> usize {
    let (mut depth, mut chain, mut deepest) = (0_usize, 0, 0);
    for (at, c) in latex.char_indices() {
        let starts = |word: &str| latex[at..].starts_with(word);
        match c {
            '{' => depth += 1,
            '}' => depth = depth.saturating_sub(1),
            '\\' if starts("\\left") || starts("\\begin") => depth += 1,
            '\\' if starts("\\right") || starts("\\end") => depth = depth.saturating_sub(1),
            '\\' => chain += 1,
            _ if !c.is_ascii_alphabetic() && c != ' ' => chain = 0,
            _ => {}
        }
        deepest = deepest.max(depth + chain);
    }
    deepest
}

/// An equation's number is text in brackets.
fn with_own_digits(mathml: &str, locale: &Locale) -> String {
    rewrite_numbers(&rewrite_numbers(mathml, "<mn>", "<", locale), "<mtext>(", ")<", locale)
}

/// Rewrites each number that stands between `before` and `after`.
fn rewrite_numbers(mathml: &str, before: &str, after: &str, locale: &Locale) -> String {
    let mut parts = mathml.split(before);
    let mut written = parts.next().unwrap_or_default().to_owned();
    for part in parts {
        let (digits, rest) = part.split_at(part.find(after).unwrap_or(0));
        written.extend([before, &locale.numeral(digits), rest]);
    }
    written
}
