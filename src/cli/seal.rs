//! `plybook seal`

use super::console;
use super::exercise_file::Opened;
use crate::base::diagnostic::{Diagnostics, Outcome};
use crate::publish::course::report_gaps;
use crate::publish::exercise::{ExamRenderer, Sheet, seal};
use std::path::PathBuf;

const EXAMPLES: &str = "\
Examples:
  plybook seal exercises/midterm.yaml

Run it again after adding a late student. To print new papers, first remove `sealed` from the file.";

/// Record what each student is given, so that no later change can part the keys from the printed papers
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// An exercise file, in a course or alone
    file: PathBuf,
    /// Where its papers and keys were written, if not in output/
    #[arg(long, value_name = "DIR")]
    output: Option<PathBuf>,
}

impl Arguments {
    pub fn run(self, diagnostics: &mut Diagnostics) -> Outcome<()> {
        let Opened { file, course, .. } = Opened::new(&self.file, self.output.as_deref(), diagnostics)?;
        let sheet = Sheet::load(&file, &self.file, &course)?;
        // Once it is sealed, mending a fault in its text would be a change.
        let renderer = ExamRenderer::run(&course, &sheet, false);
        diagnostics.add(renderer.diagnostics.errors_only());
        report_gaps(&renderer.usage, diagnostics);
        if diagnostics.has_errors() {
            return Ok(());
        }
        let record = seal(&sheet, &self.file, &course, diagnostics)?;
        console::print(&format!(
            "Variants: {}\nFingerprint: {}\nKeep with the exam: {}\n",
            sheet.variants.len(),
            sheet.exercise.fingerprint,
            record.display()
        ))
    }
}
