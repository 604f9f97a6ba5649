//! Why a drawing can't be written in some format.

use crate::base::diagnostic::{Diagnostic, Place};

#[derive(Debug)]
pub enum WriteError {
    /// No installed font has this character.
    MissingGlyph(char),
    TooLarge,
    /// The format's library failed for this reason.
    Encoding(String),
}

impl WriteError {
    pub fn message(&self) -> String {
        match self {
            Self::MissingGlyph(c) => format!("no font on this computer has `{c}` (U+{:04X})", u32::from(*c)),
            Self::TooLarge => "this figure is too large for the format".to_owned(),
            Self::Encoding(reason) => format!("the figure can't be encoded: {reason}"),
        }
    }

    /// `file` is the file that was to be written.
    pub fn at(self, file: &Place) -> Diagnostic {
        let remedy = match self {
            Self::MissingGlyph(_) => "install one that does, such as the Noto fonts, or ",
            Self::TooLarge => "draw less of the tree with `--depth`, or ",
            Self::Encoding(_) => "",
        };
        file.error(self.message(), format!("{remedy}give `-o` a name that ends in `.svg`"))
    }
}
