//! The numbers that a search passes around, and what each means.

use crate::base::source::keywords;
use crate::engine::phrase::Term;
use crate::engine::tree::{Datum, NodeId, Number, Tree};
use std::sync::Arc;

/// The range (α, β) in which a node's value still matters.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Window {
    pub alpha: Number,
    pub beta: Number,
}

impl Window {
    pub const FULL: Self = Self { alpha: Number::NEG_INFINITY, beta: Number::INFINITY };

    /// Makes the window of a test, which asks only whether a value reaches `target`.
    pub fn at(target: Number) -> Self {
        Self { alpha: target, beta: target }
    }

    /// Narrows the window to a range.
    pub fn within(self, range: Self) -> Self {
        Self { alpha: self.alpha.max(range.alpha), beta: self.beta.min(range.beta) }
    }
}

impl From<Window> for Term {
    fn from(window: Window) -> Self {
        Self::Formula(vec!["α = ".into(), window.alpha.into(), ", β = ".into(), window.beta.into()])
    }
}

keywords! {
    pub enum Bound { Exact = "exact", Upper = "upper", Lower = "lower" }
}

impl Bound {
    /// Returns what stands before the number, with its space.
    pub fn sign(self) -> &'static str {
        match self {
            Self::Exact => "",
            Self::Upper => "≤ ",
            Self::Lower => "≥ ",
        }
    }
}

/// A number together with what it means, so that a bound can't be shown as a value.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash)]
pub struct Reading {
    pub bound: Bound,
    pub number: Number,
}

impl Reading {
    pub fn exact(number: Number) -> Self {
        Self { bound: Bound::Exact, number }
    }

    /// Writes the sign, and the number as `print` does.
    pub fn write(self, print: impl FnOnce(Number) -> String) -> String {
        [self.bound.sign(), &print(self.number)].concat()
    }
}

/// What a node is worth: one number, or one for each player. Its parts may be [`Reading`]s.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Value<T = Number> {
    Single(T),
    Tuple(Arc<[T]>),
}

impl<T: Copy> Value<T> {
    pub fn parts(&self) -> &[T] {
        match self {
            Self::Single(part) => std::slice::from_ref(part),
            Self::Tuple(parts) => parts,
        }
    }

    pub fn single(&self) -> Option<T> {
        if let Self::Single(part) = self { Some(*part) } else { None }
    }

    pub fn map<U>(&self, change: impl Fn(T) -> U) -> Value<U> {
        match self {
            Self::Single(part) => Value::Single(change(*part)),
            Self::Tuple(parts) => Value::Tuple(parts.iter().copied().map(change).collect()),
        }
    }

    /// Writes a single part as `print` does, and a tuple as `(1, 6, 6)`.
    pub fn write(&self, print: impl Fn(T) -> String) -> String {
        match self {
            Self::Single(part) => print(*part),
            Self::Tuple(parts) => write_tuple(parts.iter().copied().map(print)),
        }
    }
}

impl Value {
    pub fn of_leaf(tree: &Tree, id: NodeId) -> Option<Self> {
        let payoffs = || tree.payoffs(id).filter(|_| tree.is_leaf(id)).cloned().map(Self::Tuple);
        tree.leaf_value(id).map(Self::Single).or_else(payoffs)
    }

    pub fn of_estimate(tree: &Tree, id: NodeId) -> Option<Self> {
        tree.estimate(id).map(Self::Single).or_else(|| tree.payoffs(id).cloned().map(Self::Tuple))
    }

    pub fn to_term(&self) -> Term {
        self.single().map_or_else(|| Term::Tuple(self.parts().into()), Term::from)
    }
}

impl Value<Reading> {
    /// Writes each part with its sign, and the numbers as `print` does. A payoff with no bound yet is `?`.
    pub fn write_signed(&self, print: impl Fn(Number) -> String) -> String {
        let nothing = Reading { bound: Bound::Upper, number: Number::INFINITY };
        self.write(|part| match self {
            Self::Single(_) => part.write(&print),
            Self::Tuple(_) if part == nothing => "?".to_owned(),
            Self::Tuple(_) => part.write(&print).replace(' ', ""),
        })
    }
}

/// Puts printed numbers in brackets, so that they read from the left and no comma is taken for a decimal one.
pub fn write_tuple(parts: impl Iterator<Item = String>) -> String {
    let steady = |part: String| match part.contains(|c: char| c.is_numeric() && !c.is_ascii()) {
        true => part + "\u{200e}",
        false => part,
    };
    let parts: Vec<String> = parts.map(steady).collect();
    format!("({})", parts.join(if parts.iter().any(|part| part.contains(',')) { "; " } else { ", " }))
}

impl<T: Copy + Into<Datum>> From<Value<T>> for Datum {
    fn from(value: Value<T>) -> Self {
        match value {
            Value::Single(part) => part.into(),
            Value::Tuple(parts) => Self::list(parts.iter().copied()),
        }
    }
}
