//! Has Tera run one builtin.

use super::call::Call;
use crate::base::diagnostic::excerpt;
use crate::text::expression::fault::{Fault, Result, USAGE};
use crate::text::expression::value::Value;
use serde::de::DeserializeOwned;
use std::sync::LazyLock;
use tera::{Context, ErrorKind, Kwargs, State, Tera};

/// The rough cost to the budget of compiling a template.
const TEMPLATE_COST: usize = 1000;

/// The engine that runs the builtins. It renders only to text, so a result comes back as JSON, beside
/// whether it is safe.
static TERA: LazyLock<Tera> = LazyLock::new(|| {
    let mut tera = Tera::new();
    tera.register_filter("json", |value: tera::Value, _: Kwargs, _: &State<'_>| {
        serde_json::to_string(&(&value, value.is_safe())).map_err(tera::Error::message)
    });
    tera
});

pub fn run<T: DeserializeOwned + Into<Value>>(lead: &str, call: &Call<'_>) -> Result<Value> {
    call.budget.spend(TEMPLATE_COST)?;
    if let Value::Text(text, _) = &call.input {
        call.budget.spend_on_characters(text)?;
    }
    let mut context = Context::new();
    context.insert_value("input", to_tera(&call.input)?);
    let mut arguments = String::new();
    for (index, (name, value)) in call.arguments.iter().enumerate() {
        context.insert_value(format!("argument{index}"), to_tera(value)?);
        arguments += &format!("{name}=argument{index},");
    }
    let template = format!("{{{{ ({lead} {}({arguments})) | json }}}}", call.name);
    let json = TERA.render_str(&template, &context, false).map_err(|error| explain(&error))?;
    let (result, is_safe) =
        serde_json::from_str::<(T, bool)>(&json).map_err(|error| Fault::new(error.to_string(), USAGE))?;
    let result = result.into().safe_if(is_safe);
    call.budget.spend_on(&result).map(|()| result)
}

fn to_tera(value: &Value) -> Result<tera::Value> {
    match value {
        Value::Null => Ok(tera::Value::none()),
        Value::Bool(value) => Ok((*value).into()),
        Value::Number(_) => value.integer().map(Into::into),
        _ if value.is_safe() => value.text().map(tera::Value::safe_string),
        _ => value.text().map(Into::into),
    }
}

fn explain(error: &tera::Error) -> Fault {
    let cause = match error.kind() {
        ErrorKind::SyntaxError(report) | ErrorKind::RenderingError(report) => report.message().to_owned(),
        _ => error.to_string(),
    };
    Fault::new(excerpt(cause.lines().next().unwrap_or_default()), USAGE)
}
