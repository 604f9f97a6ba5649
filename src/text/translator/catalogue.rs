//! One language's translations, ready to be looked up.

use super::message::{Context, State};
use crate::base::diagnostic::Text;
use crate::text::po::PoFile;
use std::collections::HashMap;

#[derive(Debug, Default)]
pub struct Catalogue {
    /// One map for each context. An entry that can't be used has its state in place of its words.
    entries: [HashMap<String, Result<Text, State>>; Context::ALL.len()],
}

impl Catalogue {
    /// Adds a file's translations, in place of any earlier ones for the same messages.
    pub fn add(&mut self, file: &PoFile) {
        for entry in file.entries.iter().filter(|entry| !entry.obsolete) {
            let context =
                Context::ALL.into_iter().find(|context| context.msgctxt() == entry.context.as_deref());
            let (Some(context), Some(place)) = (context, &entry.place) else { continue };
            let entries = &mut self.entries[context as usize];
            if entry.translation.trim().is_empty() {
                entries.entry(entry.source.clone()).or_insert(Err(State::Missing));
            } else if entry.is_fuzzy() {
                entries.insert(entry.source.clone(), Err(State::Outdated));
            } else {
                // Prose may be indented code, or start with the ideographic space of a Japanese paragraph.
                let words =
                    if context == Context::Prose { &entry.translation } else { entry.translation.trim() };
                entries
                    .insert(entry.source.clone(), Ok(Text { text: words.to_owned(), place: place.clone() }));
            }
        }
    }

    pub fn share_interface(&mut self, other: &Self) {
        self.entries[Context::Interface as usize].clone_from(&other.entries[Context::Interface as usize]);
    }

    /// Lists the translations of titles, moves and players, each with its source, in a fixed order.
    pub fn labels(&self) -> Vec<(Context, String, String)> {
        let of = |context: Context| {
            let entries = self.entries[context as usize].iter();
            entries.filter_map(move |(source, words)| {
                Some((context, source.clone(), words.as_ref().ok()?.text.clone()))
            })
        };
        let mut labels: Vec<_> =
            [Context::Title, Context::Move, Context::Player].into_iter().flat_map(of).collect();
        labels.sort();
        labels
    }

    /// `absent` is the state of a message that isn't listed. Without any interface text, all of that is missing.
    pub(super) fn get(&self, context: Context, source: &str, absent: State) -> Result<&Text, State> {
        let entries = &self.entries[context as usize];
        match entries.get(source) {
            Some(entry) => entry.as_ref().map_err(|&state| state),
            None if context == Context::Interface && entries.is_empty() => Err(State::Missing),
            None => Err(absent),
        }
    }
}

impl FromIterator<(Context, String, Text)> for Catalogue {
    fn from_iter<I: IntoIterator<Item = (Context, String, Text)>>(translations: I) -> Self {
        let mut catalogue = Self::default();
        for (context, source, words) in translations {
            catalogue.entries[context as usize].insert(source, Ok(words));
        }
        catalogue
    }
}
