//! Keeps the probabilities under a chance node summing to exactly 1.

use super::written::set_key;
use crate::engine::tree::Number;
use crate::playground::yaml::Node;

/// Returns the children's probabilities, where they are written.
pub fn read(children: &Node) -> Option<Vec<Number>> {
    children.members().iter().map(|child| child.get("p")?.text()?.parse().ok()).collect()
}

/// Writes those that have changed. Where the numbers were too large to work out, the chances become equal.
pub fn write(children: &mut Node, odds: Option<Vec<Number>>) {
    let before = read(children).unwrap_or_default();
    for (index, child) in children.members_mut().iter_mut().enumerate() {
        let odds = odds.as_ref().and_then(|odds| odds.get(index));
        if odds.is_none() || odds != before.get(index) {
            set_key(child, "p", odds.map(Node::scalar));
        }
    }
}

pub fn equal(count: usize) -> Option<Vec<Number>> {
    scaled(&vec![Number::ONE; count], Number::ONE)
}

/// Gives a new child an equal share, which the others pay for in proportion.
pub fn with_child(odds: &[Number], index: usize) -> Option<Vec<Number>> {
    let share = Number::ONE.over((odds.len() + 1).into())?;
    let mut odds = scaled(odds, Number::ONE.plus(-share)?)?;
    odds.insert(index, share);
    Some(odds)
}

/// Changes one child's probability. The later children make up the difference where they can, so that
/// typing them all from left to right gives just what was typed.
pub fn with_share(odds: &[Number], index: usize, share: Number) -> Option<Vec<Number>> {
    let (before, after) = (&odds[..index], &odds[index + 1..]);
    let rest = Number::ONE.plus(-share)?;
    let for_later = rest.plus(-sum(before)?)?;
    let mut odds = if after.is_empty() || for_later.is_negative() {
        scaled(&[before, after].concat(), rest)?
    } else {
        [before, &scaled(after, for_later)?].concat()
    };
    odds.insert(index, share);
    Some(odds)
}

/// Scales weights to a total. Weights that are all zero share it equally.
pub fn scaled(weights: &[Number], total: Number) -> Option<Vec<Number>> {
    let whole = sum(weights)?;
    let share = |&weight: &Number| match whole {
        Number::ZERO => total.over(weights.len().into()),
        _ => weight.over(whole)?.times(total),
    };
    weights.iter().map(share).collect()
}

fn sum(numbers: &[Number]) -> Option<Number> {
    numbers.iter().copied().try_fold(Number::ZERO, Number::plus)
}
