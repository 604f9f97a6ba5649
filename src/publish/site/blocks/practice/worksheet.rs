//! One part of a question in a page or a notebook. Its solution is ordinary HTML, so it opens without scripts.

use super::scripts::LABELS;
use crate::base::diagnostic::Outcome;
use crate::drawing::{Printable, Printout};
use crate::engine::tree::ROOT;
use crate::publish::exercise::Words;
use crate::publish::site::notebook::Notebook;
use crate::publish::site::page_context::PageContext;
use crate::publish::site::widget;
use crate::worksheet::{Drawn, PosedPart, Practice, Task};
use serde::Serialize;

const CASE_HEADINGS: [&str; 3] = ["key_cases", "ask_pruned_leaves", "ask_best_move"];

pub struct Worksheet<'a> {
    posed: &'a PosedPart,
    words: Words<'a>,
    practice: Practice,
}

#[derive(Serialize)]
struct DrawnForPrint<'a> {
    #[serde(flatten)]
    drawn: &'a Drawn,
    printout: Printout,
}

impl<'a> Worksheet<'a> {
    pub fn new(posed: &'a PosedPart, words: Words<'a>) -> Outcome<Self> {
        Ok(Self {
            posed,
            words,
            practice: Practice::new(posed, words.translator, &|text| words.prose(text, None))?,
        })
    }

    pub fn html(&self, page: &PageContext<'_>) -> Outcome<String> {
        let Self { posed, words, practice } = self;
        let open_answer = match &posed.part.task {
            Task::Open { answer, .. } => Some(words.prose(answer, posed.known_tree())),
            Task::Asks(_) => None,
        };
        let context = tera::context! {
            words => &widget::texts("practice", &LABELS, words.translator),
            rules => &practice.rules,
            rough_work => &practice.rough_work,
            question => &self.printable(practice.question.as_ref())?,
            signs => practice.signs,
            asks => &practice.asks,
            worked => &self.printable(practice.worked.as_ref())?,
            reasons => &practice.reasons,
            cases => &practice.cases,
            case_headings => &(!practice.cases.is_empty()).then(|| CASE_HEADINGS.map(|key| words.say(key))),
            open_answer => &open_answer,
            marking_json => &practice.marking.as_ref().map(widget::json),
        };
        page.render("practice.html", context)
    }

    fn printable<'b>(&self, drawn: Option<&'b Drawn>) -> Outcome<Option<DrawnForPrint<'b>>> {
        let Some((drawn, solved)) = drawn.zip(self.posed.solved.as_ref()) else { return Ok(None) };
        let subject = Printable {
            figure: &drawn.figure,
            solved,
            options: &drawn.options,
            words: self.words.translator,
        };
        Ok(Some(DrawnForPrint { drawn, printout: subject.in_question()? }))
    }

    /// Writes it into a notebook as a question for paper, with its solution folded.
    pub fn write(&self, notebook: &mut Notebook<'_>) {
        let Practice { rules, question, asks, worked, reasons, .. } = &self.practice;
        let is_whole_tree = self.posed.top().is_ok_and(|top| top == ROOT);
        notebook.plain(rules);
        question.iter().for_each(|drawn| notebook.figure(&drawn.figure));
        let listed: Vec<_> = self.posed.asked().zip(asks).collect();
        for run in listed.chunk_by(|_, (_, next)| next.text.is_none()) {
            let ((ask, form), _) = run[0];
            ask.details.text.iter().for_each(|text| notebook.exercise_text(text, None, self.words));
            for (letter, text) in form.options() {
                notebook.bold(&letter);
                notebook.exercise_text(text, None, self.words);
            }
            notebook.list(run.iter().map(|(_, ask)| ask.label.clone()));
        }
        notebook.folded(&self.words.translator.ui("practice_solution"), |notebook| {
            if let Task::Open { answer, .. } = &self.posed.part.task {
                notebook.exercise_text(answer, self.posed.known_tree(), self.words);
            }
            worked.iter().for_each(|drawn| notebook.figure(&drawn.figure));
            // Colab shows no figure in a fold, so every answer is spelt out.
            notebook.list(
                asks.iter().filter(|_| is_whole_tree).map(|ask| format!("{}: {}", ask.label, ask.answer)),
            );
            notebook.list(reasons.iter().cloned().chain(asks.iter().flat_map(|ask| ask.working.clone())));
        });
    }
}
