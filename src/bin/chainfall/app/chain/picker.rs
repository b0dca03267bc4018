//! Choosing a puzzle of a set, by its picture or by typing its number.

use std::rc::Rc;

use super::{Play, Playlist};
use crate::app::{Context, Control, Effect, Input, Job, Key, Keys, Menu, Screen, widgets};
use crate::art::{Icon, Point, Rect, Scene, Style, theme};

/// Digits that are typed within this many seconds make one number.
const TYPING: f64 = 1.2;

#[derive(Clone, Copy)]
enum Action {
    Play(usize),
    Turn(isize),
    Sheet,
}

pub struct Picker {
    set: Rc<Playlist>,
    at: usize,
    /// The number typed so far, and when.
    typed: (usize, f64),
    menu: Menu,
}

fn bar(cx: &Context) -> Rect {
    cx.view.body().cut_bottom(42.0)
}

impl Picker {
    pub fn new(set: Rc<Playlist>, at: usize) -> Self {
        Self { set, at, typed: (0, 0.0), menu: Menu::toolbar() }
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
            Control::button(bar.cut_right(150.0), "Sheet", Action::Sheet).icon(Icon::PICTURE).key(Key::Char('i')),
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
        let longer = self.typed.0 * 10 + digit;
        let goes_on = cx.now - self.typed.1 < TYPING && longer <= self.set.puzzles.len();
        self.typed = (if goes_on { longer } else { digit }, cx.now);
        self.go_to(self.typed.0.saturating_sub(1), cx);
    }

    fn key(&mut self, key: Key, cx: &mut Context) -> Option<Action> {
        match (key, key.direction()) {
            (Key::PageUp, _) => return Some(Action::Turn(-1)),
            (Key::PageDown, _) => return Some(Action::Turn(1)),
            _ if key.confirms() => return Some(Action::Play(self.at)),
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
        self.set.name.clone()
    }

    fn input(&mut self, input: &Input, cx: &mut Context) {
        let action = self.menu.input(&self.controls(cx), input, cx).or_else(|| match *input {
            Input::Key(key) => self.key(key, cx),
            // Digits come as text, so that the number pad works, and layouts that need Shift for them.
            Input::Text(letter) => {
                self.type_digit(letter.to_digit(10)? as usize, cx);
                None
            }
            Input::Scroll(pages) => Some(Action::Turn(pages.into())),
            Input::Move(point) => {
                self.at = self.page(cx).find(|(_, rect)| rect.contains(point))?.0;
                None
            }
            _ => None,
        });
        match action {
            Some(Action::Play(at)) => {
                cx.sound(Effect::Select);
                cx.close();
                Play::open(Rc::clone(&self.set), at, cx);
            }
            Some(Action::Turn(pages)) => {
                let (columns, rows) = self.shape(cx);
                self.go_to(self.at.saturating_add_signed(pages * (columns * rows) as isize), cx);
            }
            Some(Action::Sheet) => {
                let job = Job::Sheet(Playlist::clone(&self.set), cx.options().palette);
                cx.save_picture(format!("{} sheet", self.set.name), "png", job);
            }
            None => {}
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        self.menu.draw(&self.controls(cx), scene);
        for (at, card) in self.page(cx) {
            if at == self.at {
                widgets::focus_ring(scene, card);
            }
            draw_puzzle(scene, &self.set, at, card, cx);
        }
        if cx.view.wide {
            let solved = format!("{} of {} solved", self.set.solved(cx.progress()), self.set.puzzles.len());
            scene.text(&solved, bar(cx), Style::BODY);
        }
    }

    fn keys(&self) -> Keys {
        &[("0-9", "Number"), ("←↑↓→", "Pick"), ("Enter", "Play")]
    }
}

/// Fills a card with a puzzle's picture, its number and moves, and a mark if it is solved.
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
        widgets::check_mark(scene, Point::new(card.right() - 14.0, card.y + 14.0), 18.0);
    }
}
