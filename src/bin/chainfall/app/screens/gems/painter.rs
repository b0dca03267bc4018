//! Draws gems on the board: at rest, swapping, clearing and falling.

use std::f32::consts::TAU;

use chainfall::gems::{Board, Cell, Gem, Round};

use crate::app::model::Options;
use crate::app::ui::CellGrid;
use crate::art::theme::{self, Rgba};
use crate::art::{Icon, Point, Rect, Scene, Sprite, Style, ease};

/// Seconds for which a gem bounces when it lands.
pub const BOUNCE: f32 = 0.12;

/// The seconds that a fall takes, gathering speed.
pub fn fall_time(rows: usize) -> f32 {
    0.15 * (rows as f32).sqrt()
}

pub fn place(cell: Cell) -> Point {
    Point::new(cell.column() as f32, cell.row() as f32)
}

/// The bombs that went off.
pub fn blasts(round: &Round) -> impl Iterator<Item = Cell> {
    round.cleared().iter().copied().filter(|&cell| round.before()[cell].is_bomb())
}

/// Words come quickly and go slowly.
fn presence(age: f32) -> f32 {
    (age * 12.0).min((1.0 - age) * 5.0)
}

pub struct GemPainter<'a> {
    pub scene: &'a mut Scene,
    pub grid: CellGrid,
    pub options: &'a Options,
}

