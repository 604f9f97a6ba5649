//! Parses one message as inline Markdown.

use super::forms::{self, FoundForm, InlineForm, Taken, TakenRanges};
use super::formulas::Formula;
use super::mask::{FILLER, PLACEHOLDER, hide, mask, unmask, with_cjk_emphasis, without_controls};
use pulldown_cmark::{
    BrokenLink, BrokenLinkCallback, Event, LinkType, Options, Parser, Tag, TagEnd, TextMergeStream,
};
use std::collections::{HashMap, HashSet};
use std::ops::Range;

pub const EXTENSIONS: Options = Options::ENABLE_TABLES
    .union(Options::ENABLE_FOOTNOTES)
    .union(Options::ENABLE_STRIKETHROUGH)
    .union(Options::ENABLE_MATH)
    .union(Options::ENABLE_GFM);

/// Definitions are what a message can refer to elsewhere in its file, by labels in lower case.
#[derive(Debug, Default)]
pub struct Definitions {
    /// Each link has a destination and a title.
    pub links: HashMap<String, (String, String)>,
    pub footnotes: HashSet<String>,
}

pub fn label_key(label: &str) -> String {
    label.split_whitespace().collect::<Vec<_>>().join(" ").to_lowercase()
}

/// A filler starts each line, so that a translation that starts with `1.` or `#` stays inline.
const LINE_START: &str = "\x1e ";

/// An inline is one parsed message.
pub struct Inline {
    /// The text is masked, and the forms' ranges are within it.
    text: String,
    /// The events are CommonMark's reading, still masked. Which text is a message, and whether a
    /// translation is allowed, both depend on it.
    pub events: Vec<Event<'static>>,
    /// There are no forms unless the parser has missed one.
    pub forms: Vec<FoundForm>,
    pub is_title: bool,
}

impl Inline {
    /// `message` has no soft breaks. HTML in a title is text.
    pub fn parse(message: &str, definitions: &Definitions, is_title: bool) -> Self {
        let is_markup = |byte: u8| {
            matches!(
                byte,
                ..b' ' | b'*' | b'_' | b'[' | b']' | b'<' | b'>' | b'~' | b'&' | b'\\' | b'`' | b'$' | b'{'
            )
        };
        if !message.bytes().any(is_markup) {
            let (text, forms) = (message.to_owned(), forms::find(message, &TakenRanges::new()));
            return Self { events: vec![Event::Text(text.clone().into())], text, forms, is_title };
        }
        let masked = with_cjk_emphasis(mask(&without_controls(message)));
        let text = LINE_START.to_owned()
            + &masked.replace('\n', &format!("\n{LINE_START}")).replace("\\{{", &format!("\\{{{FILLER}{{"));
        // Most messages have nothing like a form, and needn't be parsed a second time.
        let mut forms = forms::find(&text, &TakenRanges::new());
        if !forms.is_empty() {
            forms = forms::find(&text, &taken_ranges(&text, definitions));
        }
        if forms.iter().all(|found| matches!(found.form, InlineForm::Parsed(_))) {
            forms.clear();
        }
        Self { events: events(&text, definitions, is_title), text, forms, is_title }
    }

    /// Returns a form as its author typed it.
    pub fn typed(&self, found: &FoundForm) -> String {
        unmask(&self.text[found.range.clone()])
    }

