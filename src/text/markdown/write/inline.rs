//! Turns a parsed message into spans.

use super::setter::{Setter, braced};
use super::spans::{Image, Span, to_plain};
use super::translation_check::{is_harmless_link, is_source_tag};
use crate::base::diagnostic::{Outcome, excerpt};
use crate::engine::search::Bound;
use crate::text::expression::Shown;
use crate::text::markdown::syntax::forms::{FoundForm, InlineForm};
use crate::text::markdown::syntax::inline::{self, Inline};
use crate::text::markdown::syntax::links::{ImageSize, LooseLink};
use crate::text::markdown::syntax::mask::{PLACEHOLDER, split_expressions, unmask};
use crate::text::markdown::syntax::strays;
use pulldown_cmark::{Event, LinkType, Tag, TagEnd};

/// A filling is what takes the place of a form.
enum Filling {
    Spans(Vec<Span>),
    Size(ImageSize),
}

impl Setter<'_> {
    pub fn spans(&self, inline: Inline) -> Vec<Span> {
        let (mut ranges, mut fillings) = (Vec::new(), Vec::new());
        for found in &inline.forms {
            if let Some(filling) = self.form(found, &inline) {
                ranges.push(found.range.clone());
                fillings.push(filling);
            }
        }
        let events = if ranges.is_empty() {
            inline.events
        } else {
            inline.events_without(&ranges, &self.document.definitions)
        };
        let (mut spans, mut images, mut fillings) =
            (Vec::with_capacity(events.len()), Vec::new(), fillings.into_iter());
        for event in events {
            match event {
                Event::Text(text) => self.text(&text, &mut fillings, &mut spans),
                Event::Start(Tag::Image { dest_url, title, .. }) => {
                    images.push((spans.len(), self.url(&unmask(&dest_url), true), unmask(&title)))
                }
                Event::End(TagEnd::Image) => {
                    if let Some((start, url, title)) = images.pop() {
                        let alt = spans.split_off(start);
                        spans.push(image(url, &alt, title, ImageSize::default()));
                    }
                }
                event => match inline::formula(&event) {
                    Some(formula) => spans.extend(self.parsed_formula(&formula)),
                    None => spans.push(self.event(event)),
                },
            }
        }
        spans
    }

    /// Returns `None` for a form that stays as CommonMark reads it.
    fn form(&self, found: &FoundForm, inline: &Inline) -> Option<Filling> {
        let spans = match &found.form {
            InlineForm::Parsed(formula) => Vec::from_iter(self.parsed_formula(formula)),
            InlineForm::Formula(formula) => Vec::from_iter(self.guess(|| self.guessed_formula(formula))?),
            InlineForm::Price => vec![Span::text("$")],
            // A list of names is likelier than a link to a lesson that isn't there.
            InlineForm::Link(link) if link.is_name && link.target.contains(',') => {
                self.prose.translator.attempt(|| self.loose_link(link, inline.is_title)).0.ok()?
            }
            InlineForm::Link(link) => self.guess(|| self.loose_link(link, inline.is_title))?,
            InlineForm::Size(size) => return Some(Filling::Size(size.clone())),
            InlineForm::Stray(stray) => {
                self.report_stray(*stray, &inline.typed(found));
                return None;
            }
        };
        Some(Filling::Spans(spans))
    }

    /// Tries to set a form. The first release took it for text, so its faults are only notices.
    pub fn guess<T>(&self, set: impl FnOnce() -> Outcome<T>) -> Option<T> {
        let translator = self.prose.translator;
        let (value, faults) = translator.attempt(|| translator.keep(set()));
        let has_failed = faults.has_errors();
        translator.report_as_notices(faults);
        value.filter(|_| !has_failed)
    }

    fn loose_link(&self, link: &LooseLink, is_title: bool) -> Outcome<Vec<Span>> {
        let is_allowed =
            self.source.text.contains(&link.target) || (!link.is_image && is_harmless_link(&link.target));
        if self.is_translation && !is_allowed {
            return self.place.fail(
                format!(
                    "this translation brings in a link that its source lacks: `{}`",
                    excerpt(&link.target)
                ),
                "keep the source's target; write `[[target|your words]]` to change the words",
            );
        }
        let url = self.link(&link.target, link.is_image, link.is_name)?;
        let label = self.spans(Inline::parse(&link.label, &self.document.definitions, is_title));
        if link.is_image {
            return Ok(vec![image(url, &label, link.title.clone(), link.size.clone())]);
        }
        let start = Tag::Link {
            link_type: LinkType::Inline,
            dest_url: url.into(),
            title: link.title.clone().into(),
            id: "".into(),
        };
        Ok([vec![Span::Event(Event::Start(start))], label, vec![Span::Event(Event::End(TagEnd::Link))]]
            .concat())
    }

    fn event(&self, event: Event<'static>) -> Span {
        Span::Event(match event {
            Event::Code(code) => Event::Code(unmask(&code).into()),
            // Taking a form out, or splitting an old translation, may bare a tag that was never checked.
            Event::InlineHtml(html)
                if self.is_translation && !is_source_tag(&unmask(&html), &self.source.text) =>
            {
                Event::Text(unmask(&html).into())
            }
            Event::InlineHtml(html) => Event::InlineHtml(self.tag(&unmask(&html), true).into()),
            Event::Start(Tag::Link { link_type, dest_url, title, id }) if link_type != LinkType::Email => {
                let (dest_url, title) = (self.url(&unmask(&dest_url), false).into(), unmask(&title).into());
                Event::Start(Tag::Link { link_type, dest_url, title, id })
            }
            event => event,
        })
    }

    fn text(&self, masked: &str, fillings: &mut impl Iterator<Item = Filling>, spans: &mut Vec<Span>) {
        // A translation's emphasis is compared with its source's.
        if let Some(word) = strays::unparsed_emphasis(masked)
            .filter(|_| !self.is_translation && !self.source.text.contains("\\*"))
        {
            self.report_stray(strays::EMPHASIS, &unmask(word));
        }
        for (index, part) in masked.split(PLACEHOLDER).enumerate() {
            match ((index > 0).then(|| fillings.next()).flatten(), spans.last_mut()) {
                (Some(Filling::Spans(filling)), _) => spans.extend(filling),
                (Some(Filling::Size(size)), Some(Span::Image(image))) => image.size = size,
                _ => {}
            }
            if part.contains(['\x01', '{']) {
                self.text_with_expressions(part, spans);
            } else if !part.is_empty() {
                spans.push(Span::text(unmask(part)));
            }
        }
    }

    fn text_with_expressions(&self, masked: &str, spans: &mut Vec<Span>) {
        match masked.split_once("{{") {
            Some((_, rest)) if rest.starts_with(['<', '%']) => {
                self.report_stray(strays::SHORTCODE, &format!("{{{{{}", unmask(rest)))
            }
            Some(_) => self.report(self.place.find("{{").error(
                "this expression isn't closed",
                "end it with `}}`, and close its quotes; write `\\{{` for plain braces",
            )),
            None => {}
        }
        for (words, is_expression) in split_expressions(masked) {
            match is_expression.then(|| self.evaluate(&words)) {
                None => spans.push(Span::text(words)),
                Some(None) => spans.push(Span::text(braced(&words))),
                // A line must not break between a bound's sign and its number.
                Some(Some(shown @ Shown::Reading(reading))) if reading.bound != Bound::Exact => {
                    spans.extend([
                        Span::html("<span class=\"bound\">"),
                        Span::text(self.in_words(&shown)),
                        Span::html("</span>"),
                    ])
                }
                Some(Some(shown)) => spans.push(Span::text(self.in_words(&shown))),
            }
        }
    }
}

/// Obsidian writes the size at the end of the alt text: `![A tree|300](tree.png)`.
fn image(url: String, alt: &[Span], title: String, size: ImageSize) -> Span {
    let alt = to_plain(alt);
    let sized = alt
        .rsplit_once('|')
        .and_then(|(words, size)| Some((words.trim_end().to_owned(), ImageSize::read(size)?)));
    let (alt, size) = sized.unwrap_or((alt, size));
    Span::Image(Image { url, alt, title, size })
}
