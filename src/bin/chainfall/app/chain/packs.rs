//! Choosing a set: among the bundled packs and the player's files, or among the sets of one pack.

use std::collections::BTreeMap;
use std::sync::Arc;

use chainfall::chain::Stack;
use chainfall::generate::Difficulty;
use chainfall::{Pack, Set};

use super::picker::Picker;
use super::play::Play;
use crate::app::files::{ManageFiles, shown_name};
use crate::app::model::job::Unpack;
use crate::app::model::{Kind, Playlist, Unpacked, daily};
use crate::app::prompts::Notes;
use crate::app::widgets::{List, Row};
use crate::app::{Context, File, FileRequest, Folder, Input, Request, Screen, Task};
use crate::art::{Icon, Scene, Scenery};
use crate::words::{capitalized, counted};

/// A note up to this long is shown as a notice. Anything more gets a screen.
const SHORT_NOTE: usize = 160;

/// A larger file is read only when it is chosen, and so shows no picture.
const LARGEST_PREVIEWED: usize = 1 << 20;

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
    /// The stacks in each file that was looked into, or none if it could not be read.
    previews: BTreeMap<String, Vec<Stack>>,
    /// Files are looked into one at a time, behind the player's back.
    previewing: Option<(String, Task<Unpack>)>,
    /// The file that the player has chosen, until it comes.
    chosen: Option<String>,
    reading: Option<Task<Unpack>>,
    /// The file being read, if it is new. It is kept only if it proves to hold puzzles.
    picked: Option<File>,
    /// What that file held, until it is safely kept.
    accepted: Option<Unpacked>,
    list: List,
}

impl Packs {
    /// The bundled packs, and the files in the player's folder.
    pub fn library() -> Self {
        Self { lists_files: true, ..Self::of("Packs", &[]) }
    }

