//! Words as data: a key of `templates/text/` and the values that fill it in.
//!
//! The engine and the drawing say what they mean with these, and so need no translator.

use super::tree::{Datum, NodeId, Player, ROOT, Tree};
use crate::base::source::Keyword;
use std::borrow::Cow;

#[derive(Debug, Clone, PartialEq)]
pub struct Phrase {
    pub key: Cow<'static, str>,
    pub values: Vec<(&'static str, Term)>,
}

/// What fills one blank of a phrase.
#[derive(Debug, Clone, PartialEq)]
pub enum Term {
    Data(Datum),
    Phrase(Phrase),
    /// Signs and numbers set end to end, which read left to right in every language.
    Formula(Vec<Term>),
    /// Alternatives, with "or" between them.
    Either(Vec<Term>),
    /// Terms set end to end, in the direction that the language is read.
    Run(Vec<Term>),
}

impl Phrase {
    pub fn new(key: impl Into<Cow<'static, str>>) -> Self {
        Self { key: key.into(), values: Vec::new() }
    }

    pub fn with(mut self, name: &'static str, value: impl Into<Term>) -> Self {
        self.values.push((name, value.into()));
        self
    }
}

impl Term {
    /// A node's name as a reader sees it. `root` is the one automatic name that is a word.
    pub fn node(tree: &Tree, id: NodeId) -> Self {
        match tree.name(id) {
            name if id == ROOT && name == "root" => Phrase::new("root").into(),
            name => name.into(),
        }
    }
}

impl<T: Into<Datum>> From<T> for Term {
    fn from(value: T) -> Self {
        Self::Data(value.into())
    }
}

impl From<Phrase> for Term {
    fn from(phrase: Phrase) -> Self {
        Self::Phrase(phrase)
    }
}

impl From<Player> for Term {
    fn from(player: Player) -> Self {
        Phrase::new(player.word()).into()
    }
}
