//! Minimax, which reads every leaf.

use super::procedure::Procedure;
use super::star1::check_range;
use crate::base::source::Keyword;
use crate::engine::phrase::Phrase;
use crate::engine::search::settings::Order;
use crate::engine::search::tally::Tally;
use crate::engine::search::tracer::Tracer;
use crate::engine::search::value::Window;
use crate::engine::tree::{NodeId, Number, Player, ROOT};

pub const PROCEDURE: Procedure = Procedure {
    run: |tracer| {
        tracer.start_pass();
        minimax(tracer, ROOT);
    },
    // It makes no cuts, so the rules for those can stay while a lesson compares it with alpha-beta.
    keys: &["cut_on_equal", "fail", "leaf_range", "beam", "deepen"],
    orders: Order::ALL,
    takes: |player| !matches!(player, Player::Named(_)),
    check: check_range,
    prunes: |_| false,
    has_windows: true,
    rules: |_, settings| vec![Phrase::new("exam_rule_minimax"), settings.order.rule()],
};

fn minimax(tracer: &mut Tracer<'_>, node: NodeId) -> Number {
    if let Some(value) = tracer.read(node, Window::FULL) {
        return value;
    }
    let mut tally = Tally::new(tracer.tree, node);
    for child in tracer.enter(node, Window::FULL) {
        let result = minimax(tracer, child);
        tracer.update(child, Window::FULL, tally.add(child, result));
    }
    tracer.leave(tally.value)
}
