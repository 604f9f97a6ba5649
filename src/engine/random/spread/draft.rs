//! Draws a draft, and changes one a little.

use super::palette::Score;
use super::template::{Draft, Template};
use crate::engine::random::recipe::Span;
use crate::engine::rng::SeededRng;
use crate::engine::tree::{NodeId, Player};
use std::collections::BTreeSet;

const LUCK: usize = 1 << 30;

impl Template {
    pub fn draw(&self, rng: &mut SeededRng) -> Draft {
        let mut taken = BTreeSet::new();
        let leaves = std::iter::repeat_with(|| self.palette.draw(rng))
            .filter(|score| !self.palette.has_distinct_leaves() || taken.insert(score[0]))
            .take(self.shape.leaf_count())
            .collect();
        Draft { leaves, luck: (0..self.shape.first_leaf).map(|_| rng.below(LUCK)).collect() }
    }

    /// Makes a change that is as likely as its reverse, so that many of them favour no tree.
    pub fn nudge(&self, draft: &mut Draft, rng: &mut SeededRng) {
        let (one, other) = (rng.below(draft.leaves.len()), rng.below(draft.leaves.len()));
        let (node, score) = (self.inner_node(rng), self.palette.draw(rng));
        match rng.below(if self.uses_luck() { 8 } else { 6 }) {
            0 => self.swap_children(node, draft, rng),
            1 => rng.shuffle(&mut draft.leaves[self.shape.leaves_below[node].clone()]),
            2 | 3 if !(self.palette.has_distinct_leaves() && draft.leaves.contains(&score)) => {
                draft.leaves[one] = score
            }
            2..=5 => draft.leaves.swap(one, other),
            _ => draft.luck[node] = rng.below(LUCK),
        }
    }

    /// Makes a change that may sort a whole subtree, which brings the most and the least pruning within reach.
    pub fn jump(&self, draft: &mut Draft, rng: &mut SeededRng) {
        if rng.below(2) == 0 {
            return self.nudge(draft, rng);
        }
        let (node, best_first, tidiness) = (self.inner_node(rng), rng.below(2) == 0, rng.below(5));
        self.deal(node, &mut draft.leaves, best_first, tidiness, rng);
    }

    /// Picks an ancestor of a random leaf, so that each level is as likely as the next.
    fn inner_node(&self, rng: &mut SeededRng) -> NodeId {
        let leaf = self.shape.first_leaf + rng.below(self.shape.leaf_count());
        self.shape.tree.lineage(leaf).nth(1 + rng.below(self.shape.tree.height())).unwrap_or_default()
    }

    fn swap_children(&self, node: NodeId, draft: &mut Draft, rng: &mut SeededRng) {
        let children = self.shape.tree.children(node);
        let [one, other] =
            [(); 2].map(|()| self.shape.leaves_below[children.start + rng.below(children.len())].clone());
        one.zip(other).for_each(|(one, other)| draft.leaves.swap(one, other));
    }

    /// Deals a subtree's leaves out again. `tidiness` times in four, a node gives its mover's best to its
    /// first child, or to its last.
    fn deal(
        &self,
        node: NodeId,
        leaves: &mut [Score],
        best_first: bool,
        tidiness: usize,
        rng: &mut SeededRng,
    ) {
        let (tree, below) = (&self.shape.tree, &mut leaves[self.shape.leaves_below[node].clone()]);
        let sign = if best_first == (tree.player(node) == Player::Min) { 1 } else { -1 };
        match rng.below(4) < tidiness {
            true => below.sort_by_key(|score| sign * score[tree.player(node).own_part()]),
            false => rng.shuffle(below),
        }
        for child in tree.children(node).filter(|&child| !tree.is_leaf(child)) {
            self.deal(child, leaves, best_first, tidiness, rng);
        }
    }

    /// Gives plain leaves new values in the same order, with `pivot`'s as likely to be any that leaves room
    /// for the rest. A root's value would otherwise crowd about the middle.
    pub fn renumber(&self, draft: &Draft, pivot: i64, rng: &mut SeededRng) -> Draft {
        let old: Vec<i64> =
            draft.leaves.iter().map(|score| score[0]).collect::<BTreeSet<_>>().into_iter().collect();
        let rank = |value: i64| old.partition_point(|&it| it < value);
        let (Span { min, max }, below) = (self.palette.values, rank(pivot));
        let above = old.len() - below - 1;
        let middle = Span { min: min + below as i64, max: max - above as i64 }.draw(rng);
        let mut new = BTreeSet::from([middle]);
        for (span, count) in
            [(Span { min, max: middle - 1 }, below + 1), (Span { min: middle + 1, max }, old.len())]
        {
            while new.len() < count {
                new.insert(span.draw(rng));
            }
        }
        let new: Vec<i64> = new.into_iter().collect();
        let mut draft = draft.clone();
        draft.leaves.iter_mut().for_each(|score| score[0] = new[rank(score[0])]);
        draft
    }
}
