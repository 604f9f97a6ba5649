//! Writes a lesson's resolved Markdown into a notebook.

use super::cells::Notebook;
use super::text::{escape, fence, latex, wrapped};
use crate::base::diagnostic::Text;
use crate::engine::problem::Solved;
use crate::publish::exercise::Passage;
use crate::publish::exercise::Words;
use crate::publish::exercise::parse_passage;
use crate::text::markdown::{Fold, Item, Resolved, Span};
use crate::text::translator::Context;
use pulldown_cmark::{Event, Tag, TagEnd};

impl Notebook<'_> {
    /// Writes the page's whole document, below any title. `block` writes the fenced block with that index.
    pub fn lesson(&mut self, title: Option<&Resolved<'_>>, block: &dyn Fn(usize, &mut Self)) {
        if let Some(title) = title {
            let title = self.inline(title.without_links());
            self.text.block(&format!("# {title}"));
        }
        self.items(self.prose.items(self.page.document), block);
    }

    pub fn caption(&mut self, caption: Option<&Text>) {
        if let Some(caption) = caption {
            let caption = self.inline(self.prose.message(Context::Prose, caption, Some(self.page.document)));
            self.text.block(&caption);
        }
    }

    pub fn passage(&mut self, text: &Text) {
        if let Some(document) = parse_passage(text, self.page.translator()) {
            self.items(self.prose.items(&document), &|_, _| {});
        }
    }

    pub fn exercise_text(&mut self, text: &Text, tree: Option<&Solved>, words: Words<'_>) {
        words.with_prose(Passage::whole(text, tree), |prose, document| {
            self.items(prose.items(document), &|_, _| {})
        });
    }

    fn items(&mut self, items: Vec<Item<'_>>, block: &dyn Fn(usize, &mut Self)) {
        let mut folds = Vec::new();
        for item in items {
            match item {
                Item::Structure(event) => self.structure(event),
                Item::Message(message) => {
                    let text = self.inline(message);
                    match self.text.table.as_mut().and_then(|rows| rows.last_mut()?.last_mut()) {
                        Some(cell) => *cell = text.replace('|', "\\|"),
                        None => self.text.block(&text),
                    }
                }
                Item::Heading { level, message, .. } => {
                    if self.may_end_cell() {
                        self.end_cell();
                    }
                    let text = self.inline(message);
                    self.text.block(&format!("{} {text}", "#".repeat(level as usize)));
                }
                Item::Code { language, code } => self.code(&language, &code),
                Item::RawHtml(spans) => {
                    let html = self.spans(spans, true);
                    self.text.block(&html);
                }
                Item::Block(index) => block(index, self),
                Item::CalloutStart { fold, title, .. } => {
                    folds.push(fold);
                    self.start_callout(fold, title);
                }
                Item::CalloutEnd if folds.pop() == Some(Fold::Closed) => self.close_fold(),
                Item::CalloutEnd => drop(self.text.containers.pop()),
            }
        }
    }

    /// A notebook has no alerts, so what isn't folded away is a quote.
    fn start_callout(&mut self, fold: Fold, title: Resolved<'_>) {
        if fold == Fold::Closed {
            return self.open_fold(&title.to_plain());
        }
        let title = self.inline(title);
        self.text.open("> ".to_owned(), "> ".to_owned());
        self.text.block(&format!("<b>{title}</b>"));
    }

    fn structure(&mut self, event: Event<'_>) {
        let page = &mut self.text;
        match event {
            Event::Start(Tag::BlockQuote(_)) => page.open("> ".to_owned(), "> ".to_owned()),
            Event::Start(Tag::List(first)) => page.lists.push(first),
            Event::End(TagEnd::List(_)) => drop(page.lists.pop()),
            Event::Start(Tag::Item) => {
                let marker = match page.lists.last_mut() {
                    Some(Some(next)) => format!("{}. ", std::mem::replace(next, *next + 1)),
                    _ => "- ".to_owned(),
                };
                let indent = " ".repeat(marker.len());
                page.open(marker, indent);
            }
            Event::Start(Tag::FootnoteDefinition(label)) => {
                let mark = self.footnote_mark(&label);
                self.text.open(mark + " ", String::new());
            }
            Event::End(TagEnd::BlockQuote(_) | TagEnd::Item | TagEnd::FootnoteDefinition) => {
                drop(page.containers.pop())
            }
            Event::Start(Tag::Table(alignments)) => {
                (page.table, page.alignments) = (Some(Vec::new()), alignments)
            }
            Event::Start(Tag::TableHead | Tag::TableRow) => {
                page.table.iter_mut().for_each(|rows| rows.push(Vec::new()))
            }
            Event::Start(Tag::TableCell) => {
                page.table
                    .iter_mut()
                    .filter_map(|rows| rows.last_mut())
                    .for_each(|row| row.push(String::new()));
            }
            Event::End(TagEnd::Table) => page.end_table(),
            Event::Rule => page.block("***"),
            _ => {}
        }
    }

    fn footnote_mark(&mut self, label: &str) -> String {
        let label = label.to_lowercase();
        let index = self.footnotes.iter().position(|known| *known == label).unwrap_or_else(|| {
            self.footnotes.push(label);
            self.footnotes.len() - 1
        });
        format!("<sup>{}</sup>", self.page.translator().locale.number((index + 1).into()))
    }

    /// Within a block of HTML, a formula's `<` could open a tag.
    fn spans(&mut self, spans: Vec<Span>, is_in_html: bool) -> String {
        let (mut text, mut open) = (String::new(), Vec::new());
        for span in spans {
            match span {
                Span::Formula { latex: written, is_display, .. } => {
                    let (dollars, latex) =
                        (if is_display { "$$" } else { "$" }, latex(&written, self.text.table.is_some()));
                    let latex = if is_in_html { latex.replace('<', "\\lt ") } else { latex };
                    text.extend([dollars, &latex, dollars]);
                }
                Span::Image(image) => text += &image.html(),
                Span::Event(Event::Text(words)) => text += &escape(&words),
                Span::Event(Event::Code(code)) => {
                    let (fence, space) = (fence(&code, 1), if code.contains('`') { " " } else { "" });
                    text += &format!("{fence}{space}{code}{space}{fence}");
                }
                Span::Event(Event::InlineHtml(html)) => text += &html,
                Span::Event(Event::FootnoteReference(label)) => text += &self.footnote_mark(&label),
                Span::Event(Event::SoftBreak) => text.push(' '),
                Span::Event(Event::HardBreak) => text += "<br>",
                Span::Event(Event::Start(tag)) => open.push((tag, std::mem::take(&mut text))),
                Span::Event(Event::End(_)) => {
                    if let Some((tag, before)) = open.pop() {
                        text = before + &wrapped(&tag, &text);
                    }
                }
                Span::Event(_) => {}
            }
        }
        text
    }

    fn inline(&mut self, message: Resolved<'_>) -> String {
        let text = self.spans(message.spans, false);
        let (own, page) = (message.locale, self.page.translator().locale);
        if own.is_rtl == page.is_rtl {
            text
        } else {
            format!("<span lang=\"{}\" dir=\"{}\">{text}</span>", own.tag, own.direction())
        }
    }
}
