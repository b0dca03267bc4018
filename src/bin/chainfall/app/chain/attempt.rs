//! One go at one puzzle: the moves so far, the cursor, and the animation of the last move.
//!
//! A move changes the state at once. Its animation only follows, so any input can cut it short.

use chainfall::chain::{Cell, Move, Stack};

use super::playback::Playback;
use crate::app::screen::MENU_KEYS;
use crate::app::{Context, Effect, History, Input, Keys};
use crate::art::{Board, CONFETTI, Point, Rect, Scene, WELL_MARGIN, theme};

/// How far the pointer must travel, in cells, for a press to become a drag.
const DRAG: f32 = 0.35;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ending {
    Won,
    OutOfMoves,
}

struct Position {
    stack: Stack,
    reached_by: Option<Move>,
}

/// The pointer, while it is down on the board.
#[derive(Clone, Copy)]
struct Grip {
    start: Point,
    /// The cell that a drag moves, until it falls or clears.
    held: Option<(usize, usize)>,
    dragged: bool,
}

pub struct Attempt {
    pub limit: usize,
    history: History<Position>,
    cursor: Move,
    grip: Option<Grip>,
    playback: Option<Playback>,
    /// Whether the ending has been shown.
    announced: bool,
}

impl Attempt {
    pub fn new(stack: Stack, limit: usize) -> Self {
        let history = History::new(Position { stack, reached_by: None });
        let cursor = Move::new(2, stack.height() / 3).expect("it is on the board");
        Self { limit, history, cursor, grip: None, playback: None, announced: false }
    }

    pub fn start(&self) -> Stack {
        self.history.past()[0].stack
    }

    pub fn stack(&self) -> Stack {
        self.history.current().stack
    }

    /// The stacks from the start to the current one.
    pub fn stacks(&self) -> Vec<Stack> {
        self.history.past().iter().map(|position| position.stack).collect()
    }

    pub fn moves(&self) -> Vec<Move> {
        self.history.past().iter().filter_map(|position| position.reached_by).collect()
    }

    pub fn moves_left(&self) -> usize {
        self.limit.saturating_sub(self.history.past().len() - 1)
    }

    pub fn can_undo(&self) -> bool {
        self.history.can_undo()
    }

    pub fn can_redo(&self) -> bool {
        self.history.can_redo()
    }

    fn ending(&self) -> Option<Ending> {
        match self.stack().is_cleared() {
            true => Some(Ending::Won),
            false => (self.moves_left() == 0).then_some(Ending::OutOfMoves),
        }
    }

    /// How it ended, once the animation has shown that.
    pub fn shown_ending(&self, cx: &Context) -> Option<Ending> {
        self.ending().filter(|_| self.at_rest_for(cx) >= 0.0)
    }

    /// The seconds since the blocks came to rest. Negative while they move.
    pub fn at_rest_for(&self, cx: &Context) -> f32 {
        self.playback.as_ref().map_or(f32::MAX, |playback| playback.at_rest_for(cx))
    }

    /// The steps that the last move has shown so far.
    pub fn chain(&self, cx: &Context) -> usize {
        self.playback.as_ref().map_or(0, |playback| playback.chain(cx))
    }

    pub fn is_moving(&self, cx: &Context) -> bool {
        let finish = if self.ending() == Some(Ending::Won) { CONFETTI } else { 0.5 };
        self.playback.as_ref().is_some_and(|playback| !playback.is_over(cx) || playback.at_rest_for(cx) < finish)
    }

    /// The keys of the board, or those of the dialog that covers it at the end.
    pub fn keys(&self) -> Keys {
        if self.announced { MENU_KEYS } else { &[("←↑↓→", "Move"), ("Space", "Swap"), ("Esc", "Back")] }
    }

    pub fn aim(&mut self, swap: Move) {
        self.cursor = swap;
    }

    /// Plays a move. With none left to play, it skips to the end of the animation.
    pub fn swap(&mut self, swap: Move, cx: &mut Context) {
        self.cursor = swap;
        if self.ending().is_some() {
            self.playback.iter_mut().for_each(|playback| playback.skip(cx));
        } else if let Some(turn) = self.stack().play(swap) {
            self.show(Some(Playback::new(&self.stack(), &turn, cx)));
            self.history.push(Position { stack: turn.after(), reached_by: Some(swap) });
        } else {
            cx.sound(Effect::Refuse);
        }
    }

    pub fn undo(&mut self, cx: &mut Context) {
        if let Some(swap) = self.history.current().reached_by {
            self.history.undo();
            self.cursor = swap;
            self.show(None);
            cx.sound(Effect::Undo);
        }
    }

