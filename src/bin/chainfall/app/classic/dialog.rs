//! The card that covers a board when a game pauses or ends.

use crate::app::{Control, Menu, widgets};
use crate::art::theme::Rgba;
use crate::art::{Rect, Scene, Style};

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
