//! One part of a question, drawn and worded. Its solution is ordinary HTML, so it opens without scripts.

use super::control::Control;
use super::marking::Marking;
use crate::base::diagnostic::Outcome;
use crate::drawing::{self, Feature, Figure, Options, View, svg};
use crate::engine::ask::hints;
use crate::engine::phrase::{Phrase, Term};
use crate::engine::problem::Solved;
use crate::engine::tree::{NodeId, ROOT};
use crate::publish::exercise::{PosedPart, Task, Words};
use crate::publish::site::blocks::paper::{Printout, Subject};
use crate::publish::site::notebook::Notebook;
use crate::publish::site::page_context::PageContext;
use crate::publish::site::widget;
use serde::Serialize;

const LABELS: [&str; 5] = ["check", "hint", "clear", "solution", "signs"];

pub struct Worksheet<'a> {
    posed: &'a PosedPart,
    words: Words<'a>,
    top: NodeId,
    question: Option<(Figure, Printout)>,
    /// The finished search. With hidden leaves, there is no one search to draw.
    worked: Option<(Figure, Printout)>,
}

#[derive(Serialize)]
struct FigureMarkup<'a> {
    svg: String,
    width: u64,
    title: &'a str,
    legend: Vec<svg::LegendItem>,
    printout: &'a Printout,
}

impl<'a> FigureMarkup<'a> {
    fn of((Figure { drawing, legend, .. }, printout): &'a (Figure, Printout)) -> Self {
        Self {
            svg: svg::inline(drawing),
            width: drawing.width as u64,
            title: &drawing.title,
            legend: svg::legend(&legend.entries),
            printout,
        }
    }
}

#[derive(Serialize)]
struct Asked {
    /// The author's own words, and each option's letter and words, as HTML.
    text: Option<String>,
    options: Vec<(String, String)>,
    label: String,
    how: Option<String>,
    is_on_tree: bool,
    answer: String,
    /// Whether the worked figure shows the answer.
    is_drawn: bool,
    working: Vec<String>,
}

impl<'a> Worksheet<'a> {
    pub fn new(posed: &'a PosedPart, words: Words<'a>) -> Outcome<Self> {
        let mut sheet = Self { posed, words, top: ROOT, question: None, worked: None };
        let Some(solved) = &posed.solved else { return Ok(sheet) };
        let (mut options, asks) = (posed.figure_options(), posed.part.asks());
        sheet.top = top(solved, &options)?;

        let mut draw = |view, features: &[(Feature, bool)]| -> Outcome<_> {
            options.view = view;
            options.features.extend(features);
            let figure = drawing::draw(solved, &options, words.translator)?;
            let printout = Subject { figure: &figure, solved, options: &options, words: words.translator }
                .in_question()?;
            Ok((figure, printout))
        };
        // Some controls, and every worked solution, speak of nodes by name.
        let lists_names = Control::for_each(posed)
            .iter()
            .zip(&posed.forms)
            .any(|(control, form)| control.lists_names(form));
        let named = [(Feature::Names, true)];
        let is_drawn_by_student = posed.part.is_drawn_by_student();
        let view =
            if asks.is_empty() || is_drawn_by_student { posed.part.figure.view } else { View::Practice };
        sheet.question = Some(draw(view, if lists_names { &named } else { &[] })?);
        if posed.hidden.is_nothing() && (!asks.is_empty() || is_drawn_by_student) {
            let view = posed.worked_view();
            let features = [named[0], (Feature::Windows, true)];
            let has_windows = asks.iter().any(|ask| ask.kind.needs_windows);
            sheet.worked = Some(draw(view, if has_windows { &features } else { &named })?);
        }
        Ok(sheet)
    }

    fn prunes(&self) -> bool {
        self.posed.solved.as_ref().is_some_and(|solved| solved.solution.prunes())
    }

