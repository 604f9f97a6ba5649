//! The shape of a random tree, before its leaves have values.

use super::recipe::{Recipe, Span};
use crate::base::diagnostic::Outcome;
use crate::engine::rng::SeededRng;
use crate::engine::tree::{Naming, NestedNode, NodeId, Number, Players, Tree};
use std::ops::Range;

/// The number of draws before the nearest miss is settled for.
const DRAWS: usize = 200;

#[derive(Debug)]
pub struct Shape {
    pub tree: Tree,
    /// The first leaf's id. All leaves lie on the last level, so they are the last nodes.
    pub first_leaf: NodeId,
    /// The leaves below each node, counted from the left.
    pub leaves_below: Vec<Range<usize>>,
}

impl Shape {
    /// Draws a shape with room for what the recipe requires, or else the nearest to one. Unless it is
    /// the `first_choice`, it leans towards few or many children.
    pub fn draw(
        recipe: &Recipe,
        players: &Players,
        first_choice: bool,
        rng: &mut SeededRng,
    ) -> Outcome<Self> {
        let mut nearest = (i64::MAX, Vec::new());
        for attempt in 0..DRAWS {
            let lean = (!first_choice || attempt >= DRAWS / 4).then(|| rng.below(17));
            let levels = draw_levels(&recipe.branching, lean, rng);
            let misfit = misfit(recipe, &levels);
            if misfit < nearest.0 {
                nearest = (misfit, levels);
            }
            if misfit == 0 {
                break;
            }
        }
        Self::build(recipe, &nearest.1, players)
    }

    fn build(recipe: &Recipe, levels: &[Vec<usize>], players: &Players) -> Outcome<Self> {
        let leaves = leaf_count(levels);
        let mut row = vec![NestedNode::leaf(Number::ZERO, recipe.place.clone()); leaves];
        for level in levels.iter().rev() {
            let mut below = row.into_iter();
            let branch =
                |&count| NestedNode::branch(below.by_ref().take(count).collect(), recipe.place.clone());
            row = level.iter().map(branch).collect();
        }
        let tree = row.swap_remove(0).into_tree().arranged(players, Naming::Paths)?;
        let first_leaf = tree.ids().len() - leaves;
        let mut leaves_below = vec![0..0; tree.ids().len()];
        for id in tree.ids().rev() {
            let children = tree.children(id);
            leaves_below[id] = match id.checked_sub(first_leaf) {
                Some(leaf) => leaf..leaf + 1,
                None => leaves_below[children.start].start..leaves_below[children.end - 1].end,
            };
        }
        Ok(Self { tree, first_leaf, leaves_below })
    }

    pub fn leaf_count(&self) -> usize {
        self.tree.ids().len() - self.first_leaf
    }

    pub fn fill(&self, tree: &mut Tree, leaves: &[i64]) {
        for (index, &value) in leaves.iter().enumerate() {
            tree.set_leaf_value(self.first_leaf + index, Number::whole(value));
        }
    }
}

/// Draws how many children each node has, level by level. `lean` runs from 0 (fewest) to 16 (most).
fn draw_levels(branching: &[Span], lean: Option<usize>, rng: &mut SeededRng) -> Vec<Vec<usize>> {
    let mut levels: Vec<Vec<usize>> = Vec::new();
    for span in branching {
        let mut extra = || match lean {
            None => rng.below(span.size()),
            Some(lean) => (1..span.size()).filter(|_| rng.below(16) < lean).count(),
        };
        levels.push((0..leaf_count(&levels)).map(|_| span.min as usize + extra()).collect());
    }
    levels
}

fn leaf_count(levels: &[Vec<usize>]) -> usize {
    levels.last().map_or(1, |level| level.iter().sum())
}

/// Measures how far a shape is from one whose size allows what the recipe requires.
fn misfit(recipe: &Recipe, levels: &[Vec<usize>]) -> i64 {
    let leaves = leaf_count(levels) as i64;
    let nodes = 1 + levels.iter().flatten().sum::<usize>() as i64;
    let required =
        |name| recipe.conditions.iter().find(|condition| condition.count == name).map(|it| it.span);
    let least = |name| required(name).map_or(0, |span| span.min);
    let outside = |name, count| required(name).map_or(0, |span| span.distance(count));
    let split = required("evaluated")
        .zip(required("pruned"))
        .map_or(0, |(read, pruned)| leaves - read.max - pruned.max);
    let repeats = if recipe.distinct { leaves - recipe.values_for(leaves as usize).size() as i64 } else { 0 };
    // Too few values rule a shape out whatever else it has.
    repeats.max(0) * 1_000_000_000
        + outside("leaves", leaves)
        + outside("nodes", nodes)
        + (least("evaluated") + least("pruned") - leaves).max(0)
        + (least("visited") - nodes).max(0)
        + split.max(0)
}
