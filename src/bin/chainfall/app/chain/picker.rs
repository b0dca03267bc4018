//! Choosing a puzzle of a set, by its picture or by typing its number.

use std::sync::Arc;

use super::play::Play;
use crate::app::model::Playlist;
use crate::app::model::job::Draw;
use crate::app::{Command, Context, Control, Effect, Input, Legend, Menu, Scope, Screen, widgets};
use crate::art::{Icon, Rect, Scene, Scenery, Style, theme};

/// Digits that are typed within this many seconds make one number.
const TYPING: f64 = 2.0;

#[derive(Clone, Copy)]
enum Action {
    Play(usize),
    Turn(isize),
    Sheet,
}

pub struct Picker {
    set: Arc<Playlist>,
    at: usize,
    /// The number being typed, and when its last digit came.
    typed: Option<(usize, f64)>,
    menu: Menu,
}

fn bar(cx: &Context) -> Rect {
    cx.view.body().cut_bottom(42.0)
}

impl Picker {
    pub fn new(set: Arc<Playlist>, at: usize) -> Self {
        Self { set, at, typed: None, menu: Menu::toolbar() }
    }

    /// The columns and rows of a page. A short set gets larger pictures.
    fn shape(&self, cx: &Context) -> (usize, usize) {
        match (cx.view.wide, self.set.puzzles.len()) {
            (true, ..=10) => (5, 2),
            (true, _) => (9, 3),
            (false, ..=9) => (3, 3),
            (false, _) => (4, 4),
        }
    }

    /// The puzzles on the page of the chosen one, with their places.
    fn page(&self, cx: &Context) -> impl Iterator<Item = (usize, Rect)> + use<> {
        let ((columns, rows), mut room) = (self.shape(cx), cx.view.body());
        room.cut_bottom(52.0);
        let first = self.at - self.at % (columns * rows);
        let used = self.set.puzzles.len().div_ceil(columns).min(rows);
        let room = room.middle(room.w, room.h * used as f32 / rows as f32);
        (first..self.set.puzzles.len()).zip(room.grid(columns, used, 7.0))
    }

    fn controls(&self, cx: &Context) -> Vec<Control<Action>> {
        let ((columns, rows), mut bar) = (self.shape(cx), bar(cx));
        let (size, count) = (columns * rows, self.set.puzzles.len());
        let mut controls: Vec<_> = self.page(cx).map(|(at, rect)| Control::card(rect, Action::Play(at))).collect();
        controls.push(
            Control::button(bar.cut_right(150.0), "Sheet", Action::Sheet)
                .icon(Icon::PICTURE)
                .command(Command::SavePicture),
        );
        if count > size {
            let page = format!("{} of {}", self.at / size + 1, count.div_ceil(size));
            controls.push(Control::stepper(bar.cut_left(150.0), "", page, Action::Turn(-1), Action::Turn(1)));
        }
        controls
    }

    fn go_to(&mut self, at: usize, cx: &mut Context) {
        self.at = at.min(self.set.puzzles.len() - 1);
        cx.sound(Effect::Cursor);
    }

    fn type_digit(&mut self, digit: usize, cx: &mut Context) {
        let longer = self.typed.map(|(number, _)| number * 10 + digit);
        let number = longer.filter(|&longer| longer <= self.set.puzzles.len()).unwrap_or(digit);
        self.typed = Some((number, cx.now));
        self.go_to(number.saturating_sub(1), cx);
    }

    fn command(&mut self, command: Command, cx: &mut Context) -> Option<Action> {
        self.typed = None;
        match (command, command.direction()) {
            (Command::PageUp, _) => return Some(Action::Turn(-1)),
            (Command::PageDown, _) => return Some(Action::Turn(1)),
            _ if command.confirms() => return Some(Action::Play(self.at)),
            (_, Some((right, down))) => {
                let step = isize::from(right) + isize::from(down) * self.shape(cx).0 as isize;
                self.go_to(self.at.checked_add_signed(step).unwrap_or(self.at), cx);
            }
            _ => {}
        }
        None
    }
}

