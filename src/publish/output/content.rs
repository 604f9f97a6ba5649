//! A file's bytes while they wait to be written.

use super::manifest::Digest;
use super::spool::Chunk;
use std::io::{self, BufWriter, Write};
use xxhash_rust::xxh3::Xxh3;

/// A file's content. It is in chunks, so that one as long as the whole course is never in memory at once.
#[derive(Debug, Clone)]
pub struct Content {
    chunks: Box<[Chunk]>,
    pub(super) xxh3: Digest,
}

impl Content {
    pub fn new(bytes: impl AsRef<[u8]>) -> Self {
        Self { xxh3: Digest::of(bytes.as_ref()), chunks: [Chunk::new(bytes)].into() }
    }

    pub fn joined(chunks: impl IntoIterator<Item = Chunk>) -> Self {
        let chunks: Box<[Chunk]> = chunks.into_iter().collect();
        Self { xxh3: Digest(hashed(&chunks).digest()), chunks }
    }

    pub fn list(open: &str, items: Vec<Chunk>, between: &str, close: &str) -> Self {
        let between = Chunk::new(between);
        let items = items.into_iter().flat_map(|item| [between.clone(), item]).skip(1);
        Self::joined([Chunk::new(open)].into_iter().chain(items).chain([Chunk::new(close)]))
    }

    pub fn bytes(&self) -> Vec<u8> {
        self.chunks.iter().map(Chunk::bytes).collect::<Vec<_>>().concat()
    }

    /// Returns the hash by which stamps name what a file was made from.
    pub fn version(&self) -> u128 {
        hashed(&self.chunks).digest128()
    }

    pub(super) fn write_to(&self, file: impl Write) -> io::Result<()> {
        let mut file = BufWriter::new(file);
        self.chunks.iter().try_for_each(|chunk| file.write_all(&chunk.bytes()))?;
        file.flush()
    }
}

fn hashed(chunks: &[Chunk]) -> Xxh3 {
    let mut hasher = Xxh3::new();
    chunks.iter().for_each(|chunk| hasher.update(&chunk.bytes()));
    hasher
}