    fn of(title: &str, sets: &[Arc<Playlist>]) -> Self {
        Self {
            title: title.into(),
            entries: sets.iter().cloned().map(Entry::Set).collect(),
            rows: Vec::new(),
            lists_files: false,
            previews: BTreeMap::new(),
            previewing: None,
            chosen: None,
            reading: None,
            picked: None,
            accepted: None,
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

    fn list_library(&mut self, files: &[String], cx: &Context) {
        let kept = Playlist::from_pack(Pack::new("", vec![Set::new("Kept", None, cx.progress().kept.clone())]), "");
        let bundled = Difficulty::ALL.map(|difficulty| Arc::clone(Playlist::bundled(difficulty)));
        self.entries = bundled.into_iter().chain(kept.into_iter().map(Arc::new)).map(Entry::Set).collect();
        self.entries.extend(files.iter().cloned().map(Entry::File).chain([Entry::Add, Entry::Paste]));
        self.entries.extend((!files.is_empty()).then_some(Entry::Manage));
    }

    fn files(&self) -> impl Iterator<Item = &String> {
        self.entries.iter().filter_map(|entry| if let Entry::File(name) = entry { Some(name) } else { None })
    }

    fn preview_next(&mut self, cx: &mut Context) {
        let next = self.files().find(|name| !self.previews.contains_key(*name)).cloned();
        if let (Some(name), None) = (next, &self.previewing) {
            self.previews.insert(name.clone(), Vec::new());
            cx.file(FileRequest::Open(Folder::Packs, name));
        }
    }

    fn follow_preview(&mut self, cx: &mut Context) {
        let Some(ending) = self.previewing.as_ref().and_then(|(_, task)| task.take()) else { return };
        if let (Some((name, _)), Ok(Ok(unpacked))) = (self.previewing.take(), ending) {
            self.previews.insert(name, unpacked.sets.iter().flat_map(stacks_of).collect());
            self.refresh(cx);
        }
        self.preview_next(cx);
    }

    fn refresh(&mut self, cx: &Context) {
        let row = |entry: &Entry| match entry {
            Entry::Set(set) => pictured_row(set.title(), &stacks_of(set), cx),
            Entry::File(name) => pictured_row(shown_name(name), self.previews.get(name).map_or(&[], Vec::as_slice), cx),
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

fn stacks_of(set: &Playlist) -> Vec<Stack> {
    set.puzzles.iter().map(|puzzle| puzzle.stack()).collect()
}

/// Shows the next puzzle to solve, and how far the player has come.
fn pictured_row(name: String, stacks: &[Stack], cx: &Context) -> Row {
    let stars = |stack: &Stack| usize::from(cx.progress().record(*stack).stars);
    let Some(&picture) = stacks.iter().find(|stack| stars(stack) == 0).or(stacks.last()) else {
        return Row::new(Icon::FOLDER, name, "Your file");
    };
    let solved = stacks.iter().filter(|stack| stars(stack) > 0).count();
    let mut detail = format!("{solved} of {} solved", stacks.len());
    if solved > 0 {
        detail += &format!(" · {}", counted(stacks.iter().map(stars).sum(), "star"));
    }
    Row::new(Icon::GRID, name, detail).pictured(picture, solved as f32 / stacks.len() as f32)
}

fn open_picker(set: &Arc<Playlist>, cx: &mut Context) {
    cx.open(Picker::new(Arc::clone(set), cx.progress().place_in(set)));
}

fn open_unpacked(Unpacked { title, sets, notes }: Unpacked, cx: &mut Context) {
    if let [only] = Packs::offer(&title, sets, cx).as_slice() {
        open_picker(only, cx);
    }
    tell(notes, cx);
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
    if let Some(day) = daily::day_of_result(text) {
        return super::waiting::open_daily(day, cx);
    }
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
        if self.lists_files {
            self.list_library(&self.files().cloned().collect::<Vec<_>>(), cx);
            // A file may have changed, and the answer to a look into one may have gone to another screen.
            self.previews.clear();
            self.previewing = None;
            cx.file(FileRequest::List(Folder::Packs));
        }
        self.refresh(cx);
    }

    fn scenery(&self) -> Scenery {
        super::scenery_of(Kind::Pack)
    }

    fn input(&mut self, input: &Input, cx: &mut Context) {
        match input {
            Input::Listed(Folder::Packs, names) if self.lists_files => {
                self.list_library(names, cx);
                self.refresh(cx);
                match self.accepted.take() {
                    Some(unpacked) => open_unpacked(unpacked, cx),
                    None => self.preview_next(cx),
                }
            }
            Input::Opened(file) if self.chosen.take_if(|chosen| *chosen == file.name).is_some() => {
                self.read(file, false, cx)
            }
            Input::Opened(file) if file.bytes.len() > LARGEST_PREVIEWED => self.preview_next(cx),
            Input::Opened(File { folder: Folder::Packs, name, bytes }) => {
                self.previewing = Some((name.clone(), cx.start(Unpack { name: name.clone(), bytes: bytes.clone() })));
            }
            Input::Picked(file) if file.folder == Folder::Packs => self.read(file, true, cx),
            _ => match self.list.input(&self.rows, input, cx).map(|index| &self.entries[index]) {
                Some(Entry::Set(set)) => open_picker(set, cx),
                Some(Entry::File(name)) => {
                    self.chosen = Some(name.clone());
                    cx.file(FileRequest::Open(Folder::Packs, name.clone()));
                }
                Some(Entry::Add) => cx.file(FileRequest::Add(Folder::Packs)),
                Some(Entry::Paste) => cx.request(Request::Paste),
                Some(Entry::Manage) => cx.open(ManageFiles::new(Folder::Packs)),
                None => {}
            },
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.follow_preview(cx);
        let Some(ending) = Task::finish(&mut self.reading) else { return };
        match (ending, self.picked.take()) {
            (Ok(Ok(unpacked)), None) => open_unpacked(unpacked, cx),
            (Ok(Ok(unpacked)), Some(file)) => {
                self.accepted = Some(unpacked);
                cx.file(FileRequest::Write(file));
            }
            (Ok(Err(reason)), _) => cx.say(reason),
            (Err(failure), _) => cx.say(format!("{failure}. Choose the file again to retry")),
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        self.list.draw(&self.rows, scene, cx);
    }
}
