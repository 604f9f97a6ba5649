//! Writes what a document says, in a form that doesn't depend on how it is typed or set.
//!
//! A seal stores its digest, so for the same document this must stay the same.

use super::item::Item;
use super::prose::Prose;
use super::spans::Span;
use crate::base::script::is_direction_mark;
use crate::text::markdown::read::Document;
use pulldown_cmark::{Event, Tag};

impl Prose<'_> {
    /// Returns a line for each block of text, with its formulas and the addresses of its links and images.
    pub fn transcript(&self, document: &Document) -> String {
        let line = |item| match item {
            Item::Message(message)
            | Item::Heading { message, .. }
            | Item::CalloutStart { title: message, .. } => words(&message.spans),
            Item::RawHtml(spans) => words(&spans),
            Item::Code { code, .. } => code,
            Item::Structure(_) | Item::Block(_) | Item::CalloutEnd => String::new(),
        };
        Vec::from_iter(self.items(document).into_iter().map(line).filter(|line| !line.is_empty())).join("\n")
    }
}

fn words(spans: &[Span]) -> String {
    let mut words = String::new();
    for span in spans {
        match span {
            Span::Event(Event::Text(text) | Event::Code(text)) => words += text,
            Span::Event(Event::Html(html) | Event::InlineHtml(html)) if !html.starts_with("<!--") => {
                words += html
            }
            Span::Event(Event::Start(Tag::Link { dest_url, .. })) => words += dest_url,
            Span::Event(Event::SoftBreak | Event::HardBreak) => words.push(' '),
            Span::Event(_) => {}
            Span::Formula { latex, .. } => words += latex,
            Span::Image(image) => words.extend([image.url.as_str(), &image.alt]),
        }
    }
    Vec::from_iter(words.replace(is_direction_mark, "").split_whitespace()).join(" ")
}
