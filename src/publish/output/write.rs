//! Writes a run's files in three stages: plan, stage, and rename into place.
//!
//! A full disk stops it while it stages. While it renames, the manifest lists both the old and the
//! new version of each file, so whenever the process is killed, the next run knows every file it finds.

use super::errors::{link_in_the_way, unwritable};
use super::files::Files;
use super::manifest::{self, OWN_FOLDER};
use super::{commit, plan};
use crate::base::diagnostic::{Diagnostics, Outcome};
use std::fs::{self, File};
use std::path::Path;

#[derive(Debug, Default)]
pub struct Summary {
    pub written: usize,
    pub unchanged: usize,
    pub removed: usize,
    /// The PDFs and exports among the removed files, which only a request makes again.
    pub outdated: Vec<String>,
    pub warnings: Diagnostics,
}

impl Summary {
    /// Names each outdated file on a line of its own. A class's LaTeX has hundreds, so past a limit
    /// those that lie deepest are only counted.
    pub fn outdated_lines(&self, output: &Path) -> String {
        const MAX_NAMED: usize = 30;
        let mut paths = Vec::from_iter(&self.outdated);
        paths.sort_by_key(|path| path.matches('/').count());
        let named = paths.iter().take(MAX_NAMED).map(|path| {
            format!("Removed {}, which no longer matches the papers\n", output.join(path).display())
        });
        let more = (paths.len() > MAX_NAMED).then(|| format!("… and {} more\n", paths.len() - MAX_NAMED));
        named.chain(more).collect()
    }
}

/// Makes `output` hold `files`, or on failure leaves it as it was. Files of earlier runs that are
/// now stale go only if they lie under `scope`, which is empty or ends in `/`.
pub fn write(output: &Path, files: &Files, scope: &str) -> Outcome<Summary> {
    plan::check_paths(files)?;
    let _lock = lock(output)?;
    let mut warnings = Diagnostics::default();
    let before = manifest::Manifest::load(&output.join(OWN_FOLDER), &mut warnings)?;
    let mut plan = plan::Plan::new(output, files, scope, &before)?;
    commit::apply(output, &plan, &before)?;
    warnings.add(std::mem::take(&mut plan.warnings));
    let written = plan.writes.len();
    Ok(Summary {
        written,
        unchanged: files.contents.len() - written,
        removed: plan.removed,
        outdated: plan.outdated,
        warnings,
    })
}

/// Locks the output folder, after waiting for any other run that is writing there. The system releases
/// the lock of a killed one.
fn lock(output: &Path) -> Outcome<File> {
    let folder = output.join(OWN_FOLDER);
    let path = folder.join("lock");
    if let Some(link) = [&folder, &path].into_iter().find(|path| path.is_symlink()) {
        return Err(link_in_the_way(link).into());
    }
    fs::create_dir_all(&folder).map_err(|error| unwritable(output, &error))?;
    // Windows refuses to lock a file that is open only for appending.
    let file = File::options().write(true).create(true).truncate(false).open(&path);
    let file = file.map_err(|error| unwritable(output, &error))?;
    // Some network drives have no locks, and each says so in its own way. A lone run is still safe there.
    let _ = file.lock();
    Ok(file)
}
