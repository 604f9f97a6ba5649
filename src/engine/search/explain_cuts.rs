//! One sentence that says why a cut is safe.

use super::solution::Solution;
use super::trace::{Cut, CutKind};
use crate::base::source::Keyword;
use crate::engine::phrase::{Phrase, Term};
use crate::engine::tree::{NodeId, Number};

impl Solution {
    /// Says, for instance, "B is at most 2, and MAX already has 4 at root, so B2 and B3 can't matter."
    pub fn explain_cut(&self, cut: &Cut) -> Phrase {
        let (kind, range) = (cut.kind.word(), self.settings.open_window());
        let best_possible = match cut.kind {
            CutKind::Alpha => Some(range.alpha),
            CutKind::Beta => Some(range.beta),
            CutKind::Shallow => self.settings.payoff_sum,
        };
        let about = |key: String| self.about(key, cut.node).with("held", cut.limit);
        let phrase = match cut.guarantor {
            _ if self.remembers => about(format!("explain_{kind}_test")),
            Some(source) if cut.kind == CutKind::Shallow => self.explain_shallow_cut(cut, source),
            Some(source) => about(format!("explain_{kind}_cut"))
                .with("source", Term::node_among_values(&self.tree, source)),
            None if cut.shares.is_empty() && Some(cut.value) == best_possible => {
                about("explain_final_cut".into())
            }
            None => about(format!("explain_{kind}_limit")),
        };
        phrase.with("value", sum(cut)).with("skipped", self.names(cut.skipped.iter().copied()))
    }

    fn explain_shallow_cut(&self, cut: &Cut, source: NodeId) -> Phrase {
        let rest = |taken: Number| self.settings.payoff_sum.and_then(|sum| sum.plus(-taken));
        self.about("explain_shallow_cut".into(), cut.node)
            .with("other", Term::player(&self.tree, self.tree.player(source)))
            .with("left", rest(cut.value))
            .with("held", rest(cut.limit))
            .with("source", Term::node_among_values(&self.tree, source))
    }

    /// Starts a sentence that can name a node and its mover.
    pub(super) fn about(&self, key: String, node: NodeId) -> Phrase {
        let tree = &self.tree;
        Phrase::new(key)
            .with("node", Term::node_among_values(tree, node))
            .with("player", Term::player(tree, tree.player(node)))
    }
}

/// Writes a cut's bound, after the sum that it comes from: `0.5 · 0 + 0.5 · 2 = 1`.
fn sum(cut: &Cut) -> Term {
    if cut.shares.is_empty() {
        return cut.value.into();
    }
    let factor = |number: Number| match number.is_negative() || (number.is_finite() && !number.is_decimal()) {
        true => vec!["(".into(), number.into(), ")".into()],
        false => vec![Term::from(number)],
    };
    let products: Vec<Vec<Term>> = cut
        .shares
        .iter()
        .map(|&(p, value)| [factor(p), factor(value)].join(&Term::from("\u{a0}·\u{a0}")))
        .collect();
    Term::Formula([products.join(&Term::from(" + ")), vec![" = ".into(), cut.value.into()]].concat())
}
