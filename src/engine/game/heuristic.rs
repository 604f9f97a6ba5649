//! What a line of a board is worth to the side that has it to itself.

use crate::base::diagnostic::Outcome;
use crate::base::source::{Keyword, Yaml, keywords};
use crate::engine::phrase::{Phrase, Term};
use crate::engine::tree::{Datum, Number};

/// The most that a line may be worth, so that the sum over the largest board fits a number.
const MAX_POINTS: i64 = 1_000_000_000_000_000;

keywords! {
    enum Named { Lines = "lines", OpenLines = "open-lines" }
}

#[derive(Debug, Clone)]
pub struct Heuristic {
    /// The points for a line with no marks, one mark and so on, each times `denominator`.
    scaled: Vec<i64>,
    denominator: i64,
    /// Whether a full line outweighs all others.
    pub has_infinite_win: bool,
    /// The heuristic as a tree file has it.
    pub written: Datum,
}

impl Heuristic {
    pub fn read(yaml: Yaml<'_>, in_a_row: usize) -> Outcome<Self> {
        if yaml.is_map() {
            let mut fields = yaml.fields()?;
            let heuristic = fields.required("lines", |yaml| Self::read_weights(yaml, in_a_row));
            return fields.finish_with(heuristic);
        }
        if yaml.is_list() {
            return yaml.mismatch("a heuristic", "write weights as `{lines: [1, 3, 100]}`");
        }
        let named: Named = yaml.keyword()?;
        let points = |marks: usize| if named == Named::Lines { 10_i64.pow(marks as u32) / 10 } else { 1 };
        Ok(Self {
            scaled: (0..=in_a_row).map(points).collect(),
            denominator: 1,
            has_infinite_win: named == Named::OpenLines,
            written: named.word().into(),
        })
    }

    fn read_weights(yaml: Yaml<'_>, in_a_row: usize) -> Outcome<Self> {
        let mut weights = yaml.each(Yaml::number)?;
        if weights.len() != in_a_row {
            return yaml.place().fail(
                format!("`lines` has {} weights, and a line holds {in_a_row} marks", weights.len()),
                "give the points for one mark, two marks and so on, up to a full line",
            );
        }
        let written = Datum::map([("lines", Datum::list(weights.clone()))]);
        let has_infinite_win = weights.pop_if(|last| *last == Number::INFINITY).is_some();
        weights.resize(in_a_row, Number::ZERO);
        weights.insert(0, Number::ZERO);
        match in_common_terms(&weights) {
            Some((scaled, denominator)) => Ok(Self { scaled, denominator, has_infinite_win, written }),
            None => yaml.place().fail(
                "these weights are too large, or too fine, to add up exactly",
                "use at most 15 digits; only a full line may be worth `inf`",
            ),
        }
    }

    pub fn rule(&self) -> Phrase {
        let marks = 0..self.scaled.len() as u8;
        let points = marks.clone().map(|own| self.points(own, 0)).collect();
        Phrase::new("exam_rule_lines")
            .with("marks", Term::Tuple(marks.map(|own| usize::from(own).into()).collect()))
            .with("points", Term::Tuple(points))
    }

    /// Returns X's points for a line less O's. A sum of these is read by [`Heuristic::total`].
    pub fn balance(&self, marks: [u8; 2]) -> i64 {
        match marks {
            [0, 0] => 0,
            [crosses, 0] => self.scaled[usize::from(crosses)],
            [0, noughts] => -self.scaled[usize::from(noughts)],
            _ => 0,
        }
    }

    pub fn total(&self, balance: i64) -> Number {
        if self.denominator == 1 {
            return Number::whole(balance);
        }
        Number::fraction(balance.into(), self.denominator.into()).expect("lowest terms are no larger")
    }

    /// Returns one side's points for a line.
    pub fn points(&self, own: u8, opposing: u8) -> Number {
        match usize::from(own) {
            _ if opposing > 0 => Number::ZERO,
            own if self.has_infinite_win && own + 1 == self.scaled.len() => Number::INFINITY,
            own => self.total(self.scaled[own]),
        }
    }
}

/// Returns the numerators over the least common denominator, and that denominator.
fn in_common_terms(weights: &[Number]) -> Option<(Vec<i64>, i64)> {
    let widen =
        |common: i64, weight: &Number| common.checked_mul(weight.times(Number::whole(common))?.parts()?.1);
    let common = weights.iter().try_fold(1, widen)?;
    let scale =
        |weight: &Number| weight.times(Number::whole(common))?.as_whole().filter(|it| it.abs() <= MAX_POINTS);
    Some((weights.iter().map(scale).collect::<Option<_>>()?, common))
}
