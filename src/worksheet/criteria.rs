//! What the script judges an answer by, beyond the texts that are right.

use super::controls::DrawnNodes;
use super::posed::PosedPart;
use crate::base::source::Keyword;
use crate::engine::form::{Choices, Form, Reordering, Subject, Table};
use crate::engine::tree::Number;
use serde::Serialize;
use std::collections::BTreeSet;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Criteria {
    #[serde(skip_serializing_if = "Option::is_none")]
    unknowns: Option<Unknowns>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ordering: Option<Ordering>,
    #[serde(skip_serializing_if = "Option::is_none")]
    follow_through: Option<Vec<BackedUp>>,
    /// How many leaves are pruned, where a list of those that are read is scored by them.
    #[serde(skip_serializing_if = "Option::is_none")]
    pruned: Option<usize>,
}

/// What it takes to back a student's own entries up through one node.
#[derive(Serialize)]
struct BackedUp {
    player: &'static str,
    children: Vec<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    leaf: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    p: Option<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Unknowns {
    names: Vec<String>,
    is_whole: bool,
    given: String,
    /// The condition that is right, and then those that slips lead to.
    conditions: Vec<String>,
}

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct Ordering {
    players: Vec<&'static str>,
    /// The place of each node's true value among them all, from −∞ at 0 to ∞ at `top`.
    ranks: Vec<usize>,
    top: usize,
    cuts_on_equal: bool,
    fewest: usize,
}

impl Criteria {
    /// Returns those of the ask with this index.
    pub fn new(posed: &PosedPart, ask: usize, drawn: &DrawnNodes<'_>) -> Self {
        let form = &posed.forms[ask];
        Self {
            unknowns: unknowns(posed, ask),
            ordering: ordering(form, drawn),
            follow_through: follow_through(form, drawn),
            pruned: match form {
                Form::SomeOf(Choices { subject: Subject::ReadLeaves { pruned }, .. }) => Some(pruned.len()),
                _ => None,
            },
        }
    }
}

fn follow_through(form: &Form, drawn: &DrawnNodes<'_>) -> Option<Vec<BackedUp>> {
    let Form::Table(Table { follow_through: Some(rule), .. }) = form else { return None };
    let tree = &rule.tree;
    let node = |&id| BackedUp {
        player: tree.player(id).word(),
        children: tree
            .children(id)
            .filter(|it| !rule.dropped.contains(it))
            .map(|it| drawn.index(it))
            .collect(),
        leaf: tree.leaf_value(id).map(|value| value.to_string()),
        p: tree.probability(id).map(|p| p.to_string()),
    };
    Some(drawn.ids.iter().map(node).collect())
}

/// Returns what the script needs to judge a condition or an example, where the ask with this index is for one.
fn unknowns(posed: &PosedPart, ask: usize) -> Option<Unknowns> {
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

fn ordering(form: &Form, drawn: &DrawnNodes<'_>) -> Option<Ordering> {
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
