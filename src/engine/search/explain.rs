//! One sentence that says why a step happens, and the few that tell a whole search.

use super::solution::Solution;
use super::trace::{Event, EventKind};
use super::value::{Bound, Reading, Value, Window};
use crate::base::source::Keyword;
use crate::engine::phrase::{Phrase, Term};
use crate::engine::tree::{Datum, NodeId, Number, Player, ROOT, Repetition, Stats};

impl Solution {
    /// Tells the search below `top` as a key does, in paragraphs: one for each iteration, pass or cut.
    pub fn reasons(&self, top: NodeId) -> Vec<Vec<Phrase>> {
        if self.samples() {
            let iterations = self.steps().chunk_by(|one, next| one.round == next.round);
            return iterations
                .map(|steps| steps.iter().map(|step| self.explain_step(step, None)).collect())
                .collect();
        }
        let mut reasons = if self.has_passes() { self.explain_passes() } else { Vec::new() };
        if self.prunes() && !self.remembers {
            let mut below =
                self.cuts().iter().filter(|cut| self.tree.lineage(cut.node).any(|id| id == top)).peekable();
            reasons.extend(below.peek().is_none().then(|| Phrase::new("exam_key_no_cuts")));
            reasons.extend(below.map(|cut| self.explain_cut(cut)));
        }
        reasons.into_iter().map(|reason| vec![reason]).collect()
    }

    fn explain_passes(&self) -> Vec<Phrase> {
        let passes = self.passes().iter().zip(1_usize..).filter_map(|(pass, number)| {
            let key = if pass.leaves.is_empty() { "explain_pass_unread" } else { "explain_pass_read" };
            let phrase =
                Phrase::new(key).with("n", number).with("leaves", self.names(pass.leaves.iter().copied()));
            Some(phrase.with("fact", self.fact(ROOT, pass.returned.as_ref()?)))
        });
        passes.collect()
    }

    /// Explains any step. `known_before` is what was known of its node before it.
    pub fn explain_step(&self, step: &Event, known_before: Option<&Value<Reading>>) -> Phrase {
        let (tree, player) = (&self.tree, self.tree.player(step.node));
        let about = |key: &str| self.about(format!("explain_{key}"), step.node);
        // These sentences say what the node is by themselves.
        let with_noun =
            |key: &str| Phrase::new(format!("explain_{key}")).with("node", Term::node(tree, step.node));
        let phrase = match &step.kind {
            EventKind::Cut(cut) => return self.explain_cut(cut),
            EventKind::Update { child, bound } => {
                return self.explain_update(step, *child, *bound, known_before);
            }
            EventKind::Return => return self.explain_return(step),
            EventKind::Pass => about("pass").with("n", step.round),
            EventKind::Test => about("test").with("n", step.round),
            EventKind::Read => match tree.repetition(step.node) {
                Some((Repetition::Merged, first)) => {
                    about("merged").with("first", Term::node_among_values(tree, first))
                }
                Some((_, first)) => about("repeated").with("first", Term::node_among_values(tree, first)),
                None if tree.is_leaf(step.node) => with_noun("leaf"),
                None => about("estimate"),
            },
            EventKind::Recall => about("recall").with(
                "fact",
                self.fact(step.node, &step.known.clone().unwrap_or(step.value.map(Reading::exact))),
            ),
            EventKind::Enter | EventKind::Start(_) => {
                match (player, self.settings.leaf_range.filter(|_| self.prunes())) {
                    (Player::Chance, Some(range)) => {
                        about("enter_range").with("low", range.alpha).with("high", range.beta)
                    }
                    (Player::Chance, None) => about("enter_chance"),
                    _ if !player.chooses() => about("enter_fixed"),
                    _ => about(if step.node == ROOT { "start" } else { "enter" }),
                }
            }
            EventKind::Select { child, scores } => {
                let score =
                    |&(id, score): &(NodeId, f64)| self.named(id, Datum::Inexact(Number::near(score)).into());
                about(if is_close_call(scores, *child) { "select_closely" } else { "select" })
                    .with("scores", Term::List(scores.iter().map(score).collect()))
                    .with("child", Term::node_among_values(tree, *child))
            }
            EventKind::Expand => with_noun("expand")
                .with("parent", Term::node_among_values(tree, tree.parent(step.node).unwrap_or(ROOT))),
            EventKind::Rollout { leaf: Some(leaf) } if *leaf != step.node => {
                about("rollout_to").with("leaf", Term::node_among_values(tree, *leaf))
            }
            EventKind::Rollout { .. } => about("rollout"),
            EventKind::BackUp(path) => {
                let stats = |&(id, stats): &(NodeId, Stats)| self.named(id, Term::Stats(stats));
                about("back_up").with("stats", Term::List(path.iter().map(stats).collect()))
            }
        };
        let phrase = phrase.with("value", step.value.to_term());
        let starts_iteration = match step.kind {
            EventKind::Select { .. } | EventKind::Rollout { .. } => step.node == ROOT,
            EventKind::Expand => tree.parent(step.node) == Some(ROOT),
            _ => false,
        };
        if starts_iteration {
            Phrase::new("explain_iteration").with("n", step.round).with("step", phrase)
        } else {
            phrase
        }
    }

