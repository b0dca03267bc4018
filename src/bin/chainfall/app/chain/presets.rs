//! Saving settings under a name, and loading them again. A preset is a file that `--settings` reads.

use chainfall::formats;
use chainfall::generate::{Difficulty, Settings};

use super::customize::Customize;
use crate::app::widgets::{List, Row};
use crate::app::{Context, Control, Folder, Input, Key, Keys, Menu, Request, Screen};
use crate::art::{Icon, Rect, Scene, Style, theme};

const MAX_NAME: usize = 24;

pub struct NamePreset {
    settings: Settings,
    name: String,
    menu: Menu,
}

impl NamePreset {
    pub fn new(settings: Settings) -> Self {
        Self { settings, name: String::new(), menu: Menu::toolbar() }
    }

    /// The name when none is typed, as on a touch screen.
    fn suggestion(&self) -> String {
        format!("moves {} chain {}", self.settings.moves, self.settings.chain)
    }

    fn card(cx: &Context) -> Rect {
        cx.view.body().middle(380.0, 210.0)
    }

    fn controls(cx: &Context) -> [Control<()>; 1] {
        let place = Self::card(cx).inset(70.0, 22.0).cut_bottom(48.0);
        [Control::button(place, "Save", ()).icon(Icon::SAVE).key(Key::Enter)]
    }
}

impl Screen for NamePreset {
    fn title(&self) -> String {
        "Save preset".into()
    }

    fn input(&mut self, input: &Input, cx: &mut Context) {
        match *input {
            Input::Text(letter) if self.name.chars().count() < MAX_NAME => self.name.push(letter),
            Input::Key(Key::Backspace) => drop(self.name.pop()),
            _ if self.menu.input(&Self::controls(cx), input, cx).is_some() => {
                let title = if self.name.trim().is_empty() { self.suggestion() } else { self.name.clone() };
                let bytes = formats::write_settings(&self.settings).into_bytes();
                cx.request(Request::Save { folder: Folder::Presets, title, ending: "ron", bytes });
                cx.close();
            }
            _ => {}
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let mut content = Self::card(cx).inset(20.0, 16.0);
        scene.card(Self::card(cx));
        scene.text("Type a name", content.cut_top(42.0), Style::LABEL);
        let field = content.cut_top(52.0);
        scene.panel(field, 12.0, theme::WELL);
        scene.outline(field, 12.0, 2.5, theme::GOLD);
        let (line, style) = (field.inset(14.0, 14.0), Style::sized(18.0).left());
        match self.name.is_empty() {
            true => scene.text(&self.suggestion(), line.moved(4.0, 0.0), style.color(theme::MUTED.faded(0.6))),
            false => scene.text(&self.name, line, style),
        }
        scene.fill(Rect { x: line.x + style.width(&self.name).min(line.w), w: 2.0, ..line }, theme::GOLD);
        self.menu.draw(&Self::controls(cx), scene);
    }

    fn is_typing(&self) -> bool {
        true
    }

    fn keys(&self) -> Keys {
        &[("Enter", "Save"), ("Esc", "Cancel")]
    }
}

pub struct LoadPreset {
    base: Difficulty,
    names: Vec<String>,
    list: List,
}

impl LoadPreset {
    pub fn new(base: Difficulty) -> Self {
        Self { base, names: Vec::new(), list: List::default() }
    }

    fn rows(&self) -> Vec<Row> {
        self.names.iter().map(|name| Row::new(Icon::SLIDERS, name.strip_suffix(".ron").unwrap_or(name), "")).collect()
    }
}

impl Screen for LoadPreset {
    fn title(&self) -> String {
        "Load preset".into()
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.request(Request::List(Folder::Presets));
    }

    fn input(&mut self, input: &Input, cx: &mut Context) {
        match input {
            Input::Listed(Folder::Presets, names) => self.names.clone_from(names),
            Input::Opened { folder: Folder::Presets, name, bytes } => match formats::read_settings(bytes) {
                Ok(changes) => {
                    let customize = Customize::with(changes.difficulty.unwrap_or(self.base), changes.settings(), cx);
                    cx.close();
                    cx.replace(customize);
                }
                Err(error) => cx.say(format!("{name}: {error}")),
            },
            _ => {
                if let Some(index) = self.list.input(&self.rows(), input, cx) {
                    cx.request(Request::Open(Folder::Presets, self.names[index].clone()));
                }
            }
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        self.list.draw(&self.rows(), scene, cx);
        if self.names.is_empty() {
            scene.text("You have saved no presets yet.", cx.view.body(), Style::BODY);
        }
    }
}
