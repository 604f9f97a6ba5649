//! `plybook exam`

use super::console;
use crate::base::diagnostic::{Diagnostics, Outcome, Place, Severity, excerpt, suggest};
use crate::base::source::{Keyword, normalize};
use crate::publish::build::published;
use crate::publish::course::{Course, TreeCache, find_root, report_gaps};
use crate::publish::exercise::{
    Browser, ExamRenderer, Exercise, ExerciseHeader, Exercises, Extra, ExtraSource, PaperSize, Published,
    Sheet, Variant, add_latex,
};
use crate::publish::input::read_text;
use crate::publish::output::{self, Files};
use crate::publish::site::Outline;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use rayon::prelude::*;
use std::collections::HashMap;
use std::path::{Path, PathBuf};
use std::time::Duration;

const EXAMPLES: &str = "\
Examples:
  plybook exam exercises/midterm.yaml
  plybook exam exercises/midterm.yaml --format pdf,moodle
  plybook exam exercises/midterm.yaml --format pdf --only 0071
  plybook exam exercises/midterm.yaml --format latex
  plybook exam quiz.yaml --format pdf --paper letter --output handouts

A PDF is printed by the Chromium, Chrome or Edge that PLYBOOK_BROWSER names, or else one on PATH.
PLYBOOK_BROWSER_SECONDS limits how long it may take over one file.";

/// Write one exercise's papers and keys, and on request PDFs, LaTeX and a Moodle export
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// An exercise file, in a course or alone
    file: PathBuf,
    /// What to make; the HTML is always written
    #[arg(long, value_delimiter = ',', default_value = "html", ignore_case = true)]
    format: Vec<Format>,
    /// The size of the pages, in a PDF or LaTeX
    #[arg(long, value_name = "SIZE", default_value = "a4", ignore_case = true,
          value_parser = PossibleValuesParser::new(PaperSize::words()).try_map(|word| PaperSize::from_word(&word).ok_or("unknown size")))]
    paper: PaperSize,
    /// Make only this student's paper and key, and leave the other files alone
    #[arg(long, value_name = "ID")]
    only: Option<String>,
    /// Write here in place of output/
    #[arg(long, value_name = "DIR")]
    output: Option<PathBuf>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Format {
    Html,
    Pdf,
    Latex,
    Moodle,
}

impl Arguments {
    pub fn run(self, diagnostics: &mut Diagnostics) -> Outcome<()> {
        let file = read_text(&self.file, &self.file.display().to_string())?;
        let root = find_root(&self.file);
        let course = match &root {
            Some(root) => Course::load(root, &TreeCache::default(), diagnostics)?,
            None => Course::around(&self.file, ExerciseHeader::read(&file).first_language, diagnostics)?,
        };
        let output =
            self.output.clone().unwrap_or_else(|| root.as_deref().map_or("output".into(), output_of));
        output::check_destination(&output, root.as_deref())?;
        if self.output.is_none() && root.as_deref().is_some_and(|root| !is_built(&self.file, root)) {
            diagnostics.add(file.at(0).warning(
                "`build` doesn't read this file, so the next one removes or replaces these papers and keys",
                "move the file straight into exercises/, or give them a folder of their own with `--output`",
            ));
        }

        let progress = spinner();
        progress.set_message("Drawing trees");
        let sheet = Sheet::load(&file, &self.file, &course)?;
        sheet.check_fairness(&known_to_students(&course, root.is_some(), &self.file), diagnostics);
        progress.set_message(format!("Rendering {} papers and keys", sheet.variants.len()));
        let mut renderer = match &self.only {
            Some(id) => ExamRenderer::run_for(&course, &sheet, self.only_variant(id, &sheet)?),
            None => ExamRenderer::run(&course, &sheet, false),
        };
        if self.format.contains(&Format::Pdf) || self.format.contains(&Format::Latex) {
            renderer.obstacles.raise(Severity::Notice, Severity::Error);
        }
        diagnostics.add(std::mem::take(&mut renderer.obstacles));
        if !collect_faults(&mut renderer, diagnostics) {
            return Ok(());
        }
        let mut extras = Vec::new();
        if self.format.contains(&Format::Latex) {
            progress.set_message("Writing LaTeX");
            extras = add_latex(&mut renderer, &sheet, self.paper);
            if !collect_faults(&mut renderer, diagnostics) {
                return Ok(());
            }
        }
        // Without a browser the HTML is still written, to be printed by hand.
        extras.extend(self.make_extras(&mut renderer, &progress, diagnostics));
        let folder = Exercise::output_folder(&sheet.exercise.name);
        let summary = output::write(&output, &renderer.files, &folder)?;
        let outdated = summary.outdated_lines(&output);
        diagnostics.add(summary.warnings);
        drop(progress);
        course.config.weigh_notices(diagnostics);

        let exercise = &sheet.exercise;
        let mut report = format!(
            "Variants: {}\nPoints: {}\nFingerprint: {}\nHand out: {}\nKeep: {}\n",
            if self.only.is_some() { 1 } else { sheet.variants.len() },
            exercise.points(),
            exercise.fingerprint,
            output.join(&folder).join("papers").display(),
            output.join(&folder).join("keys").display(),
        );
        report.extend(sheet.best_fixed_guess().map(|guess| {
            let [earned, possible] = [guess.earned, guess.possible].map(|it| (it * 100.0).round() / 100.0);
            format!("Best fixed guess: {earned} of the {possible} points for random trees\n")
        }));
        report.extend(extras.iter().map(|path| format!("Made {}\n", output.join(path).display())));
        console::print(&(report + &outdated))
    }

