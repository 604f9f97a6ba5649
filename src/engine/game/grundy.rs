//! Grundy's game: split a heap in two unequal ones. Whoever can't, loses.

use super::nim::read_amounts;
use super::picture::{Heaps, Picture};
use super::rules::{Game, Gesture, Identity, Move, win_for};
use super::symmetry::{Symmetry, heaps_identity};
use crate::base::source::Fields;
use crate::engine::phrase::Phrase;
use crate::engine::tree::{Datum, Number, Player};

const MAX_HEAPS: usize = 30;
const MAX_HEAP_SIZE: usize = 100;

/// A position. After a move the heaps stand largest first, as textbooks write them.
#[derive(Debug, Clone)]
struct Grundy {
    heaps: Vec<usize>,
    /// The heaps before each move.
    earlier: Vec<Vec<usize>>,
    /// The most heaps that can stand at or before one that can be split, and the largest smaller piece.
    places: usize,
    pieces: usize,
}

pub fn read(fields: &mut Fields<'_>) -> Option<Box<dyn Game>> {
    let heaps = fields.required("heaps", |yaml| read_amounts(yaml, 1..=MAX_HEAP_SIZE, MAX_HEAPS))?;
    let places = heaps.len().max(heaps.iter().sum::<usize>() / 3);
    let pieces = heaps.iter().copied().map(splits).max().unwrap_or_default();
    Some(Box::new(Grundy { heaps, earlier: Vec::new(), places, pieces }))
}

/// Counts the ways to split a heap.
fn splits(size: usize) -> usize {
    (size - 1) / 2
}

impl Grundy {
    /// Returns a move's heap, and its smaller piece.
    fn split(&self, chosen: Move) -> (usize, usize) {
        (chosen / self.pieces, chosen % self.pieces + 1)
    }
}

impl Game for Grundy {
    fn tree_rules(&self) -> Vec<Phrase> {
        ["exam_rule_moves_split", "exam_rule_wins"].map(Phrase::new).into()
    }

    fn rules(&self) -> Vec<Phrase> {
        vec![Phrase::new("play_rule_split"), Phrase::new("play_rule_stuck_loses")]
    }

    fn symmetry(&self) -> Option<Symmetry> {
        Some(Symmetry::HeapOrder)
    }

    fn identity(&self, symmetry: Option<Symmetry>) -> Identity {
        heaps_identity(&self.heaps, self.to_move(), symmetry)
    }

    fn move_labels(&self) -> Vec<String> {
        let splits = (0..self.places * self.pieces).map(|chosen| self.split(chosen));
        splits.map(|(heap, piece)| format!("{}:{piece}", heap + 1)).collect()
    }

    fn to_move(&self) -> Player {
        if self.earlier.len().is_multiple_of(2) { Player::Max } else { Player::Min }
    }

    fn legal_moves(&self, moves: &mut Vec<Move>) {
        for (heap, &size) in self.heaps.iter().enumerate() {
            moves.extend((0..splits(size)).map(|piece| heap * self.pieces + piece));
        }
    }

    fn gesture(&self, chosen: Move) -> Gesture {
        let (heap, piece) = self.split(chosen);
        Gesture::Split { heap, piece }
    }

    fn play(&mut self, chosen: Move) {
        let (heap, piece) = self.split(chosen);
        self.earlier.push(self.heaps.clone());
        self.heaps[heap] -= piece;
        self.heaps.push(piece);
        self.heaps.sort_by(|a, b| b.cmp(a));
    }

    fn undo(&mut self) {
        if let Some(heaps) = self.earlier.pop() {
            self.heaps = heaps;
        }
    }

    fn result(&self) -> Option<Number> {
        self.heaps.iter().all(|&size| splits(size) == 0).then(|| win_for(self.to_move().opponent()))
    }

    fn picture(&self) -> Picture {
        Picture::Heaps(Heaps { sizes: self.heaps.clone(), last_move: None })
    }

    fn to_keys(&self) -> Vec<(&'static str, Datum)> {
        vec![("game", "grundy".into()), ("heaps", Datum::list(self.heaps.clone()))]
    }

    fn copy(&self) -> Box<dyn Game> {
        Box::new(self.clone())
    }
}
