//! Search settings as one place gives them, and how one place overrides another.

use crate::base::diagnostic::{Outcome, Place, Text, collect_all};
use crate::base::source::{Fields, Yaml};
use crate::engine::search::{KEYS, Key, Settings};
use crate::engine::tree::{Datum, Number};

#[derive(Debug, Clone)]
pub struct Placed<T> {
    pub value: T,
    pub place: Place,
}

/// A layer of search settings. It leaves those that it doesn't give to the layer below.
#[derive(Debug, Clone, Default)]
pub struct Layer {
    /// A setting that isn't given has its default here.
    settings: Settings,
    /// A later one overrides an earlier one.
    given: Vec<Placed<&'static Key>>,
    pub set: Vec<(Text, Number)>,
}

impl Layer {
    pub fn read(fields: &mut Fields<'_>) -> Self {
        let set = fields.optional("set", |yaml| {
            collect_all(yaml.entries()?.into_iter().map(|(name, value)| Ok((name, value.number()?))))
        });
        Self { set: set.unwrap_or_default(), ..Self::read_defaults(fields) }
    }

    /// Reads every setting but `set`, which means nothing without a tree.
    pub fn read_defaults(fields: &mut Fields<'_>) -> Self {
        let mut layer = Self::default();
        for key in &KEYS {
            if let Some(yaml) = fields.get(key.word) {
                fields.errors.keep(layer.give(key, yaml, yaml.place()));
            }
        }
        layer
    }

    /// Reads one setting, which is to be blamed on `place`.
    pub fn give(&mut self, key: &'static Key, yaml: Yaml<'_>, place: Place) -> Outcome<()> {
        let says_none = yaml.as_str().is_some_and(|word| word.eq_ignore_ascii_case("none"));
        match key.can_be_cleared {
            false if yaml.is_null() => return Ok(()),
            true if yaml.is_null() || says_none => (key.copy)(&Settings::default(), &mut self.settings),
            _ => (key.read)(yaml, &mut self.settings)?,
        }
        self.given.push(Placed { value: key, place });
        Ok(())
    }

    pub fn under(&self, over: &Self) -> Self {
        let mut merged = self.clone();
        merged.set.retain(|(name, _)| over.set.iter().all(|(newer, _)| newer.text != name.text));
        merged.set.extend(over.set.iter().cloned());
        over.given.iter().for_each(|key| (key.value.copy)(&over.settings, &mut merged.settings));
        merged.given.extend(over.given.iter().cloned());
        merged
    }

    /// Returns the place that gave a setting.
    pub fn place(&self, word: &str) -> Option<&Place> {
        self.given.iter().rev().find(|key| key.value.word == word).map(|key| &key.place)
    }

    /// Returns the depth limit, and the place that set it.
    pub fn depth(&self) -> Option<(usize, &Place)> {
        self.settings.depth.zip(self.place("depth"))
    }

    /// Returns the settings, with the defaults filled in.
    pub fn settings(&self) -> Settings {
        self.settings.clone()
    }

    pub fn check(&self) -> Outcome<()> {
        let Some(conflict) = self.settings.conflict() else { return Ok(()) };
        let place = self.place(conflict.key).cloned().unwrap_or_else(|| Place::named(conflict.key));
        place.fail(conflict.message, conflict.hint)
    }

    pub fn to_keys(&self) -> Vec<(&'static str, Datum)> {
        let mut keys: Vec<_> =
            KEYS.iter().filter_map(|key| Some((key.word, (key.write)(&self.settings)?))).collect();
        if !self.set.is_empty() {
            keys.push((
                "set",
                Datum::map(self.set.iter().map(|(name, value)| (name.text.clone(), (*value).into()))),
            ));
        }
        keys
    }
}
