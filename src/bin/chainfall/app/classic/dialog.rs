//! The card that covers a board when a game pauses or ends.

use crate::app::{Control, Menu, Options, widgets};
use crate::art::theme::{self, Rgba};
use crate::art::{Point, Rect, Scene, Sprite, Style, ease};

/// The seconds that confetti lasts.
pub const CONFETTI: f32 = 2.0;

pub struct Dialog<A> {
    pub heading: String,
    pub color: Rgba,
    pub summary: String,
    /// A smaller line below the summary, and its colour.
    pub remark: (String, Rgba),
    pub buttons: Vec<(&'static str, A)>,
}

impl<A: Clone> Dialog<A> {
    pub fn controls(&self, card: Rect) -> Vec<Control<A>> {
        let places = card.inset(16.0, 16.0).cut_bottom(46.0).columns(self.buttons.len(), 8.0);
        self.buttons
            .iter()
            .zip(places)
            .map(|((label, action), rect)| Control::button(rect, *label, action.clone()))
            .collect()
    }

    pub fn draw(&self, scene: &mut Scene, card: Rect, menu: &Menu) {
        widgets::dialog(scene, card);
        let mut text = card.inset(12.0, 14.0);
        scene.text(&self.heading, text.cut_top(42.0), Style::sized(30.0).outlined().color(self.color));
        scene.text(&self.summary, text.cut_top(26.0), Style::LABEL);
        scene.text(&self.remark.0, text.cut_top(22.0), Style::sized(14.0).color(self.remark.1));
        menu.draw(&self.controls(card), scene);
    }
}

/// Confetti thrown up from the middle of `area`, `age` seconds ago.
pub fn confetti(scene: &mut Scene, area: Rect, age: f32, options: &Options) {
    if options.reduced_motion {
        return;
    }
    scene.faded((CONFETTI - age) / 0.6, |scene| {
        for piece in 0..70 {
            let (sideways, upward) = (ease::scatter(piece, 1) - 0.5, 0.15 + 0.55 * ease::scatter(piece, 2));
            let thrown = ease::out(age / 1.2);
            let x = area.center().x + area.w * 1.5 * sideways * thrown;
            let y = area.center().y + area.h * (0.2 * age * age - upward * thrown);
            let number = 1 + piece as u8 % 7;
            let color = options.palette.color(number).mixed(theme::WHITE, 0.15);
            scene.sprite(Sprite::Symbol(number), Rect::around(Point::new(x, y), 15.0, 15.0), color);
        }
    });
}
