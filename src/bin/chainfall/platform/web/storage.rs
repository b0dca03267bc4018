//! Storage in the browser's local storage, for progress and presets.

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

    fn list(&self, folder: &str) -> Vec<String> {
        bridge::call("listStored", folder, &[]).map(bridge::decode).unwrap_or_default()
    }

    fn locate(&self, name: &str) -> String {
        format!("{name} in this browser's storage")
    }

    /// Local storage has no lock. A change is read, made and written within one frame, and a player uses one tab at
    /// a time.
    fn lock(&self) -> io::Result<impl Sized + use<>> {
        Ok(())
    }
}
