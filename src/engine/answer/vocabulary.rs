//! The words and the numbers that answers are written in.

use super::entered::Unreadable;
use super::lexicon::{Lexicon, is_boundary};
use crate::base::diagnostic::excerpt;
use crate::base::source::{Keyword, keywords};
use crate::engine::form::read_typed;
use crate::engine::search::Reading;
use crate::engine::tree::BadNumber;
use crate::engine::unknown::Condition;

keywords! {
    /// Papers tell students to write these. Each one's interface text is `exam_answer_` and its word.
    pub enum Word {
        None = "none",
        EveryX = "every_x",
        And = "and",
        Or = "or",
        Always = "always",
        Never = "never",
        True = "true",
        False = "false",
    }
}

/// What people write in any language, besides the words themselves.
const SYNONYMS: [(Word, &[&str]); 4] = [
    (Word::None, &["-", "—", "ー", "∅", "{}", "[]", "nothing", "no x"]),
    (Word::EveryX, &["every x", "all x", "any x", "all", "any", "R", "ℝ"]),
    (Word::True, &["T", "yes", "y", "1", "○", "✓"]),
    (Word::False, &["F", "no", "n", "0", "×", "✗"]),
];

pub struct Vocabulary {
    words: Vec<(String, Word)>,
    /// The words that may stand within an answer, and those that are a whole one.
    within: Lexicon<Word>,
    whole: Lexicon<Word>,
    thousands: Vec<char>,
}

impl Vocabulary {
    /// `own` has the words of other languages than English. Of the ways to separate `thousands`, the first
    /// that makes sense of a number is taken.
    pub fn new(own: &[(String, Word)], thousands: Vec<char>) -> Self {
        let english = Word::ALL.iter().map(|&word| (word.word().to_owned(), word));
        let words: Vec<(String, Word)> = english.chain(own.iter().cloned()).collect();
        let synonyms = SYNONYMS.iter().flat_map(|(word, all)| all.iter().map(|&it| (it.to_owned(), *word)));
        let whole = Lexicon::new(words.iter().cloned().chain(synonyms));
        Self { within: Lexicon::new(words.iter().cloned()), whole, words, thousands }
    }

    /// Returns the word that the whole of a plain text is.
    pub(super) fn word(&self, text: &str) -> Option<Word> {
        self.whole.get(text.trim_end_matches(['.', '。']))
    }

    pub(super) fn spellings(&self, word: Word) -> impl Iterator<Item = &str> {
        self.words.iter().filter(move |(_, known)| *known == word).map(|(spelling, _)| spelling.as_str())
    }

    /// Puts the words of a plain text into English, each between spaces.
    pub(super) fn in_english(&self, text: &str) -> String {
        let (mut english, mut rest) = (String::new(), text);
        while let Some(first) = rest.chars().next() {
            match self.within.strip(rest).filter(|_| is_boundary(text, text.len() - rest.len())) {
                Some((word, after)) => {
                    english.extend([" ", word.word(), " "]);
                    rest = after;
                }
                None => {
                    english.push(first);
                    rest = &rest[first.len_utf8()..];
                }
            }
        }
        english
    }

    /// Reads one box. It returns `None` for nothing or a dash.
    pub(super) fn reading(&self, typed: &str) -> Result<Option<Reading>, Unreadable> {
        let attempts = self.thousands.iter().map(|&thousands| read_typed(typed, thousands));
        let outcome = attempts.reduce(|first, next| first.or(next)).unwrap_or(Err(BadNumber::Unreadable));
        outcome.map_err(|fault| match (fault, excerpt(typed.trim())) {
            (BadNumber::Comma, typed) => format!("`{typed}` could be a decimal, or thousands"),
            (_, typed) => format!("`{typed}` is no number"),
        })
    }

    /// Reads a condition in English. A comma stands for "and" where it can, and else for a decimal point.
    pub(super) fn condition(english: &str, names: &[String]) -> Result<Condition, Unreadable> {
        Condition::parse(english, names).or_else(|fault| {
            let is_digit_at = |at: usize| english.as_bytes().get(at).is_some_and(u8::is_ascii_digit);
            let is_point = |at: usize, c| c == ',' && is_digit_at(at.wrapping_sub(1)) && is_digit_at(at + 1);
            let pointed: String =
                english.char_indices().map(|(at, c)| if is_point(at, c) { '.' } else { c }).collect();
            Condition::parse(&pointed, names).map_err(|_| fault)
        })
    }
}
