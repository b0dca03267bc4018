//! What a screen may know and do: the time, the window, the player's progress, and requests.

use rand::{Rng, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::controls::actions::Shortcut;
use super::controls::{Bindings, Device, Maker};
use super::echo::Echo;
use super::model::job::{Draw, Listed};
use super::model::{Options, Progress};
use super::task::Running;
use super::{Command, Effect, FileRequest, Folder, Request, Screen, Task, View};

/// The clocks, as the platform reads them.
#[derive(Clone, Copy, Debug)]
pub struct Time {
    /// Seconds from any fixed start.
    pub now: f64,
    /// Days since the start of 1970, in UTC.
    pub today: u32,
}

pub(super) enum Navigation {
    Open(Box<dyn Screen>),
    Close,
}

pub struct Context {
    /// Seconds from any fixed start.
    pub now: f64,
    /// Days since the start of 1970, in UTC: the daily seed.
    pub today: u32,
    pub view: View,
    pub device: Device,
    /// That of the gamepad that was used last.
    pub(super) maker: Maker,
    pub(super) bindings: Bindings,
    /// The shortcuts that menus have named in answer to `Command::Actions`.
    pub(super) offered: Vec<Shortcut>,
    pub(super) echo: Echo,
    progress: Progress,
    seeds: Xoshiro256PlusPlus,
    requests: Vec<Request>,
    pub(super) navigation: Vec<Navigation>,
    pub(super) running: Running,
    /// Pictures that are being drawn, each with the title and the ending of its file.
    pictures: Vec<(Task<Draw>, String, &'static str)>,
    /// The latest notice, and when it came.
    pub(super) notice: Option<(String, f64)>,
}

impl Context {
    pub(super) fn new(progress: Progress, seed: u64, time: Time, view: View) -> Self {
        Self {
            now: time.now,
            today: time.today,
            view,
            device: Device::default(),
            maker: Maker::default(),
            bindings: Bindings::changed(&progress.options.bindings),
            offered: Vec::new(),
            echo: Echo::default(),
            progress,
            seeds: Xoshiro256PlusPlus::seed_from_u64(seed),
            requests: Vec::new(),
            navigation: Vec::new(),
            running: Running::default(),
            pictures: Vec::new(),
            notice: None,
        }
    }

    pub fn progress(&self) -> &Progress {
        &self.progress
    }

    pub fn options(&self) -> &Options {
        &self.progress.options
    }

    /// Changes the progress, here and in storage. The change is made anew to whatever is stored by then, so that
    /// two windows add to each other's progress: write `best = best.max(score)`, and not `best = score`.
    pub fn record(&mut self, change: impl Fn(&mut Progress) + Send + 'static) {
        change(&mut self.progress);
        self.request(Request::Record(Box::new(change)));
    }

    /// Stores one option alone, which leaves those that another window has changed.
    pub fn set_option<T: Clone + Send + 'static>(&mut self, option: fn(&mut Options) -> &mut T, value: T) {
        self.record(move |progress| *option(&mut progress.options) = value.clone());
        self.bindings = Bindings::changed(&self.progress.options.bindings);
    }

    pub fn toggle_option(&mut self, option: fn(&mut Options) -> &mut bool) {
        let flipped = !*option(&mut self.progress.options);
        self.set_option(option, flipped);
    }

    /// What to press for a command, on the device in use. A touch screen has nothing to press.
    pub fn key_name(&self, command: Command) -> Option<String> {
        let key = match self.device {
            Device::Keyboard | Device::Mouse => self.bindings.first_key(command),
            Device::Gamepad(_) => self.bindings.button(command),
            Device::Touch => None,
        };
        key.map(|key| key.name(self.maker))
    }

    pub fn uses_gamepad(&self) -> bool {
        matches!(self.device, Device::Gamepad(_))
    }

    /// Seconds of animation since `start`, at the player's chosen speed.
    pub fn since(&self, start: f64) -> f32 {
        (self.now - start) as f32 * self.options().speed()
    }

    /// A seed for a new game, short enough to type.
    pub fn fresh_seed(&mut self) -> u64 {
        self.seeds.next_u32().into()
    }

    pub fn request(&mut self, request: Request) {
        self.requests.push(request);
    }

    pub fn file(&mut self, request: FileRequest) {
        self.request(Request::File(request));
    }

    pub fn sound(&mut self, effect: Effect) {
        self.request(Request::Sound(effect));
    }

    /// Starts a job. Look for its outcome in `Screen::tick`.
    pub fn start<W: Listed>(&mut self, work: W) -> Task<W> {
        let (id, task) = self.running.add();
        self.request(Request::Start(id, work.into_job()));
        task
    }

    /// Draws a picture and saves it, whichever screen is in front by then.
    pub fn save_picture(&mut self, title: String, picture: Draw) {
        let ending = picture.ending();
        let task = self.start(picture);
        self.pictures.push((task, title, ending));
        self.say("Drawing…");
    }

    /// Ends a frame, and gives all that it asks for.
    pub(super) fn take_requests(&mut self) -> Vec<Request> {
        for (task, title, ending) in std::mem::take(&mut self.pictures) {
            match task.take() {
                None => self.pictures.push((task, title, ending)),
                Some(Ok(Some(bytes))) => {
                    self.file(FileRequest::Save { folder: Folder::Pictures, title, ending, bytes })
                }
                Some(Ok(None)) => {}
                Some(Err(failure)) => self.say(format!("{failure}, so no picture was saved")),
            }
        }

        self.requests.extend(self.running.abandoned().map(Request::Cancel));
        std::mem::take(&mut self.requests)
    }

    /// Shows a notice for a few seconds.
    pub fn say(&mut self, notice: impl Into<String>) {
        self.notice = Some((notice.into(), self.now));
    }

    /// Puts a screen in front of this one.
    pub fn open(&mut self, screen: impl Screen + 'static) {
        self.navigation.push(Navigation::Open(Box::new(screen)));
    }

    /// Goes back to the screen behind this one.
    pub fn close(&mut self) {
        self.navigation.push(Navigation::Close);
    }

    pub fn replace(&mut self, screen: impl Screen + 'static) {
        self.close();
        self.open(screen);
    }
}
