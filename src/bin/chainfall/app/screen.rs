//! What every screen does.

use super::{Context, Effect, Input, Tune};
use crate::art::Scene;

/// Keys and what they do, for the foot of the window.
pub type Keys = &'static [(&'static str, &'static str)];

pub const MENU_KEYS: Keys = &[("←↑↓→", "Choose"), ("Enter", "Select"), ("Esc", "Back")];

/// The app draws the backdrop, the header and the keys, and handles Escape and mute. A screen does the rest.
pub trait Screen {
    fn title(&self) -> String;

    fn input(&mut self, input: &Input, cx: &mut Context);

    fn draw(&self, scene: &mut Scene, cx: &Context);

    /// Called once a frame, after the input.
    fn tick(&mut self, _cx: &mut Context) {}

    /// Called when the screen comes to the front: at first, and again when one above it closes.
    fn enter(&mut self, _cx: &mut Context) {}

    /// Escape, or the back button.
    fn back(&mut self, cx: &mut Context) {
        cx.sound(Effect::Back);
        cx.close();
    }

    /// Whether time alone changes anything. While nothing moves, the window sleeps.
    fn is_moving(&self, _cx: &Context) -> bool {
        false
    }

    /// Whether a clock runs on it, which needs frames but only a few.
    fn has_clock(&self) -> bool {
        false
    }

    /// Whether letters are text here, and so not shortcuts.
    fn is_typing(&self) -> bool {
        false
    }

    /// The keys that no button shows.
    fn keys(&self) -> Keys {
        MENU_KEYS
    }

    fn tune(&self) -> Tune {
        Tune::Menu
    }
}
