//! Numbers a page's footnotes, and moves them to the end of the page or of the fold that holds them.

use crate::text::locale::Locale;
use crate::text::markdown::syntax::inline::label_key;
use pulldown_cmark::{Event, TagEnd};
use std::collections::{HashMap, HashSet};

type Events = Vec<Event<'static>>;

pub struct Footnotes {
    /// This starts each id, and tells apart the texts that share a page.
    prefix: String,
    /// A footnote gets its number when it is first met.
    numbers: HashMap<String, usize>,
    /// These have a mark to link back to.
    marked: HashSet<usize>,
    /// Each open footnote is listed with where its events start, and its number.
    open: Vec<(usize, usize)>,
    /// The page has a list of finished footnotes, and so has each open fold, whose own stay hidden.
    lists: Vec<Vec<(usize, Events)>>,
}

impl Default for Footnotes {
    fn default() -> Self {
        Self::new("")
    }
}

impl Footnotes {
    pub fn new(prefix: &str) -> Self {
        Self {
            prefix: prefix.to_owned(),
            numbers: HashMap::new(),
            marked: HashSet::new(),
            open: Vec::new(),
            lists: vec![Vec::new()],
        }
    }

    fn number(&mut self, label: &str) -> usize {
        let next = self.numbers.len() + 1;
        *self.numbers.entry(label_key(label)).or_insert(next)
    }

    /// Returns the HTML of a footnote's mark. The first that `may_be_target` is linked back to.
    pub fn mark(&mut self, label: &str, locale: &Locale, may_be_target: bool) -> String {
        let number = self.number(label);
        let prefix = &self.prefix;
        let id = if may_be_target && self.marked.insert(number) {
            format!(" id=\"{prefix}footnote-mark-{number}\"")
        } else {
            String::new()
        };
        format!(
            "<sup class=\"footnote-mark\"{id}><a href=\"#{prefix}footnote-{number}\">{}</a></sup>",
            locale.number(number.into())
        )
    }

    pub fn start(&mut self, label: &str, events: &Events) {
        let number = self.number(label);
        self.open.push((events.len(), number));
    }

    pub fn end(&mut self, events: &mut Events) {
        if let (Some((start, number)), Some(list)) = (self.open.pop(), self.lists.last_mut()) {
            list.push((number, events.split_off(start)));
        }
    }

    pub fn start_list(&mut self) {
        self.lists.push(Vec::new());
    }

    pub fn write_list(&mut self, events: &mut Events) {
        let html = |html: String| Event::InlineHtml(html.into());
        let mut list = self.lists.pop().unwrap_or_default();
        if list.is_empty() {
            return;
        }
        let prefix = &self.prefix;
        list.sort_by_key(|&(number, _)| number);
        events.push(html("<ol class=\"footnotes\">\n".to_owned()));
        for (number, mut note) in list {
            if self.marked.contains(&number) {
                // The variation selector keeps the arrow from becoming an emoji.
                let back = format!(
                    "&nbsp;<a class=\"footnote-back\" href=\"#{prefix}footnote-mark-{number}\" role=\"doc-backlink\">↩\u{fe0e}</a>"
                );
                let in_paragraph = matches!(note.last(), Some(Event::End(TagEnd::Paragraph)));
                note.insert(note.len() - usize::from(in_paragraph), html(back));
            }
            events.push(html(format!("<li id=\"{prefix}footnote-{number}\" value=\"{number}\">")));
            events.extend(note);
            events.push(html("</li>\n".to_owned()));
        }
        events.push(html("</ol>\n".to_owned()));
    }
}
