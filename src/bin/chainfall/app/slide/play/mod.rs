//! A game of Sliding. A move takes effect at once, and the tiles glide on from wherever they then appear.

mod panels;

use chainfall::slide::{Board, Size};

use super::Best;
use super::guide::Guide;
use super::tiles::{Drag, Glide, Look, Places};
use crate::app::classic::{Deal, Grid, Layout};
use crate::app::screen::MENU_KEYS;
use crate::app::{Context, Effect, History, Input, Key, Keys, Menu, Screen, Tune};
use crate::art::{CONFETTI, Picture, Rect, Scene, ease};

// In seconds.
const SLIDE: f32 = 0.14;
const SHUFFLE: f32 = 0.55;

#[derive(Clone, Copy)]
enum Action {
    Undo,
    Hint,
    Solve,
    Restart,
    Shuffle,
    Level(Size),
}

/// The help that the player has asked for.
#[derive(Clone, Copy, PartialEq)]
enum Help {
    None,
    Hint,
    Solve,
}

#[derive(Clone, Copy)]
struct Position {
    board: Board,
    moves: u32,
}

pub struct SlidePlay {
    deal: Deal,
    picture: Option<Picture>,
    history: History<Position>,
    glide: Glide,
    drag: Option<Drag>,
    guide: Guide,
    help: Help,
    /// After an undo, a hint or Solve, the game sets no best result.
    helped: bool,
    /// The best result when the game began.
    to_beat: Option<Best>,
    /// The timer runs from the first move.
    started: Option<f64>,
    /// Whether the player has cut short the look at the finished board.
    hurried: bool,
    toolbar: Menu,
    dialog_menu: Menu,
}

impl SlidePlay {
    pub fn new(size: Size, deal: Deal, picture: Option<Picture>, cx: &Context) -> Self {
        let board = Board::shuffled(size, deal.seed());
        let from = Places::of(&if cx.options().reduced_motion { board } else { Board::solved(size) });
        Self {
            deal,
            picture,
            history: History::new(Position { board, moves: 0 }),
            glide: Glide { from, start: cx.now, seconds: SHUFFLE },
            drag: None,
            guide: Guide::default(),
            help: Help::None,
            helped: false,
            to_beat: cx.progress().slide.best(size, deal.day()),
            started: None,
            hurried: false,
            toolbar: Menu::toolbar(),
            dialog_menu: Menu::default(),
        }
    }

    fn board(&self) -> &Board {
        &self.history.current().board
    }

    /// The seconds since the winning move, if it has been made.
    fn since_solved(&self, cx: &Context) -> Option<f32> {
        self.board().is_solved().then(|| cx.since(self.glide.start))
    }

    fn result(&self, cx: &Context) -> Best {
        let end = if self.board().is_solved() { self.glide.start } else { cx.now };
        Best { moves: self.history.current().moves, seconds: self.started.map_or(0, |start| (end - start) as u32) }
    }

    fn places(&self, cx: &Context) -> Places {
        let places = self.glide.places(self.board(), cx.since(self.glide.start));
        self.drag.iter().fold(places, |places, drag| drag.pulled(&places, *self.board()))
    }

    /// Call it just before the board changes.
    fn start_glide(&mut self, cx: &Context) {
        self.glide = Glide { from: self.places(cx), start: cx.now, seconds: SLIDE };
        self.drag = None;
    }

    fn slide(&mut self, tile: u8, cx: &mut Context) {
        let Position { mut board, moves } = *self.history.current();
        let moved = board.slide(tile) as u32;
        self.start_glide(cx);
        self.history.push(Position { board, moves: moves + moved });
        self.started.get_or_insert(cx.now);
        cx.sound(Effect::Swap);
        if board.is_solved() {
            self.help = Help::None;
            cx.sound(Effect::Win(fanfare(&board)));
            if !self.helped {
                let (day, result) = (self.deal.day(), self.result(cx));
                cx.record(move |progress| progress.slide.add(board.size(), day, result));
            }
        }
    }

