//! Reads the states of a game that is written as a graph.

use super::board::MAX_BOARD_SIDE;
use super::rules::Move;
use crate::base::diagnostic::{Outcome, Text, collect_all, excerpt, suggest};
use crate::base::source::{Fields, Keyword, Yaml, keywords};
use crate::engine::tree::{Datum, Number, Player};
use std::collections::HashMap;
use unicode_segmentation::UnicodeSegmentation;

/// An index into [`States::all`].
pub type StateId = usize;

keywords! {
    enum Side { Max = "max", Min = "min" }
}

#[derive(Debug)]
pub struct State {
    pub name: Text,
    /// Only a state that ends the game may leave this out.
    pub player: Option<Player>,
    pub value: Option<Number>,
    pub estimate: Option<Number>,
    pub label: Option<Text>,
    /// The cells of each row. An empty cell is an empty text.
    pub board: Vec<Vec<String>>,
    /// Each move in written order, and where it leads.
    pub moves: Vec<(Move, StateId)>,
}

#[derive(Debug, Default)]
pub struct States {
    pub all: Vec<State>,
    /// Moves with one label are one move, whichever state they are made in.
    pub move_labels: Vec<Text>,
    ids: HashMap<String, StateId>,
}

impl States {
    pub fn read(yaml: Yaml<'_>) -> Outcome<Self> {
        let entries = yaml.entries()?;
        let ids = entries.iter().zip(0..).map(|((name, _), id)| (name.text.clone(), id)).collect();
        let mut reader =
            Reader { states: Self { ids, ..Self::default() }, entries: &entries, moves: HashMap::new() };
        let all = collect_all(entries.iter().map(|(name, yaml)| reader.state(name, *yaml)))?;
        Ok(Self { all, ..reader.states })
    }

    pub fn find(&self, name: Yaml<'_>) -> Outcome<StateId> {
        self.find_among(name, self.all.iter().map(|state| &state.name))
    }

    fn find_among<'a>(&self, yaml: Yaml<'_>, names: impl Iterator<Item = &'a Text>) -> Outcome<StateId> {
        let name = yaml.str()?;
        self.ids.get(name).copied().map_or_else(
            || {
                let hint = suggest(name, names.take(500).map(|known| &known.text));
                yaml.place().fail(format!("there is no state named `{}`", excerpt(name)), hint)
            },
            Ok,
        )
    }

    /// Refuses a cycle that play can reach. It keeps its own stack, since a chain of states can be very long.
    pub fn check_acyclic(&self, start: StateId) -> Outcome<()> {
        let (mut is_on_path, mut is_done) = (vec![false; self.all.len()], vec![false; self.all.len()]);
        let mut path = vec![(start, self.all[start].moves.iter())];
        while let Some((id, moves)) = path.last_mut() {
            is_on_path[*id] = true;
            match moves.next() {
                Some(&(chosen, next)) if is_on_path[next] => {
                    let (name, label) = (&self.all[*id].name, excerpt(&self.move_labels[chosen].text));
                    let (from, to) = (excerpt(&name.text), excerpt(&self.all[next].name.text));
                    return name.place.fail(
                        format!("the move `{label}` from `{from}` leads back to `{to}`, so play can go round in a cycle"),
                        "say what a repeated state is worth, such as `repeat: 0`",
                    );
                }
                Some(&(_, next)) if is_done[next] => {}
                Some(&(_, next)) => path.push((next, self.all[next].moves.iter())),
                None => {
                    (is_on_path[*id], is_done[*id]) = (false, true);
                    path.pop();
                }
            }
        }
        Ok(())
    }

    /// Writes the states as a tree file has them.
    pub fn to_datum(&self) -> Datum {
        let write = |state: &State| {
            let moves = state.moves.iter().map(|&(chosen, next)| {
                (self.move_labels[chosen].text.clone(), self.all[next].name.text.as_str().into())
            });
            let rows = state.board.iter().map(|row| Datum::list(row.iter().map(String::as_str)));
            let keys = [
                ("player", state.player.map(Keyword::word).into()),
                ("value", state.value.into()),
                ("estimate", state.estimate.into()),
                ("label", state.label.as_ref().map(|label| label.text.as_str()).into()),
                ("board", (!state.board.is_empty()).then(|| Datum::list(rows)).into()),
                ("moves", (!state.moves.is_empty()).then(|| Datum::map(moves)).into()),
            ];
            (state.name.text.clone(), Datum::map(keys.into_iter().filter(|(_, value)| *value != Datum::Null)))
        };
        Datum::map(self.all.iter().map(write))
    }
}

