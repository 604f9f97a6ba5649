//! Draws each variant's tree for one question.

use super::leaves::{Finder, Leaves};
use crate::base::diagnostic::Outcome;
use crate::engine::random::recipe::{Recipe, Requirement, Span};
use crate::engine::random::refusal::{check_enough_values, refusal};
use crate::engine::random::seed::Seed;
use crate::engine::random::shape::Shape;
use crate::engine::rng::SeededRng;
use crate::engine::search::Settings;
use crate::engine::tree::{Players, Tree};

/// The number of shapes that are tried before a demand is called impossible.
const ROUNDS: usize = 8;
/// The number of trees whose median count of leaves read is the typical one.
const PILOTS: usize = 15;

/// Everything about a random question that its variants share.
pub struct PlainGenerator<'a> {
    seed: &'a Seed,
    question: &'a str,
    recipe: &'a Recipe,
    settings: Settings,
    shape: Shape,
    /// The counts of leaves read that a variant may have. Each is known to be within reach.
    workloads: Vec<Workload>,
}

struct Workload {
    conditions: Vec<Requirement>,
    example: Leaves,
}

impl<'a> PlainGenerator<'a> {
    /// Prepares a question's generator. Once this succeeds, every variant does: adding a student can't
    /// make an exam fail.
    pub fn new(
        seed: &'a Seed,
        question: &'a str,
        recipe: &'a Recipe,
        players: &Players,
        settings: Settings,
    ) -> Outcome<Self> {
        let mut rng = seed.rng(question, &["question"]);
        let (shape, example) = first_example(recipe, players, &settings, &mut rng)?;
        let mut finder = Finder::new(recipe, &shape, &settings, &recipe.conditions, &mut rng);
        let mut pilots = Vec::new();
        for _ in 0..PILOTS {
            let leaves = finder.find_like(&example)?;
            pilots.push((finder.counts(&leaves)?.evaluated as i64, leaves));
        }
        pilots.sort();
        let typical = pilots[PILOTS / 2].0;

        let mut workloads = Vec::new();
        for evaluated in typical - 1..=typical + 1 {
            let mut conditions = recipe.conditions.clone();
            if conditions.iter().any(|it| it.count == "evaluated" && it.span.distance(evaluated) > 0) {
                continue;
            }
            conditions.push(Requirement {
                count: "evaluated",
                span: Span::only(evaluated),
                place: recipe.place.clone(),
            });
            let example = match pilots.iter().find(|(count, _)| *count == evaluated) {
                Some((_, leaves)) => Some(leaves.clone()),
                None => Finder::new(recipe, &shape, &settings, &conditions, &mut rng).find()?,
            };
            workloads.extend(example.map(|example| Workload { conditions, example }));
        }
        Ok(Self { seed, question, recipe, settings, shape, workloads })
    }

    pub fn tree(&self, variant: &str) -> Outcome<Tree> {
        let mut rng = self.seed.rng(self.question, &["variant", variant]);
        let Workload { conditions, example } = &self.workloads[rng.below(self.workloads.len())];
        let leaves =
            Finder::new(self.recipe, &self.shape, &self.settings, conditions, &mut rng).find_like(example)?;
        let mut tree = self.shape.tree.clone();
        self.shape.fill(&mut tree, &leaves);
        Ok(tree)
    }
}

fn first_example(
    recipe: &Recipe,
    players: &Players,
    settings: &Settings,
    rng: &mut SeededRng,
) -> Outcome<(Shape, Leaves)> {
    let mut nearest = vec![Vec::new(); recipe.conditions.len()];
    for round in 0..ROUNDS {
        let shape = Shape::draw(recipe, players, round == 0, rng)?;
        if recipe.distinct {
            check_enough_values(recipe, shape.leaf_count(), recipe.values_for(shape.leaf_count()))?;
        }
        let mut finder = Finder::new(recipe, &shape, settings, &recipe.conditions, rng);
        if let Some(example) = finder.find()? {
            return Ok((shape, example));
        }
        nearest.iter_mut().zip(finder.nearest).for_each(|(all, found)| all.extend(found));
    }
    let conditions: Vec<_> = recipe.conditions.iter().map(|condition| (condition, settings)).collect();
    Err(refusal(recipe, &conditions, &nearest))
}
