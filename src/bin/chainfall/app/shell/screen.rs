//! What every screen does.

use super::{Command, Context, Input, Legend, Route, Scope, Tune};
use crate::art::{Scene, Scenery};

/// The app draws the backdrop, the header and the legends, and handles Back, mute and paste. A screen does the rest.
pub trait Screen {
    fn about(&self, cx: &Context) -> About;

    fn draw(&self, scene: &mut Scene, cx: &Context);

    fn input(&mut self, _input: &Input, _cx: &mut Context) {}

    /// Called in each frame and around each input. Tasks are asked for their answers here.
    fn tick(&mut self, _cx: &mut Context) {}

    /// Brings what it holds of the progress up to date. Called before `enter`, and after the progress has changed.
    fn refresh(&mut self, _cx: &mut Context) {}

    /// Called when the screen comes to the front: at first, and again when one above it closes.
    fn enter(&mut self, _cx: &mut Context) {}

    /// Called when it stops being in front: it closes, another covers it, or the program ends.
    fn leave(&mut self, _cx: &mut Context) {}

    /// Escape, or the back button.
    fn back(&mut self, cx: &mut Context) {
        cx.close();
    }

    /// Opens its own list of actions for a gamepad, and returns whether it has one.
    fn offer_actions(&mut self, _cx: &mut Context) -> bool {
        false
    }

    /// The way back to it as it stands, if the route that opened it no longer says all.
    fn route(&self) -> Option<Route> {
        None
    }

    /// Whether time alone changes anything. While nothing moves, the window sleeps.
    fn is_moving(&self, _cx: &Context) -> bool {
        false
    }

    /// Whether a clock runs on it, which needs frames but only a few.
    fn has_clock(&self) -> bool {
        false
    }
}

/// What the app must know of a screen, to surround it and to give it input.
pub struct About {
    pub title: String,
    /// With none, that of the screen behind it stays.
    pub scenery: Option<Scenery>,
    pub tune: Tune,
    /// Which bindings hold here, beside those that hold everywhere.
    pub scope: Scope,
    /// The commands that no button shows.
    pub legends: &'static [Legend],
    /// Whether letters are text here, and so not shortcuts.
    pub is_typing: bool,
    /// Whether it wants `Input::Key` itself, in place of commands.
    pub takes_keys: bool,
    /// Whether a second Enter, meant for the screen before, would do harm here.
    pub shuns_stray_keys: bool,
    /// Whether the screen behind it stays in view.
    pub is_overlay: bool,
    /// The seconds after which it needs a `tick` even at rest, while it is in view.
    pub longest_sleep: Option<f64>,
}

impl About {
    pub fn new(title: impl Into<String>, scenery: Scenery) -> Self {
        Self { scenery: Some(scenery), ..Self::prompt(title) }
    }

    pub fn prompt(title: impl Into<String>) -> Self {
        Self {
            title: title.into(),
            scenery: None,
            tune: Tune::Menu,
            scope: Scope::Everywhere,
            legends: Legend::MENU,
            is_typing: false,
            takes_keys: false,
            shuns_stray_keys: false,
            is_overlay: false,
            longest_sleep: None,
        }
    }

    /// For a screen with a chain puzzle on it.
    pub fn puzzle(title: impl Into<String>, scenery: Scenery) -> Self {
        let legends = const { &[Legend::arrows("Move"), Legend(&[Command::Act], "Swap"), Legend::BACK] };
        Self { tune: Tune::Puzzle, scope: Scope::Puzzles, legends, ..Self::new(title, scenery) }
    }
}