struct Reader<'a> {
    states: States,
    entries: &'a [(Text, Yaml<'a>)],
    moves: HashMap<String, Move>,
}

impl Reader<'_> {
    fn state(&mut self, name: &Text, yaml: Yaml<'_>) -> Outcome<State> {
        let mut fields: Fields<'_> = yaml.fields()?;
        let side = fields.optional("player", Yaml::keyword::<Side>);
        let state = State {
            name: name.clone(),
            player: side.map(|side| if side == Side::Max { Player::Max } else { Player::Min }),
            value: fields.optional("value", Yaml::number),
            estimate: fields.optional("estimate", Yaml::number),
            label: fields.optional("label", Yaml::text),
            board: fields.optional("board", read_board).unwrap_or_default(),
            moves: fields.optional("moves", |yaml| self.moves(yaml)).unwrap_or_default(),
        };
        fields.finish()?;
        let (fault, hint) = match (state.value, state.moves.is_empty()) {
            (Some(_), false) => {
                ("has both `value` and `moves`", "a guess at an unfinished state is an `estimate`")
            }
            (None, true) => {
                ("has no `moves` and no `value`", "where the game ends, say what that is worth to MAX")
            }
            (Some(_), true) if state.estimate.is_some_and(|estimate| Some(estimate) != state.value) => {
                ("has an `estimate` that isn't its `value`", "a finished game looks like what it is worth")
            }
            (None, false) if state.player.is_none() => {
                ("doesn't say who moves", "add `player: max` or `player: min`")
            }
            _ => return Ok(state),
        };
        name.place.fail(format!("the state `{}` {fault}", excerpt(&name.text)), hint)
    }

    fn moves(&mut self, yaml: Yaml<'_>) -> Outcome<Vec<(Move, StateId)>> {
        if !yaml.is_map() {
            return yaml.mismatch(
                "a mapping",
                "write each move's label and its state, such as `{left: b, right: c}`",
            );
        }
        collect_all(yaml.entries()?.into_iter().map(|(label, target)| {
            let next = self.states.find_among(target, self.entries.iter().map(|(name, _)| name))?;
            let chosen = *self.moves.entry(label.text.clone()).or_insert_with(|| {
                self.states.move_labels.push(label);
                self.states.move_labels.len() - 1
            });
            Ok((chosen, next))
        }))
    }
}

/// Reads rows, which may be a list or the lines of one text. A row is one text, or a list of cells.
fn read_board(yaml: Yaml<'_>) -> Outcome<Vec<Vec<String>>> {
    let cell = |text: &str| if text == "." { String::new() } else { text.trim().to_owned() };
    let cells = |text: &str| text.graphemes(true).take(MAX_BOARD_SIDE + 1).map(cell).collect();
    let rows: Vec<Vec<String>> = match yaml.as_untrimmed_str() {
        Some(text) => text.lines().take(MAX_BOARD_SIDE + 1).map(cells).collect(),
        None => yaml.each(|row| match row.as_untrimmed_str() {
            Some(text) => Ok(cells(text)),
            None => row.each(|item| item.str().map(cell)),
        })?,
    };
    if rows.len() > MAX_BOARD_SIDE || rows.iter().any(|row| row.len() > MAX_BOARD_SIDE) {
        return yaml
            .place()
            .fail("this board is past the limit of 20 by 20", "describe the state in a `label`");
    }
    Ok(rows)
}
