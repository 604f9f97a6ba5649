//! The exercise file that a command is given, with the course around it.

use crate::base::diagnostic::{Diagnostics, Outcome, SourceFile};
use crate::publish::course::{Course, TreeCache, find_root};
use crate::publish::exercise::ExerciseHeader;
use crate::publish::input::read_text;
use crate::publish::output::check_destination;
use std::path::{Path, PathBuf};
use std::sync::Arc;

pub struct Opened {
    pub file: Arc<SourceFile>,
    /// A file that stands alone has no root, and a course of its own.
    pub root: Option<PathBuf>,
    pub course: Course,
    pub output: PathBuf,
}

impl Opened {
    /// `output` is what `--output` says.
    pub fn new(path: &Path, output: Option<&Path>, diagnostics: &mut Diagnostics) -> Outcome<Self> {
        let file = read_text(path, &path.display().to_string())?;
        let root = find_root(path);
        let course = match &root {
            Some(root) => Course::load(root, &TreeCache::default(), diagnostics)?,
            None => Course::around(path, ExerciseHeader::read(&file).first_language, diagnostics)?,
        };
        let output =
            output.map_or_else(|| root.as_deref().map_or("output".into(), output_of), Path::to_owned);
        check_destination(&output, root.as_deref())?;
        let course = Course { output: Some(output.clone()), ..course };
        Ok(Self { file, root, course, output })
    }
}

/// Returns a course's output folder, as a short path where the course is the working directory.
fn output_of(root: &Path) -> PathBuf {
    let is_here = Path::new(".").canonicalize().is_ok_and(|here| here == root);
    if is_here { "output".into() } else { root.join("output") }
}
