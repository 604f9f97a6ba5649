//! Finds the lessons, pairs them with their whole-page translations and puts them in reading order.

use super::lesson::{Lesson, Version};
use crate::base::diagnostic::{Diagnostics, Place, SourceFile, Text};
use crate::engine::tree::Number;
use crate::publish::course::{Course, CourseFile};
use crate::text::expression::check_same_readings;
use crate::text::locale::Locale;
use rayon::prelude::*;
use std::collections::{BTreeMap, HashMap, HashSet};

/// Only the first makes a lesson. The others are what other generators call their Markdown.
const EXTENSIONS: [&str; 4] = ["md", "qmd", "mdx", "markdown"];

pub struct Outline {
    pub lessons: Vec<Lesson>,
    /// Every line of the contents, in order.
    pub entries: Vec<OutlineEntry>,
    /// Each lesson's index, by its stem.
    pub(super) by_stem: HashMap<String, usize>,
    /// Each lesson's place among the entries.
    pub(super) entry_of: Vec<usize>,
}

pub struct OutlineEntry {
    pub depth: usize,
    /// The entry of the chapter that it stands in.
    pub parent: Option<usize>,
    /// `None` for a chapter without an `index.md`.
    pub lesson: Option<usize>,
    /// The title to use where no lesson gives one: the name of the file or folder.
    pub name: Text,
    /// The number that this name starts with, as in `2-game-trees`.
    pub number: Option<Number>,
}

impl Outline {
    /// Finds the lesson whose playground the figures link to: one named for it, or else the first with one.
    pub fn playground(&self, tag: &str) -> Option<&Lesson> {
        let has_one = |lesson: &&Lesson| {
            lesson.in_language(tag).document.blocks.iter().any(|it| it.kind == "playground")
        };
        self.lessons.iter().filter(has_one).min_by_key(|lesson| !lesson.stem.ends_with("playground"))
    }

    pub fn load(course: &Course, diagnostics: &mut Diagnostics) -> Self {
        let (files, others): (Vec<_>, Vec<_>) =
            (course.folder.list("content/lessons", &EXTENSIONS, diagnostics))
                .into_iter()
                .partition(|file| file.within.to_lowercase().ends_with(".md"));
        let stems: HashSet<&str> = files.iter().map(CourseFile::stem).collect();
        report_other_extensions(&others, &stems, diagnostics);
        let mut sources = Vec::new();
        let mut translations: HashMap<&str, Vec<(&Locale, &CourseFile)>> = HashMap::new();
        for file in &files {
            let (base, tag) = file.stem().rsplit_once('.').unwrap_or_default();
            let language = course
                .languages
                .all()
                .iter()
                .skip(1)
                .find(|language| language.locale.tag.eq_ignore_ascii_case(tag));
            let place = Place::named(&file.name);
            match (language, stems.contains(base)) {
                (Some(language), true) => {
                    translations.entry(base).or_default().push((&language.locale, file))
                }
                (Some(_), false) => diagnostics.add(place.error(
                    format!("this translates `{base}.md`, which doesn't exist"),
                    "rename it after its source, or add the source",
                )),
                (None, true) if looks_like_language(tag) => diagnostics.add(place.warning(
                    format!("this is left out, since the course isn't translated into `{tag}`"),
                    "add the language to content/course.yaml, or rename the file",
                )),
                (None, _) => sources.push(file),
            }
        }
        sources.sort_by_cached_key(|file| reading_order(file.stem()));
        let read = |file: &&CourseFile| {
            read_lesson(file, translations.get(file.stem()).map_or(&[], Vec::as_slice), course)
        };
        let (lessons, faults): (Vec<Lesson>, Vec<Diagnostics>) = sources.par_iter().map(read).unzip();
        faults.into_iter().for_each(|faults| diagnostics.add(faults));

        let mut outline =
            Self { lessons, entries: Vec::new(), by_stem: HashMap::new(), entry_of: Vec::new() };
        outline.list_entries(diagnostics);
        outline
    }

    pub fn report_stale_translations(&self, diagnostics: &mut Diagnostics) {
        for lesson in &self.lessons {
            for recorded in lesson.translations.keys().filter_map(|tag| lesson.stale_hash(tag)) {
                diagnostics.add(recorded.place.warning(
                    format!("{} has changed since this translation was made", lesson.source.file.name),
                    format!("revise it, and record `source_hash: {}`", lesson.source.text_hash()),
                ));
            }
        }
    }

    fn list_entries(&mut self, diagnostics: &mut Diagnostics) {
        let mut chapters: Vec<(&str, usize)> = Vec::new();
        for (index, lesson) in self.lessons.iter().enumerate() {
            if self.by_stem.insert(lesson.stem.clone(), index).is_some() {
                diagnostics.add(
                    lesson
                        .source
                        .start()
                        .error(format!("two files are the lesson `{}`", lesson.stem), "rename one of them"),
                );
            }
            let parts: Vec<&str> = lesson.stem.split('/').collect();
            let opens_chapter = parts.len() > 1 && parts.ends_with(&["index"]);
            let path = &parts[..parts.len() - usize::from(opens_chapter)];
            let folders = &parts[..parts.len() - 1];
            chapters.truncate(
                chapters.iter().zip(folders).take_while(|((open, _), folder)| open == *folder).count(),
            );
            for (depth, part) in path.iter().enumerate().skip(chapters.len()) {
                let name = Text { text: readable(part), place: lesson.source.start() };
                let parent = chapters.last().map(|&(_, entry)| entry);
                self.entries.push(OutlineEntry {
                    depth,
                    parent,
                    lesson: (depth + 1 == path.len()).then_some(index),
                    name,
                    number: leading_number(part),
                });
                if depth < folders.len() {
                    chapters.push((part, self.entries.len() - 1));
                }
            }
            self.entry_of.push(self.entries.len().saturating_sub(1));
        }
    }
}

