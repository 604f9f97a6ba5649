//! What a Monte Carlo search counts, and the trees and statistics that it can't start from.

use crate::base::diagnostic::{Outcome, collect_all};
use crate::engine::search::settings::{Misreading, Rollouts, Scoring, Settings};
use crate::engine::tree::{NodeId, Number, Player, ROOT, Stats, Tree};

/// Returns what a leaf counts for MAX, or `None` if the scoring can't count it.
pub fn result_of(tree: &Tree, leaf: NodeId, settings: &Settings) -> Option<Number> {
    let value = tree.leaf_value(leaf).filter(|value| value.is_finite())?;
    match value.as_whole() {
        _ if settings.scoring != Some(Scoring::Wins) => Some(value),
        Some(outcome @ -1..=1) if tree.is_game => Number::fraction((outcome + 1).into(), 2),
        _ => (Number::ZERO..=Number::ONE).contains(&value).then_some(value),
    }
}

/// Turns MAX's total into that of the player who moves into a node, or that player's into MAX's.
pub fn for_entrant(tree: &Tree, node: NodeId, stats: Stats, settings: &Settings) -> Option<Number> {
    let entrant = tree.parent(node).map_or(tree.player(ROOT).opponent(), |parent| tree.player(parent));
    match settings.scoring {
        _ if entrant == Player::Max || settings.misreading == Some(Misreading::TotalsForMax) => {
            Some(stats.total)
        }
        Some(Scoring::Wins) => Number::from(stats.visits).plus(-stats.total),
        _ => Some(-stats.total),
    }
}

pub fn check(tree: &Tree, settings: &Settings) -> Outcome<()> {
    let is_uncounted = |&id: &NodeId| tree.is_leaf(id) && result_of(tree, id, settings).is_none();
    if !matches!(settings.rollouts, Some(Rollouts::Given(_)))
        && let Some((leaf, value)) =
            tree.ids().find(is_uncounted).and_then(|id| Some((id, tree.leaf_value(id)?)))
    {
        let hint = match settings.scoring {
            Some(Scoring::Wins) => "under `scoring: wins`, a result is from 0 to 1",
            _ => "a total needs finite results",
        };
        return tree
            .place(leaf)
            .fail(format!("a rollout can't count `{}`, which is worth {value}", tree.name(leaf)), hint);
    }
    check_draws(tree, settings)?;
    // A slip is worked out from the statistics as they are written.
    let settings = &Settings { misreading: None, ..settings.clone() };
    collect_all(tree.ids().filter_map(|id| Some(check_stats(tree, id, tree.stats(id)?, settings)))).map(drop)
}

/// Refuses a game in which counting 0 as a draw would put it above a better result.
fn check_draws(tree: &Tree, settings: &Settings) -> Outcome<()> {
    let results =
        || tree.ids().filter_map(|id| Some((id, tree.leaf_value(id)?, result_of(tree, id, settings)?)));
    let Some((_, _, draw)) = results().find(|&(_, value, _)| value == Number::ZERO) else { return Ok(()) };
    match results().find(|&(_, value, result)| value > Number::ZERO && result <= draw) {
        Some((id, value, _)) => tree.place(id).fail(
            format!(
                "under `scoring: wins` a game's 0 is a draw and counts ½, but `{}` is worth {value}",
                tree.name(id)
            ),
            "write a loss as -1, a draw as 0 and a win as 1",
        ),
        None => Ok(()),
    }
}

fn check_stats(tree: &Tree, id: NodeId, stats: Stats, settings: &Settings) -> Outcome<()> {
    let refuse = |reason: String, hint: &str| {
        tree.place(id).fail(format!("no run could give `{}` these `stats`: {reason}", tree.name(id)), hint)
    };
    if let Some(parent) = tree.parent(id).filter(|&parent| tree.stats(parent).is_none()) {
        let reason = format!("its parent `{}` isn't in the search tree", tree.name(parent));
        return refuse(reason, "write the parent as `{stats: [total, visits], children: […]}`");
    }
    if stats.visits == 0 && id != ROOT {
        return refuse(
            "it has no visits".into(),
            "leave `stats` out of a node that isn't in the search tree",
        );
    }
    let below: Vec<(NodeId, Stats)> =
        tree.children(id).filter_map(|it| Some((it, tree.stats(it)?))).collect();
    let visits_below: usize = below.iter().map(|(_, stats)| stats.visits).sum();
    let Some(own_visits) = stats.visits.checked_sub(visits_below) else {
        let reason = format!("its children have {visits_below} visits, and it has {}", stats.visits);
        return refuse(reason, "every visit to a child passes through its parent");
    };
    // What is left of MAX's total comes from the rollouts that started at this node.
    let own_total = below.iter().fold(for_entrant(tree, id, stats, settings), |left, &(child, stats)| {
        left?.plus(-for_entrant(tree, child, stats, settings)?)
    });
    let is_possible = own_total.is_some_and(|total| match settings.scoring {
        Some(Scoring::Wins) => (Number::ZERO..=own_visits.into()).contains(&total),
        _ => own_visits > 0 || total == Number::ZERO,
    });
    if is_possible {
        return Ok(());
    }
    refuse(
        "its total doesn't fit its visits and its children's totals".into(),
        "a total is for the player who moves into the node, and the root's is for its mover's opponent; \
         if totals count wins, add `scoring: wins`",
    )
}
