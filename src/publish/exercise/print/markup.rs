//! What differs between the formats that a paper is written in.

use super::room::Room;
use super::view::FigureView;
use crate::drawing::Options;
use crate::engine::problem::Solved;
use crate::publish::exercise::prose::Passage;
use crate::publish::exercise::words::Words;

/// A markup writes the parts of a view that aren't plain text. Faults go to the translator's log.
pub trait Markup {
    type Figure;

    fn prose(&self, passage: Passage<'_>) -> String;

    fn figure(&self, solved: &Solved, options: &Options, room: Room) -> Option<Self::Figure>;
}

pub struct Html<'a>(pub Words<'a>);

impl Markup for Html<'_> {
    type Figure = FigureView;

    fn prose(&self, passage: Passage<'_>) -> String {
        self.0.passage(passage)
    }

    fn figure(&self, solved: &Solved, options: &Options, room: Room) -> Option<FigureView> {
        FigureView::draw(solved, options, room, self.0)
    }
}

/// HTML without figures, for a page that draws its own for a screen.
pub struct ProseOnly<'a>(pub Words<'a>);

impl Markup for ProseOnly<'_> {
    type Figure = ();

    fn prose(&self, passage: Passage<'_>) -> String {
        self.0.passage(passage)
    }

    fn figure(&self, _: &Solved, _: &Options, _: Room) -> Option<()> {
        None
    }
}
