//! Fills in the HTML that an author wrote by hand.

use super::direction;
use super::setter::Setter;
use super::spans::{Span, untranslated_tag};
use crate::base::escape::escape;
use crate::text::markdown::syntax::forms::{self, InlineForm, TakenRanges};
use crate::text::markdown::syntax::formulas::Formula;
use crate::text::markdown::syntax::mask::{mask, unmask, without_controls};
use crate::text::markdown::syntax::raw_html::{self, Run};
use crate::text::markdown::syntax::strays;

/// What these elements hold is shown as it is typed.
const CODE: [&str; 4] = ["code", "kbd", "samp", "tt"];

impl Setter<'_> {
    pub fn html_block(&self, html: &str) -> Vec<Span> {
        // After a `<`, the words that an expression prints would be a tag.
        let html = html.replace("<{{", "&lt;{{");
        if is_verbatim(&html) {
            return vec![Span::html(self.tag(&html, false) + "\n")];
        }
        let (masked, mut spans, mut in_code) = (mask(&without_controls(&html)), Vec::new(), false);
        for Run { text, tag } in raw_html::runs(&masked) {
            // A block may open an element that a later one closes, so each run is marked by itself.
            let is_foreign = self.locale.tag != self.prose.translator.locale.tag && !text.trim().is_empty();
            spans.extend(is_foreign.then(|| Span::html(untranslated_tag(self.locale))));
            if in_code {
                spans.push(Span::html(self.fill_html(&unmask(text))));
            } else {
                self.html_text(text, &mut spans);
            }
            spans.extend(is_foreign.then(|| Span::html("</span>")));
            spans.push(Span::html(self.tag(&unmask(tag), true)));
            if CODE.contains(&raw_html::name(tag).as_str()) {
                in_code = !tag.starts_with("</");
            }
        }
        spans.push(Span::html("\n"));
        spans
    }

    /// Checks a tag's links and, if it `is_computed`, prints its expressions.
    pub fn tag(&self, tag: &str, is_computed: bool) -> String {
        if tag.starts_with("<!--") {
            return tag.to_owned();
        }
        let linked = raw_html::rewrite(tag, &["href", "src"], |name, target| {
            escape(&self.url(&target.replace("&amp;", "&"), name == "src"))
        });
        if is_computed { self.fill_html(&linked) } else { linked }
    }

    fn fill_html(&self, html: &str) -> String {
        self.fill(html, |shown| escape(&self.in_words(&shown)), escape)
    }

    /// Sets the text between two tags, with the formulas in it.
    fn html_text(&self, masked: &str, spans: &mut Vec<Span>) {
        let words = |masked: &str| {
            if let Some(line) = strays::markdown_line(masked) {
                self.report_stray(strays::IN_HTML, &unmask(line));
            }
            let filled = self.fill_html(&unmask(masked));
            Span::html(if self.locale.is_rtl { direction::isolate_text(&filled) } else { filled })
        };
        let mut done = 0;
        for found in forms::find(masked, &TakenRanges::new()) {
            match found.form {
                InlineForm::Formula(formula) => {
                    let latex = formula.latex.replace("&lt;", "<").replace("&gt;", ">").replace("&amp;", "&");
                    if let Some(span) = self.guess(|| self.guessed_formula(&Formula { latex, ..formula })) {
                        spans.push(words(&masked[done..found.range.start]));
                        spans.extend(span);
                        done = found.range.end;
                    }
                }
                InlineForm::Stray(stray) => self.report_stray(stray, &unmask(&masked[found.range])),
                _ => {}
            }
        }
        spans.push(words(&masked[done..]));
    }
}

fn is_verbatim(html: &str) -> bool {
    ["<!--", "<script", "<style", "<pre"].iter().any(|start| html.starts_with(start))
}
