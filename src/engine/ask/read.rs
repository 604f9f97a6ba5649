//! One thing that a question asks for.

use super::details::Details;
use super::kind::{About, AskKind, Basis};
use super::round::Round;
use crate::base::diagnostic::{Outcome, Place, Text, excerpt};
use crate::base::source::{Fields, Keyword, Yaml};
use crate::engine::tree::{Number, Player, Players};
use crate::engine::unknown::Goal;

#[derive(Debug, Clone)]
pub struct Ask {
    /// What the answer is filed under.
    pub id: String,
    pub kind: AskKind,
    pub points: Number,
    /// This is there exactly when the ask is about x.
    pub node: Option<Text>,
    pub round: Option<Round>,
    pub details: Details,
    pub place: Place,
}

impl Ask {
    /// Makes an ask as its bare word would be read.
    pub fn new(kind: AskKind, place: &Place) -> Self {
        let (id, details) = (kind.word.to_owned(), Details::default());
        Self { id, kind, points: Number::ONE, node: None, round: None, details, place: place.clone() }
    }

    pub fn basis(&self) -> Basis {
        match (&self.round, &self.details.goal) {
            (Some(_), _) => Basis::Results,
            (None, Some(Goal::BestMove(_))) => Basis::Values,
            _ => self.kind.basis,
        }
    }

    /// Tells whether the answer may be a fraction even where every value in the tree is whole.
    pub fn makes_fractions(&self) -> bool {
        let Details { is, against, .. } = &self.details;
        is.is_some() || against.iter().flat_map(Players::words).any(|word| word == Player::Chance.word())
    }

    /// Tells whether the answer depends on which of two equal moves is tried first.
    pub fn breaks_ties(&self) -> bool {
        self.kind.breaks_ties || matches!(self.details.goal, Some(Goal::BestMove(_)))
    }

    pub fn read_all(yaml: Yaml<'_>) -> Outcome<Vec<Self>> {
        let asks = yaml.each(Self::read)?;
        if asks.is_empty() {
            return yaml.place().fail("`ask` is empty", "ask for something, such as `[value, best_move]`");
        }
        let is_repeated =
            |&(index, ask): &(usize, &Self)| asks[..index].iter().any(|other| other.id == ask.id);
        match asks.iter().enumerate().find(is_repeated) {
            Some((_, ask)) => ask.place.fail(
                format!("two answers would be filed under `{}`", excerpt(&ask.id)),
                format!("give one its own `id`: `{{what: {}, id: second}}`", ask.kind.word),
            ),
            None => Ok(asks),
        }
    }

    fn read(yaml: Yaml<'_>) -> Outcome<Self> {
        let details;
        let mut round = None;
        let (kind, points, node, id): (AskKind, _, _, _) = if yaml.is_map() {
            let mut fields = yaml.fields()?;
            let kind = fields.required("what", Yaml::keyword);
            let points = fields.optional("points", read_points);
            let node = fields.optional("node", Yaml::text);
            let id = fields.optional("id", read_id);
            round = Round::read(&mut fields);
            // Without the kind, there is no telling which other keys belong.
            let Some(kind): Option<AskKind> = kind else { return Err(fields.errors) };
            details = (kind.details)(&mut fields);
            (fields.finish_with(Some(kind))?, points, node, id)
        } else {
            let (kind, mut fields): (AskKind, _) = (yaml.keyword()?, Fields::empty(yaml.place()));
            details = (kind.details)(&mut fields);
            (fields.finish_with(Some(kind))?, None, None, None)
        };
        match &node {
            _ if kind.needs_round && round.is_none() => yaml.place().fail(
                format!("`{}` needs an `iteration`", kind.word),
                format!("write `{{what: {}, iteration: 4}}`", kind.word),
            ),
            None if kind.about == About::X => yaml.place().fail(
                format!("`{}` needs a `node`", kind.word),
                format!("write `{{what: {}, node: B}}`", kind.word),
            ),
            Some(node) if kind.about != About::X => node.place.fail(
                format!("`{}` is about the whole tree, and takes no `node`", kind.word),
                "`node_values`, `bounds`, `windows_in` and `windows_out` ask about each node",
            ),
            _ => Ok(Self {
                id: id.map_or(kind.word.to_owned(), |id| id.text),
                kind,
                points: points.unwrap_or(Number::ONE),
                node,
                round,
                details,
                place: yaml.place(),
            }),
        }
    }
}

/// Reads points. They are hundredths at the finest, so that any sum of points is exact and prints as a decimal.
pub fn read_points(yaml: Yaml<'_>) -> Outcome<Number> {
    let points = yaml.number()?;
    match points.times(Number::whole(100)).and_then(Number::as_whole) {
        Some(0..=100_000) => Ok(points),
        _ => yaml.mismatch(
            "points from 0 to 1000",
            "write a number with at most two decimals, such as `2` or `0.5`",
        ),
    }
}

pub fn total(points: impl IntoIterator<Item = Number>) -> Number {
    points.into_iter().try_fold(Number::ZERO, Number::plus).unwrap_or(Number::INFINITY)
}

pub fn read_id(yaml: Yaml<'_>) -> Outcome<Text> {
    let id = yaml.text()?;
    if id.text.is_empty() { id.place.fail("this `id` is empty", "write a short name") } else { Ok(id) }
}
