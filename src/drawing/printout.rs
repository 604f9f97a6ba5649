//! Figures in a printed lesson or handout. The room is what `theme.css`, `practice.css` and `steps.css`
//! leave on both A4 and Letter.

use super::figure::{Figure, FittedFigure, fit};
use super::formats::svg;
use super::layout::PageRoom;
use super::model::theme::SMALL_TEXT;
use super::model::{Drawing, Size};
use super::options::Options;
use super::phrasebook::Phrasebook;
use crate::base::diagnostic::Outcome;
use crate::engine::problem::Solved;
use serde::Serialize;

const MM: f64 = 96.0 / 25.4;
const SEVEN_POINTS: f64 = 7.0 * 96.0 / 72.0;
const UPRIGHT: Size = Size { width: 190.0 * MM, height: 220.0 * MM };
/// On Letter the widest of these trees get 6.7 pt, which spares a tree of 27 leaves a second drawing.
const TURNED: Size = Size { width: 280.0 * MM, height: 160.0 * MM };
/// A handout has two columns where the whole tree fits in one of them.
const COLUMN: Size = Size { width: 88.0 * MM, height: 200.0 * MM };
const FULL_WIDTH: Size = Size { width: 184.0 * MM, ..COLUMN };
const IN_FRAME: Size = Size { width: 162.0 * MM, ..COLUMN };

/// A printed panel is its SVG, and its width and height in CSS pixels.
pub type PrintedPanel = (String, f64, f64);

/// A printout is a figure laid out again for paper. It is empty where the screen's drawing will do,
/// and for a tree that is too large for any layout.
#[derive(Default, Serialize)]
pub struct Printout {
    pub panels: Vec<PrintedPanel>,
    /// These entries explain what only the panels have.
    legend: Vec<svg::LegendItem>,
}

/// A figure together with what it was drawn from.
#[derive(Clone, Copy)]
pub struct Printable<'a> {
    pub figure: &'a Figure,
    pub solved: &'a Solved,
    pub options: &'a Options,
    pub words: &'a dyn Phrasebook,
}

/// Tells whether a drawing's labels hold 7 pt only on a turned page.
pub fn needs_turned_page(drawing: &Drawing) -> bool {
    !is_legible_in(drawing, UPRIGHT) && is_legible_in(drawing, TURNED)
}

fn is_legible_in(drawing: &Drawing, room: Size) -> bool {
    drawing.size().scaled(SEVEN_POINTS / SMALL_TEXT).fits_in(room)
}

impl Printable<'_> {
    pub fn in_lesson(self) -> Outcome<Printout> {
        let is_legible = [UPRIGHT, TURNED].iter().any(|&room| is_legible_in(&self.figure.drawing, room));
        Ok(self.printout(if is_legible { None } else { self.fit(FULL_WIDTH)? }))
    }

    /// A question's frame can't turn its page.
    pub fn in_question(self) -> Outcome<Printout> {
        let is_legible = is_legible_in(&self.figure.drawing, IN_FRAME);
        Ok(self.printout(if is_legible { None } else { self.fit(IN_FRAME)? }))
    }

    pub fn in_handout(self) -> Outcome<Printout> {
        let narrow = self.fit(COLUMN)?.filter(|fitted| fitted.panels.len() == 1);
        Ok(self.printout(if narrow.is_some() { narrow } else { self.fit(FULL_WIDTH)? }))
    }

    fn fit(self, upright: Size) -> Outcome<Option<FittedFigure>> {
        let page = PageRoom { upright, turned: None, smallest_text: SEVEN_POINTS, usual_text: 10.0 };
        fit(self.solved, self.options, self.words, &page)
    }

    fn printout(self, fitted: Option<FittedFigure>) -> Printout {
        let Some(FittedFigure { panels, legend }) = fitted else { return Printout::default() };
        let panels =
            panels.iter().map(|it| (svg::inline(&it.drawing), it.size.width.ceil(), it.size.height.ceil()));
        let (mut legend, shown) = (svg::legend(&legend.entries), svg::legend(&self.figure.legend.entries));
        legend.retain(|item| shown.iter().all(|other| other.text != item.text));
        Printout { panels: panels.collect(), legend }
    }
}
