//! The player as a web page. The scripts that it calls are in `tools/web`.

mod bridge;
mod link;
mod speaker;
mod storage;
mod worker;

use macroquad::miniquad::date;
use serde::Deserialize;

use super::store::file_stem;
use super::{Host, window};
use crate::app::{Folder, Input, Job, Key, Launch, Report, Request, TaskId};
use crate::art::Scene;
use crate::sound::Cue;

/// Starts the game and returns. The browser calls for each frame.
pub fn run() {
    let [play, seed, transcript] = ["play", "seed", "transcript"].map(|name| bridge::ask("parameter", name));
    let mut page = Page { inputs: Vec::new(), speaker: Default::default(), transcribes: transcript.is_some() };
    let milliseconds = (date::now() * 1000.0) as u64;
    let launch = link::launch(play.as_deref(), seed.as_deref(), milliseconds % 1_000_000_000).unwrap_or_else(|why| {
        page.inputs.push(Input::Notice(why));
        Launch::Title
    });
    macroquad::Window::from_config(window::config(), window::play(launch, page, storage::LocalStorage));
}

/// What the scripts tell the game, in their own time.
#[derive(Deserialize)]
enum Event {
    Notice(String),
    Pasted(String),
    Listed(Folder, Vec<String>),
    /// The file's bytes come beside it.
    Opened(Folder, String),
    PictureAdded(String),
    /// The browser ended full screen, or refused it.
    LeftFullScreen,
}

impl Event {
    fn into_input(self) -> Input {
        match self {
            Self::Notice(text) => Input::Notice(text),
            Self::Pasted(text) => Input::Pasted(text),
            Self::Listed(folder, names) => Input::Listed(folder, names),
            Self::Opened(folder, name) => {
                Input::Opened { folder, name, bytes: bridge::tell("eventBytes", "", &[]).unwrap_or_default() }
            }
            Self::PictureAdded(name) => Input::PictureAdded(name),
            Self::LeftFullScreen => Input::Key(Key::F11),
        }
    }
}

struct Page {
    inputs: Vec<Input>,
    speaker: speaker::Speaker,
    transcribes: bool,
}

/// Empties one of the scripts' queues.
fn drain<T: serde::de::DeserializeOwned>(next: &str) -> impl Iterator<Item = T> {
    std::iter::from_fn(|| bridge::tell(next, "", &[])).map(|message| bridge::decode(Some(message)))
}

impl Host for Page {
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
        self.inputs.drain(..).chain(drain("nextEvent").map(Event::into_input)).collect()
    }

    /// Packs and pictures come by the file picker and leave as downloads. Local storage is small, and in it they
    /// could crowd out the player's progress.
    fn intercept(&mut self, request: Request) -> Option<Request> {
        use Folder::{Packs, Pictures};
        match request {
            Request::Save { folder: Packs | Pictures, title, ending, bytes } => {
                bridge::tell("download", &format!("{}.{ending}", file_stem(&title)), &bytes)
            }
            Request::List(folder @ (Packs | Pictures)) => bridge::tell("listFiles", &format!("{folder:?}"), &[]),
            Request::Open(folder @ (Packs | Pictures), name) => {
                bridge::tell("openFile", &format!("{folder:?}"), name.as_bytes())
            }
            Request::Add(folder @ (Packs | Pictures)) => bridge::tell("pickFile", &format!("{folder:?}"), &[]),
            Request::Copy(code) => bridge::tell("copy", &code, &[]),
            Request::Paste => bridge::tell("paste", "", &[]),
            other => return Some(other),
        };
        None
    }

    fn sound(&mut self, cue: Cue) {
        self.speaker.cue(cue);
    }

    fn end_frame(&mut self, scene: &Scene) {
        if self.transcribes {
            bridge::ask("transcribe", &super::transcript(scene));
        }
    }
}
