//! Finds the ways in which a question's searches can go, and deals them out evenly.
//!
//! Plain draws favour a few patterns of pruning. So each card of the deck is the pattern that has least in
//! common with the cards before it, and any run of cards is about as varied as the recipe allows.

use super::goal::{Demand, Trial, pruned};
use super::plan::Plan;
use super::template::Draft;
use super::walk::Walk;
use crate::base::diagnostic::Outcome;
use crate::engine::random::recipe::Span;
use crate::engine::tree::NodeId;
use std::collections::{BTreeMap, BTreeSet};

/// The cards are shuffled a hand at a time, so that a variant's number tells nothing of its card.
pub const HAND: usize = 20;
pub const HANDS: usize = 15;
/// The number of trees that are found independently, as long as that takes less than this many climbs would.
const SAMPLES: usize = 100;
const SAMPLE_EFFORT: usize = 4;
const MAX_CARDS_FOUND: usize = 600;

/// The answers that one view's search gives, whatever the leaves' values.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
struct Pattern {
    pruned: Vec<NodeId>,
    read: usize,
    best_move: Option<NodeId>,
}

pub struct Card {
    pub example: Draft,
    /// This has a pattern for each view that is worked.
    patterns: Vec<Option<Pattern>>,
}

pub struct Deck {
    cards: Vec<Card>,
    order: Vec<usize>,
    /// Whether each view that prunes can do so in so many ways that trees found independently hardly ever share one.
    pub is_wide: bool,
}

impl Card {
    fn of(trial: Trial, walk: &Walk<'_>) -> Self {
        let patterns = walk.views.iter().zip(&trial.solutions).map(|(view, solution)| {
            let (read, best_move) = (solution.counts.evaluated, solution.best_move());
            view.is_worked.then(|| Pattern { pruned: pruned(solution), read, best_move })
        });
        Self { patterns: patterns.collect(), example: trial.draft }
    }

    /// Narrows the plan's demands to this card's counts and best moves, and on request to its very leaves.
    pub fn demands(&self, plan: &Plan, with_leaves: bool) -> Vec<Demand> {
        let mut demands = plan.demands.clone();
        for (demand, pattern) in demands.iter_mut().zip(&self.patterns) {
            let Some(pattern) = pattern else { continue };
            demand.work[0] = Some(Span::only(pattern.read as i64));
            demand.best_move = pattern.best_move;
            demand.pruned = with_leaves.then(|| pattern.pruned.clone());
        }
        demands
    }
}

impl Deck {
    pub fn new(plan: &Plan, walk: &mut Walk<'_>) -> Outcome<Self> {
        let mut cards = vec![Card::of(walk.stir(&plan.example, &plan.demands)?, walk)];
        while cards.len() < SAMPLES && walk.effort < SAMPLE_EFFORT * walk.patience() {
            let found = walk.find(&plan.demands)?;
            cards.extend(found.map(|trial| Card::of(trial, walk)));
        }
        let is_varied = |view: usize| {
            let all: Vec<_> =
                cards.iter().filter_map(|card| Some(&card.patterns[view].as_ref()?.pruned)).collect();
            all.iter().all(|leaves| leaves.is_empty())
                || BTreeSet::from_iter(&all).len() * 20 >= all.len() * 19
        };
        let is_wide = cards.len() > 1 && (0..walk.views.len()).all(is_varied);
        let mut seen = BTreeSet::new();
        cards.retain(|card| seen.insert(card.patterns.clone()));
        // The rare patterns lie a few changes from the common ones.
        let (mut idle, most_effort) =
            (0, walk.effort + if is_wide { 0 } else { SAMPLE_EFFORT * walk.patience() });
        while idle < walk.patience() / 2 && walk.effort < most_effort && cards.len() < MAX_CARDS_FOUND {
            let mut draft = cards[walk.rng.below(cards.len())].example.clone();
            (0..=walk.rng.below(3)).for_each(|_| plan.template.jump(&mut draft, walk.rng));
            let trial = Some(walk.trial(draft)?).filter(|it| it.distance(walk.views, &plan.demands) == 0);
            let card =
                trial.map(|trial| Card::of(trial, walk)).filter(|card| seen.insert(card.patterns.clone()));
            idle = if card.is_some() { 0 } else { idle + 1 };
            cards.extend(card);
        }
        walk.rng.shuffle(&mut cards);
        Ok(Self { order: even_order(&cards, is_wide), cards, is_wide })
    }

    pub fn card(&self, place: usize) -> &Card {
        &self.cards[self.order[place]]
    }
}

/// What two cards can have in common, in one view.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Trait<'a> {
    Leaves(&'a [NodeId]),
    Leaf(NodeId),
    Count(usize),
    BestMove(Option<NodeId>),
}

/// Takes, time after time, the card whose traits have been dealt least.
fn even_order(cards: &[Card], is_wide: bool) -> Vec<usize> {
    let mut ids = BTreeMap::new();
    let mut traits = vec![Vec::new(); cards.len()];
    for view in 0..cards[0].patterns.len() {
        let patterns: Vec<&Pattern> = cards.iter().filter_map(|card| card.patterns[view].as_ref()).collect();
        // A trait with many values is seldom shared, so each time that it is counts for more.
        let values =
            |of: fn(&Pattern) -> Trait<'_>| patterns.iter().map(|it| of(it)).collect::<BTreeSet<_>>().len();
        let of_leaves = if is_wide { 0 } else { 120 * values(|it| Trait::Leaves(&it.pruned)) };
        let (of_count, of_move) =
            (60 * values(|it| Trait::Count(it.read)), 60 * values(|it| Trait::BestMove(it.best_move)));
        for (own, pattern) in traits.iter_mut().zip(&patterns) {
            let whole = [
                (Trait::Leaves(&pattern.pruned), of_leaves),
                (Trait::Count(pattern.read), of_count),
                (Trait::BestMove(pattern.best_move), of_move),
            ];
            // A leaf that is often pruned earns a guess a part of the points.
            let leaves = pattern.pruned.iter().filter(|_| !is_wide);
            for (it, weight) in
                leaves.map(|&leaf| (Trait::Leaf(leaf), 120 / pattern.pruned.len())).chain(whole)
            {
                let next = ids.len();
                own.push((*ids.entry((view, it)).or_insert(next), weight as u64));
            }
        }
    }
    let (mut uses, mut dealt) = (vec![0; ids.len()], vec![0; cards.len()]);
    let deal = |_| {
        let cost = |&card: &usize| {
            (traits[card].iter().map(|&(id, weight)| uses[id] * weight).sum::<u64>(), dealt[card])
        };
        let card = (0..cards.len()).min_by_key(cost).unwrap_or_default();
        traits[card].iter().for_each(|&(id, _)| uses[id] += 1);
        dealt[card] += 1;
        card
    };
    (0..HANDS * HAND).map(deal).collect()
}
