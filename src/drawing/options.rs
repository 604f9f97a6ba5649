//! What a figure is asked to show.

use super::model::NodeState;
use crate::base::diagnostic::{Outcome, Place, Text};
use crate::base::source::{Fields, Yaml, keywords};
use crate::engine::problem::Placed;
use crate::engine::search::Solution;
use crate::engine::tree::NodeId;

keywords! {
    pub enum View { Tree = "tree", Values = "values", Pruning = "pruning", Board = "board", Steps = "steps", Practice = "practice" }
}

impl View {
    /// Returns the view that shows all that a search finds.
    pub fn of_finished(solution: &Solution) -> Self {
        if solution.prunes() { Self::Pruning } else { Self::Values }
    }

    /// A question's markup holds no answer.
    pub fn is_question(self) -> bool {
        matches!(self, Self::Tree | Self::Practice | Self::Board)
    }

    /// A script changes these, so every node's parts are there to be found, even empty ones.
    pub fn is_live(self) -> bool {
        matches!(self, Self::Steps | Self::Practice)
    }
}

keywords! {
    #[derive(Default)]
    pub enum Shapes { #[default] Triangles = "triangles", Squares = "squares", Circles = "circles" }
}

keywords! {
    pub enum Feature {
        Names = "names",
        Moves = "moves",
        Levels = "levels",
        Windows = "windows",
        BestLine = "best_line",
        Ties = "ties",
        Legend = "legend",
        Downloads = "downloads",
        Notes = "notes",
        Estimates = "estimates",
        SearchOrder = "search_order",
    }
}

#[derive(Debug, Clone)]
pub enum StepChoice {
    Number(usize),
    Cut(Text),
}

/// What somebody has written on one node, whatever the search finds there.
#[derive(Debug, Clone, Default)]
pub struct Annotation {
    pub value: Option<String>,
    pub aside: Vec<String>,
    pub state: NodeState,
}

#[derive(Debug, Clone)]
pub struct Options {
    pub view: View,
    pub shapes: Shapes,
    /// `show` and `hide`. A later entry overrides an earlier one, and the view decides the rest.
    pub features: Vec<(Feature, bool)>,
    pub from: Option<Text>,
    pub backed_up: Option<usize>,
    pub step: Option<Placed<StepChoice>>,
    pub highlight: Vec<Text>,
    /// Leaves room to write in by hand.
    pub roomy: bool,
    /// The leaves that show a letter, or nothing, in place of their numbers.
    pub unknowns: Vec<(NodeId, String)>,
    /// These are listed by the nodes' ids, where there are any.
    pub annotations: Vec<Annotation>,
    pub place: Place,
}

impl Options {
    pub fn new(view: View, shapes: Shapes, place: Place) -> Self {
        Self {
            view,
            shapes,
            features: Vec::new(),
            from: None,
            backed_up: None,
            step: None,
            highlight: Vec::new(),
            roomy: false,
            unknowns: Vec::new(),
            annotations: Vec::new(),
            place,
        }
    }

    /// Reads a figure block's keys, other than its tree and caption, on top of the lesson's `style`.
    pub fn read(fields: &mut Fields<'_>, style: &Self) -> Self {
        let backed_up = fields.optional("backed_up", |yaml| yaml.whole_number(0..=usize::MAX));
        let view = fields.optional("view", Yaml::keyword).unwrap_or(if backed_up.is_some() {
            View::Values
        } else {
            View::Pruning
        });
        let mut options = Self {
            backed_up,
            from: fields.optional("from", Yaml::text),
            step: fields.optional("step", read_step),
            highlight: fields.optional("highlight", |yaml| yaml.each(Yaml::text)).unwrap_or_default(),
            features: style.features.clone(),
            ..Self::new(view, style.shapes, fields.place().clone())
        };
        options.read_style(fields);
        options
    }

    /// Reads `show`, `hide` and `shapes` on top of what is set.
    pub fn read_style(&mut self, fields: &mut Fields<'_>) {
        self.shapes = fields.optional("shapes", Yaml::keyword).unwrap_or(self.shapes);
        for (key, is_shown) in [("show", true), ("hide", false)] {
            let features = fields.optional(key, |yaml| yaml.each(Yaml::keyword)).unwrap_or_default();
            self.features.extend(features.into_iter().map(|feature| (feature, is_shown)));
        }
    }

    /// Returns what a leaf shows, where its number is hidden.
    pub fn unknown(&self, id: NodeId) -> Option<&str> {
        self.unknowns.iter().find(|(leaf, _)| *leaf == id).map(|(_, label)| label.as_str())
    }

    pub fn asks_for(&self, feature: Feature) -> Option<bool> {
        self.features.iter().rev().find(|(known, _)| *known == feature).map(|&(_, is_shown)| is_shown)
    }
}

fn read_step(yaml: Yaml<'_>) -> Outcome<Placed<StepChoice>> {
    let value = if yaml.is_map() {
        let mut fields = yaml.fields()?;
        let node = fields.required("cut", Yaml::text);
        StepChoice::Cut(fields.finish_with(node)?)
    } else {
        StepChoice::Number(yaml.whole_number(0..=usize::MAX)?)
    };
    Ok(Placed { value, place: yaml.place() })
}