    /// Parses the message again, with a [`PLACEHOLDER`] for each of these ranges of forms.
    pub fn events_without(&self, ranges: &[Range<usize>], definitions: &Definitions) -> Vec<Event<'static>> {
        let (mut text, mut done) = (String::new(), 0);
        for range in ranges {
            text += &self.text[done..range.start];
            text.push(PLACEHOLDER);
            done = range.end;
        }
        let mut bytes = (text + &self.text[done..]).into_bytes();
        // Every formula is a form, so the dollar signs that are left must not pair up.
        for at in 1..bytes.len() {
            if bytes[at] == b'$' && bytes[at - 1] != b'\\' {
                hide(&mut bytes[at]);
            }
        }
        events(&String::from_utf8(bytes).unwrap_or_default(), definitions, self.is_title)
    }

    /// Lists the LaTeX of all that is or looks like a formula, in order.
    pub fn formulas(&self) -> Vec<String> {
        if self.forms.is_empty() {
            return self.events.iter().filter_map(formula).map(|formula| formula.latex).collect();
        }
        let latex = |found: &FoundForm| match &found.form {
            InlineForm::Parsed(formula) | InlineForm::Formula(formula) => Some(formula.latex.clone()),
            _ => None,
        };
        self.forms.iter().filter_map(latex).collect()
    }
}

/// Returns the formula that an event holds.
pub fn formula(event: &Event<'_>) -> Option<Formula> {
    let (Event::InlineMath(latex) | Event::DisplayMath(latex)) = event else { return None };
    // GitHub lets backticks guard a formula: $`x`$.
    let guarded = latex.strip_prefix('`').and_then(|latex| latex.strip_suffix('`'));
    Some(Formula {
        latex: unmask(guarded.unwrap_or(latex)),
        is_display: matches!(event, Event::DisplayMath(_)),
    })
}

fn parser<'a>(text: &'a str, definitions: &'a Definitions) -> Parser<'a, impl BrokenLinkCallback<'a>> {
    let find_link = |link: BrokenLink<'a>| {
        let (target, title) = definitions.links.get(&label_key(&link.reference))?;
        Some((target.as_str().into(), title.as_str().into()))
    };
    // The old footnotes need no definition in the text that is parsed.
    Parser::new_with_broken_link_callback(text, EXTENSIONS | Options::ENABLE_OLD_FOOTNOTES, Some(find_link))
}

fn events(text: &str, definitions: &Definitions, is_title: bool) -> Vec<Event<'static>> {
    let events = TextMergeStream::new(parser(text, definitions)).filter_map(|event| match event {
        Event::Start(Tag::Paragraph) | Event::End(TagEnd::Paragraph) => None,
        Event::Text(text) if text.starts_with(LINE_START) => {
            Some(Event::Text(text[LINE_START.len()..].to_owned().into()))
        }
        Event::FootnoteReference(label) if !definitions.footnotes.contains(&label_key(&label)) => {
            Some(Event::Text(format!("[^{label}]").into()))
        }
        Event::InlineHtml(html) if is_title => Some(Event::Text(html.into_static())),
        event => Some(event.into_static()),
    });
    events.collect()
}

fn taken_ranges(text: &str, definitions: &Definitions) -> TakenRanges {
    // The line's start is always taken, which tells the search that the parser has been asked.
    let (mut taken, mut last_end) = (TakenRanges::from([(0, (LINE_START.len(), Taken::Markup))]), 0);
    for (event, range) in parser(text, definitions).into_offset_iter() {
        let (range, what) = match &event {
            Event::Start(Tag::Link { link_type: LinkType::Autolink | LinkType::Email, .. })
            | Event::InlineHtml(_) => (range, Some(Taken::Markup)),
            Event::FootnoteReference(label) if definitions.footnotes.contains(&label_key(label)) => {
                (range, Some(Taken::Markup))
            }
            Event::Start(Tag::Link { .. }) => (range.start..range.start + 1, Some(Taken::Markup)),
            Event::Start(Tag::Image { .. }) => (range.start..range.start + 2, Some(Taken::Markup)),
            Event::End(TagEnd::Link) => (last_end..range.end, Some(Taken::Markup)),
            Event::End(TagEnd::Image) => (last_end..range.end, Some(Taken::ImageEnd)),
            Event::Code(_) => (range, Some(Taken::Code)),
            event => (range, formula(event).map(Taken::Formula)),
        };
        last_end = range.end;
        taken.extend(what.filter(|_| !range.is_empty()).map(|what| (range.start, (range.end, what))));
    }
    taken
}
