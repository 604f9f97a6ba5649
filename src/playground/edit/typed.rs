//! Reads what is typed into one of the page's fields, on any keyboard.

use crate::engine::form::read_typed;
use crate::engine::search::{Bound, Reading};
use crate::engine::tree::Number;
use crate::playground::yaml::Node;

/// `thousands` separates thousands in the reader's language.
pub fn number(typed: &str, thousands: char) -> Option<Number> {
    match read_typed(typed, thousands) {
        Ok(Some(Reading { bound: Bound::Exact, number })) => Some(number),
        _ => None,
    }
}

/// Writes a number in ASCII. Anything else goes into the file as text, where the usual error finds it.
pub fn scalar(typed: &str, thousands: char) -> Node {
    number(typed, thousands).map_or_else(|| Node::scalar(typed.trim()), Node::scalar)
}

/// Reads numbers with commas or spaces between them, and with or without brackets.
pub fn list(typed: &str, thousands: char) -> Node {
    let is_comma = |c: char| ",،、，".contains(c);
    let typed = typed.trim_matches(|c: char| c.is_whitespace() || "[]()（）［］".contains(c));
    // In `0,5 1,5` and `0,5; 1,5` the commas are decimal ones.
    let has_other_separator = typed.contains(|c: char| c.is_whitespace() || c == ';');
    let parts = typed.split(|c: char| c.is_whitespace() || c == ';' || (is_comma(c) && !has_other_separator));
    let parts = parts.map(|part| part.trim_matches(is_comma)).filter(|part| !part.is_empty());
    Node::list(parts.map(|part| scalar(part, thousands)))
}
