//! Finds the forms in a message: the marks that CommonMark reads as text, and authors mean otherwise.
//!
//! A form is only a guess. Whoever sets the message tries each one, and one that fails stays as
//! CommonMark reads it, so no guess can stop a course from building.

use super::formulas::{self, Formula};
use super::links::{self, ImageSize, LooseLink};
use super::strays::{self, Stray};
use std::collections::BTreeMap;
use std::ops::Range;

#[derive(Debug, Clone)]
pub enum InlineForm {
    /// The parser found this formula, so it is no guess.
    Parsed(Formula),
    Formula(Formula),
    /// This dollar sign belongs to a price.
    Price,
    Link(LooseLink),
    /// This is the size of the image before it.
    Size(ImageSize),
    Stray(Stray),
}

#[derive(Debug, Clone)]
pub struct FoundForm {
    pub range: Range<usize>,
    pub form: InlineForm,
}

/// This is what the parser made of some text, which therefore starts no form.
pub enum Taken {
    Formula(Formula),
    Code,
    /// Markup is a tag, or a link's brackets and target.
    Markup,
    ImageEnd,
}

/// Each range that is taken is kept by its start, with its end.
pub type TakenRanges = BTreeMap<usize, (usize, Taken)>;

/// Finds the forms in masked text, in order.
pub fn find(text: &str, taken: &TakenRanges) -> Vec<FoundForm> {
    let (mut found, mut at): (Vec<FoundForm>, _) = (Vec::new(), 0);
    let mut image_end = None;
    let may_start = |at: usize| {
        let is_mark = matches!(
            text.as_bytes()[at],
            b'\\' | b'$' | b'[' | b'!' | b'{' | b'^' | b'@' | b'#' | b':' | b'?' | b'-' | b'<' | b'=' | b'%'
        );
        is_mark || (at < 3 && text.is_char_boundary(at))
    };
    while at < text.len() {
        let here = if taken.is_empty() { None } else { taken.get(&at) };
        if here.is_none() && !may_start(at) {
            at += 1;
            continue;
        }
        // Without what the parser took, any closing bracket may be an image's.
        let follows_image = image_end == Some(at)
            || (taken.is_empty() && text[..at].ends_with([')', ']']) && text.contains("!["));
        let form = match here {
            Some((_, Taken::Formula(_))) | None
                if text[at..].starts_with('$') && formulas::is_price(text, at) =>
            {
                Some((InlineForm::Price, at + 1))
            }
            Some((end, Taken::Formula(formula))) => Some((InlineForm::Parsed(formula.clone()), *end)),
            Some((end, what)) => {
                image_end = matches!(what, Taken::ImageEnd).then_some(*end);
                at = *end;
                continue;
            }
            None => form_at(text, at, taken, follows_image),
        };
        let Some((form, end)) = form else {
            let is_escape = text[at..].starts_with('\\')
                && text[at + 1..].starts_with(|c: char| c.is_ascii_punctuation());
            at += 1 + usize::from(is_escape);
            continue;
        };
        image_end = matches!(&form, InlineForm::Link(link) if link.is_image).then_some(end);
        // A stray mark stays text, so a formula or a link may stand within it.
        let next = match form {
            InlineForm::Stray(_) => {
                text[at..end].find(['$', '`', '<']).filter(|&step| step > 1).map_or(end, |step| at + step)
            }
            _ => end,
        };
        found.push(FoundForm { range: at..end, form });
        at = next;
    }
    found
}

fn form_at(text: &str, at: usize, taken: &TakenRanges, follows_image: bool) -> Option<(InlineForm, usize)> {
    let crosses = |end: usize, is_barrier: fn(&Taken) -> bool| {
        taken.range(at..end).any(|(_, (_, what))| is_barrier(what))
    };
    let is_plain_opening = text[at..].starts_with('\\') || text[at..].starts_with("$ ");
    let guess = match text.as_bytes()[at] {
        b'\\' | b'$' => formulas::formula_at(text, at)
            .filter(|(_, end)| !crosses(*end, |what| matches!(what, Taken::Code)))
            // In `$ a $,$ b $` the parser's formula is the mistake, but not in `$3 $(x)$`.
            .filter(|(_, end)| is_plain_opening || !crosses(*end, |what| matches!(what, Taken::Formula(_))))
            .map(|(formula, end)| (InlineForm::Formula(formula), end)),
        b'[' | b'!' => links::link_at(text, at)
            .filter(|(_, end)| !crosses(*end, |what| matches!(what, Taken::Markup | Taken::ImageEnd)))
            .map(|(link, end)| (InlineForm::Link(link), end)),
        b'{' if follows_image => ImageSize::from_attributes(&text[at..])
            .map(|(size, length)| (InlineForm::Size(size), at + length)),
        _ => None,
    };
    guess.or_else(|| strays::stray_at(text, at).map(|(stray, end)| (InlineForm::Stray(stray), end)))
}
