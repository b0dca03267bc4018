//! Choosing a set: among the bundled packs and the player's files, or among the sets of one pack.

use std::rc::Rc;

use chainfall::formats;
use chainfall::generate::Difficulty;
use serde::{Deserialize, Serialize};

use super::picker::Picker;
use super::{Play, Playlist, counted};
use crate::app::widgets::{List, Row};
use crate::app::{Context, Folder, Input, Job, Key, Outcome, Request, Screen, Task};
use crate::art::{Icon, Scene};

/// What a file held.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Unpacked {
    title: String,
    sets: Vec<Playlist>,
    /// News of puzzles that were left out, or that play differently here.
    notes: Option<String>,
}

pub fn unpack(name: &str, bytes: &[u8]) -> Result<Unpacked, String> {
    let read = formats::read(bytes).map_err(|error| format!("{name}: {error}"))?;
    let notes = match read.notes.as_slice() {
        [] => None,
        [only] => Some(format!("{name}: {only}")),
        [first, rest @ ..] if cfg!(target_arch = "wasm32") => {
            Some(format!("{name}: {first}, and {} more.", counted(rest.len(), "note")))
        }
        [first, rest @ ..] => {
            Some(format!("{name}: {first}. `chainfall show` lists {} more.", counted(rest.len(), "note")))
        }
    };
    let title = if read.pack.title.trim().is_empty() { name } else { &read.pack.title }.chars().take(80).collect();
    Ok(Unpacked { title, sets: Playlist::from_pack(read.pack, name), notes })
}

enum Choice {
    Set(Rc<Playlist>),
    File(String),
    Add,
    Paste,
}

pub struct Packs {
    title: String,
    choices: Vec<Choice>,
    /// How many puzzles of each set are solved. Counting them takes too long to do in every frame.
    rows: Vec<Row>,
    lists_files: bool,
    reading: Option<Task>,
    list: List,
}

impl Packs {
    /// The bundled packs, and the files in the player's folder.
    pub fn library() -> Self {
        let bundled = Difficulty::ALL.map(|difficulty| Playlist::bundled(difficulty).clone());
        Self { lists_files: true, ..Self::of("Packs", bundled.into()) }
    }

    fn of(title: &str, sets: Vec<Playlist>) -> Self {
        let choices = sets.into_iter().map(|set| Choice::Set(Rc::new(set))).collect();
        Self {
            title: title.into(),
            choices,
            rows: Vec::new(),
            lists_files: false,
            reading: None,
            list: List::default(),
        }
    }

    /// Opens some sets: on the puzzle with this index through them all, or else at the choice of one.
    pub fn open(title: &str, sets: Vec<Playlist>, index: Option<usize>, cx: &mut Context) {
        let packs = Self::of(title, sets);
        let sets: Vec<_> = packs.sets().cloned().collect();
        if sets.len() > 1 {
            cx.open(packs);
        }
        let places = sets.iter().flat_map(|set| (0..set.puzzles.len()).map(move |at| (set, at)));
        match (index.and_then(|index| places.take(index.saturating_add(1)).last()), sets.as_slice()) {
            (Some((set, at)), _) => Play::open(Rc::clone(set), at, cx),
            (None, [set]) => open_picker(set, cx),
            (None, _) => {}
        }
    }

    pub fn open_unpacked(Unpacked { title, sets, notes }: Unpacked, index: Option<usize>, cx: &mut Context) {
        notes.into_iter().for_each(|notes| cx.say(notes));
        Self::open(&title, sets, index, cx);
    }

    fn sets(&self) -> impl Iterator<Item = &Rc<Playlist>> {
        self.choices.iter().filter_map(|choice| if let Choice::Set(set) = choice { Some(set) } else { None })
    }

    fn refresh(&mut self, cx: &Context) {
        let row = |choice: &Choice| match choice {
            Choice::Set(set) => {
                let (solved, count) = (set.solved(cx.progress()), set.puzzles.len());
                let icon = if solved == count { Icon::CHECK } else { Icon::GRID };
                Row::new(icon, &set.name, format!("{solved} of {count} solved"))
            }
            Choice::File(name) => Row::new(Icon::FOLDER, name, "Your file"),
            Choice::Add => Row::new(Icon::SAVE, "Add your own", "Chainfall, Panel Attack or text files"),
            Choice::Paste => Row::new(Icon::COPY, "Paste a share code", "Play a puzzle from a friend"),
        };
        self.rows = self.choices.iter().map(row).collect();
    }
}

fn open_picker(set: &Rc<Playlist>, cx: &mut Context) {
    cx.open(Picker::new(Rc::clone(set), set.first_unsolved(cx.progress()).unwrap_or(0)));
}

impl Screen for Packs {
    fn title(&self) -> String {
        self.title.clone()
    }

    fn enter(&mut self, cx: &mut Context) {
        self.refresh(cx);
        if self.lists_files {
            cx.request(Request::List(Folder::Packs));
        }
    }

    fn input(&mut self, input: &Input, cx: &mut Context) {
        match input {
            Input::Listed(Folder::Packs, names) if self.lists_files => {
                self.choices.retain(|choice| matches!(choice, Choice::Set(_)));
                self.choices.extend(names.iter().cloned().map(Choice::File).chain([Choice::Add, Choice::Paste]));
                self.refresh(cx);
            }
            Input::Opened { folder: Folder::Packs, name, bytes } => {
                self.reading = Some(cx.start(Job::Unpack(name.clone(), bytes.clone())));
            }
            Input::Key(Key::Char('v')) => cx.request(Request::Paste),
            _ => match self.list.input(&self.rows, input, cx).map(|index| &self.choices[index]) {
                Some(Choice::Set(set)) => open_picker(set, cx),
                Some(Choice::File(name)) => cx.request(Request::Open(Folder::Packs, name.clone())),
                Some(Choice::Add) => cx.request(Request::Add(Folder::Packs)),
                Some(Choice::Paste) => cx.request(Request::Paste),
                None => {}
            },
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        match self.reading.as_ref().and_then(Task::take) {
            Some(Outcome::Unpacked(Ok(unpacked))) => Self::open_unpacked(unpacked, None, cx),
            Some(Outcome::Unpacked(Err(reason))) => cx.say(reason),
            _ => {}
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        self.list.draw(&self.rows, scene, cx);
    }
}
