//! Draws each variant's tree for one question.

use super::leaves::{Finder, Leaves};
use super::recipe::{Condition, Recipe, Span};
use super::seed::Seed;
use super::shape::Shape;
use crate::base::diagnostic::{Diagnostics, Outcome};
use crate::engine::rng::SeededRng;
use crate::engine::search::Settings;
use crate::engine::tree::{Players, Tree};

/// The number of shapes that are tried before a demand is called impossible.
const ROUNDS: usize = 8;
/// The number of trees whose median count of leaves read is the typical one.
const PILOTS: usize = 15;

/// Everything about a random question that its variants share.
pub struct Generator<'a> {
    seed: &'a Seed,
    question: &'a str,
    recipe: &'a Recipe,
    settings: Settings,
    shape: Shape,
    /// The counts of leaves read that a variant may have. Each is known to be within reach.
    workloads: Vec<Workload>,
}

struct Workload {
    conditions: Vec<Condition>,
    example: Leaves,
}

impl<'a> Generator<'a> {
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
            conditions.push(Condition {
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
        let (leaves, values) = (shape.leaf_count(), recipe.values_for(shape.leaf_count()).size());
        if recipe.distinct && values < leaves {
            return recipe.place.fail(
                format!("{leaves} distinct leaves can't be drawn from {values} values"),
                "widen `values`, or add `distinct: false`",
            );
        }
        let mut finder = Finder::new(recipe, &shape, settings, &recipe.conditions, rng);
        if let Some(example) = finder.find()? {
            return Ok((shape, example));
        }
        nearest.iter_mut().zip(finder.nearest).for_each(|(all, found)| all.extend(found));
    }
    Err(refusal(recipe, settings, &nearest))
}

/// Blames each condition that no tree met, or else their combination.
fn refusal(recipe: &Recipe, settings: &Settings, nearest: &[Vec<i64>]) -> Diagnostics {
    let mut errors = Diagnostics::default();
    for (condition, found) in recipe.conditions.iter().zip(nearest) {
        let nearest = found.iter().copied().min_by_key(|&count| condition.span.distance(count));
        let Some(nearest) = nearest.filter(|&count| condition.span.distance(count) > 0) else { continue };
        let levels = recipe.branching.len();
        let hint = match condition.count {
            "leaves" | "nodes" => "change `branching`, or this condition",
            _ if !(settings.algorithm.procedure().prunes)(settings) => {
                "minimax cuts nothing: use `algorithm: alpha-beta`"
            }
            "deep_cuts" if levels < 4 => {
                "with alternating players a deep cut takes four plies: add to `branching`"
            }
            "alpha_cuts" | "beta_cuts" if levels < 3 && nearest == 0 => {
                "the root never cuts, so both kinds of cut take three plies: add to `branching`, or swap `players`"
            }
            _ => "loosen this condition, or change `branching`",
        };
        let message = format!("found no tree of this shape with {condition}; the nearest had {nearest}");
        errors.add(condition.place.error(message, hint));
    }
    if !errors.has_errors() {
        let all: Vec<String> = recipe.conditions.iter().map(Condition::to_string).collect();
        errors.add(recipe.place.find("require").error(
            format!("found no tree of this shape with {} at once", all.join(" and ")),
            "each can be met alone: loosen one of them, or change `branching`",
        ));
    }
    errors
}
