//! Storage in a folder: the platform's data folder, or `CHAINFALL_HOME`.

use std::fs::{self, File};
use std::io::{self, ErrorKind, Read};
use std::path::PathBuf;

use crate::files::write_atomically;
use crate::platform::store::Storage;

const MAX_FILE: u64 = 64 << 20;

pub struct Disk {
    home: PathBuf,
}

impl Disk {
    pub fn new() -> Self {
        let chosen = std::env::var_os("CHAINFALL_HOME").filter(|home| !home.is_empty()).map(PathBuf::from);
        let usual = || directories::BaseDirs::new().map(|folders| folders.data_dir().join("chainfall"));
        Self::at(chosen.or_else(usual).unwrap_or_else(|| ".chainfall".into()))
    }

    pub fn at(home: PathBuf) -> Self {
        Self { home }
    }
}

impl Storage for Disk {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        let file = match File::open(self.home.join(name)) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(None),
            file => file?,
        };
        if file.metadata()?.len() > MAX_FILE {
            return Err(io::Error::other(format!("it is larger than {} MB", MAX_FILE >> 20)));
        }
        let mut bytes = Vec::new();
        file.take(MAX_FILE).read_to_end(&mut bytes)?;
        Ok(Some(bytes))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        let path = self.home.join(name);
        fs::create_dir_all(path.parent().unwrap_or(&self.home))?;
        write_atomically(&path, bytes)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        fs::remove_file(self.home.join(name))
    }

    fn list(&self, folder: &str) -> Vec<String> {
        let entries = fs::read_dir(self.home.join(folder)).into_iter().flatten().flatten();
        let names =
            entries.filter(|entry| entry.path().is_file()).filter_map(|file| file.file_name().into_string().ok());
        names.filter(|name| !name.starts_with('.')).collect()
    }

    fn locate(&self, name: &str) -> String {
        self.home.join(name).display().to_string()
    }

    /// The system lets go of the lock when a program dies, so none is ever left behind.
    fn lock(&self) -> io::Result<impl Sized + use<>> {
        fs::create_dir_all(&self.home)?;
        let file = File::create(self.home.join(".lock"))?;
        match file.lock() {
            Err(error) if error.kind() != ErrorKind::Unsupported => Err(error),
            _ => Ok(file),
        }
    }
}
