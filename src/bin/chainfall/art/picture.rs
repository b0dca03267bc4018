//! Pictures to share: a GIF of a solution, a PNG of a puzzle, and a contact sheet of many.

use chainfall::chain::{Move, Stack};
use chainfall::live::{Game, Goal, Keys, Level, Recording, Setup};
use chainfall::{AnyPuzzle, Puzzle};
use tiny_skia::Pixmap;

use super::film::{self, FRAMES_PER_SECOND};
use super::live::rows_in_play;
use super::raster::Raster;
use super::theme::{self, Palette};
use super::{Board, Look, Rect, Scene, Style, Timeline, WELL_MARGIN};
use crate::words::{self, counted};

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

    fn draw_puzzle(&self, scene: &mut Scene, text: &str, puzzle: &AnyPuzzle) {
        let limit = puzzle.moves().unwrap_or(0).min(Puzzle::MAX_MOVES);
        self.draw_caption(scene, text, limit, limit);
        self.board.draw_well(scene);
        self.board.draw_layout(scene, &puzzle.layout());
    }
}

/// Paints on a flat ground, which a GIF's few colours can show without bands.
fn paint(size: Rect, scale: f32, draw: impl FnOnce(&mut Scene)) -> Pixmap {
    let (width, height) = ((size.w * scale).round() as u32, (size.h * scale).round() as u32);
    let mut canvas = Pixmap::new(width, height).expect("a card has a size");
    let mut scene = Scene::new(scale);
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

pub fn puzzle_png(puzzle: &AnyPuzzle, palette: Palette) -> Vec<u8> {
    let card = Card::new(puzzle.layout().height(), palette);
    let caption = puzzle.as_live().map_or(moves_in_words(puzzle.moves()), |live| words::goal(live.setup().goal).into());
    png(&paint(card.rect, 2.0, |scene| card.draw_puzzle(scene, &caption, puzzle)))
}

/// A puzzle on a contact sheet.
pub struct SheetEntry {
    pub number: usize,
    pub puzzle: AnyPuzzle,
    /// The name of its set, if the puzzle before it is of another.
    pub opens_set: Option<String>,
    /// It takes a while to work out, so that is left to a caller who can show progress.
    pub effort: Option<u32>,
}

/// The contact sheet of one set, numbered from 1.
pub fn sheet_png(title: &str, puzzles: &[Puzzle], palette: Palette) -> Vec<u8> {
    let entry = |(number, puzzle): (usize, &Puzzle)| SheetEntry {
        number,
        puzzle: puzzle.clone().into(),
        opens_set: None,
        effort: None,
    };
    pack_sheet_png(title, &(1..).zip(puzzles).map(entry).collect::<Vec<_>>(), palette)
}

/// The first `MAX_SHEET` puzzles under a title, each with its ratings, and each set under its name.
pub fn pack_sheet_png(title: &str, entries: &[SheetEntry], palette: Palette) -> Vec<u8> {
    let sheet = Sheet::new(&entries[..entries.len().min(MAX_SHEET)], palette);
    let scale = if sheet.columns > 5 { 0.6 } else { 1.0 };
    png(&paint(sheet.rect(), scale, |scene| sheet.draw(scene, title)))
}

/// Cards in rows. A set starts where the last one ends, so that many small sets make no larger a picture.
struct Sheet<'a> {
    entries: &'a [SheetEntry],
    card: Card,
    columns: usize,
    /// The height of the band above each row that holds the names of sets, if any has one.
    band: f32,
}

impl<'a> Sheet<'a> {
    const TITLE: f32 = 70.0;
    const RATINGS: f32 = 44.0;

    fn new(entries: &'a [SheetEntry], palette: Palette) -> Self {
        let tallest = entries.iter().map(|entry| entry.puzzle.layout().height()).max().unwrap_or(0);
        let columns = if entries.len() > 30 { 10 } else { entries.len().clamp(1, 5) };
        let has_names = entries.iter().filter_map(|entry| entry.opens_set.as_ref()).any(|name| !name.is_empty());
        Self { entries, card: Card::new(tallest, palette), columns, band: if has_names { 44.0 } else { 0.0 } }
    }

    fn row_height(&self) -> f32 {
        self.band + self.card.rect.h + Self::RATINGS
    }

    fn rect(&self) -> Rect {
        let rows = self.entries.len().div_ceil(self.columns);
        Rect::new(0.0, 0.0, self.columns as f32 * self.card.rect.w, Self::TITLE + rows as f32 * self.row_height())
    }

