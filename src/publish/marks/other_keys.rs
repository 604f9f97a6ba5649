//! Finds wrong answers that are another variant's key, and how likely that is by chance.

use super::score::Marked;
use crate::engine::form::{Form, Response};
use crate::engine::search::Reading;
use crate::engine::tree::{NodeId, ROOT};
use crate::publish::exercise::{Column, Sheet, Variant};
use std::collections::{BTreeMap, HashMap};

pub struct Match<'a> {
    pub student: &'a Variant,
    pub other: &'a Variant,
    pub columns: Vec<&'a Column>,
    /// The chance that one other variant, picked at random, has all these answers.
    pub chance: f64,
    /// The chance that any of the others has.
    pub chance_in_class: f64,
}

/// An answer in one order, so that equal ones can be looked up. Variants share a shape, and so their nodes' ids.
type Signature = Vec<(NodeId, Vec<Reading>)>;

/// Returns `None` for an answer that says too little, such as "none" or "true".
fn signature(response: &Response) -> Option<Signature> {
    let mut signature = match response {
        Response::Number(reading) => vec![(ROOT, vec![*reading])],
        Response::Choices(choices) => {
            choices.iter().flat_map(|it| it.ticks()).map(|&id| (id, Vec::new())).collect()
        }
        Response::Table(rows) => rows.clone(),
        Response::Ranges(ranges) => {
            ranges.iter().map(|it| (ROOT, [it.from, it.to].map(Reading::exact).into())).collect()
        }
        _ => Vec::new(),
    };
    signature.sort_by_key(|(node, _)| *node);
    (!signature.is_empty()).then_some(signature)
}

/// Returns each student's least likely match, and the least likely of those first. What a known slip explains is left out.
pub fn matches<'a>(sheet: &'a Sheet, class: &[Marked<'a>]) -> Vec<Match<'a>> {
    let columns = &sheet.exercise.marking.columns;
    let owners: Vec<_> = columns.iter().map(|column| owners_of_keys(sheet, column)).collect();
    let of_student = |marked: &Marked<'a>| {
        // For each other variant, the columns in which the student has its key.
        let mut shared = BTreeMap::<usize, Vec<usize>>::new();
        for (index, answer) in
            marked.answers.iter().enumerate().filter(|(_, it)| marked.slips[it.column.part].is_empty())
        {
            let found = answer.wrong().and_then(|(response, _)| owners[index].get(&signature(response)?));
            found.into_iter().flatten().for_each(|&other| shared.entry(other).or_default().push(index));
        }
        let mut counts = BTreeMap::<&[usize], (usize, usize)>::new();
        shared.iter().for_each(|(&other, set)| counts.entry(set).or_insert((other, 0)).1 += 1);
        let others = (sheet.variants.len() - 1) as f64;
        // One question's answers hang together, and different questions' trees are drawn independently.
        let chance = |set: &[usize]| -> f64 {
            let having = |part: &[usize]| {
                let covering = counts.iter().filter(|(set, _)| part.iter().all(|index| set.contains(index)));
                covering.map(|(_, (_, count))| *count).sum::<usize>() as f64 / others
            };
            set.chunk_by(|&one, &other| columns[one].question == columns[other].question)
                .map(having)
                .product()
        };
        let found = counts.iter().map(|(set, &(other, _))| Match {
            student: marked.variant,
            other: &sheet.variants[other],
            columns: set.iter().map(|&index| &columns[index]).collect(),
            chance: chance(set),
            chance_in_class: 1.0 - (1.0 - chance(set)).powf(others),
        });
        found.min_by(by_surprise)
    };
    let mut matches: Vec<Match<'a>> = class.iter().filter_map(of_student).collect();
    matches.sort_by(by_surprise);
    matches
}

fn by_surprise(one: &Match<'_>, other: &Match<'_>) -> std::cmp::Ordering {
    one.chance.total_cmp(&other.chance).then(other.columns.len().cmp(&one.columns.len()))
}

fn owners_of_keys(sheet: &Sheet, column: &Column) -> HashMap<Signature, Vec<usize>> {
    let mut owners = HashMap::<_, Vec<usize>>::new();
    let ask = column.ask.filter(|_| sheet.exercise.questions[column.question].is_random());
    for (index, variant) in sheet.variants.iter().enumerate() {
        let form: Option<&Form> = ask.and_then(|ask| variant.parts().nth(column.part)?.forms.get(ask));
        if let Some(key) = form.and_then(|form| signature(&form.key())) {
            owners.entry(key).or_default().push(index);
        }
    }
    owners
}
