//! Renders a sheet's papers and keys in each language.

use super::extra::{Extra, ExtraSource, Side, VariantSide};
use super::html::{RenderedVariant, page};
use crate::base::diagnostic::{Diagnostics, Outcome, Text, collect_all};
use crate::drawing::css;
use crate::publish::course::{Course, Domain, Language};
use crate::publish::exercise::export::{Export, PLATFORMS, Platform};
use crate::publish::exercise::file::Exercise;
use crate::publish::exercise::key_csv::key_csv;
use crate::publish::exercise::key_json::key_json;
use crate::publish::exercise::sheet::{Sheet, Variant};
use crate::publish::exercise::words::Words;
use crate::publish::output::Files;
use crate::publish::templates::Templates;
use crate::text::locale::Locale;
use crate::text::translator::{Log, Usage};
use rayon::prelude::*;
use std::collections::HashSet;

/// Renders one sheet, and gathers what that turns up.
pub struct ExamRenderer<'a> {
    course: &'a Course,
    sheet: &'a Sheet,
    records: bool,
    /// The one variant to render, where the rest are to be left alone.
    only: Option<&'a Variant>,
    pub files: Files,
    /// The files that can be made on request from those that have been rendered.
    pub extras: Vec<Extra>,
    pub sides: Vec<VariantSide<'a>>,
    pub usage: Vec<Usage<Domain>>,
    pub diagnostics: Diagnostics,
    /// Notices of what would make a paper illegible or unanswerable.
    pub obstacles: Diagnostics,
}

impl<'a> ExamRenderer<'a> {
    /// Renders every variant. With `records`, the usage lists every message, and not only the untranslated ones.
    pub fn run(course: &'a Course, sheet: &'a Sheet, records: bool) -> Self {
        let mut renderer = Self::render(course, sheet, records, None);
        renderer.files.contents.insert(renderer.path("keys/key.json"), key_json(sheet));
        renderer.files.insert(renderer.path("keys/key.csv"), key_csv(sheet));
        renderer
    }

    /// Renders one variant's own paper and key, and spares all other files.
    pub fn run_for(course: &'a Course, sheet: &'a Sheet, variant: &'a Variant) -> Self {
        let mut renderer = Self::render(course, sheet, false, Some(variant));
        renderer.files.spared.push(renderer.path(""));
        renderer
    }

    fn render(course: &'a Course, sheet: &'a Sheet, records: bool, only: Option<&'a Variant>) -> Self {
        let mut renderer = Self {
            course,
            sheet,
            records,
            only,
            files: Files::default(),
            extras: Vec::new(),
            sides: Vec::new(),
            usage: Vec::new(),
            diagnostics: Diagnostics::default(),
            obstacles: Diagnostics::default(),
        };
        for tag in &sheet.exercise.languages {
            renderer.in_language(tag, Self::render_language);
        }
        renderer
    }

    /// Returns a platform's export, or `None` where a fault was noted.
    pub fn export(&mut self, platform: &Platform, tag: &str) -> Option<Vec<u8>> {
        let style = css::without_variables(&self.course.templates.text("figure.css"));
        let export = Export::new(self.sheet, platform, tag, &style);
        let worded = self.each_in(tag, &export.batches(), |batch, words| export.word(batch, words));
        let worded = self.diagnostics.keep(collect_all(worded))?;
        Some(export.finish(worded, &mut self.diagnostics))
    }

    /// Adds a file that was made on request, and returns its path.
    pub fn add_extra(&mut self, Extra { path, stamp, .. }: Extra, content: Vec<u8>) -> String {
        self.files.insert(&path, content);
        self.files.stamps.insert(path.clone(), stamp);
        path
    }

