//! Renders every page in every language, and gathers the files.

use super::edition::{Edition, Site};
use super::outline::Outline;
use super::{index_pages, page, urls};
use crate::base::diagnostic::{Diagnostics, Place};
use crate::publish::course::{Course, Domain};
use crate::publish::exercise::Exercises;
use crate::publish::output::Files;
use crate::text::translator::Usage;
use rayon::prelude::*;
use std::cell::LazyCell;
use std::collections::BTreeMap;
use std::path::PathBuf;

/// Tells by a page's path within the site whether to render it.
type Wanted<'a> = &'a (dyn Fn(&str) -> bool + Sync);

/// Renders the site. With `records`, the usage lists every message, and not only the untranslated ones.
pub fn render(
    course: &Course,
    outline: &Outline,
    exercises: &Exercises,
    records: bool,
    wanted: Wanted<'_>,
    diagnostics: &mut Diagnostics,
) -> (Files, Vec<Usage<Domain>>) {
    let site = Site::new(course, outline, exercises, records);
    let mut files = Files::default();
    let mut usage = Vec::new();
    let mut linked = BTreeMap::new();
    for (path, content) in course.templates.assets() {
        files.insert(format!("site/{path}"), content);
    }
    files.insert("site/assets/figure.css", course.templates.text("figure.css").as_bytes());
    // Without this, GitHub Pages leaves out files whose names start with `_`.
    files.insert("site/.nojekyll", "");

    let editions: Vec<Edition<'_>> =
        course.languages.all().par_iter().map(|language| Edition::new(&site, language)).collect();
    let pages: Vec<_> = editions.par_iter().map(|edition| render_pages(edition, wanted)).collect();
    for (edition, pages) in editions.iter().zip(pages) {
        for page in pages {
            files.absorb(page.files);
            linked.extend(page.linked);
            diagnostics.add(page.log.diagnostics);
            usage.push(Usage {
                domain: Domain::Lessons,
                language: edition.tag().to_owned(),
                page: page.source,
                messages: page.log.messages,
            });
        }
    }
    if let Some(html) = diagnostics.keep(index_pages::languages_page(&site, &editions)) {
        files.insert("site/index.html", html);
    }
    for (name, path) in linked {
        match std::fs::read(&path) {
            Ok(content) => files.insert(format!("site/{}", urls::published_path(&name)), content),
            Err(error) => diagnostics.add(
                Place::named(name)
                    .error(format!("can't read this file: {error}"), "check that you may read it"),
            ),
        }
    }
    (files, usage)
}

fn render_pages(edition: &Edition<'_>, wanted: Wanted<'_>) -> Vec<page::RenderedPage> {
    let lessons = &edition.site.outline.lessons;
    let mut pages: Vec<_> = (lessons.par_iter().enumerate())
        .filter(|(_, lesson)| wanted(&format!("{}/{}", edition.tag(), lesson.page())))
        .map(|(index, _)| page::render(edition, index))
        .collect();
    // The search index needs every page.
    if pages.len() == lessons.len() {
        let search_entries = pages.iter_mut().map(|page| std::mem::take(&mut page.search_entry)).collect();
        pages.push(index_pages::contents_page(edition, search_entries));
    }
    pages
}

/// Finds the YAML files that lessons link to, by name. Only the pages that mention one are rendered.
pub fn linked_yaml(course: &Course, outline: &Outline, exercises: &Exercises) -> BTreeMap<String, PathBuf> {
    let has_yaml = |text: &str| [".yaml", ".yml"].iter().any(|end| text.to_ascii_lowercase().contains(end));
    let site = Site::new(course, outline, exercises, false);
    let mut linked = BTreeMap::new();
    for (place, language) in course.languages.all().iter().enumerate() {
        let edition = LazyCell::new(|| Edition::new(&site, language));
        for (index, lesson) in outline.lessons.iter().enumerate() {
            // A catalogue's translation has the links of its source, and a whole page has its own.
            let version =
                lesson.translations.get(&language.locale.tag).or((place == 0).then_some(&lesson.source));
            if version.is_some_and(|version| has_yaml(&version.file.text)) {
                linked.extend(
                    page::render(&edition, index).linked.into_iter().filter(|(name, _)| has_yaml(name)),
                );
            }
        }
    }
    linked
}
