//! A short mark that ties a key to its paper.
//!
//! Lecturers store it under `sealed`, so what goes into it can never change. It covers what decides
//! the problems, answers and points, and leaves out wording, looks, languages and students.

use super::question::{Question, TreeSource};
use crate::base::diagnostic::Text;
use crate::base::source::Keyword;
use crate::engine::ask::{Ask, Details};
use crate::engine::problem::Layer;
use crate::engine::random::{Requirement, Seed};
use crate::engine::tree::Datum;
use crate::worksheet::{Part, Task};
use sha2::{Digest, Sha256};
use std::sync::Arc;

pub fn fingerprint(seed: &Seed, questions: &[Arc<Question>]) -> String {
    let all =
        Datum::list(questions.iter().map(|question| describe(seed, question, |part| task(question, part))));
    short_hash(all.to_string().as_bytes(), 4)
}

pub fn short_hash(content: &[u8], bytes: usize) -> String {
    Sha256::digest(content)[..bytes].iter().map(|byte| format!("{byte:02x}")).collect()
}

/// Describes what the fingerprint covers of a question, but for wording and model answers.
pub fn describe_problem(seed: &Seed, question: &Question) -> Datum {
    describe(seed, question, |part| match &part.task {
        Task::Asks(asks) => Datum::list(asks.iter().map(|it| ask(it, &it.details.without_words()))),
        Task::Open { points, .. } => (*points).into(),
    })
}

fn describe(seed: &Seed, question: &Question, task: impl Fn(&Part) -> Datum) -> Datum {
    let (tree, layer) = match &question.tree {
        None => (Datum::Null, Layer::default().into()),
        Some(TreeSource::Fixed(problem)) => {
            let bare = crate::engine::problem::Problem { layer: Layer::default().into(), ..problem.clone() };
            // A graph's `rules` are wording.
            let keys =
                bare.to_tree_file().entries().iter().filter(|(key, _)| key != "rules").cloned().collect();
            (Datum::Map(keys), problem.layer.clone())
        }
        Some(TreeSource::Random { recipe, players, naming, layer }) => {
            let source = [
                drawn_by(seed),
                recipe.to_datum(),
                Datum::list(players.words()),
                naming.word().into(),
                settings(layer),
            ];
            (Datum::list(source), layer.clone())
        }
    };
    let parts = question.parts.iter().map(|part| {
        let always =
            [part.id.as_str().into(), settings(&layer.under(&part.layer)), words(&part.hiding.x), task(part)];
        let required = (!part.require.is_empty()).then(|| Requirement::all_to_datum(&part.require));
        let players = part.players.as_ref().map(|players| Datum::list(players.value.words()));
        Datum::list(always.into_iter().chain(part.hiding.to_datum()).chain(required).chain(players))
    });
    let letters = match &question.tree {
        Some(TreeSource::Fixed(problem)) => problem.definition.letters(),
        _ => Vec::new(),
    };
    let letters = letters.into_iter().map(|(leaf, letter)| Datum::list([Datum::from(leaf), letter.into()]));
    // The seed orders the options. It also keeps a student from trying answers until the fingerprint matches.
    let secret = question.has_authored_asks().then(|| drawn_by(seed));
    Datum::list([tree, Datum::list(parts)].into_iter().chain(letters).chain(secret))
}

fn drawn_by(seed: &Seed) -> Datum {
    format!("{} {} {}", seed.generator, seed.value, seed.exercise).into()
}

fn settings(layer: &Layer) -> Datum {
    let mut layer = layer.clone();
    layer.set.sort_by(|a, b| a.0.text.cmp(&b.0.text));
    Datum::map(layer.to_keys())
}

fn task(question: &Question, part: &Part) -> Datum {
    match &part.task {
        Task::Asks(asks) => Datum::list(asks.iter().map(|it| ask(it, &it.details))),
        // Here the wording is the problem.
        Task::Open { answer, points } => Datum::list([
            words(&question.text),
            words(&part.text),
            words(&Some(answer.clone())),
            (*points).into(),
        ]),
    }
}

fn ask(ask: &Ask, details: &Details) -> Datum {
    let always = [ask.id.as_str().into(), ask.kind.word.into(), ask.points.into(), words(&ask.node)];
    let round = ask.round.as_ref().map(|round| round.number.into());
    Datum::list(always.into_iter().chain(details.to_data()).chain(round))
}

/// Returns a text's words, however its lines are broken.
fn words(text: &Option<Text>) -> Datum {
    text.as_ref().map(|text| text.text.split_whitespace().collect::<Vec<_>>().join(" ")).into()
}
