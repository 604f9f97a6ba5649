//! The files that are made only on request, and stay for as long as they match the papers.

use crate::publish::exercise::export::Platform;
use crate::publish::exercise::sheet::Variant;

pub struct Extra {
    pub path: String,
    /// Changes whenever the file would.
    pub stamp: String,
    pub source: ExtraSource,
}

pub enum ExtraSource {
    /// A PDF of the page with this path.
    Page(String),
    /// An export for this platform, in this language.
    Export(&'static Platform, String),
}

/// One variant's paper or key in one language, which another format may write again.
#[derive(Clone)]
pub struct VariantSide<'a> {
    pub side: Side,
    pub language: String,
    pub variant: &'a Variant,
    /// Each file that is made of it gets this stamp.
    pub stamp: String,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Side {
    Papers,
    Keys,
}

impl Side {
    pub fn folder(self) -> &'static str {
        if self == Self::Papers { "papers" } else { "keys" }
    }
}
