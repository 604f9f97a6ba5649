//! Reads a part of a value, and explains a part that is missing.
//!
//! A lesson may count half a million nodes and name one, so a solution's fields are built singly.

use super::fault::{Fault, Result, USAGE, fault};
use super::value::{Key, Value};
use crate::base::diagnostic::{excerpt, suggest};
use crate::engine::problem::Solved;
use crate::engine::search::FIELDS;
use crate::engine::tree::Datum;
use std::rc::Rc;
use std::sync::Arc;

/// The most nodes that can be read at once. In a larger tree, an expression must name its node.
const MAX_NODES_AT_ONCE: usize = 20_000;

/// `FieldCache` keeps the solutions' fields that an expression has read, since a loop reads them again.
#[derive(Default)]
pub struct FieldCache(Vec<(Arc<Solved>, Rc<str>, Value)>);

impl FieldCache {
    /// Reads a field or an item of `container`, which the expression writes as `owner`.
    pub fn part(&mut self, container: &Value, key: &Value, owner: &str) -> Result<Value> {
        let found = match (container, key) {
            (Value::Undefined(explain), _) | (_, Value::Undefined(explain)) => return Err(explain()),
            (Value::Tree(tree), Value::Text(name, _)) => self.field(tree, name)?,
            (Value::Map(entries), _) => entries.get(&key.key()?).cloned(),
            (Value::List(items), Value::Number(_)) => nth(items.iter(), key.integer()?).cloned(),
            (Value::Text(text, _), Value::Number(_)) => nth(text.chars(), key.integer()?)
                .map(|character| Value::from(character).safe_if(container.is_safe())),
            _ => None,
        };
        Ok(found.unwrap_or_else(|| {
            let container = container.clone();
            missing(owner, key, move |key| hint(&container, key))
        }))
    }

    /// Reads a solution's field, or one of the two that only expressions have.
    fn field(&mut self, tree: &Arc<Solved>, name: &Rc<str>) -> Result<Option<Value>> {
        let solution = &tree.solution;
        let known = self.0.iter().find(|(of, known, _)| Arc::ptr_eq(of, tree) && known == name);
        if let Some((.., value)) = known {
            return Ok(Some(value.clone()));
        }
        let datum = match &**name {
            "problem" => Some(tree.problem.to_tree_file()),
            "levels" => Some(Datum::list(solution.level_widths())),
            "nodes" if solution.counts.nodes > MAX_NODES_AT_ONCE => {
                return fault(
                    "this reads every node of a tree with more than 20,000",
                    "name the node, as in `t.nodes.B`, or write `t.best_move | move`",
                );
            }
            name => solution.field(name),
        };
        Ok(datum.map(Value::from).inspect(|value| self.0.push((tree.clone(), name.clone(), value.clone()))))
    }
}

/// Reads `tree.nodes[name]` without building the other nodes.
pub fn node(tree: &Solved, name: &Value, owner: &str) -> Result<Value> {
    let solution = tree.solution.clone();
    Ok(match name.key()?.text().map(|name| solution.find(name)) {
        Some(Some(id)) => solution.node_fields(id).into(),
        Some(None) => missing(owner, name, move |name| solution.tree.suggest_name(name)),
        None => missing(owner, name, |_| {
            "a node's name is text even where it is a number: write `t.nodes[\"2\"]`".to_owned()
        }),
    })
}

/// Returns what `?.` or `?[` yields after a value that is null or missing.
pub fn skipped(container: Value, owner: &str) -> Value {
    if matches!(container, Value::Undefined(_)) {
        return container;
    }
    let owner = excerpt(owner);
    Value::Undefined(Rc::new(move || Fault::new(format!("`{owner}` is null"), "add `| default(value=…)`")))
}

/// Takes `container[start:end:stride]`, as Python does.
pub fn slice(container: &Value, limits: [Option<i128>; 3]) -> Result<Value> {
    match container {
        Value::List(items) => Ok(sliced(items, limits)?.cloned().collect::<Vec<_>>().into()),
        Value::Text(text, _) => Ok(sliced(&Vec::from_iter(text.chars()), limits)?.collect::<String>().into()),
        _ => container.mismatch("a list or text"),
    }
}

fn sliced<T>(items: &[T], [start, end, stride]: [Option<i128>; 3]) -> Result<impl Iterator<Item = &T>> {
    let (length, stride) = (items.len() as i128, stride.unwrap_or(1));
    let (first, last) = match stride {
        0 => return fault("a slice can't have a step of 0", "write `list[::2]` for every other item"),
        1.. => (0, length),
        _ => (length - 1, -1),
    };
    let within = |at: i128| (if at < 0 { at + length } else { at }).clamp(first.min(last), first.max(last));
    let end = end.map_or(last, within);
    Ok(std::iter::successors(Some(start.map_or(first, within)), move |at| at.checked_add(stride))
        .take_while(move |&at| if stride > 0 { at < end } else { at > end })
        .map(|at| &items[at as usize]))
}

/// Returns the item at an index. A negative index counts from the end.
fn nth<T>(mut items: impl DoubleEndedIterator<Item = T>, index: i128) -> Option<T> {
    if index < 0 { items.nth_back((-1 - index).try_into().ok()?) } else { items.nth(index.try_into().ok()?) }
}

fn missing(owner: &str, key: &Value, hint: impl Fn(&str) -> String + 'static) -> Value {
    let (owner, key) = (excerpt(owner), key.clone());
    Value::Undefined(Rc::new(move || {
        let key = key.to_text().unwrap_or_default();
        Fault::new(format!("`{owner}` has no `{}`", excerpt(&key)), hint(&key))
    }))
}

fn hint(container: &Value, key: &str) -> String {
    match container {
        Value::Tree(_) if FIELDS.contains(&key) => format!("this search has no `{key}`"),
        Value::Tree(_) => suggest(key, FIELDS.into_iter().chain(["problem", "levels"])),
        Value::List(items) => {
            format!("this list's length is {}, and its first item is `list[0]`", items.len())
        }
        Value::Map(_) if key.starts_with(char::is_numeric) => {
            "write a dotted name as `t.nodes[\"B2.1\"]`, and an item as `list[0]`".to_owned()
        }
        Value::Map(fields) if matches!(fields.get(&Key::from("visited")), Some(Value::Bool(false))) => {
            "the search never visits this node; its value is `exact`".to_owned()
        }
        Value::Map(fields) => suggest(key, fields.keys().filter_map(Key::text)),
        _ => USAGE.to_owned(),
    }
}
