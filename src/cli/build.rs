//! `plybook build` and `plybook check`

use super::console;
use crate::base::diagnostic::{Diagnostics, Outcome, Severity};
use crate::publish::build::Build;
use crate::publish::output;
use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

const EXAMPLES: &str = "\
Examples:
  plybook build
  plybook build my-course --strict
  plybook build --output /tmp/preview";

/// Build the site, and the papers and keys of every exercise
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    #[command(flatten)]
    check: CheckArguments,
    /// Write here in place of the course's output/
    #[arg(long, value_name = "DIR")]
    output: Option<PathBuf>,
}

/// Find every fault that a build would, and write nothing
#[derive(clap::Args)]
#[command(after_help = "Examples:\n  plybook check\n  plybook check my-course --strict")]
pub struct CheckArguments {
    /// The course's folder
    #[arg(default_value = ".")]
    dir: PathBuf,
    /// Make warnings errors; notices stay as they are
    #[arg(long)]
    strict: bool,
}

impl CheckArguments {
    pub fn run(self, diagnostics: &mut Diagnostics) -> Outcome<()> {
        let Some(build) = self.build(None, diagnostics)? else { return Ok(()) };
        output::check_paths(&build.files)?;
        console::print(&format!(
            "No errors in {} and {}.\n",
            site_summary(&build),
            counted(exercise_names(&build).len(), "exercise")
        ))
    }

    /// Builds, and writes nothing. Returns `None` where the diagnostics hold an error.
    fn build(&self, output: Option<&Path>, diagnostics: &mut Diagnostics) -> Outcome<Option<Build>> {
        let build = Build::run(&self.dir, output, false, diagnostics)?;
        build.report_gaps(diagnostics);
        if self.strict {
            diagnostics.raise(Severity::Warning, Severity::Error);
        }
        if diagnostics.has_errors() {
            // Nothing will be written, so the writer won't get to report these.
            diagnostics.keep(output::check_paths(&build.files));
            return Ok(None);
        }
        Ok(Some(build))
    }
}

impl Arguments {
    pub fn run(self, diagnostics: &mut Diagnostics) -> Outcome<()> {
        let root = &self.check.dir;
        let output = self
            .output
            .unwrap_or_else(|| if root == Path::new(".") { "output".into() } else { root.join("output") });
        output::check_destination(&output, Some(root))?;
        let Some(build) = self.check.build(Some(&output), diagnostics)? else { return Ok(()) };
        let summary = output::write(&output, &build.files, "")?;
        let outdated = summary.outdated_lines(&output);
        diagnostics.add(summary.warnings);

        let mut report = format!("Site: {}, in {}\n", site_summary(&build), output.join("site").display());
        for name in exercise_names(&build) {
            report += &format!("Papers and keys: {}\n", output.join("exams").join(name).display());
        }
        report += &outdated;
        report += &format!(
            "Wrote {}, left {} unchanged and removed {}.\n",
            counted(summary.written, "file"),
            summary.unchanged,
            summary.removed
        );
        report += &format!("Open {}\n", output.join("site").join("index.html").display());
        // The process is about to end, and freeing a large course piece by piece takes time.
        std::mem::forget(build);
        console::print(&report)
    }
}

fn counted(count: usize, noun: &str) -> String {
    format!("{count} {noun}{}", if count == 1 { "" } else { "s" })
}

fn site_summary(build: &Build) -> String {
    format!(
        "{} in {}",
        counted(build.outline.lessons.len(), "lesson"),
        counted(build.course.languages.all().len(), "language")
    )
}

fn exercise_names(build: &Build) -> BTreeSet<&str> {
    build.files.contents.keys().filter_map(|path| path.strip_prefix("exams/")?.split('/').next()).collect()
}
