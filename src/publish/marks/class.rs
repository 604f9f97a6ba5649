//! Gathers a class's answers from sheets and hand-ins, and finds the variant that each belongs to.

use super::download::{Download, has_zip_name};
use super::submission::{AnswerCell, Submission};
use super::{answer_sheet, hand_in};
use crate::base::diagnostic::{Diagnostics, Outcome, Place, excerpt};
use crate::engine::tree::to_ascii;
use crate::publish::exercise::Sheet;
use crate::publish::input::read_bytes;
use std::collections::{BTreeMap, HashMap};
use std::path::PathBuf;

pub struct Class {
    /// Each student's answers, by the index of their variant. One who isn't here was absent.
    pub submissions: BTreeMap<usize, Submission>,
    /// The files among the hand-ins that are none.
    pub passed_over: Vec<String>,
}

/// Finds a variant by its id as a person types it: in any case, and in any script's digits.
pub struct Ids<'a> {
    sheet: &'a Sheet,
    indices: HashMap<String, usize>,
}

impl<'a> Ids<'a> {
    pub fn new(sheet: &'a Sheet) -> Self {
        let ids = || sheet.variants.iter().map(|variant| &variant.student.id).zip(0..);
        // An id as it is written comes last, and so wins.
        let indices =
            ids().map(|(id, index)| (folded(id), index)).chain(ids().map(|(id, index)| (id.clone(), index)));
        Self { sheet, indices: indices.collect() }
    }

    pub fn find(&self, id: &str) -> Option<usize> {
        self.indices.get(id).or_else(|| self.indices.get(&folded(id))).copied()
    }

    /// Finds a submission's variant, and refuses what shows that it answers another paper.
    fn place(&self, submission: &Submission) -> Outcome<usize> {
        let (id, own) = (&submission.id, &self.sheet.exercise.fingerprint);
        let differs = |one: &str, other: &str| {
            !one.trim_start_matches('0').eq_ignore_ascii_case(other.trim_start_matches('0'))
        };
        if let Some(given) = submission.fingerprint.as_ref().filter(|given| differs(&given.text, own)) {
            return given.place.fail(
                format!(
                    "this row is for the fingerprint `{}`, and this exam's is `{own}`",
                    excerpt(&given.text)
                ),
                "mark it with the file as it was when the papers were printed. If the papers do say this \
                 exam's fingerprint, empty the column",
            );
        }
        self.find(&id.text).map_or_else(
            || {
                let mut ids = self.sheet.variants.iter().map(|variant| &variant.student.id);
                let hint = match ids.find(|known| !differs(known, &id.text)) {
                    Some(known) => format!(
                        "a spreadsheet may have dropped the zeros of `{known}`: format the column as text"
                    ),
                    None => {
                        "mend the id. For a spare paper, write the variant that is printed on it".to_owned()
                    }
                };
                id.place.fail(format!("this exam has no variant `{}`", excerpt(&id.text)), hint)
            },
            Ok,
        )
    }
}

fn folded(id: &str) -> String {
    id.chars().filter_map(to_ascii).flat_map(char::to_lowercase).collect()
}

impl Class {
    pub fn gather(sheet: &Sheet, paths: &[PathBuf], warnings: &mut Diagnostics) -> Outcome<Self> {
        let (mut download, mut sheets, mut errors) =
            (Download::new(&sheet.exercise), Vec::new(), Diagnostics::default());
        for path in paths {
            let name = path.display().to_string();
            let bytes =
                if path.is_dir() || has_zip_name(&name) { None } else { Some(read_bytes(path, &name)?) };
            match bytes.filter(|bytes| !hand_in::is_hand_in(bytes)) {
                Some(bytes) => sheets.push(answer_sheet::read(&name, &bytes, &sheet.exercise, warnings)?),
                None => download.search(path)?,
            }
        }
        errors.add(download.faults);
        if !download.hand_ins.is_empty() {
            // The sheet is then there for its scores, and a row says neither that its student came nor that they
            // left everything blank.
            sheets.iter_mut().for_each(|rows| rows.retain(|row| !row.is_empty()));
            for row in
                sheets.iter_mut().flatten().filter(|row| row.answers.iter().all(|it| it.filled().is_none()))
            {
                row.answers.fill(AnswerCell::Missing);
            }
        }
        let mut class = Self { submissions: BTreeMap::new(), passed_over: download.passed_over };
        let ids = Ids::new(sheet);
        for source in std::iter::once(download.hand_ins).chain(sheets) {
            class.add(source, &ids, &mut errors);
        }
        if class.submissions.is_empty() && !errors.has_errors() {
            let hint = "give a filled-in sheet, or a folder or zip of the files that online papers save";
            return Place::named(paths[0].display()).fail("there are no answers in this", hint);
        }
        errors.or(()).map(|()| class.warn(sheet, warnings))?;
        Ok(class)
    }

    /// Adds one sheet's rows, or all the hand-ins.
    fn add(&mut self, source: Vec<Submission>, ids: &Ids<'_>, errors: &mut Diagnostics) {
        let mut seen: HashMap<usize, Place> = HashMap::new();
        for submission in source {
            let Some(index) = errors.keep(ids.place(&submission)) else { continue };
            let id = &submission.id;
            if let Some(earlier) = seen.insert(index, id.place.clone()) {
                let what = if submission.is_hand_in { "hand-ins" } else { "rows" };
                let message = format!("there are two {what} for `{}`", excerpt(&id.text));
                errors.add(id.place.error(message, format!("remove this one, or {earlier}")));
            } else if let Some(known) = self.submissions.get_mut(&index) {
                errors.keep(known.merge(submission));
            } else {
                self.submissions.insert(index, submission);
            }
        }
    }

    fn warn(&self, sheet: &Sheet, warnings: &mut Diagnostics) {
        let mut empty = self.submissions.values().filter(|it| it.is_empty() && !it.is_hand_in);
        if let Some(first) = empty.next() {
            let message = match empty.count() {
                0 => "this row is empty, and scores 0".to_owned(),
                more => format!("this row and {more} more are empty, and score 0"),
            };
            warnings.add(first.id.place.warning(message, "delete the row of a student who was absent"));
        }
        let owners: HashMap<&str, &str> = (sheet.variants.iter().map(|variant| &variant.student))
            .filter_map(|student| Some((student.name.as_deref()?, student.id.as_str())))
            .collect();
        for (&index, submission) in &self.submissions {
            let own = sheet.variants[index].student.name.as_ref();
            if let Some(name) =
                submission.name.as_ref().filter(|name| own.is_some_and(|own| *own != name.text))
                && let Some(owner) = owners.get(name.text.as_str())
            {
                let message =
                    format!("the roster has this name for `{owner}`, and not for `{}`", submission.id.text);
                warnings.add(name.place.warning(message, "check that no column was sorted by itself"));
            }
        }
    }
}
