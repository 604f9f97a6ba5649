//! Names what differs from the printed papers.

use super::record::{Record, StudentRecord, Wordings};
use crate::base::diagnostic::{Diagnostics, Outcome, Place, excerpt};
use crate::publish::exercise::file::Exercise;
use crate::publish::exercise::roster::Student;
use std::collections::{HashMap, HashSet};

const UNDO: &str = "the keys would not match the printed papers: undo the change, or to print new papers, remove \
                    `sealed` and run `plybook seal` again";
const MAX_LISTED: usize = 10;

/// Compares the `sealed` record with the exercise's own as it is `now`. `seal` is where the file says `sealed`.
pub fn check(sealed: &Record, now: &Record, exercise: &Exercise, seal: &Place) -> Outcome<()> {
    let mut errors = Diagnostics::default();
    let mut report = |place: &Place, what: String| {
        errors.add(
            place.error(format!("{what} since this was sealed as `{}`", excerpt(&sealed.fingerprint)), UNDO),
        );
    };
    for tag in sealed.head.keys().filter(|tag| !exercise.languages.contains(tag)) {
        report(seal, format!("the language `{}` has been removed", excerpt(tag)));
    }
    if let Some(change) = text_change(&sealed.head, &now.head) {
        report(seal, format!("{change} of the title or the instructions has changed"));
    }
    let [before, after] =
        [sealed, now].map(|record| Vec::from_iter(record.questions.iter().map(|it| it.id.as_str())));
    let mut are_problems_kept = before == after;
    if !are_problems_kept {
        report(seal, format!("the questions have gone from {} to {}", listed(&before), listed(&after)));
    }
    for (new, question) in now.questions.iter().zip(&exercise.questions) {
        let Some(old) = sealed.questions.iter().find(|old| old.id == new.id) else { continue };
        are_problems_kept &= old.problem == new.problem;
        let changes = [
            (old.problem != new.problem).then(|| "the tree, seed, settings, asks or points".to_owned()),
            (old.figure != new.figure).then(|| "the figure".to_owned()),
            text_change(&old.text, &new.text),
        ];
        if let Some(change) = changes.into_iter().flatten().next() {
            report(&question.place, format!("{change} of question `{}` changed", excerpt(&new.id)));
        }
    }

    let students: HashMap<&str, &StudentRecord> =
        now.students.iter().map(|it| (it.id.as_str(), it)).collect();
    let mut compare = |what: &str, differs: &dyn Fn(&StudentRecord, &StudentRecord) -> bool| {
        let is_changed =
            |old: &&StudentRecord| students.get(old.id.as_str()).is_some_and(|new| differs(old, new));
        let ids: Vec<&str> = sealed.students.iter().filter(is_changed).map(|old| old.id.as_str()).collect();
        if let Some(first) =
            exercise.students.iter().find(|student| ids.first() == Some(&student.id.as_str()))
        {
            report(&first.place, format!("the {what} of {} changed", listed(&ids)));
        }
    };
    compare("name", &|old, new| old.name != new.name);
    compare("language", &|old, new| old.language != new.language);
    // Another problem is another tree for everyone, which has been said.
    compare("trees", &|old, new| are_problems_kept && old.drawn != new.drawn);
    errors.keep(check_ids(sealed.students.iter().map(|it| it.id.as_str()), &exercise.students, seal, UNDO));
    errors.or(())
}

/// Only a language that is in both counts, since a late student may bring another.
fn text_change(old: &Wordings, new: &Wordings) -> Option<String> {
    old.iter().find_map(|(tag, old)| match new.get(tag)? {
        new if old.words != new.words => Some(format!("the wording in `{tag}`")),
        new if old.with_images != new.with_images => Some("an image".to_owned()),
        _ => None,
    })
}

/// Refuses `students` among whom one of the `given` ids is missing. A student who is added is a late one.
pub fn check_ids<'a>(
    given: impl Iterator<Item = &'a str> + Clone,
    students: &[Student],
    seal: &Place,
    way_out: &str,
) -> Outcome<()> {
    let present: HashSet<&str> = students.iter().map(|student| student.id.as_str()).collect();
    let missing: Vec<&str> = given.clone().filter(|id| !present.contains(id)).collect();
    if missing.is_empty() {
        return Ok(());
    }
    let message = format!("this sealed exam has papers for {}, which it no longer lists", listed(&missing));
    // A spreadsheet drops leading zeros, and a platform may change an id's case.
    let loose = |id: &str| id.trim_start_matches('0').to_lowercase();
    let given: HashSet<&str> = given.collect();
    let added = students.iter().filter(|student| !given.contains(student.id.as_str()));
    let added: HashMap<String, &Student> = added.map(|student| (loose(&student.id), student)).collect();
    match missing.iter().find_map(|id| Some((id, added.get(&loose(id))?))) {
        Some((old, new)) => new.place.fail(
            message,
            format!(
                "`{}` has become `{}`, which gets other trees: restore the ids, and in a spreadsheet keep them as text",
                excerpt(old),
                excerpt(&new.id)
            ),
        ),
        None => seal.fail(message, format!("keep the row of a student who has left; {way_out}")),
    }
}

pub fn listed(ids: &[&str]) -> String {
    let first: Vec<String> = ids.iter().take(MAX_LISTED).map(|id| format!("`{}`", excerpt(id))).collect();
    match ids.len().saturating_sub(MAX_LISTED) {
        0 => first.join(", "),
        more => format!("{} and {more} more", first.join(", ")),
    }
}
