//! Splits a tree that is too large for its room into pieces that fit.
//!
//! A subtree stays whole wherever it can, since a student searches one subtree at a time.

use super::piece::{Fan, Piece, TagNumbers};
use super::placement::{Placement, Typesetter};
use crate::drawing::model::Size;
use std::collections::VecDeque;

/// Past this many tags, no reader could follow the tree.
const MAX_TAGS: usize = 99;

/// Returns the pieces in the order of their tags, or `None` if the tree can't be made to fit.
pub fn split<'a>(typesetter: &Typesetter<'a>, room: Size) -> Option<Vec<Placement<'a>>> {
    let selection = typesetter.content.selection;
    let mut splitter =
        Splitter { typesetter, room, numbers: TagNumbers { entry: 1, first_free: 1 }, is_small: Vec::new() };
    splitter.is_small = selection.children.iter().map(|below| below.is_empty()).collect();
    // Parents come before their children, and the subtrees of a small one need no trial.
    for node in selection.indices() {
        if splitter.is_small[node] || splitter.place(&Fan::of(selection, node), |_| true).is_some() {
            splitter.is_small[node] = true;
            splitter.is_small[selection.children[node].clone()].fill(true);
        }
    }
    let (mut waiting, mut pieces) = (VecDeque::from([Fan::of(selection, 0)]), Vec::new());
    while let Some(top) = waiting.pop_front() {
        splitter.numbers.entry = pieces.len();
        let placement = splitter.fill(&top).or_else(|| splitter.part_of_fan(&top))?;
        waiting.extend(placement.piece.continued.iter().cloned());
        splitter.numbers.first_free += placement.piece.continued.len();
        if splitter.numbers.first_free > MAX_TAGS + 1 {
            return None;
        }
        pieces.push(placement);
    }
    Some(pieces)
}

struct Splitter<'t, 'a> {
    typesetter: &'t Typesetter<'a>,
    room: Size,
    numbers: TagNumbers,
    /// This tells for each node whether its subtree fits in a piece of its own.
    is_small: Vec<bool>,
}

impl<'a> Splitter<'_, 'a> {
    fn place(&self, top: &Fan, is_open: impl Fn(usize) -> bool) -> Option<Placement<'a>> {
        let piece = Piece::new(self.typesetter.content.selection, top, self.numbers, is_open);
        self.typesetter.place_in(piece, self.room)
    }

    /// Places the whole of `top`, with as much below it as fits.
    fn fill(&self, top: &Fan) -> Option<Placement<'a>> {
        if let Some(whole) = self.is_small[top.node].then(|| self.place(top, |_| true)).flatten() {
            return Some(whole);
        }
        let children = &self.typesetter.content.selection.children;
        // The nodes inside a small subtree are open from the start, so that it opens as a whole.
        let mut is_open = vec![false; children.len()];
        (0..children.len())
            .filter(|&node| self.is_small[node])
            .for_each(|node| is_open[children[node].clone()].fill(true));
        is_open[top.children.clone()].fill(false);
        let mut best = self.place(top, |node| is_open[node])?;
        let mut try_opening = |nodes: &[usize]| {
            let placement = self.place(top, |node| is_open[node] || nodes.contains(&node));
            nodes.iter().for_each(|&node| is_open[node] = placement.is_some());
            placement.map(|placement| best = placement).is_some()
        };
        // A large subtree must be split in any case, and doing that here saves a piece.
        let (mut waiting, mut small): (VecDeque<usize>, Vec<usize>) =
            (top.children.clone().collect(), Vec::new());
        while let Some(node) = waiting.pop_front() {
            if self.is_small[node] {
                small.extend((!children[node].is_empty()).then_some(node));
            } else if try_opening(&[node]) {
                waiting.extend(children[node].clone());
            }
        }
        // The left subtrees stay where they can, so that the pieces are read in the order of the search.
        if !try_opening(&small) {
            small.into_iter().for_each(|node| _ = try_opening(&[node]));
        }
        Some(best)
    }

    /// Places the first children of a fan that is too wide, and shares the children evenly among pieces.
    fn part_of_fan(&self, top: &Fan) -> Option<Placement<'a>> {
        let first =
            |count: usize| Fan { node: top.node, children: top.children.start..top.children.start + count };
        let place = |count: usize| self.place(&first(count), |node| self.is_small[node]);
        let total = top.children.len();
        match (1..total).take_while(|&count| place(count).is_some()).last() {
            Some(most) => place(total.div_ceil(total.div_ceil(most))),
            None if total > 1 => self.fill(&first(1)),
            None => None,
        }
    }
}
