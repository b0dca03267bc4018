//! What was saved survives damage, newer versions, a folder that cannot be written, and a second window.

use std::path::Path;
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::{fs, io, thread};

use super::desktop::{Disk, StoreThread};
use super::store::{Storage, Store};
use crate::app::{Change, FileAnswer, FileRequest, Folder, Input, Progress};

fn store(home: &Path) -> Store<Disk> {
    Store::new(Disk::at(home.into()))
}

fn finish_day(day: u32) -> Change {
    Box::new(move |progress| _ = progress.daily_sets.insert(day))
}

fn days(home: &Path) -> Vec<u32> {
    store(home).load().0.daily_sets.into_iter().collect()
}

/// A disk that refuses writes on demand. File permissions would not stop a test that runs as root.
struct Failing(Disk, Arc<AtomicBool>);

fn failing(home: &Path, read_only: &Arc<AtomicBool>) -> Store<Failing> {
    Store::new(Failing(Disk::at(home.into()), Arc::clone(read_only)))
}

impl Storage for Failing {
    fn remove(&self, name: &str) -> io::Result<()> {
        self.lock().and_then(|_| self.0.remove(name))
    }

    fn read(&self, name: &str) -> io::Result<Option<Vec<u8>>> {
        self.0.read(name)
    }

    fn write(&self, name: &str, bytes: &[u8]) -> io::Result<()> {
        self.lock().and_then(|_| self.0.write(name, bytes))
    }

    fn list(&self, folder: &str) -> Vec<String> {
        self.0.list(folder)
    }

    fn locate(&self, name: &str) -> String {
        self.0.locate(name)
    }

    fn lock(&self) -> io::Result<impl Sized + use<>> {
        if self.1.load(Relaxed) { Err(io::ErrorKind::ReadOnlyFilesystem.into()) } else { Ok(()) }
    }
}

#[test]
fn a_damaged_or_newer_file_is_set_aside_whole_and_reported() {
    let home = tempfile::tempdir().unwrap();
    let cases: [(&[u8], _, _); 4] = [
        (b"(version: 1, solved: {", "damaged", "progress-set-aside.ron"),
        (b"(version: 99, trophies: [Gold(3)])", "newer", "progress-set-aside-2.ron"),
        (b"\xff\xfe\0", "damaged", "progress-set-aside-3.ron"),
        (b"(version: 1, solved: {\"111...\": []})", "damaged", "progress-set-aside-4.ron"),
    ];
    for (bytes, problem, kept) in cases {
        fs::write(home.path().join("progress.ron"), bytes).unwrap();
        let (progress, notice) = store(home.path()).load();
        assert_eq!(progress, Progress::default());
        assert!(notice.as_ref().is_some_and(|notice| notice.contains(problem) && notice.contains(kept)), "{notice:?}");
        assert_eq!(fs::read(home.path().join(kept)).unwrap(), bytes);
        assert_eq!(store(home.path()).load().1, None, "it is reported once");
    }
}

#[test]
fn a_file_that_cannot_be_read_is_never_written_over() {
    let home = tempfile::tempdir().unwrap();
    let path = home.path().join("progress.ron");
    fs::File::create(&path).unwrap().set_len(1 << 27).unwrap();
    let mut store = store(home.path());
    assert!(store.load().1.unwrap().contains("not being saved"));
    store.record(finish_day(1));
    store.flush();
    assert_eq!(fs::metadata(path).unwrap().len(), 1 << 27);
}

#[test]
fn a_read_only_folder_is_reported_once_and_caught_up_with_later() {
    let home = tempfile::tempdir().unwrap();
    let read_only = Arc::default();
    let mut store = failing(home.path(), &read_only);
    let mut finish = |day, is_read_only| {
        read_only.store(is_read_only, Relaxed);
        store.record(finish_day(day));
        (store.flush().is_some(), store.load().0.daily_sets.len())
    };
    assert_eq!([finish(1, false), finish(2, true), finish(3, true)], [(false, 1), (true, 1), (false, 1)]);
    assert_eq!(finish(4, false), (false, 4));
}

#[test]
fn two_windows_that_save_at_once_keep_each_others_progress() {
    let home = tempfile::tempdir().unwrap();
    thread::scope(|scope| {
        for first in [0, 1] {
            let home = home.path();
            scope.spawn(move || {
                let mut window = store(home);
                for day in (first..30).step_by(2) {
                    window.record(finish_day(day));
                    assert_eq!(window.flush(), None);
                }
            });
        }
    });
    assert_eq!(days(home.path()), Vec::from_iter(0..30));
}

#[test]
fn the_thread_takes_changes_while_the_disk_is_busy_and_writes_them_all_before_it_ends() {
    let home = tempfile::tempdir().unwrap();
    let mut thread = StoreThread::new(store(home.path()));
    let other_windows_lock = Disk::at(home.path().into()).lock().unwrap();
    (0..30).for_each(|day| thread.record(finish_day(day)));
    assert!(days(home.path()).is_empty() && thread.is_busy());
    drop(other_windows_lock);
    drop(thread);
    assert_eq!(days(home.path()), Vec::from_iter(0..30));
}

#[test]
fn a_win_that_could_not_be_written_is_told_of_and_written_at_quit() {
    let home = tempfile::tempdir().unwrap();
    let read_only = Arc::new(AtomicBool::new(true));
    let mut thread = StoreThread::new(failing(home.path(), &read_only));
    thread.record(finish_day(1));
    let mut inputs = Vec::new();
    while thread.is_busy() {
        inputs.extend(thread.inputs());
        thread::yield_now();
    }
    assert!(matches!(&inputs[..], [Input::Notice(notice)] if notice.contains("not being saved")), "{inputs:?}");
    read_only.store(false, Relaxed);
    drop(thread);
    assert_eq!(days(home.path()), [1]);
}

#[test]
fn a_rename_replaces_no_file() {
    let home = tempfile::tempdir().unwrap();
    let store = store(home.path());
    for title in ["a", "b"] {
        store
            .file(FileRequest::Save { folder: Folder::Packs, title: title.into(), ending: "ron", bytes: title.into() })
            .unwrap();
    }
    let rename =
        |to: &str| store.file(FileRequest::Rename { folder: Folder::Packs, from: "a.ron".into(), to: to.into() });
    assert!(rename("b.ron").is_err() && rename("c.ron").is_ok() && !home.path().join("packs/a.ron").exists());
    assert_eq!(["b", "c"].map(|name| fs::read(home.path().join(format!("packs/{name}.ron"))).unwrap()), [b"b", b"a"]);
}

#[test]
fn a_title_stays_inside_its_folder_and_replaces_no_file() {
    let home = tempfile::tempdir().unwrap();
    let store = store(home.path());
    for (title, bytes) in
        [("../../Évil \"set\"\n", b"1"), ("évil/set", b"2"), ("Évil set", b"2"), ("..", b"3"), ("NUL", b"4")]
    {
        store
            .file(FileRequest::Save { folder: Folder::Packs, title: title.into(), ending: "ron", bytes: bytes.into() })
            .unwrap();
    }
    let names = ["nul-1.ron", "untitled.ron", "évil-set-2.ron", "évil-set.ron"].map(String::from);
    assert_eq!(store.file(FileRequest::List(Folder::Packs)), Ok(FileAnswer::Names(names.into())));
    assert_eq!(fs::read(home.path().join("packs/évil-set.ron")).unwrap(), b"1");
}
