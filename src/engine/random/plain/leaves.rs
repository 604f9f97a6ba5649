//! Finds leaf values under which a search meets some conditions.
//!
//! Plain draws come first, since they favour no tree. A rare demand is then climbed towards, one
//! small change at a time, and the result is stirred so that it doesn't look constructed.

use crate::base::diagnostic::Outcome;
use crate::engine::random::recipe::{Recipe, Requirement, Span};
use crate::engine::random::shape::Shape;
use crate::engine::rng::SeededRng;
use crate::engine::search::{Counts, Settings, Solution};
use crate::engine::tree::{NodeId, Player, Tree};
use std::collections::BTreeSet;
use std::sync::Arc;

/// Leaf values, from the left.
pub type Leaves = Vec<i64>;

pub struct Finder<'a> {
    shape: &'a Shape,
    values: Span,
    distinct: bool,
    settings: &'a Settings,
    conditions: &'a [Requirement],
    rng: &'a mut SeededRng,
    scratch: Arc<Tree>,
    /// The count that has come nearest to each condition.
    pub nearest: Vec<Option<i64>>,
}

impl<'a> Finder<'a> {
    /// Makes a finder. Where leaves are distinct, the recipe must have enough values for the shape.
    pub fn new(
        recipe: &Recipe,
        shape: &'a Shape,
        settings: &'a Settings,
        conditions: &'a [Requirement],
        rng: &'a mut SeededRng,
    ) -> Self {
        Self {
            shape,
            values: recipe.values_for(shape.leaf_count()),
            distinct: recipe.distinct,
            settings,
            conditions,
            rng,
            scratch: Arc::new(shape.tree.clone()),
            nearest: vec![None; conditions.len()],
        }
    }

    /// Returns how many searches to try. Effort is never counted in time, so that every machine gives
    /// up at one point.
    fn patience(&self) -> usize {
        (200_000 / self.shape.tree.ids().len()).clamp(250, 2000)
    }

    pub fn find(&mut self) -> Outcome<Option<Leaves>> {
        let (mut leaves, mut distance) = (Vec::new(), i64::MAX);
        for _ in 0..self.patience() / 50 {
            let drawn = self.draw(self.shape.leaf_count(), self.distinct);
            match self.distance(&drawn)? {
                0 => return Ok(Some(drawn)),
                nearer if nearer < distance => (leaves, distance) = (drawn, nearer),
                _ => {}
            }
        }
        for _ in 0..self.patience() {
            let mut changed = leaves.clone();
            self.change(&mut changed);
            let next = self.distance(&changed)?;
            if next == 0 {
                return self.stir(changed).map(Some);
            }
            // A rare step back gets the climb off a false summit.
            if next <= distance || (next == distance + 1 && self.rng.below(32) == 0) {
                (leaves, distance) = (changed, next);
            }
        }
        Ok(None)
    }

    /// Finds leaves that meet the conditions, without fail: at worst it disguises `example`, which
    /// meets them.
    pub fn find_like(&mut self, example: &Leaves) -> Outcome<Leaves> {
        if let Some(found) = self.find()? {
            return Ok(found);
        }
        let old: Vec<i64> = example.iter().copied().collect::<BTreeSet<_>>().into_iter().collect();
        let mut new = self.draw(old.len(), true);
        new.sort_unstable();
        // Only under chance does a search depend on more than the order of the values.
        let renumbered: Leaves =
            example.iter().map(|value| new[old.partition_point(|it| it < value)]).collect();
        let start = if self.distance(&renumbered)? == 0 { renumbered } else { example.clone() };
        self.stir(start)
    }

    pub fn counts(&mut self, leaves: &[i64]) -> Outcome<Counts> {
        self.shape.fill(Arc::make_mut(&mut self.scratch), leaves);
        Ok(Solution::search(Arc::clone(&self.scratch), self.settings.clone())?.counts)
    }

    fn distance(&mut self, leaves: &[i64]) -> Outcome<i64> {
        let counts = self.counts(leaves)?;
        let mut total = 0;
        for (condition, nearest) in self.conditions.iter().zip(&mut self.nearest) {
            let found = condition.found_in(&counts);
            let distance = condition.span.distance(found);
            if nearest.is_none_or(|nearest| distance < condition.span.distance(nearest)) {
                *nearest = Some(found);
            }
            total += distance;
        }
        Ok(total)
    }

    fn draw_value(&mut self) -> i64 {
        self.values.draw(self.rng)
    }

    fn draw(&mut self, count: usize, distinct: bool) -> Leaves {
        let mut taken = BTreeSet::new();
        std::iter::repeat_with(|| self.draw_value())
            .filter(|&value| !distinct || taken.insert(value))
            .take(count)
            .collect()
    }

    fn change(&mut self, leaves: &mut [i64]) {
        if self.rng.below(2) == 0 {
            return self.nudge(leaves);
        }
        // An ancestor of a random leaf: each level is as likely as the next, however wide it is.
        let leaf = self.shape.first_leaf + self.rng.below(leaves.len());
        let ancestors: Vec<NodeId> = self.shape.tree.lineage(leaf).skip(1).collect();
        let node = ancestors[self.rng.below(ancestors.len())];
        let (best_first, tidiness) = (self.rng.below(2) == 0, self.rng.below(5));
        self.deal(node, leaves, best_first, tidiness);
    }

    /// Swaps two leaves, or gives one a new value.
    fn nudge(&mut self, leaves: &mut [i64]) {
        let (one, other, value) =
            (self.rng.below(leaves.len()), self.rng.below(leaves.len()), self.draw_value());
        if self.rng.below(2) == 0 || (self.distinct && leaves.contains(&value)) {
            leaves.swap(one, other);
        } else {
            leaves[one] = value;
        }
    }

    /// Deals a subtree's values out again. `tidiness` times in four, a node gives its mover's best
    /// values to its first child, or to its last. Done at every node, the one cuts all that can be
    /// cut and the other nothing, so both extremes are a single change away.
    fn deal(&mut self, node: NodeId, leaves: &mut [i64], best_first: bool, tidiness: usize) {
        let shape = self.shape;
        let below = &mut leaves[shape.leaves_below[node].clone()];
        if self.rng.below(4) >= tidiness {
            self.rng.shuffle(below);
        } else if best_first == (shape.tree.player(node) == Player::Min) {
            below.sort_unstable();
        } else {
            below.sort_unstable_by(|a, b| b.cmp(a));
        }
        for child in shape.tree.children(node).filter(|&child| !shape.tree.is_leaf(child)) {
            self.deal(child, leaves, best_first, tidiness);
        }
    }

    /// Takes a random walk among the trees that meet the conditions.
    fn stir(&mut self, mut leaves: Leaves) -> Outcome<Leaves> {
        for _ in 0..(4 * leaves.len()).min(self.patience()) {
            let mut changed = leaves.clone();
            self.nudge(&mut changed);
            if self.distance(&changed)? == 0 {
                leaves = changed;
            }
        }
        Ok(leaves)
    }
}
