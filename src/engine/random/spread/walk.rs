//! Moves from draft to draft, towards some demands or among the drafts that meet them.

use super::goal::{Demand, Trial};
use super::template::{Draft, Template};
use crate::base::diagnostic::Outcome;
use crate::engine::random::view::SearchPlan;
use crate::engine::rng::SeededRng;

pub struct Walk<'a> {
    pub template: &'a Template,
    pub views: &'a [SearchPlan],
    pub rng: &'a mut SeededRng,
    /// The number of drafts tried so far. Effort is never counted in time, so that every machine gives up at one point.
    pub effort: usize,
    /// The count that has come nearest to each `require`.
    pub nearest: Vec<Option<i64>>,
}

impl<'a> Walk<'a> {
    pub fn new(template: &'a Template, views: &'a [SearchPlan], rng: &'a mut SeededRng) -> Self {
        let nearest = vec![None; views.iter().map(|view| view.conditions.len()).sum()];
        Self { template, views, rng, effort: 0, nearest }
    }

    /// Returns how many drafts one climb may try.
    pub fn patience(&self) -> usize {
        (200_000 / self.template.shape.tree.ids().len()).clamp(250, 2000)
    }

    pub fn trial(&mut self, draft: Draft) -> Outcome<Trial> {
        self.effort += 1;
        let trial = Trial::run(draft, self.template, self.views)?;
        for ((condition, found), nearest) in trial.required_counts(self.views).zip(&mut self.nearest) {
            *nearest = nearest.iter().copied().chain([found]).min_by_key(|&it| condition.span.distance(it));
        }
        Ok(trial)
    }

    /// Makes some plain draws, which favour no tree, and returns the nearest with its distance.
    pub fn draw(&mut self, demands: &[Demand]) -> Outcome<(Trial, i64)> {
        let mut nearest: Option<(Trial, i64)> = None;
        for attempt in 1.. {
            let draft = self.template.draw(self.rng);
            let trial = self.trial(draft)?;
            let distance = trial.distance(self.views, demands);
            if nearest.as_ref().is_none_or(|nearest| distance < nearest.1) {
                nearest = Some((trial, distance));
            }
            if distance == 0 || attempt >= self.patience() / 100 {
                break;
            }
        }
        Ok(nearest.expect("there is at least one draw"))
    }

    /// Draws, and then climbs towards the demands, one change at a time.
    pub fn find(&mut self, demands: &[Demand]) -> Outcome<Option<Trial>> {
        let (mut current, mut distance) = self.draw(demands)?;
        for _ in 0..self.patience() {
            if distance == 0 {
                break;
            }
            let mut draft = current.draft.clone();
            self.template.jump(&mut draft, self.rng);
            let trial = self.trial(draft)?;
            let next = trial.distance(self.views, demands);
            // A rare step back gets the climb off a false summit.
            if next <= distance || (next == distance + 1 && self.rng.below(32) == 0) {
                (current, distance) = (trial, next);
            }
        }
        Ok((distance == 0).then_some(current))
    }

    /// Wanders among the drafts that meet the demands, from one that does, so that it doesn't look constructed.
    pub fn stir(&mut self, start: &Draft, demands: &[Demand]) -> Outcome<Trial> {
        let mut current = self.trial(start.clone())?;
        for _ in 0..(4 * start.leaves.len()).min(self.patience()) {
            let mut draft = current.draft.clone();
            self.template.nudge(&mut draft, self.rng);
            let trial = self.trial(draft)?;
            if trial.distance(self.views, demands) == 0 {
                current = trial;
            }
        }
        Ok(current)
    }

    /// Returns a plain draw that meets the demands, or else stirs `example`, which does.
    pub fn draw_or_stir(&mut self, example: &Draft, demands: &[Demand]) -> Outcome<Trial> {
        match self.draw(demands)? {
            (trial, 0) => Ok(trial),
            _ => self.stir(example, demands),
        }
    }
}
