//! Writes a single file that the user named.

use super::errors::unwritable;
use crate::base::diagnostic::{Outcome, Place};
use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::Path;

/// Writes a file so that, however this ends, it holds either its old content or the new. Missing
/// folders are made, and an unchanged file is left untouched. A link is followed, so the caller answers
/// for where it leads.
pub fn write_atomically(path: &Path, content: &[u8]) -> Outcome<()> {
    Ok(replace(path, content).map_err(|error| unwritable(path, &error))?)
}

/// Writes a file that isn't there yet, and refuses to touch one that is.
pub fn write_new(path: &Path, content: &[u8]) -> Outcome<()> {
    match File::create_new(path).and_then(|mut file| file.write_all(content)) {
        Err(error) if error.kind() == ErrorKind::AlreadyExists => Place::named(path.display())
            .fail("this file is there already, and stays as it is", "choose another name"),
        outcome => Ok(outcome.map_err(|error| unwritable(path, &error))?),
    }
}

fn replace(path: &Path, content: &[u8]) -> io::Result<()> {
    let existing = fs::metadata(path).ok();
    let path = match &existing {
        // A device or a pipe can only be written to.
        Some(found) if !found.is_file() => return fs::write(path, content),
        Some(_) if fs::read(path).is_ok_and(|old| old == content) => return Ok(()),
        Some(found) if found.permissions().readonly() => return Err(ErrorKind::PermissionDenied.into()),
        Some(_) => path.canonicalize()?,
        None => std::path::absolute(path)?,
    };
    let folder = path.parent().unwrap_or(&path);
    fs::create_dir_all(folder)?;
    // Unlike tempfile's own files, this one gets the usual permissions.
    let mut file =
        tempfile::Builder::new().prefix(".plybook-").make_in(folder, |path| File::create_new(path))?;
    file.write_all(content)?;
    if let Some(found) = existing {
        file.as_file().set_permissions(found.permissions())?;
    }
    file.as_file().sync_all()?;
    file.persist(&path).map(drop).map_err(|failure| failure.error)
}
