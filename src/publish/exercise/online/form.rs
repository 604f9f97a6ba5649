//! One part of an online paper. It is made of controls alone, and so holds no answer.

use crate::publish::exercise::words::Words;
use crate::worksheet::{Controls, Drawn, PosedPart};
use serde::Serialize;

#[derive(Serialize)]
pub struct FormView {
    drawing: Option<Drawn>,
    rough_work: Option<String>,
    signs: &'static [&'static str],
    /// There is one for each of the part's asks.
    fields: Vec<FieldView>,
    #[serde(skip)]
    pub controls: Controls,
}

#[derive(Serialize)]
struct FieldView {
    index: usize,
    is_on_tree: bool,
    how: String,
}

impl FormView {
    /// Faults go to the translator's log.
    pub fn new(posed: &PosedPart, words: Words<'_>) -> Self {
        let (translator, controls) = (words.translator, Controls::for_paper(posed, words.translator));
        let draw = |solved| translator.keep(Drawn::new(solved, posed.question_options(), translator));
        let field = |index| FieldView {
            index,
            is_on_tree: controls.asks[index].control.is_on_tree(),
            how: words.paragraph(&controls.asks[index].control.how(posed, index)),
        };
        Self {
            drawing: posed.solved.as_ref().and_then(draw),
            rough_work: controls.rough_work(posed).map(|key| words.text(key)),
            signs: posed.signs(),
            fields: (0..posed.forms.len()).map(field).collect(),
            controls,
        }
    }
}
