//! Every filter, test and function, by its name.

use super::call::Call;
use super::{collections, language, numeric, text};
use crate::base::diagnostic::{excerpt, suggest};
use crate::text::expression::compare::contains;
use crate::text::expression::fault::{Result, fault};
use crate::text::expression::number::Real;
use crate::text::expression::value::Value;

type Run = fn(&Call<'_>) -> Result<Value>;

/// A builtin is a filter, a test or a function.
#[derive(Clone, Copy)]
pub struct Builtin {
    pub name: &'static str,
    pub run: Run,
}

/// A table holds the builtins of one kind.
pub struct Builtins {
    kind: &'static str,
    entries: &'static [(&'static str, Run)],
}

impl Builtins {
    pub fn find(&self, name: &str) -> Result<Builtin> {
        match self.entries.iter().find(|(known, _)| *known == name) {
            Some(&(name, run)) => Ok(Builtin { name, run }),
            None => fault(
                format!("unknown {} `{}`", self.kind, excerpt(name)),
                suggest(name, self.entries.iter().map(|(known, _)| known)),
            ),
        }
    }
}

pub const FILTERS: Builtins = Builtins {
    kind: "filter",
    entries: &[
        ("bound", language::bound),
        ("tuple", language::tuple),
        ("move", language::move_label),
        ("plural", language::plural),
        ("particle", language::particle),
        ("round", numeric::round),
        ("abs", |call| Ok(call.whole_input()?.number()?.abs().into())),
        ("int", numeric::int),
        ("float", numeric::float),
        ("str", numeric::str),
        ("safe", |call| Ok(numeric::str(call)?.safe_if(true))),
        ("default", collections::default),
        ("length", collections::length),
        ("first", |call| Ok(call.input.list()?.first().cloned().unwrap_or(Value::Null))),
        ("last", |call| Ok(call.input.list()?.last().cloned().unwrap_or(Value::Null))),
        ("nth", collections::nth),
        ("reverse", collections::reverse),
        ("join", collections::join),
        ("sort", collections::sort),
        ("unique", collections::unique),
        ("group_by", collections::group_by),
        ("get", collections::get),
        ("keys", |call| Ok(Vec::from_iter(call.whole_input()?.map()?.keys()).into())),
        ("values", |call| Ok(Vec::from_iter(call.whole_input()?.map()?.values().cloned()).into())),
        ("pairs", collections::pairs),
        ("capitalize", text::filter::<String>),
        ("escape", text::filter::<String>),
        ("escape_html", text::filter::<String>),
        ("escape_xml", text::filter::<String>),
        ("indent", text::indent),
        ("lower", text::filter::<String>),
        ("newlines_to_br", text::filter::<String>),
        ("pluralize", text::filter::<String>),
        ("replace", text::replace),
        ("split", text::filter::<Vec<String>>),
        ("title", text::filter::<String>),
        ("trim", text::filter::<String>),
        ("trim_end", text::filter::<String>),
        ("trim_start", text::filter::<String>),
        ("truncate", text::filter::<String>),
        ("upper", text::filter::<String>),
        ("wordcount", text::filter::<usize>),
    ],
};

pub const TESTS: Builtins = Builtins {
    kind: "test",
    entries: &[
        ("defined", |call| Ok((!matches!(call.input, Value::Undefined(_))).into())),
        ("undefined", |call| Ok(matches!(call.input, Value::Undefined(_)).into())),
        ("none", |call| Ok(matches!(call.input, Value::Null).into())),
        ("bool", |call| Ok(matches!(call.input, Value::Bool(_)).into())),
        ("string", |call| Ok(matches!(call.input, Value::Text(..)).into())),
        ("array", |call| Ok(matches!(call.input, Value::List(_)).into())),
        ("map", |call| Ok(matches!(call.input, Value::Map(_) | Value::Tree(_)).into())),
        ("iterable", |call| {
            Ok(matches!(call.input, Value::Text(..) | Value::List(_) | Value::Map(_) | Value::Tree(_)).into())
        }),
        ("number", |call| Ok(matches!(call.input, Value::Number(_)).into())),
        ("integer", |call| Ok((is_integer(&call.input) == Some(true)).into())),
        ("float", |call| Ok((is_integer(&call.input) == Some(false)).into())),
        ("odd", |call| Ok((call.input.integer()? % 2 != 0).into())),
        ("even", |call| Ok((call.input.integer()? % 2 == 0).into())),
        ("divisible_by", numeric::is_divisible_by),
        ("containing", |call| contains(call.whole_input()?, call.required("pat")?).map(Value::from)),
        ("starting_with", text::test),
        ("ending_with", text::test),
    ],
};

pub const FUNCTIONS: Builtins = Builtins {
    kind: "function",
    entries: &[("range", text::function::<Vec<i128>>), ("throw", text::function::<bool>)],
};

/// Whether a value is an integer by its type, or `None` if it is no number.
fn is_integer(value: &Value) -> Option<bool> {
    if let Value::Number(number) = value { Some(matches!(**number, Real::Integer(_))) } else { None }
}
