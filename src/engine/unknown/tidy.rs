//! Sets a condition out as a person would: unknowns on the left and in order, and `=` where it fits.

use super::amount::Amount;
use super::condition::{Condition, Relation};
use crate::engine::tree::Number;

pub fn tidy(condition: &Condition, is_whole: bool) -> Condition {
    let (parts, is_all) = match condition {
        Condition::Compare(left, relation, right) if rank(right) < rank(left) => {
            return Condition::Compare(right.clone(), relation.mirrored(), left.clone());
        }
        Condition::Compare(..) => return condition.clone(),
        Condition::All(parts) => (parts, true),
        Condition::Any(parts) => (parts, false),
    };
    let mut parts: Vec<Condition> = parts.iter().map(|part| tidy(part, is_whole)).collect();
    parts.sort_by_cached_key(|part| {
        (!matches!(part, Condition::Compare(..)), part.operands().next().cloned(), part.clone())
    });
    for later in (1..parts.len()).rev() {
        let merge =
            |earlier: usize| Some((earlier, merged(&parts[earlier], &parts[later], is_all, is_whole)?));
        if let Some((earlier, both)) = (0..later).find_map(merge) {
            parts[earlier] = both;
            parts.remove(later);
        }
    }
    if is_all { Condition::all(parts) } else { Condition::any(parts) }
}

/// The side of the lower rank stands on the left: a lone unknown, then a minimum or maximum, then a number.
fn rank(side: &Amount) -> (bool, bool, &Amount) {
    (matches!(side, Amount::Number(_)), !side.parts().is_empty(), side.operands()[0])
}

/// Joins a lower and an upper bound that leave one value in, or one value out.
fn merged(lower: &Condition, upper: &Condition, is_all: bool, is_whole: bool) -> Option<Condition> {
    let (Condition::Compare(subject, above, from), Condition::Compare(same, below, to)) = (lower, upper)
    else {
        return None;
    };
    let is_bounded = matches!(above, Relation::Greater | Relation::AtLeast)
        && matches!(below, Relation::AtMost | Relation::Less);
    if subject != same || !is_bounded {
        return None;
    }
    // Among whole numbers, `a > 3` is `a ≥ 4`, and `a ≥ 5` is `a > 4`.
    let end = |side: &Amount, is_strict: bool, inward: i64| match (side, subject) {
        _ if is_strict != is_all => Some(side.clone()),
        (Amount::Number(number), Amount::Unknown(_)) if is_whole && number.as_whole().is_some() => {
            number.plus(Number::whole(if is_all { inward } else { -inward })).map(Amount::Number)
        }
        _ => None,
    };
    let (from, to) = (end(from, *above == Relation::Greater, 1)?, end(to, *below == Relation::Less, -1)?);
    let relation = if is_all { Relation::Equal } else { Relation::Unequal };
    (from == to).then(|| Condition::Compare(subject.clone(), relation, from))
}
