//! Seals an exercise file: writes its record, and adds `sealed` to it.

use super::earlier_key::EarlierKey;
use super::record::Record;
use super::survey::survey;
use crate::base::diagnostic::{Diagnostics, Outcome, SourceFile};
use crate::base::source::{Yaml, YamlFile, decode};
use crate::publish::course::Course;
use crate::publish::exercise::file::Exercise;
use crate::publish::exercise::sheet::Sheet;
use crate::publish::input::read_bytes;
use crate::publish::output::write_atomically;
use std::path::{Path, PathBuf};

/// Seals the file at `path`, from which the `sheet` was loaded, and returns its record's path. A file that
/// is sealed already has passed its guard, so only its late students are new.
pub fn seal(sheet: &Sheet, path: &Path, course: &Course, warnings: &mut Diagnostics) -> Outcome<PathBuf> {
    let exercise = &sheet.exercise;
    let folder = path.with_file_name(".").canonicalize().unwrap_or_default();
    let public = ["content", "templates", "output/site"];
    if let Some(name) = public.into_iter().find(|name| folder.starts_with(course.folder.root.join(name))) {
        let message = format!("a record under {name}/ could be published, with the students' ids");
        return exercise.place.fail(message, "move this file to exercises/");
    }
    let edited = exercise.sealed.is_none().then(|| sealed_file(exercise, path)).transpose()?;
    if let Some(key) = EarlierKey::find(exercise, course).filter(|_| edited.is_some())
        && (key.fingerprint != exercise.fingerprint || key.check(sheet, &exercise.place).is_err())
    {
        warnings.add(exercise.place.warning(
            format!("{} was made from another version of this exam or its roster", key.path.display()),
            "run `plybook exam` before you print. If you have printed, remove `sealed` and undo the change",
        ));
    }
    // The record goes first, since without it `sealed` would pass for a seal by hand.
    let record = Record::path(path);
    write_atomically(&record, survey(sheet, course)?.to_json().as_bytes())?;
    edited.map_or(Ok(()), |text| write_atomically(path, text.as_bytes()))?;
    Ok(record)
}

/// Returns the file with `sealed` in it, and all else as it was typed. UTF-16 becomes UTF-8.
fn sealed_file(exercise: &Exercise, path: &Path) -> Outcome<String> {
    let (name, fingerprint) = (exercise.place.file_name(), &exercise.fingerprint);
    let bytes = read_bytes(path, name)?;
    let decoded = decode(name, &bytes, None)?;
    let typed = str::from_utf8(&bytes).ok().filter(|text| !text.contains('\0')).unwrap_or(&decoded.text);
    // Other YAML readers would take `12e45678` for a number.
    let quote = if fingerprint.parse::<f64>().is_ok() { "\"" } else { "" };
    let entry = format!("sealed: {quote}{fingerprint}{quote}");
    let text = with_entry(typed, &entry);
    if read_sealed(&decode(name, text.as_bytes(), None)?).as_ref() != Some(fingerprint) {
        return exercise.place.fail(
            "`sealed` can't be added to a file that is laid out like this",
            format!("add `{entry}` yourself, and run this again"),
        );
    }
    Ok(text)
}

fn read_sealed(file: &std::sync::Arc<SourceFile>) -> Option<String> {
    let yaml = YamlFile::parse(file).ok()?;
    Some(yaml.root().fields().ok()?.optional("sealed", Yaml::text)?.text)
}

/// Puts the entry in place of an empty `sealed:`, or else before the first key.
fn with_entry(text: &str, entry: &str) -> String {
    let body = text.trim_start_matches('\u{feff}');
    let mut lines: Vec<String> = body.split_inclusive('\n').map(str::to_owned).collect();
    let is_preamble = |line: &str| line.is_empty() || line.starts_with(['#', '%']) || line.starts_with("---");
    let Some(first) = lines.iter().position(|line| !is_preamble(line.trim())) else { return text.to_owned() };
    let (indent, rest) = lines[first].split_at(lines[first].len() - lines[first].trim_start().len());
    let (empty, line_end) = (format!("{indent}sealed:"), if text.contains("\r\n") { "\r\n" } else { "\n" });
    let (at, line) = match (lines.iter().position(|line| line.starts_with(&empty)), rest.strip_prefix('{')) {
        (Some(at), _) => (at, lines[at].replacen("sealed:", entry, 1)),
        (None, Some(keys)) => (first, format!("{indent}{{{entry}, {keys}")),
        (None, None) => (first, format!("{indent}{entry}{line_end}{indent}{rest}")),
    };
    lines[at] = line;
    text[..text.len() - body.len()].to_owned() + &lines.concat()
}

#[cfg(test)]
mod tests {
    #[test]
    fn the_entry_is_added_and_all_else_stays_as_typed() {
        for (typed, sealed) in [
            ("# Note\n\ntitle: A # why\n", "# Note\n\nsealed: x\ntitle: A # why\n"),
            ("\u{feff}---\r\n  title: A\r\n...", "\u{feff}---\r\n  sealed: x\r\n  title: A\r\n..."),
            ("{title: A}", "{sealed: x, title: A}"),
            ("title: A\nsealed: # later\n", "title: A\nsealed: x # later\n"),
        ] {
            assert_eq!(super::with_entry(typed, "sealed: x"), sealed);
        }
    }
}
