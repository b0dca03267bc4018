//! What was saved survives damage, newer versions, a folder that cannot be written, and a second window.

use std::cell::Cell;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, io, thread};

use chainfall::chain::Stack;

use super::desktop::{Disk, Scribe};
use super::store::{Storage, Store};
use crate::app::{Change, Folder, Input, Progress};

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
struct Failing<'a>(Disk, &'a Cell<bool>);

impl Storage for Failing<'_> {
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

    fn lock(&self) -> io::Result<impl Sized> {
        if self.1.get() { Err(io::ErrorKind::ReadOnlyFilesystem.into()) } else { Ok(()) }
    }
}

#[test]
fn the_first_format_still_opens() {
    let progress = Progress::from_bytes(include_bytes!("../../../../tests/samples/progress-v1.ron")).unwrap();
    let stack: Stack = "...1../..13../.1331./.22121".parse().unwrap();
    assert_eq!((progress.solved[&stack].len(), progress.hints[&stack]), (2, 1));
    assert_eq!((progress.options.music_volume, progress.streak(20_002)), (3, 2));
    assert_eq!(progress.in_play.as_ref().unwrap().set.puzzles[0].stack(), stack);
    assert_eq!(Progress::from_bytes(progress.clone().into_ron().as_bytes()).unwrap(), progress);
}

#[test]
fn a_damaged_or_newer_file_is_set_aside_whole_and_reported() {
    let home = tempfile::tempdir().unwrap();
    let cases: [(&[u8], _, _); 4] = [
        (b"(version: 1, solved: {", "damaged", "progress-set-aside.ron"),
        (b"(version: 2, trophies: [Gold(3)])", "newer", "progress-set-aside-2.ron"),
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
    let (home, read_only) = (tempfile::tempdir().unwrap(), Cell::new(false));
    let mut store = Store::new(Failing(Disk::at(home.path().into()), &read_only));
    let mut finish = |day, is_read_only| {
        read_only.set(is_read_only);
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
fn the_scribe_takes_changes_while_the_disk_is_busy_and_writes_them_all_before_it_ends() {
    let home = tempfile::tempdir().unwrap();
    let (other_window, scribe) = (Disk::at(home.path().into()), Scribe::new(Disk::at(home.path().into())));
    let lock = other_window.lock().unwrap();
    (0..30).for_each(|day| scribe.record(finish_day(day)));
    assert!(days(home.path()).is_empty());
    drop((lock, scribe));
    assert_eq!(days(home.path()), Vec::from_iter(0..30));
}

#[test]
fn the_scribe_passes_on_a_failure_to_write() {
    let not_a_folder = tempfile::NamedTempFile::new().unwrap();
    let (scribe, start) = (Scribe::new(Disk::at(not_a_folder.path().into())), Instant::now());
    scribe.record(finish_day(1));
    while !scribe.notices().any(|notice| notice.contains("not being saved")) {
        assert!(start.elapsed() < Duration::from_secs(60), "no notice came");
        thread::yield_now();
    }
}

#[test]
fn a_title_stays_inside_its_folder_and_replaces_no_file() {
    let home = tempfile::tempdir().unwrap();
    let store = store(home.path());
    for (title, bytes) in
        [("../../Évil \"set\"\n", b"1"), ("évil/set", b"2"), ("Évil set", b"2"), ("..", b"3"), ("NUL", b"4")]
    {
        store.save(Folder::Packs, title, "ron", bytes);
    }
    let names = ["nul-1.ron", "untitled.ron", "évil-set-2.ron", "évil-set.ron"].map(String::from);
    assert_eq!(store.list(Folder::Packs), Input::Listed(Folder::Packs, names.into()));
    assert_eq!(fs::read(home.path().join("packs/évil-set.ron")).unwrap(), b"1");
}
