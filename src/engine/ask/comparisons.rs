//! The comparisons that an answer about unknown leaves comes from, a sentence each.

use crate::engine::phrase::{Phrase, Term};
use crate::engine::tree::{NodeId, ROOT};
use crate::engine::unknown::{Amount, Condition, Goal, Relation, SymbolicSearch};

/// `names` are those of the unknowns.
pub fn of_goal(search: &SymbolicSearch, goal: &Goal, names: &[String]) -> Vec<Phrase> {
    let tree = &search.tree;
    let about = |key, node| Phrase::new(key).with("node", Term::node(tree, node));
    let visit = |node: NodeId| {
        let ([alpha, beta], relation) = (search.windows[node].clone(), search.open_relation());
        let rule = if relation == Relation::Less { "α < β" } else { "α ≤ β" };
        about("working_visit", node)
            .with("rule", Term::Formula(vec![rule.into()]))
            .with("comparison", Condition::Compare(alpha, relation, beta).to_term(names))
    };
    match goal {
        Goal::Pruned(node) => vec![visit(*node)],
        Goal::BestMove(node) => {
            let is_told =
                |&child: &NodeId| !tree.is_leaf(child) || matches!(search.values[child], Amount::Unknown(_));
            let worth = |child: NodeId| {
                about("working_worth", child).with("value", search.values[child].to_term(names))
            };
            let contests = search
                .contests(*node)
                .into_iter()
                .map(|(low, sign, high)| Condition::Compare(low, sign, high));
            let choice =
                about("working_choice", *node).with("comparison", Condition::all(contests).to_term(names));
            search.children(ROOT).into_iter().filter(is_told).map(worth).chain([choice]).collect()
        }
        _ => {
            // A node that is visited whenever its parent is has nothing to add.
            let is_at_stake = |&&id: &&NodeId| {
                tree.parent(id).is_some_and(|parent| search.visited[id] != search.visited[parent])
            };
            let visits: Vec<Phrase> = search.order.iter().filter(is_at_stake).map(|&id| visit(id)).collect();
            if visits.is_empty() { vec![Phrase::new("working_all_visited")] } else { visits }
        }
    }
}
