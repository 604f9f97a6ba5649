//! Chooses the words for a message: its translation if that is allowed, and otherwise its source.

use super::translation_check;
use crate::base::diagnostic::{Place, Text};
use crate::text::locale::Locale;
use crate::text::markdown::read::Document;
use crate::text::markdown::read::message::{has_language, has_language_beside_forms, join_lines};
use crate::text::markdown::read::origin::{Origin, part_of};
use crate::text::markdown::syntax::inline::Inline;
use crate::text::translator::{Context, Translator};

pub struct ChosenText<'a> {
    pub inline: Inline,
    pub place: Place,
    /// The words are in this language.
    pub locale: &'a Locale,
    pub is_translation: bool,
}

/// A chooser serves the messages of one kind in one document.
pub struct Chooser<'a, 'd> {
    pub translator: &'a Translator<'a>,
    pub document: &'d Document,
    pub context: Context,
}

impl<'a> Chooser<'a, '_> {
    pub fn words(&self, source: &Text, origin: Option<&Origin>) -> ChosenText<'a> {
        let translator = self.translator;
        if let Some(words) = origin
            .filter(|_| !translator.has_translation(self.context, source))
            .and_then(|origin| self.inherited(source, origin))
        {
            return words;
        }
        let inline = self.parse(&source.text);
        let mut words = ChosenText {
            inline,
            place: source.place.clone(),
            locale: translator.locale,
            is_translation: false,
        };
        // A catalogue may translate what has no words, from before its formula was understood.
        let is_asked_for = || {
            has_language_beside_forms(&words.inline, &self.document.definitions)
                || translator.has_translation(self.context, source)
        };
        if !has_language(&words.inline.events) || !is_asked_for() {
            return words;
        }
        let wording = match origin {
            Some(Origin::Joined(held)) if !held.iter().any(|old| self.was_message(old)) => {
                translator.look_up_new(self.context, source)
            }
            // A title in TOML wasn't asked for where the whole page is translated.
            Some(_) if self.context == Context::Title => translator.look_up_new(self.context, source),
            _ => translator.look_up(self.context, source),
        };
        if wording.locale.tag != translator.locale.tag {
            words.locale = translator.source;
        }
        if wording.is_translation {
            let translation = Text { text: wording.text.to_owned(), place: wording.place.clone() };
            return self.checked(&words.inline, translation).unwrap_or(words);
        }
        words
    }

    /// Parses a message. HTML in a title is text.
    fn parse(&self, text: &str) -> Inline {
        Inline::parse(text, &self.document.definitions, self.context == Context::Title)
    }

    fn was_message(&self, old: &Text) -> bool {
        has_language(&self.parse(&old.text).events)
    }

    fn joined(&self, translation: &str) -> String {
        join_lines(translation, 0, self.translator.locale.is_unspaced())
    }

    fn translated(&self, text: &str, place: Place) -> ChosenText<'a> {
        ChosenText { inline: self.parse(text), place, locale: self.translator.locale, is_translation: true }
    }

    fn checked(&self, source: &Inline, translation: Text) -> Option<ChosenText<'a>> {
        let words = self.translated(&self.joined(&translation.text), translation.place.clone());
        self.translator.keep(translation_check::check_inline(
            &source.events,
            &words.inline.events,
            &translation,
        ))?;
        for warning in translation_check::lost_markup(source, &words.inline, &words.place) {
            self.translator.report(warning);
        }
        Some(words)
    }

    /// Returns the translation of an old message, if there is one and it is allowed. Looking it up
    /// keeps its entry in the catalogue.
    fn old_translation(&self, old: &Text) -> Option<Text> {
        let prose = Self { context: Context::Prose, ..*self };
        let wording = self
            .translator
            .has_translation(Context::Prose, old)
            .then(|| self.translator.look_up(Context::Prose, old))?;
        let translation = Text { text: wording.text.to_owned(), place: wording.place.clone() };
        let place = prose.checked(&prose.parse(&old.text), translation)?.place;
        Some(Text { text: self.joined(wording.text), place })
    }

    /// Makes a message's translation out of those of the old messages that it comes from.
    fn inherited(&self, source: &Text, origin: &Origin) -> Option<ChosenText<'a>> {
        match origin {
            Origin::Part { whole, marks, index } => {
                let translation = self.old_translation(whole)?;
                Some(self.translated(part_of(&translation.text, marks, *index), translation.place))
            }
            Origin::Joined(held) => {
                let (mut text, mut rest, mut place) = (String::new(), source.text.as_str(), None);
                for old in held.iter().filter(|old| self.was_message(old)) {
                    let ((before, after), translation) =
                        (rest.split_once(&old.text)?, self.old_translation(old)?);
                    text.extend([before, &translation.text]);
                    (rest, place) = (after, Some(translation.place));
                }
                Some(self.translated(&(text + rest), place?))
            }
        }
    }
}
