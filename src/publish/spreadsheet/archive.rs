//! Opens a zip file, once it is known to be whole and of a bearable size.

use crate::base::diagnostic::{Diagnostics, Outcome, Place, excerpt};
use std::fmt::Display;
use std::io::{Cursor, Read, copy, sink};
use zip::ZipArchive;

const MAX_UNPACKED_BYTES: u64 = 128 << 20;

pub fn is_zip(bytes: &[u8]) -> bool {
    bytes.starts_with(b"PK\x03\x04")
}

/// Unpacks every entry once and keeps nothing, since the sizes that a zip file states may be false.
pub fn open<'a>(name: &str, bytes: &'a [u8]) -> Outcome<ZipArchive<Cursor<&'a [u8]>>> {
    let mut archive = ZipArchive::new(Cursor::new(bytes)).map_err(|error| damaged(name, error))?;
    let mut unpacked = 0;
    for index in 0..archive.len() {
        let entry = archive.by_index(index).map_err(|error| damaged(name, error))?;
        let mut entry = entry.take(MAX_UNPACKED_BYTES + 1 - unpacked);
        unpacked += copy(&mut entry, &mut sink()).map_err(|error| damaged(name, error))?;
        if unpacked > MAX_UNPACKED_BYTES {
            return Place::named(name).fail(
                "this file unpacks to over the limit of 128 MiB",
                "copy what is needed into a new file",
            );
        }
    }
    Ok(archive)
}

pub fn damaged(name: &str, cause: impl Display) -> Diagnostics {
    let message = format!("this file is damaged, or isn't a workbook: {}", excerpt(&cause.to_string()));
    Place::named(name).error(message, "download it again, or open it and save it as .xlsx or CSV").into()
}
