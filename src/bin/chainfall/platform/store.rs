//! Keeps the player's progress and files safe, on top of any storage.

use std::io;

use crate::app::{Change, File, FileAnswer, FileRequest, Folder, Place, Progress, is_device};

const PROGRESS: &str = "progress.ron";
const PLACE: &str = "place.json";
const MAX_TITLE: usize = 48;

/// Files with names such as `packs/mine.ron`.
pub trait Storage {
    /// `None` if there is no such file.
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>>;

    /// Writes all of it, or leaves things as they were.
    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()>;

    fn remove(&self, name: &str) -> io::Result<()>;

    /// The names of the files in a folder, without the folder's own.
    fn list(&self, folder: &str) -> Vec<String>;

    /// Where a person would find the file.
    fn locate(&self, name: &str) -> String;

    /// Keeps other windows from writing until the result is dropped.
    fn lock(&self) -> io::Result<impl Sized + use<Self>>;
}

pub struct Store<S> {
    storage: S,
    /// Changes that storage has yet to take. After a failure they are tried again at each flush.
    unsaved: Vec<Change>,
    failing: bool,
    /// What was last written, which saves reading it again unless another window has written since.
    written: Option<(String, Progress)>,
}

impl<S: Storage> Store<S> {
    pub fn new(storage: S) -> Self {
        Self { storage, unsaved: Vec::new(), failing: false, written: None }
    }

    /// The stored progress, or a fresh start and the reason for it.
    pub fn load(&mut self) -> (Progress, Option<String>) {
        // A sound file is read without the lock, which a read-only folder could not give.
        match self.storage.read(PROGRESS).map(|bytes| bytes.as_deref().map(Progress::from_bytes)) {
            Ok(None) => (Progress::default(), None),
            Ok(Some(Ok(progress))) => (progress, None),
            Ok(Some(Err(_))) | Err(_) => {
                self.record(Box::new(|_| {}));
                (Progress::default(), self.flush())
            }
        }
    }

    pub fn record(&mut self, change: Change) {
        self.unsaved.push(change);
    }

    /// Whether the last flush failed, so that another is worth trying.
    pub fn is_behind(&self) -> bool {
        self.failing
    }

    /// Stores what was recorded. Returns anything that the player should be told.
    pub fn flush(&mut self) -> Option<String> {
        if self.unsaved.is_empty() {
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
    fn rewrite(&mut self) -> io::Result<Option<String>> {
        let written = self.written.take();
        let _lock = self.storage.lock()?;
        let mut notice = None;
        let mut progress = match (self.storage.read(PROGRESS)?, written) {
            (None, _) => Progress::default(),
            (Some(bytes), Some((text, progress))) if bytes == text.as_bytes() => progress,
            (Some(bytes), _) => match Progress::from_bytes(&bytes) {
                Ok(stored) => stored,
                Err(problem) => {
                    let kept = self.write_new("progress-set-aside", "ron", &bytes)?;
                    notice = Some(format!("Your progress file {problem}. It is kept as {kept}, and a new one begins."));
                    Progress::default()
                }
            },
        };
        self.unsaved.iter().for_each(|change| change(&mut progress));
        let text = progress.to_ron();
        self.storage.write(PROGRESS, text.as_bytes())?;
        self.written = Some((text, progress));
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

    /// Where the player was when a window last closed.
    pub fn place(&self) -> Place {
        Place::from_json(&self.storage.read(PLACE).ok().flatten().unwrap_or_default())
    }

    /// A place holds nothing that was earned, so a failure to write it is not worth telling.
    pub fn keep_place(&self, place: &Place) {
        _ = self.storage.write(PLACE, &place.to_json());
    }

    /// Carries out a request, or says why not.
    pub fn file(&self, request: FileRequest) -> Result<FileAnswer, String> {
        let (folder, outcome) = match request {
            FileRequest::List(folder) => {
                let mut names = self.storage.list(folder.name());
                names.sort_by_key(|name| name.to_lowercase());
                return Ok(FileAnswer::Names(names));
            }
            FileRequest::Read(folder, name) => {
                return match self.storage.read(&path(folder, &name)) {
                    Ok(Some(bytes)) => Ok(FileAnswer::File(File { folder, name, bytes })),
                    Ok(None) => Err(format!("{name} is no longer there")),
                    Err(error) => Err(format!("Could not read {name}: {error}")),
                };
            }
            FileRequest::Pick(folder) => {
                return Err(format!(
                    "Put your files in {}, then come back to this screen",
                    self.storage.locate(folder.name())
                ));
            }
            FileRequest::Save { folder, title, ending, bytes } => {
                let save = || self.write_new(&path(folder, &file_stem(&title)), ending, &bytes);
                (folder, self.locked(save).map(|place| format!("Saved as {place}")))
            }
            FileRequest::Write(File { folder, name, bytes }) => {
                let path = path(folder, &name);
                let outcome = self.locked(|| self.storage.write(&path, &bytes));
                (folder, outcome.map(|()| format!("Saved as {}", self.storage.locate(&path))))
            }
            FileRequest::Rename { folder, from, to } => (
                folder,
                self.locked(|| self.rename(&path(folder, &from), &path(folder, &to))).map(|()| "Renamed".into()),
            ),
            FileRequest::Remove(folder, name) => {
                (folder, self.locked(|| self.storage.remove(&path(folder, &name))).map(|()| "Removed".into()))
            }
        };
        outcome
            .map(FileAnswer::Done)
            .map_err(|error| format!("Could not save in {}: {error}", self.storage.locate(folder.name())))
    }

    fn locked<T>(&self, work: impl FnOnce() -> io::Result<T>) -> io::Result<T> {
        let _lock = self.storage.lock()?;
        work()
    }

    /// The old name goes last, so that a failure halfway leaves two copies and never none.
    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        if self.storage.read(to)?.is_some() {
            return Err(io::Error::other("another file has that name"));
        }
        let bytes = self.storage.read(from)?.ok_or_else(|| io::Error::other("the file is no longer there"))?;
        self.storage.write(to, &bytes)?;
        self.storage.remove(from)
    }
}

fn path(folder: Folder, name: &str) -> String {
    format!("{}/{name}", folder.name())
}

/// The letters and digits of a title, so that no title can name another folder or a device.
pub fn file_stem(title: &str) -> String {
    let title: String = title.to_lowercase().chars().take(MAX_TITLE).collect();
    let words: Vec<_> = title.split(|letter: char| !letter.is_alphanumeric()).filter(|word| !word.is_empty()).collect();
    let stem = words.join("-");
    match stem.as_str() {
        "" => "untitled".into(),
        _ if is_device(&stem) => stem + "-1",
        _ => stem,
    }
}
