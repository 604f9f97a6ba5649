//! Looks one page's messages up, and records them.

use super::catalogue::Catalogue;
use super::interface;
use super::message::{Context, Log, Message, State};
use super::plain_check::check_expressions;
use crate::base::diagnostic::{Diagnostic, Diagnostics, Outcome, Place, Text};
use crate::engine::phrase::{NUMBERED_NODE, Phrase, Term};
use crate::engine::search::write_tuple;
use crate::engine::tree::{Datum, NodeId, Tree};
use crate::text::expression::{self, Variables};
use crate::text::locale::Locale;
#[cfg(not(target_family = "wasm"))]
use crate::text::maths::Macros;
use std::cell::RefCell;

/// The words to show for a message.
#[derive(Clone, Copy)]
pub struct Wording<'a> {
    pub text: &'a str,
    pub place: &'a Place,
    /// The language that `text` is in.
    pub locale: &'a Locale,
    pub is_translation: bool,
}

/// Serves one page in one language.
pub struct Translator<'a> {
    pub locale: &'a Locale,
    pub source: &'a Locale,
    /// The course's formulas may use these, in every language.
    #[cfg(not(target_family = "wasm"))]
    pub macros: &'a Macros,
    pub catalogue: &'a Catalogue,
    records: bool,
    /// The file of a whole-page translation, whose text is in the page's language already.
    own_file: Option<&'a str>,
    log: RefCell<Log>,
}

impl<'a> Translator<'a> {
    pub fn new(locale: &'a Locale, source: &'a Locale, catalogue: &'a Catalogue, records: bool) -> Self {
        Self {
            locale,
            source,
            #[cfg(not(target_family = "wasm"))]
            macros: Macros::none(),
            catalogue,
            records,
            own_file: None,
            log: RefCell::default(),
        }
    }

    #[cfg(not(target_family = "wasm"))]
    pub fn with_macros(self, macros: &'a Macros) -> Self {
        Self { macros, ..self }
    }

    pub fn with_own_file(self, own_file: Option<&'a str>) -> Self {
        Self { own_file, ..self }
    }

    fn is_own(&self, message: &Text) -> bool {
        self.own_file == Some(message.place.file_name())
    }

