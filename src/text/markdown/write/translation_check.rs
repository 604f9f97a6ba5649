//! Checks that a translation keeps the numbers that its source computes, and makes a page do nothing new.

use crate::base::diagnostic::{Diagnostic, Outcome, Place, Text, excerpt};
use crate::text::expression::{check_same_readings, pieces};
use crate::text::markdown::read::message::{expressions, insides};
use crate::text::markdown::syntax::forms::{FoundForm, InlineForm};
use crate::text::markdown::syntax::inline::{Inline, label_key};
use crate::text::markdown::syntax::mask::unmask;
use crate::text::markdown::syntax::raw_html;
use pulldown_cmark::{Event, LinkType, Tag};
use std::collections::BTreeSet;

#[derive(Default)]
struct Contents {
    /// A tag is listed as often as it occurs.
    tags: Vec<String>,
    links: BTreeSet<String>,
    images: BTreeSet<String>,
    footnotes: BTreeSet<String>,
}

impl Contents {
    fn of(events: &[Event<'_>]) -> Self {
        let mut found = Self::default();
        for event in events {
            match event {
                Event::InlineHtml(html) | Event::Html(html) => {
                    found.tags.push(raw_html::without_words(&unmask(html)))
                }
                Event::Start(Tag::Link { link_type: LinkType::Email, .. }) => {}
                Event::Start(Tag::Link { dest_url, .. }) => drop(found.links.insert(unmask(dest_url))),
                Event::Start(Tag::Image { dest_url, .. }) => drop(found.images.insert(unmask(dest_url))),
                Event::FootnoteReference(label) => drop(found.footnotes.insert(label_key(label))),
                _ => {}
            }
        }
        found
    }
}

pub fn check_inline(source: &[Event<'_>], translation: &[Event<'_>], written: &Text) -> Outcome<()> {
    let (ours, theirs, place) = (Contents::of(source), Contents::of(translation), &written.place);
    let refuse = |what: &str, which: &str, hint: &str| {
        place.fail(
            format!("this translation brings in {what} that its source lacks: `{}`", excerpt(which)),
            hint,
        )
    };
    if let Some(fence) = written.text.lines().map(str::trim_start).find(|line| opens_fence(line))
        && written.text.contains('\n')
    {
        return refuse("a fenced block", fence, "a translation is inline text; blocks belong in the lesson");
    }
    if let Some(tag) = theirs.tags.iter().find(|tag| !ours.tags.contains(tag)) {
        return refuse("HTML", tag, "use Markdown, or write `\\<` for a plain `<`");
    }
    // Tags may be left out, but only in pairs.
    for closing in ours.tags.iter().filter(|tag| tag.starts_with("</")) {
        if left_open(&theirs.tags, closing) != left_open(&ours.tags, closing) {
            return place.fail(
                format!("`{}` doesn't match its opening tag in this translation", excerpt(closing)),
                "keep both tags of the pair, or neither",
            );
        }
    }
    if let Some(link) = theirs.links.difference(&ours.links).find(|link| !is_harmless_link(link)) {
        return refuse("a link", link, "keep the source's link, or link to a web page with `https://`");
    }
    if let Some(image) = theirs.images.difference(&ours.images).next() {
        return refuse("an image", image, "translate the text in `![…]`, and keep the path");
    }
    if let Some(label) = theirs.footnotes.symmetric_difference(&ours.footnotes).next() {
        return place.fail(
            format!("this translation and its source differ in the footnote `[^{label}]`"),
            "keep the source's footnote marks as they are",
        );
    }
    same_readings(&expressions(source), &expressions(translation), place)
}

/// A translator may well point to a page in their own language.
pub fn is_harmless_link(link: &str) -> bool {
    ["https://", "http://", "mailto:", "#"].iter().any(|start| link.starts_with(start))
}

/// Tells whether a source has this tag, whatever words the tag holds.
pub fn is_source_tag(tag: &str, source: &str) -> bool {
    source.contains(tag) || raw_html::without_words(source).contains(&raw_html::without_words(tag))
}

/// Warns of what is allowed but seldom meant: markup that no longer works.
pub fn lost_markup(source: &Inline, translation: &Inline, place: &Place) -> Vec<Diagnostic> {
    let [ours, theirs] = [source, translation].map(|inline| {
        let found = Contents::of(&inline.events);
        &found.links | &found.images
    });
    let lost_link = ours.difference(&theirs).next().filter(|_| theirs.len() < ours.len()).map(|lost| {
        place.warning(
            format!("this translation leaves out its source's link to `{}`", excerpt(lost)),
            "write `[your words](target)` with no space before `(`, or for `[name]`, `[your words][name]`",
        )
    });
    let shows = |inline: &Inline, mark: &str| {
        inline.events.iter().any(|event| matches!(event, Event::Text(text) if text.contains(mark)))
    };
    let is_formula = |found: &FoundForm| matches!(found.form, InlineForm::Formula(_) | InlineForm::Price);
    let is_understood = |mark: &str| mark == "$" && translation.forms.iter().any(is_formula);
    let hints = [
        ("$", "close the formula with a `$`, and close its braces"),
        (
            "**",
            "put each `**` right against a letter: `\"**word**\"`, and not `**\"word\"**` or `** word **`",
        ),
    ];
    let stray_marks = (hints.into_iter())
        .filter(|(mark, _)| shows(translation, mark) && !shows(source, mark) && !is_understood(mark))
        .map(|(mark, hint)| place.warning(format!("this translation would show a bare `{mark}`"), hint));
    lost_link.into_iter().chain(stray_marks).collect()
}

fn opens_fence(line: &str) -> bool {
    line.starts_with("~~~") || (line.starts_with("```") && !line.trim_start_matches('`').contains('`'))
}

/// Counts how many more of the tags open an element like the one that `closing` ends than close one.
fn left_open(tags: &[String], closing: &str) -> isize {
    let alike = tags.iter().filter(|tag| raw_html::name(tag) == raw_html::name(closing));
    alike.map(|tag| if tag.starts_with("</") { -1 } else { 1 }).sum()
}

/// Checks a block of HTML, whose tags are the page's structure and must all stay.
pub fn check_html(source: &str, translation: &str, place: &Place) -> Outcome<()> {
    let [ours, theirs] = [source, translation].map(|html| {
        let mut tags: Vec<String> =
            raw_html::runs(html).into_iter().map(|run| raw_html::without_words(run.tag)).collect();
        tags.sort();
        tags
    });
    if ours != theirs {
        return place.fail(
            "this translation's HTML tags aren't those of its source",
            "change only the words between the tags, and those of `alt` and `title`",
        );
    }
    check_code(source, translation, place)
}

/// Checks a `computed` code block.
pub fn check_code(source: &str, translation: &str, place: &Place) -> Outcome<()> {
    let all = |code| insides(pieces(code));
    same_readings(&all(source), &all(translation), place)
}

fn same_readings(source: &[String], translation: &[String], place: &Place) -> Outcome<()> {
    let [source, translation] =
        [source, translation].map(|all| all.iter().map(String::as_str).collect::<Vec<_>>());
    check_same_readings(&source, &translation, place)
}
