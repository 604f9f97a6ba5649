//! A game, and how its tree is to be grown.

use super::rules::Game;
use super::symmetry::Symmetry;
use crate::base::diagnostic::{Outcome, Place};
use crate::base::source::{Fields, Yaml};
use crate::engine::phrase::Phrase;
use crate::engine::tree::Datum;
use std::sync::Arc;

/// The keys that a block may set on a game that it names.
pub const VARIABLE_KEYS: [&str; 3] = ["heuristic", "symmetry", "merge"];

#[derive(Debug, Clone)]
pub struct Setup {
    pub game: Arc<dyn Game>,
    /// Of siblings that this maps to each other, only the first is kept.
    pub symmetry: Option<Symmetry>,
    /// The place that asked for each position to be expanded only once, if one did.
    pub merge: Option<Place>,
}

impl Setup {
    /// Reads `symmetry` and `merge`. They are known keys even where the game had a fault.
    pub(super) fn read(game: Option<Box<dyn Game>>, fields: &mut Fields<'_>) -> Option<Self> {
        let Some(game) = game else {
            ["symmetry", "merge"].into_iter().for_each(|key| _ = fields.get(key));
            return None;
        };
        let plain = Self { game: game.into(), symmetry: None, merge: None };
        Some(plain.regrown(fields).unwrap_or(plain))
    }

    /// Returns the setup under the [`VARIABLE_KEYS`] among these, where any is given.
    pub fn varied(&self, fields: &mut Fields<'_>) -> Option<Self> {
        let rescored = self.game.rescored(fields).map(|game| Self { game: game.into(), ..self.clone() });
        rescored.as_ref().unwrap_or(self).regrown(fields).or(rescored)
    }

    fn regrown(&self, fields: &mut Fields<'_>) -> Option<Self> {
        let symmetry = fields.optional("symmetry", |yaml| self.read_symmetry(yaml));
        let merge = fields.optional("merge", |yaml| self.read_merge(yaml));
        (symmetry.is_some() || merge.is_some()).then(|| Self {
            game: Arc::clone(&self.game),
            symmetry: symmetry.unwrap_or(self.symmetry),
            merge: merge.unwrap_or(self.merge.clone()),
        })
    }

    fn read_symmetry(&self, yaml: Yaml<'_>) -> Outcome<Option<Symmetry>> {
        match (yaml.bool()?, self.game.symmetry()) {
            (true, None) => yaml.place().fail(
                "`symmetry` needs rules that have one, and a graph states none",
                "leave the symmetric moves out of `states`",
            ),
            (is_on, symmetry) => Ok(symmetry.filter(|_| is_on)),
        }
    }

    fn read_merge(&self, yaml: Yaml<'_>) -> Outcome<Option<Place>> {
        match yaml.bool()? {
            true if self.game.remembers_path() => yaml.place().fail(
                "`merge` can't go with `repeat`: a state's value then depends on the path to it",
                "keep one of the two",
            ),
            is_on => Ok(is_on.then(|| yaml.place())),
        }
    }

    /// States how the tree differs from the game's whole tree.
    pub fn conventions(&self) -> Vec<Phrase> {
        let mut rules: Vec<Phrase> = self.symmetry.map(Symmetry::rule).into_iter().collect();
        if self.merge.is_some() {
            rules.push(Phrase::new("exam_rule_merge"));
            rules.extend(self.symmetry.map(|_| Phrase::new("exam_rule_merge_symmetric")));
        }
        rules
    }

    /// Returns the keys of a tree file. One that is off is left out, as stored fingerprints have it.
    pub fn to_keys(&self) -> Vec<(&'static str, Datum)> {
        let mut keys = self.game.to_keys();
        keys.extend(self.symmetry.map(|_| ("symmetry", true.into())));
        keys.extend(self.merge.as_ref().map(|_| ("merge", true.into())));
        keys
    }
}
