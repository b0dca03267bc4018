//! Storage in memory, which any number of windows may share.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::io;
use std::rc::Rc;

use crate::platform::store::Storage;

#[derive(Clone, Default)]
pub struct Memory(pub Rc<RefCell<BTreeMap<String, Vec<u8>>>>);

impl Memory {
    pub fn copy(&self) -> Self {
        Self(Rc::new(RefCell::clone(&self.0)))
    }
}

impl Storage for Memory {
    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        Ok(self.0.borrow().get(name).cloned())
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.0.borrow_mut().insert(name.into(), bytes.into());
        Ok(())
    }

    fn remove(&self, name: &str) -> io::Result<()> {
        self.0.borrow_mut().remove(name).map(drop).ok_or(io::ErrorKind::NotFound.into())
    }

    fn list(&self, folder: &str) -> Vec<String> {
        self.0.borrow().keys().filter_map(|name| Some(name.strip_prefix(folder)?.strip_prefix('/')?.into())).collect()
    }

    fn locate(&self, name: &str) -> String {
        name.into()
    }

    fn lock(&self) -> io::Result<impl Sized + use<>> {
        Ok(())
    }
}
