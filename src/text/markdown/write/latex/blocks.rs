//! Writes a document's paragraphs, lists, tables, code, alerts and footnotes as LaTeX.

use super::inline::InlineWriter;
use super::table::{Cell, Table};
use crate::base::diagnostic::Place;
use crate::text::latex::plain;
use crate::text::markdown::read::Document;
use crate::text::markdown::syntax::Fold;
use crate::text::markdown::syntax::inline::label_key;
use crate::text::markdown::write::item::{Item, inside};
use crate::text::markdown::write::prose::Prose;
use pulldown_cmark::{Event, Tag};
use std::collections::HashMap;

/// LaTeX nests no more lists of one kind.
const MAX_LISTS: usize = 4;

type Items<'a> = std::vec::IntoIter<Item<'a>>;

impl Prose<'_> {
    /// The document starts at `place`. An image's URL is taken for the name of its file.
    pub fn latex(&self, document: &Document, place: &Place) -> String {
        let inline = InlineWriter { translator: self.translator, place, footnotes: Vec::new() };
        let mut writer = Writer { inline, notes: HashMap::new(), lists: 0 };
        let mut latex = writer.blocks(self.items(document));
        // A footnote may have the mark of another, so their list can grow meanwhile.
        for number in 1_usize.. {
            let Some(label) = writer.inline.footnotes.get(number - 1) else { break };
            let note = writer.notes.remove(label).unwrap_or_default();
            let (number, note) = (self.translator.locale.number(number.into()), writer.blocks(note));
            latex += &format!("\n\\plyfootnote{{{number}}}{{{note}}}");
        }
        latex
    }
}

struct Writer<'a> {
    inline: InlineWriter<'a>,
    /// These are the footnotes by their labels. Only those that get a mark are written.
    notes: HashMap<String, Vec<Item<'a>>>,
    /// This many lists and quotes are open.
    lists: usize,
}

impl<'a> Writer<'a> {
    fn blocks(&mut self, items: Vec<Item<'a>>) -> String {
        let (mut items, mut blocks) = (items.into_iter(), Vec::new());
        while let Some(item) = items.next() {
            blocks.push(self.block(item, &mut items).trim().to_owned());
        }
        blocks.retain(|block| !block.is_empty());
        blocks.join("\n\n")
    }

    /// Writes the block that `item` starts, and takes the rest of it from `items`.
    fn block(&mut self, item: Item<'a>, items: &mut Items<'a>) -> String {
        let is_rtl = self.inline.translator.locale.is_rtl;
        match item {
            Item::Message(message) => self.inline.message(&message),
            Item::Heading { message, .. } => format!("\\plyheading{{{}}}", self.inline.message(&message)),
            Item::RawHtml(spans) => self.inline.spans(&spans, is_rtl),
            Item::Code { code, .. } if is_rtl => {
                format!("\\plyltrlines{{{}}}", code_block(&code))
            }
            Item::Code { code, .. } => code_block(&code),
            Item::CalloutStart { look, fold, title, .. } => {
                // A browser prints only the title of a closed solution too.
                let is_hidden = look == "solution" && fold == Fold::Closed;
                let body = Some(inside(items)).filter(|_| !is_hidden).unwrap_or_default();
                format!("\\plyalert{{{}}}{{{}}}", self.inline.message(&title), self.blocks(body))
            }
            Item::Structure(Event::Start(tag)) => self.container(tag, inside(items)),
            Item::Structure(Event::Rule) => "\\plyrule".to_owned(),
            Item::Structure(_) | Item::Block(_) | Item::CalloutEnd => String::new(),
        }
    }

    fn container(&mut self, tag: Tag<'_>, items: Vec<Item<'a>>) -> String {
        match tag {
            Tag::BlockQuote(_) => self.environment("quote", |writer| writer.blocks(items)),
            Tag::List(None) => self.environment("itemize", |writer| writer.list_items(items, None)),
            Tag::List(first) => self.environment("enumerate", |writer| writer.list_items(items, first)),
            Tag::Table(alignments) => {
                let rows = children(items).enumerate().map(|(index, row)| self.row(row, index == 0));
                Table { alignments, rows: rows.collect(), is_rtl: self.inline.translator.locale.is_rtl }
                    .to_latex()
            }
            Tag::FootnoteDefinition(label) => {
                self.notes.entry(label_key(&label)).or_insert(items);
                String::new()
            }
            _ => self.blocks(items),
        }
    }

    fn environment(&mut self, name: &str, write: impl FnOnce(&mut Self) -> String) -> String {
        self.lists += 1;
        if self.lists == MAX_LISTS + 1 {
            let message = format!("LaTeX can't nest more than {MAX_LISTS} lists and quotes");
            self.inline.translator.report(self.inline.place.error(message, "put fewer inside each other"));
        }
        let body = write(self);
        self.lists -= 1;
        format!("\\begin{{{name}}}\n{body}\n\\end{{{name}}}")
    }

    /// Numbers are written out, so that a question can refer to them under any class.
    fn list_items(&mut self, items: Vec<Item<'a>>, first: Option<u64>) -> String {
        let locale = self.inline.translator.locale;
        let written = children(items).zip(first.unwrap_or(0)..).map(|(item, number)| {
            let label = first.map(|_| format!("[{}.]", locale.numeral(&number.to_string())));
            let text = self.blocks(item);
            let guard = if text.starts_with('[') { "{}" } else { "" };
            format!("\\item{}{guard} {text}", label.unwrap_or_default())
        });
        written.collect::<Vec<_>>().join("\n")
    }

    fn row(&mut self, items: Vec<Item<'a>>, is_head: bool) -> Vec<Cell> {
        let cell = |items: Vec<Item<'a>>| {
            let Some(Item::Message(message)) = items.first() else { return Cell::default() };
            let latex = self.inline.message(message);
            Cell {
                latex: if is_head { format!("\\textbf{{{latex}}}") } else { latex },
                plain: message.to_plain(),
            }
        };
        children(items).map(cell).collect()
    }
}

/// Splits a list into its items, a table into its rows, or a row into its cells.
fn children(items: Vec<Item<'_>>) -> impl Iterator<Item = Vec<Item<'_>>> {
    let mut items = items.into_iter();
    std::iter::from_fn(move || items.next().map(|_| inside(&mut items)))
}

/// Code is escaped, because `verbatim` can't stand in an argument, and the code could end it.
fn code_block(code: &str) -> String {
    let line = |line: &str| {
        let line = line.replace('\t', "    ");
        let words = line.trim_start_matches(' ');
        let indent = "~".repeat(line.len() - words.len());
        let words = plain(words, false).replace("  ", " ~").replace('\'', "\\textquotesingle{}");
        format!("\n\\strut{{}}{indent}{words}\\par")
    };
    format!("\\plycode{{%{}}}", code.lines().map(line).collect::<String>())
}