    fn only_variant<'a>(&self, id: &str, sheet: &'a Sheet) -> Outcome<&'a Variant> {
        if self.format.contains(&Format::Moodle) {
            return Place::named("--only")
                .fail("a Moodle export holds every variant", "leave out `--only`, or `moodle`");
        }
        let (id, ids) = (normalize(id.trim()), sheet.variants.iter().map(|variant| &variant.student.id));
        sheet.variants.iter().find(|variant| variant.student.id == id).map_or_else(
            || {
                Place::named("--only").fail(
                    format!("this exam has no variant `{}`", excerpt(&id)),
                    format!("add a late student to the roster first, or {}", suggest(&id, ids)),
                )
            },
            Ok,
        )
    }

    /// Adds the PDFs and exports that were asked for to the renderer's files, and returns their paths.
    fn make_extras(
        &self,
        renderer: &mut ExamRenderer<'_>,
        progress: &ProgressBar,
        diagnostics: &mut Diagnostics,
    ) -> Vec<String> {
        let browser = self.format.contains(&Format::Pdf).then(|| diagnostics.keep(Browser::find())).flatten();
        let extras = std::mem::take(&mut renderer.extras);
        let mut pdfs = browser
            .map(|browser| self.print_all(&browser, &extras, &renderer.files, progress))
            .unwrap_or_default();
        let mut made = Vec::new();
        for extra in extras {
            progress.set_message(format!("Making {}", extra.path));
            let content = match &extra.source {
                ExtraSource::Page(page) => pdfs.remove(page).and_then(|pdf| diagnostics.keep(pdf)),
                ExtraSource::Moodle(tag) => {
                    self.format.contains(&Format::Moodle).then(|| renderer.moodle(tag)).flatten()
                }
            };
            if let Some(content) = content.filter(|_| collect_faults(renderer, diagnostics)) {
                renderer.files.insert(&extra.path, content);
                renderer.files.stamps.insert(extra.path.clone(), extra.stamp);
                made.push(extra.path);
            }
        }
        made
    }

    /// Prints each page that a PDF is made from, with a browser for each core.
    fn print_all(
        &self,
        browser: &Browser,
        extras: &[Extra],
        files: &Files,
        progress: &ProgressBar,
    ) -> HashMap<String, Outcome<Vec<u8>>> {
        let pages: Vec<&String> = extras
            .iter()
            .filter_map(|extra| if let ExtraSource::Page(page) = &extra.source { Some(page) } else { None })
            .collect();
        let show =
            || progress.set_message(format!("Printed {} of {} PDFs", progress.position(), pages.len()));
        show();
        let print = |&page: &&String| {
            let pdf = browser.print(&files.contents[page].bytes(), self.paper);
            progress.inc(1);
            show();
            (page.clone(), pdf)
        };
        pages.par_iter().with_max_len(1).map(print).collect()
    }
}

/// Moves the renderer's faults so far into `diagnostics`, and tells whether those are free of errors.
fn collect_faults(renderer: &mut ExamRenderer<'_>, diagnostics: &mut Diagnostics) -> bool {
    diagnostics.add(std::mem::take(&mut renderer.diagnostics));
    report_gaps(&std::mem::take(&mut renderer.usage), diagnostics);
    !diagnostics.has_errors()
}

/// Faults in lessons and practice sheets are `build`'s to report, and don't hold an exam up.
fn known_to_students(course: &Course, has_site: bool, file: &Path) -> Published {
    if !has_site {
        let mut published = Published::default();
        published.exams = Exercise::random_exams(course, Some(file));
        return published;
    }
    let ignored = &mut Diagnostics::default();
    let practice = Exercises::load(course, |header| header.is_practice, ignored);
    published(course, &Outline::load(course, ignored), &practice, Some(file))
}

/// Tells whether an exercise file lies where `build` looks for them.
fn is_built(file: &Path, root: &Path) -> bool {
    file.with_file_name(".").canonicalize().ok() == root.join("exercises").canonicalize().ok()
}

/// Returns a course's output folder, as a short path where the course is the working directory.
fn output_of(root: &Path) -> PathBuf {
    let is_here = Path::new(".").canonicalize().is_ok_and(|here| here == root);
    if is_here { "output".into() } else { root.join("output") }
}

/// Starts a spinner, which shows only on a terminal, and clears itself when dropped.
fn spinner() -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {msg} ({elapsed})")
        .unwrap_or_else(|_| ProgressStyle::default_spinner());
    let spinner = ProgressBar::new_spinner().with_style(style).with_finish(ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(120));
    spinner
}
