//! Reads an exercise file, and the roster that it names.

use super::fingerprint::fingerprint;
use super::marking::MarkingScheme;
use super::question::Question;
use super::roster::{self, MAX_VARIANTS, Student};
use crate::base::diagnostic::{Diagnostics, Outcome, Place, SourceFile, Text, collect_all, excerpt, suggest};
use crate::base::source::{Fields, Yaml, YamlFile, keywords};
use crate::drawing::Shapes;
use crate::engine::ask::{read_id, total};
use crate::engine::problem::{Layer, Library, Scope};
use crate::engine::random::{LATEST_GENERATOR, Seed};
use crate::engine::tree::Number;
use crate::publish::course::Domain;
use crate::text::locale::Locale;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

keywords! {
    pub enum Kind { Exam = "exam", Practice = "practice" }
}

/// What an exercise takes from the course around it.
#[derive(Clone, Copy)]
pub struct CourseContext<'a> {
    pub defaults: &'a Layer,
    /// The first is the one that the course is written in.
    pub languages: &'a [String],
    pub shapes: Shapes,
    pub lesson_trees: &'a Library,
    pub exam_trees: &'a Library,
}

#[derive(Debug)]
pub struct Exercise {
    /// Its file's stem, which names its folder under `exams/`.
    pub name: String,
    pub folder: PathBuf,
    pub title: Option<Text>,
    pub kind: Kind,
    pub languages: Vec<String>,
    /// The language that every student's key is set in, besides their own.
    pub key_language: Option<String>,
    pub seed: Seed,
    pub seed_place: Place,
    pub instructions: Option<Text>,
    pub questions: Vec<Arc<Question>>,
    pub marking: MarkingScheme,
    /// There is one student for each variant.
    pub students: Vec<Student>,
    /// The heading of the roster's ids, where the file chooses one. Other sheets are matched by it too.
    pub id_heading: Option<String>,
    /// Once its sheet is loaded, this is what the printed papers have, even after a model answer is corrected.
    pub fingerprint: String,
    pub sealed: Option<Text>,
    pub is_draft: bool,
    pub place: Place,
    /// What reading it turned up that stops nothing.
    pub notices: Diagnostics,
}

/// What can be told of a file however unfinished the rest of it is.
#[derive(Default)]
pub struct ExerciseHeader {
    pub is_draft: bool,
    pub is_practice: bool,
    /// Neither this nor `is_practice` holds where a fault hides the kind.
    pub is_exam: bool,
    pub first_language: Option<Text>,
}

impl ExerciseHeader {
    pub fn read(file: &Arc<SourceFile>) -> Self {
        let Ok(yaml) = YamlFile::parse(file) else { return Self::default() };
        let Ok(mut fields) = yaml.root().fields() else { return Self::default() };
        let kind = fields.get("kind").map_or(Some(Kind::Exam), |kind| kind.keyword().ok());
        Self {
            is_draft: fields.optional("draft", Yaml::bool).unwrap_or(false),
            is_practice: kind == Some(Kind::Practice),
            is_exam: kind == Some(Kind::Exam),
            first_language: fields
                .optional("languages", |yaml| yaml.each(Yaml::text))
                .into_iter()
                .flatten()
                .next(),
        }
    }
}

impl Exercise {
    /// `path` is where `file` was read from.
    pub fn read(file: &Arc<SourceFile>, path: &Path, course: CourseContext<'_>) -> Outcome<Self> {
        let name = crate::base::source::normalize(&path.file_stem().unwrap_or_default().to_string_lossy())
            .into_owned();
        let yaml = YamlFile::parse(file)?;
        let mut fields = yaml.root().fields()?;
        let title = fields.optional("title", Yaml::text);
        let kind = fields.optional("kind", Yaml::keyword).unwrap_or(Kind::Exam);
        let usual = if kind == Kind::Exam { &course.languages[..1] } else { course.languages };
        let languages = fields.optional("languages", read_languages).unwrap_or(usual.to_vec());
        let key_language = fields.optional("key_language", |yaml| read_key_language(yaml, &languages));
        let seed = Seed {
            exercise: fields.optional("id", read_id).map_or(name.clone(), |id| id.text),
            value: fields.optional("seed", read_seed).unwrap_or("0".to_owned()),
            generator: fields.optional("generator", read_generator).unwrap_or(1),
        };
        let seed_place = fields.get("seed").map_or(file.at(0), Yaml::place);
        let instructions = fields.optional("instructions", Yaml::text);
        let sealed = fields.optional("sealed", Yaml::text);
        let is_draft = fields.optional("draft", Yaml::bool).unwrap_or(false);
        let mut notices = Diagnostics::default();
        let students = read_students(&mut fields, kind, path, &languages, &mut notices);
        let id_heading = fields.get("roster").and_then(|it| Some(roster::Source::read(it).ok()?.id?.text));

        let libraries = [course.exam_trees, course.lesson_trees];
        let scope =
            Scope { defaults: course.defaults, libraries: &libraries[usize::from(kind == Kind::Practice)..] };
        let questions = fields.required("questions", |yaml| read_questions(yaml, scope, course.shapes));
        let marking = fields.get("marking");
        let (questions, students) = fields.finish_with(questions.zip(students))?;
        let marking = marking
            .map_or_else(|| Ok(MarkingScheme::new(&questions)), |it| MarkingScheme::read(it, &questions))?;

        let fingerprint = fingerprint(&seed, &questions);
        let place = file.at(0);
        Ok(Self {
            name,
            folder: path.with_file_name(""),
            title,
            kind,
            languages,
            key_language,
            seed,
            seed_place,
            instructions,
            questions,
            marking,
            students,
            id_heading,
            fingerprint,
            sealed,
            is_draft,
            place,
            notices,
        })
    }

