//! What MAX's plan is worth against another opponent than the one that it was made for.

use super::details::Details;
use super::facts::Facts;
use super::kind::{AskKind, Basis, ask};
use crate::base::diagnostic::Outcome;
use crate::base::source::Keyword;
use crate::engine::form::{Entry, Form};
use crate::engine::phrase::{Phrase, Term};
use crate::engine::search::{Solution, Tally};
use crate::engine::tree::{NodeId, Number, Player, Players, ROOT, Tree};

pub const OUTCOME: AskKind = AskKind {
    label,
    details: |fields| Details { against: fields.required("against", Players::read), ..Details::default() },
    hint: |_, _| vec![Phrase::new("practice_hint_outcome")],
    working: |facts, _| play(facts).map(|(_, steps)| steps).unwrap_or_default(),
    applies: |solution| solution.tree.player_names().is_empty() && !solution.samples(),
    basis: Basis::Values,
    breaks_ties: true,
    has_slips: false,
    ..ask("outcome", |facts| {
        Ok(Form::Number { field: facts.value_field(), right: Entry::exact(play(facts)?.0) })
    })
};

/// Returns the tree with each node's true behaviour.
fn real_tree(facts: &Facts<'_>) -> Outcome<Tree> {
    let Solution { tree, settings, .. } = &**facts.solution;
    if settings.beam.is_some() || tree.position_count().is_some() {
        return facts.place.fail(
            "`outcome` needs a plan for every node, which `beam` and `merge` leave some without",
            "ask it of the whole tree",
        );
    }
    tree.against(&facts.details.against.clone().unwrap_or_default())
}

/// Says that MAX keeps its plan, and how the other nodes then act.
fn label(facts: &Facts<'_>) -> Term {
    let (drawn, Ok(real)) = (&facts.solution.tree, real_tree(facts)) else { return facts.label().into() };
    let mut sentences = vec![Phrase::new("exam_outcome_plan")];
    for &before in Player::ALL {
        let nodes: Vec<NodeId> =
            drawn.ids().filter(|&id| !drawn.is_leaf(id) && drawn.player(id) == before).collect();
        for &after in Player::ALL.iter().filter(|&&after| after != before) {
            let changed: Vec<NodeId> = nodes.iter().copied().filter(|&id| real.player(id) == after).collect();
            let subject = match changed.len() {
                0 => continue,
                count if count == nodes.len() => Phrase::new("exam_outcome_each").with("player", before),
                _ => Phrase::new("exam_outcome_some").with("nodes", facts.solution.names(changed)),
            };
            sentences.push(subject.with("acts", Phrase::new(format!("exam_acts_{}", after.word()))));
        }
    }
    let sentences = sentences.into_iter().flat_map(|sentence| [sentence.into(), " ".into()]);
    Term::Run(sentences.chain([facts.label().into()]).collect())
}

/// Returns the root's worth, and a sentence for each node that the plan can reach.
fn play(facts: &Facts<'_>) -> Outcome<(Number, Vec<Phrase>)> {
    let mut steps = Vec::new();
    match worth(facts.solution, &real_tree(facts)?, ROOT, &mut steps) {
        Some(worth) => Ok((worth, steps)),
        None => facts.place.fail(
            "against these players, a mean is infinite or too large to hold exactly",
            "use finite leaves, or smaller ones",
        ),
    }
}

fn worth(plan: &Solution, real: &Tree, node: NodeId, steps: &mut Vec<Phrase>) -> Option<Number> {
    let about = |key| Phrase::new(key).with("node", Term::node(real, node));
    if real.is_leaf(node) {
        return real.leaf_value(node);
    } else if plan.tree.player(node) == Player::Max {
        let chosen = *plan.best_children(node).first()?;
        steps.push(about("working_plan").with("child", real.name(chosen)).with("value", plan.exact(chosen)));
        return worth(plan, real, chosen, steps);
    }
    let below = real.children(node).map(|child| Some((child, worth(plan, real, child, steps)?)));
    let below: Vec<(NodeId, Number)> = below.collect::<Option<_>>()?;
    if real.player(node) == Player::Chance && below.iter().any(|(_, worth)| !worth.is_finite()) {
        return None;
    }
    let (results, value) = (below.iter().map(|it| it.1).collect(), Tally::of(real, node, below)?);
    steps.push(about("working_real_worth").with("results", Term::Tuple(results)).with("value", value));
    Some(value)
}
