//! Turns commands, taps and drags into swaps.

use chainfall::chain::{Move, Stack};

use crate::app::shell::{Context, Effect, Input};
use crate::art::{Board, Point, WELL_MARGIN};

/// How far the pointer may travel, in cells, before a press is no longer a tap.
const TAP: f32 = 0.25;
/// How far it must lead a block that it has moved already, in cells, to move it again.
const CARRY: f32 = 0.8;

/// The pointer, while it is down on the board.
#[derive(Clone, Copy)]
struct Grip {
    start: Point,
    column: usize,
    row: usize,
    /// The cells that the block has been carried to the right.
    carried: isize,
    /// Whether it has been carried at all, even if there and back.
    moved: bool,
}

pub struct Gesture {
    pub cursor: Move,
    grip: Option<Grip>,
}

impl Gesture {
    pub fn new(stack: &Stack) -> Self {
        Self { cursor: Move::new(2, stack.height() / 3).expect("it is on the board"), grip: None }
    }

    pub fn let_go(&mut self) {
        self.grip = None;
    }

    /// The cell that is being dragged.
    pub fn held(&self) -> Option<(usize, usize)> {
        self.grip.map(|grip| (grip.column.wrapping_add_signed(grip.carried), grip.row))
    }

    /// A resized window may show fewer rows than the cursor was left in.
    pub fn cursor_on(&self, board: &Board) -> Move {
        Move::new(self.cursor.column(), self.cursor.row().min(board.rows - 1)).unwrap_or(self.cursor)
    }

    /// The swap that this input completes, if any. A tap anywhere on the `lit` pair means that pair.
    pub fn input(&mut self, input: &Input, board: &Board, lit: Option<Move>, cx: &mut Context) -> Option<Move> {
        let on_board = |point| board.cells.inset(-WELL_MARGIN, -WELL_MARGIN).contains(point);
        let aimed_at = |point| lit.filter(|&lit| board.pair(lit).contains(point)).unwrap_or(board.move_near(point));
        match *input {
            Input::Command(command) if command.confirms() => return Some(self.cursor_on(board)),
            Input::Command(command) => self.steer(command.direction()?, board, cx),
            Input::Press(start) if on_board(start) => {
                let (column, row) = board.cell_near(start);
                self.cursor = aimed_at(start);
                self.grip = Some(Grip { start, column, row, carried: 0, moved: false });
            }
            Input::Move(point) if self.grip.is_some() => return self.drag(point, board),
            Input::Move(point) if on_board(point) => self.cursor = aimed_at(point),
            Input::Release(point) => {
                // A quick flick may come with no move between its press and its release.
                let dragged = self.drag(point, board);
                let tapped = self.grip.take().filter(|grip| grip.is_tap(point, board));
                return dragged.or(tapped.map(|grip| aimed_at(grip.start)));
            }
            _ => {}
        }
        None
    }

    fn steer(&mut self, (right, down): (i8, i8), board: &Board, cx: &mut Context) {
        let from = self.cursor_on(board);
        let to =
            Move::new(from.column().wrapping_add_signed(right.into()), from.row().wrapping_add_signed((-down).into()));
        if let Some(to) = to.filter(|to| to.row() < board.rows) {
            self.cursor = to;
            cx.sound(Effect::Cursor);
        }
    }

    /// Carries the held block one cell the way that the pointer has gone.
    fn drag(&mut self, point: Point, board: &Board) -> Option<Move> {
        let (column, row) = self.held()?;
        let grip = self.grip.as_mut()?;
        let across = (point.x - grip.start.x) / board.side();
        let down = (point.y - grip.start.y) / board.side();
        let lead = across - grip.carried as f32;
        if !grip.moved && down.abs() > TAP.max(across.abs()) {
            // Blocks only move sideways, so this is neither a drag nor a tap.
            self.grip = None;
            return None;
        }
        if lead.abs() <= if grip.moved { CARRY } else { TAP } {
            return None;
        }
        let step = lead.signum() as isize;
        let swap = Move::new(column.min(column.checked_add_signed(step)?), row)?;
        grip.carried += step;
        grip.moved = true;
        Some(swap)
    }
}

impl Grip {
    fn is_tap(self, release: Point, board: &Board) -> bool {
        !self.moved && (release.x - self.start.x).abs() <= TAP * board.side()
    }
}
