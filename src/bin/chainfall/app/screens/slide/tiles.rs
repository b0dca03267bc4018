//! Where the tiles appear, while they glide or are dragged, and how they are drawn.

use chainfall::slide::{Board, Size};

use crate::app::model::Options;
use crate::app::ui::CellGrid;
use crate::art::theme::{self, Palette, Rgba};
use crate::art::{Icon, Picture, Point, Rect, Scene, Sprite, Style, ease};

/// How far a press may wander and still be a click, and how far a drag must go to count, in cells.
const WOBBLE: f32 = 0.12;
const COMMIT: f32 = 0.35;

/// The place of each tile, from tile 1 up.
#[derive(Clone)]
pub struct Places(Vec<Point>);

fn place(size: Size, cell: usize) -> Point {
    let (column, row) = size.place(cell);
    Point::new(column as f32, row as f32)
}

impl Places {
    pub fn of(board: &Board) -> Self {
        let cells = (1..board.size().cells() as u8).filter_map(|tile| board.cell_of(tile));
        Self(cells.map(|cell| place(board.size(), cell)).collect())
    }

    pub fn toward(&self, other: &Self, fraction: f32) -> Self {
        Self(self.0.iter().zip(&other.0).map(|(from, to)| from.toward(*to, fraction)).collect())
    }

    fn of_tile(&self, tile: u8) -> Point {
        self.0[usize::from(tile) - 1]
    }
}

/// The step that takes `tile` toward the gap, if it is in line with it.
fn heading(board: &Board, tile: u8) -> Option<Point> {
    let mut slid = *board;
    (slid.slide(tile) > 0).then(|| {
        let (from, to) = (Places::of(board).of_tile(tile), Places::of(&slid).of_tile(tile));
        Point::new(to.x - from.x, to.y - from.y)
    })
}

/// A tile under the pointer, which follows it toward the gap.
pub struct Drag {
    pub tile: u8,
    start: Point,
    heading: Point,
    /// From 0 at rest to 1 in the next cell.
    pull: f32,
    is_click: bool,
}

impl Drag {
    /// `None` if the tile cannot move.
    pub fn new(board: &Board, tile: u8, start: Point) -> Option<Self> {
        Some(Self { tile, start, heading: heading(board, tile)?, pull: 0.0, is_click: true })
    }

    pub fn follow(&mut self, point: Point, grid: CellGrid) {
        let (dx, dy) = ((point.x - self.start.x) / grid.cell, (point.y - self.start.y) / grid.cell);
        self.pull = (dx * self.heading.x + dy * self.heading.y).clamp(0.0, 1.0);
        self.is_click &= dx.hypot(dy) < WOBBLE;
    }

    /// Whether letting go now makes the move.
    pub fn commits(&self) -> bool {
        self.is_click || self.pull > COMMIT
    }

    /// The tiles as pulled from `places`.
    pub fn pulled(&self, places: &Places, mut board: Board) -> Places {
        board.slide(self.tile);
        places.toward(&Places::of(&board), self.pull)
    }
}

/// The colour of the tiles whose home is in this row. Rows run through the rainbow.
pub fn row_color(row: usize, palette: Palette) -> Rgba {
    palette.color([1, 7, 4, 2, 3, 6, 5, 8][row])
}

/// How a board is drawn.
pub struct TilePainter<'a> {
    pub size: Size,
    pub grid: CellGrid,
    pub picture: Option<&'a Picture>,

    pub options: &'a Options,
}

impl TilePainter<'_> {
    pub fn draw(&self, scene: &mut Scene, places: &Places) {
        scene.well(self.grid.rect);
        scene.mark("board", self.grid.rect);
        for (home, &at) in places.0.iter().enumerate() {
            let (rect, number) = (self.grid.cell_rect(at), (home + 1).to_string());
            match self.picture {
                Some(picture) => self.picture_tile(scene, picture, home, rect, &number),
                None => {
                    let color = row_color(self.size.place(home).1, self.options.palette);
                    let (face, edge) = match color.brightness() > 0.66 {
                        true => (color.darker(0.72), color.lighter(0.55)),
                        false => (theme::TEXT, color.darker(0.42)),
                    };
                    let style = Style::sized(0.5 * rect.h).bold();
                    scene.sprite(Sprite::Tile(color), rect, theme::WHITE);
                    scene.lettering(&number, rect.moved(0.0, -0.012 * rect.h), style.color(edge));
                    scene.lettering(&number, rect.moved(0.0, -0.04 * rect.h), style.color(face));
                }
            }
        }
    }

    fn picture_tile(&self, scene: &mut Scene, picture: &Picture, home: usize, rect: Rect, number: &str) {
        let (columns, rows) = (self.size.width() as u8, self.size.height() as u8);
        let piece = self.grid.cell_rect(place(self.size, home));
        scene.piece(
            Sprite::Picture { picture: picture.clone(), columns, rows },
            self.grid.rect,
            piece,
            rect,
            theme::WHITE,
        );
        if self.options.numbers_on_pictures {
            let side = (0.3 * rect.h).max(18.0).min(0.52 * rect.h);
            let corner = Rect::new(rect.x + 4.0, rect.y + 4.0, side, 0.85 * side);
            scene.panel(corner, 0.3 * side, theme::INK.faded(0.65));
            scene.lettering(number, corner, Style::sized(0.62 * side).bold());
        }
    }

    /// The finished picture, with no seams and no gap.
    pub fn draw_whole(&self, scene: &mut Scene, rect: Rect) {
        if let Some(picture) = self.picture {
            scene.sprite(Sprite::Picture { picture: picture.clone(), columns: 1, rows: 1 }, rect, theme::WHITE);
        }
    }

    /// Rings the tile to move, and points its way into the gap.
    pub fn draw_hint(&self, scene: &mut Scene, board: &Board, places: &Places, tile: u8) {
        let Some(heading) = heading(board, tile) else { return };
        let at = places.of_tile(tile);
        scene.outline(self.grid.cell_rect(at).inset(-1.0, -1.0), 0.2 * self.grid.cell, 4.0, theme::WHITE);
        let arrow = match heading {
            Point { x: ..0.0, .. } => Icon::LEFT,
            Point { y: ..0.0, .. } => Icon::UP,
            Point { y: 0.0, .. } => Icon::RIGHT,
            _ => Icon::DOWN,
        };
        let gap = self.grid.cell_rect(place(self.size, board.gap()));
        scene.sprite(Sprite::Icon(arrow), gap.scaled(0.55), theme::GOOD);
    }
}

/// Tiles on their way from where they last appeared.
pub struct Glide {
    pub from: Places,
    pub start: f64,
    pub seconds: f32,
}

impl Glide {
    pub fn places(&self, board: &Board, time: f32) -> Places {
        self.from.toward(&Places::of(board), ease::out(time / self.seconds))
    }
}
