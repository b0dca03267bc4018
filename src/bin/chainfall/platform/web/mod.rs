//! The player as a web page. The scripts that it calls are in `tools/web`.

mod bridge;
mod fonts;
mod link;
mod speaker;
mod storage;
mod worker;

use macroquad::miniquad::date;
use serde::Deserialize;

use super::gamepads::{PadEvent, PadId};
use super::store::{Store, file_stem};
use super::{Host, window};
use crate::app::{Change, Clip, Command, Device, File, FileRequest, Folder, Input, Job, Launch, Place, Report, TaskId};
use crate::art::Scene;
use crate::sound::Cue;

/// The seconds after a failure until the progress is written again. The script wakes the page for it.
const RETRY: f64 = 1.0;

/// Starts the game and returns. The browser calls for each frame.
pub fn run() {
    crate::art::fallback::use_fonts(fonts::BrowserFonts);
    let [play, seed, day, transcript] =
        ["play", "seed", "day", "transcript"].map(|name| bridge::ask("parameter", name));
    let mut store = Store::new(storage::LocalStorage);
    let (progress, trouble) = store.load();
    let mut page = Page {
        store,
        last_flush: 0.0,
        answers: trouble.into_iter().map(Input::Notice).collect(),
        place: None,
        speaker: Default::default(),
        transcribes: transcript.is_some(),
    };
    if matches_media("(pointer: coarse)") {
        page.answers.push(Input::Using(Device::Touch));
    }
    let milliseconds = (date::now() * 1000.0) as u64;
    let reloaded_at = bridge::ask("reloadedAt", "").and_then(|place| serde_json::from_str(&place).ok());
    let launch = match reloaded_at {
        Some(Place { sitting: Some(id), .. }) => Launch::Resume(id),
        Some(Place { depth: 0, .. }) => Launch::Title,
        _ => link::launch(play.as_deref(), seed.as_deref(), day.as_deref(), milliseconds % 1_000_000_000)
            .unwrap_or_else(|why| {
                page.answers.push(Input::Notice(why));
                Launch::Title
            }),
    };
    macroquad::Window::from_config(window::config(), window::play(launch, progress, page));
}

fn matches_media(query: &str) -> bool {
    bridge::ask("matchesMedia", query).is_some()
}

/// What the scripts tell the game, in their own time.
#[derive(Deserialize)]
enum Event {
    Notice(String),
    Pasted(String),
    Entered(String),
    Listed(Folder, Vec<String>),
    /// The file's bytes come beside this and the next.
    Opened(Folder, String),
    Picked(Folder, String),
    LeftFullScreen,
    /// The browser's own button.
    Back,
}

impl Event {
    fn into_input(self) -> Input {
        let file = |folder, name| File { folder, name, bytes: bridge::tell("eventBytes", "", &[]).unwrap_or_default() };
        match self {
            Self::Notice(text) => Input::Notice(text),
            Self::Pasted(text) => Input::Pasted(text),
            Self::Entered(text) => Input::Entered(text),
            Self::Listed(folder, names) => Input::Listed(folder, names),
            Self::Opened(folder, name) => Input::Opened(file(folder, name)),
            Self::Picked(folder, name) => Input::Picked(file(folder, name)),
            Self::LeftFullScreen => Input::LeftFullScreen,
            Self::Back => Input::Command(Command::Back),
        }
    }
}

struct Page {
    store: Store<storage::LocalStorage>,
    last_flush: f64,
    /// Answers that were ready at once.
    answers: Vec<Input>,
    /// What the browser's history was last told.
    place: Option<Place>,
    speaker: speaker::Speaker,
    transcribes: bool,
}

/// Empties one of the scripts' queues.
fn drain<T: serde::de::DeserializeOwned>(next: &str) -> impl Iterator<Item = T> {
    std::iter::from_fn(|| bridge::tell(next, "", &[])).map(|message| bridge::decode(Some(message)))
}

