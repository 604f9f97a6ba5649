//! The links from a page to the others. A page lists only its neighbourhood, so its size doesn't
//! grow with the course; the contents page lists everything.

use super::edition::Edition;
use super::urls;
use serde::Serialize;

const MAX_LISTED: usize = 25;

#[derive(Serialize)]
pub struct NavLink<'a> {
    /// The title, as HTML.
    pub title: &'a str,
    /// The number that the file's name starts with, unless the title has it already.
    pub number: Option<String>,
    /// A chapter that has no page has no URL.
    pub url: Option<String>,
    pub depth: usize,
    pub current: bool,
}

#[derive(Default, Serialize)]
pub struct Navigation<'a> {
    /// The whole course if it is short, and otherwise the nearest pages of this chapter.
    pub nearby: Vec<NavLink<'a>>,
    /// The chapters that the page stands in, outermost first.
    pub chapters: Vec<NavLink<'a>>,
    pub previous: Option<NavLink<'a>>,
    pub next: Option<NavLink<'a>>,
}

impl Edition<'_> {
    pub fn nav_link(&self, entry: usize, from: &str) -> NavLink<'_> {
        let outline = self.site.outline;
        let page = outline.entries[entry].lesson.map(|lesson| outline.lessons[lesson].page());
        NavLink {
            title: &self.titles[entry],
            number: self.number(entry),
            current: page.as_deref() == Some(from),
            url: page.map(|page| urls::between(from, &page)),
            depth: outline.entries[entry].depth,
        }
    }

    fn number(&self, entry: usize) -> Option<String> {
        let number = self.site.outline.entries[entry].number?;
        let mut in_title =
            self.titles[entry].split(|c: char| !c.is_numeric()).filter(|digits| !digits.is_empty());
        (!in_title.any(|digits| digits.parse().ok() == Some(number)))
            .then(|| self.language.locale.number(number))
    }

    pub fn navigation(&self, lesson: usize, from: &str) -> Navigation<'_> {
        let outline = self.site.outline;
        let (entries, here) = (&outline.entries, outline.entry_of[lesson]);
        let mut chapters: Vec<usize> =
            std::iter::successors(entries[here].parent, |&entry| entries[entry].parent).collect();
        chapters.reverse();
        let listed = if entries.len() <= MAX_LISTED {
            0..entries.len()
        } else {
            let opens_chapter = entries.get(here + 1).is_some_and(|next| next.parent == Some(here));
            let chapter = if opens_chapter { Some(here) } else { entries[here].parent };
            let is_inside =
                |entry: &usize| chapter.is_none_or(|chapter| entries[*entry].depth > entries[chapter].depth);
            let end =
                (here + 1..entries.len()).take(MAX_LISTED - 1).take_while(is_inside).last().unwrap_or(here)
                    + 1;
            let start = chapter
                .unwrap_or(0)
                .max(end.saturating_sub(MAX_LISTED).min(here.saturating_sub(MAX_LISTED / 2)));
            start..end.min(start + MAX_LISTED)
        };
        let link = |entry| self.nav_link(entry, from);
        let to_lesson = |lesson: Option<usize>| outline.entry_of.get(lesson?).map(|&entry| link(entry));
        Navigation {
            nearby: listed.map(link).collect(),
            chapters: chapters.into_iter().map(link).collect(),
            previous: to_lesson(lesson.checked_sub(1)),
            next: to_lesson(Some(lesson + 1)),
        }
    }
}
