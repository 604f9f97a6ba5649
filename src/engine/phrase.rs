//! Words as data: a key of `templates/text/` and the values that fill it in.
//!
//! The engine and the drawing say what they mean with these, and so need no translator.

use super::tree::{Datum, NodeId, Number, Player, ROOT, Stats, Tree};
use crate::base::diagnostic::Text;
use crate::base::source::Keyword;
use std::borrow::Cow;

/// The key of "node 3", which takes a capital where it starts a sentence.
pub const NUMBERED_NODE: &str = "explain_numbered";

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
    /// Items with the language's commas and its "and" between them.
    List(Vec<Term>),
    /// Numbers in brackets, such as a payoff for each player.
    Tuple(Vec<Number>),
    Stats(Stats),
    /// A player's name as the author wrote it, which a catalogue may translate.
    PlayerName(Text),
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

    /// A node as a sentence about values names it: `B`, but "node 3".
    pub fn node_among_values(tree: &Tree, id: NodeId) -> Self {
        match tree.name(id) {
            name if name.chars().all(char::is_numeric) => {
                Phrase::new(NUMBERED_NODE).with("name", name).into()
            }
            _ => Self::node(tree, id),
        }
    }

    /// A player's name as a reader sees it.
    pub fn player(tree: &Tree, player: Player) -> Self {
        let Player::Named(_) = player else { return player.into() };
        let name = &tree.player_names()[player.own_part()];
        Player::from_word(&name.text).map_or_else(|| Self::PlayerName(name.clone()), Self::from)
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
