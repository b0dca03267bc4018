//! Pictures to share: a GIF of a solution, a PNG of a puzzle, and a contact sheet of many.

use chainfall::Puzzle;
use chainfall::chain::{Move, Stack};
use tiny_skia::Pixmap;

use super::film::{self, FRAMES_PER_SECOND};
use super::raster::Raster;
use super::theme::{self, Palette};
use super::{Board, Look, Rect, Scene, Style, Timeline, WELL_MARGIN};
use crate::words::counted;

/// The most puzzles on one contact sheet.
pub const MAX_SHEET: usize = 200;

const SIDE: f32 = 40.0;
const MARGIN: f32 = 10.0 + WELL_MARGIN;
const CAPTION: f32 = 30.0;
const FEWEST_ROWS: usize = 6;
/// The seconds for which the GIF shows the puzzle, the cursor before each move, and the cleared board.
const OPENING: f32 = 0.9;
const AIMING: f32 = 0.6;
const CLOSING: f32 = 0.8;

/// A board with a caption above it, in a rectangle of its own.
struct Card {
    rect: Rect,
    board: Board,
}

impl Card {
    fn new(height: usize, palette: Palette) -> Self {
        let rows = (height + 1).clamp(FEWEST_ROWS, Stack::HEIGHT);
        let cells = Rect::new(MARGIN, MARGIN + CAPTION, SIDE * Stack::WIDTH as f32, SIDE * rows as f32);
        let rect = Rect::new(0.0, 0.0, cells.right() + MARGIN, cells.bottom() + MARGIN + 2.0);
        Self { rect, board: Board { cells, rows, look: Look { palette, calm: false } } }
    }

    fn moved(&self, dx: f32, dy: f32) -> Self {
        Self { rect: self.rect.moved(dx, dy), board: Board { cells: self.board.cells.moved(dx, dy), ..self.board } }
    }

    fn draw_caption(&self, scene: &mut Scene, text: &str, left: usize, limit: usize) {
        let mut caption = Rect { y: self.rect.y + 7.0, h: 26.0, ..self.board.cells };
        scene.pips(caption.cut_right((limit as f32 * 21.0).min(126.0)).inset(0.0, 5.0), left, limit);
        scene.text(text, caption, Style::LABEL.left());
    }

    fn draw_puzzle(&self, scene: &mut Scene, text: &str, puzzle: &Puzzle) {
        let limit = puzzle.moves().unwrap_or(0);
        self.draw_caption(scene, text, limit, limit);
        self.board.draw_well(scene);
        self.board.draw_stack(scene, &puzzle.stack());
    }
}

/// Paints on a flat ground, which a GIF's few colours can show without bands.
fn paint(size: Rect, scale: f32, draw: impl FnOnce(&mut Scene)) -> Pixmap {
    let (width, height) = ((size.w * scale).round() as u32, (size.h * scale).round() as u32);
    let (mut canvas, mut scene) = (Pixmap::new(width, height).expect("a card has a size"), Scene::new(scale));
    scene.fill(size, theme::SKY[1]);
    draw(&mut scene);
    Raster::default().paint(&scene, &mut canvas);
    canvas
}

fn png(canvas: &Pixmap) -> Vec<u8> {
    canvas.encode_png().expect("a PNG can be written to memory")
}

fn moves_in_words(moves: Option<usize>) -> String {
    moves.map_or("Clear it".into(), |moves| counted(moves, "move"))
}

pub fn puzzle_png(puzzle: &Puzzle, palette: Palette) -> Vec<u8> {
    let card = Card::new(puzzle.stack().height(), palette);
    png(&paint(card.rect, 2.0, |scene| card.draw_puzzle(scene, &moves_in_words(puzzle.moves()), puzzle)))
}

/// The first `MAX_SHEET` puzzles, numbered from 1, under a title.
pub fn sheet_png(title: &str, puzzles: &[Puzzle], palette: Palette) -> Vec<u8> {
    const TITLE: f32 = 70.0;
    let puzzles = &puzzles[..puzzles.len().min(MAX_SHEET)];
    let card = Card::new(puzzles.iter().map(|puzzle| puzzle.stack().height()).max().unwrap_or(0), palette);
    let columns = if puzzles.len() > 30 { 10 } else { puzzles.len().clamp(1, 5) };
    let (width, height) = (columns as f32 * card.rect.w, puzzles.len().div_ceil(columns) as f32 * card.rect.h);
    png(&paint(Rect::new(0.0, 0.0, width, TITLE + height), if columns > 5 { 0.6 } else { 1.0 }, |scene| {
        scene.text(title, Rect::new(MARGIN, 8.0, width - 2.0 * MARGIN, TITLE - 8.0), Style::BANNER);
        for (index, puzzle) in puzzles.iter().enumerate() {
            let place =
                card.moved((index % columns) as f32 * card.rect.w, TITLE + (index / columns) as f32 * card.rect.h);
            place.draw_puzzle(scene, &(index + 1).to_string(), puzzle);
        }
    }))
}

