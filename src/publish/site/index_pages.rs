//! The pages that no lesson stands behind.

use super::edition::{Edition, Site, common_text};
use super::navigation::Navigation;
use super::page::RenderedPage;
use super::search;
use crate::base::diagnostic::Outcome;
use crate::publish::course::CONFIG_FILE;
use crate::publish::output::Chunk;
use tera::Value;

/// Renders the list of every page, which is also the front page where no `index.md` is, and the
/// search index. Its log has the text that all pages share.
pub fn contents_page(edition: &Edition<'_>, search_entries: Vec<Chunk>) -> RenderedPage {
    let (outline, translator) = (edition.site.outline, edition.translator(None));
    common_text(edition.site.course, &translator);
    for chapter in outline.entries.iter().filter(|entry| entry.lesson.is_none()) {
        edition.title_html(chapter, Some(&translator));
    }
    let mut rendered = RenderedPage { source: CONFIG_FILE.to_owned(), ..RenderedPage::default() };
    let front = (!outline.by_stem.contains_key("index")).then_some("index.html");
    for path in [edition.site.contents_path.as_str()].into_iter().chain(front) {
        let context = tera::context! {
            title => &translator.ui("site_contents"),
            entries => &(0..outline.entries.len()).map(|entry| edition.nav_link(entry, path)).collect::<Vec<_>>(),
            navigation => &Navigation::default(),
            has_gaps => &translator.has_gaps(),
        };
        if let Some(html) = translator.keep(edition.wrap("contents.html", path, &[], context)) {
            rendered.files.insert(format!("site/{}/{path}", edition.tag()), html);
        }
    }
    let index = search::index(search_entries, &translator);
    rendered.files.contents.insert(format!("site/search/{}.js", edition.tag()), index);
    RenderedPage { log: translator.into_log(), ..rendered }
}

/// Renders `index.html`, which offers the languages, or leads straight to the only one.
pub fn languages_page(site: &Site<'_>, editions: &[Edition<'_>]) -> Outcome<String> {
    let source = &editions[0];
    let mut context = tera::context! {
        lang => source.tag(),
        dir => source.language.locale.direction(),
        languages => &site.language_links("", "index.html", ""),
    };
    context.insert_value(
        "course_titles",
        Value::from(editions.iter().map(|edition| edition.course_title.clone()).collect::<Vec<_>>()),
    );
    context.insert_value("course_title", source.course_title.clone());
    context.insert_value("ui", source.ui.clone());
    site.course.templates.render("languages.html", &context)
}
