//! The record of which files in the output folder are the program's own, and with what content.

use super::errors::unwritable;
use crate::base::diagnostic::{Diagnostics, Outcome, Place};
use serde::{Deserialize, Serialize, Serializer};
use std::collections::BTreeMap;
use std::fmt;
use std::fs::File;
use std::io::{self, BufReader, ErrorKind};
use std::path::{Component, Path};

/// The writer's own folder within the output folder, beside `site` and so never published.
pub const OWN_FOLDER: &str = ".plybook";
pub const FILE_NAME: &str = "manifest.json";
const FORMAT: u32 = 1;

/// The record of the files that were written. It holds no time and no absolute path, so the same input
/// gives the same bytes here too.
#[derive(Debug, Clone, Default, PartialEq)]
pub struct Manifest {
    /// The versions of each path. A path has several versions only while a run is renaming files, or
    /// after it was killed.
    pub files: BTreeMap<String, Vec<FileVersion>>,
}

#[derive(Debug, Clone, PartialEq, Serialize, Deserialize)]
pub struct FileVersion {
    pub xxh3: Digest,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub stamp: Option<String>,
}

#[derive(Serialize, Deserialize)]
struct Stored<Files> {
    format: u32,
    files: Files,
}

/// A hash of a file's content, stored as 16 hexadecimal digits.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Deserialize)]
#[serde(try_from = "String")]
pub struct Digest(pub u64);

impl Digest {
    pub fn of(content: &[u8]) -> Self {
        Self(xxhash_rust::xxh3::xxh3_64(content))
    }

    /// Reads a piece at a time, since a file may hold a whole class's keys.
    pub fn of_file(path: &Path) -> io::Result<Self> {
        let mut hasher = xxhash_rust::xxh3::Xxh3::new();
        io::copy(&mut BufReader::with_capacity(64 << 10, File::open(path)?), &mut hasher)?;
        Ok(Self(hasher.digest()))
    }
}

impl fmt::Display for Digest {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(out, "{:016x}", self.0)
    }
}

impl Serialize for Digest {
    fn serialize<S: Serializer>(&self, out: S) -> Result<S::Ok, S::Error> {
        out.collect_str(self)
    }
}

impl TryFrom<String> for Digest {
    type Error = std::num::ParseIntError;

    fn try_from(digits: String) -> Result<Self, Self::Error> {
        u64::from_str_radix(&digits, 16).map(Self)
    }
}

/// Whether a path stays within the output folder, and out of the writer's own.
pub fn is_contained(path: &str) -> bool {
    let is_name = |part: &str| Path::new(part).components().eq([Component::Normal(part.as_ref())]);
    let top = path.split('/').next().unwrap_or(path);
    path.split('/').all(is_name) && !path.contains('\0') && !top.eq_ignore_ascii_case(OWN_FOLDER)
}

fn stored(files: impl Serialize) -> Vec<u8> {
    serde_json::to_vec(&Stored { format: FORMAT, files }).expect("strings are valid JSON")
}

impl Manifest {
    /// Reads a folder's manifest. A damaged manifest counts as empty, which can only make the writer
    /// more careful.
    pub fn load(folder: &Path, warnings: &mut Diagnostics) -> Outcome<Self> {
        let path = folder.join(FILE_NAME);
        let bytes = match std::fs::symlink_metadata(&path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Self::default()),
            Ok(found) if !found.is_file() => Vec::new(),
            _ => std::fs::read(&path).map_err(|error| unwritable(&path, &error))?,
        };
        let place = Place::named(path.display());
        match serde_json::from_slice::<Stored<BTreeMap<String, Vec<FileVersion>>>>(&bytes) {
            Ok(Stored { format: FORMAT, files }) if files.keys().all(|path| is_contained(path)) => {
                Ok(Self { files })
            }
            _ if serde_json::from_slice::<serde_json::Value>(&bytes)
                .is_ok_and(|stored| stored["format"].as_u64() > Some(FORMAT.into())) =>
            {
                place.fail("a newer plybook wrote this folder", "upgrade, or choose another with `--output`")
            }
            _ => {
                warnings.add(place.warning(
                    "this record of earlier output is damaged, so no stale file is removed",
                    "for a clean start, delete the output folder and build again",
                ));
                Ok(Self::default())
            }
        }
    }

    pub fn to_bytes(&self) -> Vec<u8> {
        stored(&self.files)
    }

    /// The version of a path that has this hash.
    pub fn find(&self, path: &str, xxh3: Digest) -> Option<&FileVersion> {
        self.files.get(path)?.iter().find(|version| version.xxh3 == xxh3)
    }

    /// Returns the bytes of a manifest that knows every version of both.
    pub fn merged_bytes(&self, newer: &Self) -> Vec<u8> {
        let mut merged: BTreeMap<&str, Vec<&FileVersion>> = BTreeMap::new();
        for (path, versions) in self.files.iter().chain(&newer.files) {
            let known = merged.entry(path).or_default();
            known.retain(|old| versions.iter().all(|version| version.xxh3 != old.xxh3));
            known.extend(versions);
        }
        stored(merged)
    }
}