/// Calls one of the functions of `files.js`.
fn tell_files(function: &str, folder: Folder, names: &[&str], bytes: &[u8]) {
    bridge::tell(function, &String::from_utf8_lossy(&bridge::encode(&(folder, names))), bytes);
}

impl Host for Page {
    fn record(&mut self, change: Change) {
        self.store.record(change);
        self.last_flush = 0.0;
    }

    /// Packs and pictures come by the file picker, stay in IndexedDB and leave as downloads. Local storage is small,
    /// and in it they could crowd out the player's progress.
    fn file(&mut self, request: FileRequest) {
        if request.folder() == Folder::Presets {
            return self.answers.extend(self.store.file(request));
        }
        match request {
            FileRequest::Save { title, ending, bytes, .. } => {
                bridge::tell("download", &format!("{}.{ending}", file_stem(&title)), &bytes);
            }
            FileRequest::Write(File { folder, name, bytes }) => tell_files("keepFile", folder, &[&name], &bytes),
            FileRequest::Rename { folder, from, to } => tell_files("renameFile", folder, &[&from, &to], &[]),
            FileRequest::Remove(folder, name) => tell_files("removeFile", folder, &[&name], &[]),
            FileRequest::List(folder) => tell_files("listFiles", folder, &[], &[]),
            FileRequest::Open(folder, name) => tell_files("openFile", folder, &[&name], &[]),
            FileRequest::Add(folder) => tell_files("pickFile", folder, &[], &[]),
        }
    }

    fn copy(&mut self, clip: Clip) {
        // The script puts the page's address between the words and the end of the link.
        let (words, end_of_link) = match clip {
            Clip::Code(code) => (String::new(), format!("#{code}")),
            Clip::DailyResult { text, day } => {
                (text + "\n", format!("?play=daily&day={}", crate::words::iso_date(day)))
            }
        };
        bridge::tell("copy", &words, end_of_link.as_bytes());
    }

    fn prefers_reduced_motion(&self) -> bool {
        matches_media("(prefers-reduced-motion: reduce)")
    }

    fn paste(&mut self) {
        bridge::tell("paste", "", &[]);
    }

    fn ask_text(&mut self, question: &str, text: &str) {
        bridge::tell("askText", question, text.as_bytes());
    }

    fn start(&mut self, id: TaskId, job: Job) {
        worker::start(id, job);
    }

    fn cancel(&mut self, id: TaskId) {
        bridge::ask("cancelJob", &id.to_string());
    }

    fn reports(&mut self) -> Vec<(TaskId, Report)> {
        drain("nextReport").collect()
    }

    fn inputs(&mut self) -> Vec<Input> {
        let inputs: Vec<_> = self.answers.drain(..).chain(drain("nextEvent").map(Event::into_input)).collect();
        if !inputs.is_empty() {
            // Back or a link has perhaps moved the history, even if the game stays where it is.
            self.place = None;
        }
        inputs
    }

    fn pad_events(&mut self) -> Vec<(PadId, PadEvent)> {
        drain("nextPadEvent").collect()
    }

    fn is_woken_by_gamepads(&self) -> bool {
        true
    }

    fn character_comes_first(&self) -> bool {
        true
    }

    fn is_busy(&self) -> bool {
        !self.answers.is_empty()
    }

    fn sound(&mut self, cue: Cue) {
        self.speaker.cue(cue);
    }

    fn end_frame(&mut self, scene: &Scene, place: Place) {
        if !self.store.is_behind() || (date::now() - self.last_flush).abs() > RETRY {
            self.last_flush = date::now();
            self.answers.extend(self.store.flush().map(Input::Notice));
        }
        if self.place.replace(place) != Some(place) {
            bridge::tell("setPlace", "", &bridge::encode(&place));
        }
        if self.transcribes {
            bridge::ask("transcribe", &super::transcript(scene));
        }
    }
}
