//! Writes a question's HTML. Platforms strip drawings and images that are written into it, so those become files.

use super::quiz::{Body, BodyPiece, Field, Platform};
use crate::base::diagnostic::Outcome;
use crate::base::escape::escape;
use crate::drawing::{self, Drawing, Options, PageRoom, Size, svg};
use crate::engine::problem::Solved;
use crate::publish::exercise::prose::{Passage, find_image};
use crate::publish::exercise::words::Words;
use crate::publish::input::read_bytes;
use crate::text::markdown::Link;
use std::cell::RefCell;
use std::collections::BTreeMap;
use xxhash_rust::xxh3::xxh3_64;

/// A question has about this much room in a quiz on a laptop.
const ROOM: PageRoom = PageRoom {
    upright: Size { width: 760.0, height: 1000.0 },
    turned: None,
    smallest_text: 10.0,
    usual_text: 11.0,
};

/// What some texts show. Each is named for its content, since an author's own name might give an answer away.
#[derive(Default)]
pub struct Attachments {
    pub figures: BTreeMap<String, Drawing>,
    pub images: BTreeMap<String, Vec<u8>>,
}

/// Faults go to the translator's log.
pub struct TextWriter<'a> {
    pub words: Words<'a>,
    platform: &'a Platform,
    attachments: &'a mut Attachments,
    text: Body,
}

impl<'a> TextWriter<'a> {
    pub fn new(words: Words<'a>, platform: &'a Platform, attachments: &'a mut Attachments) -> Self {
        let mut writer = Self { words, platform, attachments, text: Body::default() };
        let locale = words.translator.locale;
        writer.html(format!("<div lang=\"{}\" dir=\"{}\">\n", locale.tag, locale.direction()));
        writer
    }

    pub fn finish(mut self) -> Body {
        self.html("</div>");
        self.text
    }

    pub fn html(&mut self, html: impl Into<String>) {
        self.text.pieces.push(BodyPiece::Html(html.into()));
    }

    pub fn field(&mut self, field: Field) {
        self.text.pieces.push(BodyPiece::Field(field));
    }

    /// Writes plain text within these nested tags, unless there is none.
    pub fn line(&mut self, tags: &[&str], text: &str) {
        let wrap = |html, tag: &&str| format!("<{tag}>{html}</{tag}>");
        if !text.is_empty() {
            self.html(tags.iter().rev().fold(escape(text), wrap) + "\n");
        }
    }

    pub fn list(&mut self, items: &[String]) {
        if !items.is_empty() {
            self.html("<ul>\n");
            items.iter().for_each(|item| self.line(&["li"], item));
            self.html("</ul>\n");
        }
    }

    pub fn prose(&mut self, passage: Passage<'_>) {
        let images = RefCell::new(Vec::new());
        let attach = |link: &Link<'_>| {
            let path = find_image(link, self.words.folder)?;
            let (bytes, extension) = (read_bytes(&path, link.target)?, path.extension().unwrap_or_default());
            let name = format!("image-{:016x}.{}", xxh3_64(&bytes), extension.to_ascii_lowercase().display());
            images.borrow_mut().push((name.clone(), bytes));
            Ok(format!("{}{name}", self.platform.file_prefix))
        };
        let html = self.words.passage_with(passage, &attach);
        // An image in a solution that was left out must stay out too.
        for (name, bytes) in images.into_inner().into_iter().filter(|(name, _)| html.contains(name)) {
            self.shows(&name);
            self.attachments.images.insert(name, bytes);
        }
        self.html(html);
    }

    /// Lays a tree out for the room. One that no layout makes legible is drawn whole, to be zoomed into.
    pub fn figure(&mut self, solved: &Solved, options: &Options) -> Outcome<()> {
        let translator = self.words.translator;
        let Some(fitted) = drawing::fit(solved, options, translator, &ROOM)? else {
            self.picture(drawing::draw(solved, options, translator)?.with_legend(), 1.0);
            return Ok(());
        };
        let count = fitted.panels.len();
        for (panel, number) in fitted.panels.into_iter().zip(1..) {
            let scale = panel.size.width / panel.drawing.width;
            self.picture(
                if number == count { fitted.legend.set_below(&panel.drawing) } else { panel.drawing },
                scale,
            );
        }
        Ok(())
    }

    fn picture(&mut self, drawing: Drawing, scale: f64) {
        let Platform { figure_format, file_prefix, .. } = self.platform;
        let name = format!("figure-{:016x}.{figure_format}", xxh3_64(svg::inline(&drawing).as_bytes()));
        self.html(format!(
            "<p><img src=\"{file_prefix}{name}\" alt=\"{}\" width=\"{:.0}\" style=\"max-width: 100%; height: auto\"></p>\n",
            escape(&drawing.alt_text()),
            drawing.width * scale
        ));
        self.shows(&name);
        self.attachments.figures.insert(name, drawing);
    }

    fn shows(&mut self, name: &str) {
        if !self.text.files.iter().any(|known| known == name) {
            self.text.files.push(name.to_owned());
        }
    }
}