    fn draw(&self, scene: &mut Scene, title: &str) {
        scene.text(title, Rect::new(MARGIN, 8.0, self.rect().w - 2.0 * MARGIN, Self::TITLE - 8.0), Style::BANNER);
        let mut set_name = "";
        for (row, entries) in self.entries.chunks(self.columns).enumerate() {
            let top = Self::TITLE + row as f32 * self.row_height();
            let mut left = 0.0;
            for of_one_set in entries.chunk_by(|_, next| next.opens_set.is_none()) {
                set_name = of_one_set[0].opens_set.as_deref().unwrap_or(set_name);
                let band = Rect::new(left, top, of_one_set.len() as f32 * self.card.rect.w, self.band);
                draw_set_name(scene, set_name, band.inset(MARGIN - WELL_MARGIN, 0.0));
                for entry in of_one_set {
                    Self::draw_entry(scene, &self.card.moved(left, top + self.band), entry);
                    left += self.card.rect.w;
                }
            }
        }
    }

    fn draw_entry(scene: &mut Scene, card: &Card, SheetEntry { number, puzzle, effort, .. }: &SheetEntry) {
        card.draw_puzzle(scene, format!("{number}  {}", puzzle.name()).trim_end(), puzzle);
        let ratings = match (puzzle, puzzle.as_ordinary().and_then(Puzzle::rating)) {
            (AnyPuzzle::Live(live), _) => format!("Live: {}", words::goal(live.setup().goal).to_lowercase()),
            (_, Some(rating)) => format!("Size score {}, coolness {}", rating.difficulty, rating.coolness),
            (_, None) => "Not rated".into(),
        };
        let mut below = Rect { y: card.rect.bottom() - 6.0, h: Self::RATINGS, ..card.rect };
        if let Some(effort) = effort {
            scene.text(&format!("Effort {effort}"), below.cut_top(Self::RATINGS / 2.0), Style::LABEL);
        }
        scene.text(&ratings, below, Style::BODY.color(theme::MUTED));
    }
}

fn draw_set_name(scene: &mut Scene, name: &str, mut band: Rect) {
    if !name.is_empty() {
        scene.fill(band.cut_bottom(2.0), theme::RIM);
        scene.text(name, band, Style::HEADING.color(theme::GOLD).left());
    }
}

/// A looping GIF of these moves. `None` if `proceed`, told the fraction done, says to stop.
pub fn solution_gif(
    mut stack: Stack,
    moves: &[Move],
    palette: Palette,
    proceed: &dyn Fn(f32) -> bool,
) -> Option<Vec<u8>> {
    let card = Card::new(stack.height(), palette);
    let mut acts = Vec::new();
    let mut end = OPENING;
    for &swap in moves {
        let Some(turn) = stack.play(swap) else { continue };
        let timeline = Timeline::new(&stack, &turn);
        let start = end + AIMING;
        end = start + timeline.end();
        acts.push((swap, start, end, timeline));
        stack = turn.after();
    }
    let draw = |frame: usize| {
        let time = frame as f32 / f32::from(FRAMES_PER_SECOND);
        let mut scene = Scene::new(1.0);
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

/// The same as [`solution_gif`], of a live puzzle and its keys.
pub fn live_gif(setup: &Setup, keys: &Recording, palette: Palette, proceed: &dyn Fn(f32) -> bool) -> Option<Vec<u8>> {
    /// A longer game is shown faster, so that the GIF stays small.
    const MOST_SECONDS: f32 = 60.0;
    let card = Card::new(rows_in_play(setup), palette);
    let mut game = Game::new(setup, Level::default());
    let playback = game.clone().play(keys);
    let rate = (Game::FRAMES_PER_SECOND as f32).max(playback.frames as f32 / MOST_SECONDS);
    let frames = ((OPENING + playback.frames as f32 / rate + 2.0 * CLOSING) * f32::from(FRAMES_PER_SECOND)) as usize;
    let mut keys = keys.keys();
    let advance = |frame: usize| {
        let due = ((frame as f32 / f32::from(FRAMES_PER_SECOND) - OPENING) * rate) as u32;
        while game.frame() < due && game.outcome().is_none() {
            game.step(keys.next().unwrap_or(Keys::NONE));
        }
        game.clone()
    };
    let games: Vec<Game> = (0..frames).map(advance).collect();
    let draw = |frame: usize| {
        let (game, mut scene) = (&games[frame], Scene::new(1.0));
        card.board.draw_game(&mut scene, game, &playback.matches);
        if game.outcome().is_none() {
            card.board.draw_game_cursor(&mut scene, game, game.cursor());
        }
        if setup.goal == Goal::Clear {
            scene.stop_gauge(Rect { y: card.rect.bottom() - 8.0, h: 5.0, ..card.board.cells }, game);
        }
        let caption =
            if game.chain() > 1 { format!("Chain ×{}", game.chain()) } else { words::goal(setup.goal).into() };
        let limit = setup.moves.filter(|&limit| limit <= Puzzle::MAX_MOVES).unwrap_or(0);
        card.draw_caption(&mut scene, &caption, limit.saturating_sub(game.swaps()), limit);
        scene
    };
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
        let size = (decoder.width(), decoder.height());
        let repeat = decoder.repeat();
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
        let picture = Pixmap::decode_png(&puzzle_png(&puzzle().into(), Palette::Classic)).unwrap();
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
