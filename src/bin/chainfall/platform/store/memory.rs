//! Storage in memory for the tests. Any number of windows may share it, and it fails on demand.

use std::cell::{Cell, RefCell};
use std::collections::BTreeMap;
use std::io::{self, ErrorKind};
use std::rc::Rc;

use super::Storage;

#[derive(Clone, Default)]
pub struct Memory(Rc<Shared>);

#[derive(Default)]
pub struct Shared {
    /// Each with its stamp.
    files: RefCell<BTreeMap<String, (Vec<u8>, u64)>>,
    pub bytes_written: Cell<usize>,
    /// The writes and removals that may yet succeed, before all fail.
    pub fuse: Cell<Option<usize>>,
    /// Whether the first to fail takes effect all the same.
    pub fails_late: Cell<bool>,
    /// The most bytes that it holds.
    pub room: Cell<Option<usize>>,
}

impl std::ops::Deref for Memory {
    type Target = Shared;

    fn deref(&self) -> &Shared {
        &self.0
    }
}

impl Memory {
    pub fn copy(&self) -> Self {
        Self(Rc::new(Shared {
            files: self.files.clone(),
            bytes_written: self.bytes_written.clone(),
            ..Shared::default()
        }))
    }

    pub fn names(&self, folder: &str) -> Vec<String> {
        self.list(folder).unwrap().into_iter().map(|(name, _)| name).collect()
    }

    pub fn size(&self) -> usize {
        self.files.borrow().values().map(|(bytes, _)| bytes.len()).sum()
    }

    fn change(&self, change: impl FnOnce(&mut BTreeMap<String, (Vec<u8>, u64)>) -> io::Result<()>) -> io::Result<()> {
        let left = self.fuse.replace(self.fuse.get().map(|left| left.saturating_sub(1)));
        if left != Some(0) || self.fails_late.take() {
            change(&mut self.files.borrow_mut())?;
        }
        if left == Some(0) { Err(ErrorKind::ReadOnlyFilesystem.into()) } else { Ok(()) }
    }
}

impl Storage for Memory {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.files.borrow().get(name).map(|(bytes, _)| bytes.clone()))
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        if self.room.get().is_some_and(|room| self.size() + bytes.len() > room) {
            return Err(io::Error::other("it is full"));
        }
        self.bytes_written.set(self.bytes_written.get() + bytes.len());
        self.change(|files| {
            files.insert(name.into(), (bytes.into(), self.bytes_written.get() as u64));
            Ok(())
        })
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.change(|files| files.remove(name).map(drop).ok_or(ErrorKind::NotFound.into()))
    }

    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.change(|files| {
            files.remove(from).map(|file| _ = files.insert(to.into(), file)).ok_or(ErrorKind::NotFound.into())
        })
    }

    fn list(&self, folder: &str) -> io::Result<Vec<(String, u64)>> {
        let entry = |(path, (_, stamp)): (&String, &(Vec<u8>, u64))| {
            let (parent, name) = path.rsplit_once('/').unwrap_or(("", path));
            (parent == folder).then(|| (name.to_owned(), *stamp))
        };
        Ok(self.files.borrow().iter().filter_map(entry).collect())
    }

    fn locate(&self, name: &str) -> String {
        name.into()
    }

    fn lock(&self) -> impl Sized + use<> {}
}
