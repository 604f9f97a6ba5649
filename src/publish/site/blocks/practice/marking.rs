//! What the browser compares a student's answers with. `practice-verdict.js` describes the fields.

use super::control::Control;
use super::criteria::{Ordering, Unknowns, ordering, unknowns};
use super::slots::{DrawnNodes, NONE, SlotKey};
use crate::base::source::Keyword;
use crate::engine::ask::{Ask, hints};
use crate::engine::form::{Form, Subject};
use crate::engine::phrase::Phrase;
use crate::engine::search::Solution;
use crate::engine::tree::{NodeId, ROOT};
use crate::publish::exercise::{PosedPart, Words};
use crate::publish::site::widget;
use indexmap::IndexSet;
use serde::Serialize;
use std::collections::BTreeMap;

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Marking {
    parents: Vec<Option<usize>>,
    /// Whether the question's figure is a tree, which takes controls.
    shows_tree: bool,
    prunes: bool,
    asks: Vec<Asked>,
    slots: Vec<Slot>,
    hints: Vec<String>,
    cut_hints: BTreeMap<usize, usize>,
    slips: Vec<Slipped>,
}

#[derive(Serialize)]
struct Asked {
    control: Control,
    options: Vec<(usize, String)>,
    #[serde(skip_serializing_if = "Option::is_none")]
    unknowns: Option<Unknowns>,
    #[serde(skip_serializing_if = "Option::is_none")]
    ordering: Option<Ordering>,
    /// What stands before each box of a table's row.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    columns: Vec<String>,
}

#[derive(Serialize)]
struct Slot {
    ask: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    node: Option<usize>,
    #[serde(skip_serializing_if = "Option::is_none")]
    part: Option<usize>,
    right: Vec<String>,
    hint: usize,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    traps: Vec<(String, &'static str)>,
}

#[derive(Serialize)]
struct Slipped {
    name: String,
    answers: BTreeMap<usize, Vec<String>>,
}

impl Marking {
    /// `top` is the figure's root.
    pub fn new(posed: &PosedPart, solution: &Solution, top: NodeId, words: Words<'_>) -> Self {
        let (tree, asks, drawn) = (&solution.tree, posed.part.asks(), DrawnNodes::new(solution, top));
        let controls = Control::for_each(posed);
        let keys = drawn.keys(&posed.forms, &controls);
        // Each hint is kept once, and known by its index.
        let mut hints = IndexSet::new();
        let mut keep = |hint: Vec<Phrase>| {
            hints.insert_full(widget::paragraph(&words.sentences(&hint), words.translator)).0
        };

        let slot = |&key: &SlotKey| Slot {
            ask: key.ask,
            node: key.node.map(|id| drawn.index(id)),
            part: key.part,
            right: drawn.texts(&posed.forms[key.ask], key),
            hint: keep((asks[key.ask].kind.hint)(solution, key.node.unwrap_or(ROOT))),
            traps: traps(&posed.forms[key.ask], key),
        };
        let slots: Vec<Slot> = keys.iter().map(slot).collect();

        let slips = posed.mistakes.iter().map(|mistake| {
            let given = keys.iter().zip(&slots).enumerate().filter_map(|(index, (&key, slot))| {
                let texts = drawn.texts(mistake.forms[key.ask].as_ref()?, key);
                (texts != slot.right).then_some((index, texts))
            });
            Slipped { name: words.translator.say(&mistake.slip.label()), answers: given.collect() }
        });

        // With an unknown leaf, the search at hand stands for no particular x.
        let is_searched =
            |&&id: &&NodeId| solution.prunes() && posed.hidden.is_nothing() && !tree.is_leaf(id);
        let false_cut = |&id: &NodeId| Some((drawn.index(id), keep(hints::false_cut(solution, id)?)));
        let cut_hints = drawn.ids.iter().filter(is_searched).filter_map(false_cut).collect();

        let parent = |&id: &NodeId| tree.parent(id).filter(|_| id != top).map(|it| drawn.index(it));
        let asked = |(index, (form, &control))| Asked {
            control,
            options: options(&asks[index], form, control, &drawn, words),
            unknowns: unknowns(posed, index),
            ordering: ordering(form, &drawn),
            columns: match form {
                Form::Table(table) if table.columns.len() > 1 => words.columns(table, tree),
                _ => Vec::new(),
            },
        };
        Self {
            parents: drawn.ids.iter().map(parent).collect(),
            shows_tree: posed.solved.is_some() && !posed.part.is_drawn_by_student(),
            prunes: (solution.prunes() && !solution.samples())
                || controls.iter().any(|control| control.cuts_edges()),
            asks: posed.forms.iter().zip(&controls).enumerate().map(asked).collect(),
            slips: slips.filter(|slip| !slip.answers.is_empty()).collect(),
            cut_hints,
            hints: hints.into_iter().collect(),
            slots,
        }
    }
}

/// Lists the nodes that a control below the figure shows, each with its label.
fn options(
    ask: &Ask,
    form: &Form,
    control: Control,
    drawn: &DrawnNodes<'_>,
    words: Words<'_>,
) -> Vec<(usize, String)> {
    let tree = &drawn.solution.tree;
    let (nodes, are_moves) = match form {
        _ if control.is_on_tree() => return Vec::new(),
        Form::Number { .. } | Form::Ranges { .. } | Form::Condition { .. } | Form::Example { .. } => {
            return Vec::new();
        }
        Form::Options(options) => {
            let none = options.takes_several.then(|| (NONE, words.say("answer_none")));
            return options.lettered().map(|(letter, _)| letter).enumerate().chain(none).collect();
        }
        Form::Truth(_) => return [true, false].map(|it| (usize::from(it), words.truth(it))).into(),
        Form::OneOf(choices) | Form::SomeOf(choices) | Form::Sequence(choices) => {
            (&choices.offered, choices.subject.is_moves())
        }
        Form::Table(table) => (&table.nodes, false),
        Form::Order(order) => (&order.offered(), false),
    };
    let label = |id| if are_moves { words.choice(tree, id) } else { words.translator.name(tree, id) };
    let may_be_none =
        matches!(form, Form::SomeOf(it) if it.subject == Subject::Leaves || ask.round.is_some());
    let none = may_be_none.then(|| (NONE, words.say("answer_none")));
    nodes.iter().map(|&id| (drawn.index(id), label(id))).chain(none).collect()
}

/// Lists the wrong numbers that are named at a node, whatever else the student has got wrong.
fn traps(form: &Form, key: SlotKey) -> Vec<(String, &'static str)> {
    let (Form::Table(table), Some(node)) = (form, key.node) else { return Vec::new() };
    let traps = table.row(node).into_iter().flat_map(|row| &row.traps);
    traps.map(|(number, trap)| (number.to_string(), trap.word())).collect()
}
