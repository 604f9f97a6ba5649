//! The ways to run an expression: for its value, within a text, or as a claim.

use super::fault::{Fault, Result};
use super::interpreter::Interpreter;
use super::parser::parse;
use super::scan::{Piece, pieces};
use super::shown::Shown;
use super::syntax::Expr;
use super::tokens::without_invisibles;
use super::value::Value;
use super::variables::Variables;
use crate::base::diagnostic::{Outcome, Place, excerpt};
use crate::engine::tree::Datum;
use crate::text::locale::Locale;

/// Computes `expression`, which is what stands between the braces, somewhere after `place`.
pub fn evaluate(expression: &str, variables: &Variables, place: &Place) -> Outcome<Shown> {
    let shown = run(expression, variables, place, |interpreter, parsed| interpreter.value(parsed)?.show())?;
    Ok(shown.unwrap_or(Shown::Text(String::new())))
}

/// Computes an answer: a number, a truth value, or else words for a message about it. A key rests on
/// it, so a missing value is an error even where a lesson would take it for false.
pub fn compute(expression: &str, variables: &Variables, place: &Place) -> Outcome<Datum> {
    let datum = run(expression, variables, place, |interpreter, parsed| {
        let value = interpreter.value(parsed)?;
        match (interpreter.missing_operand.take(), value) {
            (Some(explain), _) => Err(explain()),
            (None, Value::Bool(truth)) => Ok(truth.into()),
            (None, Value::Number(number)) => number.to_number().map(Datum::from),
            (None, missing @ Value::Undefined(_)) => missing.mismatch("an answer"),
            (None, other) => Ok(other.to_text().unwrap_or(other.kind().to_owned()).into()),
        }
    })?;
    Ok(datum.into())
}

/// Prints the expressions in plain text.
pub fn fill(text: &str, variables: &Variables, locale: &Locale, place: &Place) -> Outcome<String> {
    let mut filled = String::with_capacity(text.len());
    for piece in pieces(text) {
        match piece {
            Piece::Text(text) => filled += text,
            Piece::Expression(expression) => {
                filled += &evaluate(expression, variables, place)?.prose(locale, &str::to_owned)
            }
        }
    }
    Ok(filled)
}

/// A verdict is what an expression amounts to as a claim.
#[derive(Debug, PartialEq)]
pub enum Truth {
    True,
    /// The claim holds, but it compares two missing values. The fault explains the first.
    Vacuous(Fault),
    /// The claim is false. The comparison is given if the claim is one, and both sides can be printed.
    False(Option<Comparison>),
    NeitherTrueNorFalse,
    /// The claim reads a broken tree, which has its own error.
    Unknown,
}

/// A comparison is the outermost operator of a claim, with the values on its two sides.
#[derive(Debug, PartialEq)]
pub struct Comparison {
    pub left: Shown,
    pub sign: &'static str,
    pub right: Shown,
}

/// Decides whether a claim holds.
pub fn judge(claim: &str, variables: &Variables, place: &Place) -> Outcome<Truth> {
    let verdict = run(claim, variables, place, |interpreter, parsed| {
        Ok(match interpreter.value(parsed)? {
            Value::Bool(true) => interpreter.vacuous_comparison.take().map_or(Truth::True, Truth::Vacuous),
            Value::Bool(false) => Truth::False(comparison(interpreter, parsed)),
            other => other.show().map(|_| Truth::NeitherTrueNorFalse)?,
        })
    })?;
    Ok(verdict.unwrap_or(Truth::Unknown))
}

fn comparison<'a>(interpreter: &mut Interpreter<'a>, claim: &Expr<'a>) -> Option<Comparison> {
    let Expr::Binary(left, operator, right) = claim else { return None };
    let sign = operator.comparison_sign()?;
    let mut side = |side| interpreter.value(side).and_then(|value| value.show()).ok();
    Some(Comparison { left: side(left)?, sign, right: side(right)? })
}

/// Parses an expression and hands it to `task`. A fault that a broken tree explains gives `None`.
fn run<T>(
    expression: &str,
    variables: &Variables,
    place: &Place,
    task: impl for<'a> FnOnce(&mut Interpreter<'a>, &Expr<'a>) -> Result<T>,
) -> Outcome<Option<T>> {
    let source = without_invisibles(expression);
    match parse(&source).and_then(|parsed| task(&mut Interpreter::new(&source, variables), &parsed)) {
        Ok(result) => Ok(Some(result)),
        Err(_) if variables.is_broken_in(&source) => Ok(None),
        Err(fault) => {
            let quoted = excerpt(expression.trim());
            place.find(expression.trim()).fail(format!("`{{{{ {quoted} }}}}`: {}", fault.message), fault.hint)
        }
    }
}
