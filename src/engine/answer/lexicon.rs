//! Finds known names and words in typed text. A name may hold anything, even a space or a comma.

use super::entered::Unreadable;
use crate::base::diagnostic::excerpt;
use crate::base::script::{is_hangul, is_unspaced};
use crate::engine::tree::to_ascii;
use std::collections::HashMap;
use unicode_normalization::UnicodeNormalization;

/// Where two things are spelt alike, the one that was added first is meant.
pub struct Lexicon<T> {
    exact: HashMap<String, T>,
    /// This has `None` where two names differ only in case.
    folded: HashMap<String, Option<T>>,
    longest: usize,
}

/// Puts digits and signs in ASCII, and the letters that keyboards disagree on in one form. Case stays.
pub fn plain(typed: &str) -> String {
    let usual = |c: char| match c {
        _ if c.is_whitespace() => Some(' '),
        _ if c.is_ascii() => Some(c),
        'Ａ'..='Ｚ' => to_ascii(c).map(|c| c.to_ascii_uppercase()),
        '،' | '、' => Some(','),
        '؛' => Some(';'),
        'ي' => Some('ی'),
        'ك' => Some('ک'),
        'ş' => Some('ș'),
        'ţ' => Some('ț'),
        _ => to_ascii(c),
    };
    typed.nfc().filter_map(usual).collect::<String>().trim().to_owned()
}

/// Tells whether a word can end at `at`. `B2B3` is two names, and `B2.1` and `B21` don't start with `B2`.
pub fn is_boundary(text: &str, at: usize) -> bool {
    let mut rest = text[at..].chars();
    match (text[..at].chars().next_back(), rest.next()) {
        (Some(before), Some('.')) if before.is_ascii_digit() => !rest.next().is_some_and(char::is_numeric),
        (Some(before), Some(after)) if before.is_alphanumeric() && after.is_alphanumeric() => {
            let has_no_spaces = |c| is_unspaced(c) || is_hangul(c);
            (before.is_numeric() && !after.is_numeric()) || has_no_spaces(before) != has_no_spaces(after)
        }
        _ => true,
    }
}

impl<T: Copy + PartialEq> Lexicon<T> {
    pub fn new<S: AsRef<str>>(entries: impl IntoIterator<Item = (S, T)>) -> Self {
        let mut lexicon = Self { exact: HashMap::new(), folded: HashMap::new(), longest: 0 };
        for (spelling, meaning) in entries {
            let spelling = plain(spelling.as_ref());
            if spelling.is_empty() || lexicon.exact.contains_key(&spelling) {
                continue;
            }
            let folded = lexicon.folded.entry(spelling.to_lowercase()).or_insert(Some(meaning));
            *folded = folded.filter(|&earlier| earlier == meaning);
            lexicon.longest = lexicon.longest.max(spelling.chars().count());
            lexicon.exact.insert(spelling, meaning);
        }
        lexicon
    }

    /// Looks up the whole of a plain text. It matches exactly before it matches in another case.
    pub fn get(&self, text: &str) -> Option<T> {
        self.exact.get(text).copied().or_else(|| *self.folded.get(&text.to_lowercase())?)
    }

    /// Finds the longest entry that a plain text starts with, and returns it with the rest of the text.
    pub fn strip<'t>(&self, text: &'t str) -> Option<(T, &'t str)> {
        let ends = text.char_indices().take(self.longest).map(|(at, c)| at + c.len_utf8());
        let found = |end| Some((self.get(&text[..end])?, &text[end..]));
        ends.filter(|&end| is_boundary(text, end)).filter_map(found).last()
    }

    /// Takes the next entry off a list, past whatever separates it from the last.
    pub fn next(&self, rest: &mut &str) -> Result<Option<T>, Unreadable> {
        while let Some(first) = rest.chars().next() {
            if let Some((found, after)) = self.strip(rest) {
                *rest = after;
                return Ok(Some(found));
            }
            // These say something, such as "and so on" or "perhaps", which a separator doesn't.
            if first.is_alphanumeric() || "?؟#*!¬…".contains(first) || rest.starts_with("..") {
                let word = rest.split([' ', ',', ';', '|']).next().unwrap_or(rest);
                return Err(format!("`{}` is no name that fits here", excerpt(word)));
            }
            *rest = &rest[first.len_utf8()..];
        }
        Ok(None)
    }
}
