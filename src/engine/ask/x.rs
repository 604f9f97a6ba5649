//! The asks about one unknown leaf, x, which go with more searches than letters do.

use super::comparisons;
use super::facts::Facts;
use super::hints;
use super::kind::{About, AskKind, Basis, ask};
use super::sweep::Sweep;
use crate::base::diagnostic::Outcome;
use crate::engine::form::{Form, Interval};
use crate::engine::phrase::{Phrase, Term};
use crate::engine::search::Solution;
use crate::engine::tree::{NodeId, Number, ROOT};
use crate::engine::unknown::Goal;

const fn about_x(word: &'static str, form: fn(&Facts<'_>) -> Outcome<Form>) -> AskKind {
    AskKind {
        how: Some("exam_how_ranges"),
        hint: hints::x,
        about: About::X,
        basis: Basis::Visits,
        ..ask(word, form)
    }
}

pub const PRUNES: AskKind = AskKind {
    working: |facts, form| working(facts, form, Goal::Pruned, explain_cut),
    ..about_x("x_prunes", prunes)
};
pub const BEST_MOVE: AskKind = AskKind {
    basis: Basis::Values,
    breaks_ties: true,
    working: |facts, form| working(facts, form, Goal::BestMove, explain_values),
    ..about_x("x_best_move", best_move)
};

/// Returns the searches for every x, and the node that is asked about.
fn subject<'a>(facts: &Facts<'a>) -> Outcome<(Sweep<'a>, NodeId)> {
    match facts.hidden.x().zip(facts.node) {
        Some((leaf, name)) => Ok((Sweep::new(facts.solution, leaf), facts.solution.tree.resolve(name)?)),
        None => facts.place.fail(
            format!("`{}` needs a leaf to be x", facts.word),
            "name one in the question, such as `unknown: B1`",
        ),
    }
}

fn prunes(facts: &Facts<'_>) -> Outcome<Form> {
    let (sweep, node) = subject(facts)?;
    match facts.symbolic {
        Some(search) => sweep.ranges_where(&!&search.visited[node]),
        None => sweep.ranges_by_search(node, |solution, node| solution.visit(node).is_none()),
    }
}

fn best_move(facts: &Facts<'_>) -> Outcome<Form> {
    facts.check_root_chooses()?;
    let (sweep, node) = subject(facts)?;
    facts.node.map(|name| Goal::BestMove(name.clone()).resolve(&facts.solution.tree)).transpose()?;
    match facts.symbolic {
        Some(search) => sweep.ranges_where(&search.chooses(node)),
        None => sweep.ranges_by_search(node, |solution, node| solution.best_move() == Some(node)),
    }
}

/// Shows the comparisons with x in them. Where a search has no such form, it shows them for one x of
/// each range: an end, if that is included.
fn working(
    facts: &Facts<'_>,
    form: &Form,
    goal: fn(NodeId) -> Goal,
    explain: fn(&Solution, NodeId) -> Option<Term>,
) -> Vec<Phrase> {
    let (Ok((sweep, node)), Form::Ranges { right, .. }) = (subject(facts), form) else { return Vec::new() };
    if let Some(search) = facts.symbolic {
        return comparisons::of_goal(search, &goal(node), &["x".to_owned()]);
    }
    let telling = |range: &Interval| {
        let ends = [(range.from, range.from_included), (range.to, range.to_included)];
        ends.into_iter().find(|&(_, is_included)| is_included).map(|(end, _)| end).or(range.sample())
    };
    let at = |x: Number| {
        let reason = explain(&sweep.search_with(x).ok()?, node)?;
        Some(
            Phrase::new("working_at")
                .with("x", Term::Formula(vec!["x = ".into(), x.into()]))
                .with("reason", reason),
        )
    };
    right.iter().filter_map(telling).filter_map(at).collect()
}

fn explain_cut(solution: &Solution, node: NodeId) -> Option<Term> {
    let hides_node = |skipped: &[NodeId]| solution.tree.lineage(node).any(|id| skipped.contains(&id));
    solution.cuts().iter().find(|cut| hides_node(&cut.skipped)).map(|cut| solution.explain_cut(cut).into())
}

fn explain_values(solution: &Solution, _: NodeId) -> Option<Term> {
    let worth = |child: NodeId| {
        let phrase = Phrase::new("working_worth").with("node", Term::node(&solution.tree, child));
        [phrase.with("value", solution.exact(child)).into(), " ".into()]
    };
    Some(Term::Run(solution.children(ROOT).into_iter().flat_map(worth).collect()))
}
