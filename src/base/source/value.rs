//! A YAML value with its place, and the ways to read one.

use super::keyword::Keyword;
use super::yaml::{Kind, Node, YamlFile, foreign_punctuation};
use crate::base::diagnostic::{Outcome, Place, SourceFile, Text, collect_all, excerpt, suggest};
use std::collections::HashSet;
use std::sync::Arc;

#[derive(Debug, Clone, Copy)]
pub struct Yaml<'a> {
    pub(super) file: &'a Arc<SourceFile>,
    pub(super) node: &'a Node,
}

impl YamlFile {
    pub fn root(&self) -> Yaml<'_> {
        Yaml { file: &self.file, node: &self.root }
    }

    /// The text that was parsed, in which some no-break spaces have been made plain.
    pub fn text(&self) -> &str {
        &self.file.text
    }
}

impl<'a> Yaml<'a> {
    pub fn place(self) -> Place {
        self.file.at(self.node.offset)
    }

    /// All of the file that stands before this value.
    pub fn preceding(self) -> &'a str {
        &self.file.text[..self.node.offset]
    }

    pub fn is_null(self) -> bool {
        matches!(self.node.kind, Kind::Null)
    }

    pub fn is_list(self) -> bool {
        matches!(self.node.kind, Kind::List(_))
    }

    pub fn is_map(self) -> bool {
        matches!(self.node.kind, Kind::Map(_))
    }

    /// A scalar as it was typed: `010` keeps its zero and `no` is a word.
    pub fn as_str(self) -> Option<&'a str> {
        self.as_untrimmed_str().map(str::trim)
    }

    /// A scalar with the spaces at its ends, for a text in which they hold places.
    pub fn as_untrimmed_str(self) -> Option<&'a str> {
        match &self.node.kind {
            Kind::Scalar(text) => Some(text),
            _ => None,
        }
    }

    /// Refuses this value for not being `wanted`.
    pub fn mismatch<T>(self, wanted: &str, hint: impl Into<String>) -> Outcome<T> {
        let found = match &self.node.kind {
            Kind::Null => "nothing".to_owned(),
            Kind::Scalar(text) => format!("`{}`", excerpt(text)),
            Kind::List(_) => "a list".to_owned(),
            Kind::Map(_) => "a mapping".to_owned(),
        };
        let hint = self.as_str().and_then(foreign_punctuation).map_or_else(|| hint.into(), str::to_owned);
        self.place().fail(format!("expected {wanted}, found {found}"), hint)
    }

    pub fn str(self) -> Outcome<&'a str> {
        self.as_str().map_or_else(
            || self.mismatch("text", "quote text that starts with `[` or `{`, or holds `: `"),
            Ok,
        )
    }

    pub fn text(self) -> Outcome<Text> {
        Ok(Text { text: self.str()?.to_owned(), place: self.place() })
    }

    pub fn bool(self) -> Outcome<bool> {
        match self.as_str().map(str::to_lowercase).as_deref() {
            Some("true" | "yes" | "on") => Ok(true),
            Some("false" | "no" | "off") => Ok(false),
            _ => self.mismatch("true or false", "write `true` or `false`"),
        }
    }

    pub fn keyword<K: Keyword>(self) -> Outcome<K> {
        let typed = self.as_str().unwrap_or_default();
        K::from_word(typed).map_or_else(|| self.mismatch("a known word", suggest(typed, K::words())), Ok)
    }

    pub fn items(self) -> Outcome<Vec<Yaml<'a>>> {
        match &self.node.kind {
            Kind::List(items) => Ok(items.iter().map(|node| Self { node, ..self }).collect()),
            _ => self.mismatch("a list", "write it as `[a, b]`"),
        }
    }

    /// Reads each item of a list. A lone value counts as a list of one.
    pub fn each<T>(self, read: impl FnMut(Yaml<'a>) -> Outcome<T>) -> Outcome<Vec<T>> {
        let items = if self.is_list() { self.items()? } else { vec![self] };
        collect_all(items.into_iter().map(read))
    }

    /// The keys and values of a mapping whose keys the user chooses. None may repeat.
    pub fn entries(self) -> Outcome<Vec<(Text, Yaml<'a>)>> {
        let Kind::Map(members) = &self.node.kind else {
            return self.mismatch("a mapping", "write `key: value`, with a space after the colon");
        };
        let mut seen = HashSet::new();
        collect_all(members.chunks_exact(2).map(|pair| {
            let key = Self { node: &pair[0], ..self };
            if !seen.insert(key.str()?) {
                return key
                    .place()
                    .fail(format!("the key `{}` is repeated", excerpt(key.str()?)), "keep one of the two");
            }
            Ok((key.text()?, Self { node: &pair[1], ..self }))
        }))
    }
}
