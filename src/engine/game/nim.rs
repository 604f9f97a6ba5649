//! Nim: take from one heap at a time.

use super::picture::{Heaps, Picture};
use super::rules::{Game, Gesture, Identity, Move, win_for};
use super::symmetry::{Symmetry, heaps_identity};
use crate::base::diagnostic::Outcome;
use crate::base::source::{Fields, Keyword, Yaml, keywords};
use crate::engine::phrase::{Phrase, Term};
use crate::engine::tree::{Datum, Number, Player};
use std::ops::RangeInclusive;
use std::sync::Arc;

const MAX_HEAPS: usize = 30;
const MAX_HEAP_SIZE: usize = 1000;

keywords! {
    enum LastMove { Wins = "wins", Loses = "loses" }
}

#[derive(Debug, Clone)]
struct Nim {
    heaps: Vec<usize>,
    /// The amounts that may be taken, ascending. `None` allows any amount.
    take: Option<Vec<usize>>,
    last_move: LastMove,
    /// Every heap and amount, in written order.
    all_moves: Arc<[(usize, usize)]>,
    played: Vec<Move>,
}

pub fn read(fields: &mut Fields<'_>) -> Option<Box<dyn Game>> {
    let heaps = fields.required("heaps", |yaml| read_amounts(yaml, 0..=MAX_HEAP_SIZE, MAX_HEAPS));
    let mut take = fields.optional("take", |yaml| read_amounts(yaml, 1..=MAX_HEAP_SIZE, MAX_HEAP_SIZE));
    let last_move = fields.optional("last_move", Yaml::keyword).unwrap_or(LastMove::Wins);
    let heaps = heaps?;
    if let Some(take) = &mut take {
        take.sort_unstable();
        take.dedup();
    }
    let all_moves = (heaps.iter().enumerate())
        .flat_map(|(heap, &size)| (1..=size).map(move |amount| (heap, amount)))
        .filter(|(_, amount)| take.as_ref().is_none_or(|take| take.binary_search(amount).is_ok()))
        .collect();
    Some(Box::new(Nim { heaps, take, last_move, all_moves, played: Vec::new() }))
}

pub fn read_amounts(
    yaml: Yaml<'_>,
    allowed: RangeInclusive<usize>,
    most_items: usize,
) -> Outcome<Vec<usize>> {
    let amounts = yaml.each(|item| item.whole_number(allowed.clone()))?;
    if !(1..=most_items).contains(&amounts.len()) {
        return yaml.place().fail(
            format!("this list has {} numbers", amounts.len()),
            format!("write from 1 to {most_items}, such as `[1, 2]`"),
        );
    }
    Ok(amounts)
}

impl Game for Nim {
    fn tree_rules(&self) -> Vec<Phrase> {
        ["exam_rule_moves_take", "exam_rule_wins"].map(Phrase::new).into()
    }

    fn rules(&self) -> Vec<Phrase> {
        let take = match &self.take {
            Some(amounts) => Phrase::new("play_rule_take")
                .with("amounts", Term::Either(amounts.iter().map(|&it| it.into()).collect())),
            None => Phrase::new("play_rule_take_any"),
        };
        vec![take, Phrase::new(format!("play_rule_last_{}", self.last_move.word()))]
    }

    fn symmetry(&self) -> Option<Symmetry> {
        Some(Symmetry::HeapOrder)
    }

    fn identity(&self, symmetry: Option<Symmetry>) -> Identity {
        heaps_identity(&self.heaps, self.to_move(), symmetry)
    }

    fn move_labels(&self) -> Vec<String> {
        self.all_moves.iter().map(|(heap, amount)| format!("{}:{amount}", heap + 1)).collect()
    }

    fn to_move(&self) -> Player {
        if self.played.len().is_multiple_of(2) { Player::Max } else { Player::Min }
    }

    fn legal_moves(&self, moves: &mut Vec<Move>) {
        for (heap, &size) in self.heaps.iter().enumerate().filter(|&(_, &size)| size > 0) {
            let up_to = |amount| self.all_moves.partition_point(|&other| other <= (heap, amount));
            moves.extend(up_to(0)..up_to(size));
        }
    }

    fn gesture(&self, chosen: Move) -> Gesture {
        let (heap, amount) = self.all_moves[chosen];
        Gesture::Take { heap, amount }
    }

    fn play(&mut self, chosen: Move) {
        let (heap, amount) = self.all_moves[chosen];
        self.heaps[heap] -= amount;
        self.played.push(chosen);
    }

    fn undo(&mut self) {
        if let Some(last) = self.played.pop() {
            let (heap, amount) = self.all_moves[last];
            self.heaps[heap] += amount;
        }
    }

    fn result(&self) -> Option<Number> {
        let least = self.take.as_ref().map_or(1, |take| take[0]);
        let winner =
            if self.last_move == LastMove::Wins { self.to_move().opponent() } else { self.to_move() };
        self.heaps.iter().all(|&size| size < least).then(|| win_for(winner))
    }

    fn picture(&self) -> Picture {
        Picture::Heaps(Heaps {
            sizes: self.heaps.clone(),
            last_move: self.played.last().map(|&last| self.all_moves[last]),
        })
    }

    fn to_keys(&self) -> Vec<(&'static str, Datum)> {
        let mut keys = vec![("game", "nim".into()), ("heaps", Datum::list(self.heaps.clone()))];
        keys.extend(self.take.clone().map(|take| ("take", Datum::list(take))));
        keys.push(("last_move", self.last_move.word().into()));
        keys
    }

    fn copy(&self) -> Box<dyn Game> {
        Box::new(self.clone())
    }
}
