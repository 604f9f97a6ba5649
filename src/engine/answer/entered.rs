//! An answer before it is read. Hand-ins hold these, so this is a stored format.

use serde::Deserialize;
use std::collections::BTreeMap;
use std::fmt;

#[derive(Debug, Clone, PartialEq, Deserialize)]
#[serde(untagged)]
pub enum Entered {
    /// A sheet's cell, or one box of an online paper.
    Text(String),
    /// What is ticked or put in order. An empty list says "none".
    Items(Vec<String>),
    /// The boxes of each node or unknown, by its name.
    Rows(BTreeMap<String, Vec<String>>),
}

/// Why an answer can't be read, in words for the marker.
pub type Unreadable = String;

/// Writes the answer on one line, for a person to read.
impl fmt::Display for Entered {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Text(text) => out.write_str(text),
            Self::Items(items) => out.write_str(&items.join(", ")),
            Self::Rows(rows) => {
                let rows = rows.iter().map(|(name, boxes)| format!("{name}: {}", boxes.join("; ")));
                out.write_str(&rows.collect::<Vec<_>>().join(" | "))
            }
        }
    }
}
