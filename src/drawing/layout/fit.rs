//! Lays a figure out for the room on a page.
//!
//! The first of these that keeps the text legible wins: the natural layout, a tight one, one with
//! staggered names, those three on a turned page, and the tree split into pieces.

use super::node_box::Density;
use super::piece::Piece;
use super::placement::{Placement, Typesetter};
use super::split::split;
use super::tree::{self, draw_piece};
use crate::drawing::content::TreeContent;
use crate::drawing::model::theme::SMALL_TEXT;
use crate::drawing::model::{Drawing, Graphic, Point, Size};
use std::cell::LazyCell;

/// Pieces that share a row stand this far apart, besides their margins.
const PIECE_GAP: f64 = 12.0;

/// A page room tells how large a figure may be printed. All its lengths are in CSS pixels.
#[derive(Debug, Clone, Copy)]
pub struct PageRoom {
    pub upright: Size,
    /// This is the room as a reader sees it who has turned the page. It is `None` where pages can't turn.
    pub turned: Option<Size>,
    /// No text is printed smaller than this. 7 pt is 9⅓ px.
    pub smallest_text: f64,
    /// The smallest labels have this size where there is room to spare.
    pub usual_text: f64,
}

/// A panel is a drawing that fits on one page. Several panels may share a page, one below the other.
#[derive(Debug, Clone)]
pub struct Panel {
    pub drawing: Drawing,
    /// The drawing is to be printed at this size, in CSS pixels. It is the size as read, even if turned.
    pub size: Size,
    pub is_turned: bool,
}

impl PageRoom {
    /// Returns the largest drawing that `room` holds legibly.
    fn capacity(&self, room: Size) -> Size {
        room.scaled(SMALL_TEXT / self.smallest_text)
    }

    /// Lists the ways to hold the page, with whether each is turned.
    fn rooms(&self) -> impl Iterator<Item = (Size, bool)> {
        std::iter::once((self.upright, false)).chain(self.turned.map(|room| (room, true)))
    }

    /// Gives all the drawings one scale, so that their nodes match.
    fn panels(&self, drawings: Vec<Drawing>, room: Size, is_turned: bool) -> Vec<Panel> {
        let largest = |drawing: &Drawing| (room.width / drawing.width).min(room.height / drawing.height);
        let scale =
            drawings.iter().map(largest).fold(self.usual_text.max(self.smallest_text) / SMALL_TEXT, f64::min);
        let panel = |drawing: Drawing| Panel { size: drawing.size().scaled(scale), drawing, is_turned };
        drawings.into_iter().map(panel).collect()
    }
}

/// Fits a drawing that has only one layout.
pub fn fit_drawing(drawing: Drawing, page: &PageRoom) -> Option<Vec<Panel>> {
    let (room, is_turned) = page.rooms().find(|&(room, _)| drawing.size().fits_in(page.capacity(room)))?;
    Some(page.panels(vec![drawing], room, is_turned))
}

/// Returns the panels, and whether the tree is split.
pub fn fit_tree(content: &TreeContent<'_>, page: &PageRoom) -> Option<(Vec<Panel>, bool)> {
    let typesetters = [Density::Natural, Density::Tight, Density::Staggered]
        .map(|density| LazyCell::new(move || Typesetter::new(content, density)));
    let whole = Piece::whole(content.selection);
    for (room, is_turned) in page.rooms() {
        if let Some(whole) = typesetters.iter().find_map(|it| it.place_in(whole.clone(), page.capacity(room)))
        {
            let drawing = tree::titled(content, whole.size, draw_piece(content, &whole));
            return Some((page.panels(vec![drawing], room, is_turned), false));
        }
    }
    page.rooms().find_map(|(room, is_turned)| {
        let capacity = page.capacity(room);
        let rows_of = |typesetter| Some(rows(split(typesetter, capacity)?, capacity.width));
        let rows = match rows_of(&typesetters[1]) {
            // No split has fewer rows, so staggered names would gain nothing.
            Some(tight) if tight.len() == 2 => tight,
            tight => tight.into_iter().chain(rows_of(&typesetters[2])).min_by_key(Vec::len)?,
        };
        let mut drawings: Vec<Drawing> = rows.iter().map(|row| draw_row(content, row)).collect();
        drawings[1..].iter_mut().for_each(|drawing| drawing.description.clear());
        Some((page.panels(drawings, room, is_turned), true))
    })
}

/// Sets pieces side by side where they fit, but the top of the tree has a row to itself.
fn rows(pieces: Vec<Placement<'_>>, width: f64) -> Vec<Vec<Placement<'_>>> {
    let mut rows: Vec<Vec<Placement<'_>>> = Vec::new();
    for piece in pieces {
        let used = |row: &[Placement<'_>]| row.iter().map(|it| it.size.width + PIECE_GAP).sum::<f64>();
        match rows.as_mut_slice() {
            [_, .., last] if used(last) + piece.size.width <= width => last.push(piece),
            _ => rows.push(vec![piece]),
        }
    }
    rows
}

fn draw_row(content: &TreeContent<'_>, row: &[Placement<'_>]) -> Drawing {
    let (mut size, mut graphics) = (Size { width: -PIECE_GAP, height: 0.0 }, Vec::new());
    for piece in row {
        let left = size.width + PIECE_GAP;
        graphics.push(Graphic::Inset(Point::new(left, 0.0), draw_piece(content, piece).into()));
        size = Size { width: left + piece.size.width, height: size.height.max(piece.size.height) };
    }
    tree::titled(content, size, graphics)
}
