//! Finds the hand-ins in what a course platform gives a lecturer: folders and zip files, with anything else among them.

use super::hand_in::{self, MAX_BYTES, START_BYTES, is_hand_in};
use super::submission::Submission;
use crate::base::diagnostic::{Diagnostics, Outcome, Place, excerpt};
use crate::publish::exercise::Exercise;
use std::fmt::Display;
use std::fs::File;
use std::io::{self, BufReader, Cursor, Read, Seek};
use std::path::Path;
use walkdir::WalkDir;
use zip::ZipArchive;

const MAX_FILES: usize = 50_000;
/// Of any other file than a hand-in or a zip, only the start is unpacked.
const MAX_UNPACKED_BYTES: u64 = 128 << 20;
/// A student may zip their hand-in, and the platform all of those.
const MAX_ZIP_DEPTH: usize = 3;

pub struct Download<'a> {
    exercise: &'a Exercise,
    pub hand_ins: Vec<Submission>,
    /// The names of the other files.
    pub passed_over: Vec<String>,
    /// A fault in one hand-in doesn't end the search.
    pub faults: Diagnostics,
    files: usize,
    unpacked: u64,
}

impl<'a> Download<'a> {
    pub fn new(exercise: &'a Exercise) -> Self {
        let faults = Diagnostics::default();
        Self { exercise, hand_ins: Vec::new(), passed_over: Vec::new(), faults, files: 0, unpacked: 0 }
    }

    /// Searches a folder, a zip file or one hand-in.
    pub fn search(&mut self, path: &Path) -> Outcome<()> {
        for entry in WalkDir::new(path).follow_links(true).sort_by_file_name() {
            let entry = entry
                .map_err(|error| unreadable(&error.path().unwrap_or(path).display().to_string(), &error))?;
            let name = entry.path().display().to_string();
            if entry.file_type().is_file() {
                let file =
                    BufReader::new(File::open(entry.path()).map_err(|error| unreadable(&name, error))?);
                if has_zip_name(&name) {
                    self.search_zip(&name, file, 1)
                } else {
                    self.take(&name, file, 0)
                }?;
            }
        }
        Ok(())
    }

    fn search_zip(&mut self, name: &str, file: impl Read + Seek, depth: usize) -> Outcome<()> {
        let mut archive = ZipArchive::new(file).map_err(|error| unreadable(name, error))?;
        for index in 0..archive.len() {
            let mut entry = archive.by_index(index).map_err(|error| unreadable(name, error))?;
            let inner = String::from_utf8_lossy(entry.name_raw()).replace(char::is_control, " ");
            if !entry.is_dir() {
                self.take(&format!("{name}/{inner}"), &mut entry as &mut dyn Read, depth)?;
            }
        }
        Ok(())
    }

    /// Looks at one file, which lies within `depth` zip files.
    fn take(&mut self, name: &str, mut file: impl Read, depth: usize) -> Outcome<()> {
        self.files += 1;
        if self.files > MAX_FILES {
            return too_large(name, "50,000 files");
        }
        // macOS and Windows add these to any folder.
        if name
            .split(['/', '\\'])
            .any(|part| part.starts_with("._") || matches!(part, ".DS_Store" | "Thumbs.db"))
        {
            return Ok(());
        }
        let mut bytes = Vec::new();
        self.unpack(name, &mut file, START_BYTES, &mut bytes)?;
        if is_hand_in(&bytes) {
            self.unpack(name, &mut file, MAX_BYTES, &mut bytes)?;
            self.hand_ins.extend(self.faults.keep(hand_in::read(name, &bytes, self.exercise)));
        } else if has_zip_name(name) && depth < MAX_ZIP_DEPTH {
            self.unpack(name, &mut file, u64::MAX, &mut bytes)?;
            self.search_zip(name, Cursor::new(bytes), depth + 1)?;
        } else {
            self.passed_over.push(name.to_owned());
        }
        Ok(())
    }

    /// Reads at most `most` more bytes. The sizes that a zip file states may be false, so they are counted here.
    fn unpack(&mut self, name: &str, file: &mut impl Read, most: u64, bytes: &mut Vec<u8>) -> Outcome<()> {
        let mut limited = file.take(most.min(MAX_UNPACKED_BYTES + 1 - self.unpacked));
        self.unpacked += io::copy(&mut limited, bytes).map_err(|error| unreadable(name, error))?;
        if self.unpacked > MAX_UNPACKED_BYTES { too_large(name, "128 MiB unpacked") } else { Ok(()) }
    }
}

pub fn has_zip_name(name: &str) -> bool {
    name.to_lowercase().ends_with(".zip")
}

fn too_large(name: &str, limit: &str) -> Outcome<()> {
    Place::named(name).fail(
        format!("with this file, the hand-ins are over the limit of {limit}"),
        "copy the students' `.json` files into a folder of their own",
    )
}

fn unreadable(name: &str, cause: impl Display) -> Diagnostics {
    let message = format!("this is damaged, or can't be read: {}", excerpt(&cause.to_string()));
    Place::named(name).error(message, "download it again, or unpack it and give the folder").into()
}
