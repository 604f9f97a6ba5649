//! Every ask. A new one is an entry here, and its label in `templates/text/exam.yaml`.

use super::facts::Facts;
use super::kind::{AskKind, Basis, ask};
use super::{authored, best_order, hints, letters, outcome, sampling, x};
use crate::base::diagnostic::Outcome;
use crate::base::source::Keyword;
use crate::engine::form::{
    Choice, Choices, Entry, Field, FollowThrough, Form, Moment, Row, Subject, Table, Trap,
};
use crate::engine::phrase::Phrase;
use crate::engine::search::{Bound, Cut, Solution, Visit, Window};
use crate::engine::tree::{NodeId, ROOT};
use std::sync::Arc;

/// Makes an ask about the tree's true values, which needs its leaves on the paper.
const fn about_values(word: &'static str, form: fn(&Facts<'_>) -> Outcome<Form>) -> AskKind {
    AskKind {
        applies: |solution| solution.uses_leaves() && !solution.settings.draws_rollouts(),
        basis: Basis::Values,
        ..ask(word, form)
    }
}

const fn about_shape(word: &'static str, form: fn(&Facts<'_>) -> Outcome<Form>) -> AskKind {
    AskKind { basis: Basis::Shape, ..ask(word, form) }
}

/// Makes an ask about the leaves that a search reads, which in one that samples is a matter of luck.
const fn about_leaves(word: &'static str, form: fn(&Facts<'_>) -> Outcome<Form>) -> AskKind {
    AskKind { applies: |solution| !solution.samples(), basis: Basis::Visits, ..ask(word, form) }
}

/// Makes an ask about each node's one visit.
const fn about_visits(word: &'static str, form: fn(&Facts<'_>) -> Outcome<Form>) -> AskKind {
    AskKind { applies: |solution| !solution.samples() && !solution.remembers, ..ask(word, form) }
}

const fn count_of_cuts(word: &'static str, form: fn(&Facts<'_>) -> Outcome<Form>) -> AskKind {
    AskKind { applies: Solution::has_windows, basis: Basis::Visits, ..ask(word, form) }
}

const fn about_windows(word: &'static str, form: fn(&Facts<'_>) -> Outcome<Form>) -> AskKind {
    AskKind {
        how: Some("exam_how_windows"),
        hint: hints::window,
        needs_windows: true,
        applies: Solution::has_windows,
        ..ask(word, form)
    }
}

const CUTS: AskKind = AskKind {
    how: Some("exam_how_cuts"),
    is_drawn: |_| true,
    basis: Basis::Visits,
    ..about_visits("cuts", cuts)
};
const VALUE: AskKind = AskKind { hint: hints::value, ..about_values("value", value) };
const PRUNED_LEAVES: AskKind =
    AskKind { how: Some("exam_how_pruned_leaves"), ..about_leaves("pruned_leaves", pruned_leaves) };
const NODE_VALUES: AskKind = AskKind {
    hint: hints::value,
    label: |facts| match facts.solution.tree.player_names() {
        [] => facts.label().into(),
        _ => Phrase::new("exam_ask_node_payoffs").into(),
    },
    is_drawn: |solution| !solution.prunes(),
    ..about_values("node_values", node_values)
};
const BOUNDS: AskKind = AskKind {
    how: Some("exam_how_bounds"),
    hint: hints::bound,
    is_drawn: |_| true,
    ..about_visits("bounds", bounds)
};

impl Keyword for AskKind {
    const ALL: &'static [Self] = &[
        VALUE,
        Self {
            how: Some("exam_how_returned"),
            hint: hints::bound,
            suits_one_test: true,
            basis: Basis::Results,
            ..about_leaves("returned", returned)
        },
        Self { hint: hints::best_move, ..about_values("best_move", best_move) },
        Self { hint: hints::best_move, ..about_values("best_moves", best_moves) },
        Self {
            how: Some("exam_how_principal_variation"),
            hint: hints::best_move,
            breaks_ties: true,
            ..about_values("principal_variation", principal_variation)
        },
        Self {
            how: Some("exam_how_evaluated_leaves"),
            suits_one_test: true,
            ..about_leaves("evaluated_leaves", evaluated_leaves)
        },
        PRUNED_LEAVES,
        CUTS,
        NODE_VALUES,
        BOUNDS,
        Self {
            basis: Basis::Visits,
            ..about_windows("windows_in", |facts| windows(facts, Moment::Entry, |visit| visit.window_in))
        },
        about_windows("windows_out", |facts| windows(facts, Moment::Exit, |visit| visit.window_out)),
        x::PRUNES,
        x::BEST_MOVE,
        letters::CONDITION,
        letters::POSSIBLE,
        letters::CERTAIN,
        letters::EXAMPLE,
        letters::PRUNABLE_LEAVES,
        letters::FEWEST,
        outcome::OUTCOME,
        best_order::BEST_ORDER,
        authored::NUMBER,
        authored::TRUE_FALSE,
        authored::CHOICE,
        about_shape("count.leaves", |facts| facts.count(facts.solution.counts.leaves)),
        Self {
            suits_one_test: true,
            ..about_leaves("count.evaluated", |facts| facts.count(facts.read_leaves().len()))
        },
        about_leaves("count.pruned", |facts| facts.count(facts.solution.counts.pruned())),
        about_shape("count.nodes", |facts| facts.count(facts.solution.counts.nodes)),
        about_leaves("count.visited", |facts| facts.count(facts.solution.counts.visited)),
        count_of_cuts("count.alpha_cuts", |facts| facts.count(facts.solution.counts.alpha_cuts)),
        count_of_cuts("count.beta_cuts", |facts| facts.count(facts.solution.counts.beta_cuts)),
        // What justifies a cut is an ancestor's result.
        Self {
            basis: Basis::Results,
            ..count_of_cuts("count.deep_cuts", |facts| facts.count(facts.solution.counts.deep_cuts))
        },
        Self {
            suits_one_test: true,
            ..about_leaves("count.total", |facts| facts.count(facts.solution.counts.total))
        },
        about_shape("count.positions", positions),
        sampling::MOVE,
        sampling::STATS,
        sampling::PATH,
        sampling::SCORES,
    ];

    fn word(self) -> &'static str {
        self.word
    }
}

