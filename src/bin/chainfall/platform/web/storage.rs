//! Storage in the browser's local storage, for presets and the place.

use std::io;

use super::bridge;
use crate::platform::store::Storage;

pub struct LocalStorage;

impl Storage for LocalStorage {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        bridge::call("readStored", name, &[])
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        bridge::call("writeStored", name, bytes).map(drop)
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        bridge::call("removeStored", name, &[]).map(drop)
    }

    /// The old name goes last, so that a failure halfway leaves two copies and never none.
    fn rename(&self, from: &str, to: &str) -> io::Result<()> {
        self.write(to, &self.read(from)?.ok_or_else(|| io::Error::other("the file is no longer there"))?)?;
        self.remove(from)
    }

    /// Only documents need stamps, and those are not kept here.
    fn list(&self, folder: &str) -> io::Result<Vec<(String, u64)>> {
        let names: Vec<String> = bridge::decode(bridge::call("listStored", folder, &[])?);
        Ok(names.into_iter().map(|name| (name, 0)).collect())
    }

    fn locate(&self, name: &str) -> String {
        format!("{name} in this browser's storage")
    }

    /// Local storage has no lock.
    fn lock(&self) -> impl Sized + use<> {}
}
