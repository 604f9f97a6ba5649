//! Relative URLs, by which the site works from any folder.

use percent_encoding::{AsciiSet, NON_ALPHANUMERIC, utf8_percent_encode};

const ESCAPED: &AsciiSet = &NON_ALPHANUMERIC.remove(b'/').remove(b'-').remove(b'_').remove(b'.').remove(b'~');

pub fn encode(path: &str) -> String {
    utf8_percent_encode(path, ESCAPED).to_string()
}

/// Returns the way from a page, by its path within a language's folder, up to the site's root.
pub fn to_root(page: &str) -> String {
    "../".repeat(page.matches('/').count() + 1)
}

/// Returns the way from one page to another in the same language.
pub fn between(from: &str, to: &str) -> String {
    let shared = from
        .split_inclusive('/')
        .zip(to.split_inclusive('/'))
        .take_while(|(a, b)| a == b && a.ends_with('/'));
    let shared: usize = shared.map(|(folder, _)| folder.len()).sum();
    "../".repeat(from[shared..].matches('/').count()) + &encode(&to[shared..])
}

/// Returns the way from one page to the playground on another, with a tree file for it to open.
pub fn to_playground(from: &str, to: &str, tree_file: &str) -> String {
    format!("{}#yaml={}", between(from, to), encode(tree_file))
}

/// Returns the same for a playground that opens in its practice view.
pub fn to_practice(from: &str, to: &str, tree_file: &str) -> String {
    format!("{}?view=practice#yaml={}", between(from, to), encode(tree_file))
}

/// Returns where in the site a linked file of `content/` goes.
pub fn published_path(name: &str) -> String {
    format!("files/{}", name.strip_prefix("content/").unwrap_or(name))
}
