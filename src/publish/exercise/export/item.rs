//! Words one variant of a question, and its worked answer.

use super::fields::{FieldMaker, FieldRow, can_mark};
use super::quiz::Body;
use super::text::TextWriter;
use crate::base::diagnostic::Outcome;
use crate::base::escape::escape;
use crate::engine::form::{self, Choices, Form, Subject};
use crate::engine::tree::ROOT;
use crate::publish::exercise::marking::Column;
use crate::publish::exercise::prose::Passage;
use crate::publish::exercise::sheet::Variant;
use crate::worksheet::{PosedPart, ROUNDING_RULE, Task};

/// Some of the answers to one question, as one variant has it.
pub struct ItemScope<'a> {
    pub variant: &'a Variant,
    pub columns: &'a [&'a Column],
    pub is_partial: bool,
}

impl ItemScope<'_> {
    /// Lists each part that is asked about, with its asks' indices among the columns and in the part.
    fn parts(&self) -> impl Iterator<Item = (&PosedPart, Vec<(usize, usize)>)> {
        self.variant.parts().enumerate().filter_map(|(index, posed)| {
            let own: Vec<_> = self.columns.iter().enumerate().filter(|it| it.1.part == index).collect();
            let asks = own.iter().filter_map(|&(at, column)| Some((at, column.ask?)));
            (!own.is_empty()).then(|| (posed, asks.collect()))
        })
    }

    /// `source` tells which exam and variant it comes from.
    pub fn question(&self, source: &str, mut out: TextWriter<'_>) -> Outcome<Body> {
        let words = out.words;
        let question = &self.variant.questions[self.columns[0].question].question;
        question.passages().for_each(|text| out.prose(Passage::question(text)));
        let mut boxes: Vec<form::Field> = Vec::new();
        for (posed, asks) in self.parts() {
            heading(posed, &mut out);
            posed.part.text.iter().for_each(|text| out.prose(Passage::question(text)));
            if let Some(solved) = &posed.solved {
                let mut conventions = posed.conventions();
                conventions.retain(|rule| rule.key != ROUNDING_RULE);
                out.line(&["p"], &words.paragraphs(&[conventions]).concat());
                out.figure(solved, &posed.figure_options())?;
            }
            for (column, ask) in asks {
                self.ask(posed, ask, column, &mut out);
                match &posed.forms[ask] {
                    Form::Number { field, .. } => boxes.push(*field),
                    Form::Table(table) => boxes.extend(&table.columns),
                    _ => {}
                }
            }
        }
        if !boxes.is_empty() {
            out.line(&["p", "small"], &words.say("moodle_typing"));
        }
        if boxes.iter().any(|field| field.takes_sign) {
            out.line(&["p", "small"], &words.translator.ui("export_type_signs"));
        }
        out.line(&["p", "small"], source);
        Ok(out.finish())
    }

    fn ask(&self, posed: &PosedPart, index: usize, column: usize, out: &mut TextWriter<'_>) {
        let (ask, form, words) = (&posed.part.asks()[index], &posed.forms[index], out.words);
        ask.details.text.iter().for_each(|text| out.prose(Passage::question(text)));
        for (letter, text) in form.options() {
            out.html(format!("<div style=\"display: flex; align-items: baseline\"><b style=\"min-width: 2em\">{letter}</b><div>"));
            out.prose(Passage::question(text));
            out.html("</div></div>\n");
        }
        let label = match form {
            Form::SomeOf(Choices { subject: Subject::Cuts, .. }) => words.say("moodle_skipped"),
            _ => words.translator.say_term(&posed.wordings[index].label),
        };
        // What is picked has its own field's way to be answered, and the rest is written as on paper.
        let is_as_on_paper =
            !can_mark(form) || matches!(form, Form::Number { .. } | Form::Table(_) | Form::Sequence(_));
        let how = ask.kind.how.filter(|_| is_as_on_paper).map(|key| words.translator.ui(key));
        let how = how.map(|how| format!(" <small>{}</small>", escape(&how))).unwrap_or_default();
        out.html(format!("<p><strong>{}</strong>{how}</p>\n", escape(&label)));
        for FieldRow { label, fields } in
            (FieldMaker { posed, column, is_partial: self.is_partial, words }).rows(form)
        {
            out.html(if label.is_empty() {
                "<div>".to_owned()
            } else {
                format!("<div dir=\"ltr\">{}:", escape(&label))
            });
            for (label, field) in fields {
                out.html(format!(" {}", escape(&label)));
                out.field(field);
            }
            out.html("</div>\n");
        }
    }

    /// Gives the answers, and how they are reached.
    pub fn feedback(&self, has_figures: bool, mut out: TextWriter<'_>) -> Outcome<Body> {
        let words = out.words;
        for (posed, asks) in self.parts() {
            heading(posed, &mut out);
            if let Task::Open { answer, .. } = &posed.part.task {
                out.prose(Passage::whole(answer, posed.known_tree()));
            }
            for (_, ask) in asks {
                let (form, wording) = (&posed.forms[ask], &posed.wordings[ask]);
                posed.part.asks()[ask]
                    .details
                    .text
                    .iter()
                    .for_each(|text| out.prose(Passage::question(text)));
                let (label, answer) =
                    (words.translator.say_term(&wording.label), words.answer(form, &posed.solution().tree));
                out.html(format!("<p>{}<br><strong>{}</strong></p>\n", escape(&label), escape(&answer)));
                if matches!(form, Form::Example { .. } | Form::Order(_)) {
                    out.line(&["p", "small"], &words.say("key_any_example"));
                }
                out.list(&words.sentences(&wording.working));
            }
            if let Some(solved) = posed.solved.as_ref().filter(|_| has_figures) {
                out.figure(solved, &posed.worked_figure_options())?;
            }
            out.list(&words.paragraphs(&posed.reasons(ROOT)));
        }
        Ok(out.finish())
    }
}

fn heading(posed: &PosedPart, out: &mut TextWriter<'_>) {
    if let Some(label) = &posed.part.label {
        out.line(&["h4"], &out.words.formula(&format!("({label})")));
    }
}
