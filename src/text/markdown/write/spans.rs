//! A message in the reader's language, with everything filled in.

use crate::base::escape::escape;
use crate::text::locale::Locale;
use crate::text::markdown::syntax::links::ImageSize;
use pulldown_cmark::{Event, Tag, TagEnd};

#[derive(Debug, Clone)]
pub enum Span {
    /// The event is neither a formula nor part of an image.
    Event(Event<'static>),
    Formula {
        /// The LaTeX stands alone: it has no macros or comments, and its equations have their tags.
        latex: String,
        mathml: String,
        is_display: bool,
    },
    Image(Image),
}

impl Span {
    pub(super) fn text(text: impl Into<String>) -> Self {
        Self::Event(Event::Text(text.into().into()))
    }

    pub(super) fn html(html: impl Into<String>) -> Self {
        Self::Event(Event::InlineHtml(html.into().into()))
    }
}

#[derive(Debug, Clone)]
pub struct Image {
    pub(super) url: String,
    pub(super) alt: String,
    pub(super) title: String,
    pub(super) size: ImageSize,
}

impl Image {
    pub fn html(&self) -> String {
        let mut html = format!("<img src=\"{}\" alt=\"{}\"", escape(&self.url), escape(&self.alt));
        if !self.title.is_empty() {
            html += &format!(" title=\"{}\"", escape(&self.title));
        }
        // The height follows from the width, so a narrow screen can't distort the image. Where an
        // attribute will do it is used, since notebooks strip styles.
        html += &match (&self.size.width, &self.size.height) {
            (Some(width), _) if width.ends_with("px") || width.ends_with('%') => {
                format!(" width=\"{}\"", width.trim_end_matches("px"))
            }
            (Some(width), _) => format!(" style=\"width:{width}\""),
            (None, Some(height)) => format!(" style=\"max-height:{height}\""),
            (None, None) => String::new(),
        };
        html + " />"
    }
}

/// A resolved message is ready to be written.
pub struct Resolved<'a> {
    pub spans: Vec<Span>,
    /// The language isn't the page's own where the message isn't translated.
    pub locale: &'a Locale,
}

impl Resolved<'_> {
    pub fn to_plain(&self) -> String {
        to_plain(&self.spans)
    }

    /// Lists the stretches that are set in bold, as plain text.
    pub fn bold_runs(&self) -> impl Iterator<Item = String> {
        let is_edge =
            |span: &Span| matches!(span, Span::Event(Event::Start(Tag::Strong) | Event::End(TagEnd::Strong)));
        self.spans.split(is_edge).skip(1).step_by(2).map(to_plain)
    }

    /// Returns the same words, fit to stand inside a link.
    pub fn without_links(&self) -> Self {
        let is_link = |span: &&Span| {
            matches!(
                span,
                Span::Event(
                    Event::Start(Tag::Link { .. }) | Event::End(TagEnd::Link) | Event::FootnoteReference(_)
                )
            )
        };
        Self { spans: self.spans.iter().filter(|span| !is_link(span)).cloned().collect(), ..*self }
    }
}

pub fn to_plain(spans: &[Span]) -> String {
    let mut plain = String::new();
    for span in spans {
        match span {
            Span::Event(Event::Text(text) | Event::Code(text)) => plain += text,
            Span::Image(image) => plain += &image.alt,
            Span::Formula { latex, is_display: false, .. } => {
                plain += &latex.replace("\\alpha", "α").replace("\\beta", "β").replace(['\\', '{', '}'], "")
            }
            Span::Formula { .. } | Span::Event(Event::HardBreak | Event::SoftBreak) => plain.push(' '),
            Span::Event(_) => {}
        }
    }
    plain.replace(char::is_control, " ")
}

/// Returns the tag that opens text that has had to stay in `locale`. A `</span>` closes it.
pub fn untranslated_tag(locale: &Locale) -> String {
    format!("<span class=\"untranslated\" lang=\"{}\" dir=\"{}\">", locale.tag, locale.direction())
}
