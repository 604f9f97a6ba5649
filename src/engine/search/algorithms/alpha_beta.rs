//! Alpha-beta, with MAX and MIN in plain sight.

use super::procedure::Procedure;
use super::star1::{check_range, star1};
use crate::base::source::Keyword;
use crate::engine::phrase::{Phrase, Term};
use crate::engine::search::settings::{Fail, Misreading, Order, Settings};
use crate::engine::search::tally::Tally;
use crate::engine::search::trace::CutKind;
use crate::engine::search::tracer::Tracer;
use crate::engine::search::value::Window;
use crate::engine::tree::{NodeId, Number, Player, ROOT, Tree};

pub const PROCEDURE: Procedure = Procedure {
    run: |tracer| {
        tracer.start_pass();
        alpha_beta(tracer, ROOT, tracer.settings.root_window());
    },
    keys: &["cut_on_equal", "fail", "window", "leaf_range", "beam", "deepen"],
    orders: Order::ALL,
    takes: |player| !matches!(player, Player::Named(_)),
    check: check_range,
    prunes: |_| true,
    has_windows: true,
    rules,
};

fn alpha_beta(tracer: &mut Tracer<'_>, node: NodeId, given: Window) -> Number {
    if let Some(value) = tracer.read(node, given) {
        return value;
    }
    let (player, settings) = (tracer.tree.player(node), tracer.settings);
    if let (Player::Chance, Some(range)) = (player, settings.leaf_range) {
        return star1(tracer, node, given, range, alpha_beta);
    }
    let (mut tally, mut window) = (Tally::new(tracer.tree, node), given);
    let children = tracer.enter(node, window);
    for (index, &child) in children.iter().enumerate() {
        let result = alpha_beta(tracer, child, window_below(node, player, window, tally.value, settings));
        let value = tally.add(child, result);
        match player {
            Player::Max => window.alpha = window.alpha.max(value),
            Player::Min => window.beta = window.beta.min(value),
            _ => {}
        }
        tracer.update(child, window, value);

        let skipped = &children[index + 1..];
        if player.chooses() && !skipped.is_empty() && settings.closes(window.alpha, window.beta) {
            tracer.cut(if player == Player::Min { CutKind::Alpha } else { CutKind::Beta }, child, skipped);
            break;
        }
    }
    let clamps = settings.fail == Fail::Hard && player.chooses();
    tracer.leave(if clamps { tally.value.max(given.alpha).min(given.beta) } else { tally.value })
}

/// Returns the window for the next child of a node that has `value` so far.
fn window_below(node: NodeId, player: Player, window: Window, value: Number, settings: &Settings) -> Window {
    let is_shallow = settings.misreading == Some(Misreading::NoDeepCuts) && node != ROOT;
    let open = settings.open_window();
    match player {
        Player::Max if is_shallow => Window { alpha: value, ..open }.within(open),
        Player::Min if is_shallow => Window { beta: value, ..open }.within(open),
        Player::Max | Player::Min => window,
        // A mean or a median needs every child's true value.
        _ => open,
    }
}

fn rules(_: &Tree, settings: &Settings) -> Vec<Phrase> {
    let start = match settings.root_window() {
        Window::FULL => Phrase::new("exam_rule_alpha_beta"),
        window => Phrase::new("exam_rule_window").with("window", Term::from(window)),
    };
    let cut = if settings.cut_on_equal { "exam_rule_cut_on_equal" } else { "exam_rule_cut_on_greater" };
    vec![start, settings.order.rule(), Phrase::new(cut), settings.fail.rule()]
}
