//! Checks what `expect` claims against the solution.

use crate::base::diagnostic::{Outcome, Text, collect_all, excerpt, suggest};
use crate::base::source::Yaml;
use crate::engine::form::stands_for;
use crate::engine::search::{FIELDS, Solution};
use crate::engine::tree::Datum;

pub fn check(claims: Yaml<'_>, solution: &Solution) -> Outcome<()> {
    check_entries(claims, |field, claim| {
        if field.text == "nodes" {
            return check_entries(claim, |name, claim| {
                let id = solution.tree.resolve(name)?;
                if !solution.is_kept(id) {
                    return name.place.fail(
                        format!("the beam dropped `{}`, so the solution lacks it", name.text),
                        "make a claim about `beam.dropped` instead",
                    );
                }
                compare(claim, &solution.node_fields(id), &format!("nodes.{}", name.text))
            });
        }
        match solution.field(&field.text) {
            Some(actual) => compare(claim, &actual, &field.text),
            None if FIELDS.contains(&field.text.as_str()) => field.place.fail(
                format!("this search has no {}", field.text),
                "set `beam`, `deepen` or the `algorithm` that it needs, or drop the claim",
            ),
            None => field.place.fail(
                format!("a solution has no field `{}`", excerpt(&field.text)),
                match field.text.split_once('.') {
                    Some((outer, inner)) if FIELDS.contains(&outer) => {
                        format!("nest it: `{outer}: {{{}: …}}`", excerpt(inner))
                    }
                    _ => suggest(&field.text, FIELDS),
                },
            ),
        }
    })
}

fn check_entries(claims: Yaml<'_>, check: impl Fn(&Text, Yaml<'_>) -> Outcome<()>) -> Outcome<()> {
    collect_all(claims.entries()?.iter().map(|(key, claim)| check(key, *claim))).map(drop)
}

/// Checks a claim against the actual value. A mapping may claim some of the fields; a list claims all
/// of its items, in order.
fn compare(claim: Yaml<'_>, actual: &Datum, path: &str) -> Outcome<()> {
    let holds = match actual {
        Datum::Map(fields) if claim.is_map() => {
            return check_entries(claim, |key, claim| match actual.get(&key.text) {
                Some(actual) => compare(claim, actual, &format!("{path}.{}", key.text)),
                None => key.place.fail(
                    format!("`{path}` has no field `{}`", excerpt(&key.text)),
                    match actual.get("visited") {
                        Some(Datum::Bool(false)) => {
                            "the search never visits this node; claim `visited: false` or `exact`".to_owned()
                        }
                        _ => suggest(&key.text, fields.iter().map(|(name, _)| name)),
                    },
                ),
            });
        }
        Datum::List(items) => match claim.items() {
            Ok(claims) if claims.len() == items.len() && claims.iter().any(|claim| claim.is_map()) => {
                let pairs = claims.into_iter().zip(items).enumerate();
                return collect_all(
                    pairs.map(|(index, (claim, item))| compare(claim, item, &format!("{path}[{index}]"))),
                )
                .map(drop);
            }
            Ok(claims) => {
                claims.len() == items.len()
                    && claims.iter().zip(items).all(|(claim, item)| compare(*claim, item, path).is_ok())
            }
            Err(_) => false,
        },
        Datum::Map(_) => false,
        Datum::Null => claim.is_null(),
        Datum::Bool(value) => claim.bool()? == *value,
        Datum::Number(number) => claim.number()? == *number,
        Datum::Inexact(number) => stands_for(claim.number()?, *number),
        Datum::Text(text) if [".player", "bound", ".kind"].iter().any(|end| path.ends_with(end)) => {
            claim.as_str().is_some_and(|word| word.eq_ignore_ascii_case(text))
        }
        Datum::Text(text) => claim.as_str() == Some(text),
    };
    if holds {
        return Ok(());
    }
    let found: String = actual.to_string().replace('"', "").chars().take(400).collect();
    claim.place().fail(
        format!("false claim: `{path}` is expected to be {}, but is {found}", as_typed(claim)),
        "correct the claim and any text that rests on it, or correct the tree",
    )
}

fn as_typed(claim: Yaml<'_>) -> String {
    match claim.items() {
        Ok(items) => format!("[{}]", items.into_iter().take(60).map(as_typed).collect::<Vec<_>>().join(", ")),
        Err(_) if claim.is_map() => "a mapping".to_owned(),
        Err(_) => excerpt(claim.as_str().unwrap_or("null")),
    }
}
