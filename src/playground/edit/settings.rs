//! Changes a search setting, and with it those that must follow.

use super::typed;
use crate::base::diagnostic::Outcome;
use crate::engine::problem::Layer;
use crate::engine::search::{KEYS, Order, Settings};
use crate::playground::tree_file::{self, LAST_KEYS};
use crate::playground::yaml::{self, Node};

const ITERATIONS: usize = 10;

/// An empty text clears the setting. Whatever then conflicts with it gives way, where that settles it.
pub fn set(file: &mut Node, key: &str, text: &str, defaults: &Layer, thousands: char) -> Outcome<()> {
    let value = match key {
        _ if text.trim().is_empty() => None,
        "window" | "leaf_range" | "players" => Some(typed::list(text, thousands)),
        "rollouts" if text.contains(char::is_numeric) => Some(typed::list(text, thousands)),
        _ => Some(typed::scalar(text, thousands)),
    };
    match value {
        Some(value) => file.set(key, value, &LAST_KEYS),
        None => clear(file, key, defaults),
    }
    for _ in &KEYS {
        let settings = tree_file::read(&yaml::write(file), defaults)?.0.layer.settings();
        let Some(conflict) = settings.conflict() else { break };
        match conflict.key {
            "algorithm" if settings.algorithm.procedure().iterates() => {
                file.set("iterations", Node::scalar(ITERATIONS), &LAST_KEYS)
            }
            "order" if key == "order" && settings.order == Order::Previous => {
                file.set("deepen", Node::scalar(true), &LAST_KEYS)
            }
            "fail" if key == "fail" => clear(file, "cut_on_equal", defaults),
            other if other != key => clear(file, other, defaults),
            _ => break,
        }
    }
    Ok(())
}

/// Puts a setting back to plybook's default, which must be written out where the course has its own.
fn clear(file: &mut Node, word: &str, defaults: &Layer) {
    match KEYS.iter().find(|key| key.word == word && defaults.place(word).is_some()) {
        Some(key) => file.set(word, tree_file::setting(key, &Settings::default()), &LAST_KEYS),
        None => drop(file.unset(word)),
    }
}
