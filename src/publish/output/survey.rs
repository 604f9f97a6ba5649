//! What stands at a path in the output folder, found without following any link.

use super::errors::unwritable;
use super::manifest::Digest;
use crate::base::diagnostic::{Outcome, collect_all};
use rayon::prelude::*;
use std::collections::{BTreeSet, HashMap};
use std::fs;
use std::io::ErrorKind;
use std::path::Path;

#[derive(Debug, Clone, PartialEq)]
pub enum Found {
    Nothing,
    Folder,
    File(Digest),
    /// A symbolic link, or something stranger.
    Link,
}

/// The folders that lead to a path, outermost first.
pub fn folders_above(path: &str) -> impl DoubleEndedIterator<Item = &str> {
    path.match_indices('/').map(|(end, _)| &path[..end])
}

pub struct Survey<'a>(HashMap<&'a str, Found>);

impl<'a> Survey<'a> {
    /// Looks at these paths and at the folders above them.
    pub fn take(output: &Path, paths: &[&'a str]) -> Outcome<Self> {
        let mut survey = Self(HashMap::new());
        let folders: BTreeSet<&str> = paths.iter().flat_map(|path| folders_above(path)).collect();
        for folder in folders {
            survey.0.insert(folder, survey.look(output, folder)?);
        }
        let found: Vec<_> = paths.par_iter().map(|&path| Ok((path, survey.look(output, path)?))).collect();
        survey.0.extend(collect_all(found)?);
        Ok(survey)
    }

    /// Returns what was found at a path. Below anything but a real folder there is nothing.
    pub fn at(&self, path: &str) -> &Found {
        self.0.get(path).unwrap_or(&Found::Nothing)
    }

    fn look(&self, output: &Path, path: &str) -> Outcome<Found> {
        if folders_above(path).next_back().is_some_and(|parent| *self.at(parent) != Found::Folder) {
            return Ok(Found::Nothing);
        }
        let path = output.join(path);
        let found = fs::symlink_metadata(&path).and_then(|found| {
            Ok(match found.file_type() {
                kind if kind.is_dir() => Found::Folder,
                kind if kind.is_file() => Found::File(Digest::of_file(&path)?),
                _ => Found::Link,
            })
        });
        match found {
            // A name that is too long for the disk is reported when it is written.
            Err(error) if matches!(error.kind(), ErrorKind::NotFound | ErrorKind::InvalidFilename) => {
                Ok(Found::Nothing)
            }
            found => Ok(found.map_err(|error| unwritable(&path, &error))?),
        }
    }
}
