//! A nudge for each thing that a student can get wrong. It says where to look, and never the answer.

use crate::base::source::Keyword;
use crate::engine::form::Entry;
use crate::engine::phrase::{Phrase, Term};
use crate::engine::search::{Fail, Reading, Solution};
use crate::engine::tree::{NodeId, Player};

pub fn value(solution: &Solution, node: NodeId) -> Vec<Phrase> {
    vec![backing_up(solution, node, solution.children(node))]
}

pub fn bound(solution: &Solution, node: NodeId) -> Vec<Phrase> {
    cut_over(solution, node).unwrap_or_else(|| {
        let mut read = solution.children(node);
        read.retain(|&child| solution.visit(child).is_some());
        let clamps = solution.settings.fail == Fail::Hard
            && solution.tree.player(node).chooses()
            && solution.has_windows();
        let mut phrases = vec![backing_up(solution, node, read)];
        phrases.extend(clamps.then(|| Fail::Hard.rule()));
        phrases.extend((solution.counts.pruned() > 0).then(|| Phrase::new("practice_hint_bound")));
        phrases
    })
}

pub fn window(solution: &Solution, node: NodeId) -> Vec<Phrase> {
    cut_over(solution, node).unwrap_or_else(|| {
        let tree = &solution.tree;
        let (above, own) = (tree.parent(node).map(|parent| tree.player(parent)), tree.player(node));
        // Only MAX and MIN hand their windows down, and only they narrow their own.
        let all_choose = || tree.ids().all(|id| tree.is_leaf(id) || tree.player(id).chooses());
        let mut phrases = match above {
            None => vec![Phrase::new("practice_hint_window_root")],
            Some(player) if !player.chooses() => solution.node_rules(player),
            Some(_) if all_choose() => return vec![Phrase::new("practice_hint_window")],
            Some(_) => vec![Phrase::new("practice_hint_window_in")],
        };
        let leaving = if own.chooses() { "practice_hint_window_out" } else { "practice_hint_window_kept" };
        phrases.push(Phrase::new(leaving).with("node", Term::node(tree, node)));
        phrases
    })
}

/// Explains why the bound that the window gives is right too, where the leaves that were read prove another.
pub fn window_rule(solution: &Solution, node: NodeId, entry: Entry) -> Option<Phrase> {
    let term = |it: Reading| Term::Formula(vec![it.bound.sign().into(), it.number.into()]);
    let phrase = Phrase::new("practice_window_rule").with("node", Term::node(&solution.tree, node));
    Some(phrase.with("given", term(entry.readings().nth(1)?)).with("proved", term(entry.reading)))
}

/// Sends the student through the search again, or to the cut that hides the node.
pub fn search(solution: &Solution, node: NodeId) -> Vec<Phrase> {
    cut_over(solution, node).unwrap_or_else(|| vec![Phrase::new("practice_hint_count")])
}

pub fn best_move(_: &Solution, _: NodeId) -> Vec<Phrase> {
    vec![Phrase::new("practice_hint_move")]
}

pub fn iteration(_: &Solution, _: NodeId) -> Vec<Phrase> {
    vec![Phrase::new("practice_hint_iteration")]
}

pub fn most_visited(_: &Solution, _: NodeId) -> Vec<Phrase> {
    vec![Phrase::new("practice_hint_most_visited")]
}

pub fn x(_: &Solution, _: NodeId) -> Vec<Phrase> {
    vec![Phrase::new("practice_hint_x")]
}

/// Nudges a student who cuts at a visited node where the search goes on.
pub fn false_cut(solution: &Solution, node: NodeId) -> Option<Vec<Phrase>> {
    let player = solution.visit(node).map(|_| solution.tree.player(node))?;
    Some(match entry(solution, node) {
        _ if !player.chooses() => solution.node_rules(player),
        Some(entry) => vec![entry, Phrase::new("practice_hint_no_cut")],
        None => vec![Phrase::new("practice_hint_count")],
    })
}

/// Says, for instance, "The search enters B with α = 4, β = ∞."
pub fn entry(solution: &Solution, node: NodeId) -> Option<Phrase> {
    let window = solution.visit(node).filter(|_| solution.has_windows())?.window_in;
    Some(Phrase::new("practice_entry").with("node", Term::node(&solution.tree, node)).with("window", window))
}

/// Points to the cut that keeps the search from a node. Returns `None` where the search gets there.
fn cut_over(solution: &Solution, node: NodeId) -> Option<Vec<Phrase>> {
    let tree = &solution.tree;
    let cutter =
        tree.lineage(node).find(|&above| solution.visit(above).is_some()).filter(|&it| it != node)?;
    let cut = solution.cuts().iter().find(|cut| cut.node == cutter)?;
    let compares_window = solution.has_windows() && tree.player(cutter).chooses();
    let compare = Phrase::new(if compares_window { "practice_hint_cut" } else { "practice_hint_stop" })
        .with("node", Term::node(tree, cutter))
        .with("child", tree.name(cut.after));
    Some(entry(solution, cutter).into_iter().chain([compare]).collect())
}

fn backing_up(solution: &Solution, node: NodeId, children: Vec<NodeId>) -> Phrase {
    let player = solution.tree.player(node);
    let phrase = match player {
        Player::Max | Player::Min | Player::Chance => Phrase::new(format!("practice_hint_{}", player.word())),
        Player::Named(_) => {
            Phrase::new("practice_hint_player").with("player", Term::player(&solution.tree, player))
        }
        Player::Median | Player::First | Player::Last => Phrase::new(format!("exam_rule_{}", player.word())),
    };
    phrase.with("node", Term::node(&solution.tree, node)).with("children", solution.names(children))
}