    fn explain_update(
        &self,
        step: &Event,
        child: NodeId,
        bound: Bound,
        known_before: Option<&Value<Reading>>,
    ) -> Phrase {
        let player = self.tree.player(step.node);
        let own = step.value.parts()[player.own_part()];
        let gained = step.known.as_ref().filter(|&known| Some(known) != known_before);
        let gained = gained.map(|known| known.parts()[player.own_part()].number);
        // A window that was given, or a test's number, is nothing that a player "already has".
        let is_limited = self.remembers || self.settings.root_window() != Window::FULL;
        let (key, value) = match (player, gained) {
            (Player::Chance, _) if bound == Bound::Upper => ("share_upper", own.into()),
            (Player::Chance, _) if bound == Bound::Lower => ("share_lower", own.into()),
            (Player::Chance, _) => ("share", step.value.to_term()),
            (Player::Median | Player::First | Player::Last, _) => ("noted", own.into()),
            (Player::Max, Some(least)) => ("max_gains", least.into()),
            (Player::Min, Some(most)) => ("min_gains", most.into()),
            (Player::Named(_), Some(least)) => ("player_gains", least.into()),
            (_, None) if is_limited => ("nothing_new", own.into()),
            (Player::Min, None) => ("no_gain", own.min(step.window.beta).into()),
            (_, None) => ("no_gain", own.max(step.window.alpha).into()),
        };
        self.about(format!("explain_{key}"), step.node)
            .with("value", value)
            .with("child", Term::node_among_values(&self.tree, child))
            .with("p", self.tree.probability(child))
    }

    fn explain_return(&self, step: &Event) -> Phrase {
        let player = self.tree.player(step.node);
        let own = step.known.as_ref().map(|known| known.parts()[player.own_part()]);
        let is_last_round = step.round == self.counts.rounds;
        let (key, value) = match (own.map(|own| own.bound), player) {
            (Some(Bound::Lower), Player::Named(_)) => ("payoff_bound", own.map(|own| own.number).into()),
            (Some(bound @ (Bound::Upper | Bound::Lower)), _) => (bound.word(), step.value.to_term()),
            (_, Player::Median | Player::First | Player::Last) => (player.word(), step.value.to_term()),
            _ if step.node == ROOT && player.chooses() && is_last_round => ("end", step.value.to_term()),
            _ if self.settings.deepen && !is_last_round => ("at_depth", step.value.to_term()),
            _ => ("exact", step.value.to_term()),
        };
        let best_move = (key == "end").then(|| self.best_move()).flatten();
        let best_move = best_move.map_or(Datum::Null.into(), |id| Term::node_among_values(&self.tree, id));
        self.about(format!("explain_{key}"), step.node).with("value", value).with("child", best_move)
    }

    /// Writes `B ≤ 36` or `B = 4`. The number is a formula of its own, since the name may run right to left.
    fn fact(&self, node: NodeId, known: &Value<Reading>) -> Term {
        let sign = known.single().map(|it| it.bound.sign()).filter(|sign| !sign.is_empty()).unwrap_or("= ");
        Term::Formula(vec![
            Term::node(&self.tree, node),
            format!(" {sign}").into(),
            Term::Formula(vec![known.map(|it| it.number).to_term()]),
        ])
    }

    /// Writes `B: 2.89`.
    fn named(&self, node: NodeId, what: Term) -> Term {
        Term::Formula(vec![Term::node(&self.tree, node), ":\u{a0}".into(), Term::Formula(vec![what])])
    }
}

/// Tells whether a child to the left of the selected one has a score that is printed the same.
fn is_close_call(scores: &[(NodeId, f64)], selected: NodeId) -> bool {
    let up_to_it = scores.iter().take_while(|(id, _)| *id <= selected);
    let mut printed: Vec<String> = up_to_it.map(|(_, score)| Number::near(*score).two_decimals()).collect();
    printed.pop().is_some_and(|own| printed.contains(&own))
}
