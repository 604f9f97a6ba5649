//! The names that an expression can read.

use super::fault::Fault;
use super::shown::Shown;
use super::tokens::{Token, tokens};
use super::value::Value;
use crate::base::diagnostic::{Text, suggest};
use crate::engine::problem::Solved;
use crate::engine::search::{Reading, Solution};
use crate::engine::tree::Datum;
use std::rc::Rc;
use std::sync::Arc;

#[derive(Debug, Clone)]
pub enum Variable {
    Solved(Arc<Solved>),
    Value(Datum),
    /// A reading, which prints with its sign as `bound` would print it.
    Reading(Reading),
    /// A tree whose error has been reported. What reads it prints nothing, and adds no error.
    Broken,
}

#[derive(Debug, Clone, Default)]
pub struct Variables(Vec<(String, Variable)>);

impl Variables {
    pub fn with(mut self, name: impl Into<String>, variable: impl Into<Variable>) -> Self {
        self.0.push((name.into(), variable.into()));
        self
    }

    pub fn with_broken(self, name: &str) -> Self {
        self.with(name, Variable::Broken)
    }

    /// A move's label with the place where its tree has it.
    pub fn move_label(&self, label: &str) -> Option<&Text> {
        self.0.iter().find_map(|(_, variable)| match variable {
            Variable::Solved(solved) => {
                solved.solution.tree.move_labels().iter().find(|known| known.text == label)
            }
            _ => None,
        })
    }

    pub(super) fn value(&self, name: &str) -> Option<Value> {
        match self.get(name)? {
            Variable::Solved(solved) => Some(Value::Tree(solved.clone())),
            Variable::Value(datum) => Some(datum.clone().into()),
            Variable::Reading(reading) => Some(Shown::Reading(*reading).into()),
            Variable::Broken => None,
        }
    }

    /// The value of an unknown name that stands alone.
    pub(super) fn unknown_name() -> Value {
        Value::Undefined(Rc::new(|| {
            Fault::new(
                "this names something that the solution doesn't have",
                "`plybook solve FILE --json` shows every field",
            )
        }))
    }

    /// The value of an unknown name that a field follows, and so was meant for a tree.
    pub(super) fn unknown_tree(&self, name: &str) -> Value {
        let name = name.to_owned();
        let known: Vec<String> = self.0.iter().map(|(known, _)| known.clone()).collect();
        Value::Undefined(Rc::new(move || {
            let hint = if known.is_empty() {
                "name the tree in the front matter: `trees: {t: my-tree}`; in an exercise, only `answer`, `is` and `right` have `t`, and only where no leaf is unknown".to_owned()
            } else {
                suggest(&name, &known)
            };
            Fault::new(format!("there is no tree named `{name}` here"), hint)
        }))
    }

    pub(super) fn is_broken_in(&self, expression: &str) -> bool {
        self.named_in(expression).any(|variable| matches!(variable, Variable::Broken))
    }

    pub(super) fn solutions_in(&self, expression: &str) -> Vec<&Solution> {
        let solutions = self.named_in(expression).filter_map(|variable| match variable {
            Variable::Solved(solved) => Some(&*solved.solution),
            _ => None,
        });
        solutions.collect()
    }

    fn named_in(&self, expression: &str) -> impl Iterator<Item = &Variable> {
        tokens(expression).into_iter().filter_map(|token| match token {
            Token::Path(path) => self.get(path[0]),
            _ => None,
        })
    }

    fn get(&self, name: &str) -> Option<&Variable> {
        self.0.iter().find(|(known, _)| known == name).map(|(_, variable)| variable)
    }
}

impl<T: Into<Datum>> From<T> for Variable {
    fn from(value: T) -> Self {
        Self::Value(value.into())
    }
}

impl From<Solved> for Variable {
    fn from(solved: Solved) -> Self {
        Self::Solved(solved.into())
    }
}

impl From<Reading> for Variable {
    fn from(reading: Reading) -> Self {
        Self::Reading(reading)
    }
}
