//! Reads ranges of x, as inequalities or in brackets: `x<7`, `2 < x ≤ 5 or x = 9`, `(-inf, 7] ∪ [9, 10)`.

use super::entered::Unreadable;
use super::vocabulary::{Vocabulary, Word};
use crate::base::diagnostic::excerpt;
use crate::engine::form::Interval;
use crate::engine::search::Bound;
use crate::engine::tree::Number;
use crate::engine::unknown::{Amount, Condition};

const EVERY_X: Interval =
    Interval { from: Number::NEG_INFINITY, to: Number::INFINITY, from_included: false, to_included: false };

pub fn read(text: &str, vocabulary: &Vocabulary) -> Result<Vec<Interval>, Unreadable> {
    let text = text.strip_prefix(['x', 'X']).map(str::trim_start).map_or(text, |rest| {
        rest.strip_prefix('∈').or(rest.strip_prefix("in ")).map_or(text, str::trim_start)
    });
    match vocabulary.word(text) {
        Some(Word::None | Word::Never) => Ok(Vec::new()),
        Some(Word::EveryX | Word::Always) => Ok(vec![EVERY_X]),
        _ if text.contains(['x', 'X']) => inequalities(&vocabulary.in_english(text)),
        // On paper, the box is about x, which goes without saying.
        _ if text.starts_with(['<', '>', '≤', '≥']) => {
            inequalities(&vocabulary.in_english(&format!("x {text}")))
        }
        _ => in_brackets(&vocabulary.in_english(text), vocabulary)
            .ok_or_else(|| format!("`{}` is no range of x", excerpt(text))),
    }
}

fn inequalities(english: &str) -> Result<Vec<Interval>, Unreadable> {
    // A condition has no infinities, and says the same without them.
    let mut text =
        english.replace("infinity", "∞").replace("inf", "∞").replace("+∞", "∞").replace('∪', " or ");
    for sign in ["<=", "≤", "<"] {
        for space in [" ", ""] {
            text = text.replace(&format!("-∞{space}{sign}"), "").replace(&format!("{sign}{space}∞"), "");
        }
    }
    if text.trim().eq_ignore_ascii_case("x") && text != english {
        return Ok(vec![EVERY_X]);
    }
    let read = |text: &str| Vocabulary::condition(text, &["x".to_owned()]).and_then(|it| where_holds(&it));
    let ranges = read(&text)?;
    // `x < 2, x > 5` can't mean both at once.
    if ranges.is_empty() {
        return read(
            &text.replace(", ", " or ").replace(",x", " or x").replace(';', " or ").replace(" and ", " or "),
        );
    }
    Ok(ranges)
}

/// Tries the condition at each of its numbers, and between them.
fn where_holds(condition: &Condition) -> Result<Vec<Interval>, Unreadable> {
    let number = |operand: &Amount| if let Amount::Number(number) = operand { Some(*number) } else { None };
    let mut ends: Vec<Number> = condition.operands().filter_map(number).collect();
    ends.extend([Number::NEG_INFINITY, Number::INFINITY]);
    ends.sort();
    ends.dedup();
    let gaps = ends.windows(2).map(|pair| Interval { from: pair[0], to: pair[1], ..EVERY_X });
    let mut held = Vec::new();
    for piece in gaps.chain(ends.iter().filter(|end| end.is_finite()).map(|&end| point(end))) {
        let sample = piece.sample().ok_or("its numbers are too large")?;
        held.extend(condition.holds(&[sample]).then_some(piece));
    }
    Ok(Interval::union(&held))
}

fn point(at: Number) -> Interval {
    Interval { from: at, to: at, from_included: true, to_included: true }
}

/// Reads `[2, 5)`, or `[2; 5[` and `[2, 5⟩` as other countries write it, and single numbers.
fn in_brackets(english: &str, vocabulary: &Vocabulary) -> Option<Vec<Interval>> {
    let number = |typed: &str| match typed.trim() {
        "←" => Some(Number::NEG_INFINITY),
        "→" => Some(Number::INFINITY),
        _ => vocabulary.reading(typed).ok()?.filter(|it| it.bound == Bound::Exact).map(|it| it.number),
    };
    let range = |text: &str| {
        let Some(inside) = text.strip_prefix(['(', '[', ']', '⟨']) else {
            return number(text).filter(|it| it.is_finite()).map(point);
        };
        let inside = inside.strip_suffix([')', '[', ']', '⟩'])?;
        let mut splits = [";", ", ", ","].into_iter().map(|between| Vec::from_iter(inside.split(between)));
        let ends = splits.find(|ends| ends.len() == 2)?;
        let (from, to) = (number(ends[0])?, number(ends[1])?);
        let from_included = text.starts_with('[') && from.is_finite();
        let to_included = text.ends_with(']') && to.is_finite();
        (from < to || (from == to && from_included && to_included)).then_some(Interval {
            from,
            to,
            from_included,
            to_included,
        })
    };
    let joined = english.replace(" or ", "∪").replace(" and ", "∪").replace("),", ")∪").replace("],", "]∪");
    joined.split(['∪', 'U', 'u', '|']).map(|text| range(text.trim())).collect()
}
