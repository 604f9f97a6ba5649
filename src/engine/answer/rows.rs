//! Reads rows of boxes: `A = 4 | B: ≤ 2`, `root: (−∞, 7)`, `a = 3, b = 4`.

use super::entered::{Entered, Unreadable};
use super::lexicon::{Lexicon, is_boundary, plain};
use super::vocabulary::{Vocabulary, Word};
use crate::base::diagnostic::excerpt;
use crate::engine::form::{Entry, Field};
use crate::engine::search::Reading;

/// The texts in the boxes of each name. A sheet has a row's boxes as one text.
pub type Rows = Vec<(usize, Vec<String>)>;

/// Parts an answer into rows, each known by its name's meaning in the lexicon.
pub fn split(entered: &Entered, names: &Lexicon<usize>) -> Result<Rows, Unreadable> {
    match entered {
        Entered::Rows(rows) => (rows.iter())
            .map(|(name, boxes)| Ok((names.get(&plain(name)).ok_or_else(|| no_row(name))?, boxes.clone())))
            .collect(),
        other => split_text(&plain(&other.to_string()), names),
    }
}

fn split_text(text: &str, names: &Lexicon<usize>) -> Result<Rows, Unreadable> {
    let text = text.strip_prefix('{').and_then(|it| it.strip_suffix('}')).unwrap_or(text).trim();
    let (mut rows, mut rest, mut depth) = (Vec::<(usize, String)>::new(), text, 0_usize);
    while let Some(first) = rest.chars().next() {
        let starts_row = |&(_, after): &(usize, &str)| {
            // A name that is a number shows by what follows it.
            let is_name =
                !first.is_numeric() || after.trim_start().starts_with([':', '=', '<', '>', '≤', '≥']);
            is_name && depth == 0 && is_boundary(text, text.len() - rest.len())
        };
        if let Some((name, after)) = names.strip(rest).filter(starts_row) {
            let is_size = |text: &str| text.trim_start().starts_with(char::is_numeric);
            if after.strip_prefix('-').or(after.trim_start().strip_prefix("- ")).is_some_and(is_size) {
                return Err(
                    "a dash after a name could be a minus sign or not: write `name: number`".to_owned()
                );
            }
            rows.push((name, String::new()));
            rest = after;
            continue;
        }
        depth = (depth + usize::from("([".contains(first))).saturating_sub(usize::from(")]".contains(first)));
        let (_, row) =
            rows.last_mut().ok_or_else(|| no_row(text.split([' ', ':', '=']).next().unwrap_or(text)))?;
        row.push(first);
        rest = &rest[first.len_utf8()..];
    }
    let trimmed =
        |row: &str| row.trim().trim_start_matches(':').trim_end_matches(['|', ';', ',', '/', ' ']).to_owned();
    Ok(rows.into_iter().map(|(name, row)| (name, vec![trimmed(&row)])).collect())
}

fn no_row(name: &str) -> Unreadable {
    format!("`{}` names none of the paper's boxes", excerpt(name))
}

/// Reads one row, whose blank boxes are left out. `right` is empty where the key has no such row.
pub fn read(
    boxes: &[String],
    columns: &[Field],
    right: &[Entry],
    vocabulary: &Vocabulary,
) -> Result<Vec<Reading>, Unreadable> {
    let read_all = |boxes: &[&str]| -> Result<Vec<Reading>, Unreadable> {
        let read = |(index, typed): (usize, &&str)| {
            one_box(without_label(typed, &columns[index]), right.get(index), vocabulary)
        };
        boxes.iter().enumerate().filter_map(|it| read(it).transpose()).collect()
    };
    let row = plain(&boxes.join(" ; "));
    let row = row.strip_prefix('=').filter(|rest| !rest.starts_with(['<', '>'])).unwrap_or(&row).trim();
    if vocabulary.word(row) == Some(Word::None) || row.is_empty() {
        return Ok(Vec::new());
    }
    let inside = row.trim_matches(['(', ')', '[', ']', ' ']);
    if columns.len() == 1 {
        return read_all(&[inside]);
    }
    // A comma may also be a decimal one, so it is tried only after the separators that can't be.
    let splits = [";", ", ", ",", " ", "/"].map(|between| Vec::from_iter(inside.split(between)));
    let fitting = splits.iter().find(|boxes| boxes.len() == columns.len());
    read_all(fitting.ok_or_else(|| format!("`{}` isn't {} numbers", excerpt(row), columns.len()))?)
}

/// Takes `α =` off a box. Another column's label stays, and can't be read.
fn without_label<'t>(typed: &'t str, column: &Field) -> &'t str {
    let is_own =
        |label: &str| [column.label, column.key].iter().any(|own| own.eq_ignore_ascii_case(label.trim()));
    typed.split_once('=').filter(|(label, _)| is_own(label)).map_or(typed, |(_, rest)| rest)
}

/// Reads a box. Alternatives are right only if all are, so one that is wrong stands for them.
pub fn one_box(
    typed: &str,
    right: Option<&Entry>,
    vocabulary: &Vocabulary,
) -> Result<Option<Reading>, Unreadable> {
    let english = vocabulary.in_english(typed);
    let alternatives = english.split(" or ").filter_map(|it| vocabulary.reading(it).transpose());
    let alternatives: Vec<Reading> = alternatives.collect::<Result<_, _>>()?;
    let is_wrong = |given: &&Reading| right.is_some_and(|right| !right.accepts(**given));
    Ok(alternatives.iter().find(is_wrong).or(alternatives.first()).copied())
}
