//! The symmetries of a game's rules, and the identities of boards.

use super::picture::Grid;
use crate::base::source::{Keyword, keywords};
use crate::engine::phrase::Phrase;
use crate::engine::tree::Player;

keywords! {
    pub enum Symmetry {
        /// Every rotation and reflection that keeps the board's shape.
        Turns = "turns",
        /// Left for right.
        Mirror = "mirror",
        HeapOrder = "heap_order",
    }
}

impl Symmetry {
    pub fn rule(self) -> Phrase {
        Phrase::new(format!("exam_rule_symmetry_{}", self.word()))
    }
}

/// A way to read a board: from the right, from the bottom, and column by column.
#[derive(Clone, Copy)]
struct Reading {
    is_mirrored: bool,
    is_upside_down: bool,
    is_transposed: bool,
}

impl Grid {
    /// Returns the mover and the marks, packed. Under a symmetry, it is the least of the board's images.
    pub(super) fn identity(&self, to_move: Player, symmetry: Option<Symmetry>) -> Vec<u32> {
        let images = match symmetry {
            Some(Symmetry::Turns) if self.rows() == self.columns => 8,
            Some(Symmetry::Turns) => 4,
            Some(Symmetry::Mirror) => 2,
            Some(Symmetry::HeapOrder) | None => 1,
        };
        let readings = (0..images).map(|bits: u8| Reading {
            is_mirrored: bits & 1 != 0,
            is_upside_down: bits & 2 != 0,
            is_transposed: bits & 4 != 0,
        });
        let least = readings.min_by(|&a, &b| self.marks(a).cmp(self.marks(b)));
        let mut packed = vec![0; (self.cells.len() + 1).div_ceil(16)];
        packed[0] = u32::from(to_move == Player::Min);
        for (mark, at) in least.into_iter().flat_map(|reading| self.marks(reading)).zip(1..) {
            packed[at / 16] |= mark << (at % 16 * 2);
        }
        packed
    }

    fn marks(&self, reading: Reading) -> impl Iterator<Item = u32> {
        let (rows, columns) = (self.rows(), self.columns);
        (0..rows).flat_map(move |row| (0..columns).map(move |column| (row, column))).map(
            move |(row, column)| {
                let row = if reading.is_upside_down { rows - 1 - row } else { row };
                let column = if reading.is_mirrored { columns - 1 - column } else { column };
                let (row, column) = if reading.is_transposed { (column, row) } else { (row, column) };
                self.cells[row * columns + column].map_or(0, |player| 1 + u32::from(player == Player::Min))
            },
        )
    }
}

/// Returns the mover and the heaps' sizes. Under a symmetry, they are sorted.
pub fn heaps_identity(heaps: &[usize], to_move: Player, symmetry: Option<Symmetry>) -> Vec<u32> {
    let sizes = heaps.iter().map(|&size| size as u32);
    let mut identity: Vec<u32> = std::iter::once(u32::from(to_move == Player::Min)).chain(sizes).collect();
    if symmetry.is_some() {
        identity[1..].sort_unstable();
    }
    identity
}
