//! The site in one language, and what every page has around it.

use super::lesson::Lesson;
use super::link_targets::Targets;
use super::outline::{Outline, OutlineEntry};
use super::urls;
use crate::base::diagnostic::Outcome;
use crate::drawing::css;
use crate::publish::course::{Course, Domain, Language};
use crate::publish::exercise::Exercises;
use crate::text::expression::Variables;
use crate::text::markdown::{Link, Prose, Resolved};
use crate::text::translator::{Context, Translator, interface};
use indexmap::{IndexMap, IndexSet};
use rayon::prelude::*;
use serde::Serialize;
use tera::Value;

const ON_EVERY_PAGE: [&str; 4] = ["widget.js", "site.js", "search-words.js", "search.js"];

/// What the pages of all languages share.
pub struct Site<'a> {
    pub course: &'a Course,
    pub outline: &'a Outline,
    pub exercises: &'a Exercises,
    pub targets: Targets<'a>,
    pub plain_figure_style: String,
    /// The contents page's path. It steps aside for a lesson of the same name.
    pub contents_path: String,
    records: bool,
}

/// What the pages of one language share.
pub struct Edition<'a> {
    pub site: &'a Site<'a>,
    pub language: &'a Language,
    /// The HTML title of each entry of the outline.
    pub titles: Vec<String>,
    /// The interface text whose keys start with `site_`, for templates, without that prefix.
    pub ui: Value,
    pub course_title: Value,
    /// The path of the page whose playground the figures link to.
    pub playground: Option<String>,
}

#[derive(Serialize)]
pub struct LanguageLink<'a> {
    tag: &'a str,
    name: String,
    dir: &'static str,
    url: String,
    current: bool,
}

impl<'a> Site<'a> {
    pub fn new(course: &'a Course, outline: &'a Outline, exercises: &'a Exercises, records: bool) -> Self {
        let mut contents = "contents".to_owned();
        while outline.by_stem.keys().any(|stem| stem.eq_ignore_ascii_case(&contents)) {
            contents += "-all";
        }
        let plain_figure_style = css::without_variables(&course.templates.text("figure.css"));
        Self {
            course,
            outline,
            exercises,
            targets: Targets::new(course, outline),
            plain_figure_style,
            contents_path: contents + ".html",
            records,
        }
    }

    pub fn language_links(&self, root: &str, path: &str, current: &str) -> Vec<LanguageLink<'_>> {
        let locales = self.course.languages.all().iter().map(|language| &language.locale);
        let links = locales.map(|locale| LanguageLink {
            tag: &locale.tag,
            name: locale.own_name(),
            dir: locale.direction(),
            url: format!("{root}{}/{}", locale.tag, urls::encode(path)),
            current: locale.tag == current,
        });
        links.collect()
    }
}

/// A title loses its links, so they need no checking.
fn no_link(_: Link<'_>) -> Outcome<String> {
    Ok(String::new())
}

impl<'a> Edition<'a> {
    /// Faults and gaps in these texts are logged by the pages that own them.
    pub fn new(site: &'a Site<'a>, language: &'a Language) -> Self {
        let playground = site.outline.playground(&language.locale.tag).map(Lesson::page);
        let mut edition = Self {
            site,
            language,
            titles: Vec::new(),
            ui: Value::none(),
            course_title: Value::none(),
            playground,
        };
        edition.titles =
            site.outline.entries.par_iter().map(|entry| edition.title_html(entry, None)).collect();
        let translator = site.course.languages.translator(language, Domain::Lessons, false);
        (edition.course_title, edition.ui) = common_text(site.course, &translator);
        edition
    }

    pub fn tag(&self) -> &'a str {
        &self.language.locale.tag
    }

    pub fn translator(&self, lesson: Option<&'a Lesson>) -> Translator<'a> {
        let own_file = lesson
            .and_then(|lesson| lesson.translations.get(self.tag()))
            .map(|version| version.file.name.as_str());
        self.site
            .course
            .languages
            .translator(self.language, Domain::Lessons, self.site.records)
            .with_own_file(own_file)
    }

    fn lesson_of(&self, entry: &OutlineEntry) -> Option<&'a Lesson> {
        entry.lesson.map(|lesson| &self.site.outline.lessons[lesson])
    }

    /// Resolves a lesson's own title, or else the name of its file.
    pub fn title<'p>(&self, entry: &OutlineEntry, prose: Prose<'p>) -> Resolved<'p> {
        let lesson = self.lesson_of(entry);
        // The first release took any heading for the title, so its catalogues lack what stands in for one.
        let mut is_new = false;
        let set = |is_new: bool| if is_new { Prose::new_message } else { Prose::message };
        for version in lesson.into_iter().flat_map(|lesson| [lesson.in_language(self.tag()), &lesson.source])
        {
            if let Some((context, text)) = version.title() {
                return set(is_new)(&prose, context, text, Some(&version.document)).without_links();
            }
            is_new |= version.document.has_headings() || version.document.was_read_differently();
        }
        let is_front_page = lesson.is_some_and(|lesson| lesson.stem == "index");
        let name = if is_front_page { &self.site.course.config.title } else { &entry.name };
        set(is_new)(&prose, Context::Title, name, None).without_links()
    }

    pub fn title_html(&self, entry: &OutlineEntry, logged_by: Option<&Translator<'_>>) -> String {
        let lesson = self.lesson_of(entry);
        let (unlogged, none) = (self.translator(lesson), Variables::default());
        let variables = lesson.map_or(&none, |lesson| &lesson.in_language(self.tag()).variables);
        let set = |translator: &Translator<'_>| {
            let prose = Prose { translator, variables, links: &no_link };
            prose.inline_html(self.title(entry, prose))
        };
        logged_by.map_or_else(|| set(&unlogged), set)
    }

    /// Renders a whole page, adding the variables that all pages have.
    pub fn wrap(
        &self,
        template: &str,
        path: &str,
        assets: &[&str],
        mut context: tera::Context,
    ) -> Outcome<String> {
        let root = urls::to_root(path);
        let assets: IndexSet<&str> = ON_EVERY_PAGE.iter().chain(assets).copied().collect();
        let of_kind =
            |extension: &str| assets.iter().filter(|asset| asset.ends_with(extension)).collect::<Vec<_>>();
        context.extend(tera::context! {
            lang => self.tag(),
            dir => self.language.locale.direction(),
            zero => &self.language.locale.numeral("0"),
            root => &root,
            home_url => &urls::between(path, "index.html"),
            contents_url => &urls::between(path, &self.site.contents_path),
            languages => &self.site.language_links(&root, path, self.tag()),
            scripts => &of_kind(".js"),
            styles => &of_kind(".css"),
        });
        context.insert_value("course_title", self.course_title.clone());
        context.insert_value("ui", self.ui.clone());
        self.site.course.templates.render(template, &context)
    }
}

/// The course's title, and the templates' interface text.
pub fn common_text(course: &Course, translator: &Translator<'_>) -> (Value, Value) {
    let title = translator.label(Context::Title, &course.config.title).text.replace(char::is_control, " ");
    let ui = interface::all()
        .filter_map(|(key, _)| Some((key.strip_prefix("site_")?.to_owned(), translator.ui(key))));
    (Value::normal_string(&title), Value::from(ui.collect::<IndexMap<_, _>>()))
}
