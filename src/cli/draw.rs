//! `plybook draw`

use super::console;
use super::settings::{SettingsFlags, keyword};
use super::tree_file::TreeFile;
use crate::base::diagnostic::{Diagnostics, Outcome, Place, Text};
use crate::drawing::{
    self, Drawing, FILE_FORMATS, Feature, FileFormat, Options, Resources, Shapes, StepChoice, View, css,
};
use crate::engine::problem::{Placed, Solved};
use crate::publish::course::{Domain, Folder, Languages, load_templates};
use crate::publish::input::installed_fonts;
use crate::publish::output::write_atomically;
use crate::text::locale::Locale;
use crate::text::translator::{Catalogue, Translator};
use std::path::{Path, PathBuf};

const EXAMPLES: &str = "\
Examples:
  plybook draw tree.yaml -o tree.svg
  plybook draw tree.yaml --view values --lang fa -o tree.pdf
  plybook draw tree.yaml --show windows --hide names,legend -o tree.tex
  plybook draw tree.yaml --order reversed --step 12
  plybook draw tree.yaml --all-steps -o steps.pdf";

/// A file with one of these extensions would be taken for what it is not.
const OTHER_FORMATS: [&str; 8] = ["jpg", "jpeg", "gif", "webp", "eps", "yaml", "yml", "md"];

/// Draw one tree as SVG, PNG, PDF or TikZ
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Arguments {
    /// A tree file, or `-` for standard input
    file: PathBuf,
    /// What to show
    #[arg(long, default_value = "pruning", ignore_case = true, value_parser = keyword::<View>())]
    view: View,
    /// Parts to add to the view, separated by commas
    #[arg(long, value_name = "PARTS", value_delimiter = ',', ignore_case = true, value_parser = keyword::<Feature>())]
    show: Vec<Feature>,
    /// Parts to leave out; it takes the same as --show
    #[arg(long, value_name = "PARTS", value_delimiter = ',', ignore_case = true, value_parser = keyword::<Feature>(),
          hide_possible_values = true)]
    hide: Vec<Feature>,
    /// The shapes of the inner nodes [default: the course's, or triangles]
    #[arg(long, ignore_case = true, value_parser = keyword::<Shapes>())]
    shapes: Option<Shapes>,
    /// The language of its words and digits [default: the course's, or en]
    #[arg(long, value_name = "LANG")]
    lang: Option<String>,
    /// Freeze the search after this step
    #[arg(long, value_name = "N")]
    step: Option<usize>,
    /// Draw every step on one layout: Beamer overlays, a PDF page each, or numbered pictures
    #[arg(long, requires = "output", conflicts_with = "step")]
    all_steps: bool,
    /// Write a .svg, .png, .pdf or .tex file, in place of SVG on standard output
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    settings: SettingsFlags,
}

impl Arguments {
    pub fn run(self, diagnostics: &mut Diagnostics) -> Outcome<()> {
        let TreeFile { solved, course } = TreeFile::solve(&self.file, &self.settings)?;
        let tag = |tag: &str| Text { text: tag.to_owned(), place: Place::named("--lang") };
        let (drawings, stylesheet) = match &course {
            None => {
                let locale = Locale::new(&tag(self.lang.as_deref().unwrap_or("en")), None)?;
                let catalogue = Catalogue::default();
                let translator = Translator::new(&locale, &locale, &catalogue, false);
                (self.draw(&solved, Shapes::default(), translator)?, css::stylesheet())
            }
            Some((root, config)) => {
                let (folder, mut languages) = (Folder::new(root), Languages::new(config)?);
                let index = self.lang.as_deref().map_or(Ok(0), |lang| {
                    Locale::new(&tag(lang), None).map(|locale| languages.include(locale))
                })?;
                languages.load_catalogues(&folder, diagnostics);
                let is_exam_tree =
                    self.file.canonicalize().is_ok_and(|file| file.starts_with(root.join("exercises")));
                let translator = languages.translator(
                    &languages.all()[index],
                    if is_exam_tree { Domain::Exams } else { Domain::Lessons },
                    false,
                );
                (
                    self.draw(&solved, config.shapes, translator)?,
                    load_templates(&folder)?.text("figure.css").to_string(),
                )
            }
        };
        if diagnostics.has_errors() {
            Ok(())
        } else {
            self.write(&drawings, &css::without_variables(&stylesheet))
        }
    }

    fn draw(&self, solved: &Solved, shapes: Shapes, translator: Translator<'_>) -> Outcome<Vec<Drawing>> {
        let shown = self.show.iter().map(|&feature| (feature, true));
        let options = Options {
            step: self
                .step
                .map(|step| Placed { value: StepChoice::Number(step), place: Place::named("--step") }),
            features: shown.chain(self.hide.iter().map(|&feature| (feature, false))).collect(),
            ..Options::new(self.view, self.shapes.unwrap_or(shapes), solved.problem.definition.place.clone())
        };
        let drawings = match (self.all_steps, self.view) {
            (false, _) => vec![drawing::draw(solved, &options, &translator)?.with_legend()],
            (true, View::Pruning | View::Steps) => drawing::draw_steps(solved, &options, &translator)?,
            (true, _) => {
                return Place::named("--all-steps")
                    .fail("this view shows no search, so it has no steps", "leave out `--view`");
            }
        };
        translator.into_log().diagnostics.or(drawings)
    }

    fn write(&self, drawings: &[Drawing], style: &str) -> Outcome<()> {
        let Some(path) = self.output.as_deref().filter(|path| path.as_os_str() != "-") else {
            return match drawings {
                [drawing] => console::print(&drawing::svg::file(drawing, style)),
                _ => Place::named("-o")
                    .fail("the steps can't all go to standard output", "name a file: `-o steps.pdf`"),
            };
        };
        let place = Place::named(path.display());
        if path.canonicalize().is_ok_and(|path| self.file.canonicalize().is_ok_and(|source| source == path)) {
            return place.fail(
                "the figure would overwrite its own tree file",
                "give `-o` a name that ends in `.svg`",
            );
        }
        let resources = Resources { css: style, fonts: installed_fonts };
        let files = (format_of(path)?.write)(drawings, &resources).map_err(|error| error.at(&place))?;
        match &files[..] {
            [file] => write_atomically(path, file),
            _ => files
                .iter()
                .enumerate()
                .try_for_each(|(step, file)| write_atomically(&numbered(path, step, files.len() - 1), file)),
        }
    }
}

fn format_of(path: &Path) -> Outcome<&'static FileFormat> {
    let has = |extension: &str| path.extension().is_some_and(|own| own.eq_ignore_ascii_case(extension));
    match FILE_FORMATS.iter().find(|format| has(format.extension)) {
        Some(format) => Ok(format),
        None if OTHER_FORMATS.into_iter().any(has) => {
            let endings: Vec<String> =
                FILE_FORMATS.iter().map(|format| format!("`.{}`", format.extension)).collect();
            Place::named(path.display()).fail(
                "this name promises a format that figures aren't drawn in",
                format!("give `-o` a name that ends in {}", endings.join(" or ")),
            )
        }
        None => Ok(&FILE_FORMATS[0]),
    }
}

/// Makes `steps-07.png` of `steps.png`. The zeros keep the files in order.
fn numbered(path: &Path, step: usize, last: usize) -> PathBuf {
    let mut name = path.file_stem().unwrap_or_default().to_owned();
    name.push(format!("-{step:0width$}", width = last.to_string().len()));
    if let Some(extension) = path.extension() {
        name.push(".");
        name.push(extension);
    }
    path.with_file_name(name)
}