impl GemPainter<'_> {
    pub fn floor(&mut self) {
        self.scene.well(self.grid.rect);
        self.scene.mark("board", self.grid.rect);
        for cell in Cell::all().filter(|cell| (cell.column() + cell.row()) % 2 == 0) {
            self.scene.sprite(Sprite::Blank, self.grid.cell_rect(place(cell)), theme::RIM.faded(0.13));
        }
    }

    pub fn hint(&mut self, a: Cell, b: Cell) {
        let (first, last) = (self.grid.cell_rect(place(a.min(b))), self.grid.cell_rect(place(a.max(b))));
        let pair = Rect::new(first.x, first.y, last.right() - first.x, last.bottom() - first.y);
        self.scene.panel(pair, 10.0, theme::GOOD.faded(0.6));
        self.scene.outline(pair.inset(-3.0, -3.0), 13.0, 5.0, theme::GOOD.lighter(0.4));
    }

    pub fn gem(&mut self, gem: Gem, place: Point, scale: f32) {
        let sprite = Sprite::Gem { number: gem.color(), bomb: gem.is_bomb(), palette: self.options.palette };
        let whole = self.grid.cell_rect(place);
        if place.y >= 0.0 {
            if gem.is_bomb() {
                let light = self.options.palette.color(gem.color()).lighter(0.3).faded(scale);
                self.scene.sprite(Sprite::Glow, whole.scaled(1.6), light);
            }
            return self.scene.stretched(sprite, whole, whole.scaled(scale), theme::WHITE);
        }
        // A new gem comes out from under the rim.
        let mut visible = whole;
        visible.cut_top(self.grid.rect.y - whole.y);
        self.scene.piece(sprite, whole, visible, visible, theme::WHITE);
    }

    /// The gem from `a` passes in front of the one from `b`.
    pub fn swapping(&mut self, board: &Board, a: Cell, b: Cell, fraction: f32) {
        for cell in Cell::all().filter(|&cell| cell != a && cell != b) {
            self.gem(board[cell], place(cell), 1.0);
        }
        let swell = self.flourish() * 0.2 * ease::hop(fraction);
        for (from, to, scale) in [(b, a, 1.0 - swell), (a, b, 1.0 + swell)] {
            self.gem(board[from], place(from).toward(place(to), fraction), scale);
        }
    }

    pub fn clearing(&mut self, round: &Round, cell: Cell, fraction: f32) {
        let gem = round.before()[cell];
        if !round.cleared().contains(&cell) {
            return self.gem(gem, place(cell), 1.0);
        }
        let flash = self.flourish() * ease::hop(fraction);
        self.gem(gem, place(cell), (1.0 + 0.3 * flash) * ease::smooth((1.0 - fraction) * 2.0));
        self.scene.sprite(Sprite::Glow, self.grid.cell_rect(place(cell)).scaled(1.6), theme::WHITE.faded(0.75 * flash));
    }

    pub fn falling(&mut self, gem: Gem, cell: Cell, rows: usize, age: f32) {
        let landed = age - fall_time(rows);
        let height = match rows {
            0 => 0.0,
            _ if landed < 0.0 => rows as f32 * (1.0 - (age / fall_time(rows)).powi(2)),
            _ => self.flourish() * 0.08 * ease::hop(landed / BOUNCE),
        };
        self.gem(gem, Point { y: place(cell).y - height, ..place(cell) }, 1.0);
    }

    /// What a clear throws up, as `age` goes from 0 to 1.
    pub fn burst(&mut self, round: &Round, age: f32) {
        if !self.options.reduced_motion {
            for bomb in blasts(round) {
                let row = Rect { x: self.grid.rect.x, w: self.grid.rect.w, ..self.grid.cell_rect(place(bomb)) };
                let left = 1.0 - ease::smooth(age * 2.2);
                self.scene.panel(row.middle(row.w, row.h * left), 10.0, theme::GOLD.faded(0.6 * left));
                self.scene.panel(row.middle(row.w, row.h * left * 0.4), 10.0, theme::WHITE.faded(left));
            }
            for (index, &cell) in round.cleared().iter().enumerate() {
                self.sparks(round.before()[cell], cell, index, (age - 0.15) / 0.6);
            }
        }
        let count = round.cleared().len() as f32;
        let mean = |axis: fn(Point) -> f32| round.cleared().iter().map(|&cell| axis(place(cell))).sum::<f32>() / count;
        // Kept clear of the rim, and of the message at the top.
        let at =
            Point::new(mean(|at| at.x).clamp(0.5, 6.5), mean(|at| at.y).max(if round.level() > 1 { 1.6 } else { 0.5 }));
        let (points, rect) = (format!("+{}", round.points()), self.risen(at, age));
        self.scene.faded(presence(age), |scene| _ = scene.lettering(&points, rect, Style::sized(26.0).outlined()));
    }

    fn sparks(&mut self, gem: Gem, cell: Cell, index: usize, age: f32) {
        const SPARKS: usize = 5;
        if !(0.0..1.0).contains(&age) {
            return;
        }
        let color = self.options.palette.color(gem.color()).lighter(0.35);
        for spark in 0..SPARKS {
            let angle = TAU * (spark as f32 + ease::scatter(index, 4)) / SPARKS as f32;
            let reach = ease::out(age) * (0.6 + 0.6 * ease::scatter(index * SPARKS + spark, 5));
            let Point { x, y } = place(cell);
            let at = Point::new(x + reach * angle.cos(), y + reach * angle.sin() + 0.5 * age * age);
            let rect = self.grid.cell_rect(at).scaled(0.4);
            self.scene.stretched(Sprite::Icon(Icon::SPARK), rect, rect.scaled(1.0 - age), color);
        }
    }

    /// Words on a ribbon at the top of the board, as `age` goes from 0 to 1.
    pub fn message(&mut self, text: &str, color: Rgba, age: f32) {
        let style = Style::sized(26.0).outlined().color(color);
        let ribbon = Rect::around(self.risen(Point::new(3.5, 0.5), age).center(), style.width(text) + 32.0, 42.0);
        self.scene.raise();
        self.scene.faded(presence(age), |scene| {
            scene.panel(ribbon, 21.0, theme::INK.faded(0.85));
            scene.text(text, ribbon, style);
        });
    }

    fn risen(&self, at: Point, age: f32) -> Rect {
        self.grid.cell_rect(Point { y: at.y - self.flourish() * 0.5 * ease::out(age), ..at })
    }

    /// A factor for motion that is only for show.
    fn flourish(&self) -> f32 {
        if self.options.reduced_motion { 0.0 } else { 1.0 }
    }
}
