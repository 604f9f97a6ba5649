//! SSS*, in Plaat's form: passes that each ask "is the root at least g?", and remember what they learn.

use super::procedure::Procedure;
use crate::engine::phrase::Phrase;
use crate::engine::search::settings::Order;
use crate::engine::search::tally::Tally;
use crate::engine::search::trace::CutKind;
use crate::engine::search::tracer::Tracer;
use crate::engine::search::value::Window;
use crate::engine::tree::{NodeId, Number, Player, ROOT};
use std::collections::HashMap;

pub const PROCEDURE: Procedure = Procedure {
    run: sss,
    keys: &["beam"],
    orders: &[Order::Written, Order::Reversed, Order::Best, Order::Worst, Order::Estimate],
    takes: |player| matches!(player, Player::Max | Player::Min),
    check: |_, _| Ok(()),
    prunes: |_| true,
    has_windows: false,
    rules: |_, settings| {
        vec![Phrase::new("exam_rule_sss"), Phrase::new("exam_rule_sss_pass"), settings.order.rule()]
    },
};

/// The least and the most that each searched node can be worth.
type Memory = HashMap<NodeId, (Number, Number)>;

fn sss(tracer: &mut Tracer<'_>) {
    let (mut memory, mut g) = (Memory::new(), Number::INFINITY);
    loop {
        tracer.start_test(g);
        let result = test(tracer, &mut memory, ROOT, g);
        if result == g || tracer.must_stop() {
            return;
        }
        g = result;
    }
}

/// Returns a lower bound of `g` or more, or else an upper bound below `g`.
fn test(tracer: &mut Tracer<'_>, memory: &mut Memory, node: NodeId, g: Number) -> Number {
    let window = Window::at(g);
    let (least, most) = memory.get(&node).copied().unwrap_or((Number::NEG_INFINITY, Number::INFINITY));
    if least >= g || most < g {
        return tracer.recall(node, window, if least >= g { least } else { most });
    }
    if let Some(value) = tracer.read(node, window) {
        memory.insert(node, (value, value));
        return value;
    }
    let (is_max, mut tally) = (tracer.tree.player(node) == Player::Max, Tally::new(tracer.tree, node));
    let children = tracer.enter(node, window);
    for (index, &child) in children.iter().enumerate() {
        let result = test(tracer, memory, child, g);
        tracer.update(child, window, tally.add(child, result));

        // One child is enough for MAX to say yes, and for MIN to say no.
        let skipped = &children[index + 1..];
        if (result >= g) == is_max && !skipped.is_empty() {
            tracer.cut(if is_max { CutKind::Beta } else { CutKind::Alpha }, child, skipped);
            break;
        }
    }
    let value = tally.value;
    memory.insert(node, if value >= g { (value, most) } else { (least, value) });
    tracer.leave(value)
}
