//! Every ask. A new one is an entry here, and its label in `templates/text/exam.yaml`.

use super::facts::Facts;
use super::kind::{AskKind, ask};
use super::{hints, letters, x};
use crate::base::diagnostic::Outcome;
use crate::base::source::Keyword;
use crate::engine::form::{
    Choice, Choices, Entry, Field, FollowThrough, Form, Moment, Row, Subject, Table, Trap,
};
use crate::engine::search::{Bound, Cut, Solution, Visit, Window};
use crate::engine::tree::{NodeId, ROOT};
use std::sync::Arc;

const fn about_windows(word: &'static str, form: fn(&Facts<'_>) -> Outcome<Form>) -> AskKind {
    AskKind { how: Some("exam_how_windows"), hint: hints::window, needs_windows: true, ..ask(word, form) }
}

const CUTS: AskKind = AskKind { how: Some("exam_how_cuts"), is_drawn: |_| true, ..ask("cuts", cuts) };
const NODE_VALUES: AskKind = AskKind {
    hint: hints::value,
    is_drawn: |solution| !solution.prunes(),
    ..ask("node_values", node_values)
};
const BOUNDS: AskKind =
    AskKind { how: Some("exam_how_bounds"), hint: hints::bound, is_drawn: |_| true, ..ask("bounds", bounds) };

impl Keyword for AskKind {
    const ALL: &'static [Self] = &[
        Self { hint: hints::value, ..ask("value", value) },
        Self { hint: hints::best_move, ..ask("best_move", best_move) },
        Self { hint: hints::best_move, ..ask("best_moves", best_moves) },
        Self {
            how: Some("exam_how_principal_variation"),
            hint: hints::best_move,
            breaks_ties: true,
            ..ask("principal_variation", principal_variation)
        },
        Self { how: Some("exam_how_evaluated_leaves"), ..ask("evaluated_leaves", evaluated_leaves) },
        Self { how: Some("exam_how_pruned_leaves"), ..ask("pruned_leaves", pruned_leaves) },
        CUTS,
        NODE_VALUES,
        BOUNDS,
        about_windows("windows_in", |facts| windows(facts, Moment::Entry, |visit| visit.window_in)),
        about_windows("windows_out", |facts| windows(facts, Moment::Exit, |visit| visit.window_out)),
        x::PRUNES,
        x::BEST_MOVE,
        letters::CONDITION,
        letters::POSSIBLE,
        letters::CERTAIN,
        letters::EXAMPLE,
        letters::PRUNABLE_LEAVES,
        letters::FEWEST,
        ask("count.leaves", |facts| facts.count(facts.solution.counts.leaves)),
        ask("count.evaluated", |facts| facts.count(facts.solution.counts.evaluated)),
        ask("count.pruned", |facts| facts.count(facts.solution.counts.pruned())),
        ask("count.nodes", |facts| facts.count(facts.solution.counts.nodes)),
        ask("count.visited", |facts| facts.count(facts.solution.counts.visited)),
        ask("count.alpha_cuts", |facts| facts.count(facts.solution.counts.alpha_cuts)),
        ask("count.beta_cuts", |facts| facts.count(facts.solution.counts.beta_cuts)),
        ask("count.deep_cuts", |facts| facts.count(facts.solution.counts.deep_cuts)),
        ask("count.positions", positions),
    ];

    fn word(self) -> &'static str {
        self.word
    }
}

impl AskKind {
    /// Returns the asks that cover all that a figure of the finished search shows.
    pub fn of_figure(solution: &Solution) -> &'static [Self] {
        if solution.prunes() { &[CUTS, BOUNDS] } else { &[NODE_VALUES] }
    }
}

fn value(facts: &Facts<'_>) -> Outcome<Form> {
    Ok(Form::Number { field: facts.value_field(), right: Entry::exact(facts.solution.value) })
}

fn positions(facts: &Facts<'_>) -> Outcome<Form> {
    match facts.solution.tree.position_count() {
        Some(count) => facts.count(count),
        None => facts.place.fail("only a game with `merge` counts its positions", "add `merge: true`"),
    }
}

fn best_move(facts: &Facts<'_>) -> Outcome<Form> {
    facts.moves(1, facts.solution.best_children(ROOT)).map(Form::OneOf)
}

fn best_moves(facts: &Facts<'_>) -> Outcome<Form> {
    let solution = facts.solution;
    let mut best = solution.children(ROOT);
    best.retain(|&id| [solution.exact(id), facts.value(id)].contains(&solution.value));
    facts.moves(1, best).map(Form::SomeOf)
}

fn principal_variation(facts: &Facts<'_>) -> Outcome<Form> {
    Ok(Form::Sequence(Choices {
        subject: Subject::Line,
        ..facts.moves(usize::MAX, facts.solution.best_line(ROOT))?
    }))
}

fn evaluated_leaves(facts: &Facts<'_>) -> Outcome<Form> {
    let subject = Subject::ReadLeaves { pruned: facts.solution.pruned_leaves().collect() };
    Ok(Form::SomeOf(facts.leaves(subject, facts.solution.evaluated_leaves())))
}

fn pruned_leaves(facts: &Facts<'_>) -> Outcome<Form> {
    Ok(Form::SomeOf(facts.leaves(Subject::PrunedLeaves, facts.solution.pruned_leaves())))
}

fn cuts(facts: &Facts<'_>) -> Outcome<Form> {
    let choice = |cut: &Cut| Choice::Cut { node: cut.node, skipped: cut.skipped.clone(), kind: cut.kind };
    Ok(Form::SomeOf(facts.choices(Subject::Cuts, |id| id != ROOT, facts.solution.cuts().iter().map(choice))))
}

/// Returns a row of one entry. Where the search learns only a bound of the node, it has these traps.
fn row_with_traps(facts: &Facts<'_>, node: NodeId, entry: Entry, traps: &[Trap]) -> Row {
    let bound = facts.learnt(node).filter(|reading| reading.bound != Bound::Exact);
    let bait = |&trap: &Trap| match trap {
        Trap::BoundAsValue => Some((bound?.number, trap)),
        Trap::ValueUnseen => bound.map(|_| (facts.solution.exact(node), trap)),
    };
    Row { node, entries: vec![entry], traps: traps.iter().filter_map(bait).collect() }
}

fn node_values(facts: &Facts<'_>) -> Outcome<Form> {
    let row = |id| Some(row_with_traps(facts, id, Entry::exact(facts.value(id)), &[Trap::BoundAsValue]));
    let rule =
        FollowThrough { tree: Arc::clone(&facts.solution.tree), dropped: facts.solution.dropped().collect() };
    Ok(Form::Table(Table {
        follow_through: Some(rule),
        ..facts.table(vec![facts.value_field()], Moment::Exit, row)
    }))
}

fn bounds(facts: &Facts<'_>) -> Outcome<Form> {
    let row = |id| Some(row_with_traps(facts, id, facts.returned(id)?, Trap::ALL));
    Ok(Form::Table(facts.table(vec![Field { takes_sign: true, ..Field::ANY }], Moment::Exit, row)))
}

fn windows(facts: &Facts<'_>, moment: Moment, window: fn(&Visit) -> Window) -> Outcome<Form> {
    let columns = [("α", "alpha"), ("β", "beta")].map(|(label, key)| Field { label, key, ..Field::ANY });
    let row = |node| {
        let Window { alpha, beta } = window(facts.solution.visit(node)?);
        Some(Row { node, entries: vec![Entry::exact(alpha), Entry::exact(beta)], traps: Vec::new() })
    };
    Ok(Form::Table(facts.table(columns.into(), moment, row)))
}
