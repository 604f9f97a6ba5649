//! Reads a condition as people type it.
//!
//! `practice-conditions.js` reads the same way. `tests/marking/conditions.json` holds both to it.

use super::amount::Amount;
use super::condition::{Condition, Relation};
use crate::base::diagnostic::excerpt;
use crate::engine::tree::{Number, to_ascii};

const MAX_TOKENS: usize = 1000;
const MAX_NESTING: usize = 40;

#[derive(Debug, Clone, Copy, PartialEq)]
enum Token {
    Unknown(usize),
    Number(Number),
    Relation(Relation),
    Min,
    Max,
    And,
    Or,
    Always,
    Never,
    Open,
    Close,
    Comma,
}

const WORDS: [(&str, Token); 6] = [
    ("min", Token::Min),
    ("max", Token::Max),
    ("and", Token::And),
    ("or", Token::Or),
    ("always", Token::Always),
    ("never", Token::Never),
];

const SIGNS: [(&[&str], Token); 11] = [
    (&["<=", "=<", "≤", "≦", "⩽"], Token::Relation(Relation::AtMost)),
    (&[">=", "=>", "≥", "≧", "⩾"], Token::Relation(Relation::AtLeast)),
    (&["!=", "<>", "≠"], Token::Relation(Relation::Unequal)),
    (&["==", "="], Token::Relation(Relation::Equal)),
    (&["<"], Token::Relation(Relation::Less)),
    (&[">"], Token::Relation(Relation::Greater)),
    (&["&&", "&", "∧"], Token::And),
    (&["||", "|", "∨"], Token::Or),
    (&["("], Token::Open),
    (&[")"], Token::Close),
    (&[",", ";", "،", "、"], Token::Comma),
];

fn is_in_word(c: char) -> bool {
    c.is_alphanumeric() || matches!(c, '_' | '.' | '\'')
}

/// Tells whether a condition could call an unknown by this name.
pub fn is_name(name: &str) -> bool {
    name.starts_with(char::is_alphabetic)
        && name.chars().all(is_in_word)
        && name.parse::<Number>().is_err()
        && WORDS.iter().all(|(word, _)| !word.eq_ignore_ascii_case(name))
}

fn tokens(typed: &str, names: &[String]) -> Result<Vec<Token>, String> {
    let plain = |text: &str| text.chars().filter_map(to_ascii).collect::<String>();
    // A name matches exactly before it matches in another case, so ASCII keeps its case here.
    let text: String =
        typed.chars().filter_map(|c| if c.is_ascii() { Some(c) } else { to_ascii(c) }).collect();
    let (mut rest, mut tokens) = (text.trim(), Vec::new());
    while let Some(first) = rest.chars().next() {
        let mut signs = SIGNS.iter().flat_map(|(signs, token)| signs.iter().map(move |sign| (sign, *token)));
        let (length, token) = match signs.find(|(sign, _)| rest.starts_with(**sign)) {
            Some((sign, token)) => (sign.len(), Some(token)),
            None => {
                let is_number = !first.is_alphabetic();
                let goes_on =
                    |c: char| if is_number { c.is_ascii_digit() || "./".contains(c) } else { is_in_word(c) };
                let end = rest.char_indices().skip(1).find(|&(_, c)| !goes_on(c));
                let word = &rest[..end.map_or(rest.len(), |(at, _)| at)];
                let folded = |name: &String| plain(name).to_lowercase() == word.to_lowercase();
                let unknown = names.iter().position(|name| name == word).or(names.iter().position(folded));
                let known = WORDS.iter().find(|(known, _)| known.eq_ignore_ascii_case(word)).map(|it| it.1);
                let number = word.parse().ok().filter(|it: &Number| it.is_finite()).map(Token::Number);
                (word.len(), unknown.map(Token::Unknown).or(known).or(number))
            }
        };
        tokens.push(
            token.ok_or_else(|| format!("`{}` is no unknown, number or sign", excerpt(&rest[..length])))?,
        );
        if tokens.len() > MAX_TOKENS {
            return Err(format!("it is past the limit of {MAX_TOKENS} words and signs"));
        }
        rest = rest[length..].trim_start();
    }
    Ok(tokens)
}

impl Condition {
    /// Reads a condition on the unknowns with these names, or else says what is wrong with it.
    pub fn parse(typed: &str, names: &[String]) -> Result<Self, String> {
        let mut parser = Parser { rest: &tokens(typed, names)? };
        let condition = parser.alternatives(0)?;
        if parser.rest.is_empty() { Ok(condition) } else { Err("`and` or `or` is missing".to_owned()) }
    }
}

struct Parser<'a> {
    rest: &'a [Token],
}

impl Parser<'_> {
    fn next(&mut self) -> Option<Token> {
        self.rest.split_off_first().copied()
    }

    fn takes(&mut self, token: Token) -> bool {
        self.rest.first() == Some(&token) && self.next().is_some()
    }

    fn open(&mut self, depth: usize) -> Result<bool, String> {
        if depth < MAX_NESTING {
            Ok(self.takes(Token::Open))
        } else {
            Err("its brackets are too deep".to_owned())
        }
    }

    fn close<T>(&mut self, inside: T) -> Result<T, String> {
        if self.takes(Token::Close) { Ok(inside) } else { Err("a bracket isn't closed".to_owned()) }
    }

    /// Reads conditions between `or`s. `and` binds more tightly, and a comma stands for it.
    fn alternatives(&mut self, depth: usize) -> Result<Condition, String> {
        let mut alternatives = Vec::new();
        while alternatives.is_empty() || self.takes(Token::Or) {
            let mut parts = vec![self.single(depth)?];
            while self.takes(Token::Comma) | self.takes(Token::And) {
                parts.push(self.single(depth)?);
            }
            alternatives.push(Condition::all(parts));
        }
        Ok(Condition::any(alternatives))
    }

    /// Reads a word, a condition in brackets, or a chain of comparisons such as `3 < a < 7`.
    fn single(&mut self, depth: usize) -> Result<Condition, String> {
        if self.takes(Token::Always) {
            return Ok(Condition::ALWAYS);
        } else if self.takes(Token::Never) {
            return Ok(Condition::NEVER);
        } else if self.open(depth)? {
            let inside = self.alternatives(depth + 1)?;
            return self.close(inside);
        }
        let (mut left, mut links) = (self.amount(depth)?, Vec::new());
        while let Some(&Token::Relation(relation)) = self.rest.first() {
            self.next();
            let right = self.amount(depth)?;
            links.push(Condition::compare(&left, relation, &right));
            left = right;
        }
        if links.is_empty() { Err("a comparison is missing".to_owned()) } else { Ok(Condition::all(links)) }
    }

    fn amount(&mut self, depth: usize) -> Result<Amount, String> {
        match self.next() {
            Some(Token::Unknown(index)) => Ok(Amount::Unknown(index)),
            Some(Token::Number(number)) => Ok(Amount::Number(number)),
            Some(word @ (Token::Min | Token::Max)) if self.open(depth)? => {
                let mut parts = Vec::new();
                while parts.is_empty() || self.takes(Token::Comma) {
                    parts.push(self.amount(depth + 1)?);
                }
                self.close(if word == Token::Min { Amount::least(parts) } else { Amount::greatest(parts) })
            }
            _ => Err("an unknown, a number, `min(…)` or `max(…)` is missing".to_owned()),
        }
    }
}
