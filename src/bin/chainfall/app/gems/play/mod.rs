//! A game of Gem Swap. A swap takes effect at once, and cuts short whatever was still being shown.

mod panels;

use std::time::Duration;

use chainfall::gems::{Board, Cell, Game, Mode, Status, SwapError};

use super::Rules;
use super::hand::Hand;
use super::show::Show;
use super::stage::Stage;
use crate::app::classic::{Deal, Grid, Layout};
use crate::app::screen::MENU_KEYS;
use crate::app::{Context, Effect, History, Input, Keys, Menu, Screen, Tune};
use crate::art::{CONFETTI, Scene, theme};

/// Seconds without a frame after which the window is taken to be hidden, and a timed game pauses.
const STALL: f64 = 1.0;
/// The last seconds, which tick aloud.
const HURRY: u32 = 10;
/// Seconds for which the final dialog takes no press, so that one meant for a gem does not start a new game.
const GRACE: f64 = 0.6;
/// A win is celebrated like a chain of this length.
const FANFARE: u8 = 8;

#[derive(Clone, Copy)]
enum Action {
    Undo,
    Hint,
    Pause,
    Restart,
    New,
}

pub struct GemsPlay {
    rules: Rules,
    deal: Deal,
    history: History<Game>,
    hand: Hand,
    show: Show,
    show_start: f64,
    hint: Option<(Cell, Cell)>,
    /// After an undo or a hint, the game sets no best score.
    helped: bool,
    /// The best score when the game began.
    to_beat: Option<u32>,
    paused: bool,
    /// Up to when the game's clock has run.
    clock: f64,
    /// When the end was announced, which waits for the gems to settle.
    ended: Option<f64>,
    toolbar: Menu,
    dialog_menu: Menu,
}

impl GemsPlay {
    pub fn new(rules: Rules, deal: Deal, cx: &Context) -> Self {
        let game = Game::new(rules.0, deal.seed()).with_bombs(rules.1);
        Self {
            rules,
            deal,
            show: Show::deal(*game.board()),
            show_start: cx.now,
            history: History::new(game),
            hand: Hand::new(),
            hint: None,
            helped: false,
            to_beat: cx.progress().gems.best(rules, deal.day()),
            paused: false,
            clock: cx.now,
            ended: None,
            toolbar: Menu::toolbar(),
            dialog_menu: Menu::default(),
        }
    }

    fn game(&self) -> &Game {
        self.history.current()
    }

    fn is_playing(&self) -> bool {
        self.game().status() == Status::Playing
    }

    fn seconds_left(&self) -> Option<u32> {
        self.game().time_left().map(|left| left.as_secs_f64().ceil() as u32)
    }

    fn present(&mut self, show: Show, cx: &Context) {
        (self.show, self.show_start) = (show, cx.now);
    }

    fn swap(&mut self, a: Cell, b: Cell, cx: &mut Context) {
        let (before, mut game) = (*self.game().board(), self.game().clone());
        match game.swap(a, b) {
            Ok(turn) => {
                self.present(Show::turn(before, a, b, &turn, *game.board()), cx);
                self.history.push(game);
                self.hint = None;
                self.record_if_over(cx);
            }
            Err(SwapError::NoMatch) => {
                self.present(Show::no_match(before, a, b), cx);
                self.hand.move_to(a);
            }
            Err(_) => cx.sound(Effect::Refuse),
        }
    }

    fn record_if_over(&self, cx: &mut Context) {
        let (rules, day, score) = (self.rules, self.deal.day(), self.game().score());
        if !self.is_playing() && !self.helped && score > 0 {
            cx.record(move |progress| progress.gems.add(rules, day, score));
        }
    }

