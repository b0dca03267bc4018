//! Writing files so that nothing is lost.

use std::fs;
use std::io::{self, Write};
use std::path::Path;

use atomic_write_file::AtomicWriteFile;

/// Replaces the file at `path` in one step: after a crash or a full disk, it is either the old one or the new one.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    if is_a_stream(path) {
        return fs::write(path, bytes);
    }
    let mut file = begin(path)?;
    file.write_all(bytes)?;
    file.commit()
}

/// Fails if [`write_atomically`] plainly would, so that long work need not be done in vain. It changes nothing.
pub fn check_writable(path: &Path) -> io::Result<()> {
    if is_a_stream(path) { Ok(()) } else { begin(path)?.discard() }
}

/// A pipe or a device, such as `/dev/stdout`, must be written to and never replaced.
fn is_a_stream(path: &Path) -> bool {
    fs::metadata(path).is_ok_and(|found| !found.is_file() && !found.is_dir())
}

fn begin(path: &Path) -> io::Result<AtomicWriteFile> {
    match fs::metadata(path) {
        Ok(found) if found.is_dir() => Err(io::Error::new(io::ErrorKind::IsADirectory, "it is a folder")),
        Ok(found) if found.permissions().readonly() => {
            Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"))
        }
        // A link stays a link, and the file behind it is replaced.
        Ok(_) => AtomicWriteFile::open(fs::canonicalize(path)?),
        Err(_) => AtomicWriteFile::open(path),
    }
}
