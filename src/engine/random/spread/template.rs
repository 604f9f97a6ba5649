//! Makes a whole tree of a draft: its leaves, and any probabilities and estimates.

use super::odds::Odds;
use super::palette::{Palette, Score};
use crate::base::diagnostic::Outcome;
use crate::engine::random::recipe::Recipe;
use crate::engine::random::shape::Shape;
use crate::engine::random::view::SearchPlan;
use crate::engine::search::Tally;
use crate::engine::tree::{Naming, NodeDetails, NodeId, Number, Player, Players, ROOT, Tree};
use std::collections::{BTreeMap, BTreeSet};

/// The numbers that decide one tree.
#[derive(Debug, Clone)]
pub struct Draft {
    /// The leaves, from the left.
    pub leaves: Vec<Score>,
    /// A number for each inner node, which picks its probabilities and the error in its estimate.
    pub luck: Vec<usize>,
}

/// What all of a question's trees share.
#[derive(Debug)]
pub struct Template {
    pub shape: Shape,
    pub palette: Palette,
    /// The first node that has an estimate. The leaves have none.
    first_estimated: NodeId,
    /// The odds for each number of children that a chance node has. Without any, children are equally likely.
    odds: BTreeMap<usize, Odds>,
}

pub struct Filled {
    pub tree: Tree,
    pub root_value: Number,
}

impl Template {
    pub fn new(mut shape: Shape, recipe: &Recipe, players: &Players, views: &[SearchPlan]) -> Outcome<Self> {
        let palette = Palette::new(recipe, players, views, shape.leaf_count())?;
        if palette.width > 1 {
            // Who moves depends on the leaves having payoffs.
            let payoffs = Some(vec![Number::ZERO; palette.width].into());
            let details = NodeDetails { payoffs, ..NodeDetails::default() };
            (shape.first_leaf..shape.tree.ids().end)
                .for_each(|id| shape.tree.set_details(id, details.clone()));
        }
        shape.tree = shape.tree.arranged(players, Naming::Paths)?;
        let height = shape.tree.height();
        let first_estimated = (views.iter().filter(|view| view.needs_estimates(height)))
            .map(|view| if view.settings.depth == Some(0) { ROOT } else { ROOT + 1 })
            .min()
            .unwrap_or(shape.first_leaf);
        let chances = |tree: &Tree| {
            Vec::from_iter((ROOT..shape.first_leaf).filter(|&id| tree.player(id) == Player::Chance))
        };
        // A probability can't stand under a node at which some part has a player move.
        let mut keeps_chances = true;
        for players in views.iter().filter_map(|view| view.players.as_ref()) {
            keeps_chances &=
                chances(&shape.tree.clone().arranged(players, Naming::Paths)?) == chances(&shape.tree);
        }
        let widths = chances(&shape.tree)
            .into_iter()
            .filter(|_| keeps_chances)
            .map(|id| shape.tree.children(id).len());
        let odds =
            BTreeSet::from_iter(widths).into_iter().map(|children| (children, Odds::new(children))).collect();
        Ok(Self { shape, palette, first_estimated, odds })
    }

    pub fn has_chance(&self) -> bool {
        self.shape.tree.has_mover(Player::Chance)
    }

    pub fn uses_luck(&self) -> bool {
        !self.odds.is_empty() || self.first_estimated < self.shape.first_leaf
    }

    pub fn fill(&self, draft: &Draft) -> Outcome<Filled> {
        let (Shape { tree: bare, first_leaf, .. }, width) = (&self.shape, self.palette.width);
        let mut tree = bare.clone();
        let mut details =
            vec![NodeDetails::default(); if self.uses_luck() || width > 1 { bare.ids().end } else { 0 }];
        let mut values = vec![Number::ZERO; first_leaf * width];
        values.extend(draft.leaves.iter().flat_map(|score| &score[..width]).map(|&it| Number::whole(it)));
        for id in (ROOT..*first_leaf).rev() {
            let below: Vec<&[Number]> =
                bare.children(id).map(|child| &values[child * width..][..width]).collect();
            let value = match bare.player(id) {
                Player::Chance if !self.odds.is_empty() => {
                    self.odds[&below.len()].choose(&below, draft.luck[id]).map(|(odds, mean)| {
                        bare.children(id)
                            .zip(odds)
                            .for_each(|(child, p)| details[child].probability = Some(p));
                        mean
                    })
                }
                mover @ Player::Named(_) => {
                    below.iter().min_by_key(|it| -it[mover.own_part()]).map(|it| it.to_vec())
                }
                _ => (0..width)
                    .map(|part| {
                        Tally::of(
                            bare,
                            id,
                            bare.children(id).map(|child| (child, values[child * width + part])),
                        )
                    })
                    .collect(),
            };
            let Some(value) = value else {
                return bare
                    .place(id)
                    .fail("a value here is too large to hold exactly", "use fewer levels of chance");
            };
            values[id * width..][..width].copy_from_slice(&value);
        }
        self.add_estimates(draft, &values, &mut details);
        for id in *first_leaf..bare.ids().end {
            match width {
                1 => tree.set_leaf_value(id, values[id]),
                _ => details[id].payoffs = Some(values[id * width..][..width].into()),
            }
        }
        details.into_iter().enumerate().for_each(|(id, details)| tree.set_details(id, details));
        Ok(Filled { tree, root_value: values[ROOT] })
    }

    /// Under a `depth` the estimates are the leaves, so they differ along a level where leaves do.
    fn add_estimates(&self, draft: &Draft, values: &[Number], details: &mut [NodeDetails]) {
        let (tree, palette) = (&self.shape.tree, &self.palette);
        let mut taken = BTreeSet::new();
        for id in self.first_estimated..self.shape.first_leaf {
            let score = palette.estimate(&values[id * palette.width..][..palette.width], draft.luck[id]);
            if palette.width > 1 {
                details[id].payoffs =
                    Some(score[..palette.width].iter().map(|&it| Number::whole(it)).collect());
                continue;
            }
            let is_free = |&value: &i64| {
                palette.values.distance(value) == 0
                    && (!palette.is_distinct || taken.insert((tree.depth(id), value)))
            };
            let mut outwards =
                (0..palette.values.size() as i64).flat_map(|step| [score[0] + step, score[0] - step]);
            details[id].estimate = outwards.find(is_free).map(Number::whole);
        }
    }
}