impl Screen for Picker {
    fn title(&self) -> String {
        self.set.title()
    }

    fn tick(&mut self, cx: &mut Context) {
        self.typed.take_if(|(_, since)| cx.now - *since > TYPING);
    }

    fn has_clock(&self) -> bool {
        self.typed.is_some()
    }

    fn input(&mut self, input: &Input, cx: &mut Context) {
        let action = self.menu.input(&self.controls(cx), input, cx).or_else(|| match *input {
            Input::Command(command) => self.command(command, cx),
            // Digits come as text, so that the number pad works, and layouts that need Shift for them.
            Input::Text(letter) => {
                self.type_digit(letter.to_digit(10)? as usize, cx);
                None
            }
            Input::Scroll(pages) => Some(Action::Turn(pages.into())),
            Input::Move(point) if self.typed.is_none() => {
                self.at = self.page(cx).find(|(_, rect)| rect.contains(point))?.0;
                None
            }
            _ => None,
        });
        match action {
            Some(Action::Play(at)) => {
                cx.sound(Effect::Select);
                cx.echo.button_pressed(input, cx.now);
                cx.close();
                Play::open(Arc::clone(&self.set), Some(at), cx);
            }
            Some(Action::Turn(pages)) => {
                let (columns, rows) = self.shape(cx);
                self.go_to(self.at.saturating_add_signed(pages * (columns * rows) as isize), cx);
            }
            Some(Action::Sheet) => {
                let sheet = Draw::Sheet(Playlist::clone(&self.set), cx.options().palette);
                cx.save_picture(format!("{} sheet", self.set.title()), sheet);
            }
            None => {}
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        self.menu.draw(&self.controls(cx), scene, cx);
        for (at, card) in self.page(cx) {
            if at == self.at {
                widgets::focus_ring(scene, card);
            }
            draw_puzzle(scene, &self.set, at, card, cx);
        }
        if let Some((number, _)) = self.typed {
            let badge = bar(cx).middle(150.0, 42.0).moved(0.0, if cx.view.wide { 0.0 } else { -50.0 });
            widgets::dialog(scene, badge);
            scene.text(&format!("Number {number}"), badge, Style::LABEL.color(theme::GOLD));
        } else if cx.view.wide {
            let solved = format!("{} of {} solved", cx.progress().solved_in(&self.set), self.set.puzzles.len());
            scene.text(&solved, bar(cx), Style::BODY);
        }
    }

    fn scenery(&self) -> Scenery {
        super::scenery_of(self.set.kind)
    }

    fn scope(&self) -> Scope {
        Scope::Puzzles
    }

    fn legends(&self, _cx: &Context) -> &'static [Legend] {
        const { &[Legend::digits("Number"), Legend::arrows("Pick"), Legend(&[Command::Confirm], "Play")] }
    }
}

/// Fills a card with a puzzle's picture, its number and moves, and its stars if it is solved.
pub fn draw_puzzle(scene: &mut Scene, set: &Playlist, at: usize, card: Rect, cx: &Context) {
    let (puzzle, mut content) = (&set.puzzles[at], card.inset(6.0, 6.0));
    let mut caption = content.cut_bottom(19.0).moved(0.0, 2.0).inset(2.0, 0.0);
    scene.panel(content, 8.0, theme::WELL);
    scene.thumbnail(&puzzle.stack(), puzzle.stack().height(), content.inset(3.0, 3.0), cx.options().look());
    let (number, style) = ((at + 1).to_string(), Style::sized(14.0).bold().left());
    scene.text(&number, caption.cut_left(style.width(&number) + 3.0), style);
    let moves = puzzle.moves().unwrap_or(0);
    scene.pips(caption.cut_right(moves as f32 * 9.0).inset(0.0, 6.0), moves, moves);
    if cx.progress().has_solved(puzzle) {
        let row = Rect { h: 15.0, ..card.middle(48.0, card.h) }.moved(0.0, -3.0);
        widgets::stars(scene, row, cx.progress().record(puzzle.stack()).stars);
    }
}
