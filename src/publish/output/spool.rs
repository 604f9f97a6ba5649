//! Finished bytes wait in a temporary file, so that a run's memory doesn't grow with its output.
//!
//! The file has no name, so the system removes it however the process ends, and no other user can open it.

use std::fs::File;
use std::io::{self, Read, Seek, SeekFrom, Write};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

/// Fewer bytes than this aren't worth a trip to the disk.
const MIN_SPOOLED: usize = 512;
/// A file this long is followed by another, and goes with the last chunk in it. So `serve` never fills the disk.
const MAX_SPOOL_LENGTH: u64 = 128 << 20;

static CURRENT: Mutex<Option<Arc<Mutex<File>>>> = Mutex::new(None);

/// Some of a file's bytes. A clone shares them.
#[derive(Debug, Clone)]
pub struct Chunk(Store);

#[derive(Debug, Clone)]
enum Store {
    Memory(Arc<[u8]>),
    Spool { file: Arc<Mutex<File>>, start: u64, length: usize },
}

impl Default for Chunk {
    fn default() -> Self {
        Self::new([])
    }
}

impl Chunk {
    /// The bytes stay in memory where the temporary folder is full or missing.
    pub fn new(bytes: impl AsRef<[u8]>) -> Self {
        let bytes = bytes.as_ref();
        let spooled = if bytes.len() < MIN_SPOOLED { None } else { append(bytes).ok() };
        Self(spooled.unwrap_or_else(|| Store::Memory(bytes.into())))
    }

    pub fn bytes(&self) -> Vec<u8> {
        match &self.0 {
            Store::Memory(bytes) => bytes.to_vec(),
            Store::Spool { file, start, length } => {
                let (mut bytes, mut file) = (vec![0; *length], lock(file));
                let read = file.seek(SeekFrom::Start(*start)).and_then(|_| file.read_exact(&mut bytes));
                read.expect("only this process can reach the file, and it wrote these bytes");
                bytes
            }
        }
    }
}

fn append(bytes: &[u8]) -> io::Result<Store> {
    let mut current = lock(&CURRENT);
    let shared = match current.clone() {
        Some(shared) => shared,
        None => Arc::clone(current.insert(Arc::new(Mutex::new(tempfile::tempfile()?)))),
    };
    let mut file = lock(&shared);
    let start = file.seek(SeekFrom::End(0))?;
    file.write_all(bytes)?;
    if start + bytes.len() as u64 > MAX_SPOOL_LENGTH {
        *current = None;
    }
    Ok(Store::Spool { file: Arc::clone(&shared), start, length: bytes.len() })
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}

#[cfg(test)]
mod tests {
    use super::*;
    use rayon::prelude::*;

    #[test]
    fn chunks_made_at_once_keep_their_own_bytes_across_several_files() {
        let bytes = |index: u8| vec![index; [0, 1, MIN_SPOOLED, 3 << 20][usize::from(index % 4)]];
        let chunks: Vec<Chunk> = (0..200).into_par_iter().map(|index| Chunk::new(bytes(index))).collect();
        assert!(chunks.par_iter().zip(0..200).all(|(chunk, index)| chunk.bytes() == bytes(index)));
        let files = chunks.iter().filter_map(|chunk| match &chunk.0 {
            Store::Spool { file, .. } => Some(Arc::as_ptr(file)),
            Store::Memory(_) => None,
        });
        assert!(std::collections::HashSet::<_>::from_iter(files).len() > 1);
    }
}
