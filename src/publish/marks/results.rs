//! Marks a whole class, and makes the files of its results.

use super::class::Class;
use super::feedback::feedback;
use super::gradebook::Gradebook;
use super::grades::{grades_csv, review_csv, review_rows};
use super::report::report;
use super::score::{Marked, absent};
use super::submission::Submission;
use crate::base::diagnostic::{Diagnostics, Outcome, collect_all};
use crate::base::source::Keyword;
use crate::engine::answer::{Vocabulary, Word};
use crate::publish::course::{Course, Language};
use crate::publish::exercise::{Sheet, Variant, Words};
use crate::publish::output::{Content, Files};
use rayon::prelude::*;

pub struct Results {
    /// The paths are those under `marks/`.
    pub files: Files,
    pub with_total: usize,
    pub to_review: usize,
    pub absent: Vec<String>,
}

/// Marks in the languages of one exam, all of which the course must have loaded.
struct Marker<'a> {
    course: &'a Course,
    sheet: &'a Sheet,
}

pub fn mark_class(
    course: &Course,
    sheet: &Sheet,
    class: &Class,
    gradebook: Option<&Gradebook>,
    warnings: &mut Diagnostics,
) -> Outcome<Results> {
    let (marker, exercise) = (Marker { course, sheet }, &sheet.exercise);
    let own_words = marker.own_words()?;
    let mark = |(&index, submission)| marker.mark(&sheet.variants[index], submission, &own_words);
    let marked = collect_all(class.submissions.par_iter().map(mark).collect::<Vec<_>>())?;
    warn_of_reweighted_scores(&marked, warnings);

    let mut files = Files::default();
    let page = |marked: &Marked<'_>| {
        let language = marker.language_of(marked.variant, marked.submission);
        let page =
            marker.with_words(language, |words| feedback(sheet, marked, words, &course.templates))??;
        Ok((format!("feedback/{}.html", marked.variant.student.file_stem()), Content::new(page)))
    };
    files.contents.extend(collect_all(marked.par_iter().map(page).collect::<Vec<_>>())?);
    let language = marker.language(exercise.key_language.as_deref());
    files.insert(
        "report.html",
        marker.with_words(language, |words| report(sheet, &marked, words, &course.templates))??,
    );
    files.insert("grades.csv", grades_csv(sheet, &marked));
    let review = review_rows(&marked);
    let to_review = review.len();
    files.insert("review.csv", review_csv(review));
    if let Some(gradebook) = gradebook {
        files.insert("gradebook.csv", gradebook.fill(sheet, &marked, warnings)?);
    }
    let with_total = marked.iter().filter(|marked| marked.total().is_some()).count();
    let absent = absent(sheet, &marked).into_iter().map(|variant| variant.student.id.clone()).collect();
    Ok(Results { files, with_total, to_review, absent })
}

impl<'a> Marker<'a> {
    /// Returns the language with this tag if the exam is set in it, and else the exam's first.
    fn language(&self, tag: Option<&str>) -> &'a Language {
        let tags = &self.sheet.exercise.languages;
        let tag = tags
            .iter()
            .find(|known| tag.is_some_and(|tag| known.eq_ignore_ascii_case(tag)))
            .unwrap_or(&tags[0]);
        self.course.languages.find(tag).expect("the exam's languages are loaded")
    }

    fn language_of(&self, variant: &Variant, submission: &Submission) -> &'a Language {
        self.language(variant.student.language.as_deref().or(submission.language.as_deref()))
    }

    /// Gaps in a translation are `build`'s to report, and don't hold the marks up.
    fn with_words<T>(&self, language: &Language, write: impl FnOnce(Words<'_>) -> T) -> Outcome<T> {
        let exercise = &self.sheet.exercise;
        let translator = self.course.languages.translator(language, exercise.domain(), false);
        let written = write(Words { translator: &translator, folder: &exercise.folder });
        translator.into_log().diagnostics.errors_only().or(written)
    }

    /// A marker may write "none" in any of the exam's languages, whichever the student has.
    fn own_words(&self) -> Outcome<Vec<(String, Word)>> {
        let of_language = |tag: &String| {
            self.with_words(self.language(Some(tag)), |words| {
                Vec::from_iter(
                    Word::ALL.iter().map(|&word| (words.say(&format!("answer_{}", word.word())), word)),
                )
            })
        };
        Ok(collect_all(self.sheet.exercise.languages.iter().map(of_language))?.concat())
    }

    fn mark(
        &self,
        variant: &'a Variant,
        submission: &'a Submission,
        own: &[(String, Word)],
    ) -> Outcome<Marked<'a>> {
        let language = self.language_of(variant, submission);
        // A sheet may also have a decimal point where the language has a comma, as `key.csv` does.
        let thousands = [language.locale.thousands_separator()]
            .into_iter()
            .chain((!submission.is_hand_in).then_some(','));
        let vocabulary = Vocabulary::new(own, thousands.collect());
        self.with_words(language, |words| {
            Marked::new(&self.sheet.exercise.marking, variant, submission, &vocabulary, words)
        })
    }
}

fn warn_of_reweighted_scores(class: &[Marked<'_>], warnings: &mut Diagnostics) {
    let columns = class.first().into_iter().flat_map(|marked| &marked.answers).map(|answer| answer.column);
    for (index, column) in columns.enumerate().filter(|(_, it)| it.points != it.printed_points) {
        if let Some(cell) = class.iter().find_map(|marked| marked.submission.scores[index].filled()) {
            warnings.add(cell.place.warning(
                format!(
                    "this column's scores are taken as out of {}, and the paper says {}",
                    column.points, column.printed_points
                ),
                "`marking` doesn't scale a marker's own scores, so give them out of the new points",
            ));
        }
    }
}
