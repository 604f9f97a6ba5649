//! Refuses a part that has no single answer, or that a student couldn't answer.

use super::question::Question;
use crate::base::diagnostic::Outcome;
use crate::drawing::Feature;
use crate::engine::ask::{About, Ask, Hidden};
use crate::engine::form::Form;
use crate::engine::problem::Solved;
use crate::engine::search::Solution;
use crate::engine::tree::NodeId;
use crate::engine::unknown::Goal;
use crate::worksheet::Part;
use std::collections::HashSet;

const MAX_ITERATIONS: usize = 100;
/// A search by tests needs one pass to find a finite value, and one more to confirm it.
const SURE_PASSES: usize = 2;

/// Refuses what has no single answer once leaves are hidden.
pub fn check_hidden(part: &Part, hidden: &Hidden, solved: &Solved) -> Outcome<()> {
    if let Some(name) = part.hiding.x.as_ref().filter(|_| solved.solution.tree.position_count().is_some()) {
        return name
            .place
            .fail("`unknown` can't go with `merge`: x would stand in several leaves", "add `merge: false`");
    }
    if let Some(name) = part.hiding.x.as_ref().filter(|_| solved.solution.settings.beam.is_some()) {
        return name
            .place
            .fail("`unknown` can't go with a `beam`: x would decide which tree is kept", "add `beam: null`");
    }
    if let Some((name, _)) = solved.problem.layer.set.first().filter(|_| part.hiding.is_blank()) {
        return name.place.fail(
            "`blank` hides every leaf, so `set` would do nothing",
            "use letters for only some leaves, or `given`",
        );
    }
    match (part.asks().iter().find(|ask| ask.kind.about == About::Search), hidden) {
        (None, _) | (_, Hidden::Nothing) => Ok(()),
        (Some(ask), Hidden::X(_)) => ask.place.fail(
            "with an `unknown` leaf, this has no single answer",
            "ask `x_prunes` or `x_best_move`, or move `unknown` into a part of its own",
        ),
        (Some(ask), Hidden::Letters(_)) => ask.place.fail(
            "with letters or blanks for leaves, this has no single answer",
            "ask `condition`, `possible`, `certain`, `example`, `prunable_leaves` or `count.fewest`, \
             or use a part in which `set` gives each letter's leaf a number",
        ),
    }
}

/// Refuses an ask that needs names which the paper lacks. Without them, a student can give only
/// numbers and the like, and moves whose labels tell them apart.
pub fn check_answerable(part: &Part, forms: &[Form], solved: &Solved) -> Outcome<()> {
    if part.is_drawn_by_student() && (solved.game().is_none() || part.hiding.hides_any()) {
        return part.place.fail(
            "`view: board` shows only a position, so it needs a `game` and no unknown leaf",
            "use `view: tree`, or a game",
        );
    } else if let Some((name, _)) = solved.problem.layer.set.first().filter(|_| part.is_drawn_by_student()) {
        return name.place.fail(
            "a student who draws the tree can't know what `set` changes",
            "use `view: tree`, or drop `set`",
        );
    } else if part.shows_names() {
        return Ok(());
    }
    let tree = &solved.solution.tree;
    // Beside a board, the rules say how moves are labelled.
    let shows_moves = part.is_drawn_by_student()
        || part.figure.asks_for(Feature::Moves).unwrap_or(!solved.pictures_show_moves());
    let has_labelled_moves = |id: NodeId| {
        let mut labels = HashSet::new();
        shows_moves
            && tree.children(id).all(|child| tree.move_index(child).is_some_and(|it| labels.insert(it)))
    };
    let needs_names = |&(ask, form): &(&Ask, &Form)| match form {
        _ if part.hiding.is_blank() || ask.details.goal.as_ref().is_some_and(Goal::names_nodes) => true,
        Form::Number { .. }
        | Form::Truth(_)
        | Form::Options(_)
        | Form::Condition { .. }
        | Form::Example { .. } => false,
        _ => form
            .moves()
            .is_none_or(|moves| !moves.iter().filter_map(|&id| tree.parent(id)).all(has_labelled_moves)),
    };
    match part.asks().iter().zip(forms).find(needs_names) {
        None => Ok(()),
        Some((ask, _)) if part.is_drawn_by_student() => ask.place.fail(
            "this is answered with node names, and `view: board` shows no tree",
            "ask for a value, a count or a move, or use `view: tree`",
        ),
        Some((ask, _)) => ask.place.fail(
            "this is answered with node names, and the figure hides them",
            "take `names` out of `hide`",
        ),
    }
}

/// Refuses passes and iterations that not every student could answer for.
pub fn check_rounds(question: &Question, part: &Part, solution: &Solution) -> Outcome<()> {
    if solution.samples() && solution.counts.rounds > MAX_ITERATIONS {
        return part.place.fail(
            format!("this question is past the limit of {MAX_ITERATIONS} iterations"),
            "give the nodes `stats`, and ask about the next few iterations",
        );
    }
    let named = part.asks().iter().filter_map(|ask| Some((ask.round.as_ref()?.number, &ask.place)));
    let mut named = named.chain(solution.settings.stop_after.map(|last| (last, &part.place)));
    match named.find(|&(pass, _)| pass > SURE_PASSES) {
        Some((pass, place)) if solution.remembers && question.is_random() => place.fail(
            format!("a random tree may have no pass {pass}, so one more student could break this exam"),
            format!("ask about the first {SURE_PASSES} passes, or write the tree out"),
        ),
        _ => Ok(()),
    }
}
