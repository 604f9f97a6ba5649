//! Reads a mapping with fixed keys, and collects every fault in it.

use super::value::Yaml;
use crate::base::diagnostic::{Diagnostics, Outcome, Place, Text, collect_all, excerpt, suggest};

/// A reader of a mapping's keys. The valid keys are the ones that get asked for: [`Fields::finish`]
/// refuses the rest.
pub struct Fields<'a> {
    entries: Vec<(Text, Yaml<'a>)>,
    asked: Vec<&'static str>,
    place: Place,
    pub errors: Diagnostics,
}

impl<'a> Yaml<'a> {
    /// Starts to read this value as a mapping. Nothing at all reads as a mapping without keys.
    pub fn fields(self) -> Outcome<Fields<'a>> {
        let entries = if self.is_null() { Vec::new() } else { self.entries()? };
        Ok(Fields { entries, ..Fields::empty(self.place()) })
    }
}

impl<'a> Fields<'a> {
    /// Makes a mapping without keys.
    pub fn empty(place: Place) -> Self {
        Self { entries: Vec::new(), asked: Vec::new(), place, errors: Diagnostics::default() }
    }

    pub fn place(&self) -> &Place {
        &self.place
    }

    /// Returns the key's value, even a null.
    pub fn get(&mut self, key: &'static str) -> Option<Yaml<'a>> {
        if !self.asked.contains(&key) {
            self.asked.push(key);
        }
        self.entries.iter().find(|(name, _)| name.text == key).map(|&(_, value)| value)
    }

    /// Reads a key's value. It returns `None` where the key is absent or null, or where its fault was noted.
    pub fn optional<T>(&mut self, key: &'static str, read: impl FnOnce(Yaml<'a>) -> Outcome<T>) -> Option<T> {
        let value = self.get(key).filter(|value| !value.is_null())?;
        self.errors.keep(read(value))
    }

    /// Reads a key that must be given. It returns `None` only where a fault was noted.
    pub fn required<T>(&mut self, key: &'static str, read: impl FnOnce(Yaml<'a>) -> Outcome<T>) -> Option<T> {
        let outcome = match self.get(key) {
            Some(value) => read(value),
            None => self.place.fail(format!("`{key}` is missing"), format!("add `{key}: …`")),
        };
        self.errors.keep(outcome)
    }

    pub fn finish(mut self) -> Outcome<()> {
        let unknown = self.entries.iter().filter(|(key, _)| !self.asked.contains(&key.text.as_str()));
        self.errors.keep(collect_all(unknown.map(|(key, value)| {
            let hint = match &key.text {
                text if value.is_null() && text.chars().all(char::is_numeric) => {
                    "a decimal comma splits a number in two: write `0.5`, not `0,5`".to_owned()
                }
                text if text.contains([':', '：']) => {
                    "write `key: value`, with an ASCII colon and a space".to_owned()
                }
                text => suggest(text, &self.asked),
            };
            key.place.fail::<()>(format!("unknown key `{}`", excerpt(&key.text)), hint)
        })));
        self.errors.or(())
    }

    /// Finishes with a value that was put together from required keys.
    pub fn finish_with<T>(self, value: Option<T>) -> Outcome<T> {
        let place = self.place.clone();
        self.finish()?;
        value.map_or_else(|| place.fail("this is incomplete", "add the keys that it lacks"), Ok)
    }
}
