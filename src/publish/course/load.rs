//! Loads what lessons and exercises stand on.

use super::config::{CONFIG_FILE, Config};
use super::folder::Folder;
use super::languages::Languages;
use super::trees::{self, TreeCache};
use crate::base::diagnostic::{Diagnostics, Outcome, Place, SourceFile, Text};
use crate::engine::problem::Library;
use crate::publish::templates::Templates;
use crate::text::translator::interface;
use std::path::{Path, PathBuf};

/// What lessons and exercises stand on. They themselves are read by `site` and `exercise`.
pub struct Course {
    pub folder: Folder,
    pub config: Config,
    pub languages: Languages,
    pub lesson_trees: Library,
    /// Trees that only exams may name.
    pub exam_trees: Library,
    pub templates: Templates,
    /// Where this run writes, if it does. An earlier key there guards an exam that was sealed by hand.
    pub output: Option<PathBuf>,
}

impl Course {
    pub fn check_root(root: &Path) -> Outcome<()> {
        if !root.join(CONFIG_FILE).is_file() {
            return Place::named(root.join(CONFIG_FILE).display()).fail(
                "there is no course here",
                "run this in a course's folder, or start one with `plybook init DIR`",
            );
        }
        Ok(())
    }

    /// Fails only where nothing more can be checked. Faults in single trees and catalogues go to
    /// `diagnostics`, so that the run goes on and finds the others too.
    pub fn load(root: &Path, cache: &TreeCache, diagnostics: &mut Diagnostics) -> Outcome<Self> {
        Self::check_root(root)?;
        // Every page waits for the interface text, so it is parsed while the course is read.
        rayon::spawn(|| drop(interface::all()));
        let folder = Folder::new(root);
        let config = Config::load(root)?;
        let mut languages = Languages::new(&config)?;
        languages.load_catalogues(&folder, diagnostics);
        let lesson_trees = trees::load(&folder, "content/trees", &config, cache, diagnostics);
        let exam_trees = trees::load(&folder, "exercises/trees", &config, cache, diagnostics);
        let templates =
            diagnostics.keep(load_templates(&folder)).map_or_else(|| Templates::new(Vec::new()), Ok)?;
        Ok(Self { folder, config, languages, lesson_trees, exam_trees, templates, output: None })
    }

    /// Stands in for a course around an exercise file that has none. If the file lies in a folder
    /// named `exercises`, the trees and translations there are found as usual.
    pub fn around(file: &Path, language: Option<Text>, diagnostics: &mut Diagnostics) -> Outcome<Self> {
        let here = Folder::new(&file.with_file_name(".")).root;
        let folder = Folder::new(here.parent().filter(|_| here.ends_with("exercises")).unwrap_or(&here));
        let mut config = Config::read(&SourceFile::new(CONFIG_FILE, "title: Course"))?;
        config.languages = language.map_or(config.languages, |language| vec![language]);
        let mut languages = Languages::new(&config)?;
        languages.load_catalogues(&folder, diagnostics);
        let exam_trees = trees::load(&folder, "exercises/trees", &config, &TreeCache::default(), diagnostics);
        let templates = Templates::new(Vec::new())?;
        Ok(Self {
            folder,
            config,
            languages,
            lesson_trees: Library::new(),
            exam_trees,
            templates,
            output: None,
        })
    }
}

pub fn load_templates(folder: &Folder) -> Outcome<Templates> {
    let mut errors = Diagnostics::default();
    let files = folder.list("templates", &[], &mut errors);
    let replacements =
        files.iter().filter_map(|file| Some((file.within.clone(), errors.keep(file.bytes())?))).collect();
    Templates::new(errors.or(replacements)?)
}
