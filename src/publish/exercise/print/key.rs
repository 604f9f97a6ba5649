//! Turns a paper into its key: the same layout, with answers, reasoning and likely slips.

use super::markup::Markup;
use super::view::{AskView, MistakeView, Paper, PartView, Worked, Working, WrongAnswer};
use crate::engine::ask::Wording;
use crate::engine::form::{Form, Verdict, mark};
use crate::engine::problem::Solved;
use crate::engine::search::Reading;
use crate::engine::tree::{ROOT, Tree};
use crate::publish::exercise::prose::Passage;
use crate::publish::exercise::sheet::Variant;
use crate::publish::exercise::words::Words;
use crate::worksheet::{PosedPart, Task};

pub fn fill_in<M: Markup>(paper: &mut Paper<M::Figure>, variant: &Variant, words: Words<'_>, markup: &M) {
    let labels = [
        "key_title",
        "key_reasoning",
        "key_cases",
        "key_slip",
        "key_wrong_answer",
        "ask_pruned_leaves",
        "ask_best_move",
    ];
    paper.words.extend(labels.map(|label| (label, words.say(label))));
    let has_rounds = |solved: &Solved| solved.solution.has_passes() || solved.solution.samples();
    if variant.parts().flat_map(|posed| &posed.solved).any(has_rounds) {
        paper.words.insert("key_reasoning", words.say("key_steps"));
    }
    let views = paper.questions.iter_mut().flat_map(|question| &mut question.parts);
    for (view, posed) in views.zip(variant.parts()) {
        let mut worked = Worked::default();
        if let Task::Open { answer, .. } = &posed.part.task {
            worked.answer = Some(markup.prose(Passage::whole(answer, posed.known_tree())));
        }
        if let Some(solved) = &posed.solved {
            work_tree(view, &mut worked, posed, solved, words, markup);
        }
        work_asks(&mut view.asks, &mut worked, posed, words);
        view.worked = Some(worked);
    }
}

fn work_tree<M: Markup>(
    view: &mut PartView<M::Figure>,
    worked: &mut Worked,
    posed: &PosedPart,
    solved: &Solved,
    words: Words<'_>,
    markup: &M,
) {
    worked.cuts = words.paragraphs(&posed.reasons(ROOT));
    worked.cases = words.translator.keep(posed.cases(words.translator)).unwrap_or_default();
    view.has_room_to_draw = false;
    view.figure = markup.figure(solved, &posed.worked_figure_options(), view.room);
}

fn work_asks(views: &mut [AskView], worked: &mut Worked, posed: &PosedPart, words: Words<'_>) {
    let tree = &posed.solution().tree;
    for ((view, form), Wording { working, .. }) in views.iter_mut().zip(&posed.forms).zip(&posed.wordings) {
        fill_ask(view, form, tree, words);
        let steps = Working { label: view.label.clone(), sentences: words.sentences(working) };
        worked.workings.extend((!working.is_empty()).then_some(steps));
    }
    for (view, ask) in views.iter_mut().zip(posed.part.asks()).filter(|(view, _)| view.text.is_some()) {
        // An author's asks all have one label, so the table of slips knows them by their ids.
        view.remark = Some(words.formula(&ask.id));
    }
    for mistake in &posed.mistakes {
        let wrong = posed.asked().zip(&*views).zip(&mistake.forms);
        let answers = wrong.filter_map(|(((ask, right), view), given)| {
            Some(WrongAnswer {
                label: if view.text.is_some() { words.formula(&ask.id) } else { view.label.clone() },
                answer: wrong_answer(given.as_ref()?, right, tree, words),
            })
        });
        worked.mistakes.push(MistakeView {
            slip: words.translator.say(&mistake.slip.label()),
            answers: answers.collect(),
        });
    }
}

fn fill_ask(view: &mut AskView, form: &Form, tree: &Tree, words: Words<'_>) {
    view.remark = match form {
        Form::Example { .. } | Form::Order(_) => Some(words.say("key_any_example")),
        _ => form.ties(tree).map(|_| words.say("key_any_move")),
    };
    if let Form::Example { right, .. } = form {
        for (cell, &value) in view.cells.iter_mut().zip(right) {
            cell.boxes[0].answer = Some(words.reading(Reading::exact(value)));
        }
        return;
    }
    let (Form::Table(table), false) = (form, view.cells.is_empty()) else {
        view.answer = Some(words.answer(form, tree));
        return;
    };
    if table.rows.iter().flat_map(|row| &row.entries).any(|entry| entry.readings().count() > 1) {
        view.remark = Some(words.say("key_either_bound"));
    }
    for (cell, &node) in view.cells.iter_mut().zip(&table.nodes) {
        for (column, small) in cell.boxes.iter_mut().enumerate() {
            let write = |reading| words.formula(&words.in_field(&table.columns[column], reading));
            let readings = table.entry(node, column).map(|entry| entry.readings().map(write));
            small.answer =
                Some(readings.map_or("—".to_owned(), |readings| words.translator.either(readings)));
        }
    }
}

/// Writes a slip's answer. Of a table, that is just the rows that give the slip away.
fn wrong_answer(given: &Form, right: &Form, tree: &Tree, words: Words<'_>) -> String {
    let mut shown = given.clone();
    match &mut shown {
        Form::OneOf(choices) => choices.right.truncate(1),
        Form::Table(table) => {
            let reasons = mark(right, &given.key()).reasons;
            let wrong = table.rows.iter().filter(|row| !reasons.contains(&(row.node, Verdict::Right)));
            let wrong: Vec<_> = wrong.cloned().collect();
            // With no wrong row, the slip shows in the nodes that it leaves out.
            if !wrong.is_empty() {
                table.rows = wrong;
            }
        }
        _ => {}
    }
    words.answer(&shown, tree)
}
