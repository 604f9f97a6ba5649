//! The room that a paper has for a figure.

use crate::base::diagnostic::Outcome;
use crate::drawing::{self, FittedFigure, Options, PageRoom, Size};
use crate::engine::problem::Solved;
use crate::publish::exercise::words::Words;

const PIXELS_PER_MM: f64 = 96.0 / 25.4;
const PIXELS_PER_POINT: f64 = 96.0 / 72.0;

/// This is the room that both A4 and Letter have within the margins of `print.css`, below a heading.
pub const PAGE: PageRoom = PageRoom {
    upright: Size { width: 193.0 * PIXELS_PER_MM, height: 200.0 * PIXELS_PER_MM },
    turned: Some(Size { width: 212.0 * PIXELS_PER_MM, height: 180.0 * PIXELS_PER_MM }),
    // A little over 7 pt, so that no rounding takes it below.
    smallest_text: 7.05 * PIXELS_PER_POINT,
    usual_text: 7.2 * PIXELS_PER_POINT,
};

/// The first side has this much left below the title and the conventions.
const FIRST_SIDE: PageRoom =
    PageRoom { upright: Size { height: 150.0 * PIXELS_PER_MM, ..PAGE.upright }, turned: None, ..PAGE };

/// A room tells where on a paper a figure stands.
#[derive(Clone, Copy)]
pub enum Room {
    /// A figure that needed a whole side would leave the first one to the title.
    BelowTitle,
    WholeSide,
}

impl Room {
    /// Returns no figure where no layout is legible.
    pub fn fit(self, solved: &Solved, options: &Options, words: Words<'_>) -> Outcome<Option<FittedFigure>> {
        let fit = |page| drawing::fit(solved, options, words.translator, page);
        match self {
            Self::BelowTitle => fit(&FIRST_SIDE)?.map_or_else(|| fit(&PAGE), |fitted| Ok(Some(fitted))),
            Self::WholeSide => fit(&PAGE),
        }
    }
}
