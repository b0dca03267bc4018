//! What every screen does.

use super::model::SittingId;
use super::{Context, Effect, Input, Legend, Scope, Tune};
use crate::art::{Scene, Scenery};

/// The app draws the backdrop, the header and the legends, and handles Back, mute and paste. A screen does the rest.
pub trait Screen {
    fn title(&self) -> String;

    fn input(&mut self, input: &Input, cx: &mut Context);

    fn draw(&self, scene: &mut Scene, cx: &Context);

    /// Called once a frame, after the input.
    fn tick(&mut self, _cx: &mut Context) {}

    /// Called when the screen comes to the front: at first, and again when one above it closes.
    fn enter(&mut self, _cx: &mut Context) {}

    /// Called when it stops being in front: it closes, another covers it, or the program ends.
    fn leave(&mut self, _cx: &mut Context) {}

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

    /// Whether it wants `Input::Key` itself, in place of commands.
    fn takes_keys(&self) -> bool {
        false
    }

    /// Which bindings hold here, beside those that hold everywhere.
    fn scope(&self) -> Scope {
        Scope::Everywhere
    }

    /// The commands that no button shows.
    fn legends(&self, _cx: &Context) -> &'static [Legend] {
        Legend::MENU
    }

    /// The sitting that it plays, which a reloaded page returns to.
    fn sitting(&self) -> Option<SittingId> {
        None
    }

    fn scenery(&self) -> Scenery {
        Scenery::DUSK
    }

    /// Whether it only asks or tells something for the screen behind it, whose scenery it then keeps.
    fn is_prompt(&self) -> bool {
        false
    }

    fn tune(&self) -> Tune {
        Tune::Menu
    }
}
