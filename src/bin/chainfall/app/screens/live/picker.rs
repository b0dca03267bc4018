//! Choosing a puzzle of a live set.

use std::sync::Arc;

use crate::app::model::live::LiveSet;
use crate::app::shell::{About, Command, Context, Effect, Input, Legend, LiveRoute, Screen};
use crate::app::ui::{Cards, CardsLayout, widgets};
use crate::art::{Rect, Scene, Scenery, Style, theme};

pub struct Picker {
    set: Arc<LiveSet>,
    stars: Vec<u8>,
    cards: Cards,
}

impl Picker {
    pub fn new(set: Arc<LiveSet>, at: Option<usize>, cx: &Context) -> Option<Self> {
        let at = at.or_else(|| cx.progress().place_in_live(&set)).unwrap_or(0).min(set.puzzles.len().checked_sub(1)?);
        Some(Self { set, stars: Vec::new(), cards: Cards::new(at, true) })
    }

    fn draw_card(&self, scene: &mut Scene, at: usize, card: Rect, cx: &Context) {
        let mut content = card.inset(6.0, 6.0);
        let caption = content.cut_bottom(19.0).moved(0.0, 2.0).inset(2.0, 0.0);
        scene.panel(content, 8.0, theme::WELL);
        scene.layout_thumbnail(&self.set.puzzles[at].setup().layout, content.inset(3.0, 3.0), cx.options().look());
        scene.text(&(at + 1).to_string(), caption, Style::sized(14.0).bold().left());
        if let Some(&stars @ 1..) = self.stars.get(at) {
            widgets::stars(scene, Rect { h: 15.0, ..card.middle(48.0, card.h) }.moved(0.0, -3.0), stars);
        }
    }
}

impl Screen for Picker {
    fn about(&self, _cx: &Context) -> About {
        let legends =
            const { &[Legend::digits("Number"), Legend::arrows("Pick"), Legend(&[Command::Confirm], "Play")] };
        About { legends, ..About::new(&self.set.name, Scenery::DUSK) }
    }

    fn refresh(&mut self, cx: &mut Context) {
        self.stars = self.set.puzzles.iter().map(|puzzle| cx.progress().live_stars(puzzle)).collect();
    }

    fn input(&mut self, input: &Input, cx: &mut Context) {
        if self.cards.input(input, &CardsLayout::of_a_set(self.set.puzzles.len(), cx), cx) {
            cx.sound(Effect::Select);
            cx.replace(LiveRoute::play(&self.set, Some(self.cards.at)).into());
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let layout = CardsLayout::of_a_set(self.set.puzzles.len(), cx);
        self.cards.draw(scene, &layout, cx, |scene, at, card| self.draw_card(scene, at, card, cx));
    }

    fn is_moving(&self, cx: &Context) -> bool {
        self.cards.typed(cx).is_some()
    }
}
