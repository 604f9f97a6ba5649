//! The text of a message. Catalogues are keyed by it, so these rules are a stored format.

use crate::base::script::line_joint;
use crate::text::expression::{Piece, has_words, pieces};
use crate::text::markdown::syntax::forms::{FoundForm, InlineForm};
use crate::text::markdown::syntax::inline::{Definitions, Inline};
use crate::text::markdown::syntax::mask::{split_expressions, unmask};
use crate::text::markdown::syntax::raw_html;
use crate::text::maths::{comment_starts, is_escaped};
use pulldown_cmark::{Event, Tag};

/// Joins soft line breaks, and writes each hard one as a backslash and a newline. `quotes` is how
/// many block quotes the lines stand in.
pub fn join_lines(text: &str, quotes: usize, is_unspaced: bool) -> String {
    let mut joined = String::with_capacity(text.len());
    let mut after_two_spaces = false;
    for (index, mut line) in text.trim_matches([' ', '\t', '\n']).split('\n').enumerate() {
        for _ in 0..if index == 0 { 0 } else { quotes } {
            line = line.trim_start_matches([' ', '\t']).strip_prefix('>').unwrap_or(line);
        }
        let words = line.trim_matches([' ', '\t']);
        if words.is_empty() {
            continue;
        }
        let after_backslash = is_escaped(&joined, joined.len());
        let in_maths = after_two_spaces && joined.matches("$$").count() % 2 == 1;
        joined += match index {
            0 => "",
            _ if after_backslash => "\n",
            _ if after_two_spaces && !in_maths => "\\\n",
            _ => line_joint(&joined, words, is_unspaced),
        };
        joined += words;
        after_two_spaces = line.ends_with("  ");
    }
    joined
}

/// Lists what may be comments in the formulas of a message, since joining its lines hides their ends.
pub fn comments(text: &str) -> Vec<String> {
    if !text.contains('%') || !text.contains(['$', '\\']) {
        return Vec::new();
    }
    let lines = text.rsplit_once('\n').map_or("", |(ended, _)| ended).lines();
    let in_line = |line: &str| -> Vec<String> {
        let starts = comment_starts(line).filter(|&at| !is_percentage(&line[..at], &line[at + 1..]));
        starts.take(8).map(|at| line[at..].trim_end().to_owned()).collect()
    };
    lines.flat_map(in_line).collect()
}

/// Tells whether a `%` stands between a number and more of the formula, as in `50% \cdot 4`.
fn is_percentage(before: &str, after: &str) -> bool {
    before.ends_with(char::is_numeric) && after.trim_start().starts_with(['\\', '+', '=', '*', '/', ')', '}'])
}

/// Tells whether a message still has anything to translate once its forms are understood.
pub fn has_language_beside_forms(inline: &Inline, definitions: &Definitions) -> bool {
    let is_wordless = |found: &&FoundForm| match &found.form {
        InlineForm::Formula(formula) | InlineForm::Parsed(formula) => {
            !formula.latex.contains("\\text") && !formula.latex.contains("\\mbox")
        }
        InlineForm::Link(link) => link.label.is_empty() && link.title.is_empty(),
        InlineForm::Size(_) => true,
        InlineForm::Price | InlineForm::Stray(_) => false,
    };
    let wordless: Vec<_> = inline.forms.iter().filter(is_wordless).map(|found| found.range.clone()).collect();
    wordless.is_empty() || has_language(&inline.events_without(&wordless, definitions))
}

/// Tells whether parsed inline content has anything to translate. A cell that holds only an expression,
/// or a paragraph that is only a formula, is the same in every language.
pub fn has_language(events: &[Event<'_>]) -> bool {
    events.iter().any(|event| match event {
        Event::Text(text) | Event::Start(Tag::Link { title: text, .. } | Tag::Image { title: text, .. }) => {
            text_has_language(&unmask(text))
        }
        Event::InlineHtml(html) => html_has_language(&unmask(html)),
        Event::InlineMath(latex) | Event::DisplayMath(latex) => latex.contains("\\text"),
        _ => false,
    })
}

pub fn html_has_language(html: &str) -> bool {
    raw_html::runs(html)
        .into_iter()
        .any(|run| text_has_language(run.text) || raw_html::tag_words(run.tag).any(text_has_language))
}

fn text_has_language(text: &str) -> bool {
    pieces(text).any(|piece| match piece {
        Piece::Text(text) => text.contains(char::is_alphanumeric),
        Piece::Expression(expression) => has_words(expression),
    })
}

/// Lists the expressions in parsed inline content, outside its code.
pub fn expressions(events: &[Event<'_>]) -> Vec<String> {
    let in_event = |event: &Event<'_>| -> Vec<String> {
        match event {
            Event::Text(text) => split_expressions(text).filter(|part| part.1).map(|part| part.0).collect(),
            Event::InlineMath(latex) | Event::DisplayMath(latex) => insides(maths_pieces(&unmask(latex))),
            Event::InlineHtml(html) | Event::Html(html) => insides(pieces(&unmask(html))),
            _ => Vec::new(),
        }
    };
    events.iter().flat_map(in_event).collect()
}

/// Lists what stands between the braces of each expression.
pub fn insides<'a>(pieces: impl Iterator<Item = Piece<'a>>) -> Vec<String> {
    pieces
        .filter_map(
            |piece| if let Piece::Expression(inside) = piece { Some(inside.to_owned()) } else { None },
        )
        .collect()
}

/// Splits LaTeX at its expressions. Only the spaced form is one, so `\frac{{a}}{b}` is safe.
pub fn maths_pieces(latex: &str) -> impl Iterator<Item = Piece<'_>> {
    let mut offset = 0;
    pieces(latex).map(move |piece| {
        let start = offset;
        offset += match piece {
            Piece::Text(text) => text.len(),
            Piece::Expression(inside) => inside.len() + 4,
        };
        match piece {
            Piece::Expression(inside) if !inside.starts_with(' ') || !inside.ends_with(' ') => {
                Piece::Text(&latex[start..offset])
            }
            piece => piece,
        }
    })
}

/// Returns the language that a fence's info string names, also as Pandoc's `{.python}` or Quarto's `{python}`.
pub fn code_language(info: &str) -> String {
    let first = info.split([' ', '\t', ',']).next().filter(|word| !["computed", "translate"].contains(word));
    first.unwrap_or_default().trim_matches(['{', '}', '.']).to_lowercase()
}
