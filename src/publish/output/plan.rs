//! Decides what to write and what to remove, before anything changes.

use super::content::Content;
use super::errors::link_in_the_way;
use super::files::Files;
use super::manifest::{Digest, FileVersion, Manifest, OWN_FOLDER, is_contained};
use super::survey::{Found, Survey, folders_above};
use crate::base::diagnostic::{Diagnostics, Outcome, Place};
use crate::base::source::normalize;
use std::collections::{BTreeMap, BTreeSet, HashMap};
use std::path::Path;

#[derive(Default)]
pub struct Plan<'a> {
    pub writes: Vec<(&'a str, &'a Content)>,
    /// Stale files, and folders that hold nothing else and stand where a file is to go.
    pub departures: BTreeSet<&'a str>,
    /// The paths to rename into place: each a file, or a whole folder where that is new.
    pub arrivals: BTreeSet<&'a str>,
    /// The arrivals that take the place of an earlier version.
    pub replaced: BTreeSet<&'a str>,
    /// The replaced files that a user has changed, each with the path under which it is kept.
    pub edited: BTreeMap<&'a str, String>,
    /// The folders of stale files, to be removed where they are now empty.
    pub vacated: BTreeSet<&'a str>,
    /// Those of them that this run spells otherwise, each with its new spelling. A disk that ignores case
    /// would keep the old one, and the links to it would break on a web server.
    pub respelt: BTreeMap<&'a str, &'a str>,
    pub removed: usize,
    /// The removed files that were made on request, and no longer match what they were made from.
    pub outdated: Vec<String>,
    pub manifest: Manifest,
    pub warnings: Diagnostics,
}

/// Returns what a disk that ignores case and the form of accents takes a path to be.
fn folded(path: &str) -> String {
    normalize(path).to_lowercase()
}

fn folders(files: &Files) -> BTreeSet<&str> {
    files.contents.keys().flat_map(|path| folders_above(path)).collect()
}

fn respelt<'a>(vacated: &BTreeSet<&'a str>, files: &'a Files) -> BTreeMap<&'a str, &'a str> {
    let spellings: HashMap<String, &str> = folders(files).into_iter().map(|it| (folded(it), it)).collect();
    let with_new = vacated.iter().filter_map(|&old| Some((old, *spellings.get(&folded(old))?)));
    with_new.filter(|(old, new)| old != new).collect()
}

/// Refuses paths that would leave the output folder, or collide on some disk.
pub fn check_paths(files: &Files) -> Outcome<()> {
    let mut errors = Diagnostics::default();
    let folders = folders(files);
    let mut seen = HashMap::with_capacity(folders.len() + files.contents.len());
    for path in folders.into_iter().chain(files.contents.keys().map(String::as_str)) {
        let fault = match seen.insert(folded(path), path) {
            _ if !is_contained(path) => "this path would leave the output folder".to_owned(),
            Some(other) if other == path => "this would be both a file and a folder".to_owned(),
            Some(other) => format!("this and `{other}` differ only in case, so many disks can't hold both"),
            None => continue,
        };
        errors.add(Place::named(path).error(fault, "rename the file, folder or id that it comes from"));
    }
    errors.or(())
}

impl<'a> Plan<'a> {
    pub fn new(output: &Path, files: &'a Files, scope: &str, before: &'a Manifest) -> Outcome<Self> {
        let mut plan = Self::default();
        let mut stale = Vec::new();
        for (path, versions) in before.files.iter().filter(|(path, _)| !files.contents.contains_key(*path)) {
            if path.starts_with(scope) && !files.spared.iter().any(|folder| path.starts_with(folder)) {
                stale.push(path.as_str());
            } else {
                plan.manifest.files.insert(path.clone(), versions.clone());
            }
        }
        let paths: Vec<&str> = files.contents.keys().map(String::as_str).chain(stale.clone()).collect();
        let mut planner = Planner {
            output,
            files,
            before,
            survey: Survey::take(output, &paths)?,
            gone: HashMap::new(),
            plan,
        };
        stale.into_iter().for_each(|path| planner.retire(path));

        let mut errors = Diagnostics::default();
        for (path, content) in &files.contents {
            errors.keep(planner.place(path, content));
        }
        planner.plan.respelt = respelt(&planner.plan.vacated, files);
        errors.or(planner.plan)
    }
}

