//! `plybook mark`

use super::console;
use super::exercise_file::Opened;
use crate::base::diagnostic::{Diagnostics, Outcome, Place, Text};
use crate::publish::exercise::{Exercise, Sheet};
use crate::publish::input::read_bytes;
use crate::publish::marks::{Class, Gradebook, blank, mark_class};
use crate::publish::output::{self, write_new};
use crate::publish::spreadsheet::{guarded, write_csv, write_xlsx};
use std::path::{Path, PathBuf};

const EXAMPLES: &str = "\
Examples:
  plybook mark exercises/midterm.yaml --blank answers.xlsx
  plybook mark exercises/midterm.yaml answers.xlsx
  plybook mark exercises/homework.yaml hand-ins.zip scores.csv
  plybook mark exercises/midterm.yaml answers.csv --gradebook export.csv --column Midterm";

/// Mark a class's answers, and write grades, feedback and a report
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// An exercise file, in a course or alone
    file: PathBuf,
    /// Sheets of answers (CSV, xlsx or ods), and folders or zip files of hand-ins
    #[arg(required_unless_present = "blank")]
    answers: Vec<PathBuf>,
    /// Make a sheet to fill in, as CSV or .xlsx, and mark nothing
    #[arg(long, value_name = "FILE", conflicts_with_all = ["answers", "gradebook"])]
    blank: Option<PathBuf>,
    /// A course platform's export, to be filled in as gradebook.csv
    #[arg(long, value_name = "EXPORT", requires = "column")]
    gradebook: Option<PathBuf>,
    /// The export's column for this exam
    #[arg(long, value_name = "NAME", requires = "gradebook")]
    column: Option<String>,
    /// Write here in place of output/
    #[arg(long, value_name = "DIR")]
    output: Option<PathBuf>,
}

impl Arguments {
    pub fn run(self, diagnostics: &mut Diagnostics) -> Outcome<()> {
        let Opened { file, mut course, output, .. } =
            Opened::new(&self.file, self.output.as_deref(), diagnostics)?;
        let sheet = Sheet::load(&file, &self.file, &course)?;
        if let Some(path) = &self.blank {
            write_blank(path, &sheet)?;
            return console::print(&format!("Made {}\n", path.display()));
        }
        for tag in &sheet.exercise.languages {
            let tag = Text { text: tag.clone(), place: sheet.exercise.place.clone() };
            course.languages.load_also(&tag, &course.folder, diagnostics)?;
        }
        let gradebook = self.gradebook.zip(self.column).map(|(path, column)| {
            let name = path.display().to_string();
            Gradebook::read(&name, &read_bytes(&path, &name)?, &column)
        });
        let (gradebook, class) = (gradebook.transpose()?, Class::gather(&sheet, &self.answers, diagnostics)?);
        let results = mark_class(&course, &sheet, &class, gradebook.as_ref(), diagnostics)?;
        if diagnostics.has_errors() {
            return Ok(());
        }
        // The folder has a manifest of its own, so `build` knows nothing of its files and never removes them.
        let folder = output.join(Exercise::output_folder(&sheet.exercise.name)).join("marks");
        diagnostics.add(output::write(&folder, &results.files, "")?.warnings);
        course.config.weigh_notices(diagnostics);

        let mut report =
            format!("Fingerprint: {}\nStudents: {}\n", sheet.exercise.fingerprint, class.submissions.len());
        report += &listed("Absent", &results.absent);
        report += &listed("Files that are no hand-in", &class.passed_over);
        report += &format!("With a total: {}\n", results.with_total);
        if results.to_review > 0 {
            report += &format!(
                "Cells to review: {}, in {}\n",
                results.to_review,
                folder.join("review.csv").display()
            );
        }
        console::print(&format!("{report}Results: {}\n", folder.display()))
    }
}

fn write_blank(path: &Path, sheet: &Sheet) -> Outcome<()> {
    let (rows, place) = (blank(sheet), Place::named(path.display()));
    let content = match path.extension().map(|it| it.to_ascii_lowercase()) {
        Some(extension) if extension == "xlsx" => write_xlsx(&rows).or_else(|error| {
            place.fail(format!("a workbook can't hold this sheet: {error}"), "make it as CSV")
        })?,
        Some(extension) if extension == "ods" || extension == "xls" => {
            return place.fail("a sheet can't be made in this format", "end its name in `.xlsx` or `.csv`");
        }
        _ => write_csv(rows.iter().map(|row| row.iter().map(|cell| guarded(cell)).collect())),
    };
    write_new(path, &content)
}

/// Counts some things on one line, and names the first few.
fn listed(what: &str, names: &[String]) -> String {
    const MAX_NAMED: usize = 10;
    let more = if names.len() > MAX_NAMED { ", …" } else { "" };
    match names.len() {
        0 => String::new(),
        count => format!("{what}: {count} ({}{more})\n", names[..count.min(MAX_NAMED)].join(", ")),
    }
}
