//! What a page hands the engine before anything else. The compiled engine holds no words, so a course's
//! translations apply, and rewording a text doesn't make it stale.

use super::tree_file;
use crate::base::diagnostic::{Outcome, Place, SourceFile, Text};
use crate::base::source::YamlFile;
use crate::engine::problem::Layer;
use crate::text::locale::Locale;
use crate::text::translator::{Catalogue, Context, Translator, interface};
use serde::{Deserialize, Serialize};

#[derive(Serialize, Deserialize)]
pub struct Setup {
    language: String,
    digits: Option<String>,
    /// The language that the course is written in.
    source: String,
    /// Each interface text's key and words, and whether those are in the page's language.
    interface: Vec<(String, String, bool)>,
    /// The translations of trees' titles, moves and players.
    labels: Vec<(Context, String, String)>,
    /// The course's `search` settings, as YAML.
    defaults: String,
    /// `figure.css` for a figure that leaves the page.
    style: String,
}

/// A setup, ready for use.
pub struct PageSettings {
    pub locale: Locale,
    source: Locale,
    catalogue: Catalogue,
    pub defaults: Layer,
    pub style: String,
}

impl Setup {
    pub fn new(translator: &Translator<'_>, defaults: &Layer, style: &str) -> Self {
        // A page shows few of these texts, so the others mustn't count as gaps in its translation.
        let unlogged = Translator::new(translator.locale, translator.source, translator.catalogue, false);
        let words = |key: &str| {
            let wording = unlogged.ui_wording(key);
            (key.to_owned(), wording.text.to_owned(), wording.locale.tag == translator.locale.tag)
        };
        Self {
            language: translator.locale.tag.clone(),
            digits: translator.locale.digits.clone(),
            source: translator.source.tag.clone(),
            interface: interface::all().map(|(key, _)| words(key)).collect(),
            labels: translator.catalogue.labels(),
            defaults: tree_file::defaults_text(defaults),
            style: style.to_owned(),
        }
    }

    pub fn into_course(self) -> Outcome<PageSettings> {
        let text = |text: String| Text { text, place: Place::named("the page") };
        let locale = Locale::new(&text(self.language), self.digits.map(text).as_ref())?;
        let entry = |(key, words, is_own): (String, String, bool)| {
            (key, interface::InterfaceText::new(text(words), is_own.then_some(&locale)))
        };
        interface::supply(self.interface.into_iter().map(entry));
        let labels = self.labels.into_iter().map(|(context, source, words)| (context, source, text(words)));
        let defaults = YamlFile::parse(&SourceFile::new("course.yaml", self.defaults))?;
        Ok(PageSettings {
            source: Locale::new(&text(self.source), None)?,
            catalogue: labels.collect(),
            defaults: Layer::read_defaults(&mut defaults.root().fields()?),
            style: self.style,
            locale,
        })
    }
}

impl PageSettings {
    pub fn translator(&self) -> Translator<'_> {
        Translator::new(&self.locale, &self.source, &self.catalogue, false)
    }
}