    /// Returns the language that a message is written in.
    pub fn language_of(&self, message: &Text) -> &'a Locale {
        if self.is_own(message) { self.locale } else { self.source }
    }

    pub fn into_log(self) -> Log {
        self.log.into_inner()
    }

    /// Tells whether anything so far has had to stay in another language.
    pub fn has_gaps(&self) -> bool {
        self.log.borrow().messages.iter().any(|message| message.state != State::Translated)
    }

    /// Notes a step's errors in the log, for callers that carry on without its value.
    pub fn keep<T>(&self, outcome: Outcome<T>) -> Option<T> {
        self.log.borrow_mut().diagnostics.keep(outcome)
    }

    pub fn report(&self, diagnostic: Diagnostic) {
        self.log.borrow_mut().diagnostics.add(diagnostic);
    }

    /// Runs a step, and hands back what it reported instead of logging it.
    pub fn attempt<T>(&self, step: impl FnOnce() -> T) -> (T, Diagnostics) {
        let earlier = std::mem::take(&mut self.log.borrow_mut().diagnostics);
        let value = step();
        (value, std::mem::replace(&mut self.log.borrow_mut().diagnostics, earlier))
    }

    pub fn report_as_notices(&self, faults: Diagnostics) {
        faults.iter().for_each(|fault| self.report(fault.clone().into_notice()));
    }

    /// Tells whether [`Translator::look_up`] would find a translation, and records nothing.
    pub fn has_translation(&self, context: Context, message: &Text) -> bool {
        !self.is_own(message)
            && self.locale.tag != self.source.tag
            && self.catalogue.get(context, &message.text, State::Missing).is_ok()
    }

    pub fn look_up<'t>(&'t self, context: Context, message: &'t Text) -> Wording<'t> {
        self.look_up_or(State::Missing, context, message)
    }

    /// Looks up text that an earlier release didn't ask to have translated.
    pub fn look_up_new<'t>(&'t self, context: Context, message: &'t Text) -> Wording<'t> {
        self.look_up_or(State::Newer, context, message)
    }

    /// `absent` is the state of a message that the catalogue doesn't list.
    fn look_up_or<'t>(&'t self, absent: State, context: Context, message: &'t Text) -> Wording<'t> {
        if self.is_own(message) {
            return Wording {
                text: &message.text,
                place: &message.place,
                locale: self.locale,
                is_translation: false,
            };
        }
        let found = if self.locale.tag == self.source.tag {
            Err(State::Translated)
        } else {
            self.catalogue.get(context, &message.text, absent)
        };
        self.note(context, message, found.err().unwrap_or(State::Translated));
        match found {
            Ok(Text { text, place }) => Wording { text, place, locale: self.locale, is_translation: true },
            Err(_) => Wording {
                text: &message.text,
                place: &message.place,
                locale: self.source,
                is_translation: false,
            },
        }
    }

    fn note(&self, context: Context, message: &Text, state: State) {
        if self.records || state != State::Translated {
            let (source, place) = (message.text.clone(), message.place.clone());
            self.log.borrow_mut().messages.push(Message {
                context,
                source,
                place,
                state,
                values: Vec::new(),
            });
        }
    }

    /// Tells the translator of `source`, just looked up, what an expression in it prints.
    pub fn note_value(&self, source: &str, expression: &str, print: impl FnOnce() -> String) {
        if self.records
            && let Some(message) = self
                .log
                .borrow_mut()
                .messages
                .iter_mut()
                .rev()
                .take(100)
                .find(|message| message.source == source)
        {
            message.values.push((expression.trim().to_owned(), print()));
        }
    }

    /// Looks up plain text: a title, a move or a note. A label without letters needs no translating.
    pub fn label<'t>(&'t self, context: Context, label: &'t Text) -> Wording<'t> {
        if !label.text.contains(char::is_alphabetic) {
            return Wording {
                text: &label.text,
                place: &label.place,
                locale: self.locale,
                is_translation: false,
            };
        }
        let wording = self.look_up(context, label);
        if wording.is_translation {
            self.keep(check_expressions(&label.text, wording.text, wording.place));
        }
        wording
    }

    /// Returns a node's name as a reader sees it.
    pub fn name(&self, tree: &Tree, id: NodeId) -> String {
        self.say_term(&Term::node(tree, id))
    }

    pub fn say(&self, phrase: &Phrase) -> String {
        let fill = |variables: Variables, (name, term): &(&str, Term)| match term {
            Term::Data(datum) => variables.with(*name, datum.clone()),
            words => variables.with(*name, self.say_term(words)),
        };
        let said = self.ui_with(&phrase.key, &phrase.values.iter().fold(Variables::default(), fill));
        // A name keeps its case at the start of a sentence, but the "node" before a number doesn't.
        let is_opening = |(_, term): &(&str, Term)| match term {
            Term::Phrase(node) if node.key == NUMBERED_NODE => said.starts_with(&self.say(node)),
            _ => false,
        };
        if !phrase.values.iter().any(is_opening) {
            return said;
        }
        let (first, rest) = said.split_at(said.ceil_char_boundary(1));
        first.to_uppercase() + rest
    }

    pub fn say_term(&self, term: &Term) -> String {
        match term {
            Term::Data(Datum::Text(text)) => text.clone(),
            Term::Data(Datum::Number(number)) => self.locale.number(*number),
            Term::Data(Datum::Inexact(number)) => self.locale.two_decimals(*number),
            Term::Data(other) => other.to_string(),
            Term::Phrase(phrase) => self.say(phrase),
            Term::Formula(parts) => {
                // Between two numbers in Arabic digits, a sign would take their direction and be mirrored.
                let has_numbers =
                    parts.iter().filter(|it| matches!(it, Term::Data(Datum::Number(_)))).count() > 1;
                let mark = if self.locale.is_rtl && has_numbers { "\u{200e}" } else { "" };
                self.locale
                    .isolate(&parts.iter().map(|part| self.say_term(part)).collect::<Vec<_>>().join(mark))
            }
            Term::Run(parts) => parts.iter().map(|part| self.say_term(part)).collect(),
            Term::List(items) => {
                self.locale.list(&items.iter().map(|item| self.say_term(item)).collect::<Vec<_>>())
            }
            Term::Tuple(parts) => {
                self.locale.isolate(&write_tuple(parts.iter().map(|&part| self.locale.compact_number(part))))
            }
            Term::Stats(stats) => stats.write(|number| self.locale.compact_number(number)),
            Term::PlayerName(name) => self.label(Context::Player, name).text.to_owned(),
            Term::Either(choices) => self.either(choices.iter().map(|choice| self.say_term(choice))),
        }
    }

    pub fn either(&self, choices: impl IntoIterator<Item = String>) -> String {
        choices.into_iter().collect::<Vec<_>>().join(&format!(" {} ", self.ui("exam_answer_or")))
    }

    /// Returns interface text by its key in `templates/text/`, as plain text.
    pub fn ui(&self, key: &str) -> String {
        self.ui_with(key, &Variables::default())
    }

    pub fn ui_with(&self, key: &str, variables: &Variables) -> String {
        let wording = self.ui_wording(key);
        let filled = self
            .keep(expression::fill(wording.text, variables, wording.locale, wording.place))
            .unwrap_or_default();
        if wording.locale.is_rtl == self.locale.is_rtl { filled } else { self.locale.isolate(&filled) }
    }

    /// The catalogue overrides what we ship, and English stands in where there is neither.
    pub fn ui_wording(&self, key: &str) -> Wording<'_> {
        let entry = interface::entry(key);
        // An update lists all the interface text, so what it left out didn't exist then.
        let own = self.catalogue.get(Context::Interface, &entry.english.text, State::Newer);
        if let Ok(own) = own {
            self.keep(check_expressions(&entry.english.text, &own.text, &own.place));
        }
        let found = own.or_else(|state| entry.shipped(self.locale).ok_or(state));
        self.note(Context::Interface, &entry.english, found.err().unwrap_or(State::Translated));
        let (Text { text, place }, locale) =
            found.map_or((&entry.english, interface::english()), |text| (text, self.locale));
        Wording { text, place, locale, is_translation: own.is_ok() }
    }
}
