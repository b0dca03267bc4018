//! The title screen.

use std::rc::Rc;

use super::chain::{ChooseDifficulty, Demo, Lesson, Making, Order, Packs, Play};
use super::options::OptionsScreen;
use super::{Context, Control, Input, Key, Keys, Menu, Request, Screen};
use crate::art::{Icon, Rect, Scene, Style, theme};

#[derive(Clone, Copy)]
enum Action {
    Continue,
    Play,
    Daily,
    Packs,
    Gems,
    Slide,
    Lesson,
    Options,
    Quit,
}

pub struct Title {
    menu: Menu,
    /// Which control Continue was, when the screen last came to the front.
    resume: Option<usize>,
    demo: Demo,
}

impl Title {
    pub fn new(cx: &Context) -> Self {
        let resume = resume(cx);
        Self { menu: Menu::focused(resume.unwrap_or(0)), resume, demo: Demo::default() }
    }
}

struct Layout {
    logo: Rect,
    demo: Rect,
    buttons: Rect,
}

impl Layout {
    fn new(cx: &Context) -> Self {
        if cx.view.wide {
            let mut room = cx.view.body().middle(760.0, 430.0).moved(0.0, -12.0);
            let demo = room.cut_right(318.0);
            room.cut_right(50.0);
            Self { demo, logo: room.cut_top(140.0), buttons: room.cut_bottom(272.0) }
        } else {
            let mut room = cx.view.body();
            let (logo, buttons) = (room.cut_top(96.0).moved(0.0, -16.0), room.cut_bottom(232.0));
            Self { logo, buttons, demo: room.moved(0.0, -14.0).middle(room.h * 0.86, room.h) }
        }
    }
}

fn controls(cx: &Context) -> Vec<Control<Action>> {
    let (progress, area) = (cx.progress(), Layout::new(cx).buttons);
    let daily = match (progress.daily_sets.contains(&cx.today), progress.streak(cx.today)) {
        (true, streak) => format!("Done! Streak {streak}"),
        (false, 0) => "New each day".into(),
        (false, streak) => format!("Streak {streak}"),
    };
    let mut entries = vec![
        ("Play", "A fresh set".into(), Icon::PLAY, Action::Play),
        ("Daily set", daily, Icon::CALENDAR, Action::Daily),
        ("Packs", format!("{} solved", progress.solved.len()), Icon::GRID, Action::Packs),
        ("Gem Swap", String::new(), Icon::GEM, Action::Gems),
        ("Sliding", String::new(), Icon::TILES, Action::Slide),
        ("How to play", String::new(), Icon::BOOK, Action::Lesson),
        ("Options", String::new(), Icon::SLIDERS, Action::Options),
    ];
    let mut places: Vec<_> = area.grid(2, 4, 8.0).collect();
    if let Some(kept) = &progress.in_play {
        let place = format!("Puzzle {} of {}", kept.at.saturating_add(1), kept.set.puzzles.len());
        // It is shown first but listed last, so that the focus stays put when it appears.
        entries.push(("Continue", place, Icon::SKIP, Action::Continue));
        places.rotate_left(1);
    } else {
        places.remove(1);
        places[0].w = area.w;
    }
    let buttons = places.into_iter().zip(entries);
    let buttons = buttons
        .map(|(rect, (label, detail, icon, action))| Control::button(rect, label, action).icon(icon).detail(detail));
    let quit = Control::button(cx.view.header().cut_left(76.0), "Quit", Action::Quit);
    // A page cannot close its own tab.
    buttons.chain(cfg!(not(target_arch = "wasm32")).then_some(quit)).collect()
}

fn resume(cx: &Context) -> Option<usize> {
    controls(cx).iter().position(|control| matches!(control.action(true), Action::Continue))
}

fn draw_logo(scene: &mut Scene, mut rect: Rect, cx: &Context) {
    let style = Style::sized(if cx.view.wide { 86.0 } else { 66.0 }).outlined();
    scene.text("One last swap sets it all off", rect.cut_bottom(rect.h * 0.2), Style::BODY.color(theme::MUTED));
    let mut row = Rect::around(rect.center(), style.width("Chainfall"), rect.h);
    for (letter, number) in "Chainfall".split_inclusive(|_| true).zip([1, 7, 4, 2, 3].into_iter().cycle()) {
        let color = cx.options().palette.color(number).lighter(0.15);
        scene.lettering(letter, row.cut_left(style.width(letter)), style.color(color));
    }
}

impl Screen for Title {
    fn title(&self) -> String {
        "Chainfall".into()
    }

    fn enter(&mut self, cx: &mut Context) {
        self.demo = Demo::new(cx);
        // Continue goes when its set is complete, which must not leave the focus on Quit.
        let before = std::mem::replace(&mut self.resume, resume(cx));
        if self.resume.is_none() && self.menu.focus() == before {
            self.menu = Menu::default();
        }
    }

    fn input(&mut self, input: &Input, cx: &mut Context) {
        if *input == Input::Key(Key::Char('v')) {
            cx.request(Request::Paste);
        }
        match self.menu.input(&controls(cx), input, cx) {
            Some(Action::Continue) => {
                if let Some(kept) = cx.progress().in_play.clone() {
                    Play::open(Rc::new(kept.set), kept.at, cx);
                }
            }
            Some(Action::Play) => cx.open(ChooseDifficulty::new(cx)),
            Some(Action::Daily) => Making::open(Order::daily(cx.today), 0, cx),
            Some(Action::Packs) => cx.open(Packs::library()),
            Some(Action::Gems) => cx.open(super::gems::GemsMenu::new(None)),
            Some(Action::Slide) => cx.open(super::slide::Levels::new(None)),
            Some(Action::Lesson) => cx.open(Lesson::new(0)),
            Some(Action::Options) => cx.open(OptionsScreen::default()),
            Some(Action::Quit) => cx.request(Request::Quit),
            None => {}
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let layout = Layout::new(cx);
        draw_logo(scene, layout.logo, cx);
        self.demo.draw(scene, layout.demo, cx);
        self.menu.draw(&controls(cx), scene);
    }

    /// There is nowhere to go back to.
    fn back(&mut self, _cx: &mut Context) {}

    fn is_moving(&self, cx: &Context) -> bool {
        self.demo.is_moving(cx)
    }

    fn keys(&self) -> Keys {
        &[("←↑↓→", "Choose"), ("Enter", "Select"), ("V", "Paste")]
    }
}
