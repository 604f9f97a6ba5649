//! Monte Carlo tree search, with the UCB1 score.

use super::mcts_checks::{check, for_entrant, result_of};
use super::procedure::Procedure;
use crate::engine::phrase::{Phrase, Term};
use crate::engine::rng::SeededRng;
use crate::engine::search::settings::{Misreading, Order, Policy, Rollouts, Scoring, Settings};
use crate::engine::search::trace::EventKind;
use crate::engine::search::tracer::Tracer;
use crate::engine::search::value::Value;
use crate::engine::tree::{NodeId, Number, Player, ROOT, Stats, Tree};

pub const PROCEDURE: Procedure = Procedure {
    run: mcts,
    keys: &["iterations", "exploration", "rollouts", "seed", "scoring", "cut_on_equal", "fail"],
    orders: &[Order::Written],
    takes: |player| matches!(player, Player::Max | Player::Min),
    check,
    prunes: |_| true,
    has_windows: false,
    rules,
};

/// Each node's statistics, where it is in the search tree.
type SearchTree = Vec<Option<Stats>>;

fn mcts(tracer: &mut Tracer<'_>) {
    let (tree, settings) = (tracer.tree, tracer.settings);
    let mut grown: SearchTree = tree.ids().map(|id| tree.stats(id)).collect();
    grown[ROOT].get_or_insert(Stats::NONE);
    let start = tree.ids().filter_map(|id| Some((id, grown[id]?))).collect();
    tell(tracer, EventKind::Start(start), ROOT, Number::ZERO);

    let mut rng = SeededRng::labelled(["rollouts", &settings.seed.unwrap_or(0).to_string()]);
    let iterations = match &settings.rollouts {
        Some(Rollouts::Given(results)) => results.len(),
        _ => settings.iterations.unwrap_or(0),
    };
    while tracer.round < iterations && !tracer.must_stop() {
        tracer.round += 1;
        let selected = select(tracer, &grown);
        let node = expand(tracer, &mut grown, selected);
        let result = roll_out(tracer, node, &mut rng);
        back_up(tracer, &mut grown, node, result);
    }
}

/// Goes down by the highest score, for as long as every child is in the search tree.
fn select(tracer: &mut Tracer<'_>, grown: &SearchTree) -> NodeId {
    let mut node = ROOT;
    loop {
        let parent = grown[node].unwrap_or(Stats::NONE);
        let scored = |child: NodeId| Some((child, score(grown[child]?, parent, tracer.settings)));
        let scores: Box<[_]> =
            tracer.tree.children(node).map(scored).collect::<Option<_>>().unwrap_or_default();
        let best = scores.iter().copied().reduce(|best, next| if next.1 > best.1 { next } else { best });
        let Some((child, _)) = best else { return node };
        tell(tracer, EventKind::Select { child, scores }, node, Number::ZERO);
        node = child;
    }
}

fn score(own: Stats, parent: Stats, settings: &Settings) -> f64 {
    let (above, below) = own.total.parts().unwrap_or((0, 1));
    // One division gives equal means equal floats, so that a tie stays a tie.
    let mean = above as f64 / (below as f64 * own.visits as f64);
    let logarithm =
        if settings.misreading == Some(Misreading::CommonLogarithm) { f64::log10 } else { f64::ln };
    let exploration = settings.exploration.map_or(std::f64::consts::SQRT_2, Number::approximate);
    mean + exploration * (logarithm(parent.visits as f64) / own.visits as f64).sqrt()
}

fn expand(tracer: &mut Tracer<'_>, grown: &mut SearchTree, node: NodeId) -> NodeId {
    let Some(child) = tracer.tree.children(node).find(|&child| grown[child].is_none()) else { return node };
    grown[child] = Some(Stats::NONE);
    tell(tracer, EventKind::Expand, child, Number::ZERO);
    child
}

/// Returns a game's result for MAX.
fn roll_out(tracer: &mut Tracer<'_>, start: NodeId, rng: &mut SeededRng) -> Number {
    let (tree, settings) = (tracer.tree, tracer.settings);
    let (leaf, result) = match settings.rollouts.clone().unwrap_or(Rollouts::Played(Policy::Random)) {
        Rollouts::Given(results) => (None, results[tracer.round - 1]),
        Rollouts::Played(policy) => {
            let mut node = start;
            while !tree.is_leaf(node) {
                let children = tree.children(node);
                node = match policy {
                    Policy::First => children.start,
                    Policy::Last => children.end - 1,
                    Policy::Random => children.start + rng.below(children.len()),
                };
            }
            (Some(node), tracer.checked(node, result_of(tree, node, settings)))
        }
    };
    tell(tracer, EventKind::Rollout { leaf }, start, result);
    result
}

fn back_up(tracer: &mut Tracer<'_>, grown: &mut SearchTree, last: NodeId, result: Number) {
    let (tree, settings) = (tracer.tree, tracer.settings);
    let mut path = Vec::new();
    for node in tree.lineage(last) {
        let Stats { total, visits } = grown[node].unwrap_or(Stats::NONE);
        let gain = for_entrant(tree, node, Stats { total: result, visits: 1 }, settings);
        let stats =
            Stats { total: tracer.checked(node, gain.and_then(|it| total.plus(it))), visits: visits + 1 };
        grown[node] = Some(stats);
        path.push((node, stats));
    }
    path.reverse();
    tell(tracer, EventKind::BackUp(path.into()), last, result);
}

fn tell(tracer: &mut Tracer<'_>, kind: EventKind, node: NodeId, result: Number) {
    tracer.tell(kind, node, Value::Single(result), None);
}

fn rules(tree: &Tree, settings: &Settings) -> Vec<Phrase> {
    let exploration =
        settings.exploration.map_or_else(|| Term::Formula(vec!["√".into(), 2.into()]), Term::from);
    let score = Term::Formula(vec!["t/n + ".into(), exploration, " · √(ln N / n)".into()]);
    let counts_wins = settings.scoring == Some(Scoring::Wins);
    let mut rules = vec![
        Phrase::new("exam_rule_mcts_select").with("score", score),
        Phrase::new("exam_rule_mcts_expand"),
        Phrase::new(if counts_wins { "exam_rule_mcts_wins" } else { "exam_rule_mcts_zero_sum" }),
    ];
    let plays_game = tree.is_game && !matches!(settings.rollouts, Some(Rollouts::Given(_)));
    rules.extend((counts_wins && plays_game).then(|| Phrase::new("exam_rule_mcts_game")));
    rules
}
