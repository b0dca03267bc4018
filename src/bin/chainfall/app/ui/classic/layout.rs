//! Where the board, its figures and its buttons go.

use crate::app::shell::View;
use crate::app::ui::widgets;
use crate::art::{Point, Rect, Scene, WELL_MARGIN};

const GAP: f32 = 8.0;
/// A 2x2 board would otherwise have tiles the size of a hand.
const LARGEST_CELL: f32 = 140.0;

/// A wide window has the figures on the left and the tools on the right. A tall one has them above and below.
pub struct ClassicLayout {
    view: View,
    /// The square that the board and its dialogs may fill.
    pub arena: Rect,
    /// Room for a line or two about the game.
    pub note: Rect,
    stats: Rect,
    tools: Rect,
}

impl ClassicLayout {
    pub fn new(view: View) -> Self {
        let body = view.body();
        if view.wide {
            let side = body.h.min(body.w - 2.0 * 196.0);
            let mut rest = body.middle(side + 2.0 * 196.0, side);
            let (mut note, tools) = (rest.cut_left(178.0), rest.cut_right(178.0));
            let stats = note.cut_top(226.0);
            note.cut_top(GAP);
            Self { view, arena: rest.middle(side, side), note, stats, tools }
        } else {
            let side = body.w.min(body.h - 196.0);
            let mut rest = body.middle(body.w, side + 196.0);
            let (stats, note, tools) = (rest.cut_top(60.0), rest.cut_top(64.0).inset(0.0, GAP), rest.cut_bottom(58.0));
            Self { view, arena: rest.cut_top(side).middle(side, side), note, stats, tools }
        }
    }

    pub fn grid(&self, columns: usize, rows: usize) -> CellGrid {
        let room = self.arena.inset(WELL_MARGIN, WELL_MARGIN);
        let cell = self.view.snap((room.w / columns.max(rows) as f32).min(LARGEST_CELL));
        let Rect { x, y, w, h } = Rect::around(room.center(), cell * columns as f32, cell * rows as f32);
        CellGrid { rect: Rect::new(self.view.snap(x), self.view.snap(y), w, h), cell }
    }

    /// Where a dialog of this height goes.
    pub fn card(&self, height: f32) -> Rect {
        self.arena.middle(296.0, height)
    }

    pub fn tool_places(&self, count: usize) -> Vec<Rect> {
        let rows = count.div_ceil(2);
        match self.view.wide {
            true => Rect { h: rows as f32 * 62.0 - 6.0, ..self.tools }.grid(2, rows, 6.0).take(count).collect(),
            false => self.tools.columns(count, 6.0).collect(),
        }
    }

    /// Three captions with their values.
    pub fn draw_stats(&self, scene: &mut Scene, stats: [(&str, String); 3]) {
        let (columns, rows) = if self.view.wide { (1, 3) } else { (3, 1) };
        for ((caption, value), rect) in stats.into_iter().zip(self.stats.grid(columns, rows, GAP)) {
            widgets::stat(scene, rect, caption, &value);
        }
    }
}

/// A board's square cells. A place on it is a column and a row from the top, which may lie between cells.
#[derive(Clone, Copy)]
pub struct CellGrid {
    pub rect: Rect,
    pub cell: f32,
}

impl CellGrid {
    pub fn cell_rect(self, place: Point) -> Rect {
        Rect::new(self.rect.x + place.x * self.cell, self.rect.y + place.y * self.cell, self.cell, self.cell)
    }

    /// The column and row under a point.
    pub fn under(self, point: Point) -> Option<(usize, usize)> {
        let cells = |distance: f32, length: f32| (distance.min(length - self.cell / 2.0) / self.cell) as usize;
        let Rect { x, y, w, h } = self.rect;
        self.rect.contains(point).then(|| (cells(point.x - x, w), cells(point.y - y, h)))
    }
}
