//! What a student fills in. It comes from the asks and the tree's shape, and so holds no answer.
//! `answer-controls.js` describes the fields.

use super::control::Control;
use super::posed::PosedPart;
use crate::drawing::{Feature, Options, Phrasebook, View};
use crate::engine::form::{Form, Subject};
use crate::engine::search::Solution;
use crate::engine::tree::{MAX_DRAWN_NODES, NodeId, ROOT};
use serde::Serialize;

/// The index of the tick box that says "none", which is no node's.
pub const NONE: usize = MAX_DRAWN_NODES;

/// The figure's nodes, in the order of its `data-node` groups.
pub struct DrawnNodes<'a> {
    pub solution: &'a Solution,
    pub ids: Vec<NodeId>,
}

impl<'a> DrawnNodes<'a> {
    /// `top` is the figure's root.
    pub fn new(solution: &'a Solution, top: NodeId) -> Self {
        let mut ids: Vec<NodeId> = solution.tree.descendants(top).collect();
        ids.sort_unstable();
        Self { solution, ids }
    }

    pub fn index(&self, id: NodeId) -> usize {
        self.ids.binary_search(&id).unwrap_or_default()
    }
}

/// A practice page adds its key to each of the asks.
#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
pub struct Controls<Ask = AskControl> {
    pub parents: Vec<Option<usize>>,
    /// Whether the question's figure is a tree, which takes controls.
    pub shows_tree: bool,
    /// Whether its edges can be cut, if only as rough work.
    pub prunes: bool,
    pub asks: Vec<Ask>,
}

#[derive(Serialize)]
pub struct AskControl {
    pub control: Control,
    options: Vec<Item>,
    /// What stands before each box of a table's row.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    columns: Vec<String>,
}

/// Something to tick or a row to fill: its index, its label, and its name in a hand-in.
type Item = (usize, String, String);

impl Controls {
    pub fn new(posed: &PosedPart, drawn: &DrawnNodes<'_>, words: &dyn Phrasebook) -> Self {
        let (solution, controls) = (drawn.solution, Control::for_each(posed));
        let parent = |&id: &NodeId| solution.tree.parent(id).filter(|_| id != drawn.ids[0]);
        // A cut would grey out boxes that must be filled.
        let needs_every_box = Control::boxes(posed).is_some_and(|field| !field.takes_sign);
        let ask = |(form, control): (&Form, Control)| AskControl {
            control,
            options: items(form, control, drawn, words),
            columns: match form {
                Form::Table(table) if table.columns.len() > 1 => words.columns(table, &solution.tree),
                _ => Vec::new(),
            },
        };
        Self {
            parents: drawn.ids.iter().map(|id| parent(id).map(|it| drawn.index(it))).collect(),
            shows_tree: posed.solved.is_some() && !posed.part.is_drawn_by_student(),
            prunes: (solution.prunes() && !solution.samples() && !needs_every_box)
                || controls.iter().any(|control| control.cuts_edges()),
            asks: posed.forms.iter().zip(controls).map(ask).collect(),
        }
    }

    /// Returns the controls of a paper that is handed in, on which an open question is one ask.
    pub fn for_paper(posed: &PosedPart, words: &dyn Phrasebook) -> Self {
        let bare = |control| AskControl { control, options: Vec::new(), columns: Vec::new() };
        let mut controls = Self::new(posed, &DrawnNodes::new(posed.solution(), ROOT), words);
        if posed.forms.is_empty() {
            (controls.shows_tree, controls.asks) = (false, vec![bare(Control::Essay)]);
        }
        // The shape and the moves of a tree that isn't shown are for the student to find.
        if !controls.shows_tree {
            controls.parents.clear();
            let asked = controls.asks.iter_mut().zip(&posed.forms);
            asked.filter(|(_, form)| form.moves().is_some()).for_each(|(ask, _)| *ask = bare(Control::Text));
        }
        controls
    }
}

impl<Ask> Controls<Ask> {
    /// Returns the interface text that says which of the tree's controls belong to no ask.
    pub fn rough_work(&self, posed: &PosedPart) -> Option<&'static str> {
        let has_spare_cuts = self.prunes && !Control::for_each(posed).iter().any(|it| it.cuts_edges());
        let key = if has_spare_cuts { "practice_rough_tree" } else { "practice_rough_work" };
        (self.shows_tree && Control::boxes(posed).is_none()).then_some(key)
    }
}

impl PosedPart {
    /// Says how to draw the figure that the controls lie over.
    pub fn question_options(&self) -> Options {
        let mut options = self.figure_options();
        if !self.forms.is_empty() && !self.part.is_drawn_by_student() {
            options.view = View::Practice;
        }
        if Control::for_each(self).iter().zip(&self.forms).any(|(control, form)| control.lists_names(form)) {
            options.features.push((Feature::Names, true));
        }
        options
    }

    /// Lists the signs that its answers may need, and that a phone's number pad lacks.
    pub fn signs(&self) -> &'static [&'static str] {
        let prunes = self.solved.as_ref().is_some_and(|solved| solved.solution.prunes());
        if prunes { &["≤", "≥", "−", "/", "∞"] } else { &["−", "/", "∞"] }
    }
}

fn items(form: &Form, control: Control, drawn: &DrawnNodes<'_>, words: &dyn Phrasebook) -> Vec<Item> {
    let tree = &drawn.solution.tree;
    let node = |id: NodeId| (drawn.index(id), words.name(tree, id), tree.name(id));
    let named = |(index, name): (usize, String)| (index, name.clone(), name);
    let mut items: Vec<Item> = match form {
        _ if control.is_on_tree() => Vec::new(),
        Form::Number { .. } | Form::Ranges { .. } => Vec::new(),
        Form::Condition { domain, .. } => domain.names.iter().cloned().enumerate().map(named).collect(),
        Form::Example { target, .. } => target.domain.names.iter().cloned().enumerate().map(named).collect(),
        Form::Options(options) => {
            options.lettered().map(|(letter, _)| letter).enumerate().map(named).collect()
        }
        Form::Truth(_) => [true, false].map(|it| (usize::from(it), words.truth(it), it.to_string())).into(),
        Form::OneOf(choices) | Form::SomeOf(choices) | Form::Sequence(choices)
            if choices.subject.is_moves() =>
        {
            // A line of best play ends where nobody chooses.
            let is_chosen = |id| tree.lineage(id).skip(1).all(|above| tree.player(above).chooses());
            let moves =
                choices.offered.iter().filter(|&&id| choices.subject != Subject::Line || is_chosen(id));
            moves.map(|&id| (drawn.index(id), words.choice(tree, id), tree.name(id))).collect()
        }
        Form::OneOf(choices) | Form::SomeOf(choices) | Form::Sequence(choices) => {
            choices.offered.iter().copied().map(node).collect()
        }
        Form::Table(table) => table.nodes.iter().copied().map(node).collect(),
        Form::Order(order) => order.offered().into_iter().map(node).collect(),
    };
    // Untouched tick boxes are a blank, so "none" needs one of its own.
    if control == Control::Many || control.cuts_edges() {
        items.push((NONE, words.text("exam_answer_none"), String::new()));
    }
    items
}