struct Planner<'a, 'b> {
    output: &'b Path,
    files: &'a Files,
    before: &'a Manifest,
    survey: Survey<'a>,
    /// The stale files that will be removed, by their folded paths.
    gone: HashMap<String, Found>,
    plan: Plan<'a>,
}

impl<'a> Planner<'a, '_> {
    fn named(&self, path: &str) -> Place {
        Place::named(self.output.join(path).display())
    }

    /// Deals with a file of an earlier run that this one didn't make.
    fn retire(&mut self, path: &'a str) {
        if let found @ Found::File(xxh3) = self.survey.at(path) {
            let Some(version) = self.before.find(path, *xxh3) else {
                return self.plan.warnings.add(self.named(path).warning(
                    "this file is no longer made, but was changed since it was written, so it stays",
                    "delete it if you don't need it",
                ));
            };
            if version.stamp.as_ref().is_some_and(|stamp| self.files.current_stamps.contains(stamp)) {
                self.plan.manifest.files.insert(path.to_owned(), vec![version.clone()]);
                return;
            }
            self.gone.insert(folded(path), found.clone());
            self.plan.departures.insert(path);
            self.plan.removed += 1;
            self.plan.outdated.extend(version.stamp.is_some().then(|| path.to_owned()));
        }
        // Also where the file has gone already: a killed run may have left its folder.
        self.plan
            .vacated
            .extend(folders_above(path).filter(|folder| *self.survey.at(folder) == Found::Folder));
    }

    fn place(&mut self, path: &'a str, content: &'a Content) -> Outcome<()> {
        let version = FileVersion { xxh3: content.xxh3, stamp: self.files.stamps.get(path).cloned() };
        self.plan.manifest.files.insert(path.to_owned(), vec![version]);
        let arrival =
            folders_above(path).find(|folder| *self.survey.at(folder) != Found::Folder).unwrap_or(path);
        match self.survey.at(arrival) {
            Found::Nothing => {}
            Found::Link => return Err(link_in_the_way(&self.output.join(arrival)).into()),
            Found::Folder if self.holds_only_stale_files(path) => drop(self.plan.departures.insert(path)),
            _ if self.plan.departures.contains(arrival) => {}
            // On a disk that ignores case, this is a stale file under another spelling.
            found if !self.gone.is_empty() && self.gone.get(&folded(arrival)) == Some(found) => {}
            Found::File(found) if arrival == path && *found == content.xxh3 => return Ok(()),
            Found::File(found) if arrival == path && self.before.files.contains_key(path) => {
                self.plan.replaced.insert(path);
                if self.before.find(path, *found).is_none() {
                    self.keep_edit(path, *found);
                }
            }
            _ => {
                return self.named(arrival).fail(
                    "this is in the way, and plybook has no record of writing it",
                    "move or delete it, or choose another folder with `--output`",
                );
            }
        }
        self.plan.arrivals.insert(arrival);
        self.plan.writes.push((path, content));
        Ok(())
    }

    fn keep_edit(&mut self, path: &'a str, found: Digest) {
        let copy = format!("{OWN_FOLDER}/edited/{found}/{}", path.rsplit('/').next().unwrap_or(path));
        self.plan.warnings.add(self.named(path).warning(
            "this file was changed since it was written, and is now written afresh",
            format!(
                "change its source or a template instead; your version is kept as {}",
                self.output.join(&copy).display()
            ),
        ));
        self.plan.edited.insert(path, copy);
    }

    fn holds_only_stale_files(&self, folder: &str) -> bool {
        walkdir::WalkDir::new(self.output.join(folder)).into_iter().all(|entry| {
            entry.is_ok_and(|entry| {
                let path = entry.path().strip_prefix(self.output).unwrap_or(entry.path());
                let parts: Vec<_> = path.iter().map(|part| part.to_string_lossy()).collect();
                entry.file_type().is_dir() || self.plan.departures.contains(parts.join("/").as_str())
            })
        })
    }
}
