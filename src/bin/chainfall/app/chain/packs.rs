//! Choosing a set: among the bundled packs and the player's files, or among the sets of one pack.

use std::sync::Arc;

use chainfall::generate::Difficulty;

use super::picker::Picker;
use super::play::Play;
use crate::app::files::{ManageFiles, shown_name};
use crate::app::model::job::Unpack;
use crate::app::model::{Playlist, Unpacked};
use crate::app::prompts::Notes;
use crate::app::widgets::{List, Row};
use crate::app::{Context, File, FileRequest, Folder, Input, Request, Screen, Task};
use crate::art::{Icon, Scene};
use crate::words::{capitalized, counted};

/// A note up to this long is shown as a notice. Anything more gets a screen.
const SHORT_NOTE: usize = 160;

enum Entry {
    Set(Arc<Playlist>),
    File(String),
    Add,
    Paste,
    Manage,
}

pub struct Packs {
    title: String,
    entries: Vec<Entry>,
    /// How many puzzles of each set are solved. Counting them takes too long to do in every frame.
    rows: Vec<Row>,
    lists_files: bool,
    reading: Option<Task<Unpack>>,
    /// The file being read, if it is new. It is kept only if it proves to hold puzzles.
    picked: Option<File>,
    list: List,
}

impl Packs {
    /// The bundled packs, and the files in the player's folder.
    pub fn library() -> Self {
        let bundled = Difficulty::ALL.map(|difficulty| Arc::clone(Playlist::bundled(difficulty)));
        Self { lists_files: true, ..Self::of("Packs", &bundled) }
    }

    fn of(title: &str, sets: &[Arc<Playlist>]) -> Self {
        Self {
            title: title.into(),
            entries: sets.iter().cloned().map(Entry::Set).collect(),
            rows: Vec::new(),
            lists_files: false,
            reading: None,
            picked: None,
            list: List::default(),
        }
    }

    /// Plays some sets: from the puzzle with this index through them all, or else from where the first was left.
    pub fn open(title: &str, sets: Vec<Playlist>, index: Option<usize>, cx: &mut Context) {
        let sets = Self::offer(title, sets, cx);
        let places = sets.iter().flat_map(|set| (0..set.puzzles.len()).map(move |at| (set, at)));
        if let Some((set, at)) = places.take(index.unwrap_or(0).saturating_add(1)).last() {
            Play::open(Arc::clone(set), index.map(|_| at), cx);
        }
    }

    /// Opens the choice among some sets, if there is more than one.
    fn offer(title: &str, sets: Vec<Playlist>, cx: &mut Context) -> Vec<Arc<Playlist>> {
        let sets: Vec<_> = sets.into_iter().map(Arc::new).collect();
        if sets.len() > 1 {
            cx.open(Self::of(title, &sets));
        }
        sets
    }

    fn refresh(&mut self, cx: &Context) {
        let row = |entry: &Entry| match entry {
            Entry::Set(set) => {
                let solved = cx.progress().solved_in(set);
                let count = set.puzzles.len();
                let icon = if solved == count { Icon::CHECK } else { Icon::GRID };
                Row::new(icon, set.title(), format!("{solved} of {count} solved"))
            }
            Entry::File(name) => Row::new(Icon::FOLDER, shown_name(name), "Your file"),
            Entry::Add => Row::new(Icon::SAVE, "Add your own", "Chainfall, Panel Attack or text files"),
            Entry::Paste => Row::new(Icon::COPY, "Paste a share code", "Play a puzzle from a friend"),
            Entry::Manage => ManageFiles::row(),
        };
        self.rows = self.entries.iter().map(row).collect();
    }

    fn read(&mut self, file: &File, is_new: bool, cx: &mut Context) {
        self.reading = Some(cx.start(Unpack { name: shown_name(&file.name), bytes: file.bytes.clone() }));
        self.picked = is_new.then(|| file.clone());
    }
}

fn open_picker(set: &Arc<Playlist>, cx: &mut Context) {
    let progress = cx.progress();
    let left_at = progress.chain_sitting(set).and_then(|sitting| progress.place_to_resume(sitting));
    cx.open(Picker::new(Arc::clone(set), left_at.or(progress.first_unsolved(set)).unwrap_or(0)));
}

fn tell(notes: Vec<String>, cx: &mut Context) {
    let notes: Vec<_> = notes.iter().map(|note| capitalized(note)).collect();
    match notes.as_slice() {
        [] => {}
        [only] if only.len() <= SHORT_NOTE => cx.say(only),
        _ => cx.open(Notes::new(format!("{} on reading", counted(notes.len(), "note")), notes)),
    }
}

/// Plays the share codes in a text, or puzzles pasted in any other format, or says what is wrong with it.
pub fn open_pasted(text: &str, cx: &mut Context) {
    match Unpacked::read("Pasted", text.as_bytes()) {
        _ if text.trim().is_empty() => cx.say("Copy a share code first, then paste it here"),
        Ok(Unpacked { title, sets, notes }) => {
            Packs::open(&title, sets, None, cx);
            tell(notes, cx);
        }
        Err(reason) => cx.say(reason),
    }
}

impl Screen for Packs {
    fn title(&self) -> String {
        self.title.clone()
    }

    fn enter(&mut self, cx: &mut Context) {
        self.refresh(cx);
        if self.lists_files {
            cx.file(FileRequest::List(Folder::Packs));
        }
    }

    fn input(&mut self, input: &Input, cx: &mut Context) {
        match input {
            Input::Listed(Folder::Packs, names) if self.lists_files => {
                self.entries.retain(|entry| matches!(entry, Entry::Set(_)));
                self.entries.extend(names.iter().cloned().map(Entry::File).chain([Entry::Add, Entry::Paste]));
                self.entries.extend((!names.is_empty()).then_some(Entry::Manage));
                self.refresh(cx);
            }
            Input::Opened(file) if file.folder == Folder::Packs => self.read(file, false, cx),
            Input::Picked(file) if file.folder == Folder::Packs => self.read(file, true, cx),
            _ => match self.list.input(&self.rows, input, cx).map(|index| &self.entries[index]) {
                Some(Entry::Set(set)) => open_picker(set, cx),
                Some(Entry::File(name)) => cx.file(FileRequest::Open(Folder::Packs, name.clone())),
                Some(Entry::Add) => cx.file(FileRequest::Add(Folder::Packs)),
                Some(Entry::Paste) => cx.request(Request::Paste),
                Some(Entry::Manage) => cx.open(ManageFiles::new(Folder::Packs)),
                None => {}
            },
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        let Some(ending) = Task::finish(&mut self.reading) else { return };
        let picked = self.picked.take();
        match ending {
            Ok(Ok(Unpacked { title, sets, notes })) => {
                picked.into_iter().for_each(|file| cx.file(FileRequest::Write(file)));
                if let [only] = Self::offer(&title, sets, cx).as_slice() {
                    open_picker(only, cx);
                }
                tell(notes, cx);
            }
            Ok(Err(reason)) => cx.say(reason),
            Err(failure) => cx.say(format!("{failure}. Choose the file again to retry")),
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        self.list.draw(&self.rows, scene, cx);
    }
}
