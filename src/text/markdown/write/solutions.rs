//! Takes the solutions out of a text that students are to answer.

use super::item::{Item, inside};
use super::spans::Span;
use crate::base::diagnostic::{Text, excerpt};
use crate::text::markdown::syntax::Fold;
use crate::text::markdown::syntax::inline::label_key;
use crate::text::translator::Translator;
use pulldown_cmark::{Event, Tag};
use std::collections::HashSet;

/// A title that has one of these may be a solution's.
const TITLES: [&str; 14] = [
    "solution",
    "solutions",
    "answer",
    "answers",
    "løsning",
    "svar",
    "fasit",
    "soluție",
    "răspuns",
    "풀이",
    "정답",
    "解答",
    "答え",
    "پاسخ",
];

/// Tells whether a callout of another kind is a solution by its title, as `??? success "Solution"` is.
/// One that only may be gets a notice.
pub fn is_titled_solution(title: &Text, fold: Fold, translator: &Translator<'_>) -> bool {
    let lower = title.text.to_lowercase();
    let words: Vec<&str> =
        lower.split(|c: char| !c.is_alphabetic()).filter(|word| !word.is_empty()).collect();
    let is_named = words.iter().any(|word| TITLES.contains(word));
    let (is_bare, is_folded) = (words.len() == 1, fold != Fold::Never);
    if is_named && is_bare != is_folded {
        translator.report(title.place.notice(
            format!("`{}` is printed on the paper, for students to read", excerpt(&title.text)),
            "if it gives an answer away, make it a `solution` block, which is left out",
        ));
    }
    is_named && is_bare && is_folded
}

/// Drops each solution, whether it starts open or closed, and the footnotes that only solutions have.
pub fn without_solutions(items: Vec<Item<'_>>) -> Vec<Item<'_>> {
    let (rest, solutions) =
        split_off(items, |item| matches!(item, Item::CalloutStart { look: "solution", .. }));
    let secret = &footnote_marks(&solutions) - &footnote_marks(&rest);
    let is_secret = |item: &Item<'_>| match item {
        Item::Structure(Event::Start(Tag::FootnoteDefinition(label))) => secret.contains(&label_key(label)),
        _ => false,
    };
    split_off(rest, is_secret).0
}

/// Returns what is left, and the blocks that `starts_block` picks.
fn split_off<'a>(
    items: Vec<Item<'a>>,
    starts_block: impl Fn(&Item<'a>) -> bool,
) -> (Vec<Item<'a>>, Vec<Item<'a>>) {
    let (mut items, mut rest, mut picked) = (items.into_iter(), Vec::new(), Vec::new());
    while let Some(item) = items.next() {
        if starts_block(&item) {
            picked.push(item);
            picked.extend(inside(&mut items));
        } else {
            rest.push(item);
        }
    }
    (rest, picked)
}

fn footnote_marks(items: &[Item<'_>]) -> HashSet<String> {
    let spans = items.iter().flat_map(|item| match item {
        Item::Message(message)
        | Item::Heading { message, .. }
        | Item::CalloutStart { title: message, .. } => message.spans.as_slice(),
        _ => &[],
    });
    let label = |span: &Span| match span {
        Span::Event(Event::FootnoteReference(label)) => Some(label_key(label)),
        _ => None,
    };
    spans.filter_map(label).collect()
}
