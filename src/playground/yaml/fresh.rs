//! Values that nobody typed, written as a person would write them.

use super::node::{Body, Collection, Node, Style};
use crate::engine::tree::Datum;

/// A longer value is broken into lines.
const MAX_WIDTH: usize = 64;

impl Node {
    pub fn null() -> Self {
        Self::bare(Body::Scalar { text: None, typed: "null".to_owned() })
    }

    pub fn scalar(text: impl ToString) -> Self {
        let text = text.to_string();
        let is_plain = text.chars().all(|c| c.is_alphanumeric() || " -+./_−∞".contains(c))
            && text.trim() == text
            && !text.starts_with("- ")
            && !["", "-", "null"].contains(&text.to_lowercase().as_str());
        let typed = if is_plain { text.clone() } else { Datum::from(text.as_str()).to_yaml_value() };
        Self::bare(Body::Scalar { text: Some(text), typed })
    }

    pub fn list(items: impl IntoIterator<Item = Node>) -> Self {
        Self::flow(false, items)
    }

    pub fn map<'k>(entries: impl IntoIterator<Item = (&'k str, Node)>) -> Self {
        Self::flow(true, entries.into_iter().map(|(key, value)| value.keyed(key)))
    }

    pub(super) fn keyed(self, key: &str) -> Self {
        let space = if self.block_column().is_some() { "" } else { " " };
        Self { key: Some(key.to_owned()), label: format!("{}:{space}", Self::scalar(key)), ..self }
    }

    fn flow(is_map: bool, members: impl IntoIterator<Item = Node>) -> Self {
        let parted = |(index, member)| Self { gap: if index == 0 { "" } else { ", " }.to_owned(), ..member };
        let members = members.into_iter().enumerate().map(parted).collect();
        Self::bare(Body::Collection(Collection {
            is_map,
            members,
            style: Style::Flow { closing: String::new() },
        }))
    }

    /// Returns the same value on one line, with nothing of how it was typed.
    pub fn respelt(&self) -> Self {
        match &self.body {
            Body::Scalar { text, .. } => text.as_ref().map_or_else(Self::null, Self::scalar),
            Body::Collection(Collection { is_map, members, .. }) => {
                let respelt = |member: &Self| match &member.key {
                    Some(key) => member.respelt().keyed(key),
                    None => member.respelt(),
                };
                Self::flow(*is_map, members.iter().map(respelt))
            }
        }
    }

    /// Lays a fresh mapping out as a file, with a key on each line.
    pub fn into_file(mut self) -> Self {
        self.break_lines(0, false);
        Self { remark: "\n".to_owned(), ..self }
    }

    /// Lays a fresh value out for a key of the file's top level.
    pub fn wrapped(mut self) -> Self {
        if self.to_string().chars().count() > MAX_WIDTH {
            self.break_lines(2, true);
        }
        self
    }

    fn break_lines(&mut self, column: usize, starts_line: bool) {
        let Some(collection) = self.collection_mut() else { return };
        collection.style = Style::Block { column };
        let (line, marker) = (format!("\n{:column$}", ""), if collection.is_map { "" } else { "- " });
        for (index, member) in collection.members.iter_mut().enumerate() {
            let is_nested = member.members().iter().any(|below| below.collection().is_some());
            if is_nested && column + member.to_string().chars().count() > MAX_WIDTH {
                member.break_lines(column + 2, collection.is_map);
                member.label.truncate(member.label.trim_end().len());
            }
            member.gap = format!("{}{marker}", if index > 0 || starts_line { &line } else { "" });
        }
    }
}

impl From<&Datum> for Node {
    fn from(datum: &Datum) -> Self {
        match datum {
            Datum::Null => Self::null(),
            Datum::Bool(value) => Self::scalar(value),
            Datum::Number(number) | Datum::Inexact(number) => Self::scalar(number),
            Datum::Text(text) => Self::scalar(text),
            Datum::List(items) => Self::list(items.iter().map(Self::from)),
            Datum::Map(entries) => Self::map(entries.iter().map(|(key, value)| (key.as_ref(), value.into()))),
        }
    }
}
