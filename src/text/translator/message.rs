//! A message that was looked up, and what the look-up found.

use crate::base::diagnostic::{Diagnostics, Place};
use serde::{Deserialize, Serialize};

/// What kind of text a message is. This is its `msgctxt`, so it is a stored format.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord, Serialize, Deserialize)]
pub enum Context {
    Prose,
    Title,
    Move,
    Player,
    Interface,
}

impl Context {
    pub const ALL: [Self; 5] = [Self::Prose, Self::Title, Self::Move, Self::Player, Self::Interface];

    pub fn msgctxt(self) -> Option<&'static str> {
        match self {
            Self::Prose => None,
            Self::Title => Some("title"),
            Self::Move => Some("move"),
            Self::Player => Some("player"),
            Self::Interface => Some("ui"),
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum State {
    /// This covers text in the source language, and interface text that we ship.
    Translated,
    Outdated,
    Missing,
    /// Text that plybook gained, reworded or learnt to read after the catalogue was last updated.
    Newer,
}

#[derive(Debug, Clone)]
pub struct Message {
    pub context: Context,
    pub source: String,
    pub place: Place,
    pub state: State,
    /// Each expression in it and what it printed. Filled only while recording.
    pub values: Vec<(String, String)>,
}

#[derive(Debug, Clone, Default)]
pub struct Log {
    /// The messages in the order of their look-ups, repeats included: all of them while recording, and
    /// otherwise only those that aren't translated.
    pub messages: Vec<Message>,
    pub diagnostics: Diagnostics,
}

/// The messages of one page in one language. `S` says which catalogue they belong in.
#[derive(Debug)]
pub struct Usage<S> {
    pub domain: S,
    pub language: String,
    /// The file that the page comes from.
    pub page: String,
    pub messages: Vec<Message>,
}
