//! How a page takes each form. `answer-controls.js` has a control of each name.

use super::posed::PosedPart;
use crate::engine::ask::Ask;
use crate::engine::form::{Choices, Field, Form, Subject, Table};
use crate::engine::phrase::{Phrase, Term};
use serde::Serialize;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Control {
    Number,
    One,
    Many,
    Sequence,
    /// A sequence that offers only the children of its last node.
    Path,
    /// A number in each inner node of the figure.
    Boxes,
    /// The same below the figure, where its nodes can't take them.
    Cells,
    /// Several numbers for each inner node, below the figure.
    Windows,
    Ranges,
    Cuts,
    Unread,
    Condition,
    /// A number for each unknown.
    Example,
    /// A sequence of all the leaves, which is judged by how many it reads.
    Order,
    /// A line of text, where a list to choose from would give something away.
    Text,
    /// The answer to an open question.
    Essay,
}

impl Control {
    pub fn for_each(posed: &PosedPart) -> Vec<Self> {
        // The figure has one set of cuts and boxes, which are those of the whole search.
        let of_whole_search = |(ask, form): (&Ask, &Form)| match Self::of(form) {
            control if control.cuts_edges() && ask.round.is_some() => Self::Many,
            // A cut edge would take in the leaves that the beam drops, which aren't pruned.
            Self::Unread if posed.solution().settings.beam.is_some() => Self::Many,
            control => control,
        };
        let mut controls: Vec<Self> = posed.asked().map(of_whole_search).collect();
        // A cut greys out the boxes below it, so they suit only what the search itself learns.
        let takes_cuts = controls.iter().any(|control| control.cuts_edges());
        let first = |takes_sign| {
            posed.asked().position(|(ask, form)| {
                ask.round.is_none()
                    && matches!(form, Form::Table(Table { columns, .. }) if columns.len() == 1 && columns[0].takes_sign == takes_sign)
            })
        };
        if let Some(on_tree) = first(true).or(first(false).filter(|_| !takes_cuts)) {
            controls[on_tree] = Self::Boxes;
        }
        controls
    }

    /// Returns what the boxes in the figure's nodes take, unless they are only for notes.
    pub fn boxes(posed: &PosedPart) -> Option<Field> {
        posed.forms.iter().zip(Self::for_each(posed)).find_map(|asked| match asked {
            (Form::Table(table), Self::Boxes) => Some(table.columns[0]),
            _ => None,
        })
    }

    fn of(form: &Form) -> Self {
        match form {
            Form::Number { .. } => Self::Number,
            Form::OneOf(_) | Form::Truth(_) => Self::One,
            Form::SomeOf(Choices { subject: Subject::Cuts, .. }) => Self::Cuts,
            Form::SomeOf(Choices { subject: Subject::PrunedLeaves, .. }) => Self::Unread,
            Form::Options(options) if !options.takes_several => Self::One,
            Form::SomeOf(_) | Form::Options(_) => Self::Many,
            Form::Sequence(Choices { subject: Subject::Line | Subject::Path, .. }) => Self::Path,
            Form::Sequence(_) => Self::Sequence,
            Form::Table(table) if table.columns.len() == 1 => Self::Cells,
            Form::Table(_) => Self::Windows,
            Form::Ranges { .. } => Self::Ranges,
            Form::Condition { .. } => Self::Condition,
            Form::Example { .. } => Self::Example,
            Form::Order(_) => Self::Order,
        }
    }

    pub fn cuts_edges(self) -> bool {
        matches!(self, Self::Cuts | Self::Unread)
    }

    pub fn is_on_tree(self) -> bool {
        self.cuts_edges() || self == Self::Boxes
    }

    /// Tells whether it lists nodes by name, so that the figure must show their names.
    pub fn lists_names(self, form: &Form) -> bool {
        match form {
            Form::OneOf(choices) | Form::SomeOf(choices) | Form::Sequence(choices) => {
                !self.is_on_tree() && !choices.subject.is_moves()
            }
            Form::Table(_) => !self.is_on_tree(),
            _ => self == Self::Order,
        }
    }

    /// Says how to use it for the ask with this index, where that isn't plain.
    pub fn how(self, posed: &PosedPart, ask: usize) -> Vec<Phrase> {
        // What a paper says of an answer holds on a page too, where it isn't about how to write it.
        let on_paper = posed.part.asks()[ask].kind.how;
        let column = if let Form::Table(table) = &posed.forms[ask] { table.columns[0] } else { Field::ANY };
        let has_payoffs = matches!(&posed.forms[ask], Form::Table(table) if table.has_payoffs());
        let takes_cuts = Self::for_each(posed).iter().any(|control| control.cuts_edges());
        let keys = match self {
            Self::Cuts | Self::Unread => [Some("practice_how_cuts"), None],
            Self::Boxes if column.takes_sign => {
                [Some("practice_how_bounds"), (!takes_cuts).then_some("practice_how_unvisited")]
            }
            Self::Boxes => [Some("practice_how_values"), None],
            Self::Sequence | Self::Path | Self::Order => [Some("practice_how_sequence"), on_paper],
            Self::Cells if column.is_inexact => [Some("practice_how_scores"), None],
            Self::Windows if !has_payoffs => [Some("practice_how_unvisited"), None],
            Self::Number | Self::Text | Self::Cells | Self::Windows => [on_paper, None],
            Self::Ranges => [Some("practice_how_ranges"), None],
            Self::Condition => [Some("practice_how_condition"), None],
            Self::One | Self::Many | Self::Example | Self::Essay => [None, None],
        };
        let signs = Term::Either(["≤", "≥"].map(|sign| Term::Formula(vec![sign.into()])).into());
        keys.into_iter().flatten().map(|key| Phrase::new(key).with("signs", signs.clone())).collect()
    }
}