fn read_lesson(
    file: &CourseFile,
    translations: &[(&Locale, &CourseFile)],
    course: &Course,
) -> (Lesson, Diagnostics) {
    let mut faults = Diagnostics::default();
    let text = |file: &CourseFile, faults: &mut Diagnostics| {
        faults.keep(file.text()).unwrap_or_else(|| SourceFile::new(&file.name, ""))
    };
    let source = Version::read(text(file, &mut faults), course.languages.source(), None, course, &mut faults);
    let mut lesson = Lesson { stem: file.stem().to_owned(), source, translations: BTreeMap::new() };
    for (locale, file) in translations {
        let mut version =
            Version::read(text(file, &mut faults), locale, Some(&lesson.source), course, &mut faults);
        if !version.document.adopt_anchors(&lesson.source.document) && !faults.has_errors() {
            let is_new =
                version.document.was_read_differently() || lesson.source.document.was_read_differently();
            let complain = if is_new { Place::notice } else { Place::warning };
            faults.add(complain(
                &version.start(),
                "this translation's headings don't match its source's, so a link to one won't work in both",
                "keep as many headings as the source has, or give each the source's `{#id}`",
            ));
        }
        faults.add(compare_expressions(&lesson.source, &version));
        lesson.translations.insert(locale.tag.clone(), version);
    }
    (lesson, faults)
}

/// A whole page may compute what it likes, but a difference is usually a slip, or an edit not yet followed.
fn compare_expressions(source: &Version, translation: &Version) -> Diagnostics {
    let [ours, theirs] = [source, translation].map(|version| version.document.expressions());
    let [ours, theirs] = [&ours, &theirs].map(|all| all.iter().map(String::as_str).collect::<Vec<_>>());
    let mut notices = Diagnostics::default();
    for difference in
        check_same_readings(&ours, &theirs, &translation.start()).err().unwrap_or_default().iter()
    {
        let added =
            theirs.iter().find(|inside| !ours.contains(inside) && difference.message.contains(inside.trim()));
        let place =
            added.map_or_else(|| translation.start(), |inside| translation.start().find(inside.trim()));
        notices.add(place.notice(&difference.message, format!("compare it with {}", source.file.name)));
    }
    notices
}

/// Publishing such a file unasked could publish what a course has kept to itself so far.
fn report_other_extensions(files: &[CourseFile], stems: &HashSet<&str>, diagnostics: &mut Diagnostics) {
    for file in files.iter().filter(|file| !stems.contains(file.stem())) {
        diagnostics.add(Place::named(&file.name).notice(
            "this is left out, since a lesson's name ends in `.md`",
            format!("rename it to {}.md; links to it will still work", file.stem()),
        ));
    }
}

fn looks_like_language(tag: &str) -> bool {
    tag.split('-')
        .next()
        .is_some_and(|language| language.len() == 2 && language.bytes().all(|byte| byte.is_ascii_lowercase()))
}

/// `2-game-trees` reads as "Game trees".
pub(super) fn readable(name: &str) -> String {
    let unnumbered = name.trim_start_matches(char::is_numeric);
    let words = unnumbered.strip_prefix(['-', '_', '.', ' ']).unwrap_or(name).replace(['-', '_'], " ");
    let mut letters = words.trim().chars();
    letters.next().map_or_else(|| name.to_owned(), |first| first.to_uppercase().chain(letters).collect())
}

/// A date, as in `2026-01-15-games`, is no lesson's number.
fn leading_number(name: &str) -> Option<Number> {
    const MAX_DIGITS: usize = 3;
    let (digits, rest) = name.split_once(['-', '_', '.', ' ']).unwrap_or((name, ""));
    let is_number = digits.chars().all(char::is_numeric) && digits.chars().count() <= MAX_DIGITS;
    digits.parse().ok().filter(|_| is_number && !rest.starts_with(char::is_numeric))
}

/// A folder's `index` comes first, and then its names with their numbers in order: 2 before 10.
fn reading_order(stem: &str) -> Vec<(bool, String, String)> {
    const WIDTH: usize = 24;
    let last = stem.matches('/').count();
    let key = |(depth, part): (usize, &str)| {
        let letters: Vec<char> = part.to_lowercase().chars().collect();
        let padded = letters.chunk_by(|a, b| a.is_numeric() == b.is_numeric()).map(|run| {
            let run: String = run.iter().collect();
            run.parse::<Number>()
                .ok()
                .filter(|_| run.starts_with(char::is_numeric))
                .map_or(run, |number| format!("{:0>WIDTH$}", number.to_string()))
        });
        (
            depth != last || part != "index",
            padded.collect(),
            format!("{part}{}", if depth == last { "" } else { "/" }),
        )
    };
    stem.split('/').enumerate().map(key).collect()
}
