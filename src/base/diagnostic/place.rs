//! Where in a user's file something stands.

use std::fmt;
use std::sync::{Arc, OnceLock};

/// A decoded file, or a passage of one (front matter, a fenced block) that is read on its own.
#[derive(Debug)]
pub struct SourceFile {
    pub name: String,
    pub text: String,
    lines_before: usize,
    indent: usize,
    line_starts: OnceLock<Box<[usize]>>,
}

impl SourceFile {
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Arc<Self> {
        Arc::new(Self {
            name: name.into(),
            text: text.into(),
            lines_before: 0,
            indent: 0,
            line_starts: OnceLock::new(),
        })
    }

    /// A passage whose first character stands at `start`, and whose lines are indented alike.
    pub fn passage(start: &Place, text: impl Into<String>) -> Arc<Self> {
        let (line, column) = start.line_and_column().unwrap_or((1, 1));
        Arc::new(Self {
            name: start.file.name.clone(),
            text: text.into(),
            lines_before: line - 1,
            indent: column - 1,
            line_starts: OnceLock::new(),
        })
    }

    pub fn at(self: &Arc<Self>, offset: usize) -> Place {
        Place { file: Arc::clone(self), offset: Some(self.text.floor_char_boundary(offset)) }
    }

    /// The index of the line that holds `offset`, and where that line starts.
    fn line_of(&self, offset: usize) -> (usize, usize) {
        let starts = self.line_starts.get_or_init(|| {
            std::iter::once(0).chain(self.text.match_indices('\n').map(|(at, _)| at + 1)).collect()
        });
        let index = starts.partition_point(|&start| start <= offset) - 1;
        (index, starts[index])
    }
}

#[derive(Clone)]
pub struct Place {
    file: Arc<SourceFile>,
    offset: Option<usize>,
}

impl Place {
    /// Makes the place of something without lines: a folder, an unreadable file, a flag.
    pub fn named(name: impl fmt::Display) -> Self {
        Self { file: SourceFile::new(name.to_string(), ""), offset: None }
    }

    pub fn file_name(&self) -> &str {
        &self.file.name
    }

    /// Returns the line and the column. Both count from 1, and columns count characters.
    pub fn line_and_column(&self) -> Option<(usize, usize)> {
        let offset = self.offset?;
        let (index, start) = self.file.line_of(offset);
        let column = self.file.text[start..offset].chars().count();
        Some((self.file.lines_before + index + 1, self.file.indent + column + 1))
    }

    /// The next occurrence of `needle` from here, or this place where there is none close by.
    pub fn find(&self, needle: &str) -> Place {
        self.search(needle).unwrap_or_else(|| self.clone())
    }

    /// Finds text that may be wrapped differently in the file, by its first word if need be.
    pub fn find_words(&self, words: &str) -> Place {
        self.search(words).unwrap_or_else(|| self.find(words.split([' ', '\n']).next().unwrap_or(words)))
    }

    fn search(&self, needle: &str) -> Option<Place> {
        const REACH: usize = 1 << 16;
        let (offset, text) = (self.offset?, &self.file.text);
        Some(self.file.at(offset + text[offset..text.floor_char_boundary(offset + REACH)].find(needle)?))
    }

    /// This place's line, split where the place stands.
    pub(super) fn line_halves(&self) -> Option<(&str, &str)> {
        let offset = self.offset?;
        let (_, start) = self.file.line_of(offset);
        let rest = &self.file.text[offset..];
        Some((&self.file.text[start..offset], rest.split('\n').next().unwrap_or(rest)))
    }
}

impl fmt::Display for Place {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.line_and_column() {
            Some((line, column)) => write!(out, "{}:{line}:{column}", self.file.name),
            None => out.write_str(&self.file.name),
        }
    }
}

impl fmt::Debug for Place {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, out)
    }
}

/// Words that a user wrote, and where.
#[derive(Debug, Clone)]
pub struct Text {
    pub text: String,
    pub place: Place,
}

/// The same words are equal wherever they stand.
impl PartialEq for Text {
    fn eq(&self, other: &Self) -> bool {
        self.text == other.text
    }
}
