//! The fields that take each form. Which fields there are, and what they offer, depends on the tree
//! alone, so that they give nothing away.

use super::field::ClozeField;
use crate::engine::form::{Choice, Choices, Entry, Field, Form, OptionList, Subject};
use crate::engine::search::Bound;
use crate::engine::tree::{NodeId, Tree};
use crate::publish::exercise::words::Words;

/// One line of a question: a label, which may be empty, and fields, each after a sign.
pub struct Row {
    pub label: String,
    pub fields: Vec<(String, ClozeField)>,
}

/// Tells whether Moodle can mark a form. It can't where the right answers are too many to list.
pub fn can_mark(form: &Form) -> bool {
    !matches!(form, Form::Condition { .. } | Form::Example { .. } | Form::Order(_))
}

pub fn of(form: &Form, tree: &Tree, words: Words<'_>) -> Vec<Row> {
    let none = words.say("answer_none");
    let offers = |choices: &Choices| -> Vec<(String, bool)> {
        let name =
            |id| if choices.subject == Subject::Moves { words.choice(tree, id) } else { tree.name(id) };
        choices.offered.iter().map(|&id| (name(id), choices.is_ticked(id))).collect()
    };
    let field = match form {
        Form::Number { field, right } => {
            return vec![Row {
                label: String::new(),
                fields: boxes(field, field.label, Some(*right), words),
            }];
        }
        Form::Table(table) => {
            let row = |&id: &NodeId| {
                let columns = table.columns.iter().zip(words.columns(table, tree)).enumerate();
                let fields = columns.flat_map(|(column, (field, label))| {
                    boxes(field, &label, table.entry(id, column), words)
                });
                Row { label: words.translator.name(tree, id), fields: fields.collect() }
            };
            return table.nodes.iter().map(row).collect();
        }
        Form::Condition { .. } | Form::Example { .. } | Form::Order(_) => return Vec::new(),
        Form::Truth(right) => ClozeField::menu([true, false].map(|it| (words.truth(it), it == *right))),
        Form::Options(options) => {
            let right = options.right_positions();
            let letters = (0..options.order.len()).map(|it| (OptionList::letter(it), right.contains(&it)));
            if options.takes_several { ClozeField::any_of(letters, none) } else { ClozeField::menu(letters) }
        }
        Form::OneOf(choices) => ClozeField::one_of(offers(choices), none),
        Form::SomeOf(choices) => match &choices.subject {
            Subject::ReadLeaves { pruned } => {
                ClozeField::any_of(offers(choices), none).with_penalty(pruned.len())
            }
            _ => ClozeField::any_of(offers(choices), none),
        },
        // Each place gets a menu, and there are as many as could be needed.
        Form::Sequence(choices) if !choices.subject.is_line() => {
            let menu = |place: usize| {
                let only = Choices {
                    right: choices.right.get(place).cloned().into_iter().collect(),
                    ..choices.clone()
                };
                (String::new(), ClozeField::one_of(offers(&only), none.clone()))
            };
            return vec![Row {
                label: String::new(),
                fields: (0..choices.offered.len()).map(menu).collect(),
            }];
        }
        Form::Sequence(choices) => {
            let offer = |line: Vec<NodeId>| {
                (words.line(tree, &line), line.iter().map(|&id| Choice::Node(id)).eq(choices.right.clone()))
            };
            ClozeField::one_of(lines_of_play(tree, choices).map(offer), none)
        }
        Form::Ranges { pieces, right } => {
            let offer = |&piece| (words.range(piece), right.iter().any(|range| range.covers(piece)));
            ClozeField::any_of(pieces.iter().map(offer), none).with_penalty(1)
        }
    };
    vec![Row { label: String::new(), fields: vec![(String::new(), field)] }]
}

/// Returns a number's box, after a menu for its sign where it takes one. `right` is `None` at a
/// node that is never visited.
fn boxes(field: &Field, label: &str, right: Option<Entry>, words: Words<'_>) -> Vec<(String, ClozeField)> {
    let mut fields = Vec::new();
    if field.takes_sign {
        let is_right =
            |bound| right.is_some_and(|right| right.readings().any(|reading| reading.bound == bound));
        let signs = [("=", Bound::Exact), ("≤", Bound::Upper), ("≥", Bound::Lower)];
        let signs = signs.map(|(sign, bound)| (words.formula(sign), is_right(bound)));
        fields.push((String::new(), ClozeField::one_of(signs, "-".to_owned())));
    }
    let number = match right {
        Some(right) if field.is_finite => ClozeField::numerical(right.reading.number),
        _ => ClozeField::typed(right.map(|right| right.reading.number), words.translator.locale),
    };
    fields.push((String::new(), number));
    if !label.is_empty() {
        fields[0].0 = format!("{label}{}", if field.takes_sign { " " } else { " = " });
    }
    fields
}

/// Lists each line from the root that could be the answer. One of best play ends at a leaf, or at the
/// first node that has no choice.
fn lines_of_play(tree: &Tree, choices: &Choices) -> impl Iterator<Item = Vec<NodeId>> {
    let is_end = |id| tree.is_leaf(id) || !tree.player(id).chooses();
    let ends = choices.offered.iter().filter(move |&&id| {
        choices.subject == Subject::Path || (is_end(id) && !tree.lineage(id).skip(1).any(is_end))
    });
    ends.map(|&end| tree.lineage(end).collect::<Vec<_>>().into_iter().rev().skip(1).collect())
}
