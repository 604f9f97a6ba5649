//! A notebook's cells.
//!
//! Colab shows neither attachments nor SVG in a Markdown cell. So a figure is the stored output of
//! a code cell whose source is hidden, which shows before anything has been run.

use super::text::{self, MarkdownText};
use crate::base::diagnostic::Outcome;
use crate::base::escape::escape;
use crate::drawing::{Drawing, Figure, svg};
use crate::publish::site::page_context::PageContext;
use crate::text::markdown::{Link, Prose};
use base64::Engine;
use base64::engine::general_purpose::STANDARD;
use serde_json::{Value, json};

pub struct Notebook<'a> {
    pub page: &'a PageContext<'a>,
    pub(super) prose: Prose<'a>,
    cells: Vec<Value>,
    /// The Markdown cell that is being written.
    pub(super) text: MarkdownText,
    /// How many solutions are open. A cell can't end inside one.
    folds: usize,
    pub(super) footnotes: Vec<String>,
}

fn lines(text: &str) -> Vec<&str> {
    text.trim_end().split_inclusive('\n').collect()
}

impl<'a> Notebook<'a> {
    /// `links` gives an empty URL for what a notebook can't reach.
    pub fn new(page: &'a PageContext<'a>, links: &'a dyn Fn(Link<'_>) -> Outcome<String>) -> Self {
        let prose = Prose { links, ..page.prose };
        Self {
            page,
            prose,
            cells: Vec::new(),
            text: MarkdownText::default(),
            folds: 0,
            footnotes: Vec::new(),
        }
    }

    /// Publishes the notebook beside its page, and returns its URL.
    pub fn publish(mut self, title: &str) -> String {
        self.end_cell();
        let whole = json!({
            "nbformat": 4,
            "nbformat_minor": 5,
            "metadata": {
                "title": title,
                "kernelspec": {"name": "python3", "display_name": "Python 3", "language": "python"},
                "language_info": {"name": "python"},
                "colab": {"provenance": [], "toc_visible": true},
            },
            "cells": self.cells,
        });
        self.page.offer(&self.page.companion(".ipynb"), format!("{whole:#}\n"))
    }

    pub fn plain(&mut self, text: &str) {
        self.text.block(&text::escape(text));
    }

    pub fn bold(&mut self, text: &str) {
        self.text.block(&format!("<b>{}</b>", text::escape(text)));
    }

    pub fn list(&mut self, items: impl IntoIterator<Item = String>) {
        self.text
            .block(&items.into_iter().map(|item| format!("- {}\n", text::escape(&item))).collect::<String>());
    }

    pub fn folded(&mut self, summary: &str, write: impl FnOnce(&mut Self)) {
        self.open_fold(summary);
        write(self);
        self.close_fold();
    }

    pub fn figure(&mut self, figure: &Figure) {
        self.drawing(&figure.with_legend(), &figure.drawing.alt_text());
    }

    pub fn table(&mut self, html: &str) {
        self.text.block(&html.replace('\n', " "));
    }

    /// Returns an `img` element, since a notebook strips SVG elements.
    pub fn image(&self, drawing: &Drawing, description: &str) -> String {
        let file = STANDARD.encode(svg::file(drawing, self.page.figure_style));
        format!("<img alt=\"{}\" src=\"data:image/svg+xml;base64,{file}\">", escape(description))
    }

    pub fn drawing(&mut self, drawing: &Drawing, description: &str) {
        let html = self.image(drawing, description);
        if !self.may_end_cell() {
            return self.text.block(&html);
        }
        let title = description.replace(char::is_control, " ");
        self.code_cell(
            &format!("#@title {title}\nfrom IPython.display import HTML, display\ndisplay(HTML({}))", json!(html)),
            json!({"cellView": "form", "jupyter": {"source_hidden": true}, "tags": ["figure"]}),
            json!([{"output_type": "display_data", "metadata": {}, "data": {"text/html": [html], "text/plain": [title]}}]),
        );
    }

    pub(super) fn open_fold(&mut self, summary: &str) {
        self.folds += 1;
        self.text.block(&format!("<details>\n<summary>{}</summary>", escape(summary)));
    }

    pub(super) fn close_fold(&mut self) {
        self.folds -= 1;
        self.text.block("</details>");
    }

    pub(super) fn may_end_cell(&self) -> bool {
        self.folds == 0 && self.text.is_at_top()
    }

    /// Python in a solution stays text, so that running all cells doesn't do the exercise.
    pub(super) fn code(&mut self, language: &str, code: &str) {
        if matches!(language, "python" | "py" | "python3") && self.may_end_cell() {
            return self.code_cell(code, json!({}), json!([]));
        }
        let fence = text::fence(code, 3);
        let block = format!("{fence}{language}\n{code}{fence}");
        let is_rtl = self.page.translator().locale.is_rtl;
        self.text.block(&if is_rtl { format!("<div dir=\"ltr\">\n\n{block}\n\n</div>") } else { block });
    }

    fn code_cell(&mut self, source: &str, metadata: Value, outputs: Value) {
        self.end_cell();
        let id = format!("cell-{}", self.cells.len() + 1);
        self.cells.push(json!({
            "cell_type": "code", "id": id, "metadata": metadata, "execution_count": null, "source": lines(source), "outputs": outputs,
        }));
    }

    pub(super) fn end_cell(&mut self) {
        let (mut text, locale) = (self.text.take(), self.page.translator().locale);
        if text.is_empty() {
            return;
        }
        if locale.is_rtl {
            text = format!("<div dir=\"rtl\" lang=\"{}\">\n\n{text}\n</div>", locale.tag);
        }
        let id = format!("cell-{}", self.cells.len() + 1);
        self.cells.push(json!({"cell_type": "markdown", "id": id, "metadata": {}, "source": lines(&text)}));
    }
}
