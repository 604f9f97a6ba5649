//! The asks about a Monte Carlo search.

use super::facts::Facts;
use super::hints;
use super::kind::{self, AskKind};
use crate::base::diagnostic::Outcome;
use crate::engine::form::{Choice, Entry, Field, Form, Moment, Row, Subject, Table};
use crate::engine::search::Solution;
use crate::engine::tree::{NodeId, Number, ROOT};

const fn ask(word: &'static str, form: fn(&Facts<'_>) -> Outcome<Form>) -> AskKind {
    AskKind { applies: Solution::samples, hint: hints::iteration, ..kind::ask(word, form) }
}

pub const MOVE: AskKind = AskKind { hint: hints::most_visited, ..ask("mcts.move", chosen_move) };
pub const STATS: AskKind =
    AskKind { how: Some("exam_how_mcts_stats"), is_drawn: |_| true, ..ask("mcts.stats", stats) };
pub const PATH: AskKind =
    AskKind { how: Some("exam_how_mcts_path"), needs_round: true, ..ask("mcts.path", path) };
pub const SCORES: AskKind =
    AskKind { how: Some("exam_how_mcts_scores"), needs_round: true, ..ask("mcts.scores", scores) };

fn chosen_move(facts: &Facts<'_>) -> Outcome<Form> {
    facts.moves(1, facts.solution.most_visited().into_iter().collect()).map(Form::OneOf)
}

fn stats(facts: &Facts<'_>) -> Outcome<Form> {
    let solution = facts.solution;
    let rows = solution.stats.iter().map(|(&node, stats)| row(node, [stats.total, stats.visits.into()]));
    let columns = [("t", "total"), ("n", "visits")].map(|(label, key)| Field { label, key, ..Field::ANY });
    Ok(table(columns.into(), within_reach(solution, solution.counts.rounds), rows.collect()))
}

fn path(facts: &Facts<'_>) -> Outcome<Form> {
    facts.check_root_chooses()?;
    let solution = facts.solution;
    let reach = within_reach(solution, solution.counts.rounds);
    let path = solution.iterations().last().into_iter().flat_map(|last| &last.path);
    let is_offered = |id| id != ROOT && reach.binary_search(&id).is_ok();
    Ok(Form::Sequence(facts.choices(Subject::Path, is_offered, path.map(|&id| Choice::Node(id)))))
}

fn scores(facts: &Facts<'_>) -> Outcome<Form> {
    let solution = facts.solution;
    let scores = solution.iterations().last().map_or(&[][..], |last| &last.scores);
    if scores.is_empty() {
        return facts.place.fail(
            format!(
                "iteration {} compares no scores: the root still has a child to add",
                solution.counts.rounds
            ),
            "ask about a later iteration",
        );
    }
    let rows = scores.iter().map(|&(node, score)| row(node, [Number::near(score)])).collect();
    let nodes = within_reach(solution, solution.counts.rounds - 1).split_off(1);
    Ok(table(vec![Field { is_inexact: true, ..Field::ANY }], nodes, rows))
}

fn row<const N: usize>(node: NodeId, numbers: [Number; N]) -> Row {
    Row { node, entries: numbers.map(Entry::exact).into(), traps: Vec::new() }
}

fn table(columns: Vec<Field>, nodes: Vec<NodeId>, rows: Vec<Row>) -> Form {
    Form::Table(Table {
        columns,
        nodes,
        rows,
        moment: Moment::Entry,
        follow_through: None,
        is_one_row: false,
    })
}

/// Lists the nodes that some results could bring into the search tree in this many iterations. Each gets a
/// box, so that the boxes don't tell which way the search went.
fn within_reach(solution: &Solution, iterations: usize) -> Vec<NodeId> {
    let tree = &solution.tree;
    // These are the iterations that add a node, and those that let the search go down into it.
    let (mut to_add, mut to_enter) = (vec![0; tree.ids().len()], vec![0; tree.ids().len()]);
    for id in tree.ids() {
        let mut needed = to_enter[id];
        for child in tree.children(id) {
            needed += usize::from(tree.stats(child).is_none());
            to_add[child] = if tree.stats(child).is_some() { 0 } else { needed };
        }
        to_enter[tree.children(id)].fill(needed);
    }
    tree.ids().filter(|&id| to_add[id] <= iterations).collect()
}
