//! One sentence that says why a step happens.

use super::solution::Solution;
use super::trace::{Cut, CutKind, Event, EventKind};
use super::value::{Bound, Reading, Value};
use crate::engine::phrase::{Phrase, Term};
use crate::engine::tree::{NodeId, Player, ROOT, Repetition};

impl Solution {
    /// Says, for instance, "B is at most 2, and MAX already has 4 at root, so B2 and B3 can't matter."
    pub fn explain_cut(&self, cut: &Cut) -> Phrase {
        let (key, value, held) = match cut.kind {
            CutKind::Alpha => ("explain_alpha_cut", cut.window.beta, cut.window.alpha),
            CutKind::Beta => ("explain_beta_cut", cut.window.alpha, cut.window.beta),
        };
        let phrase = match cut.guarantor {
            Some(source) => {
                self.about(key, cut.node).with("held", held).with("source", Term::node(&self.tree, source))
            }
            None => self.about("explain_final_cut", cut.node),
        };
        phrase.with("value", value).with("skipped", self.names(cut.skipped.iter().copied()))
    }

    /// Explains any step. `known_before` is what was known of its node before it.
    pub fn explain_step(&self, step: &Event, known_before: Option<&Value<Reading>>) -> Phrase {
        let player = self.tree.player(step.node);
        let gained = step.known.as_ref().filter(|&known| Some(known) != known_before);
        let (mut value, mut child) = (step.value.clone(), step.child());
        let key = match (&step.kind, player, gained) {
            (EventKind::Cut(cut), ..) => return self.explain_cut(cut),
            (EventKind::Read, ..) => match self.tree.repetition(step.node) {
                Some((kind, first)) => {
                    let key = if kind == Repetition::Merged { "explain_merged" } else { "explain_repeated" };
                    return self
                        .about(key, step.node)
                        .with("value", value)
                        .with("first", Term::node(&self.tree, first));
                }
                None => "explain_leaf",
            },
            (EventKind::Pass | EventKind::Enter, Player::Chance, _) => "explain_enter_chance",
            (EventKind::Pass | EventKind::Enter, ..) if step.node == ROOT => "explain_start",
            (EventKind::Pass | EventKind::Enter, ..) => "explain_enter",
            (EventKind::Update { .. }, Player::Chance, _) => "explain_share",
            (EventKind::Update { .. }, _, Some(known)) => {
                value = known.map(|part| part.number);
                if player == Player::Max { "explain_max_gains" } else { "explain_min_gains" }
            }
            (EventKind::Update { .. }, _, None) => {
                let window = step.window;
                value = value
                    .map(|it| if player == Player::Max { it.max(window.alpha) } else { it.min(window.beta) });
                "explain_no_gain"
            }
            (EventKind::Return, Player::Max | Player::Min, _) if step.node == ROOT => {
                child = self.best_move();
                "explain_end"
            }
            (EventKind::Return, ..) => match step.known.as_ref().and_then(Value::single).map(|it| it.bound) {
                Some(Bound::Upper) => "explain_upper",
                Some(Bound::Lower) => "explain_lower",
                Some(Bound::Exact) | None => "explain_exact",
            },
        };
        self.about(key, step.node)
            .with("value", value)
            .with("child", child.map(|child| self.tree.name(child)))
            .with("p", child.and_then(|child| self.tree.probability(child)))
    }

    fn about(&self, key: &'static str, node: NodeId) -> Phrase {
        Phrase::new(key).with("node", Term::node(&self.tree, node)).with("player", self.tree.player(node))
    }
}
