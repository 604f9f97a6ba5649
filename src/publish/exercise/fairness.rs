//! Finds what would let a student answer without working, or keep one from answering.

use super::file::Kind;
use super::leaks::Published;
use super::sheet::{PosedQuestion, Sheet};
use crate::base::diagnostic::{Diagnostics, excerpt};
use crate::base::source::Keyword;
use crate::drawing::Feature;
use crate::engine::form::Form;
use crate::engine::search::Order;
use crate::engine::tree::Datum;
use std::collections::HashMap;

impl Sheet {
    pub fn check_fairness(&self, published: &Published, warnings: &mut Diagnostics) {
        if self.exercise.kind == Kind::Practice {
            return;
        }
        published.check_seed(&self.exercise, warnings);
        for (index, question) in self.exercise.questions.iter().enumerate() {
            let distinct = if question.is_random() { self.variants.len() } else { 1 };
            let posed: Vec<&PosedQuestion> =
                self.variants[..distinct].iter().map(|it| &*it.questions[index]).collect();
            published.check_trees(&posed, warnings);
            warn_of_unseen_moves(posed[0], warnings);
            warn_of_shown_drawing(posed[0], warnings);
            self.warn_of_twins(&posed, warnings);
            warn_of_shared_answers(&posed, warnings);
        }
    }

    fn warn_of_twins(&self, posed: &[&PosedQuestion], warnings: &mut Diagnostics) {
        let mut owners = HashMap::new();
        let mut twins = (posed.iter().zip(&self.variants)).filter_map(|(posed, variant)| {
            let likeness = Some(posed.likenesses().collect::<String>()).filter(|it| !it.is_empty())?;
            let earlier = owners.insert(likeness, &variant.student.id)?;
            Some((earlier, &variant.student.id))
        });
        let Some((one, other)) = twins.next() else { return };
        let more = match twins.count() {
            0 => String::new(),
            count => format!(" (repeats in all: {})", count + 1),
        };
        let question = &posed[0].question;
        warnings.add(question.place.warning(
            format!("variants `{one}` and `{other}` get the same tree in question `{}`{more}", question.id),
            "widen `values`, or use a larger tree or another `seed`",
        ));
    }
}

fn warn_of_shown_drawing(posed: &PosedQuestion, warnings: &mut Diagnostics) {
    let parts = || posed.question.parts.iter();
    let drawn = parts().find(|part| part.is_drawn_by_student());
    if let Some((drawn, shown)) = drawn.zip(parts().find(|part| !part.is_drawn_by_student())) {
        warnings.add(shown.place.warning(
            format!("`{}` prints the tree that `{}` asks the student to draw", shown.id, drawn.id),
            "give it `view: board` too, or make it a question about another position",
        ));
    }
}

/// Warns of an order that matches moves by labels that aren't shown. A student would match them by
/// position, and the key doesn't.
fn warn_of_unseen_moves(posed: &PosedQuestion, warnings: &mut Diagnostics) {
    for (part, solved) in posed.parts.iter().filter_map(|it| Some((&it.part, it.solved.as_ref()?))) {
        let (tree, order) = (&solved.solution.tree, solved.solution.settings.order);
        let shows_labels =
            !tree.move_labels().is_empty() && part.figure.asks_for(Feature::Moves) != Some(false);
        if matches!(order, Order::Killer | Order::History) && !solved.pictures_show_moves() && !shows_labels {
            warnings.add(part.place.warning(
                format!("`order: {}` matches moves by label, and `{}` shows none", order.word(), part.id),
                "students can't tell which moves are the same: give each node a `move` and show it, or use another `order`",
            ));
        }
    }
}

fn warn_of_shared_answers(posed: &[&PosedQuestion], warnings: &mut Diagnostics) {
    // One of two moves is always the answer of half, so "most" is clearly more than a coin would give.
    let variants = posed.len();
    let too_many = (variants as f64 / 2.0 + (variants as f64).sqrt()).ceil() as usize;
    for (part_index, first) in posed[0].parts.iter().enumerate().filter(|(_, it)| !it.part.hiding.is_blank())
    {
        for (ask_index, ask) in first.part.asks().iter().enumerate() {
            let mut tally: HashMap<String, usize> = HashMap::new();
            for part in posed.iter().map(|posed| &posed.parts[part_index]) {
                // What a neighbour sees of a choice is its letters.
                let answer = match &part.forms[ask_index] {
                    Form::Options(options) => Datum::list(options.right_letters()),
                    form => form.to_datum(&part.solution().tree),
                };
                *tally.entry(answer.to_string()).or_default() += 1;
            }
            if let Some((answer, count)) = tally.into_iter().find(|&(_, count)| count >= too_many) {
                warnings.add(ask.place.warning(
                    format!(
                        "{count} of {variants} variants share the answer {} to `{}` in `{}`",
                        excerpt(&answer.replace('"', "")),
                        ask.id,
                        first.part.id
                    ),
                    "it can be copied from a neighbour: loosen `require`, use a larger tree, or ask something else",
                ));
            }
        }
    }
}
