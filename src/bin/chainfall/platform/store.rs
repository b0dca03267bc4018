//! Keeps the player's progress and files safe, on top of any storage.

use std::io;

use crate::app::{Change, Folder, Input, Progress};

const PROGRESS: &str = "progress.ron";
const MAX_TITLE: usize = 48;

/// Files with names such as `packs/mine.ron`.
pub trait Storage {
    /// `None` if there is no such file.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Writes all of it, or leaves things as they were.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    /// The names of the files in a folder, without the folder's own.
    fn list(&self, folder: &str) -> Vec<String>;

    /// Where a person would find the file.
    fn locate(&self, name: &str) -> String;

    /// Keeps other windows from writing until the result is dropped.
    fn lock(&self) -> io::Result<impl Sized>;
}

pub struct Store<S> {
    storage: S,
    /// Changes that storage has yet to take. After a failure they are tried again with the next one.
    unsaved: Vec<Change>,
    due: bool,
    failing: bool,
}

impl<S: Storage> Store<S> {
    pub fn new(storage: S) -> Self {
        Self { storage, unsaved: Vec::new(), due: false, failing: false }
    }

    /// The stored progress, or a fresh start and the reason for it.
    pub fn load(&mut self) -> (Progress, Option<String>) {
        // A sound file is read without the lock, which a read-only folder could not give.
        match self.storage.read(PROGRESS).map(|bytes| bytes.as_deref().map(Progress::from_bytes)) {
            Ok(None) => (Progress::default(), None),
            Ok(Some(Ok(progress))) => (progress, None),
            Ok(Some(Err(_))) | Err(_) => {
                self.due = true;
                (Progress::default(), self.flush())
            }
        }
    }

    pub fn record(&mut self, change: Change) {
        self.unsaved.push(change);
        self.due = true;
    }

    /// Stores what was recorded. Returns anything that the player should be told.
    pub fn flush(&mut self) -> Option<String> {
        if !std::mem::take(&mut self.due) {
            return None;
        }
        let result = self.rewrite();
        let was_failing = std::mem::replace(&mut self.failing, result.is_err());
        match result {
            Ok(notice) => {
                self.unsaved.clear();
                notice
            }
            Err(_) if was_failing => None,
            Err(error) => Some(format!("Progress is not being saved to {}: {error}", self.storage.locate(PROGRESS))),
        }
    }

    /// Applies the changes to what is stored now, which another window may have added to.
    fn rewrite(&self) -> io::Result<Option<String>> {
        let _lock = self.storage.lock()?;
        let (mut progress, mut notice) = Default::default();
        if let Some(bytes) = self.storage.read(PROGRESS)? {
            match Progress::from_bytes(&bytes) {
                Ok(stored) => progress = stored,
                Err(problem) => {
                    let kept = self.write_new("progress-set-aside", "ron", &bytes)?;
                    notice = Some(format!("Your progress file {problem}. It is kept as {kept}, and a new one begins."));
                }
            }
        }
        self.unsaved.iter().for_each(|change| change(&mut progress));
        self.storage.write(PROGRESS, progress.into_ron().as_bytes())?;
        Ok(notice)
    }

    /// Writes under the first name that is free, or that holds the same bytes already. Returns where.
    fn write_new(&self, stem: &str, ending: &str, bytes: &[u8]) -> io::Result<String> {
        let mut name = format!("{stem}.{ending}");
        for number in 2.. {
            match self.storage.read(&name)? {
                Some(other) if other != bytes => name = format!("{stem}-{number}.{ending}"),
                _ => break,
            }
        }
        self.storage.write(&name, bytes)?;
        Ok(self.storage.locate(&name))
    }

    pub fn save(&self, folder: Folder, title: &str, ending: &str, bytes: &[u8]) -> Input {
        let stem = format!("{}/{}", folder.name(), file_stem(title));
        Input::Notice(match self.storage.lock().and_then(|_lock| self.write_new(&stem, ending, bytes)) {
            Ok(place) => format!("Saved as {place}"),
            Err(error) => format!("Could not save in {}: {error}", self.storage.locate(folder.name())),
        })
    }

    pub fn list(&self, folder: Folder) -> Input {
        let mut names = self.storage.list(folder.name());
        names.sort_by_key(|name| name.to_lowercase());
        Input::Listed(folder, names)
    }

    pub fn invite(&self, folder: Folder) -> Input {
        Input::Notice(format!(
            "Put your files in {}, then come back to this screen",
            self.storage.locate(folder.name())
        ))
    }

    pub fn open(&self, folder: Folder, name: String) -> Input {
        match self.storage.read(&format!("{}/{name}", folder.name())) {
            Ok(Some(bytes)) => Input::Opened { folder, name, bytes },
            Ok(None) => Input::Notice(format!("{name} is no longer there")),
            Err(error) => Input::Notice(format!("Could not read {name}: {error}")),
        }
    }
}

/// The letters and digits of a title, so that no title can name another folder or a device.
pub fn file_stem(title: &str) -> String {
    let title: String = title.to_lowercase().chars().take(MAX_TITLE).collect();
    let words: Vec<_> = title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem = words.join("-");
    let numbered_device = stem.len() == 4 && (stem.starts_with("com") || stem.starts_with("lpt"));
    match stem.as_str() {
        "" => "untitled".into(),
        "con" | "prn" | "aux" | "nul" => stem + "-1",
        _ if numbered_device && stem.ends_with(char::is_numeric) => stem + "-1",
        _ => stem,
    }
}
