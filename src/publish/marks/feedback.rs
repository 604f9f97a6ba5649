//! A student's own page: their answers beside the right ones, where they first went wrong, and the worked key.

use super::answer_view::{AnswerView, score};
use super::attempt::{AttemptFigure, comparison, draw};
use super::fault::{FirstFault, first_fault};
use super::score::{Marked, Scored};
use crate::base::diagnostic::Outcome;
use crate::drawing::Options;
use crate::engine::ask::Slip;
use crate::engine::phrase::{Phrase, Term};
use crate::publish::exercise::{Paper, ProseOnly, Sheet, Words, fill_in};
use crate::publish::templates::Templates;
use crate::worksheet::PosedPart;
use serde::Serialize;

/// What the page says of one part, beyond what its key does.
#[derive(Serialize)]
struct PartFeedback {
    answers: Vec<AnswerView>,
    first_mistake: Option<String>,
    slip: Option<String>,
    comparison: Option<[AttemptFigure; 2]>,
    worked: Option<AttemptFigure>,
    /// Whether the worked solution is unfolded, as it is where points were lost and no other figure shows why.
    is_open: bool,
}

pub fn feedback(
    sheet: &Sheet,
    marked: &Marked<'_>,
    words: Words<'_>,
    templates: &Templates,
) -> Outcome<String> {
    let mut key = Paper::new(sheet, marked.variant, words, &ProseOnly(words));
    fill_in(&mut key, marked.variant, words, &ProseOnly(words));
    let labels = [
        ("total", "marks_total"),
        ("yours", "marks_yours"),
        ("right", "marks_right"),
        ("solution", "practice_solution"),
    ];
    key.words.extend(labels.map(|(label, text)| (label, words.text(text))));
    key.student_name = marked.name().map(str::to_owned);

    let answers = marked.answers.chunk_by(|one, other| one.column.part == other.column.part);
    let mut parts = (marked.variant.parts().zip(answers).zip(&marked.slips))
        .map(|((posed, answers), slips)| PartFeedback::new(posed, answers, slips, words));
    let by_question: Vec<Vec<_>> =
        key.questions.iter().map(|it| parts.by_ref().take(it.parts.len()).collect()).collect();
    let of_question = |index| score(marked.counted().filter(|it| it.column.question == index), words);

    let mut context = tera::Context::from_serialize(&key).expect("a key is a map of plain data");
    context.insert("lang", &words.translator.locale.tag);
    context.insert("dir", words.translator.locale.direction());
    context
        .insert("style", &format!("{}{}", templates.text("figure.css"), templates.text("marks/marks.css")));
    context.insert("subtitle", &words.text("marks_feedback"));
    context.insert("total", &score(marked.counted(), words));
    context.insert("scores", &Vec::from_iter((0..by_question.len()).map(of_question)));
    context.insert("feedback", &by_question);
    templates.render("marks/feedback.html", &context)
}

impl PartFeedback {
    fn new(posed: &PosedPart, answers: &[Scored<'_>], slips: &[Slip], words: Words<'_>) -> Self {
        let first = first_fault(posed, answers);
        let comparison = comparison(posed, answers, first.as_ref(), words);
        let explain = |fault: FirstFault| {
            format!(
                "{}: {}",
                words.term(&posed.wordings[fault.ask].label),
                words.paragraph(&fault.explain(posed))
            )
        };
        let named = Term::Either(slips.iter().map(|slip| slip.label().into()).collect());
        Self {
            answers: answers.iter().map(|answer| AnswerView::new(posed, answer, words)).collect(),
            first_mistake: first.map(explain),
            slip: (!slips.is_empty()).then(|| words.phrase(Phrase::new("practice_slip").with("slip", named))),
            is_open: comparison.is_none() && answers.iter().any(|it| it.wrong().is_some() || it.is_blank()),
            comparison,
            worked: draw(posed, Options { view: posed.worked_view(), ..posed.figure_options() }, words),
        }
    }
}
