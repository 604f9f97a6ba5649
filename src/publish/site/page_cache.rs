//! Pages kept from build to build, so that a preview sets only the lesson that was saved.

use super::edition::Edition;
use super::lesson::Lesson;
use super::page::{self, RenderedPage};
use rayon::prelude::*;
use std::collections::HashMap;
use std::hash::Hash;
use std::sync::{Mutex, MutexGuard, PoisonError};
use xxhash_rust::xxh3::Xxh3;

/// It notices changes under `content/lessons/` only. After any other, start with a new one.
#[derive(Default)]
pub struct PageCache(Mutex<Pages>);

/// Pages by language and stem, each with a hash of what it was made from.
type Pages = HashMap<(String, String), (u128, RenderedPage)>;

impl PageCache {
    /// Every lesson's page, in order.
    pub(super) fn pages(&self, edition: &Edition<'_>) -> Vec<RenderedPage> {
        let lessons = &edition.site.outline.lessons;
        // Of the other lessons, a page knows only their titles, their paths, the anchors it links to,
        // and which has the playground.
        let mut shared = Xxh3::new();
        (&edition.titles, &edition.playground).hash(&mut shared);
        lessons.iter().for_each(|lesson| lesson.stem.hash(&mut shared));
        let exists = |(lesson, anchor): &(usize, String)| {
            lessons[*lesson].in_language(edition.tag()).document.anchors.contains(anchor)
        };
        let page = |(index, lesson): (usize, &Lesson)| {
            let name = (edition.tag().to_owned(), lesson.stem.clone());
            let mut inputs = shared.clone();
            for version in [&lesson.source, lesson.in_language(edition.tag())] {
                (&version.file.name, &version.file.text).hash(&mut inputs);
            }
            let inputs = inputs.digest128();
            if let Some((known, rendered)) = self.lock().get(&name)
                && *known == inputs
                && rendered.anchors.iter().all(exists)
            {
                return rendered.clone();
            }
            let rendered = page::render(edition, index);
            // A link to a file depends on the disk as well, and so may any fault.
            if rendered.linked.is_empty() && rendered.log.diagnostics.iter().next().is_none() {
                self.lock().insert(name, (inputs, rendered.clone()));
            }
            rendered
        };
        lessons.par_iter().enumerate().map(page).collect()
    }

    fn lock(&self) -> MutexGuard<'_, Pages> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }
}
