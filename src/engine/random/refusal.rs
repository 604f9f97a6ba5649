//! Says why a recipe gives no tree.

use super::recipe::{Recipe, Requirement, Span};
use crate::base::diagnostic::{Diagnostics, Outcome};
use crate::engine::search::Settings;

pub fn check_enough_values(recipe: &Recipe, leaves: usize, values: Span) -> Outcome<()> {
    if values.size() >= leaves {
        return Ok(());
    }
    recipe.values.map_or(recipe.place.clone(), |_| recipe.place.find("values")).fail(
        format!("{leaves} distinct leaves can't be drawn from {} values", values.size()),
        "widen `values`, or add `distinct: false`",
    )
}

/// Blames each condition that no tree met, or else their combination. Each comes with its search's settings.
pub fn refusal(
    recipe: &Recipe,
    conditions: &[(&Requirement, &Settings)],
    nearest: &[Vec<i64>],
) -> Diagnostics {
    let mut errors = Diagnostics::default();
    for (&(condition, settings), found) in conditions.iter().zip(nearest) {
        let nearest = found.iter().copied().min_by_key(|&count| condition.span.distance(count));
        let Some(nearest) = nearest.filter(|&count| condition.span.distance(count) > 0) else { continue };
        let levels = recipe.branching.len();
        let hint = match condition.count {
            "leaves" | "nodes" => "change `branching`, or this condition",
            _ if !(settings.algorithm.procedure().prunes)(settings) => {
                "minimax cuts nothing: use `algorithm: alpha-beta`"
            }
            "deep_cuts" if levels < 4 => {
                "with alternating players a deep cut takes four plies: add to `branching`"
            }
            "alpha_cuts" | "beta_cuts" if levels < 3 && nearest == 0 => {
                "the root never cuts, so both kinds of cut take three plies: add to `branching`, or swap `players`"
            }
            _ => "loosen this condition, or change `branching`",
        };
        let message = format!("found no tree of this shape with {condition}; the nearest had {nearest}");
        errors.add(condition.place.error(message, hint));
    }
    if !errors.has_errors() {
        let all: Vec<String> = conditions.iter().map(|it| it.0.to_string()).collect();
        let of_part = conditions.last().filter(|_| recipe.conditions.is_empty()).map(|it| it.0.place.clone());
        errors.add(of_part.unwrap_or_else(|| recipe.place.find("require")).error(
            format!("found no tree of this shape with {} at once", all.join(" and ")),
            "each can be met alone: loosen one of them, or change `branching`",
        ));
    }
    errors
}
