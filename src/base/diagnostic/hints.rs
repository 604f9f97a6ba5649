//! Helps to word a message about what a user typed.

use std::collections::BTreeSet;

/// A hint for a misspelt word: the nearest valid one, or else the choices.
pub fn suggest<S: AsRef<str>>(typed: &str, valid: impl IntoIterator<Item = S>) -> String {
    const MAX_LISTED: usize = 64;
    let valid: Vec<S> = valid.into_iter().collect();
    let typed: String = typed.to_lowercase().chars().take(80).collect();
    let nearest = valid
        .iter()
        .map(|word| (strsim::jaro_winkler(&typed, &word.as_ref().to_lowercase()), word.as_ref()))
        .reduce(|best, next| if next.0 > best.0 { next } else { best });
    match nearest {
        None => "there is nothing to choose from here".to_owned(),
        Some((likeness, word)) if likeness >= 0.8 => format!("did you mean `{word}`?"),
        Some(_) => {
            let listed: Vec<String> =
                valid.iter().take(MAX_LISTED).map(|word| format!("`{}`", word.as_ref())).collect();
            format!("choose from {}{}", listed.join(", "), if valid.len() > MAX_LISTED { ", …" } else { "" })
        }
    }
}

/// Suggests as [`suggest`] does, but among many words it weighs only those that sort close by. So
/// thousands of faults among thousands of names are reported quickly.
pub fn suggest_among(typed: &str, valid: &BTreeSet<String>) -> String {
    const REACH: usize = 40;
    let around =
        |word: String| valid.range(..word.clone()).rev().take(REACH).chain(valid.range(word..).take(REACH));
    suggest(typed, around(typed.to_owned()).chain(around(typed.to_lowercase())).collect::<BTreeSet<_>>())
}

/// Shortens users' text enough to quote it in a message.
pub fn excerpt(text: &str) -> String {
    const MAX_LENGTH: usize = 70;
    let mut shown: String =
        text.chars().take(MAX_LENGTH).map(|c| if c.is_control() { ' ' } else { c }).collect();
    if text.chars().nth(MAX_LENGTH).is_some() {
        shown.push('…');
    }
    shown
}
