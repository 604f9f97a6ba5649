//! Reads users' files, within a limit on their size, and lists their fonts.

use crate::base::diagnostic::{Diagnostic, Outcome, Place, SourceFile};
use crate::base::source::decode;
use std::io::Read;
use std::path::Path;
use std::sync::{Arc, LazyLock};

const MAX_BYTES: u64 = 16 << 20;

/// Reads a text file. `name` is what diagnostics call it.
pub fn read_text(path: &Path, name: &str) -> Outcome<Arc<SourceFile>> {
    decode(name, &read_bytes(path, name)?, None)
}

pub fn read_bytes(path: &Path, name: &str) -> Outcome<Vec<u8>> {
    read_stream(std::fs::File::open(path).map_err(|error| unreadable(name, &error))?, name)
}

pub fn read_stream(stream: impl Read, name: &str) -> Outcome<Vec<u8>> {
    let mut bytes = Vec::with_capacity(8 << 10);
    stream.take(MAX_BYTES + 1).read_to_end(&mut bytes).map_err(|error| unreadable(name, &error))?;
    if bytes.len() as u64 > MAX_BYTES {
        return Place::named(name)
            .fail("this file is over the limit of 16 MiB", "split it into smaller files");
    }
    Ok(bytes)
}

pub fn installed_fonts() -> fontdb::Database {
    static FONTS: LazyLock<fontdb::Database> = LazyLock::new(|| {
        let mut fonts = fontdb::Database::new();
        fonts.load_system_fonts();
        fonts
    });
    FONTS.clone()
}

fn unreadable(name: &str, error: &std::io::Error) -> Diagnostic {
    Place::named(name)
        .error(format!("can't read this file: {error}"), "check its name, and that it is a file you may read")
}

#[cfg(test)]
mod tests {
    #[test]
    fn an_endless_stream_is_refused_at_the_size_limit() {
        let refusal = super::read_stream(std::io::repeat(b' '), "t").unwrap_err();
        assert!(refusal.render(false).contains("16 MiB"));
    }
}
