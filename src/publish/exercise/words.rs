//! What puts an exercise in a page's language.

use super::file::Exercise;
use crate::drawing::Phrasebook;
use crate::engine::phrase::Phrase;
use crate::engine::tree::Number;
use crate::text::translator::{Context, Translator};
use std::ops::Deref;
use std::path::Path;

#[derive(Clone, Copy)]
pub struct Words<'a> {
    pub translator: &'a Translator<'a>,
    /// The exercise file's folder, from which its images are found.
    pub folder: &'a Path,
}

impl Words<'_> {
    /// Says the interface text whose key is `exam_` and this name.
    pub fn say(self, name: &str) -> String {
        self.translator.ui(&format!("exam_{name}"))
    }

    pub fn title(self, exercise: &Exercise) -> String {
        let title = exercise.title.as_ref();
        title
            .map_or(exercise.name.as_str(), |title| self.translator.label(Context::Title, title).text)
            .to_owned()
    }

    pub fn say_number(self, name: &str, n: impl Into<Number>) -> String {
        self.translator.say(&Phrase::new(format!("exam_{name}")).with("n", n.into()))
    }
}

/// Answers and sentences are written by `worksheet/words.rs`, which needs only a phrasebook.
impl<'a> Deref for Words<'a> {
    type Target = dyn Phrasebook + 'a;

    fn deref(&self) -> &Self::Target {
        self.translator
    }
}
