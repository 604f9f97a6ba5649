//! The answers that an author gives as literals or as expressions.

use crate::base::diagnostic::{Outcome, Text};
use crate::engine::problem::Solved;
use crate::engine::tree::{Datum, Number};
use crate::text::expression::{Variables, compute};

/// Computes an `is` or a `right`, whose expression knows the tree as `t`.
pub fn answer(Text { text, place }: &Text, tree: Option<Solved>) -> Outcome<Datum> {
    match (text.to_lowercase().as_str(), text.parse::<Number>()) {
        ("true" | "yes", _) => Ok(true.into()),
        ("false" | "no", _) => Ok(false.into()),
        (_, Ok(number)) => Ok(number.into()),
        _ => {
            let braced = text.strip_prefix("{{").and_then(|rest| rest.strip_suffix("}}"));
            let variables = tree.map_or_else(Variables::default, |tree| Variables::default().with("t", tree));
            compute(braced.unwrap_or(text), &variables, place)
        }
    }
}
