//! A course's languages, and their catalogues.

use super::config::Config;
use super::folder::Folder;
use crate::base::diagnostic::{Diagnostics, Outcome, Place, Text, collect_all, excerpt, suggest};
use crate::publish::input::read_text;
use crate::text::locale::Locale;
use crate::text::maths::Macros;
use crate::text::po::PoFile;
use crate::text::translator::{Catalogue, Translator};
use rayon::prelude::*;
use std::sync::Arc;

/// Which of a language's two catalogues a message belongs in. They are apart so that a lesson's
/// translator never sees an exam.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub enum Domain {
    Lessons,
    Exams,
}

impl Domain {
    /// Returns a catalogue's path from the course's root.
    pub fn catalogue_name(self, language: &str) -> String {
        format!("{}/{language}.po", self.folder())
    }

    fn folder(self) -> &'static str {
        if self == Self::Lessons { "content/translations" } else { "exercises/translations" }
    }
}

pub struct Language {
    pub locale: Locale,
    lessons: Catalogue,
    /// The exams' catalogue also has the lessons' interface text.
    exams: Catalogue,
}

pub struct Languages {
    /// The list is never empty. The first is the one that the course is written in.
    all: Vec<Language>,
    macros: Arc<Macros>,
}

impl Languages {
    pub fn new(config: &Config) -> Outcome<Self> {
        let tags = &config.languages;
        let mut errors = Diagnostics::default();
        for (tag, _) in
            config.digits.iter().filter(|(tag, _)| tags.iter().all(|known| known.text != tag.text))
        {
            errors.add(tag.place.error(
                format!("`{}` isn't among the course's languages", tag.text),
                suggest(&tag.text, tags.iter().map(|tag| &tag.text)),
            ));
        }
        let languages = collect_all(tags.iter().enumerate().map(|(index, tag)| {
            if tags[..index].iter().any(|earlier| earlier.text.eq_ignore_ascii_case(&tag.text)) {
                return tag
                    .place
                    .fail(format!("the language `{}` is repeated", tag.text), "name each language once");
            }
            let digits =
                config.digits.iter().find(|(known, _)| known.text == tag.text).map(|(_, digits)| digits);
            Ok(Language::new(Locale::new(tag, digits)?))
        }));
        let languages = errors.keep(languages).unwrap_or_default();
        errors.or(Self { all: languages, macros: Arc::clone(&config.macros) })
    }

    /// Adds a language that the course doesn't list, unless it is there, and returns its index.
    pub fn include(&mut self, locale: Locale) -> usize {
        self.all.iter().position(|language| language.locale.tag == locale.tag).unwrap_or_else(|| {
            self.all.push(Language::new(locale));
            self.all.len() - 1
        })
    }

    /// Adds a language that an exam has and the course doesn't list, with whatever catalogues there are for it.
    pub fn load_also(&mut self, tag: &Text, folder: &Folder, diagnostics: &mut Diagnostics) -> Outcome<()> {
        if self.find(&tag.text).is_none() {
            self.all.push(Language::load(Locale::new(tag, None)?, folder, diagnostics));
        }
        Ok(())
    }

    pub fn load_catalogues(&mut self, folder: &Folder, diagnostics: &mut Diagnostics) {
        let faults: Vec<Diagnostics> =
            self.all.par_iter_mut().map(|language| language.load_catalogues(folder)).collect();
        faults.into_iter().for_each(|faults| diagnostics.add(faults));
        for domain in [Domain::Lessons, Domain::Exams] {
            self.report_misnamed(domain, folder, diagnostics);
        }
    }

    /// Poedit offers to save `he.po` as `he_IL.po`, where nothing would read it. A catalogue for a
    /// language that isn't listed yet is no fault.
    fn report_misnamed(&self, domain: Domain, folder: &Folder, diagnostics: &mut Diagnostics) {
        let files = folder.list(domain.folder(), &["po"], &mut Diagnostics::default());
        for file in files.iter().filter(|file| self.find(file.stem()).is_none()) {
            let is_meant = |locale: &&Locale| {
                is_tag_of(file.stem(), locale) && files.iter().all(|file| file.stem() != locale.tag)
            };
            if let Some(locale) = self.all.iter().map(|language| &language.locale).find(is_meant) {
                diagnostics.add(Place::named(&file.name).warning(
                    "this catalogue isn't read, since no language of the course has this tag",
                    format!("rename it to {}", domain.catalogue_name(&locale.tag)),
                ));
            }
        }
    }

    pub fn all(&self) -> &[Language] {
        &self.all
    }

    pub fn source(&self) -> &Locale {
        &self.all[0].locale
    }

    pub fn find(&self, tag: &str) -> Option<&Language> {
        self.all.iter().find(|language| language.locale.tag == tag)
    }

    /// A fresh translator for one page. With `records`, its log keeps every message.
    pub fn translator<'a>(&'a self, language: &'a Language, domain: Domain, records: bool) -> Translator<'a> {
        let catalogue = if domain == Domain::Lessons { &language.lessons } else { &language.exams };
        Translator::new(&language.locale, self.source(), catalogue, records).with_macros(&self.macros)
    }
}

/// Whether a tag, as BCP 47 or gettext spells it, is for this language in any region.
fn is_tag_of(tag: &str, locale: &Locale) -> bool {
    tag.split(['-', '_', '@', '.']).next().is_some_and(|first| first.eq_ignore_ascii_case(&locale.language))
}

impl Language {
    /// One that the course doesn't list, with whatever catalogues there are for it.
    pub fn load(locale: Locale, folder: &Folder, diagnostics: &mut Diagnostics) -> Self {
        let mut language = Self::new(locale);
        diagnostics.add(language.load_catalogues(folder));
        language
    }

    fn new(locale: Locale) -> Self {
        Self { locale, lessons: Catalogue::default(), exams: Catalogue::default() }
    }

    fn load_catalogues(&mut self, folder: &Folder) -> Diagnostics {
        let mut faults = Diagnostics::default();
        for domain in [Domain::Lessons, Domain::Exams] {
            let name = domain.catalogue_name(&self.locale.tag);
            let path = folder.root.join(&name);
            let read =
                || folder.check_inside(&path, &name).and_then(|()| PoFile::parse(&read_text(&path, &name)?));
            let Some(file) = path.exists().then(|| faults.keep(read())).flatten() else { continue };
            let header = file.entries.iter().find(|entry| entry.is_header());
            if let Some(named) = header.and_then(|header| header.header_field("Language"))
                && !named.is_empty()
                && !is_tag_of(named, &self.locale)
            {
                let place = header.and_then(|header| header.place.clone()).unwrap_or(Place::named(&name));
                faults.add(place.warning(
                    format!("this catalogue's header says that its language is `{}`", excerpt(named)),
                    format!(
                        "put the right file here, or write `Language: {}`",
                        self.locale.tag.replace('-', "_")
                    ),
                ));
            }
            if domain == Domain::Lessons {
                self.lessons.add(&file);
                self.exams.share_interface(&self.lessons);
            } else {
                self.exams.add(&file);
            }
        }
        faults
    }
}
