//! Writes resolved Markdown as HTML, and notes its headings and its searchable text on the way.

use super::footnotes::Footnotes;
use super::highlight;
use super::item::Item;
use super::prose::Prose;
use super::spans::{Resolved, Span, untranslated_tag};
use crate::base::escape::escape;
use crate::text::markdown::read::Document;
use crate::text::markdown::syntax::Fold;
use pulldown_cmark::{Event, Tag, TagEnd};
use serde::Serialize;
use std::cell::RefCell;

#[derive(Debug, Clone, Serialize)]
pub struct Heading {
    pub level: usize,
    pub id: String,
    /// The HTML has no links, so that it can stand inside one.
    pub html: String,
}

/// A section is the plain text under one heading. What is folded away, such as a solution, is left out.
#[derive(Debug, Clone, Default)]
pub struct Section {
    /// Both are empty before the first heading.
    pub id: String,
    pub heading: String,
    pub text: String,
    /// What the text has in bold, which is how a term is introduced.
    pub terms: Vec<String>,
    /// The indices of the caller's blocks that stand here.
    pub blocks: Vec<usize>,
}

#[derive(Debug, Default)]
pub struct Html {
    pub body: String,
    /// Headings that are folded away are left out.
    pub headings: Vec<Heading>,
    pub sections: Vec<Section>,
}

impl<'a> Prose<'a> {
    /// `block` gives the HTML of the caller's block with that index, whose caption shares `footnotes`.
    pub fn html(
        &self,
        document: &Document,
        footnotes: &RefCell<Footnotes>,
        block: &dyn Fn(usize) -> String,
    ) -> Html {
        let mut writer = Writer::new(self, footnotes, true);
        for item in self.items(document) {
            writer.item(item, block);
        }
        footnotes.borrow_mut().write_list(&mut writer.events);
        writer.finish()
    }

    /// Writes one of several texts on a page, whose footnotes' ids start with `prefix`.
    pub fn passage_html(&self, document: &Document, prefix: &str) -> String {
        self.html(document, &Footnotes::new(prefix).into(), &|_| String::new()).body
    }

    /// Writes a message that may be repeated on its page, so it gives no ids.
    pub fn inline_html(&self, message: Resolved<'_>) -> String {
        Writer::new(self, &RefCell::default(), false).alone(message)
    }

    /// Writes a block's caption, whose footnotes are numbered with the page's.
    pub fn caption_html(&self, message: Resolved<'_>, footnotes: &RefCell<Footnotes>) -> String {
        Writer::new(self, footnotes, true).alone(message)
    }
}

struct Writer<'p, 'a> {
    prose: &'p Prose<'a>,
    events: Vec<Event<'static>>,
    html: Html,
    footnotes: &'p RefCell<Footnotes>,
    /// Each open callout is listed with how it folds.
    callouts: Vec<Fold>,
    gives_ids: bool,
}

impl<'p, 'a> Writer<'p, 'a> {
    fn new(prose: &'p Prose<'a>, footnotes: &'p RefCell<Footnotes>, gives_ids: bool) -> Self {
        let html = Html { sections: vec![Section::default()], ..Html::default() };
        Self { prose, events: Vec::new(), html, footnotes, callouts: Vec::new(), gives_ids }
    }

    fn alone(mut self, message: Resolved<'_>) -> String {
        self.message(message);
        self.finish().body
    }

    fn finish(mut self) -> Html {
        pulldown_cmark::html::push_html(&mut self.html.body, self.events.into_iter());
        self.html
    }

    fn markup(&mut self, html: impl Into<String>) {
        self.events.push(Event::InlineHtml(html.into().into()));
    }

    fn is_hidden(&self) -> bool {
        self.callouts.contains(&Fold::Closed)
    }

    /// Returns `None` within what is folded away.
    fn open_section(&mut self) -> Option<&mut Section> {
        if self.is_hidden() { None } else { self.html.sections.last_mut() }
    }

