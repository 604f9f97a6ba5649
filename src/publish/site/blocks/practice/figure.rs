//! A figure block with `view: practice`.

use super::scripts::prepare;
use super::worksheet::{Worksheet, top};
use crate::base::diagnostic::{Outcome, Text};
use crate::drawing::Options;
use crate::engine::problem::Solved;
use crate::publish::exercise::{PosedPart, Words};
use crate::publish::site::page_context::PageContext;
use crate::text::translator::Translator;
use std::path::Path;

/// Returns the words for text that comes from no exercise's file.
pub fn words<'a>(translator: &'a Translator<'a>) -> Words<'a> {
    Words { translator, folder: Path::new("") }
}

/// Asks for all that the `pruning` view, or under minimax `values`, would show.
pub fn pose(solved: &Solved, options: &Options) -> Outcome<PosedPart> {
    let solution = &solved.solution;
    let top = top(solved, options)?;
    if solution.tree.is_leaf(top) || (solution.visit(top).is_none() && !solution.stats.contains_key(&top)) {
        return options.place.fail(
            format!(
                "there is nothing to practise at `{}`: it is a leaf, or the search never reaches it",
                solution.tree.name(top)
            ),
            "use a larger tree, or another `from`",
        );
    }
    PosedPart::of_figure(solved, options)
}

pub fn figure_html(posed: &PosedPart, caption: Option<&Text>, page: &PageContext<'_>) -> Outcome<String> {
    let context = tera::context! {
        task => &Worksheet::new(posed, words(page.translator()))?.html(page)?,
        words_json => &prepare(page),
        caption => &page.caption(caption),
    };
    page.render("practice-figure.html", context)
}
