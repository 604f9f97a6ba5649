//! The search settings as flags. Each is read as a tree file's key would be.

use crate::base::diagnostic::{Outcome, Place, SourceFile, Text};
use crate::base::source::{Keyword, YamlFile, normalize};
use crate::engine::problem::Layer;
use crate::engine::search::{Algorithm, Fail, KEYS, Order, Scoring};
use crate::engine::tree::{BadNumber, Number};
use clap::builder::{BoolishValueParser, PossibleValuesParser, StringValueParser, TypedValueParser};

#[derive(clap::Args)]
#[command(next_help_heading = "Search settings (each overrides the file's own, and `none` clears one)")]
pub struct SettingsFlags {
    /// How to search
    #[arg(long, value_parser = word::<Algorithm>("algorithm"), ignore_case = true)]
    algorithm: Option<Layer>,
    /// The order in which every node tries its children
    #[arg(long, value_parser = word::<Order>("order"), ignore_case = true)]
    order: Option<Layer>,
    /// Cut when α ≥ β (true), or only when α > β (false)
    #[arg(long, value_name = "BOOL", value_parser = switch("cut_on_equal"), hide_possible_values = true)]
    cut_on_equal: Option<Layer>,
    /// With `hard`, a node's result is clamped to its window
    #[arg(long, value_parser = word::<Fail>("fail"), ignore_case = true)]
    fail: Option<Layer>,
    /// Stop this many plies from the root and use estimates
    #[arg(long, value_name = "PLIES", value_parser = value("depth"))]
    depth: Option<Layer>,
    /// Keep only this many children of each node, by estimate
    #[arg(long, value_name = "WIDTH", value_parser = value("beam"))]
    beam: Option<Layer>,
    /// Start the root with this window
    #[arg(long, value_name = "ALPHA,BETA", value_parser = value("window"), allow_hyphen_values = true)]
    window: Option<Layer>,
    /// Promise that every leaf lies in this range, so that chance nodes can prune
    #[arg(long, value_name = "LOW,HIGH", value_parser = value("leaf_range"), allow_hyphen_values = true)]
    leaf_range: Option<Layer>,
    /// Promise that no leaf's payoffs add up to more, so that max-n can prune
    #[arg(long, value_name = "SUM", value_parser = value("payoff_sum"))]
    payoff_sum: Option<Layer>,
    /// Search to depth 1, 2 and so on
    #[arg(long, value_name = "BOOL", value_parser = switch("deepen"), hide_possible_values = true)]
    #[arg(num_args = 0..=1, default_missing_value = "true")]
    deepen: Option<Layer>,
    /// Run this many Monte Carlo iterations
    #[arg(long, value_name = "COUNT", value_parser = value("iterations"))]
    iterations: Option<Layer>,
    /// Weigh exploration by this in a Monte Carlo score, instead of by √2
    #[arg(long, value_name = "WEIGHT", value_parser = value("exploration"))]
    exploration: Option<Layer>,
    /// `random`, `first`, `last`, or the results for MAX with commas between them
    #[arg(long, value_name = "HOW", value_parser = value("rollouts"), allow_hyphen_values = true)]
    rollouts: Option<Layer>,
    /// Seed the random rollouts
    #[arg(long, value_name = "NUMBER", value_parser = value("seed"))]
    seed: Option<Layer>,
    /// Whether a Monte Carlo result r is worth −r to MIN, or 1 − r
    #[arg(long, value_parser = word::<Scoring>("scoring"), ignore_case = true)]
    scoring: Option<Layer>,
    /// End the search after this pass or iteration
    #[arg(long, value_name = "NUMBER", value_parser = value("stop_after"))]
    stop_after: Option<Layer>,
    /// Replace a leaf's value; repeat the flag for more leaves
    #[arg(long, value_name = "NAME=NUMBER", value_parser = assignment)]
    set: Vec<(String, Number)>,
}

impl SettingsFlags {
    pub fn layer(&self) -> Layer {
        let searches =
            [&self.algorithm, &self.order, &self.cut_on_equal, &self.fail, &self.depth, &self.beam];
        let bounds = [&self.window, &self.leaf_range, &self.payoff_sum, &self.deepen, &self.stop_after];
        let samples = [&self.iterations, &self.exploration, &self.rollouts, &self.seed, &self.scoring];
        let given = searches.into_iter().chain(bounds).chain(samples).flatten();
        let mut layer = given.fold(Layer::default(), |layer, flag| layer.under(flag));
        for (name, value) in &self.set {
            layer.set.retain(|(earlier, _)| earlier.text != *name);
            layer.set.push((Text { text: name.clone(), place: Place::named("--set") }, *value));
        }
        layer
    }
}

/// Parses a flag whose values are a keyword's, and lists them in the help.
pub fn keyword<K: Keyword + Send + Sync>() -> impl TypedValueParser<Value = K> {
    PossibleValuesParser::new(K::words()).try_map(|word| K::from_word(&word).ok_or("unknown word"))
}

fn word<K: Keyword>(key: &'static str) -> impl TypedValueParser<Value = Layer> {
    PossibleValuesParser::new(K::words()).try_map(move |word| setting(key, &word))
}

fn switch(key: &'static str) -> impl TypedValueParser<Value = Layer> {
    BoolishValueParser::new().try_map(move |is_on| setting(key, &is_on.to_string()))
}

/// Parses a number, a word or a list, whose brackets may be left out.
fn value(key: &'static str) -> impl TypedValueParser<Value = Layer> {
    StringValueParser::new().try_map(move |typed| match typed.contains(',') && !typed.starts_with('[') {
        true => setting(key, &format!("[{typed}]")),
        false => setting(key, &typed),
    })
}

fn setting(word: &str, typed: &str) -> Result<Layer, String> {
    let (flag, mut layer) = (format!("--{}", word.replace('_', "-")), Layer::default());
    let mut read = || -> Outcome<()> {
        let yaml = YamlFile::parse(&SourceFile::new(&flag, typed))?;
        let mut keys = KEYS.iter().filter(|key| key.word == word);
        keys.try_for_each(|key| layer.give(key, yaml.root(), Place::named(&flag)))
    };
    read().map_err(|errors| errors.iter().map(|error| error.hint.clone()).take(1).collect::<String>())?;
    Ok(layer)
}

fn assignment(typed: &str) -> Result<(String, Number), &'static str> {
    let (name, value) = typed.rsplit_once('=').ok_or("write a leaf's name and a number, such as `B1=7`")?;
    Ok((normalize(name.trim()).into_owned(), value.parse().map_err(BadNumber::hint)?))
}
