//! Draws each variant's tree for one question.

use super::deck::{Deck, HAND, HANDS};
use super::plan::Plan;
use super::walk::Walk;
use crate::base::diagnostic::Outcome;
use crate::engine::random::recipe::Recipe;
use crate::engine::random::seed::Seed;
use crate::engine::random::view::SearchPlan;
use crate::engine::tree::{Players, Tree};

/// The number of tries at new values, since a window or an estimate can make them change the search.
const RENUMBERINGS: usize = 8;

/// Everything about a random question that its variants share.
pub struct SpreadGenerator<'a> {
    seed: &'a Seed,
    question: &'a str,
    views: Vec<SearchPlan>,
    plan: Plan,
    deck: Deck,
}

impl<'a> SpreadGenerator<'a> {
    /// Prepares a question's generator. Once this succeeds, every variant does, and so does every other seed.
    pub fn new(
        seed: &'a Seed,
        question: &'a str,
        recipe: &Recipe,
        players: &Players,
        all: Vec<SearchPlan>,
    ) -> Outcome<Self> {
        let mut views: Vec<SearchPlan> = Vec::new();
        for view in all.into_iter().filter(|view| view.is_worked || !view.conditions.is_empty()) {
            match views.iter_mut().find(|known| known.is_same_search(&view)) {
                Some(known) => {
                    known.conditions.extend(view.conditions);
                    known.is_worked |= view.is_worked;
                }
                None => views.push(view),
            }
        }
        let plan = Plan::new(recipe, players, &views)?;
        let deck =
            Deck::new(&plan, &mut Walk::new(&plan.template, &views, &mut seed.rng(question, &["deck"])))?;
        Ok(Self { seed, question, views, plan, deck })
    }

    pub fn tree(&self, variant: &str) -> Outcome<Tree> {
        let (template, card) = (&self.plan.template, self.deck.card(self.place(variant)));
        let demands = card.demands(&self.plan, !self.deck.is_wide);
        let mut rng = self.seed.rng(self.question, &["variant", variant]);
        let mut walk = Walk::new(template, &self.views, &mut rng);
        let found = if self.deck.is_wide { walk.find(&demands)? } else { None };
        let mut trial = match found {
            Some(trial) => walk.stir(&trial.draft, &demands)?,
            None => walk.draw_or_stir(&card.example, &demands)?,
        };
        if let Some(value) =
            trial.root_value.filter(|_| template.palette.width == 1 && !template.has_chance())
        {
            for _ in 0..RENUMBERINGS {
                let draft = template.renumber(&trial.draft, value, walk.rng);
                let renumbered = walk.trial(draft)?;
                if renumbered.distance(&self.views, &demands) == 0 {
                    trial = renumbered;
                    break;
                }
            }
        }
        Ok(template.fill(&trial.draft)?.tree)
    }

    /// Finds a variant's place in the deck from its name alone. Names that end in consecutive numbers share
    /// out a hand, and any other name draws a card by itself.
    fn place(&self, variant: &str) -> usize {
        let stem = variant.trim_end_matches(|c: char| c.is_ascii_digit());
        let Some(number) = variant[stem.len()..].parse::<u64>().ok().and_then(|it| it.checked_sub(1)) else {
            return self.seed.rng(self.question, &["card", variant]).below(HANDS * HAND);
        };
        let (hand, mut order) = (number / HAND as u64, Vec::from_iter(0..HAND));
        self.seed.rng(self.question, &["hand", stem, &hand.to_string()]).shuffle(&mut order);
        // Without this, `a1` to `z1` would all come from the first hand.
        let first =
            if stem.is_empty() { 0 } else { self.seed.rng(self.question, &["stem", stem]).below(HANDS) };
        (first + (hand % HANDS as u64) as usize) % HANDS * HAND + order[(number % HAND as u64) as usize]
    }
}
