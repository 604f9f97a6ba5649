//! A file's bytes while they wait to be written.

use super::manifest::Digest;
use super::spool::Part;
use std::io::{self, BufWriter, Write};
use xxhash_rust::xxh3::Xxh3;

/// A file's content. It is in parts, so that one as long as the whole course is never in memory at once.
#[derive(Debug, Clone)]
pub struct Content {
    parts: Box<[Part]>,
    pub(super) xxh3: Digest,
}

impl Content {
    pub fn new(bytes: impl AsRef<[u8]>) -> Self {
        Self { xxh3: Digest::of(bytes.as_ref()), parts: [Part::new(bytes)].into() }
    }

    pub fn joined(parts: impl IntoIterator<Item = Part>) -> Self {
        let parts: Box<[Part]> = parts.into_iter().collect();
        Self { xxh3: Digest(hashed(&parts).digest()), parts }
    }

    pub fn list(open: &str, items: Vec<Part>, between: &str, close: &str) -> Self {
        let between = Part::new(between);
        let items = items.into_iter().flat_map(|item| [between.clone(), item]).skip(1);
        Self::joined([Part::new(open)].into_iter().chain(items).chain([Part::new(close)]))
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.parts.iter().map(Part::bytes).collect::<Vec<_>>().concat()
    }

    /// Returns the hash by which stamps name what a file was made from.
    pub fn version(&self) -> u128 {
        hashed(&self.parts).digest128()
    }

    pub(super) fn write_to(&self, file: impl Write) -> io::Result<()> {
        let mut file = BufWriter::new(file);
        self.parts.iter().try_for_each(|part| file.write_all(&part.bytes()))?;
        file.flush()
    }
}

fn hashed(parts: &[Part]) -> Xxh3 {
    let mut hasher = Xxh3::new();
    parts.iter().for_each(|part| hasher.update(&part.bytes()));
    hasher
}
