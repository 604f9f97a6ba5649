//! Max-n, in which each player takes the most for itself, with Korf's shallow pruning.

use super::procedure::Procedure;
use crate::base::diagnostic::Outcome;
use crate::engine::phrase::{Phrase, Term};
use crate::engine::search::settings::{Order, Settings};
use crate::engine::search::tally::plus_share;
use crate::engine::search::trace::{Cut, CutKind, EventKind};
use crate::engine::search::tracer::Tracer;
use crate::engine::search::value::{Bound, Reading, Value, Window};
use crate::engine::tree::{NodeId, Number, Player, ROOT, Tree};

pub const PROCEDURE: Procedure = Procedure {
    run: |tracer| {
        tracer.start_pass();
        max_n(tracer, ROOT, None);
    },
    keys: &["payoff_sum", "cut_on_equal", "fail", "deepen"],
    // A tie can change the value, so no other order would search the same game.
    orders: &[Order::Written],
    takes: |player| matches!(player, Player::Named(_) | Player::Chance),
    check,
    prunes: |settings| settings.payoff_sum.is_some(),
    has_windows: false,
    rules,
};

/// Searches a node. `held` is what its parent's mover already has, if that is another player.
fn max_n(tracer: &mut Tracer<'_>, node: NodeId, held: Option<Number>) -> Value {
    let (tree, player) = (tracer.tree, tracer.tree.player(node));
    if let Some(payoffs) = Value::of_leaf(tree, node) {
        return finish(tracer, EventKind::Read, node, payoffs);
    }
    let mut best = Value::Tuple(vec![player.starting_value(); tree.player_names().len()].into());
    tracer.tell(EventKind::Enter, node, best.clone(), None);
    if player == Player::Chance {
        return average(tracer, node, best);
    }
    let own = |payoffs: &Value| payoffs.parts()[player.own_part()];
    let held_above = held.unwrap_or(Number::ZERO);
    let enough = tracer.settings.payoff_sum.map(|sum| tracer.checked(node, sum.plus(-held_above)));
    let children = tree.children(node);
    for child in children.clone() {
        let has_rival = child != children.start && tree.player(child) != player;
        let result = max_n(tracer, child, has_rival.then(|| own(&best)));
        if own(&result) > own(&best) {
            best = result;
        }
        let known = bounds(tracer, node, own(&best));
        // A child that was cut is never the best, so what the node holds is exact.
        tracer.tell(
            EventKind::Update { child, bound: Bound::Exact },
            node,
            best.clone(),
            Some(known.clone()),
        );

        // With `enough`, the mover leaves the parent's mover no more than that already has.
        let is_enough =
            |&limit: &Number| child + 1 < children.end && tracer.settings.closes(own(&best), limit);
        if let Some(limit) = enough.filter(is_enough) {
            let (source, skipped) = (held.and(tree.parent(node)), (child + 1..children.end).collect());
            let (kind, window, value, shares) = (CutKind::Shallow, Window::FULL, own(&best), Vec::new());
            let cut = Cut {
                kind,
                node,
                after: child,
                skipped,
                window,
                value,
                limit,
                shares,
                source,
                guarantor: source,
            };
            tracer.tell(EventKind::Cut(Box::new(cut)), node, best.clone(), Some(known.clone()));
            // A mover that has the whole sum leaves nothing unknown.
            if tracer.settings.payoff_sum != Some(value) {
                tracer.tell(EventKind::Return, node, best.clone(), Some(known));
                return best;
            }
            break;
        }
    }
    finish(tracer, EventKind::Return, node, best)
}

fn average(tracer: &mut Tracer<'_>, node: NodeId, mut sums: Value) -> Value {
    for child in tracer.tree.children(node) {
        let (result, p) = (max_n(tracer, child, None), tracer.tree.probability(child));
        let pairs = sums.parts().iter().zip(result.parts());
        let added =
            pairs.map(|(&sum, &payoff)| tracer.checked(node, p.and_then(|p| plus_share(sum, p, payoff))));
        sums = Value::Tuple(added.collect());
        tracer.tell(EventKind::Update { child, bound: Bound::Exact }, node, sums.clone(), None);
    }
    finish(tracer, EventKind::Return, node, sums)
}

fn finish(tracer: &mut Tracer<'_>, kind: EventKind, node: NodeId, payoffs: Value) -> Value {
    tracer.tell(kind, node, payoffs.clone(), Some(payoffs.map(Reading::exact)));
    payoffs
}

/// Returns what is known of an unfinished node: its mover gets `least` or more, and the others the rest at most.
fn bounds(tracer: &mut Tracer<'_>, node: NodeId, least: Number) -> Value<Reading> {
    let rest =
        tracer.settings.payoff_sum.map_or(Number::INFINITY, |sum| tracer.checked(node, sum.plus(-least)));
    let mut parts = vec![Reading { bound: Bound::Upper, number: rest }; tracer.tree.player_names().len()];
    parts[tracer.tree.player(node).own_part()] = Reading { bound: Bound::Lower, number: least };
    Value::Tuple(parts.into())
}

fn check(tree: &Tree, settings: &Settings) -> Outcome<()> {
    let Some(sum) = settings.payoff_sum else { return Ok(()) };
    let keeps_promise = |payoffs: &[Number]| {
        let total = payoffs.iter().copied().try_fold(Number::ZERO, Number::plus);
        total.is_some_and(|total| total <= sum) && !payoffs.iter().any(|payoff| payoff.is_negative())
    };
    match tree.ids().find(|&id| Value::of_leaf(tree, id).is_some_and(|leaf| !keeps_promise(leaf.parts()))) {
        Some(id) => tree.place(id).fail(
            format!("the payoffs of `{}` break the promise of `payoff_sum: {sum}`", tree.name(id)),
            format!("none may be negative, and they may add up to {sum} at most"),
        ),
        None => Ok(()),
    }
}

fn rules(tree: &Tree, settings: &Settings) -> Vec<Phrase> {
    let names = (0..tree.player_names().len()).map(|index| Term::player(tree, Player::Named(index as u8)));
    let mut rules = vec![Phrase::new("exam_rule_max_n").with("players", Term::List(names.collect()))];
    if let Some(sum) = settings.payoff_sum {
        let test = Term::Formula(vec![
            if settings.cut_on_equal { "v ≥ " } else { "v > " }.into(),
            sum.into(),
            " − b".into(),
        ]);
        rules.push(Phrase::new("exam_rule_payoff_sum").with("sum", sum).with("test", test));
        rules.push(Phrase::new("exam_rule_shallow").with("sum", sum));
    }
    rules
}
