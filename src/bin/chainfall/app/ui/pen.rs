//! Turns taps, drags and arrows into the cells to paint.

use chainfall::chain::Stack;

use crate::app::model::Spot;
use crate::app::shell::{Context, Effect, Input};
use crate::art::{Board, Point};

/// A drag enters a cell only within this much of it, so that a tap that wobbles on an edge paints one cell.
const HEART_OF_A_CELL: f32 = 0.7;

#[derive(Default)]
pub struct Pen {
    pub cursor: Spot,
    /// Where the pointer was last, while it is down.
    down_at: Option<Point>,
}

impl Pen {
    pub fn is_down(&self) -> bool {
        self.down_at.is_some()
    }

    pub fn lift(&mut self) {
        self.down_at = None;
    }

    pub fn is_at_right_edge(&self) -> bool {
        self.cursor.0 == Stack::WIDTH - 1
    }

    /// The cells that this input paints, in order.
    pub fn input(&mut self, input: &Input, board: &Board, cx: &mut Context) -> Vec<Spot> {
        match *input {
            Input::Command(command) if command.confirms() => return vec![self.cursor],
            Input::Command(command) if let Some(step) = command.direction() => self.steer(step, cx),
            Input::Press(point) if board.cells.contains(point) => {
                self.down_at = Some(point);
                self.cursor = board.cell_near(point);
                return vec![self.cursor];
            }
            Input::Move(point) | Input::Release(point) if self.is_down() => {
                let crossed = self.drag(point, board);
                self.down_at = matches!(input, Input::Move(_)).then_some(point);
                return crossed;
            }
            Input::Move(point) if board.cells.contains(point) => self.cursor = board.cell_near(point),
            _ => {}
        }
        Vec::new()
    }

    fn steer(&mut self, (right, down): (i8, i8), cx: &mut Context) {
        let column = self.cursor.0.saturating_add_signed(right.into()).min(Stack::WIDTH - 1);
        let row = self.cursor.1.saturating_add_signed((-down).into()).min(Stack::HEIGHT - 1);
        if std::mem::replace(&mut self.cursor, (column, row)) != self.cursor {
            cx.sound(Effect::Cursor);
        }
    }

    /// A quick stroke comes as few points, so the line between them is followed.
    fn drag(&mut self, to: Point, board: &Board) -> Vec<Spot> {
        const SAMPLES: u8 = 48;
        let from = self.down_at.unwrap_or(to);
        let mut crossed = Vec::new();
        for point in (1..=SAMPLES).map(|sample| from.toward(to, f32::from(sample) / f32::from(SAMPLES))) {
            let (column, row) = board.cell_near(point);
            if (column, row) != self.cursor && board.cell(column, row).scaled(HEART_OF_A_CELL).contains(point) {
                self.cursor = (column, row);
                crossed.push(self.cursor);
            }
        }
        crossed
    }
}
