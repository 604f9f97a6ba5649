//! The generator that a seed names.

use super::plain::PlainGenerator;
use super::recipe::Recipe;
use super::seed::Seed;
use super::spread::SpreadGenerator;
use super::view::SearchPlan;
use crate::base::diagnostic::Outcome;
use crate::engine::search::Settings;
use crate::engine::tree::{Players, Tree};

pub const LATEST_GENERATOR: usize = 2;

/// Draws each variant's tree for one question.
pub enum Generator<'a> {
    Plain(Box<PlainGenerator<'a>>),
    Spread(Box<SpreadGenerator<'a>>),
}

impl<'a> Generator<'a> {
    /// `settings` are the question's own, and `parts` has each part's search.
    pub fn new(
        seed: &'a Seed,
        question: &'a str,
        recipe: &'a Recipe,
        players: &Players,
        settings: Settings,
        parts: Vec<SearchPlan>,
    ) -> Outcome<Self> {
        if seed.generator == 1 {
            check_plain(recipe, &parts)?;
            return Ok(Self::Plain(PlainGenerator::new(seed, question, recipe, players, settings)?.into()));
        }
        let own =
            SearchPlan { settings, players: None, conditions: recipe.conditions.clone(), is_worked: false };
        let views = std::iter::once(own).chain(parts).collect();
        Ok(Self::Spread(SpreadGenerator::new(seed, question, recipe, players, views)?.into()))
    }

    pub fn tree(&self, variant: &str) -> Outcome<Tree> {
        match self {
            Self::Plain(generator) => generator.tree(variant),
            Self::Spread(generator) => generator.tree(variant),
        }
    }
}

/// Refuses what only a later generator can draw.
fn check_plain(recipe: &Recipe, parts: &[SearchPlan]) -> Outcome<()> {
    let hint = "add `generator: 2` at the top of the file, which draws other trees for all its questions";
    if let Some(condition) = parts.iter().find_map(|part| part.conditions.first()) {
        return condition.place.fail("generator 1 takes no `require` on a part", hint);
    }
    if parts.iter().any(|part| part.settings.algorithm.procedure().has_payoffs()) {
        return recipe.place.fail("generator 1 draws no payoffs", hint);
    }
    if parts.iter().any(|part| part.settings.depth.is_some_and(|depth| depth < recipe.branching.len())) {
        return recipe.place.fail("`depth` stops above the leaves, and generator 1 draws no estimates", hint);
    }
    Ok(())
}
