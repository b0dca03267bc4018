//! The title screen.

use super::options::OptionsScreen;
use super::{Context, Control, Input, Keys, Menu, Request, Screen};
use crate::art::{Icon, Rect, Scene, Style, theme};

#[derive(Clone, Copy)]
enum Action {
    Gems,
    Slide,
    Options,
    Quit,
}

#[derive(Default)]
pub struct Title {
    menu: Menu,
}

fn controls(cx: &Context) -> Vec<Control<Action>> {
    let entries = [
        ("Gem Swap", Icon::GEM, Action::Gems),
        ("Sliding", Icon::TILES, Action::Slide),
        ("Options", Icon::SLIDERS, Action::Options),
        ("Quit", Icon::CLOSE, Action::Quit),
    ];
    let places = cx.view.body().middle(320.0, 220.0).rows(entries.len(), 8.0);
    places.zip(entries).map(|(rect, (label, icon, action))| Control::button(rect, label, action).icon(icon)).collect()
}

fn draw_logo(scene: &mut Scene, rect: Rect, cx: &Context) {
    let style = Style::sized(64.0).outlined();
    let mut row = Rect::around(rect.center(), style.width("Chainfall"), rect.h);
    for (letter, number) in "Chainfall".split_inclusive(|_| true).zip([1, 7, 4, 2, 3].into_iter().cycle()) {
        let color = cx.options().palette.color(number).mixed(theme::WHITE, 0.15);
        scene.lettering(letter, row.cut_left(style.width(letter)), style.color(color));
    }
}

impl Screen for Title {
    fn title(&self) -> String {
        "Chainfall".into()
    }

    fn input(&mut self, input: &Input, cx: &mut Context) {
        match self.menu.input(&controls(cx), input, cx) {
            Some(Action::Gems) => cx.open(super::gems::GemsMenu::new(None)),
            Some(Action::Slide) => cx.open(super::slide::Levels::new(None)),
            Some(Action::Options) => cx.open(OptionsScreen::default()),
            Some(Action::Quit) => cx.request(Request::Quit),
            None => {}
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        draw_logo(scene, cx.view.body().cut_top(90.0), cx);
        self.menu.draw(&controls(cx), scene);
    }

    fn keys(&self) -> Keys {
        &[("←↑↓→", "Choose"), ("Enter", "Select")]
    }
}
