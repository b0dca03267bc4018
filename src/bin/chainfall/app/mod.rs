//! The player, with no window. Input and time go in; requests and a scene come out.
//!
//! A screen is one file that implements [`Screen`]. The app keeps a pile of them, and runs the one in front.

mod chain;
mod chart;
mod chrome;
mod classic;
mod context;
mod controls;
mod echo;
mod files;
mod folder;
mod frame;
mod gems;
mod input;
mod model;
mod options;
mod prompts;
mod rebinding;
mod request;
mod screen;
mod sittings;
mod slide;
mod statistics;
mod task;
#[cfg(test)]
mod tests;
mod title;
mod view;
mod widgets;
mod workshop;

use chainfall::Pack;
use chainfall::generate::Settings;
pub use context::Time;
use context::{Context, Navigation};
use controls::actions::{Actions, Outcome};
pub use controls::{Button, Command, Device, Key, Maker};
use controls::{Legend, Scope};
pub use folder::{File, Folder, is_device};
pub use input::Input;
pub use model::job::{Job, Report};
pub use model::{Change, Options, Progress, SittingId};
use model::{Order, Playlist};
pub use request::{Clip, Effect, FileRequest, Request, Tune};
use screen::Screen;
use task::Task;
pub use task::TaskId;
pub use view::View;
use widgets::{Control, Menu, Tool};

use crate::art::{Scene, ease};

const FADE_IN: f32 = 0.16;

/// What the window opens on.
pub enum Launch {
    Title,
    /// A pack, at the puzzle with this index through all its sets.
    #[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "a link cannot hold a pack"))]
    Pack {
        pack: Pack,
        index: usize,
    },
    /// The set that `chainfall generate` makes from this seed, at the puzzle with this index.
    Generate {
        settings: Settings,
        seed: u64,
        index: usize,
    },
    /// The daily set of a day, or else of today.
    Daily(Option<u32>),
    /// A sitting, or the title if it has ended.
    #[cfg_attr(not(target_arch = "wasm32"), allow(dead_code, reason = "only a page is reloaded"))]
    Resume(SittingId),
    Gems {
        seed: Option<u64>,
    },
    Slide {
        seed: Option<u64>,
    },
}

/// Where the player is, for a host that has a history of its own.
#[derive(Clone, Copy, Debug, PartialEq, serde::Serialize, serde::Deserialize)]
pub struct Place {
    /// The screens that lie over the title.
    pub depth: usize,
    pub sitting: Option<SittingId>,
}

pub struct App {
    /// The title screen, then each screen that was opened from the one before.
    screens: Vec<Box<dyn Screen>>,
    shown_since: f64,
    header: Menu,
    /// The menu of shortcuts, while it covers the screen.
    actions: Option<Actions>,
    cx: Context,
}

impl App {
    /// `seed` decides every game that is not given a seed of its own.
    pub fn new(launch: Launch, progress: Progress, seed: u64, time: Time, view: View) -> Self {
        let mut cx = Context::new(progress, seed, time, view);
        cx.open(title::Title::new());
        match launch {
            Launch::Title => {}
            Launch::Pack { pack, index } => {
                chain::Packs::open("Sets", Playlist::from_pack(pack, "Pack"), Some(index), &mut cx)
            }
            Launch::Generate { settings, seed, index } => {
                // The first puzzle is where a set starts anyway, so a set that was begun goes on where it was left.
                chain::WaitForSet::open(Order::seeded(settings, seed), Some(index).filter(|&index| index > 0), &mut cx)
            }
            Launch::Daily(day) => chain::open_daily(day.unwrap_or(time.today), &mut cx),
            Launch::Resume(id) => sittings::resume(id, &mut cx),
            Launch::Gems { seed } => cx.open(gems::GemsMenu::new(seed)),
            Launch::Slide { seed } => cx.open(slide::Levels::new(seed)),
        }
        let mut app = Self { screens: Vec::new(), shown_since: time.now, header: Menu::toolbar(), actions: None, cx };
        app.navigate();
        app
    }

    /// Runs one frame.
    pub fn update(&mut self, inputs: impl IntoIterator<Item = Input>, time: Time, view: View) -> Vec<Request> {
        self.cx.now = time.now;
        self.cx.today = time.today;
        self.cx.view = view;
        for input in inputs {
            self.input(input);
            self.navigate();
        }
        let (screen, cx) = self.front();
        screen.tick(cx);
        self.navigate();
        self.cx.take_requests()
    }

    /// Gives the last requests, as the program ends.
    pub fn close(&mut self) -> Vec<Request> {
        let (screen, cx) = self.front();
        screen.leave(cx);
        self.cx.take_requests()
    }

    /// Takes word from a job that `Request::Start` began.
    pub fn report(&mut self, id: TaskId, report: Report) {
        self.cx.running.report(id, report);
    }

    pub fn draw(&self) -> Scene {
        let screen = self.screen();
        let cx = &self.cx;
        let mut scene = Scene::new(cx.view.scale);
        let host = self.screens.iter().rfind(|screen| !screen.is_prompt()).map_or(screen, AsRef::as_ref);
        scene.backdrop(cx.view.window, host.scenery());
        self.header.draw(&self.header_controls(), &mut scene, cx);
        if self.screens.len() > 1 {
            chrome::draw_title(&mut scene, &screen.title(), cx.view);
        }
        let legends = if self.actions.is_some() { Legend::MENU } else { screen.legends(cx) };
        chrome::draw_legends(&mut scene, legends, screen.is_typing(), cx);
        scene.faded(ease::out(self.faded_in()), |scene| screen.draw(scene, cx));
        self.actions.iter().for_each(|actions| actions.draw(&mut scene, cx));
        chrome::draw_notice(&mut scene, cx);
        scene
    }

