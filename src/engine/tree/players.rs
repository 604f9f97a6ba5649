//! The words of `players` and `player`. What they mean depends on the leaves: over payoffs, every
//! word but `chance` is a player's name.

use super::nodes::{NodeId, Tree};
use super::player::{MAX_PLAYERS, Player};
use crate::base::diagnostic::{Outcome, Place, Text, collect_all, excerpt, suggest};
use crate::base::source::{Keyword, Yaml};

/// A pattern of turns, which isn't empty.
#[derive(Debug, Clone)]
pub struct Players(Vec<Text>);

impl Default for Players {
    fn default() -> Self {
        let word = |player: Player| Text { text: player.word().into(), place: Place::named("players") };
        Self([Player::Max, Player::Min].map(word).into())
    }
}

impl Players {
    pub fn read(yaml: Yaml<'_>) -> Outcome<Self> {
        let words = yaml.each(read_player)?;
        if words.is_empty() {
            return yaml
                .place()
                .fail("`players` is empty", "say who moves at each level, such as `[max, min]`");
        }
        Ok(Self(words))
    }

    pub fn words(&self) -> impl Iterator<Item = &str> {
        self.0.iter().map(|word| word.text.as_str())
    }

    /// Lists the names that own a payoff, in the order in which they first appear.
    pub fn names(&self) -> Outcome<Vec<Text>> {
        let mut names: Vec<Text> = Vec::new();
        for word in self.0.iter().filter(|word| word.text != Player::Chance.word()) {
            if names.iter().all(|name| name.text != word.text) {
                names.push(word.clone());
            }
        }
        match names.get(MAX_PLAYERS) {
            Some(name) => name.place.fail(
                format!("this is past the limit of {MAX_PLAYERS} players"),
                "check that each name is always spelt the same",
            ),
            None => Ok(names),
        }
    }

    pub(super) fn pattern(&self, tree: &Tree) -> Outcome<Vec<Player>> {
        collect_all(self.0.iter().map(|word| tree.player_called(word)))
    }
}

pub(super) fn read_player(yaml: Yaml<'_>) -> Outcome<Text> {
    let word = yaml.text()?;
    Ok(match Player::from_word(&word.text) {
        Some(player) => Text { text: player.word().into(), ..word },
        None => word,
    })
}

impl Tree {
    /// Returns the names of the players who each have a payoff. It is empty where leaves are numbers.
    pub fn player_names(&self) -> &[Text] {
        &self.player_names
    }

    /// Returns who moves at a node, as the tree file has it.
    pub fn player_word(&self, id: NodeId) -> &str {
        match self.player(id) {
            Player::Named(index) => &self.player_names[usize::from(index)].text,
            player => player.word(),
        }
    }

    pub(super) fn player_called(&self, word: &Text) -> Outcome<Player> {
        let names = || self.player_names.iter().map(|name| name.text.as_str());
        match (names().position(|name| name == word.text), Player::from_word(&word.text)) {
            (Some(index), _) => Ok(Player::Named(index as u8)),
            (None, Some(player)) if player == Player::Chance || self.player_names.is_empty() => Ok(player),
            _ if self.player_names.is_empty() => word.place.fail(
                format!("expected a known word, found `{}`", excerpt(&word.text)),
                match suggest(&word.text, Player::words()) {
                    near if near.ends_with('?') => near,
                    choices => choices + "; other names need leaves that list payoffs",
                },
            ),
            _ => word.place.fail(
                format!("`{}` isn't one of `players`", excerpt(&word.text)),
                suggest(&word.text, names()),
            ),
        }
    }

    /// Refuses a tree of payoffs in which some leaf or estimate hasn't one for each player.
    pub(super) fn check_payoffs(&self) -> Outcome<()> {
        let players = self.player_names.len();
        let is_odd = |&id: &NodeId| match self.payoffs(id) {
            Some(payoffs) => payoffs.len() != players,
            None => self.estimate(id).is_some(),
        };
        let Some(id) = self.ids().find(is_odd) else { return Ok(()) };
        let names: Vec<&str> = self.player_names.iter().map(|name| name.text.as_str()).collect();
        let found = match self.payoffs(id).map(|payoffs| payoffs.len()) {
            Some(count @ 2..) => format!("{count} payoffs"),
            _ => "one number".to_owned(),
        };
        self.place(id).fail(
            format!("`{}` has {found}, and the players are [{}]", self.name(id), names.join(", ")),
            "name every player in `players`, and give each leaf a payoff for each: `{value: [1, 6, 6]}`",
        )
    }
}