/// A looping GIF of these moves. `None` if `proceed`, told the fraction done, says to stop.
pub fn solution_gif(
    mut stack: Stack,
    moves: &[Move],
    palette: Palette,
    proceed: &dyn Fn(f32) -> bool,
) -> Option<Vec<u8>> {
    let card = Card::new(stack.height(), palette);
    let (mut acts, mut end) = (Vec::new(), OPENING);
    for &swap in moves {
        let Some(turn) = stack.play(swap) else { continue };
        let (timeline, start) = (Timeline::new(&stack, &turn), end + AIMING);
        end = start + timeline.end();
        acts.push((swap, start, end, timeline));
        stack = turn.after();
    }
    let draw = |frame: usize| {
        let (time, mut scene) = (frame as f32 / f32::from(FRAMES_PER_SECOND), Scene::new(1.0));
        let played = acts.iter().filter(|act| act.1 <= time).count();
        let mut caption = moves_in_words(Some(acts.len()));
        match acts.iter().find(|act| time < act.2).or(acts.last()) {
            None => card.board.draw_stack(&mut scene, &stack),
            Some((swap, start, _, timeline)) => {
                timeline.draw(&mut scene, &card.board, (time - start).max(0.0));
                match timeline.chain_at(time - start) {
                    0 if time >= OPENING => card.board.draw_cursor(&mut scene, *swap),
                    0 | 1 => {}
                    chain => caption = format!("Chain ×{chain}"),
                }
            }
        }
        card.draw_caption(&mut scene, &caption, acts.len() - played, acts.len());
        scene
    };
    let frames = ((end + CLOSING) * f32::from(FRAMES_PER_SECOND)) as usize;
    film::gif(&paint(card.rect, 1.0, |scene| card.board.draw_well(scene)), frames, draw, proceed)
}

#[cfg(test)]
mod tests {
    use super::*;

    fn puzzle() -> Puzzle {
        Puzzle::new("..2.../2211.1".parse().unwrap(), Some(1), Some(vec![Move::new(4, 0).unwrap()])).unwrap()
    }

    #[test]
    fn a_gif_loops_with_one_palette_and_frames_of_only_what_changed() {
        let bytes = solution_gif(puzzle().stack(), puzzle().solution().unwrap(), Palette::Classic, &|_| true).unwrap();
        let decoder = gif::Decoder::new(bytes.as_slice()).unwrap();
        let (size, repeat) = ((decoder.width(), decoder.height()), decoder.repeat());
        let frames: Vec<_> = decoder.into_iter().map(Result::unwrap).collect();
        assert_eq!(repeat, gif::Repeat::Infinite);
        assert_eq!((frames[0].width, frames[0].height), size);
        assert!(frames.len() > 20 && frames[1..].iter().all(|frame| frame.height < size.1 && frame.palette.is_none()));
    }

    #[test]
    fn a_gif_can_be_cancelled() {
        assert_eq!(solution_gif(puzzle().stack(), &[], Palette::Classic, &|done| done < 0.5), None);
    }

    #[test]
    fn a_png_shows_each_block_in_its_place() {
        let picture = Pixmap::decode_png(&puzzle_png(&puzzle(), Palette::Classic)).unwrap();
        let board = Card::new(2, Palette::Classic).board;
        let color_at = |column, row| {
            let face = board.cell(column, row);
            let pixel = picture.pixel(2 * (face.x + 6.0) as u32, 2 * face.center().y as u32).unwrap();
            (pixel.red() > 200, pixel.green() > 150)
        };
        let (red, green, empty) = ((true, false), (false, true), (false, false));
        assert_eq!([color_at(1, 0), color_at(2, 0), color_at(4, 0), color_at(2, 1)], [green, red, empty, green]);
    }

    #[test]
    fn a_contact_sheet_grows_by_rows_of_five() {
        let size = |count| {
            let sheet = Pixmap::decode_png(&sheet_png("\"../\u{7}", &vec![puzzle(); count], Palette::Classic)).unwrap();
            (sheet.width(), sheet.height())
        };
        assert!(size(5).0 == size(6).0 && size(5).1 < size(6).1 && size(4).0 < size(5).0);
    }
}
