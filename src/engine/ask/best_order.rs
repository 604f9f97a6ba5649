//! The order of a tree's children in which alpha-beta reads the fewest leaves.

use super::facts::Facts;
use super::kind::{AskKind, Basis, ask};
use crate::base::diagnostic::Outcome;
use crate::engine::form::{Form, Reordering};
use crate::engine::phrase::Phrase;
use crate::engine::search::{Order, Settings, Solution};
use crate::engine::tree::Player;
use std::sync::Arc;

pub const BEST_ORDER: AskKind = AskKind {
    how: Some("exam_how_best_order"),
    hint: |_, _| vec![Phrase::new("practice_hint_order")],
    working,
    basis: Basis::Cuts,
    has_slips: false,
    ..ask("best_order", best_order)
};

fn best_order(facts: &Facts<'_>) -> Outcome<Form> {
    let Solution { tree, settings, .. } = &**facts.solution;
    let Settings { cut_on_equal, fail, depth, .. } = *settings;
    let plain = Settings { order: Order::Fewest, cut_on_equal, fail, depth, ..Settings::default() };
    if plain != (Settings { order: Order::Fewest, ..settings.clone() }) {
        return facts.place.fail(
            "`best_order` goes only with plain alpha-beta",
            "of the search settings, keep `cut_on_equal`, `fail`, `depth` and `set`",
        );
    } else if tree.has_mover(Player::First) || tree.has_mover(Player::Last) {
        return facts
            .place
            .fail("reordering would change what a `first` or `last` node is worth", "use other `players`");
    }
    Ok(Form::Order(Reordering { best: Arc::new(Solution::search(Arc::clone(tree), plain)?) }))
}

fn working(_: &Facts<'_>, form: &Form) -> Vec<Phrase> {
    let Form::Order(Reordering { best }) = form else { return Vec::new() };
    let read = Phrase::new("working_order")
        .with("n", best.counts.evaluated)
        .with("leaves", best.names(best.evaluated_leaves()));
    [read].into_iter().chain(best.cuts().iter().map(|cut| best.explain_cut(cut))).collect()
}