    pub fn html(&self, page: &PageContext<'_>) -> Outcome<String> {
        let (posed, words) = (self.posed, self.words);
        let solved =
            posed.solved.as_ref().filter(|_| !posed.forms.is_empty() && !posed.part.is_drawn_by_student());
        let marking = (!posed.forms.is_empty())
            .then(|| widget::json(&Marking::new(posed, posed.solution(), self.top, words)));
        let open_answer = match &posed.part.task {
            Task::Open { answer, .. } => Some(words.prose(answer, posed.known_tree())),
            Task::Asks(_) => None,
        };
        let signs: &[&str] =
            if self.prunes() { &["≤", "≥", "−", "/", "∞"] } else { &["−", "/", "∞"] };
        let has_spare_boxes = solved.is_some() && !Control::for_each(posed).contains(&Control::Boxes);
        let context = tera::context! {
            rough_work => &has_spare_boxes.then(|| words.translator.ui("practice_rough_work")),
            words => &widget::texts("practice", &LABELS, words.translator),
            rules => &self.rules(),
            question => &self.question.as_ref().map(FigureMarkup::of),
            signs => signs,
            asks => &self.asks(),
            worked => &self.worked.as_ref().map(FigureMarkup::of),
            reasons => &self.reasons(),
            open_answer => &open_answer,
            marking_json => &marking,
        };
        page.render("practice.html", context)
    }

    /// Writes it into a notebook as a question for paper, with its solution folded.
    pub fn write(&self, notebook: &mut Notebook<'_>) {
        let asks = self.asks();
        notebook.plain(&self.rules());
        self.question.iter().for_each(|(figure, _)| notebook.figure(figure));
        let listed: Vec<_> = self.posed.asked().zip(&asks).collect();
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
            self.worked.iter().for_each(|(figure, _)| notebook.figure(figure));
            // Colab shows no figure in a fold, so every answer is spelt out.
            notebook.list(
                asks.iter().filter(|_| self.top == ROOT).map(|ask| format!("{}: {}", ask.label, ask.answer)),
            );
            notebook.list(self.reasons().into_iter().chain(asks.iter().flat_map(|ask| ask.working.clone())));
        });
    }

    /// States the conventions that bear on these answers.
    fn rules(&self) -> String {
        let (asks, words) = (self.posed.part.asks(), self.words);
        // A lesson has told the game's rules, but not how its tree is to be drawn.
        let game = if self.posed.part.is_drawn_by_student() { self.posed.game_rules() } else { Vec::new() };
        if asks.is_empty() && game.is_empty() {
            return String::new();
        }
        let mut rules = [game, self.posed.search_rules(), self.posed.answer_rules()].concat();
        rules.extend(
            hints::entry(self.posed.solution(), self.top).filter(|_| self.top != ROOT && self.prunes()),
        );
        widget::paragraph(&words.sentences(&rules), words.translator)
    }

    fn asks(&self) -> Vec<Asked> {
        let (solution, translator) = (self.posed.solution(), self.words.translator);
        let signs = || Term::Either(["≤", "≥"].map(|sign| Term::Formula(vec![sign.into()])).into());
        (self.posed.asked().zip(Control::for_each(self.posed)).zip(&self.posed.wordings))
            .map(|(((ask, form), control), wording)| Asked {
                text: ask.details.text.as_ref().map(|text| self.words.prose(text, None)),
                options: form
                    .options()
                    .map(|(letter, text)| (letter, self.words.prose(text, None)))
                    .collect(),
                label: translator.say_term(&wording.label),
                how: control.how(form).map(|key| translator.say(&Phrase::new(key).with("signs", signs()))),
                is_on_tree: control.is_on_tree(),
                answer: self.words.answer(form, &solution.tree),
                is_drawn: (ask.kind.is_drawn)(solution) && ask.round.is_none(),
                working: self.words.sentences(&wording.working),
            })
            .collect()
    }

    fn reasons(&self) -> Vec<String> {
        if self.worked.is_some() { self.words.paragraphs(&self.posed.reasons(self.top)) } else { Vec::new() }
    }
}

/// Returns the figure's root.
pub fn top(solved: &Solved, options: &Options) -> Outcome<NodeId> {
    options.from.as_ref().map_or(Ok(ROOT), |name| solved.solution.tree.resolve(name))
}
