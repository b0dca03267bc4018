//! A gamepad has fewer buttons than a screen has shortcuts. This menu holds the rest, on any screen.

use crate::app::{Command, Context, Control, Effect, Input, Menu, widgets};
use crate::art::{Icon, Rect, Scene, Style, theme};

/// A shortcut that a control on the screen answers to.
pub struct Shortcut {
    pub command: Command,
    pub label: String,
    pub icon: Option<Icon>,
}

pub struct Actions {
    shortcuts: Vec<Shortcut>,
    menu: Menu,
}

pub enum Outcome {
    StaysOpen,
    Closed,
    Chose(Command),
}

impl Actions {
    /// Keeps the shortcuts that no button of the gamepad has.
    pub fn new(offered: Vec<Shortcut>, cx: &Context) -> Self {
        let everywhere = [(Command::Paste, "Paste share code", Icon::COPY), (Command::Mute, "Mute", Icon::SILENCE)]
            .map(|(command, label, icon)| Shortcut { command, label: label.into(), icon: Some(icon) });
        let mut shortcuts: Vec<Shortcut> = Vec::new();
        for mut shortcut in offered.into_iter().chain(everywhere) {
            if shortcut.label.is_empty() {
                shortcut.label = shortcut.command.label();
            }
            let is_listed = shortcuts.iter().any(|listed| listed.command == shortcut.command);
            if !is_listed && cx.bindings.button(shortcut.command).is_none() {
                shortcuts.push(shortcut);
            }
        }
        Self { shortcuts, menu: Menu::default() }
    }

    fn controls(&self, cx: &Context) -> (Rect, Vec<Control<Command>>) {
        let columns = if cx.view.wide && self.shortcuts.len() > 6 { 2 } else { 1 };
        let rows = self.shortcuts.len().div_ceil(columns);
        let card = cx.view.body().middle(28.0 + 282.0 * columns as f32, 60.0 + rows as f32 * 48.0);
        let list = Rect { y: card.y + 50.0, h: card.h - 64.0, ..card }.inset(14.0, 0.0);
        let places = list.columns(columns, 8.0).flat_map(|column| column.rows(rows, 5.0));
        let button = |(rect, shortcut): (Rect, &Shortcut)| {
            Control::button(rect, &shortcut.label, shortcut.command).icon(shortcut.icon.unwrap_or(Icon::RIGHT))
        };
        (card, places.zip(&self.shortcuts).map(button).collect())
    }

    pub fn input(&mut self, input: &Input, cx: &mut Context) -> Outcome {
        let (card, controls) = self.controls(cx);
        let outside = matches!(*input, Input::Release(point) if !card.contains(point));
        if outside || matches!(input.command(), Some(Command::Back | Command::Actions)) {
            cx.sound(Effect::Back);
            return Outcome::Closed;
        }
        self.menu.input(&controls, input, cx).map_or(Outcome::StaysOpen, Outcome::Chose)
    }

    pub fn draw(&self, scene: &mut Scene, cx: &Context) {
        let (mut card, controls) = self.controls(cx);
        scene.fill(cx.view.window, theme::INK.faded(0.6));
        widgets::dialog(scene, card);
        scene.text("Actions", card.cut_top(52.0), Style::HEADING);
        self.menu.draw(&controls, scene, cx);
    }
}