    /// The tile that this input moves, if any.
    fn handle(&mut self, input: &Input, grid: Grid, cx: &mut Context) -> Option<u8> {
        let (board, size) = (*self.board(), self.board().size());
        let tile_at = |(column, row): (usize, usize)| {
            (column < size.width() && row < size.height()).then(|| board.tiles()[row * size.width() + column])
        };
        match *input {
            Input::Key(key) => {
                let ((right, down), (column, row)) = (key.direction()?, size.place(board.gap()));
                tile_at((column.checked_add_signed((-right).into())?, row.checked_add_signed((-down).into())?))
            }
            Input::Press(point) => {
                self.drag = Drag::new(&board, grid.under(point).and_then(tile_at)?, point);
                if self.drag.is_none() {
                    cx.sound(Effect::Refuse);
                }
                self.help = Help::None;
                None
            }
            Input::Move(point) => {
                self.drag.as_mut()?.follow(point, grid);
                None
            }
            Input::Release(point) => {
                let drag = self.drag.as_mut()?;
                drag.follow(point, grid);
                let tile = drag.commits().then_some(drag.tile);
                self.start_glide(cx);
                tile
            }
            _ => None,
        }
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let size = self.board().size();
        match action {
            Action::Undo => {
                self.start_glide(cx);
                self.history.undo();
                (self.help, self.helped, self.hurried) = (Help::None, true, false);
                cx.sound(Effect::Undo);
            }
            Action::Solve if self.help == Help::Solve => self.help = Help::None,
            Action::Solve => (self.help, self.helped) = (Help::Solve, true),
            Action::Hint => {
                (self.help, self.helped) = (Help::Hint, true);
                cx.sound(Effect::Hint);
            }
            Action::Restart => self.start_over(size, self.deal, cx),
            Action::Shuffle => self.start_over(size, Deal::fresh(cx), cx),
            Action::Level(size) if self.deal.day().is_some() => self.start_over(size, self.deal, cx),
            Action::Level(size) => self.start_over(size, Deal::fresh(cx), cx),
        }
    }

    fn start_over(&mut self, size: Size, deal: Deal, cx: &mut Context) {
        let mut next = Self::new(size, deal, self.picture.take(), cx);
        if size == self.board().size() && !cx.options().reduced_motion {
            next.glide.from = self.places(cx);
        }
        *self = next;
        cx.sound(Effect::Select);
    }
}

/// A larger board is celebrated like a longer chain.
fn fanfare(board: &Board) -> u8 {
    board.size().cells() as u8 / 2
}

/// The dialog keeps low, to leave most of a finished picture in sight.
fn card(layout: &Layout) -> Rect {
    Rect { y: layout.arena.bottom() - layout.card().h, ..layout.card() }
}

impl Screen for SlidePlay {
    fn title(&self) -> String {
        format!("Sliding: {}", super::name(self.board().size()))
    }

    fn input(&mut self, input: &Input, cx: &mut Context) {
        let layout = Layout::new(cx.view);
        let mut action = self.toolbar.input(&self.tools(&layout), input, cx);
        if let Some(dialog) = self.dialog(cx) {
            action = action.or(self.dialog_menu.input(&dialog.controls(card(&layout)), input, cx));
        } else if *input == Input::Key(Key::Space) {
            action = Some(Action::Shuffle);
        } else if self.board().is_solved() {
            self.hurried = matches!(input, Input::Key(Key::Enter) | Input::Press(_));
        } else if let Some(tile) = self.handle(input, self.grid(&layout), cx) {
            self.help = Help::None;
            self.slide(tile, cx);
        }
        if let Some(action) = action {
            self.act(action, cx);
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if self.help == Help::None {
            return self.guide.stop_seeking();
        }
        self.guide.seek(&self.history.current().board, cx);
        if let Some(advice) = self.guide.advice(self.board()).filter(|_| self.help == Help::Solve) {
            // A long solution hurries, and slows down toward its end.
            let pace = (12.0 / advice.moves_left as f32).clamp(0.06, 0.24);
            if cx.since(self.glide.start) >= pace {
                self.slide(advice.tile, cx);
            }
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let (layout, board, places) = (Layout::new(cx.view), self.board(), self.places(cx));
        self.draw_stats(scene, &layout, cx);
        self.toolbar.draw(&self.tools(&layout), scene);

        let look = Look {
            size: board.size(),
            grid: self.grid(&layout),
            picture: self.picture.as_ref(),
            numbers_on_pictures: cx.progress().slide.numbers_on_pictures,
            options: cx.options(),
        };
        self.draw_note(scene, layout.note, &look, cx);
        look.draw(scene, &places);
        if let Some(advice) = self.guide.advice(board).filter(|_| self.help == Help::Hint) {
            look.draw_hint(scene, board, &places, advice.tile);
        }
        if let Some(since) = self.since_solved(cx) {
            scene.faded(ease::smooth((since - SLIDE) / 0.5), |scene| look.draw_whole(scene, look.grid.rect));
            scene.confetti(layout.arena, fanfare(board).into(), cx.options().look(), since);
            if let Some(dialog) = self.dialog(cx) {
                dialog.draw(scene, card(&layout), &self.dialog_menu);
            }
        }
    }

    fn is_moving(&self, cx: &Context) -> bool {
        let seconds = if self.board().is_solved() { CONFETTI } else { self.glide.seconds };
        self.help == Help::Solve || cx.since(self.glide.start) < seconds
    }

    fn has_clock(&self) -> bool {
        self.started.is_some() && !self.board().is_solved()
    }

    fn keys(&self) -> Keys {
        match self.board().is_solved() {
            true => MENU_KEYS,
            false => &[("←↑↓→", "Slide"), ("Space", "Shuffle"), ("Esc", "Back")],
        }
    }

    fn tune(&self) -> Tune {
        Tune::Slide
    }
}
