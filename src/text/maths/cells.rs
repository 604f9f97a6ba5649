//! Finds the tables that math-core would set wrongly.
//!
//! It takes a `&` or `\\` for a boundary only where that stands directly in its table. Any other it drops
//! without a word, so that cells run together.

use super::latex::Reader;

/// These reach to the end of their cell, but math-core lets them run on to the end of the table.
const UNBRACED_COMMANDS: [&[&str]; 3] = [
    &["color", "displaystyle", "textstyle", "scriptstyle", "scriptscriptstyle"],
    &["bf", "cal", "it", "rm", "sf", "tt"],
    &["over", "atop", "choose", "brace", "brack"],
];

#[derive(PartialEq)]
enum Nest {
    Table,
    Group,
}

/// Tells whether a cell of the formula may run into the next.
pub fn may_run_together(latex: &str) -> bool {
    if !latex.contains('&') && !latex.contains("\\\\") {
        return false;
    }
    let (mut open, mut previous) = (Vec::new(), "");
    for token in Reader::new(latex).filter(|token| !token.trim().is_empty()) {
        let is_in_cell = open.last() == Some(&Nest::Table);
        match (previous, token) {
            (_, "\\begin") | ("\\substack", "{") => open.push(Nest::Table),
            (_, "{" | "\\left") => open.push(Nest::Group),
            (_, "\\end" | "}" | "\\right") => _ = open.pop(),
            ("&" | "\\\\", "^" | "_" | "'") | ("^" | "_", "&" | "\\\\") => return true,
            (_, "&" | "\\\\") if !is_in_cell && open.contains(&Nest::Table) => return true,
            _ if is_in_cell && is_unbraced(token) => return true,
            _ => {}
        }
        previous = token;
    }
    false
}

fn is_unbraced(token: &str) -> bool {
    token.strip_prefix('\\').is_some_and(|name| UNBRACED_COMMANDS.iter().any(|kind| kind.contains(&name)))
}
