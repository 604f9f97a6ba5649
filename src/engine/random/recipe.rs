//! What a question's `random` asks for.

use crate::base::diagnostic::{Outcome, Place, collect_all, excerpt, suggest};
use crate::base::source::{MAX_LEVELS, Yaml};
use crate::engine::rng::SeededRng;
use crate::engine::search::Counts;
use crate::engine::tree::Datum;
use crate::engine::tree::MAX_DRAWN_NODES;
use std::fmt;

pub const MAX_LEAF_VALUE: i64 = 1_000_000;

/// Whole numbers from `min` to `max`, both included.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct Span {
    pub min: i64,
    pub max: i64,
}

impl Span {
    pub fn only(value: i64) -> Self {
        Self { min: value, max: value }
    }

    pub fn size(self) -> usize {
        (self.max - self.min + 1) as usize
    }

    pub fn draw(self, rng: &mut SeededRng) -> i64 {
        self.min + rng.below(self.size()) as i64
    }

    pub fn distance(self, value: i64) -> i64 {
        (self.min - value).max(value - self.max).max(0)
    }

    /// Reads a number, or `{min, max}` within `limits`. With `open_ends`, one of the two may be left out.
    fn read(yaml: Yaml<'_>, limits: Self, open_ends: bool) -> Outcome<Self> {
        let end = |yaml: Yaml<'_>| match yaml.number()?.as_whole() {
            Some(whole) if limits.distance(whole) == 0 => Ok(whole),
            _ => yaml.mismatch(
                &format!("a whole number from {} to {}", limits.min, limits.max),
                "write one within that limit",
            ),
        };
        if yaml.is_list() {
            return yaml.mismatch("a number or a range", "write a range as `{min: 2, max: 3}`");
        }
        if !yaml.is_map() {
            return end(yaml).map(Self::only);
        }
        let mut fields = yaml.fields()?;
        let mut read_end = |key, limit| {
            if open_ends { fields.optional(key, end).or(Some(limit)) } else { fields.required(key, end) }
        };
        let ends = read_end("min", limits.min).zip(read_end("max", limits.max));
        match fields.finish_with(ends)? {
            (min, max) if min <= max => Ok(Self { min, max }),
            (min, max) => {
                yaml.place().fail(format!("`min` is {min}, above the `max` of {max}"), "swap the two")
            }
        }
    }

    fn to_datum(self) -> Datum {
        format!("{}..{}", self.min, self.max).into()
    }
}

/// One entry of `require`.
#[derive(Debug, Clone)]
pub struct Requirement {
    /// A name from [`Counts::named`].
    pub count: &'static str,
    pub span: Span,
    pub place: Place,
}

impl Requirement {
    const ANY: Span = Span { min: 0, max: 1_000_000 };

    /// Returns a `require` as data for the fingerprint.
    pub fn all_to_datum(conditions: &[Self]) -> Datum {
        Datum::map(conditions.iter().map(|condition| (condition.count, condition.span.to_datum())))
    }

    pub fn found_in(&self, counts: &Counts) -> i64 {
        counts.named().iter().find(|(name, _)| *name == self.count).map_or(0, |&(_, count)| count as i64)
    }

    pub fn read_all(yaml: Yaml<'_>) -> Outcome<Vec<Self>> {
        let names = Counts::default().named().map(|(name, _)| name);
        let mut all = collect_all(yaml.entries()?.into_iter().map(|(key, value)| {
            let Some(count) = names.into_iter().find(|name| *name == key.text) else {
                let message = format!("there is no count named `{}`", excerpt(&key.text));
                return key.place.fail(message, suggest(key.text.trim_start_matches("count."), names));
            };
            Ok(Self { count, span: Span::read(value, Self::ANY, true)?, place: key.place })
        }))?;
        all.sort_by_key(|condition| condition.count);
        Ok(all)
    }
}

/// Writes the condition as a lecturer would type it.
impl fmt::Display for Requirement {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let Self { count, span: Span { min, max }, .. } = *self;
        match (min, max) {
            _ if min == max => write!(out, "`{count}: {min}`"),
            _ if max == Self::ANY.max => write!(out, "`{count}: {{min: {min}}}`"),
            (0, _) => write!(out, "`{count}: {{max: {max}}}`"),
            _ => write!(out, "`{count}: {{min: {min}, max: {max}}}`"),
        }
    }
}

#[derive(Debug, Clone)]
pub struct Recipe {
    /// The number of children that a node has, for each level.
    pub branching: Vec<Span>,
    pub values: Option<Span>,
    pub distinct: bool,
    pub conditions: Vec<Requirement>,
    pub place: Place,
}

impl Recipe {
    pub fn read(yaml: Yaml<'_>) -> Outcome<Self> {
        let mut fields = yaml.fields()?;
        let branching = fields.required("branching", read_branching);
        let limits = Span { min: -MAX_LEAF_VALUE, max: MAX_LEAF_VALUE };
        let values = fields.optional("values", |values| Span::read(values, limits, false));
        let distinct = fields.optional("distinct", Yaml::bool).unwrap_or(true);
        let conditions = fields.optional("require", Requirement::read_all).unwrap_or_default();
        let branching = fields.finish_with(branching)?;
        Ok(Self { branching, values, distinct, conditions, place: yaml.place() })
    }

    /// The values that a tree with this many leaves draws from.
    pub fn values_for(&self, leaves: usize) -> Span {
        let reach = leaves.max(20) as i64;
        self.values.unwrap_or(Span { min: -reach, max: reach })
    }

    /// Returns the recipe as data for the fingerprint.
    pub fn to_datum(&self) -> Datum {
        Datum::list([
            Datum::list(self.branching.iter().map(|span| span.to_datum())),
            self.values.map(Span::to_datum).into(),
            self.distinct.into(),
            Requirement::all_to_datum(&self.conditions),
        ])
    }
}

fn read_branching(yaml: Yaml<'_>) -> Outcome<Vec<Span>> {
    let limits = Span { min: 1, max: MAX_DRAWN_NODES as i64 };
    if !yaml.is_list() {
        return yaml.mismatch("a list", "give one entry a level, such as `[3, 3]`");
    }
    let levels = yaml.each(|level| Span::read(level, limits, false))?;
    if levels.is_empty() || levels.len() > MAX_LEVELS {
        return yaml.place().fail(
            format!("`branching` needs from 1 to {MAX_LEVELS} levels"),
            "give one entry a level, such as `[3, 3]`",
        );
    }
    let most_nodes =
        levels.iter().rev().fold(1_i64, |below, span| below.saturating_mul(span.max).saturating_add(1));
    if most_nodes > limits.max {
        return yaml.place().fail(
            "this `branching` can give a tree past the limit of 2,000 nodes in one figure",
            "use fewer levels or fewer children",
        );
    }
    Ok(levels)
}
