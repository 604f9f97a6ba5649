//! A figure block with `view: practice`.

use super::scripts::prepare;
use super::worksheet::Worksheet;
use crate::base::diagnostic::{Outcome, Text};
use crate::publish::exercise::Words;
use crate::publish::site::page_context::PageContext;
use crate::text::translator::Translator;
use crate::worksheet::PosedPart;
use std::path::Path;

/// Returns the words for text that comes from no exercise's file.
pub fn words<'a>(translator: &'a Translator<'a>) -> Words<'a> {
    Words { translator, folder: Path::new("") }
}

pub fn figure_html(posed: &PosedPart, caption: Option<&Text>, page: &PageContext<'_>) -> Outcome<String> {
    let context = tera::context! {
        task => &Worksheet::new(posed, words(page.translator()))?.html(page)?,
        words_json => &prepare(page),
        caption => &page.caption(caption),
    };
    page.render("practice-figure.html", context)
}
