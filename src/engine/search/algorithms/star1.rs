//! Ballard's Star1. Where every leaf lies in a known range, so does every unread child of a chance node.
//! The mean then has bounds before it is known, and can be cut off like any other value.

use crate::base::diagnostic::Outcome;
use crate::engine::search::settings::Settings;
use crate::engine::search::tally::plus_share;
use crate::engine::search::trace::CutKind;
use crate::engine::search::tracer::Tracer;
use crate::engine::search::value::Window;
use crate::engine::tree::{NodeId, Number, Tree};

/// Searches a chance node. Each child is searched by `search`.
pub fn star1(
    tracer: &mut Tracer<'_>,
    node: NodeId,
    window: Window,
    range: Window,
    search: fn(&mut Tracer<'_>, NodeId, Window) -> Number,
) -> Number {
    let (lowest, highest) = (range.alpha, range.beta);
    let (mut sum, mut rest, mut shares) = (Number::ZERO, Number::ONE, Vec::new());
    let children = tracer.enter(node, window);
    for (index, &child) in children.iter().enumerate() {
        let p = tracer.checked(node, tracer.tree.probability(child));
        rest = tracer.checked(node, rest.plus(-p));
        // At `a` or below, the mean can't pass α even if all the rest are the highest. `b` is its mirror.
        let a = tracer.checked(node, needed(window.alpha, sum, p, rest, highest));
        let b = tracer.checked(node, needed(window.beta, sum, p, rest, lowest));
        let result = search(tracer, child, Window { alpha: a, beta: b }.within(range));
        sum = tracer.checked(node, plus_share(sum, p, result));
        shares.push((p, result));
        tracer.update(child, window, sum);

        let skipped = &children[index + 1..];
        let (kind, unread) = match tracer.settings {
            _ if skipped.is_empty() => break,
            settings if settings.closes(a, result) => (CutKind::Alpha, highest),
            settings if settings.closes(result, b) => (CutKind::Beta, lowest),
            _ => continue,
        };
        sum = tracer.checked(node, plus_share(sum, rest, unread));
        shares.push((rest, unread));
        tracer.cut_by_sum(kind, child, skipped, sum, shares);
        break;
    }
    tracer.leave(sum)
}

/// Returns what a child must be worth for the mean to be `limit`, if those after it are each worth `unread`.
fn needed(limit: Number, sum: Number, p: Number, rest: Number, unread: Number) -> Option<Number> {
    match plus_share(sum, rest, unread)? {
        others if !others.is_finite() => Some(-others),
        _ if !limit.is_finite() => Some(limit),
        others => limit.plus(-others)?.over(p),
    }
}

/// Refuses a tree that breaks the promise of `leaf_range`.
pub fn check_range(tree: &Tree, settings: &Settings) -> Outcome<()> {
    let Some(Window { alpha: lowest, beta: highest }) = settings.leaf_range else { return Ok(()) };
    for id in tree.ids() {
        if let Some(value) = tree.leaf_value(id).filter(|value| !(lowest..=highest).contains(value)) {
            return tree.place(id).fail(
                format!("`{}` is worth {value}, outside `leaf_range: [{lowest}, {highest}]`", tree.name(id)),
                "widen the range, or change the leaf",
            );
        }
        if tree.probability(id) == Some(Number::ZERO) {
            return tree.place(id).fail(
                format!("`{}` has `p: 0`, and pruning under `leaf_range` divides by it", tree.name(id)),
                "leave out a child that can't happen",
            );
        }
    }
    Ok(())
}
