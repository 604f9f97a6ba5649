//! The values that a leaf may take, and estimates near them.

use crate::base::diagnostic::Outcome;
use crate::engine::random::recipe::{MAX_LEAF_VALUE, Recipe, Span};
use crate::engine::random::view::SearchPlan;
use crate::engine::rng::SeededRng;
use crate::engine::tree::{MAX_PLAYERS, Number, Players};

/// A leaf's payoffs, or its one value and then zeros.
pub type Score = [i64; MAX_PLAYERS];

const USUAL_PAYOFFS: Span = Span { min: 0, max: 9 };

#[derive(Debug, Clone, Copy)]
pub struct Palette {
    pub values: Span,
    /// The number of payoffs in a leaf, or 1 where it is a plain number.
    pub width: usize,
    /// What the payoffs add up to. They reach the promised sum, since only then is much pruned.
    pub sum: Option<i64>,
    /// Whether leaves differ, or with payoffs, whether each mover has one best child.
    pub is_distinct: bool,
}

/// Rounds down, within the limits of a leaf.
pub fn floor(number: Number) -> i64 {
    let infinite = if number.is_negative() { -MAX_LEAF_VALUE } else { MAX_LEAF_VALUE };
    number
        .parts()
        .map_or(infinite, |(above, below)| above.div_euclid(below))
        .clamp(-MAX_LEAF_VALUE, MAX_LEAF_VALUE)
}

impl Palette {
    /// Keeps every promise that a view's settings make, for a tree with this many leaves.
    pub fn new(recipe: &Recipe, players: &Players, views: &[SearchPlan], leaves: usize) -> Outcome<Self> {
        let settings = || views.iter().map(|view| &view.settings);
        let is_distinct = recipe.distinct;
        if settings().any(|it| it.algorithm.procedure().has_payoffs()) {
            let sum = settings().filter_map(|it| it.payoff_sum).min().map(floor);
            return Self::of_payoffs(recipe, players.names()?.len(), sum);
        }
        let usual = recipe.values_for(leaves);
        let Some(range) = settings().filter_map(|it| it.leaf_range).reduce(|a, b| a.within(b)) else {
            return Ok(Self { values: usual, width: 1, sum: None, is_distinct });
        };
        let (least, most, length) = (-floor(-range.alpha), floor(range.beta), usual.max - usual.min);
        // The nearer the leaves come to the ends of the range, the more a chance node prunes.
        let (min, max) = match (recipe.values, range.alpha.is_finite(), range.beta.is_finite()) {
            (None, true, true) => (least, most),
            (None, true, false) => (least, least + length),
            (None, false, true) => (most - length, most),
            _ => (usual.min.max(least), usual.max.min(most)),
        };
        if min > max {
            return recipe
                .place
                .fail("no whole number lies in both `values` and `leaf_range`", "widen one of them");
        }
        Ok(Self { values: Span { min, max }, width: 1, sum: None, is_distinct })
    }

    fn of_payoffs(recipe: &Recipe, width: usize, sum: Option<i64>) -> Outcome<Self> {
        if width < 2 {
            return recipe
                .place
                .fail("payoffs need two players or more", "name them, such as `players: [A, B, C]`");
        }
        let mut values = recipe.values.unwrap_or(sum.map_or(USUAL_PAYOFFS, |max| Span { min: 0, max }));
        values.min = sum.map_or(values.min, |_| values.min.max(0));
        if sum.is_some_and(|sum| values.min > values.max || values.min * width as i64 > sum) {
            return recipe.place.fail(
                format!("no {width} payoffs among these `values` keep to `payoff_sum`"),
                "under a sum, payoffs run from 0: leave `values` out, or raise the sum",
            );
        }
        let sum = sum.filter(|&sum| sum < values.max * width as i64);
        Ok(Self { values, width, sum, is_distinct: recipe.distinct })
    }

    pub fn has_distinct_leaves(&self) -> bool {
        self.is_distinct && self.width == 1
    }

    pub fn draw(&self, rng: &mut SeededRng) -> Score {
        let (mut score, mut spent) = (Score::default(), 0);
        let Span { min, max } = self.values;
        for (payoff, others) in score.iter_mut().zip((0..self.width as i64).rev()) {
            let left = self.sum.map(|sum| sum - spent);
            let span = left.map_or(self.values, |left| Span {
                min: min.max(left - others * max),
                max: max.min(left - others * min),
            });
            *payoff = span.draw(rng);
            spent += *payoff;
        }
        rng.shuffle(&mut score[..self.width]);
        score
    }

    /// Returns a guess at a true value, which `luck` puts off by at most an eighth of the values' span.
    pub fn estimate(&self, truth: &[Number], luck: usize) -> Score {
        let Span { min, max } = self.values;
        let reach = (self.values.size() / 8).max(1);
        let mut error = (luck % (2 * reach + 1)) as i64 - reach as i64;
        let gainer = luck / (2 * reach + 1) % self.width;
        let mut score = Score::default();
        score.iter_mut().zip(truth).for_each(|(part, &number)| *part = floor(number));
        error = error.clamp(min - score[gainer], max - score[gainer]);
        if self.width > 1 {
            // One player's gain is another's loss, so the sum still holds.
            let loser = (gainer + 1) % self.width;
            error = error.clamp(score[loser] - max, score[loser] - min);
            score[loser] -= error;
        }
        score[gainer] += error;
        score
    }
}
