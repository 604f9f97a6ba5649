//! The controls of the search and of the figure, as `playground.html` lays them out.

use crate::base::source::Keyword;
use crate::drawing::{Feature, Shapes, View};
use crate::engine::search::{Algorithm, Fail, KEYS, Order, Scoring};
use crate::engine::tree::{Naming, Player};
use crate::text::translator::Translator;
use serde::Serialize;

/// The other settings are folded away.
const USUAL_KEYS: [&str; 5] = ["algorithm", "order", "cut_on_equal", "fail", "iterations"];
const TURNS: [&[Player]; 5] = [
    &[Player::Max, Player::Min],
    &[Player::Min, Player::Max],
    &[Player::Max, Player::Min, Player::Min],
    &[Player::Max, Player::Chance],
    &[Player::Max, Player::Chance, Player::Min, Player::Chance],
];

#[derive(Serialize)]
pub struct SettingsForm {
    usual: Vec<Field>,
    further: Vec<Field>,
    figure: Vec<Field>,
    /// The word and the label of each part of a figure that can be shown or hidden.
    features: Vec<(String, String)>,
}

#[derive(Serialize)]
struct Field {
    key: &'static str,
    label: String,
    /// The word and the label of each choice. A field with none is typed in, unless it is a switch.
    choices: Vec<(String, String)>,
    is_switch: bool,
    example: &'static str,
}

impl SettingsForm {
    pub fn new(translator: &Translator<'_>) -> Self {
        let field = |key| Field::new(key, translator);
        let keys = KEYS.iter().map(|key| key.word).chain(["players", "names"]);
        let (usual, further) = keys.map(field).partition(|field| USUAL_KEYS.contains(&field.key));
        let features = Feature::words().filter(|&word| word != Feature::Downloads.word());
        Self {
            usual,
            further,
            figure: ["view", "shapes"].map(field).into(),
            features: labelled("show", features, translator),
        }
    }
}

impl Field {
    fn new(key: &'static str, translator: &Translator<'_>) -> Self {
        let choices = match key {
            "algorithm" => labelled(key, Algorithm::words(), translator),
            "order" => labelled(key, Order::words(), translator),
            "fail" => labelled(key, Fail::words(), translator),
            "scoring" => labelled(key, Scoring::words(), translator),
            "names" => labelled(key, Naming::words(), translator),
            "shapes" => labelled(key, Shapes::words(), translator),
            "view" => labelled(key, [View::Pruning, View::Values, View::Tree].map(View::word), translator),
            "cut_on_equal" => [("true", "α ≥ β"), ("false", "α > β")]
                .map(|(word, rule)| (word.to_owned(), translator.locale.isolate(rule)))
                .into(),
            "players" => TURNS.map(|turns| turn_choice(turns, translator)).into(),
            _ => Vec::new(),
        };
        let example = match key {
            "window" | "leaf_range" => "−∞, ∞",
            "exploration" => "√2",
            "rollouts" => "random",
            _ => "",
        };
        Self {
            key,
            label: translator.ui(&format!("playground_{key}")),
            choices,
            is_switch: key == "deepen",
            example,
        }
    }
}

fn labelled(
    key: &str,
    words: impl IntoIterator<Item = &'static str>,
    translator: &Translator<'_>,
) -> Vec<(String, String)> {
    let label = |word: &str| translator.ui(&format!("playground_{key}_{}", word.replace('-', "_")));
    words.into_iter().map(|word| (word.to_owned(), label(word))).collect()
}

fn turn_choice(turns: &[Player], translator: &Translator<'_>) -> (String, String) {
    let words: Vec<&str> = turns.iter().map(|player| player.word()).collect();
    let names: Vec<String> =
        words.iter().map(|word| translator.locale.isolate(&translator.ui(word))).collect();
    (words.join(", "), names.join(" – "))
}
