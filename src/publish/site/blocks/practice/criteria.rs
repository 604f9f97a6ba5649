//! What the script judges an answer by, where the right ones are too many to list.

use super::slots::DrawnNodes;
use crate::base::source::Keyword;
use crate::engine::form::{Form, Reordering};
use crate::engine::tree::Number;
use crate::publish::exercise::PosedPart;
use serde::Serialize;
use std::collections::BTreeSet;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Unknowns {
    names: Vec<String>,
    is_whole: bool,
    given: String,
    /// The condition that is right, and then those that slips lead to.
    conditions: Vec<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Ordering {
    players: Vec<&'static str>,
    /// The place of each node's true value among them all, from −∞ at 0 to ∞ at `top`.
    ranks: Vec<usize>,
    top: usize,
    cuts_on_equal: bool,
    fewest: usize,
}

/// Returns what the script needs to judge a condition or an example, where the ask with this index is for one.
pub fn unknowns(posed: &PosedPart, ask: usize) -> Option<Unknowns> {
    let forms = std::iter::once(&posed.forms[ask]).chain(posed.mistakes.iter().flat_map(|it| &it.forms[ask]));
    let conditions: Vec<_> = forms
        .filter_map(|form| match form {
            Form::Condition { domain, right } => Some((domain, right)),
            Form::Example { target, .. } => Some((&target.domain, &target.condition)),
            _ => None,
        })
        .collect();
    let (domain, _) = conditions.first()?;
    Some(Unknowns {
        names: domain.names.clone(),
        is_whole: domain.is_whole,
        given: domain.given.to_text(&domain.names),
        conditions: conditions.iter().map(|(_, condition)| condition.to_text(&domain.names)).collect(),
    })
}

pub fn ordering(form: &Form, drawn: &DrawnNodes<'_>) -> Option<Ordering> {
    let Form::Order(Reordering { best }) = form else { return None };
    let values = drawn.ids.iter().map(|&id| best.exact(id));
    let all = Vec::from_iter(
        values.clone().chain([Number::NEG_INFINITY, Number::INFINITY]).collect::<BTreeSet<_>>(),
    );
    Some(Ordering {
        players: drawn.ids.iter().map(|&id| best.tree.player(id).word()).collect(),
        ranks: values.map(|value| all.partition_point(|&other| other < value)).collect(),
        top: all.len() - 1,
        cuts_on_equal: best.settings.cut_on_equal,
        fewest: best.counts.evaluated,
    })
}
