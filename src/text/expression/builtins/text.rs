//! The builtins that Tera runs. They take only text, whole numbers and truth values.

use super::call::Call;
#[cfg(not(target_family = "wasm"))]
use super::tera_call::run;
use crate::text::expression::fault::Result;
use crate::text::expression::value::Value;
use serde::de::DeserializeOwned;

/// The most bytes that `indent` adds to a line, since Tera indents by up to 1,000 characters.
const MAX_INDENT_BYTES: usize = 4000;

pub fn filter<T: DeserializeOwned + Into<Value>>(call: &Call<'_>) -> Result<Value> {
    run::<T>("input |", call)
}

pub fn test(call: &Call<'_>) -> Result<Value> {
    run::<bool>("input is", call)
}

pub fn function<T: DeserializeOwned + Into<Value>>(call: &Call<'_>) -> Result<Value> {
    run::<T>("", call)
}

/// Runs `replace`, and pays in advance since the result may be far longer than the input. So does [`indent`].
pub fn replace(call: &Call<'_>) -> Result<Value> {
    let matches = call.input.text()?.matches(call.required("from")?.text()?).count();
    call.budget.spend(matches.saturating_mul(call.required("to")?.text()?.len()))?;
    filter::<String>(call)
}

pub fn indent(call: &Call<'_>) -> Result<Value> {
    call.budget.spend(call.input.text()?.lines().count().saturating_mul(MAX_INDENT_BYTES))?;
    filter::<String>(call)
}

/// Tera would double the size of the browser's build, and no shipped interface text needs it.
#[cfg(target_family = "wasm")]
fn run<T>(_: &str, call: &Call<'_>) -> Result<Value> {
    let message = format!("the playground can't run `{}` in interface text", call.name);
    crate::text::expression::fault::fault(message, "word the translation without it")
}
