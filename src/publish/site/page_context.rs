//! What a block can use of the page that it stands on.

use super::urls;
use crate::base::diagnostic::{Outcome, Text};
use crate::publish::exercise::{Exercises, parse_passage};
use crate::publish::output::Files;
use crate::publish::script_data;
use crate::publish::templates::Templates;
use crate::text::markdown::{Document, Footnotes, Prose};
use crate::text::translator::{Context, Translator};
use indexmap::IndexSet;
use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;

pub struct PageContext<'a> {
    pub templates: &'a Templates,
    /// The interface text that every template gets.
    pub ui: &'a tera::Value,
    pub exercises: &'a Exercises,
    /// `figure.css` for a figure that leaves the page.
    pub figure_style: &'a str,
    pub prose: Prose<'a>,
    pub document: &'a Document,
    /// The page's path within its language's folder.
    pub path: &'a str,
    /// The same for the page of the course's playground.
    pub playground: Option<&'a str>,
    pub(super) files: RefCell<Files>,
    pub(super) assets: RefCell<IndexSet<&'static str>>,
    /// The files that it offers to download, by their URLs.
    pub(super) downloads: RefCell<BTreeMap<String, String>>,
    /// The plain text of the caption set last, for the search index.
    pub(super) last_caption: Cell<Option<String>>,
    pub(super) footnotes: RefCell<Footnotes>,
    pub(super) blocks_drawn: Cell<usize>,
}

impl PageContext<'_> {
    pub fn translator(&self) -> &Translator<'_> {
        self.prose.translator
    }

    /// Has the page load a script or a stylesheet from `assets/`, in the order first asked for.
    pub fn need(&self, asset: &'static str) {
        self.assets.borrow_mut().insert(asset);
    }

    /// A number that no other block on this page gets, for its ids and its files' names.
    pub fn next_number(&self) -> usize {
        self.blocks_drawn.replace(self.blocks_drawn.get() + 1) + 1
    }

    /// Adds a file by its path within the site, and returns its URL from this page.
    pub fn publish(&self, path: &str, content: impl AsRef<[u8]>) -> String {
        self.files.borrow_mut().insert(format!("site/{path}"), content);
        urls::to_root(self.path) + &urls::encode(path)
    }

    /// Publishes a file for a link that downloads it, and returns its URL.
    pub fn offer(&self, path: &str, content: String) -> String {
        self.need("downloads.js");
        let url = self.publish(path, &content);
        self.downloads.borrow_mut().insert(url.clone(), content);
        url
    }

    /// Publishes all that was offered as one script, from which `downloads.js` saves files under `file://`.
    pub(super) fn publish_downloads(&self) {
        let downloads = self.downloads.take();
        if !downloads.is_empty() {
            self.publish(&self.companion(".downloads.js"), script_data::files_script(&downloads));
        }
    }

    /// The path within the site of a file that goes with this page: `b.html` has `b{suffix}`.
    pub fn companion(&self, suffix: &str) -> String {
        format!(
            "{}/{}{suffix}",
            self.translator().locale.tag,
            self.path.strip_suffix(".html").unwrap_or(self.path)
        )
    }

    pub fn caption(&self, caption: Option<&Text>) -> Option<String> {
        caption.map(|caption| {
            let message = self.prose.message(Context::Prose, caption, Some(self.document));
            self.last_caption.set(Some(message.to_plain()));
            self.prose.caption_html(message, &self.footnotes)
        })
    }

    /// Writes Markdown that a block holds as HTML.
    pub fn passage_html(&self, text: &Text) -> String {
        let prefix = format!("text-{}-", self.next_number());
        let document = parse_passage(text, self.translator());
        document.map(|document| self.prose.passage_html(&document, &prefix)).unwrap_or_default()
    }

    /// Renders a block's template, which also gets `ui`.
    pub fn render(&self, template: &str, mut context: tera::Context) -> Outcome<String> {
        context.insert_value("ui", self.ui.clone());
        self.templates.render(template, &context)
    }
}