    fn run_clock(&mut self, cx: &mut Context) {
        let passed = cx.now - std::mem::replace(&mut self.clock, cx.now);
        if !self.has_clock() {
            return;
        }
        if passed > STALL {
            self.paused = true;
            return;
        }
        let before = self.seconds_left();
        self.history.current_mut().elapse(Duration::from_secs_f64(passed));
        if self.seconds_left() != before && self.seconds_left() <= Some(HURRY) {
            cx.sound(Effect::Cursor);
        }
        self.record_if_over(cx);
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Undo => {
                self.history.undo();
                self.present(Show::default(), cx);
                (self.helped, self.hint, self.ended) = (true, None, None);
                cx.sound(Effect::Undo);
            }
            Action::Hint => {
                self.present(Show::default(), cx);
                (self.helped, self.hint) = (true, self.game().board().possible_move());
                cx.sound(Effect::Hint);
            }
            Action::Pause => {
                self.paused = !self.paused;
                cx.sound(Effect::Select);
            }
            Action::Restart => *self = Self::new(self.rules, self.deal, cx),
            Action::New => *self = Self::new(self.rules, Deal::fresh(cx), cx),
        }
        self.hand.let_go();
        self.dialog_menu = Menu::default();
    }
}

fn grid(layout: &Layout) -> Grid {
    layout.grid(Board::SIDE, Board::SIDE)
}

impl Screen for GemsPlay {
    fn title(&self) -> String {
        if self.rules.0 == Mode::Timed { "Gem Swap: timed" } else { "Gem Swap: moves" }.into()
    }

    fn input(&mut self, input: &Input, cx: &mut Context) {
        self.run_clock(cx);
        let layout = Layout::new(cx.view);
        let mut action = self.toolbar.input(&self.tools(&layout), input, cx);
        if let Some(dialog) = self.dialog() {
            if self.ended.is_none_or(|ended| cx.now - ended > GRACE) {
                action = action.or(self.dialog_menu.input(&dialog.controls(layout.card()), input, cx));
            }
        } else if self.is_playing() {
            if let Some((a, b)) = self.hand.input(input, grid(&layout), cx) {
                self.swap(a, b, cx);
            }
        } else if matches!(input, Input::Key(_) | Input::Press(_)) {
            self.present(Show::default(), cx);
        }
        if let Some(action) = action {
            self.act(action, cx);
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.run_clock(cx);
        let time = cx.since(self.show_start);
        self.show.due_sounds(time).for_each(|effect| cx.sound(effect));
        if !self.is_playing() && self.ended.is_none() && time >= self.show.seconds() {
            self.ended = Some(cx.now);
            cx.sound(if self.is_triumph() { Effect::Win(FANFARE) } else { Effect::Lose });
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let layout = Layout::new(cx.view);
        self.draw_status(scene, &layout, cx);
        self.toolbar.draw(&self.tools(&layout), scene);

        let (grid, time) = (grid(&layout), cx.since(self.show_start));
        let mut stage = Stage { scene, grid, options: cx.options() };
        stage.floor();
        // A pause hides the gems, or it would be free time to think.
        if !self.paused {
            if let Some((a, b)) = self.hint {
                stage.hint(a, b);
            }
            self.hand.draw_selection(stage.scene, grid);
            self.show.draw_gems(&mut stage, self.game().board(), time);
            if self.is_playing() {
                self.hand.draw_cursor(stage.scene, grid);
            }
            self.show.draw_effects(&mut stage, time);
        }

        if let Some(dialog) = self.dialog() {
            scene.panel(grid.rect.inset(-5.0, -5.0), 14.0, theme::WELL.faded(0.5));
            if let Some(ended) = self.ended.filter(|_| self.is_triumph()) {
                scene.confetti(layout.arena, FANFARE.into(), cx.options().look(), cx.since(ended));
            }
            dialog.draw(scene, layout.card(), &self.dialog_menu);
        }
    }

    fn is_moving(&self, cx: &Context) -> bool {
        let finishing = !self.is_playing() && self.ended.is_none_or(|ended| cx.since(ended) < CONFETTI);
        finishing || !self.show.is_over(cx.since(self.show_start))
    }

    fn has_clock(&self) -> bool {
        self.rules.0 == Mode::Timed && self.is_playing() && !self.paused
    }

    fn keys(&self) -> Keys {
        match self.dialog() {
            Some(_) => MENU_KEYS,
            None => &[("←↑↓→", "Move, swap"), ("Space", "Pick up"), ("Esc", "Back")],
        }
    }

    fn tune(&self) -> Tune {
        Tune::Gems
    }
}
