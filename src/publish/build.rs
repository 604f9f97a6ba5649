//! A course in, a map of paths to bytes out. `build`, `check` and `translate` all take
//! this path, and differ only in what they do with the result.

use crate::base::diagnostic::{Diagnostics, Outcome};
use crate::engine::problem::Problem;
use crate::publish::course::{Course, Domain, TreeCache, report_gaps};
use crate::publish::exercise::{ExamRenderer, Exercise, Exercises, Kind, Published};
use crate::publish::input::read_text;
use crate::publish::output::Files;
use crate::publish::site::{self, Outline};
use crate::text::translator::Usage;
use rayon::prelude::*;
use std::cell::LazyCell;
use std::path::Path;

pub struct Build {
    pub course: Course,
    pub outline: Outline,
    pub files: Files,
    /// The messages of each page in each language.
    pub usage: Vec<Usage<Domain>>,
}

impl Build {
    /// The result is whole only if `diagnostics` then holds no error. With `records`, the usage
    /// lists every message, and not only the untranslated ones.
    pub fn run(
        root: &Path,
        output: Option<&Path>,
        records: bool,
        diagnostics: &mut Diagnostics,
    ) -> Outcome<Self> {
        let course = Course::load(root, &TreeCache::default(), diagnostics)?;
        let course = Course { output: output.map(Path::to_owned), ..course };
        let outline = Outline::load(&course, diagnostics);
        // A draft is read for its messages, so that it can be translated before it is finished.
        let exercises = Exercises::load(&course, |header| records || !header.is_draft, diagnostics);
        let render_sheet = |sheet| ExamRenderer::run(&course, sheet, records);
        let ((mut files, mut usage), renderers): (_, Vec<_>) = rayon::join(
            || site::render(&course, &outline, &exercises, records, &|_| true, diagnostics),
            || exercises.sheets.par_iter().map(render_sheet).collect(),
        );

        let published = LazyCell::new(|| published(&course, &outline, &exercises, None));
        for (sheet, renderer) in exercises.sheets.iter().zip(renderers) {
            usage.extend(renderer.usage);
            if !sheet.exercise.is_draft {
                if sheet.exercise.kind == Kind::Exam {
                    sheet.check_fairness(&published, diagnostics);
                }
                diagnostics.add(renderer.diagnostics);
                diagnostics.add(renderer.obstacles);
                files.absorb(renderer.files);
            }
        }
        drop(published);
        files.spared.extend(exercises.drafts.iter().map(|name| Exercise::output_folder(name)));
        Ok(Self { course, outline, files, usage })
    }

    pub fn report_gaps(&self, diagnostics: &mut Diagnostics) {
        self.outline.report_stale_translations(diagnostics);
        report_gaps(&self.usage, diagnostics);
        self.course.config.weigh_notices(diagnostics);
    }
}

/// Every tree that a lesson names, shows or links to, those of the practice sheets, and the other exams,
/// which include any `beside` a file.
pub fn published(
    course: &Course,
    outline: &Outline,
    exercises: &Exercises,
    beside: Option<&Path>,
) -> Published {
    let mut published = Published::default();
    let versions =
        outline.lessons.iter().flat_map(|lesson| lesson.translations.values().chain([&lesson.source]));
    for version in versions {
        let named = version.trees.values().flatten().flat_map(|problem| problem.solve());
        let shown = version.blocks.iter().flatten().filter_map(|block| block.solved().cloned());
        named.chain(shown).for_each(|solved| published.add_tree(&solved.solution.tree));
    }
    for (name, path) in site::linked_yaml(course, outline, exercises) {
        let solved = read_text(&path, &name)
            .and_then(|file| Problem::read_file(&file, &course.config.search)?.solve());
        published.add_linked(name, solved.as_ref().ok().map(|solved| solved.solution.tree.as_ref()));
    }
    published.exams = Exercise::random_exams(course, beside);
    exercises.sheets.iter().for_each(|sheet| published.add_if_practice(sheet));
    published
}
