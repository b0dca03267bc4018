//! Turns keys, clicks and drags into swaps.

use chainfall::gems::{Board, Cell};

use super::painter::place;
use crate::app::shell::{Context, Effect, Input};
use crate::app::ui::CellGrid;
use crate::art::{Point, Scene, theme};

/// How far a drag must go to be a swap, in cells.
const DRAG: f32 = 0.4;

pub struct GemGesture {
    cursor: Cell,
    /// The cursor hides while the pointer is in use.
    by_keys: bool,
    selected: Option<Cell>,
    /// Where a drag began, and whether its gem was selected before.
    grip: Option<(Point, bool)>,
}

fn step(cell: Cell, (right, down): (i8, i8)) -> Option<Cell> {
    Cell::new(cell.column().checked_add_signed(right.into())?, cell.row().checked_add_signed(down.into())?)
}

impl GemGesture {
    pub fn new() -> Self {
        let cursor = Cell::new(Board::SIDE / 2 - 1, Board::SIDE / 2 - 1).unwrap_or_default();
        Self { cursor, by_keys: true, selected: None, grip: None }
    }

    pub fn let_go(&mut self) {
        self.selected = None;
        self.grip = None;
    }

    pub fn holds_a_gem(&self) -> bool {
        self.selected.is_some()
    }

    /// Lets go, with the cursor on this cell.
    pub fn move_to(&mut self, cell: Cell) {
        self.cursor = cell;
        self.let_go();
    }

    /// The swap that this input completes, if any.
    pub fn input(&mut self, input: &Input, grid: CellGrid, cx: &mut Context) -> Option<(Cell, Cell)> {
        let target = match *input {
            Input::Command(command) if command.confirms() => {
                self.by_keys = true;
                self.selected = self.selected.is_none().then_some(self.cursor);
                cx.sound(Effect::Cursor);
                return None;
            }
            Input::Command(command) => {
                let next = step(self.cursor, command.direction()?);
                self.by_keys = true;
                next?
            }
            Input::Press(point) => {
                let cell = grid.under(point).and_then(|(column, row)| Cell::new(column, row))?;
                self.by_keys = false;
                if !self.selected.is_some_and(|selected| selected.touches(cell)) {
                    self.grip = Some((point, self.selected == Some(cell)));
                    self.selected = None;
                }
                cell
            }
            Input::Move(point) => self.dragged_to(point, grid)?,
            Input::Release(point) => {
                let target = self.dragged_to(point, grid);
                if let (Some((_, true)), None) = (self.grip.take(), target) {
                    self.selected = None;
                }
                target?
            }
            _ => return None,
        };
        let swap = self.selected.map(|selected| (selected, target));
        if swap.is_some() {
            self.move_to(target);
        } else {
            self.cursor = target;
            self.selected = (!self.by_keys).then_some(target);
            cx.sound(Effect::Cursor);
        }
        swap
    }

    /// The neighbour toward which the held gem has been dragged far enough.
    fn dragged_to(&self, point: Point, grid: CellGrid) -> Option<Cell> {
        let (start, _) = self.grip?;
        let (dx, dy) = (point.x - start.x, point.y - start.y);
        let direction = if dx.abs() > dy.abs() { (dx.signum() as i8, 0) } else { (0, dy.signum() as i8) };
        step(self.selected?, direction).filter(|_| dx.abs().max(dy.abs()) > DRAG * grid.cell)
    }

    /// Lights the selected cell. It goes behind the gems.
    pub fn draw_selection(&self, scene: &mut Scene, grid: CellGrid) {
        if let Some(cell) = self.selected {
            scene.panel(grid.cell_rect(place(cell)), 9.0, theme::GOLD.faded(0.45));
        }
    }

    pub fn draw_cursor(&self, scene: &mut Scene, grid: CellGrid) {
        if self.by_keys || self.selected.is_some() {
            let color = if self.selected.is_some() { theme::GOLD } else { theme::WHITE };
            scene.outline(grid.cell_rect(place(self.cursor)).inset(-2.0, -2.0), 11.0, 3.0, color);
        }
    }
}
