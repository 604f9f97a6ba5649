//! A lecturer's own game, written out state by state.

use super::picture::{Picture, Tiles};
use super::rules::{Game, Gesture, Identity, Move};
use super::states::{State, StateId, States};
use super::symmetry::Symmetry;
use crate::base::diagnostic::Text;
use crate::base::source::{Fields, Yaml};
use crate::engine::phrase::Phrase;
use crate::engine::tree::{Datum, Number, Player};
use std::sync::Arc;

#[derive(Debug)]
struct Rules {
    states: States,
    /// Each state's moves again, sorted, so that one among very many is soon found.
    sorted_moves: Vec<Vec<(Move, StateId)>>,
    written: Option<Text>,
    /// What a state that is already on the path is worth.
    repeat: Option<Number>,
}

#[derive(Debug, Clone)]
struct Graph {
    rules: Arc<Rules>,
    current: StateId,
    /// The states before the current one, from the start.
    path: Vec<StateId>,
}

pub fn read(fields: &mut Fields<'_>) -> Option<Box<dyn Game>> {
    let written = fields.optional("rules", Yaml::text);
    let has_repeat = fields.get("repeat").is_some_and(|yaml| !yaml.is_null());
    let repeat = fields.optional("repeat", Yaml::number);
    let start = fields.required("start", Ok);
    let states = fields.required("states", States::read)?;
    let current = fields.errors.keep(states.find(start?))?;
    if !has_repeat {
        fields.errors.keep(states.check_acyclic(current))?;
    }
    let mut sorted_moves: Vec<_> = states.all.iter().map(|state| state.moves.clone()).collect();
    sorted_moves.iter_mut().for_each(|moves| moves.sort_unstable());
    let rules = Arc::new(Rules { states, sorted_moves, written, repeat });
    (has_repeat == repeat.is_some()).then(|| Box::new(Graph { rules, current, path: Vec::new() }) as _)
}

impl Graph {
    fn state(&self) -> &State {
        &self.rules.states.all[self.current]
    }
}

impl Game for Graph {
    fn tree_rules(&self) -> Vec<Phrase> {
        // The author's own rules must say all that.
        Vec::new()
    }

    fn rules(&self) -> Vec<Phrase> {
        self.rules.repeat.iter().map(|&value| Phrase::new("play_rule_repeat").with("value", value)).collect()
    }

    fn written_rules(&self) -> Option<&Text> {
        self.rules.written.as_ref()
    }

    fn identity(&self, _: Option<Symmetry>) -> Identity {
        let mut passed: Identity = Vec::new();
        if self.remembers_path() && self.result().is_none() {
            passed.extend(self.path.iter().map(|&id| id as u32));
            passed.sort_unstable();
        }
        passed.extend([self.current as u32, self.repeated_ply().is_some().into()]);
        passed
    }

    fn remembers_path(&self) -> bool {
        self.rules.repeat.is_some()
    }

    fn repeated_ply(&self) -> Option<usize> {
        self.rules.repeat?;
        self.path.iter().position(|&id| id == self.current)
    }

    fn state_name(&self) -> Option<&Text> {
        Some(&self.state().name)
    }

    fn move_labels(&self) -> Vec<String> {
        self.written_move_labels().iter().map(|label| label.text.clone()).collect()
    }

    fn written_move_labels(&self) -> &[Text] {
        &self.rules.states.move_labels
    }

    fn to_move(&self) -> Player {
        let last_mover = || self.rules.states.all[*self.path.last()?].player;
        self.state().player.or_else(|| last_mover().map(Player::opponent)).unwrap_or(Player::Max)
    }

    fn legal_moves(&self, moves: &mut Vec<Move>) {
        moves.extend(self.state().moves.iter().map(|&(chosen, _)| chosen));
    }

    fn gesture(&self, chosen: Move) -> Gesture {
        Gesture::Label(chosen)
    }

    fn play(&mut self, chosen: Move) {
        let moves = &self.rules.sorted_moves[self.current];
        self.path.push(self.current);
        self.current = moves[moves.partition_point(|&(other, _)| other < chosen)].1;
    }

    fn undo(&mut self) {
        self.current = self.path.pop().unwrap_or(self.current);
    }

    fn result(&self) -> Option<Number> {
        self.state().value.or_else(|| self.repeated_ply().and(self.rules.repeat))
    }

    fn estimate(&self) -> Option<Number> {
        self.result().or(self.state().estimate)
    }

    fn estimate_key(&self) -> Option<&'static str> {
        Some("an `estimate` for each state")
    }

    fn picture(&self) -> Picture {
        let State { name, label, board, .. } = self.state();
        let is_bare = label.is_none() && board.iter().all(Vec::is_empty);
        let caption = label.as_ref().or(is_bare.then_some(name)).map(|text| text.text.clone());
        Picture::Tiles(Tiles {
            rows: board.clone(),
            caption: caption.into_iter().collect(),
            label: label.clone(),
        })
    }

    fn to_keys(&self) -> Vec<(&'static str, Datum)> {
        let mut keys = vec![("game", "graph".into()), ("start", self.state().name.text.as_str().into())];
        keys.extend(self.written_rules().map(|rules| ("rules", rules.text.as_str().into())));
        keys.extend(self.rules.repeat.map(|value| ("repeat", value.into())));
        keys.push(("states", self.rules.states.to_datum()));
        keys
    }

    fn copy(&self) -> Box<dyn Game> {
        Box::new(self.clone())
    }
}
