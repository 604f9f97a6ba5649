//! Keeps output away from a course's sources, and keys away from its site and from the papers.

use super::manifest::OWN_FOLDER;
use crate::base::diagnostic::{Outcome, Place};
use std::path::{Component, Path, PathBuf};

pub const SOURCE_FOLDERS: [&str; 3] = ["content", "exercises", "templates"];

/// Refuses an output folder that lies among the sources of the course at `root`, or holds them, and
/// one within a site or an exam's papers, with which its keys would go out.
pub fn check_destination(output: &Path, root: Option<&Path>) -> Outcome<()> {
    let target = resolved(output);
    let is_built_site =
        |folder: &Path| folder.ends_with("site") && folder.with_file_name(OWN_FOLDER).is_dir();
    let is_papers = |folder: &Path| {
        folder.ends_with("papers") && folder.iter().nth_back(2).is_some_and(|it| it == "exams")
    };
    if target.ancestors().any(is_papers) {
        return Place::named(output.display()).fail(
            "this output folder lies among an exam's papers, so answer keys would be handed out with them",
            "`--output` stands for the whole of `output/`, and gets its own `papers/` and `keys/`: choose another",
        );
    }
    if root.is_some_and(|root| target.starts_with(resolved(&root.join("output/site"))))
        || target.ancestors().any(is_built_site)
    {
        return Place::named(output.display()).fail(
            "this output folder lies in a site, so answer keys would be published with it",
            "`--output` stands for the whole of `output/`, and gets its own `site/` and `exams/`: choose another",
        );
    }
    let Some(root) = root else { return Ok(()) };
    let overlaps = |name: &&str| {
        let sources = resolved(&root.join(name));
        target.starts_with(&sources) || sources.starts_with(&target)
    };
    match SOURCE_FOLDERS.into_iter().find(overlaps) {
        None => Ok(()),
        Some(name) => Place::named(output.display()).fail(
            format!(
                "this output folder overlaps the course's `{name}` folder, and could overwrite its sources"
            ),
            "choose a folder of its own with `--output`, such as `output`",
        ),
    }
}

/// Finds where a path leads once links and `..` are followed, whether or not it exists yet.
fn resolved(path: &Path) -> PathBuf {
    let mut resolved = std::env::current_dir().and_then(|here| here.canonicalize()).unwrap_or_default();
    for part in path.components() {
        match part {
            Component::ParentDir => drop(resolved.pop()),
            // On its own, a Windows drive would resolve to its working folder.
            Component::Prefix(_) => {
                resolved.push(part);
                continue;
            }
            part => resolved.push(part),
        }
        resolved = resolved.canonicalize().unwrap_or(resolved);
    }
    resolved
}
