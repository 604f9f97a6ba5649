//! What sets one exercise's draws apart from another's.

use crate::engine::rng::SeededRng;
use crate::engine::tree::{Datum, Number};
use std::collections::HashSet;

/// Sixteen digits take years to try out, where a year or a word takes seconds.
const MIN_SECRET_LENGTH: usize = 16;
const MIN_DISTINCT_CHARACTERS: usize = 6;

#[derive(Debug, Clone, PartialEq)]
pub struct Seed {
    pub exercise: String,
    /// A whole number in plain digits, or any other text.
    pub value: String,
    pub generator: usize,
}

impl Seed {
    pub(super) fn rng(&self, question: &str, purpose: &[&str]) -> SeededRng {
        let generator = self.generator.to_string();
        let labels = ["plybook", &generator, &self.exercise, &self.value, question];
        SeededRng::labelled(labels.into_iter().chain(purpose.iter().copied()))
    }

    /// Draws the order in which one variant has the options of an ask.
    pub fn option_order(&self, part: &str, ask: &str, variant: &str, options: usize) -> Vec<usize> {
        let mut order: Vec<usize> = (0..options).collect();
        self.rng(part, &["options", ask, variant]).shuffle(&mut order);
        order
    }

    /// Tells whether a student could try seeds until one gave the fingerprint or the tree on their paper.
    pub fn is_guessable(&self) -> bool {
        self.value.chars().count() < MIN_SECRET_LENGTH
            || self.value.chars().collect::<HashSet<_>>().len() < MIN_DISTINCT_CHARACTERS
    }

    pub fn to_datum(&self) -> Datum {
        self.value.parse().map_or_else(|_| self.value.as_str().into(), |whole| Number::whole(whole).into())
    }
}
