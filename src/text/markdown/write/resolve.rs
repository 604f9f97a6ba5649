//! A document in one language: messages looked up, expressions printed and links rewritten.

use super::item::Item;
use super::prose::Prose;
use super::setter::Setter;
use super::solutions::{is_titled_solution, without_solutions};
use super::spans::{Resolved, Span};
use super::wording::Chooser;
use super::{direction, translation_check};
use crate::base::diagnostic::Text;
use crate::text::markdown::read::message::{code_language, comments, html_has_language, join_lines};
use crate::text::markdown::read::origin::Origin;
use crate::text::markdown::read::{Document, Element};
use crate::text::markdown::syntax::callouts::Kind;
use crate::text::markdown::syntax::formulas::Formula;
use crate::text::markdown::syntax::strays;
use crate::text::translator::{Context, Wording};
use pulldown_cmark::Event;

impl<'a> Prose<'a> {
    pub fn items(&self, document: &Document) -> Vec<Item<'a>> {
        let message = |text| {
            self.resolve(Context::Prose, text, document, document.origin(text), document.comments(text))
        };
        let items = document.elements.iter().map(|element| match element {
            Element::Structure(event) => Item::Structure(event.clone()),
            Element::Message(text) => Item::Message(message(text)),
            Element::Heading { level, anchor, message: text } => Item::Heading {
                level: *level,
                id: anchor.id.clone(),
                alias: anchor.alias.clone(),
                message: message(text),
            },
            Element::Code { info, code } => self.code(info, code, document),
            Element::RawHtml(html) => Item::RawHtml(
                self.lenient_if(document.origin(html).is_some(), || self.html_block(html, document)),
            ),
            Element::Block(index) => Item::Block(*index),
            Element::CalloutStart { kind, fold, title, id } => {
                let is_secret = document.hides_solutions
                    && kind.look != "solution"
                    && title.as_ref().is_some_and(|title| is_titled_solution(title, *fold, self.translator));
                // An old translation may have no title of its own.
                let title = title.as_ref().map(message).filter(|title| !title.spans.is_empty());
                Item::CalloutStart {
                    look: if is_secret { "solution" } else { kind.look },
                    fold: *fold,
                    title: title.unwrap_or_else(|| self.default_title(*kind)),
                    id: id.clone(),
                }
            }
            Element::CalloutEnd => Item::CalloutEnd,
        });
        // Solutions are resolved even so, since a catalogue must list them for wherever else they show.
        let items = items.collect();
        if document.hides_solutions { without_solutions(items) } else { items }
    }

    /// Resolves a message from YAML, such as a caption or a title. HTML in a title is text. `within` is
    /// the document whose link definitions and macros it may use.
    pub fn message(&self, context: Context, text: &Text, within: Option<&Document>) -> Resolved<'a> {
        self.unjoined(context, text, within, within.and_then(|document| document.origin(text)))
    }

    /// Resolves a message that the first release didn't show here, so its catalogues may lack it.
    pub fn new_message(&self, context: Context, text: &Text, within: Option<&Document>) -> Resolved<'a> {
        self.unjoined(context, text, within, Some(&Origin::Joined(Vec::new())))
    }

    fn unjoined(
        &self,
        context: Context,
        text: &Text,
        within: Option<&Document>,
        origin: Option<&Origin>,
    ) -> Resolved<'a> {
        let joined = Text {
            text: join_lines(&text.text, 0, self.translator.language_of(text).is_unspaced()),
            place: text.place.clone(),
        };
        self.resolve(context, &joined, within.unwrap_or(&Document::default()), origin, &comments(&text.text))
    }

    fn default_title(&self, kind: Kind) -> Resolved<'a> {
        let title = self.translator.ui(kind.title_key.unwrap_or("prose_note"));
        Resolved { spans: vec![Span::text(title)], locale: self.translator.locale }
    }

    /// Text that the first release didn't read as it is read now may have faults that it never saw.
    fn lenient_if<T>(&self, is_lenient: bool, set: impl FnOnce() -> T) -> T {
        if !is_lenient {
            return set();
        }
        let (value, faults) = self.translator.attempt(set);
        self.translator.report_as_notices(faults);
        value
    }

    fn resolve(
        &self,
        context: Context,
        source: &Text,
        document: &Document,
        origin: Option<&Origin>,
        comments: &[String],
    ) -> Resolved<'a> {
        let words = Chooser { translator: self.translator, document, context }.words(source, origin);
        let (locale, is_translation) = (words.locale, words.is_translation);
        let is_words =
            |event: &Event<'_>| matches!(event, Event::Text(text) if text.contains(char::is_alphanumeric));
        let is_kramdown_sentence = document.is_kramdown && words.inline.events.iter().any(is_words);
        let setter = Setter {
            place: &words.place,
            is_translation,
            comments,
            is_kramdown_sentence,
            ..Setter::new(*self, document, source, locale)
        };
        let spans = self.lenient_if(matches!(origin, Some(Origin::Joined(_))), || setter.spans(words.inline));
        Resolved { spans: if locale.is_rtl { direction::isolate(spans) } else { spans }, locale }
    }

    fn as_written<'t>(&'t self, source: &'t Text) -> Wording<'t> {
        Wording {
            text: &source.text,
            place: &source.place,
            locale: self.translator.locale,
            is_translation: false,
        }
    }

    fn html_block(&self, html: &Text, document: &Document) -> Vec<Span> {
        let (translator, source) =
            (self.translator, Text { text: html.text.trim().to_owned(), place: html.place.clone() });
        let Wording { text, place, locale, is_translation } = match document.origin(html) {
            _ if !html_has_language(&source.text) => self.as_written(&source),
            Some(_) => translator.look_up_new(Context::Prose, &source),
            None => translator.look_up(Context::Prose, &source),
        };
        if is_translation
            && translator.keep(translation_check::check_html(&source.text, text, place)).is_none()
        {
            return Vec::new();
        }
        Setter { place, is_translation, ..Setter::new(*self, document, &source, locale) }.html_block(text)
    }

    fn code(&self, info: &str, code: &Text, document: &Document) -> Item<'a> {
        let (translator, language) = (self.translator, code_language(info));
        let says = |word: &str| info.split([' ', '\t', ',']).any(|said| said == word);
        let source = Text {
            text: code.text.strip_suffix('\n').unwrap_or(&code.text).to_owned(),
            place: code.place.clone(),
        };
        let is_maths = language == "math";
        let Wording { text, place, locale, is_translation } =
            if says("translate") && !source.text.trim().is_empty() {
                translator.look_up(Context::Prose, &source)
            } else if is_maths && source.text.contains("\\text") {
                translator.look_up_new(Context::Prose, &source)
            } else {
                self.as_written(&source)
            };
        if is_translation && (says("computed") || is_maths) {
            self.lenient_if(!says("computed"), || {
                translator.keep(translation_check::check_code(&source.text, text, place))
            });
        }
        let setter = Setter { place, is_translation, ..Setter::new(*self, document, &source, locale) };
        let as_formula = || setter.guessed_formula(&Formula { latex: format!("{text}\n"), is_display: true });
        if let Some(formula) = is_maths.then(|| setter.guess(as_formula)).flatten() {
            return Item::RawHtml(
                formula
                    .map_or_else(Vec::new, |formula| vec![Span::html("<p>"), formula, Span::html("</p>\n")]),
            );
        }
        if strays::DIAGRAMS.contains(&language.as_str()) {
            setter.report_stray(strays::DIAGRAM, text.trim());
        }
        let code = if says("computed") {
            setter.fill(text, |shown| shown.code(locale), str::to_owned)
        } else {
            text.to_owned()
        };
        Item::Code { language, code: code + "\n" }
    }
}