    /// Returns where its files go, under the output folder.
    pub fn output_folder(name: &str) -> String {
        format!("exams/{name}/")
    }

    /// Returns the catalogues that have its text.
    pub fn domain(&self) -> Domain {
        if self.kind == Kind::Exam { Domain::Exams } else { Domain::Lessons }
    }

    pub fn is_random(&self) -> bool {
        self.questions.iter().any(|question| question.is_random())
    }

    pub fn points(&self) -> Number {
        total(self.questions.iter().map(|question| question.points()))
    }
}

fn read_languages(yaml: Yaml<'_>) -> Outcome<Vec<String>> {
    let tags = yaml.each(|tag| Ok(Locale::new(&tag.text()?, None)?.tag))?;
    if tags.is_empty() || tags.iter().collect::<HashSet<_>>().len() < tags.len() {
        return yaml
            .place()
            .fail("`languages` is empty or repeats one", "list each once, such as `[en, fa]`");
    }
    Ok(tags)
}

fn read_key_language(yaml: Yaml<'_>, languages: &[String]) -> Outcome<String> {
    let typed = yaml.str()?;
    match languages.iter().find(|tag| tag.eq_ignore_ascii_case(typed)) {
        Some(tag) => Ok(tag.clone()),
        None => yaml.mismatch("one of the exam's languages", suggest(typed, languages)),
    }
}

fn read_seed(yaml: Yaml<'_>) -> Outcome<String> {
    match (yaml.number().ok().and_then(Number::as_whole), yaml.as_str()) {
        (Some(whole), _) => Ok(whole.to_string()),
        (None, Some(text)) if !text.is_empty() => Ok(text.to_owned()),
        _ => yaml.mismatch("a number or a text", "run `plybook seed` to make one"),
    }
}

fn read_generator(yaml: Yaml<'_>) -> Outcome<usize> {
    match yaml.whole_number(1..=usize::MAX)? {
        known @ 1..=LATEST_GENERATOR => Ok(known),
        other => yaml
            .place()
            .fail(format!("this release has no generator {other}"), "use 1 or 2, or a newer plybook"),
    }
}

fn read_questions(yaml: Yaml<'_>, scope: Scope<'_>, shapes: Shapes) -> Outcome<Vec<Arc<Question>>> {
    let items = yaml.items()?;
    if items.is_empty() {
        return yaml
            .place()
            .fail("`questions` is empty", "add one, such as `{tree: [[3, 5], [2, 9]], ask: [value]}`");
    }
    let questions = collect_all(
        items.into_iter().zip(1..).map(|(item, number)| Question::read(item, number, scope, shapes)),
    )?;
    let mut seen = HashSet::new();
    for question in &questions {
        let parts =
            question.parts.iter().filter(|part| part.label.is_some()).map(|part| (&part.id, &part.place));
        let mut ids = std::iter::once((&question.id, &question.place)).chain(parts);
        if let Some((id, place)) = ids.find(|(id, _)| !seen.insert(*id)) {
            return place.fail(format!("the id `{}` is repeated", excerpt(id)), "give each its own `id`");
        }
    }
    Ok(questions.into_iter().map(Arc::new).collect())
}

/// Lists whom the variants are for. `None` means that an error was noted in the fields.
fn read_students(
    fields: &mut Fields<'_>,
    kind: Kind,
    path: &Path,
    languages: &[String],
    notices: &mut Diagnostics,
) -> Option<Vec<Student>> {
    let mut unnamed = |key, prefix: &str, least| {
        fields.optional(key, |yaml| {
            let numbers = 1..=yaml.whole_number(least..=MAX_VARIANTS)?;
            Ok(numbers
                .map(|number| Student::unnamed(format!("{prefix}{number}"), &yaml.place()))
                .collect::<Vec<_>>())
        })
    };
    let (numbered, spares) = (unnamed("variants", "", 1), unnamed("spares", "spare-", 0));
    let mut students = match (fields.optional("roster", roster::Source::read), numbered) {
        (None, numbered) => numbered.unwrap_or(vec![Student::unnamed("1".to_owned(), fields.place())]),
        (Some(roster), numbered) => fields.errors.keep(match (kind, numbered) {
            (Kind::Practice, _) => roster.file.place.fail(
                "a practice sheet is published, so it takes no `roster`",
                "use `variants`, or make it `kind: exam`",
            ),
            (_, Some(_)) => roster
                .file
                .place
                .fail("this has both `roster` and `variants`", "for extra papers, use `spares`"),
            _ => roster
                .open(path)
                .and_then(|(name, bytes)| roster::read(&roster, &name, &bytes, languages, notices)),
        })?,
    };
    students.extend(spares.unwrap_or_default());
    if let Some(extra) = students.get(MAX_VARIANTS) {
        fields.errors.add(extra.place.error(
            "this is past the limit of 5,000 variants of one exercise",
            "split the students between two exercise files with one `id`",
        ));
    }
    fields.errors.keep(roster::check_ids(&students))?;
    Some(students)
}
