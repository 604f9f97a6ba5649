//! The values of the page's controls, as the reader would type them.

use super::edit::path_of;
use crate::base::source::Keyword;
use crate::engine::phrase::Term;
use crate::engine::problem::{Origin, Problem};
use crate::engine::search::{KEYS, Settings, Value};
use crate::engine::tree::{Datum, NodeId, Player, Tree};
use crate::text::locale::Locale;
use crate::text::translator::Translator;
use serde::Serialize;
use std::collections::BTreeMap;

/// A node of a written tree.
#[derive(Serialize)]
pub struct NodeFields {
    /// Its name as the drawing's `data-node` has it, and as the reader sees it.
    id: String,
    name: String,
    path: Vec<usize>,
    siblings: usize,
    /// The text of each key that it may have.
    keys: BTreeMap<&'static str, String>,
}

#[derive(Serialize)]
pub struct SearchFields {
    /// The text of each setting that bears on the search.
    keys: BTreeMap<&'static str, String>,
    orders: Vec<&'static str>,
    /// The word and the name of each player that a node may be given.
    players: Vec<(String, String)>,
}

impl NodeFields {
    pub fn new(problem: &Problem, tree: &Tree, id: NodeId, translator: &Translator<'_>) -> Self {
        let typed = |datum: Datum| as_typed(&datum, translator.locale);
        let own_id = tree.details(id).and_then(|details| details.id.as_ref());
        let mut keys = BTreeMap::from([("id", own_id.map(|id| id.text.clone()).unwrap_or_default())]);
        let name = tree.name(id);
        if tree.is_leaf(id) {
            let set = problem.layer.set.iter().find(|(leaf, _)| leaf.text == name);
            keys.insert(
                "value",
                typed(set.map_or_else(|| Value::of_leaf(tree, id).into(), |&(_, it)| it.into())),
            );
        } else {
            keys.insert("player", tree.player_word(id).to_owned());
            keys.insert("estimate", typed(Value::of_estimate(tree, id).into()));
        }
        keys.extend(tree.probability(id).map(|p| ("p", typed(p.into()))));
        keys.extend(
            tree.parent(id)
                .map(|_| ("move", tree.move_label(id).map(|it| it.text.clone()).unwrap_or_default())),
        );
        let siblings = tree.parent(id).map_or(1, |parent| tree.children(parent).len());
        Self { id: name, name: translator.name(tree, id), path: path_of(tree, id), siblings, keys }
    }
}

impl SearchFields {
    pub fn new(problem: &Problem, translator: &Translator<'_>) -> Self {
        let settings = problem.layer.settings();
        let taken =
            KEYS.iter().filter(|key| matters(key.word, &settings) || key.differs_from_default(&settings));
        let mut keys: BTreeMap<_, _> = taken
            .map(|key| (key.word, as_typed(&(key.write)(&settings).into(), translator.locale)))
            .collect();
        keys.insert("names", problem.definition.naming.word().to_owned());
        let mut players = Vec::new();
        if let Origin::Written { tree, players: turns } = &problem.definition.origin {
            keys.insert("players", turns.words().collect::<Vec<_>>().join(", "));
            let name = |player| translator.say_term(&Term::player(tree, player));
            let named = tree
                .player_names()
                .iter()
                .zip(0..)
                .map(|(word, index)| (word.text.clone(), name(Player::Named(index))));
            let unnamed = if tree.player_names().is_empty() { Player::ALL } else { &[Player::Chance] };
            players =
                named.chain(unnamed.iter().map(|&player| (player.word().to_owned(), name(player)))).collect();
        }
        let orders = settings.algorithm.procedure().orders.iter().map(|order| order.word()).collect();
        Self { keys, orders, players }
    }
}

/// A search that makes no cuts takes the rules for them only so that a course's defaults can stay.
fn matters(word: &str, settings: &Settings) -> bool {
    let procedure = settings.algorithm.procedure();
    let has_cuts = procedure.has_windows && (procedure.prunes)(settings);
    settings.algorithm.takes(word)
        && match word {
            "cut_on_equal" => has_cuts || settings.payoff_sum.is_some(),
            "fail" => has_cuts,
            "order" => procedure.orders.len() > 1,
            _ => true,
        }
}

fn as_typed(datum: &Datum, locale: &Locale) -> String {
    match datum {
        Datum::Null => String::new(),
        Datum::Text(text) => text.clone(),
        Datum::Number(number) => locale.compact_number(*number),
        Datum::List(items) => items.iter().map(|item| as_typed(item, locale)).collect::<Vec<_>>().join(", "),
        other => other.to_string(),
    }
}
