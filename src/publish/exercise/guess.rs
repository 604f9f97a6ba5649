//! What one sheet of answers, written without a look at the trees, could earn.

use super::sheet::Sheet;
use crate::engine::form::{Choice, Form, Response, mark};
use crate::engine::search::Reading;
use crate::engine::tree::NodeId;
use indexmap::IndexMap;
use rayon::prelude::*;
use std::fmt::Debug;

/// Further variants, and rarer answers, change the mean by too little to show.
const MAX_VARIANTS_MARKED: usize = 1000;
const MAX_KEYS_TRIED: usize = 20;

/// Both are about the asks of the questions with random trees.
pub struct Guess {
    /// The mean over the variants.
    pub earned: f64,
    pub possible: f64,
}

impl Sheet {
    pub fn best_fixed_guess(&self) -> Option<Guess> {
        let variants = &self.variants[..self.variants.len().min(MAX_VARIANTS_MARKED)];
        let mut guess = Guess { earned: 0.0, possible: 0.0 };
        for (at, question) in self.exercise.questions.iter().enumerate().filter(|(_, it)| it.is_random()) {
            for (part_at, part) in question.parts.iter().enumerate() {
                for (ask_at, ask) in part.asks().iter().enumerate() {
                    let forms: Vec<&Form> =
                        variants.iter().map(|it| &it.questions[at].parts[part_at].forms[ask_at]).collect();
                    guess.earned += best_share(&forms) * ask.points.approximate();
                    guess.possible += ask.points.approximate();
                }
            }
        }
        (guess.possible > 0.0).then_some(guess)
    }
}

fn best_share(forms: &[&Form]) -> f64 {
    let keys: Vec<Response> = forms.iter().map(|form| form.key()).collect();
    let mut guesses = by_frequency(&keys);
    guesses.truncate(MAX_KEYS_TRIED);
    guesses.extend(blends(forms, &keys));
    let total = |guess| forms.iter().map(|form| mark(form, guess).share.approximate()).sum::<f64>();
    guesses.par_iter().map(total).reduce(|| 0.0, f64::max) / forms.len() as f64
}

/// Where a part of an answer earns a part of the points, the commonest parts can beat every whole key.
fn blends(forms: &[&Form], keys: &[Response]) -> Vec<Response> {
    let (mut choices, mut rows) = (Vec::<&Choice>::new(), Vec::<&(NodeId, Vec<Reading>)>::new());
    for (form, key) in forms.iter().zip(keys) {
        match (form, key) {
            (Form::SomeOf(all) | Form::OneOf(all), _) => choices.extend(&all.right),
            (_, Response::Table(table)) => rows.extend(table),
            _ => {}
        }
    }
    let choices = by_frequency(choices);
    let mut commonest_rows = IndexMap::new();
    by_frequency(rows).into_iter().for_each(|(node, row)| _ = commonest_rows.entry(node).or_insert(row));
    let rows: Vec<_> = commonest_rows.into_iter().collect();
    let lengths = |all: usize| (1..=all).step_by(all.div_ceil(MAX_KEYS_TRIED).max(1));
    let sets = lengths(choices.len()).map(|length| Response::Choices(choices[..length].to_vec()));
    sets.chain(lengths(rows.len()).map(|length| Response::Table(rows[..length].to_vec()))).collect()
}

/// Lists the distinct items, the commonest first. They have no hash, so their debug text stands in.
fn by_frequency<'a, T: Clone + Debug + 'a>(items: impl IntoIterator<Item = &'a T>) -> Vec<T> {
    let mut tally: IndexMap<String, (usize, &T)> = IndexMap::new();
    items.into_iter().for_each(|item| tally.entry(format!("{item:?}")).or_insert((0, item)).0 += 1);
    tally.sort_by(|_, a, _, b| b.0.cmp(&a.0));
    tally.into_values().map(|(_, item)| item.clone()).collect()
}
