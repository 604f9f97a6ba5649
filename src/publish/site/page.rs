//! Renders one lesson in one language.

use super::edition::Edition;
use super::lesson::Version;
use super::links::Linker;
use super::notebook::Notebook;
use super::page_context::PageContext;
use super::search;
use crate::publish::output::{Chunk, Files};
use crate::text::markdown::{Link, Prose, Resolved};
use crate::text::translator::{Context, Log};
use std::cell::RefCell;
use std::collections::BTreeMap;
use std::path::PathBuf;

/// A page, and all that making it turned up.
#[derive(Default)]
pub struct RenderedPage {
    /// The file that it comes from, by which translation status lists it.
    pub source: String,
    pub files: Files,
    /// Files of `content/` to publish.
    pub linked: BTreeMap<String, PathBuf>,
    pub search_entry: Chunk,
    pub log: Log,
}

pub fn render(edition: &Edition<'_>, index: usize) -> RenderedPage {
    let outline = edition.site.outline;
    let lesson = &outline.lessons[index];
    let (version, path) = (lesson.in_language(edition.tag()), lesson.page());
    let translator = edition.translator(Some(lesson));
    let linker = Linker { edition, translator: &translator, lesson: index, linked: Default::default() };
    let prose = Prose {
        translator: &translator,
        variables: &version.variables,
        links: &|link: Link<'_>| linker.url(link),
    };
    let page = PageContext {
        templates: &edition.site.course.templates,
        ui: &edition.ui,
        exercises: edition.site.exercises,
        figure_style: &edition.site.plain_figure_style,
        prose,
        document: &version.document,
        path: &path,
        playground: edition.playground.as_deref(),
        files: Default::default(),
        assets: Default::default(),
        downloads: Default::default(),
        last_caption: Default::default(),
        footnotes: Default::default(),
        blocks_drawn: Default::default(),
    };

    let title = edition.title(&outline.entries[outline.entry_of[index]], prose);
    let plain_title = title.to_plain();
    let description = version
        .description
        .as_ref()
        .map(|text| prose.message(Context::Prose, text, Some(&version.document)).to_plain());
    let captions = RefCell::new(BTreeMap::new());
    let block = |index: usize| {
        let html = version.blocks[index].as_ref().and_then(|block| translator.keep(block.html(&page)));
        captions.borrow_mut().extend(page.last_caption.take().map(|caption| (index, caption)));
        html.unwrap_or_default()
    };
    let html = prose.html(&version.document, &page.footnotes, &block);

    let notebook_url = version.has_notebook.then(|| publish_notebook(&page, version, &title, &linker));
    page.publish_downloads();

    let context = tera::context! {
        notebook_url => &notebook_url,
        title => &plain_title,
        heading => &(!version.shows_title()).then(|| prose.inline_html(title)),
        description => &description,
        content => &html.body,
        headings => &html.headings.iter().filter(|heading| (2..=3).contains(&heading.level)).collect::<Vec<_>>(),
        navigation => &edition.navigation(index, &path),
        has_gaps => &translator.has_gaps(),
    };
    let assets: Vec<&str> = page.assets.take().into_iter().collect();
    let mut files = page.files.take();
    if let Some(page) = translator.keep(edition.wrap("page.html", &path, &assets, context)) {
        files.insert(format!("site/{}/{path}", edition.tag()), page);
    }
    let linked = linker.linked.take();
    RenderedPage {
        source: lesson.source.file.name.clone(),
        files,
        linked,
        search_entry: search::entry(&path, &plain_title, html.sections, &captions.take()),
        log: translator.into_log(),
    }
}

/// Returns the notebook's URL.
fn publish_notebook(
    page: &PageContext<'_>,
    version: &Version,
    title: &Resolved<'_>,
    linker: &Linker<'_>,
) -> String {
    let links = |link: Link<'_>| linker.detached_url(link);
    let mut notebook = Notebook::new(page, &links);
    notebook.lesson((!version.shows_title()).then_some(title), &|index, notebook| {
        if let Some(block) = &version.blocks[index] {
            page.translator().keep(block.write(notebook));
        }
    });
    notebook.publish(&title.to_plain())
}
