//! The player, with no window. Input and time go in; requests and a scene come out.
//!
//! A screen is one file that implements [`Screen`]. The app keeps a pile of them, and runs the one in front.

mod chain;
mod chrome;
mod classic;
mod context;
mod gems;
mod history;
mod input;
mod job;
mod options;
mod progress;
mod request;
mod screen;
mod slide;
mod task;
#[cfg(test)]
mod tests;
mod title;
mod view;
mod widgets;

use chain::{Making, Order, Packs, Playlist};
use chainfall::Pack;
use chainfall::generate::Settings;
pub use context::Time;
use context::{Context, Navigation};
use history::History;
pub use input::{Input, Key};
pub use job::{Job, Outcome, Report};
pub use progress::{Change, Options, Progress};
pub use request::{Effect, Folder, Request, Tune};
use screen::{Keys, Screen};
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
    Gems {
        seed: Option<u64>,
    },
    Slide {
        seed: Option<u64>,
    },
}

pub struct App {
    /// The title screen, then each screen that was opened from the one before.
    screens: Vec<Box<dyn Screen>>,
    shown_since: f64,
    header: Menu,
    cx: Context,
}

impl App {
    /// `seed` decides every game that is not given a seed of its own.
    pub fn new(launch: Launch, progress: Progress, seed: u64, time: Time, view: View) -> Self {
        let mut cx = Context::new(progress, seed, time, view);
        cx.open(title::Title::new(&cx));
        match launch {
            Launch::Title => {}
            Launch::Pack { pack, index } => {
                Packs::open("Sets", Playlist::from_pack(pack, "Pack"), Some(index), &mut cx)
            }
            Launch::Generate { settings, seed, index } => Making::open(Order::seeded(settings, seed), index, &mut cx),
            Launch::Gems { seed } => cx.open(gems::GemsMenu::new(seed)),
            Launch::Slide { seed } => cx.open(slide::Levels::new(seed)),
        }
        let mut app = Self { screens: Vec::new(), shown_since: time.now, header: Menu::toolbar(), cx };
        app.navigate();
        app
    }

    /// Runs one frame.
    pub fn update(&mut self, inputs: impl IntoIterator<Item = Input>, time: Time, view: View) -> Vec<Request> {
        (self.cx.now, self.cx.today, self.cx.view) = (time.now, time.today, view);
        for input in inputs {
            self.input(input);
            self.navigate();
        }
        let (screen, cx) = self.front();
        screen.tick(cx);
        self.navigate();
        self.cx.take_requests()
    }

    /// Takes word from a job that `Request::Start` began.
    pub fn report(&mut self, id: TaskId, report: Report) {
        self.cx.running.report(id, report);
    }

    pub fn draw(&self) -> Scene {
        let (screen, cx) = (self.screen(), &self.cx);
        let mut scene = Scene::new(cx.view.scale);
        scene.backdrop(cx.view.window);
        self.header.draw(&self.header_controls(), &mut scene);
        if self.screens.len() > 1 {
            chrome::draw_title(&mut scene, &screen.title(), cx.view);
        }
        chrome::draw_keys(&mut scene, screen.keys(), cx.view);
        scene.faded(ease::out(self.faded_in()), |scene| screen.draw(scene, cx));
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

    fn input(&mut self, input: Input) {
        if matches!(input, Input::Press(_) | Input::Key(Key::Escape)) {
            chrome::dismiss_notice(&mut self.cx);
        }
        let pressed = self.header.input(&self.header_controls(), &input, &mut self.cx);
        let (screen, cx) = self.front();
        let action = match input {
            Input::Key(Key::Escape) => Some(chrome::Action::Back),
            Input::Key(Key::Char('m')) if !screen.is_typing() => Some(chrome::Action::Mute),
            _ => pressed,
        };
        match (action, input) {
            (Some(chrome::Action::Back), _) => screen.back(cx),
            (Some(chrome::Action::Mute), _) => options::toggle(cx, |options| &mut options.muted),
            (None, Input::Key(Key::F11)) => options::toggle(cx, |options| &mut options.full_screen),
            (None, Input::Notice(notice)) => cx.say(notice),
            // In a browser, a link can bring a puzzle to any screen.
            (None, Input::Pasted(text)) => chain::open_pasted(&text, cx),
            (None, input) => screen.input(&input, cx),
        }
    }

    fn navigate(&mut self) {
        while !self.cx.navigation.is_empty() {
            for step in std::mem::take(&mut self.cx.navigation) {
                match step {
                    Navigation::Open(screen) => self.screens.push(screen),
                    Navigation::Close => self.screens.truncate((self.screens.len() - 1).max(1)),
                }
            }
            self.shown_since = self.cx.now;
            let (screen, cx) = self.front();
            screen.enter(cx);
        }
    }

    fn faded_in(&self) -> f32 {
        if self.options().reduced_motion { 1.0 } else { self.cx.since(self.shown_since) / FADE_IN }
    }

    fn header_controls(&self) -> Vec<Control<chrome::Action>> {
        chrome::controls(self.screens.len() > 1, &self.cx)
    }

    fn screen(&self) -> &dyn Screen {
        self.screens.last().expect("the title screen never closes").as_ref()
    }

    fn front(&mut self) -> (&mut dyn Screen, &mut Context) {
        (self.screens.last_mut().expect("the title screen never closes").as_mut(), &mut self.cx)
    }
}
