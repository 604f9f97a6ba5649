//! `plybook exam`. `formats` lists what it can make.

mod formats;

use super::console;
use super::exercise_file::Opened;
use crate::base::diagnostic::{Diagnostics, Outcome, Place, Severity, excerpt, suggest};
use crate::base::source::{Keyword, normalize};
use crate::publish::build::published;
use crate::publish::course::{Course, report_gaps};
use crate::publish::exercise::{ExamRenderer, Exercise, Exercises, PaperSize, Published, Sheet, Variant};
use crate::publish::output;
use crate::publish::site::Outline;
use clap::builder::{PossibleValuesParser, TypedValueParser};
use formats::{FORMATS, Format, Job};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use std::path::{Path, PathBuf};
use std::time::Duration;

const EXAMPLES: &str = "\
Examples:
  plybook exam exercises/midterm.yaml
  plybook exam exercises/midterm.yaml --format pdf,moodle
  plybook exam exercises/midterm.yaml --format pdf --only 0071
  plybook exam exercises/midterm.yaml --format latex,canvas
  plybook exam quiz.yaml --format pdf --paper letter --output handouts

A PDF is printed by the Chromium, Chrome or Edge that PLYBOOK_BROWSER names, or else one on PATH.
PLYBOOK_BROWSER_SECONDS limits how long it may take over one file.";

/// Write one exercise's papers and keys, and on request PDFs, LaTeX and quizzes for Moodle or Canvas
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// An exercise file, in a course or alone
    file: PathBuf,
    /// What to make; the HTML is always written
    #[arg(long, value_delimiter = ',', default_value = "html", ignore_case = true,
          value_parser = PossibleValuesParser::new(FORMATS.iter().map(|format| format.word)))]
    format: Vec<String>,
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

impl Arguments {
    pub fn run(self, diagnostics: &mut Diagnostics) -> Outcome<()> {
        let Opened { file, root, course, output } =
            Opened::new(&self.file, self.output.as_deref(), diagnostics)?;
        if self.output.is_none() && root.as_deref().is_some_and(|root| !is_built(&self.file, root)) {
            diagnostics.add(file.at(0).warning(
                "`build` doesn't read this file, so the next one removes or replaces these papers and keys",
                "move the file straight into exercises/, or give them a folder of their own with `--output`",
            ));
        }

        let progress = spinner();
        progress.set_message("Drawing trees");
        let sheet = Sheet::load(&file, &self.file, &course)?;
        diagnostics.add(sheet.exercise.notices.clone());
        sheet.check_fairness(&known_to_students(&course, root.is_some(), &self.file), diagnostics);
        progress.set_message(format!("Rendering {} papers and keys", sheet.variants.len()));
        let mut renderer = match &self.only {
            Some(id) => ExamRenderer::run_for(&course, &sheet, self.only_variant(id, &sheet)?),
            None => ExamRenderer::run(&course, &sheet, false),
        };
        if self.formats().any(|format| format.is_printed) {
            renderer.obstacles.raise(Severity::Notice, Severity::Error);
        }
        diagnostics.add(std::mem::take(&mut renderer.obstacles));
        if !collect_faults(&mut renderer, diagnostics) || diagnostics.has_errors() {
            return Ok(());
        }
        let mut extras = Vec::new();
        for format in self.formats() {
            progress.set_message(format!("Making the {} files", format.word));
            let (renderer, sheet, progress) = (&mut renderer, &sheet, &progress);
            extras.extend((format.make)(&mut Job {
                renderer,
                sheet,
                paper: self.paper,
                progress,
                diagnostics,
            }));
            if !collect_faults(renderer, diagnostics) {
                return Ok(());
            }
        }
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

    fn formats(&self) -> impl Iterator<Item = &'static Format> {
        FORMATS.iter().filter(|format| self.format.iter().any(|word| word.eq_ignore_ascii_case(format.word)))
    }

    fn only_variant<'a>(&self, id: &str, sheet: &'a Sheet) -> Outcome<&'a Variant> {
        if let Some(Format { word, .. }) = self.formats().find(|format| format.has_every_variant) {
            return Place::named("--only").fail(
                format!("a `{word}` export holds every variant"),
                format!("leave out `--only`, or `{word}`"),
            );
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
}

/// Moves the renderer's faults so far into `diagnostics`, and tells whether those were free of errors.
fn collect_faults(renderer: &mut ExamRenderer<'_>, diagnostics: &mut Diagnostics) -> bool {
    let mut faults = std::mem::take(&mut renderer.diagnostics);
    report_gaps(&std::mem::take(&mut renderer.usage), &mut faults);
    let is_sound = !faults.has_errors();
    diagnostics.add(faults);
    is_sound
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

/// Starts a spinner, which shows only on a terminal, and clears itself when dropped.
fn spinner() -> ProgressBar {
    let style = ProgressStyle::with_template("{spinner} {msg} ({elapsed})")
        .unwrap_or_else(|_| ProgressStyle::default_spinner());
    let spinner = ProgressBar::new_spinner().with_style(style).with_finish(ProgressFinish::AndClear);
    spinner.enable_steady_tick(Duration::from_millis(120));
    spinner
}
