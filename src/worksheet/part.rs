//! One part of a question as its file has it, before any tree is drawn for it.

use crate::base::diagnostic::{Place, Text};
use crate::drawing::{Feature, Options, View};
use crate::engine::ask::{Ask, Hiding, total};
use crate::engine::problem::{Layer, Placed};
use crate::engine::random::Requirement;
use crate::engine::tree::{Number, Players};

/// One search of a question's tree, or one open question.
#[derive(Debug)]
pub struct Part {
    /// The part's id as in `key.json`: `pruning.a`, or the question's own id.
    pub id: String,
    /// The `a` of `pruning.a`.
    pub label: Option<String>,
    pub text: Option<Text>,
    /// The part's settings, which go on top of the question's.
    pub layer: Layer,
    /// What its search of a random tree must count.
    pub require: Vec<Requirement>,
    /// The part's own pattern of turns.
    pub players: Option<Placed<Players>>,
    pub hiding: Hiding,
    /// The question's view of the tree: leaves only, or just the position, in the author's style.
    pub figure: Options,
    pub task: Task,
    pub place: Place,
}

#[derive(Debug)]
pub enum Task {
    Asks(Vec<Ask>),
    /// An open question. Its answer is Markdown, in whose expressions the tree is `t`.
    Open {
        answer: Text,
        points: Number,
    },
}

impl Part {
    /// Returns what the part asks, which is empty for an open question.
    pub fn asks(&self) -> &[Ask] {
        match &self.task {
            Task::Asks(asks) => asks,
            Task::Open { .. } => &[],
        }
    }

    pub fn points(&self) -> Number {
        match &self.task {
            Task::Asks(asks) => total(asks.iter().map(|ask| ask.points)),
            Task::Open { points, .. } => *points,
        }
    }

    /// Tells whether the paper shows only a game's position, and leaves room for its tree.
    pub fn is_drawn_by_student(&self) -> bool {
        self.figure.view == View::Board
    }

    pub fn shows_names(&self) -> bool {
        !self.is_drawn_by_student() && self.figure.asks_for(Feature::Names) != Some(false)
    }
}
