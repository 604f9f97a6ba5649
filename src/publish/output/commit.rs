//! Carries out a plan: all of it, or none. A file that is replaced never leaves its place: the new one
//! is renamed over it.

use super::errors::{link_in_the_way, unwritable};
use super::manifest::{self, Manifest, OWN_FOLDER};
use super::plan::Plan;
use super::survey::folders_above;
use crate::base::diagnostic::Outcome;
use rayon::prelude::*;
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

pub fn apply(output: &Path, plan: &Plan<'_>, before: &Manifest) -> Outcome<()> {
    let staging = Staging::new(output)?;
    if plan.writes.is_empty() && plan.manifest == *before {
        return Ok(());
    }
    let manifest = staging.manifest();
    let renames = staging.fill(plan, before)?;
    for (done, rename) in renames.iter().enumerate() {
        if let Err(error) = rename.run() {
            // The manifest is put back last, so it still lists whatever can't be, and the next run mends that.
            let _ = renames[..done].iter().rev().try_for_each(Rename::undo);
            let path = if rename.from.starts_with(&staging.folder) { &rename.to } else { &rename.from };
            return Err(unwritable(path, &error).into());
        }
    }
    for folder in plan.vacated.iter().rev() {
        // This fails, as it should, for a folder that still holds anything.
        let _ = fs::remove_dir(output.join(folder));
    }
    for (old, new) in &plan.respelt {
        // Where the two are different folders, the new one holds files, so this fails too.
        let _ = fs::rename(output.join(old), output.join(new));
    }
    at(&manifest, fs::rename(staging.folder.join(AFTER), &manifest))
}

fn at(path: &Path, result: io::Result<()>) -> Outcome<()> {
    Ok(result.map_err(|error| unwritable(path, &error))?)
}

pub struct Rename {
    from: PathBuf,
    to: PathBuf,
    /// A copy of the file that this replaces.
    backup: Option<PathBuf>,
}

impl Rename {
    pub fn run(&self) -> io::Result<()> {
        fs::rename(&self.from, &self.to)
    }

    pub fn undo(&self) -> io::Result<()> {
        match &self.backup {
            Some(backup) => fs::rename(backup, &self.to),
            None => fs::rename(&self.to, &self.from),
        }
    }
}

/// The names of the manifest at each stage. All three are written beforehand, while there is room.
const BEFORE: &str = "before";
const DURING: &str = "during";
const AFTER: &str = "after";

/// The folder where new files wait, and where old ones are kept until the run has succeeded.
pub struct Staging<'a> {
    output: &'a Path,
    folder: PathBuf,
}

impl<'a> Staging<'a> {
    /// Clears away what a killed run left.
    pub fn new(output: &'a Path) -> Outcome<Self> {
        let folder = output.join(OWN_FOLDER).join("staging");
        if fs::symlink_metadata(&folder).is_ok() {
            at(&folder, fs::remove_dir_all(&folder))?;
        }
        Ok(Self { output, folder })
    }

    fn manifest(&self) -> PathBuf {
        self.output.join(OWN_FOLDER).join(manifest::FILE_NAME)
    }

    /// Writes everything that is new, and returns the renames that put it in place. The first of
    /// them is the manifest's.
    pub fn fill(&self, plan: &Plan<'_>, before: &Manifest) -> Outcome<Vec<Rename>> {
        let (new, old) = (self.folder.join("new"), self.folder.join("old"));
        for folder in [&new, &old] {
            at(self.output, fs::create_dir_all(folder))?;
        }
        let folders: BTreeSet<&str> = plan.writes.iter().flat_map(|(path, _)| folders_above(path)).collect();
        for folder in folders {
            at(&self.output.join(folder), fs::create_dir(new.join(folder)))?;
        }
        // Files aren't synced one by one: after a power cut the next run finds that they differ.
        (plan.writes.par_iter()).try_for_each(|(path, content)| {
            at(&self.output.join(path), File::create(new.join(path)).and_then(|file| content.write_to(file)))
        })?;
        [BEFORE, DURING, AFTER].par_iter().try_for_each(|&name| {
            let manifest = match name {
                BEFORE => before.to_bytes(),
                DURING => before.merged_bytes(&plan.manifest),
                _ => plan.manifest.to_bytes(),
            };
            let written = File::create(self.folder.join(name)).and_then(|mut file| {
                file.write_all(&manifest)?;
                if name == BEFORE { Ok(()) } else { file.sync_data() }
            });
            at(self.output, written)
        })?;
        let backup = Some(self.folder.join(BEFORE));
        let mut renames = vec![Rename { from: self.folder.join(DURING), to: self.manifest(), backup }];
        let next_place = |renames: &[Rename]| old.join(renames.len().to_string());
        for (path, copy) in &plan.edited {
            let from = self.duplicate(path, next_place(&renames))?;
            renames.push(Rename { from, to: self.make_room_for(copy)?, backup: None });
        }
        // In reverse, a folder's files leave before the folder does.
        for path in plan.departures.iter().rev() {
            renames.push(Rename { from: self.output.join(path), to: next_place(&renames), backup: None });
        }
        for path in &plan.arrivals {
            let backup = plan
                .replaced
                .contains(path)
                .then(|| self.duplicate(path, next_place(&renames)))
                .transpose()?;
            renames.push(Rename { from: new.join(path), to: self.output.join(path), backup });
        }
        Ok(renames)
    }

    /// Gives a file a second name, or copies it on a disk such as a memory stick's, which has no links.
    fn duplicate(&self, path: &str, place: PathBuf) -> Outcome<PathBuf> {
        let file = self.output.join(path);
        at(&file, fs::hard_link(&file, &place).or_else(|_| fs::copy(&file, &place).map(drop)))?;
        Ok(place)
    }

    fn make_room_for(&self, path: &str) -> Outcome<PathBuf> {
        for folder in folders_above(path).map(|folder| self.output.join(folder)) {
            if folder.is_symlink() {
                return Err(link_in_the_way(&folder).into());
            }
            at(&folder, fs::create_dir_all(&folder))?;
        }
        Ok(self.output.join(path))
    }
}

impl Drop for Staging<'_> {
    fn drop(&mut self) {
        // The next run clears whatever this can't.
        let _ = fs::remove_dir_all(&self.folder);
    }
}