    fn item(&mut self, item: Item<'_>, block: &dyn Fn(usize) -> String) {
        match item {
            Item::Structure(event) => self.structure(event),
            Item::Message(message) => {
                if let Some(section) = self.open_section() {
                    section.text += &message.to_plain();
                    section.text.push(' ');
                    section.terms.extend(message.bold_runs());
                }
                self.message(message);
            }
            Item::Heading { level, id, alias, message } => {
                if !self.is_hidden() {
                    let html = self.prose.inline_html(message.without_links());
                    self.html.headings.push(Heading { level: level as usize, id: id.clone(), html });
                    self.html.sections.push(Section {
                        id: id.clone(),
                        heading: message.to_plain(),
                        ..Section::default()
                    });
                }
                self.markup(format!("<{level} id=\"{}\">", escape(&id)));
                alias
                    .into_iter()
                    .for_each(|alias| self.markup(format!("<span id=\"{}\"></span>", escape(&alias))));
                self.message(message);
                self.markup(format!("</{level}>\n"));
            }
            Item::Code { language, code } => {
                let class = if language.is_empty() {
                    String::new()
                } else {
                    format!(" class=\"language-{}\"", escape(&language))
                };
                self.markup(format!(
                    "<pre dir=\"ltr\" tabindex=\"0\"><code{class}>{}</code></pre>\n",
                    highlight::to_html(&language, &code)
                ));
            }
            Item::RawHtml(spans) => self.spans(spans),
            Item::Block(index) => {
                if let Some(section) = self.open_section() {
                    section.blocks.push(index);
                }
                self.markup(block(index));
            }
            Item::CalloutStart { look, fold, title, id } => self.start_callout(look, fold, title, id),
            Item::CalloutEnd if self.callouts.pop() == Some(Fold::Never) => self.markup("</div>\n"),
            Item::CalloutEnd => {
                self.footnotes.borrow_mut().write_list(&mut self.events);
                self.markup("</details>\n");
            }
        }
    }

    fn start_callout(&mut self, look: &str, fold: Fold, title: Resolved<'_>, id: Option<String>) {
        let is_solution = look == "solution";
        let class = if is_solution { look.to_owned() } else { format!("alert alert-{look}") };
        let attributes = format!(
            "class=\"{class}\"{}",
            id.map(|id| format!(" id=\"{}\"", escape(&id))).unwrap_or_default()
        );
        let title_class = if is_solution { "" } else { " class=\"alert-title\"" };
        self.markup(match fold {
            Fold::Never => format!("<div {attributes} role=\"note\">\n<p{title_class}>"),
            Fold::Open => format!("<details {attributes} open>\n<summary{title_class}>"),
            Fold::Closed => format!("<details {attributes}>\n<summary{title_class}>"),
        });
        self.message(title);
        self.markup(if fold == Fold::Never { "</p>\n" } else { "</summary>\n" });
        if fold != Fold::Never {
            self.footnotes.borrow_mut().start_list();
        }
        self.callouts.push(fold);
    }

    fn structure(&mut self, event: Event<'static>) {
        match event {
            Event::Start(Tag::Table(_)) => {
                self.markup("<div class=\"table-scroll\" tabindex=\"0\">");
                self.events.push(event);
            }
            Event::End(TagEnd::Table) => {
                self.events.push(event);
                self.markup("</div>\n");
            }
            Event::Start(Tag::FootnoteDefinition(label)) => {
                self.footnotes.borrow_mut().start(&label, &self.events)
            }
            Event::End(TagEnd::FootnoteDefinition) => self.footnotes.borrow_mut().end(&mut self.events),
            event => self.events.push(event),
        }
    }

    fn message(&mut self, message: Resolved<'_>) {
        let is_foreign = message.locale.tag != self.prose.translator.locale.tag;
        if is_foreign {
            self.markup(untranslated_tag(message.locale));
        }
        self.spans(message.spans);
        if is_foreign {
            self.markup("</span>");
        }
    }

    fn spans(&mut self, spans: Vec<Span>) {
        for span in spans {
            match span {
                Span::Formula { mathml, is_display: false, .. } => {
                    self.markup(format!("<span class=\"maths\" dir=\"ltr\">{mathml}</span>"))
                }
                Span::Formula { mathml, .. } => self.markup(format!(
                    "<span class=\"maths display\" dir=\"ltr\" tabindex=\"0\">{mathml}</span>"
                )),
                Span::Image(image) => self.markup(image.html()),
                Span::Event(Event::FootnoteReference(label)) => {
                    let mark = self.footnotes.borrow_mut().mark(
                        &label,
                        self.prose.translator.locale,
                        self.gives_ids,
                    );
                    self.markup(mark);
                }
                Span::Event(event) => self.events.push(event),
            }
        }
    }
}