impl AskKind {
    /// Returns the asks that cover all that a figure of the finished search shows.
    pub fn of_figure(solution: &Solution) -> &'static [Self] {
        match solution.prunes() {
            _ if solution.samples() => &[sampling::STATS, sampling::MOVE],
            _ if solution.remembers => &[PRUNED_LEAVES, VALUE],
            true => &[CUTS, BOUNDS],
            false => &[NODE_VALUES],
        }
    }
}

fn value(facts: &Facts<'_>) -> Outcome<Form> {
    let value = facts.solution.value_of(ROOT);
    Ok(about_root(facts.value_field(), value.parts().iter().copied().map(Entry::exact).collect()))
}

fn returned(facts: &Facts<'_>) -> Outcome<Form> {
    Ok(about_root(Field { takes_sign: true, ..Field::ANY }, facts.returned(ROOT).unwrap_or_default()))
}

/// Returns one box, or a row of them for the root's payoffs.
fn about_root(field: Field, entries: Vec<Entry>) -> Form {
    if let [right] = entries[..] {
        return Form::Number { field, right };
    }
    let (columns, rows) = (vec![field; entries.len()], vec![Row { node: ROOT, entries, traps: Vec::new() }]);
    let (moment, follow_through) = (Moment::Exit, None);
    Form::Table(Table { columns, nodes: vec![ROOT], rows, moment, follow_through, is_one_row: true })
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
    let (truly_best, mut best) = (solution.best_children(ROOT), solution.children(ROOT));
    best.retain(|id| truly_best.contains(id) || facts.value(*id) == solution.value_of(ROOT));
    facts.moves(1, best).map(Form::SomeOf)
}

fn principal_variation(facts: &Facts<'_>) -> Outcome<Form> {
    Ok(Form::Sequence(Choices {
        subject: Subject::Line,
        ..facts.moves(usize::MAX, facts.solution.best_line(ROOT))?
    }))
}

fn evaluated_leaves(facts: &Facts<'_>) -> Outcome<Form> {
    let read = facts.read_leaves();
    let unread: Vec<NodeId> = facts.solution.leaves(ROOT).filter(|id| !read.contains(id)).collect();
    // One pass may read only a leaf or two, and is then scored by those.
    let is_few = facts.is_about_round && read.len() < unread.len();
    let subject = if is_few { Subject::Leaves } else { Subject::ReadLeaves { pruned: unread } };
    Ok(Form::SomeOf(facts.leaves(subject, read.into_iter())))
}

fn pruned_leaves(facts: &Facts<'_>) -> Outcome<Form> {
    Ok(Form::SomeOf(facts.leaves(Subject::PrunedLeaves, facts.solution.pruned_leaves())))
}

fn cuts(facts: &Facts<'_>) -> Outcome<Form> {
    let choice = |cut: &Cut| Choice::Cut { node: cut.node, skipped: cut.skipped.clone(), kind: cut.kind };
    Ok(Form::SomeOf(facts.choices(Subject::Cuts, |id| id != ROOT, facts.solution.cuts().iter().map(choice))))
}

/// Returns a row. Where the search learns only a bound of the node's one number, it has these traps.
fn row_with_traps(facts: &Facts<'_>, node: NodeId, entries: Vec<Entry>, traps: &[Trap]) -> Row {
    let bound = facts.learnt(node).filter(|reading| reading.bound != Bound::Exact);
    let bait = |&trap: &Trap| match trap {
        Trap::BoundAsValue => Some((bound?.number, trap)),
        Trap::ValueUnseen => bound.map(|_| (facts.solution.exact(node), trap)),
    };
    Row { node, entries, traps: traps.iter().filter_map(bait).collect() }
}

fn node_values(facts: &Facts<'_>) -> Outcome<Form> {
    let (solution, columns) = (facts.solution, facts.for_each_payoff(facts.value_field()));
    let entries = |id| facts.value(id).parts().iter().copied().map(Entry::exact).collect();
    let row = |id| Some(row_with_traps(facts, id, entries(id), &[Trap::BoundAsValue]));
    let rule = FollowThrough { tree: Arc::clone(&solution.tree), dropped: solution.dropped().collect() };
    let follow_through = (columns.len() == 1).then_some(rule);
    Ok(Form::Table(Table { follow_through, ..facts.table(columns, Moment::Exit, row) }))
}

fn bounds(facts: &Facts<'_>) -> Outcome<Form> {
    let row = |id| Some(row_with_traps(facts, id, facts.returned(id)?, Trap::ALL));
    let columns = facts.for_each_payoff(Field { takes_sign: true, ..Field::ANY });
    Ok(Form::Table(facts.table(columns, Moment::Exit, row)))
}

fn windows(facts: &Facts<'_>, moment: Moment, window: fn(&Visit) -> Window) -> Outcome<Form> {
    let columns = [("α", "alpha"), ("β", "beta")].map(|(label, key)| Field { label, key, ..Field::ANY });
    let row = |node| {
        let Window { alpha, beta } = window(facts.solution.visit(node)?);
        Some(Row { node, entries: vec![Entry::exact(alpha), Entry::exact(beta)], traps: Vec::new() })
    };
    Ok(Form::Table(facts.table(columns.into(), moment, row)))
}