    pub fn redo(&mut self, cx: &mut Context) {
        let before = self.stack();
        if let (true, Some(swap)) = (self.history.redo(), self.history.current().reached_by) {
            self.cursor = swap;
            self.show(before.play(swap).map(|turn| Playback::new(&before, &turn, cx)));
        }
    }

    pub fn restart(&mut self, cx: &mut Context) {
        self.history.restart();
        self.show(None);
        cx.sound(Effect::Undo);
    }

    fn show(&mut self, playback: Option<Playback>) {
        (self.playback, self.announced) = (playback, false);
    }

    /// Works the cursor and swaps, by keys, clicks and drags.
    pub fn input(&mut self, input: &Input, board: &Board, cx: &mut Context) {
        let on_board = |point| board.cells.inset(-WELL_MARGIN, -WELL_MARGIN).contains(point);
        match *input {
            Input::Key(key) if key.confirms() => self.swap(self.cursor_on(board), cx),
            Input::Key(key) => {
                let (Some((right, down)), from) = (key.direction(), self.cursor_on(board)) else { return };
                let (column, row) = (from.column().wrapping_add_signed(right.into()), from.row());
                let to = Move::new(column, row.wrapping_add_signed((-down).into()));
                if let Some(to) = to.filter(|to| to.row() < board.rows) {
                    self.cursor = to;
                    cx.sound(Effect::Cursor);
                }
            }
            Input::Press(start) if on_board(start) => {
                self.cursor = board.move_near(start);
                self.grip = Some(Grip { start, held: Some(board.cell_near(start)), dragged: false });
            }
            Input::Move(point) => match self.grip {
                Some(grip) => self.drag(grip, point, board, cx),
                None if on_board(point) => self.cursor = board.move_near(point),
                None => {}
            },
            Input::Release(point) => {
                if let Some(grip) = self.grip.take().filter(|grip| !grip.dragged && on_board(point)) {
                    self.swap(board.move_near(grip.start), cx);
                }
            }
            _ => {}
        }
    }

    /// Ends a drag whose release will go elsewhere.
    pub fn let_go(&mut self) {
        self.grip = None;
    }

    /// Carries the held block one cell toward the pointer.
    fn drag(&mut self, grip: Grip, point: Point, board: &Board, cx: &mut Context) {
        let Some((column, row)) = grip.held else { return };
        let goal = board.cell_near(point).0;
        if goal == column || (!grip.dragged && (point.x - grip.start.x).abs() < DRAG * board.side()) {
            return;
        }
        let next = if goal > column { column + 1 } else { column - 1 };
        let block = self.stack().cell(column, row);
        self.swap(Move::new(column.min(next), row).expect("both cells are on the board"), cx);
        let cleared = self.playback.as_ref().is_some_and(Playback::clears);
        let kept = block != Cell::Empty && self.stack().cell(next, row) == block && !cleared && self.ending().is_none();
        self.grip = Some(Grip { held: kept.then_some((next, row)), dragged: true, ..grip });
    }

    /// A resized window may show fewer rows than the cursor was left in.
    fn cursor_on(&self, board: &Board) -> Move {
        Move::new(self.cursor.column(), self.cursor.row().min(board.rows - 1)).unwrap_or(self.cursor)
    }

    /// Plays the sounds that are due.
    pub fn tick(&mut self, cx: &mut Context) {
        self.playback.iter_mut().for_each(|playback| playback.play_sounds(cx));
        if let (Some(ending), false) = (self.shown_ending(cx), self.announced) {
            self.announced = true;
            cx.sound(if ending == Ending::Won { Effect::Win(self.chain(cx) as u8) } else { Effect::Lose });
        }
    }

    /// Draws the board, with the `lit` cells picked out.
    pub fn draw(&self, scene: &mut Scene, board: &Board, lit: Option<Rect>, cx: &Context) {
        board.draw_well(scene);
        lit.iter().for_each(|&cells| scene.panel(cells, 10.0, theme::RIM.faded(0.45)));
        scene.mark("board", board.cells);
        match &self.playback {
            Some(playback) => playback.draw(scene, board, cx),
            None => board.draw_stack(scene, &self.stack()),
        }
        if let Some(cells) = lit {
            scene.outline(cells.inset(-6.0, -6.0), 16.0, 9.0, theme::INK.faded(0.85));
            scene.outline(cells.inset(-4.0, -4.0), 14.0, 5.0, theme::GOLD);
        }
        if self.ending().is_none() {
            board.draw_cursor(scene, self.cursor_on(board));
        }
        if self.ending() == Some(Ending::Won) {
            scene.confetti(board.cells, self.chain(cx), board.look, self.at_rest_for(cx));
        }
    }
}
