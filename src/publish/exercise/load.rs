//! Finds a course's exercises and works them out.

use super::file::{CourseContext, Exercise, ExerciseHeader, Kind};
use super::seal;
use super::sheet::Sheet;
use crate::base::diagnostic::{Diagnostics, Outcome, Place, SourceFile};
use crate::publish::course::{Course, CourseFile};
use crate::publish::input::read_text;
use rayon::prelude::*;
use std::collections::HashSet;
use std::path::{Path, PathBuf};
use std::sync::Arc;

#[derive(Default)]
pub struct Exercises {
    /// The sheets, by name. One that has an error is missing.
    pub sheets: Vec<Sheet>,
    /// The names of the exercises that say `draft: true`.
    pub drafts: Vec<String>,
    /// The names of the exercises that have an error.
    pub broken: Vec<String>,
}

impl Exercises {
    /// Works out the exercises that `is_wanted` picks. A draft's faults aren't reported.
    pub fn load(
        course: &Course,
        is_wanted: impl Fn(&ExerciseHeader) -> bool + Sync,
        diagnostics: &mut Diagnostics,
    ) -> Self {
        let mut files = course.folder.list("exercises", &["yaml", "yml"], diagnostics);
        files.retain(|file| !file.within.contains('/'));
        let load = |file: &CourseFile| match file.text() {
            Err(errors) => (false, Some(Err(errors))),
            Ok(text) => {
                let header = ExerciseHeader::read(&text);
                (header.is_draft, is_wanted(&header).then(|| Sheet::load(&text, &file.path, course)))
            }
        };
        let (mut all, mut names) = (Self::default(), HashSet::new());
        for (file, (is_draft, sheet)) in files.iter().zip(files.par_iter().map(load).collect::<Vec<_>>()) {
            if !names.insert(file.stem()) {
                let message = format!("two files are the exercise `{}`", file.stem());
                diagnostics.add(Place::named(&file.name).error(message, "rename or delete one of them"));
            }
            all.drafts.extend(is_draft.then(|| file.stem().to_owned()));
            all.broken.extend(matches!(sheet, Some(Err(_))).then(|| file.stem().to_owned()));
            if let Some(Ok(sheet)) = sheet.as_ref().filter(|_| !is_draft) {
                diagnostics.add(sheet.exercise.notices.clone());
            }
            all.sheets
                .extend(sheet.and_then(|sheet| if is_draft { sheet.ok() } else { diagnostics.keep(sheet) }));
        }
        all
    }
}

impl Sheet {
    /// Works out one exercise from `file`, which was read from `path`, and holds it to its seal.
    pub fn load(file: &Arc<SourceFile>, path: &Path, course: &Course) -> Outcome<Self> {
        let mut sheet = Self::work_out(Exercise::load(file, path, course)?)?;
        seal::guard(&mut sheet, path, course)?;
        Ok(sheet)
    }
}

impl Exercise {
    fn load(file: &Arc<SourceFile>, path: &Path, course: &Course) -> Outcome<Self> {
        let languages: Vec<String> =
            course.languages.all().iter().map(|language| language.locale.tag.clone()).collect();
        let context = CourseContext {
            defaults: &course.config.search,
            languages: &languages,
            shapes: course.config.shapes,
            lesson_trees: &course.lesson_trees,
            exam_trees: &course.exam_trees,
        };
        Self::read(file, path, context)
    }

    /// Reads the exams with random trees that lie anywhere in exercises/, or `beside` a file, and works
    /// none out. Drafts and old exams count, since their papers may be about. Faults are passed over.
    pub fn random_exams(course: &Course, beside: Option<&Path>) -> Vec<Self> {
        let listed = course.folder.list("exercises", &["yaml", "yml"], &mut Diagnostics::default());
        let mut files: Vec<(PathBuf, String)> =
            listed.into_iter().map(|file| (file.path, file.name)).collect();
        let neighbours = beside.and_then(|file| std::fs::read_dir(file.with_file_name(".")).ok());
        for entry in neighbours.into_iter().flatten().flatten() {
            let is_yaml = entry.path().extension().is_some_and(|it| it == "yaml" || it == "yml");
            let path = entry.path().canonicalize().ok().filter(|path| is_yaml && path.is_file());
            let is_new = |path: &PathBuf| files.iter().all(|(known, _)| known != path);
            files.extend(
                path.filter(is_new).map(|path| (path, entry.file_name().to_string_lossy().into_owned())),
            );
        }
        files.sort();
        let read = |(path, name): &(PathBuf, String)| {
            let text = read_text(path, name).ok().filter(|file| file.text.contains("random"))?;
            Self::load(&text, path, course).ok().filter(|it| it.kind == Kind::Exam && it.is_random())
        };
        files.par_iter().filter_map(read).collect()
    }
}
