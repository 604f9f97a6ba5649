//! Settles a question's shape and each part's work. No seed comes into it, so they are the same every year.

use super::goal::{Demand, Trial, WORK};
use super::palette::Palette;
use super::template::{Draft, Template};
use super::walk::Walk;
use crate::base::diagnostic::Outcome;
use crate::engine::random::recipe::{Recipe, Span};
use crate::engine::random::refusal::{check_enough_values, refusal};
use crate::engine::random::shape::Shape;
use crate::engine::random::view::SearchPlan;
use crate::engine::rng::SeededRng;
use crate::engine::tree::{Players, ROOT};

/// The number of shapes that are tried before a demand is called impossible.
const ROUNDS: usize = 8;
/// The number of trees whose work is measured, as long as that takes less than this many climbs would.
const PILOTS: usize = 63;
const PILOT_EFFORT: usize = 3;
const MIN_PILOTS: usize = 5;

pub struct Plan {
    pub template: Template,
    /// What each view's search must do in every variant.
    pub demands: Vec<Demand>,
    /// A draft that meets them.
    pub example: Draft,
}

impl Plan {
    pub fn new(recipe: &Recipe, players: &Players, views: &[SearchPlan]) -> Outcome<Self> {
        let mut rng = SeededRng::labelled(["plybook", "2", "plan"]);
        let (template, example) = first_example(recipe, players, views, &mut rng)?;
        let mut walk = Walk::new(&template, views, &mut rng);
        let (mut demands, mut example) = (vec![Demand::default(); views.len()], example);
        // A search that could prune and doesn't is a poor question, and "none" an easy guess.
        // But with two moves and two plies, any cut would tell that the move searched first is the best.
        let tree = &template.shape.tree;
        let would_tell_move = tree.children(ROOT).len() == 2 && tree.height() == 2;
        for at in (0..views.len()).filter(|&at| views[at].has_uneven_work() && !would_tell_move) {
            demands[at].must_prune = example.solutions[at].prunes();
            if example.distance(views, &demands) > 0 {
                match walk.find(&demands)? {
                    Some(found) => example = found,
                    None => demands[at].must_prune = false,
                }
            }
        }
        let mut pilots = vec![example];
        let most_effort = walk.effort + PILOT_EFFORT * walk.patience();
        while pilots.len() < MIN_PILOTS || (pilots.len() < PILOTS && walk.effort < most_effort) {
            pilots.push(walk.draw_or_stir(&pilots[pilots.len() - 1].draft, &demands)?);
        }
        for at in (0..views.len()).filter(|&at| views[at].has_uneven_work()) {
            for measure in 0..WORK.len() {
                level(&mut walk, &mut demands, &mut pilots, at, measure)?;
            }
        }
        let example = pilots.swap_remove(0).draft;
        Ok(Self { template, demands, example })
    }
}

/// Holds one measure of one view's work to three counts about the pilots' median, and keeps the pilots within
/// them. Where no tree has less than the median, or none has more, the three lie to its other side.
fn level(
    walk: &mut Walk<'_>,
    demands: &mut [Demand],
    pilots: &mut Vec<Trial>,
    at: usize,
    measure: usize,
) -> Outcome<()> {
    let work = |trial: &Trial| WORK[measure](&trial.solutions[at].counts);
    pilots.sort_by_key(work);
    let median = work(&pilots[pilots.len() / 2]);
    let mut is_reachable = |count: i64| {
        demands[at].work[measure] = Some(Span::only(count));
        Outcome::Ok(pilots.iter().any(|pilot| work(pilot) == count) || walk.find(demands)?.is_some())
    };
    let middle =
        match (pilots[0].solutions[at].prunes(), measure > 0 && !pilots[0].solutions[at].has_passes()) {
            (_, true) => return Ok(()),
            (false, _) => median,
            _ => median + i64::from(is_reachable(median + 1)?) - i64::from(is_reachable(median - 1)?),
        };
    let span = Span { min: middle - 1, max: middle + 1 };
    demands[at].work[measure] = Some(span);
    pilots.retain(|pilot| span.distance(work(pilot)) == 0);
    Ok(())
}

fn first_example(
    recipe: &Recipe,
    players: &Players,
    views: &[SearchPlan],
    rng: &mut SeededRng,
) -> Outcome<(Template, Trial)> {
    let conditions: Vec<_> = views
        .iter()
        .flat_map(|view| view.conditions.iter().map(|condition| (condition, &view.settings)))
        .collect();
    let mut nearest = vec![Vec::new(); conditions.len()];
    // The shape must leave room for the values that the settings allow.
    let most_leaves = recipe.branching.iter().map(|span| span.max as usize).product();
    let widest = Palette::new(recipe, players, views, most_leaves)?;
    let sized =
        Recipe { values: Some(widest.values), distinct: widest.has_distinct_leaves(), ..recipe.clone() };
    for round in 0..ROUNDS {
        let template = Template::new(
            Shape::draw(&sized, &Players::default(), round == 0, rng)?,
            recipe,
            players,
            views,
        )?;
        if template.palette.has_distinct_leaves() {
            check_enough_values(recipe, template.shape.leaf_count(), template.palette.values)?;
        }
        let mut walk = Walk::new(&template, views, rng);
        if let Some(example) = walk.find(&[])? {
            return Ok((template, example));
        }
        nearest.iter_mut().zip(walk.nearest).for_each(|(all, found)| all.extend(found));
    }
    if conditions.is_empty() {
        return recipe.place.fail(
            "found no payoffs that give every mover one best child",
            "widen `values` or `payoff_sum`, or add `distinct: false`",
        );
    }
    Err(refusal(recipe, &conditions, &nearest))
}
