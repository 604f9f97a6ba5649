//! The filters whose words depend on the page's language, and so are chosen only in print.

use super::call::Call;
use crate::base::diagnostic::suggest;
use crate::base::source::Keyword;
use crate::engine::search::{self, Bound, Reading};
use crate::text::expression::fault::{Result, fault};
use crate::text::expression::shown::Shown;
use crate::text::expression::value::{Key, Map, Value};
use crate::text::locale::korean;

const PLURAL_FORMS: [&str; 6] = ["zero", "one", "two", "few", "many", "other"];

pub fn bound(call: &Call<'_>) -> Result<Value> {
    show_nodes(&call.input, call, |record| match record.get(&Key::from("payoffs")) {
        Some(payoffs) => {
            let parts = payoffs.list()?.iter().map(|part| reading(part.map()?));
            Ok(Shown::Tuple(search::Value::Tuple(parts.collect::<Result<_>>()?)))
        }
        None => reading(record).map(Shown::Reading),
    })
}

fn reading(record: &Map) -> Result<Reading> {
    if let (Some(Value::Text(word, _)), Some(Value::Number(number))) =
        (record.get(&Key::from("bound")), record.get(&Key::from("returned")))
        && let Some(bound) = Bound::from_word(word)
    {
        return Ok(Reading { bound, number: number.to_number()? });
    }
    fault(
        "the search never visits this node, so it has no bound",
        "print its `.exact` value, or name a node that is visited",
    )
}

pub fn tuple(call: &Call<'_>) -> Result<Value> {
    let parts = call.input.list()?.iter().map(|part| Ok(Reading::exact(part.number()?.to_number()?)));
    Ok(Shown::Tuple(search::Value::Tuple(parts.collect::<Result<_>>()?)).into())
}

pub fn move_label(call: &Call<'_>) -> Result<Value> {
    show_nodes(&call.input, call, |record| match record.get(&Key::from("move")) {
        Some(Value::Text(label, _)) => Ok(Shown::Move(label.to_string())),
        _ => fault("this node has no `move`", "give it one in the tree, or print its name"),
    })
}

/// Shows a node's record, its name, or a list of those. A name doesn't say which tree it came from,
/// so it must show the same in every tree that the expression reads.
fn show_nodes(node: &Value, call: &Call<'_>, show: fn(&Map) -> Result<Shown>) -> Result<Value> {
    let records: Vec<Value> = match node {
        Value::Undefined(explain) => return Err(explain()),
        Value::List(nodes) => {
            let shown = nodes.iter().map(|node| show_nodes(node, call, show));
            return shown.collect::<Result<Vec<_>>>().map(Value::from);
        }
        Value::Map(_) => vec![node.clone()],
        Value::Text(name, _) => (call.variables.solutions_in(call.source).into_iter())
            .filter_map(|tree| Some(tree.node_fields(tree.find(name)?).into()))
            .collect(),
        _ => Vec::new(),
    };
    records.iter().try_for_each(|record| call.budget.spend_on(record))?;
    let show = |record: &Value| show(record.map()?);
    match records.as_slice() {
        [] => fault("this filter needs a node", "write `t.nodes.B | bound`, or `t.best_move | move`"),
        [first, others @ ..] if others.iter().all(|other| show(other).ok() == show(first).ok()) => {
            show(first).map(Value::from)
        }
        _ => fault(
            "this reads several trees, and each has its own node of this name",
            "say which is meant, as in `t.nodes[t.best_move] | move`",
        ),
    }
}

pub fn plural(call: &Call<'_>) -> Result<Value> {
    let count = match &call.input {
        Value::Undefined(explain) => return Err(explain()),
        Value::Number(number) => number.to_number()?,
        Value::List(items) => items.len().into(),
        Value::Text(blank, _) if blank.starts_with('{') => {
            return fault(
                "the browser fills in this value, so `plural` can't know it",
                "choose words that fit any number, such as `Results: 3`",
            );
        }
        _ => {
            return fault(
                "`plural` needs a number or a list",
                "write `t.count.leaves | plural(one=\"leaf\", other=\"leaves\")`",
            );
        }
    };
    let mut forms = Vec::new();
    for (name, words) in &call.arguments {
        match (PLURAL_FORMS.into_iter().find(|form| form == name), words) {
            (Some(form), Value::Text(words, _)) => forms.push((form, words.to_string())),
            (Some(_), _) => return fault(format!("the form `{name}` isn't text"), "put it in quotes"),
            (None, _) => {
                return fault(format!("`{name}` isn't a plural category"), suggest(name, PLURAL_FORMS));
            }
        }
    }
    if call.optional("other").is_none() {
        return fault(
            "`plural` lacks the form `other`",
            "add `other=\"…\"`: it stands in for any form that isn't given",
        );
    }
    Ok(Shown::Plural(count, forms).into())
}

pub fn particle(call: &Call<'_>) -> Result<Value> {
    let form = call.arguments.first().map_or(Ok(korean::PARTICLES[0].0), |(_, form)| form.text())?;
    if korean::particle(form, "").is_none() {
        return fault(
            format!("`{form}` isn't a particle that changes its form"),
            suggest(form, korean::PARTICLES.map(|pair| pair.0)),
        );
    }
    let shown = Shown::WithParticle(call.whole_input()?.show()?.into(), form.to_owned()).into();
    call.budget.spend_on(&shown).map(|()| shown)
}