    /// Whether nothing on the screen is in motion.
    pub fn is_idle(&self) -> bool {
        let notice_fading = (f32::EPSILON..chrome::NOTICE_FADE).contains(&chrome::notice_time_left(&self.cx));
        self.faded_in() >= 1.0 && !notice_fading && !self.screen().is_moving(&self.cx)
    }

    /// Whether a job, a notice or a clock needs a few frames a second, even when all else is idle.
    pub fn is_waiting(&self) -> bool {
        !self.cx.running.is_empty() || chrome::notice_time_left(&self.cx) > 0.0 || self.has_clock()
    }

    fn has_clock(&self) -> bool {
        self.screen().has_clock()
    }

    pub fn options(&self) -> &Options {
        self.cx.options()
    }

    pub fn tune(&self) -> Tune {
        self.screen().tune()
    }

    pub fn place(&self) -> Place {
        Place { depth: self.screens.len() - 1, sitting: self.screens.iter().rev().find_map(|screen| screen.sitting()) }
    }

    /// What a key means on the screen in front.
    fn command_of(&self, key: Key) -> Option<Command> {
        let screen = self.screen();
        self.cx.bindings.command(key, screen.scope()).filter(|_| !(screen.is_typing() && key.types()))
    }

    fn input(&mut self, input: Input) {
        match input {
            Input::Key(key) => {
                self.cx.device = if let Key::Pad(_) = key { Device::Gamepad(self.cx.maker) } else { Device::Keyboard };
                if self.screen().takes_keys() {
                    self.pass_on(&input);
                } else if let Some(command) = self.command_of(key) {
                    self.input(Input::Command(command));
                }
            }
            Input::Repeat(key) if self.command_of(key).is_some_and(Command::repeats) => self.input(Input::Key(key)),
            Input::Repeat(_) => {}
            Input::Using(device) => {
                self.cx.device = device;
                if let Device::Gamepad(maker) = device {
                    self.cx.maker = maker;
                }
            }
            Input::Notice(notice) => self.cx.say(notice),
            Input::LeftFullScreen => self.cx.set_option(|options| &mut options.full_screen, false),
            // In a browser, a link can bring a puzzle to any screen.
            Input::Pasted(text) if !self.screen().is_typing() => chain::open_pasted(&text, &mut self.cx),
            Input::Command(_) | Input::Press(_) | Input::Move(_) | Input::Release(_) | Input::Scroll(_)
                if let Some(actions) = &mut self.actions =>
            {
                match actions.input(&input, &mut self.cx) {
                    Outcome::StaysOpen => {}
                    Outcome::Closed => self.actions = None,
                    Outcome::Chose(command) => {
                        self.actions = None;
                        self.pass_on(&Input::Command(command));
                    }
                }
            }
            Input::Command(Command::Actions) => {
                self.pass_on(&input);
                self.cx.sound(Effect::Select);
                self.actions = Some(Actions::new(std::mem::take(&mut self.cx.offered), &self.cx));
            }
            input => self.pass_on(&input),
        }
    }

    /// Gives input to the screen in front, unless it is meant for the header or means the same on every screen.
    fn pass_on(&mut self, input: &Input) {
        if matches!(input, Input::Press(_) | Input::Command(Command::Back)) {
            chrome::dismiss_notice(&mut self.cx);
        }
        let pressed = self.header.input(&self.header_controls(), input, &mut self.cx);
        let (screen, cx) = self.front();
        match pressed.or(input.command()) {
            Some(Command::Back) => screen.back(cx),
            Some(Command::Mute) => cx.toggle_option(|options| &mut options.muted),
            Some(Command::FullScreen) => cx.toggle_option(|options| &mut options.full_screen),
            Some(Command::Paste) => cx.request(Request::Paste),
            _ if cx.echo.falls_through(input, cx.now) => {}
            _ => screen.input(input, cx),
        }
        if !cx.navigation.is_empty() {
            cx.echo.covered_by(input, cx.now);
        }
    }

    fn navigate(&mut self) {
        while !self.cx.navigation.is_empty() {
            if let Some(screen) = self.screens.last_mut() {
                screen.leave(&mut self.cx);
            }
            for step in std::mem::take(&mut self.cx.navigation) {
                match step {
                    Navigation::Open(screen) => self.screens.push(screen),
                    Navigation::Close => self.screens.truncate((self.screens.len() - 1).max(1)),
                }
            }
            self.shown_since = self.cx.now;
            self.actions = None;
            let (screen, cx) = self.front();
            screen.enter(cx);
        }
    }

    fn faded_in(&self) -> f32 {
        if self.options().reduced_motion { 1.0 } else { self.cx.since(self.shown_since) / FADE_IN }
    }

    fn header_controls(&self) -> Vec<Control<Command>> {
        chrome::controls(self.screens.len() > 1, &self.cx)
    }

    fn screen(&self) -> &dyn Screen {
        self.screens.last().expect("the title screen never closes").as_ref()
    }

    fn front(&mut self) -> (&mut dyn Screen, &mut Context) {
        (self.screens.last_mut().expect("the title screen never closes").as_mut(), &mut self.cx)
    }
}