    pub fn templates(&self) -> &'a Templates {
        &self.course.templates
    }

    /// Writes each item in one language, and notes the faults.
    pub fn each_in<I: Sync, T: Send>(
        &mut self,
        tag: &str,
        items: &[I],
        write: impl Fn(&I, Words<'_>) -> T + Sync,
    ) -> Vec<T> {
        let written = self.in_language(tag, |renderer, language| {
            let each = |item| renderer.with_words(language, |words| write(item, words));
            let (written, logs): (Vec<_>, Vec<_>) = items.par_iter().map(each).unzip();
            renderer.note(language, logs);
            Ok(written)
        });
        written.unwrap_or_default()
    }

    /// An exam may be set in a language that the site doesn't have.
    fn in_language<T>(
        &mut self,
        tag: &str,
        work: impl FnOnce(&mut Self, &Language) -> Outcome<T>,
    ) -> Option<T> {
        let course = self.course;
        let outcome = match course.languages.find(tag) {
            Some(language) => work(self, language),
            None => {
                Locale::new(&Text { text: tag.to_owned(), place: self.sheet.exercise.place.clone() }, None)
                    .and_then(|locale| {
                        let language = Language::load(locale, &course.folder, &mut self.diagnostics);
                        work(self, &language)
                    })
            }
        };
        self.diagnostics.keep(outcome)
    }

    fn path(&self, within: &str) -> String {
        Exercise::output_folder(&self.sheet.exercise.name) + within
    }

    fn with_words<T>(&self, language: &Language, write: impl FnOnce(Words<'_>) -> T) -> (T, Log) {
        let translator =
            self.course.languages.translator(language, self.sheet.exercise.domain(), self.records);
        (write(Words { translator: &translator, folder: &self.sheet.exercise.folder }), translator.into_log())
    }

    fn note(&mut self, language: &Language, logs: impl IntoIterator<Item = Log>) {
        let (mut messages, mut seen) = (Vec::new(), HashSet::new());
        for log in logs {
            self.diagnostics.add(log.diagnostics);
            messages
                .extend(log.messages.into_iter().filter(|it| seen.insert((it.context, it.source.clone()))));
        }
        let page = self.sheet.exercise.place.file_name().to_owned();
        self.usage.push(Usage {
            domain: self.sheet.exercise.domain(),
            language: language.locale.tag.clone(),
            page,
            messages,
        });
    }

    fn render_language(&mut self, language: &Language) -> Outcome<()> {
        let (tag, exercise) = (&language.locale.tag, &self.sheet.exercise);
        let is_wanted = |side: Side, variant: &Variant| {
            variant.is_set_in(tag) || (side == Side::Keys && exercise.key_language.as_ref() == Some(tag))
        };
        let all = self.only.map_or(self.sheet.variants.as_slice(), std::slice::from_ref);
        let mut variants: Vec<&'a Variant> =
            all.iter().filter(|variant| is_wanted(Side::Keys, variant)).collect();
        if variants.is_empty() && self.records {
            // It can be translated before any student has asked for the language.
            variants.push(&all[0]);
        }
        let render = |variant: &&Variant| {
            self.with_words(language, |words| {
                if self.records {
                    Export::look_up_own_words(words);
                }
                RenderedVariant::new(self.sheet, variant, words, &self.course.templates)
            })
        };
        let (renderings, logs): (Vec<_>, Vec<_>) = variants.par_iter().map(render).unzip();
        self.note(language, logs);
        let mut renderings: Vec<RenderedVariant> = renderings.into_iter().collect::<Outcome<_>>()?;
        renderings.iter_mut().for_each(|it| self.obstacles.add(std::mem::take(&mut it.obstacles)));
        for side in [Side::Papers, Side::Keys] {
            let wanted =
                variants.iter().copied().zip(&renderings).filter(|(variant, _)| is_wanted(side, variant));
            self.add_pages(side, &wanted.collect::<Vec<_>>(), &language.locale)?;
        }
        Ok(())
    }

    /// Adds a page for each variant, and one that has them all.
    fn add_pages(
        &mut self,
        side: Side,
        variants: &[(&'a Variant, &RenderedVariant)],
        locale: &Locale,
    ) -> Outcome<()> {
        let folder = self.path(&format!("{}/{}", side.folder(), locale.tag));
        let named_page = |stem: String, renderings: &[&RenderedVariant]| {
            let content = page(side, renderings, locale, &self.course.templates)?;
            Ok((stem, content.version(), content))
        };
        let alone = |(variant, rendering): &(&Variant, &RenderedVariant)| {
            named_page(format!("{folder}/{}", variant.student.file_stem()), &[rendering])
        };
        let mut pages: Vec<_> = variants.par_iter().map(alone).collect::<Outcome<_>>()?;
        if self.only.is_none() && !variants.is_empty() {
            pages.push(named_page(folder.clone(), &variants.iter().map(|it| it.1).collect::<Vec<_>>())?);
        }
        for (&(variant, _), (stem, version, _)) in variants.iter().zip(&pages) {
            let stamp = format!("{version:032x} {stem}.tex");
            self.files.current_stamps.insert(stamp.clone());
            self.sides.push(VariantSide { side, language: locale.tag.clone(), variant, stamp });
        }
        for (stem, version, content) in pages {
            let pdf = (format!("{stem}.pdf"), ExtraSource::Page(format!("{stem}.html")), String::new());
            let exports =
                PLATFORMS.into_iter().filter(|_| side == Side::Keys && stem == folder).map(|platform| {
                    let source = ExtraSource::Export(platform, locale.tag.clone());
                    (format!("{stem}.{}", platform.extension), source, Export::stamp(self.sheet))
                });
            for (path, source, detail) in [pdf].into_iter().chain(exports) {
                let stamp = format!("{version:032x} {path}{detail}");
                // One student's PDF is made only for a run of their own, but stays as long as it matches.
                self.files.current_stamps.insert(stamp.clone());
                self.extras.extend((self.only.is_some() || stem == folder).then_some(Extra {
                    path,
                    stamp,
                    source,
                }));
            }
            self.files.contents.insert(format!("{stem}.html"), content);
        }
        Ok(())
    }
}
