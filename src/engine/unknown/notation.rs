//! Writes a condition: in ASCII as `key.json` has it, or as a term for a translator to say.

use super::amount::Amount;
use super::condition::{Condition, Relation};
use crate::engine::phrase::{Phrase, Term};
use crate::engine::tree::Datum;

impl Relation {
    /// Returns the sign as it is typed, and as it is printed.
    fn signs(self) -> (&'static str, &'static str) {
        match self {
            Self::Greater => (" > ", " > "),
            Self::AtLeast => (" >= ", " ≥ "),
            Self::Equal => (" = ", " = "),
            Self::Unequal => (" != ", " ≠ "),
            Self::AtMost => (" <= ", " ≤ "),
            Self::Less => (" < ", " < "),
        }
    }
}

impl Amount {
    /// Lists the names, numbers and signs that this is written with.
    pub fn symbols(&self, names: &[String]) -> Vec<Datum> {
        let mut symbols = vec![match self {
            Self::Unknown(index) => names[*index].as_str().into(),
            Self::Number(number) => (*number).into(),
            Self::Min(_) => "min(".into(),
            Self::Max(_) => "max(".into(),
        }];
        for (index, part) in self.parts().iter().enumerate() {
            symbols.extend(part.symbols(names));
            symbols.push(if index + 1 < self.parts().len() { ", " } else { ")" }.into());
        }
        symbols
    }

    pub fn to_term(&self, names: &[String]) -> Term {
        formula(self.symbols(names))
    }
}

fn formula(symbols: Vec<Datum>) -> Term {
    Term::Formula(symbols.into_iter().map(Term::Data).collect())
}

/// A piece of a written condition.
enum Piece<'a> {
    Comparison(&'a Amount, Relation, &'a Amount),
    /// A word, whose interface text is `exam_answer_` and that word.
    Word(&'static str),
    Mark(&'static str),
}

impl Condition {
    fn pieces(&self) -> Vec<Piece<'_>> {
        let (parts, between, alone) = match self {
            Self::Compare(left, relation, right) => return vec![Piece::Comparison(left, *relation, right)],
            Self::All(parts) => (parts, "and", "always"),
            Self::Any(parts) => (parts, "or", "never"),
        };
        let mut pieces = Vec::from_iter(parts.is_empty().then_some(Piece::Word(alone)));
        for part in parts {
            if !pieces.is_empty() {
                pieces.extend([Piece::Mark(" "), Piece::Word(between), Piece::Mark(" ")]);
            }
            let bracket = |mark| (!matches!(part, Self::Compare(..))).then_some(Piece::Mark(mark));
            pieces.extend(bracket("(").into_iter().chain(part.pieces()).chain(bracket(")")));
        }
        pieces
    }

    /// Writes this as [`Condition::parse`] reads it.
    pub fn to_text(&self, names: &[String]) -> String {
        let symbol = |symbol| match symbol {
            Datum::Number(number) => number.to_string(),
            Datum::Text(text) => text,
            other => other.to_string(),
        };
        let side = |amount: &Amount| amount.symbols(names).into_iter().map(symbol).collect::<String>();
        let piece = |piece| match piece {
            Piece::Comparison(left, relation, right) => side(left) + relation.signs().0 + &side(right),
            Piece::Word(text) | Piece::Mark(text) => text.to_owned(),
        };
        self.pieces().into_iter().map(piece).collect()
    }

    /// Each comparison reads left to right, and the words between them run as the language does.
    pub fn to_term(&self, names: &[String]) -> Term {
        let piece = |piece| match piece {
            Piece::Comparison(left, relation, right) => {
                formula([left.symbols(names), vec![relation.signs().1.into()], right.symbols(names)].concat())
            }
            Piece::Word(word) => Phrase::new(format!("exam_answer_{word}")).into(),
            Piece::Mark(mark) => mark.into(),
        };
        Term::Run(self.pieces().into_iter().map(piece).collect())
    }
}
