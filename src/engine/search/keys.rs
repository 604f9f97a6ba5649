//! What users type for each setting. Files, flags, layers and downloads all go by this table.

use super::settings::{Rollouts, Settings};
use super::value::Window;
use crate::base::diagnostic::Outcome;
use crate::base::source::{Keyword, Yaml};
use crate::engine::tree::{Datum, Number};

const MAX_ITERATIONS: usize = 250_000;

#[derive(Debug)]
pub struct Key {
    pub word: &'static str,
    /// Whether `null` and `none` clear the setting. Otherwise a null leaves it to the layer below.
    pub can_be_cleared: bool,
    pub read: fn(Yaml<'_>, &mut Settings) -> Outcome<()>,
    pub copy: fn(&Settings, &mut Settings),
    /// Returns `None` for a setting that is left out of a tree file.
    pub write: fn(&Settings) -> Option<Datum>,
}

/// Makes the key of the field of [`Settings`] that has its name. An `optional` field can be cleared.
macro_rules! key {
    ($field:ident, $read:expr, $write:expr) => {
        Key {
            word: stringify!($field),
            can_be_cleared: false,
            read: |yaml, settings| $read(yaml).map(|value| settings.$field = value),
            copy: |from, to| to.$field.clone_from(&from.$field),
            write: |settings| $write(Clone::clone(&settings.$field)),
        }
    };
    (optional $field:ident, $read:expr, $write:expr) => {
        Key {
            can_be_cleared: true,
            ..key!($field, |yaml| $read(yaml).map(Some), |value| Option::map(value, $write))
        }
    };
}

/// Fingerprints hash the keys in this order, so a new one goes last and isn't written unless it is set.
pub static KEYS: [Key; 16] = [
    key!(algorithm, Yaml::keyword, |it| Some(word(it))),
    key!(order, Yaml::keyword, |it| Some(word(it))),
    key!(cut_on_equal, Yaml::bool, |it| Some(Datum::Bool(it))),
    key!(fail, Yaml::keyword, |it| Some(word(it))),
    key!(optional depth, at_least::<0>, Datum::from),
    key!(optional beam, at_least::<1>, Datum::from),
    key!(optional window, read_window, write_window),
    key!(optional leaf_range, read_window, write_window),
    key!(optional payoff_sum, read_size, Datum::from),
    key!(deepen, Yaml::bool, |it: bool| it.then_some(Datum::Bool(it))),
    key!(optional iterations, read_iterations, Datum::from),
    key!(optional exploration, read_size, Datum::from),
    key!(optional rollouts, read_rollouts, write_rollouts),
    key!(optional seed, at_least::<0>, Datum::from),
    key!(optional scoring, Yaml::keyword, word),
    key!(optional stop_after, at_least::<1>, Datum::from),
];

impl Key {
    pub fn differs_from_default(&self, settings: &Settings) -> bool {
        (self.write)(settings) != (self.write)(&Settings::default())
    }
}

fn word(keyword: impl Keyword) -> Datum {
    keyword.word().into()
}

fn at_least<const LEAST: usize>(yaml: Yaml<'_>) -> Outcome<usize> {
    yaml.whole_number(LEAST..=usize::MAX)
}

fn read_iterations(yaml: Yaml<'_>) -> Outcome<usize> {
    yaml.whole_number(1..=MAX_ITERATIONS)
}

fn read_size(yaml: Yaml<'_>) -> Outcome<Number> {
    match yaml.number()? {
        size if size.is_finite() && !size.is_negative() => Ok(size),
        _ => yaml.mismatch("a finite number, 0 or more", "write one such as `2` or `1.4`"),
    }
}

fn read_window(yaml: Yaml<'_>) -> Outcome<Window> {
    let hint = "write the lower end and then the upper, such as `[-2, 5]` or `[0, inf]`";
    let [alpha, beta] = yaml.items().unwrap_or_default()[..] else {
        return yaml.mismatch("two numbers", hint);
    };
    match (alpha.number()?, beta.number()?) {
        (alpha, beta) if alpha < beta => Ok(Window { alpha, beta }),
        (alpha, beta) => {
            yaml.place().fail(format!("{alpha} isn't below {beta}, so this holds nothing"), hint)
        }
    }
}

fn write_window(window: Window) -> Datum {
    Datum::list([window.alpha, window.beta])
}

fn read_rollouts(yaml: Yaml<'_>) -> Outcome<Rollouts> {
    if !yaml.is_list() {
        return yaml.keyword().map(Rollouts::Played);
    }
    let results = yaml.each(|result| match result.number()? {
        number if number.is_finite() => Ok(number),
        _ => result.mismatch("a finite result", "write a large number instead"),
    })?;
    if !(1..=MAX_ITERATIONS).contains(&results.len()) {
        return yaml.place().fail(
            format!("`rollouts` needs from 1 to {MAX_ITERATIONS} results"),
            "list one for each iteration, such as `[1, -1, 1]`",
        );
    }
    Ok(Rollouts::Given(results.into()))
}

fn write_rollouts(rollouts: Rollouts) -> Datum {
    match rollouts {
        Rollouts::Given(results) => Datum::list(results.iter().copied()),
        Rollouts::Played(policy) => word(policy),
    }
}
