//! Holds a sheet to its seal.

use super::changes;
use super::earlier_key::EarlierKey;
use super::record::Record;
use super::survey::survey;
use crate::base::diagnostic::{Outcome, Text, excerpt};
use crate::publish::course::Course;
use crate::publish::exercise::sheet::Sheet;
use std::path::Path;

/// Refuses a sealed sheet that would differ from its printed papers. One whose model answers alone have
/// changed gets the sealed fingerprint. `path` is its exercise file's.
pub fn guard(sheet: &mut Sheet, path: &Path, course: &Course) -> Outcome<()> {
    let exercise = &mut sheet.exercise;
    let (path, name) = (Record::path(path), Record::path(Path::new(exercise.place.file_name())));
    let name = name.display().to_string();
    let Some(sealed) = exercise.sealed.clone() else {
        if path.exists() {
            exercise.notices.add(exercise.place.notice(
                format!("this file has no `sealed`, so {name} guards nothing"),
                "run `plybook seal` on it once the papers are final, or delete the record",
            ));
        }
        return Ok(());
    };
    let Some(record) = Record::read(&path, &name)? else {
        return guard_without_record(sheet, &sealed, &name, course);
    };
    if !sealed.text.eq_ignore_ascii_case(&record.fingerprint) {
        return sealed.place.fail(
            format!(
                "this was sealed as `{}`, says {name}, and not as `{}`",
                excerpt(&record.fingerprint),
                excerpt(&sealed.text)
            ),
            "put that back, or to print new papers, remove `sealed` and run `plybook seal` again",
        );
    }
    changes::check(&record, &survey(sheet, course)?, &sheet.exercise, &sealed.place)?;
    sheet.exercise.fingerprint = record.fingerprint;
    Ok(())
}

/// A file that was sealed by hand keeps the first release's rule.
fn guard_without_record(sheet: &mut Sheet, sealed: &Text, record: &str, course: &Course) -> Outcome<()> {
    let fingerprint = &sheet.exercise.fingerprint;
    if !sealed.text.eq_ignore_ascii_case(fingerprint) {
        return sealed.place.fail(
            format!(
                "this was sealed as `{}`, but its fingerprint is now `{fingerprint}`",
                excerpt(&sealed.text)
            ),
            "the keys would not match the printed papers: undo the change (here, in a tree file or in \
             course.yaml), or print new papers and seal them with the new fingerprint",
        );
    }
    if let Some(key) = EarlierKey::find(&sheet.exercise, course).filter(|key| key.fingerprint == *fingerprint)
    {
        key.check(sheet, &sealed.place)?;
    }
    sheet.exercise.notices.add(sealed.place.notice(
        format!("there is no {record}, so this seal lets the wording and the images change"),
        "if the exam is just as it was printed, run `plybook seal` on this file",
    ));
    Ok(())
}
