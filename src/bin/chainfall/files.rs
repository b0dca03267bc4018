//! Writing files so that nothing is lost.

use std::fs::{self, OpenOptions};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use atomic_write_file::AtomicWriteFile;

/// Replaces the file at `path` in one step: after a crash or a full disk, it is either the old one or the new one.
pub fn write_atomically(path: &Path, bytes: &[u8]) -> io::Result<()> {
    match Destination::of(path)? {
        Destination::StandardOutput => io::stdout().write_all(bytes).and_then(|()| io::stdout().flush()),
        Destination::Stream => OpenOptions::new().append(true).open(path)?.write_all(bytes),
        Destination::File(path) => {
            let mut file = begin(&path)?;
            file.write_all(bytes)?;
            file.commit()
        }
    }
}

/// Fails if [`write_atomically`] plainly would, so that long work need not be done in vain. It changes nothing.
pub fn check_writable(path: &Path) -> io::Result<()> {
    if let Destination::File(path) = Destination::of(path)? { begin(&path)?.discard() } else { Ok(()) }
}

enum Destination {
    StandardOutput,
    /// A pipe, a device or a file that the shell has opened. It is added to, and never replaced.
    Stream,
    /// A file, which need not exist yet. It is at the end of any links, so that they stay links.
    File(PathBuf),
}

impl Destination {
    fn of(path: &Path) -> io::Result<Self> {
        const MOST_LINKS: usize = 40;
        let mut path = std::path::absolute(path)?;
        for _ in 0..MOST_LINKS {
            let folder = path.parent().unwrap_or(&path);
            // `/dev/stdout` leads through here to whatever the shell has opened, which may be a plain file.
            if fs::canonicalize(folder).is_ok_and(|folder| holds_open_files(&folder)) {
                return Ok(if path.ends_with("1") { Self::StandardOutput } else { Self::Stream });
            }
            match fs::read_link(&path) {
                Ok(target) => path = folder.join(target),
                Err(_) if fs::metadata(&path).is_ok_and(|found| !found.is_file() && !found.is_dir()) => {
                    return Ok(Self::Stream);
                }
                Err(_) => return Ok(Self::File(path)),
            }
        }
        Err(io::Error::other("its links go round in a circle"))
    }
}

fn holds_open_files(folder: &Path) -> bool {
    folder == "/dev/fd" || folder == Path::new(&format!("/proc/{}/fd", std::process::id()))
}

fn begin(path: &Path) -> io::Result<AtomicWriteFile> {
    match fs::metadata(path) {
        Ok(found) if found.is_dir() => Err(io::Error::new(io::ErrorKind::IsADirectory, "it is a folder")),
        Ok(found) if found.permissions().readonly() => {
            Err(io::Error::new(io::ErrorKind::PermissionDenied, "it is read-only"))
        }
        _ => AtomicWriteFile::open(path),
    }
}
