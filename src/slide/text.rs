//! Boards as text.

use std::fmt;
use std::str::FromStr;

use super::{Board, Size};

/// How much of a bad word an error repeats.
const QUOTED_CHARACTERS: usize = 20;

/// Why some text or size is not a board. Rows and columns in it count from 1.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[expect(missing_docs, reason = "the messages say what each field holds")]
pub enum BoardError {
    /// A side is too short or too long.
    #[error("the board is {width}x{height}, but each side must be from 2 to 8, as in \"1 2 3/4 0 6/7 5 8\"")]
    Size { width: usize, height: usize },
    /// The rows differ in length.
    #[error("row {row} has a width of {found}, but row 1 has {width}")]
    UnevenRow { row: usize, found: usize, width: usize },
    /// A word is not a tile number.
    #[error("row {row}, column {column}: {word:?} is not a tile number (0 is the gap)")]
    NotANumber { row: usize, column: usize, word: String },
    /// A number is too large for the board.
    #[error("row {row}, column {column}: a {size} board has no tile {tile}, and {} is missing", name(*missing))]
    NoSuchTile { row: usize, column: usize, size: Size, tile: u32, missing: u8 },
    /// A number stands twice.
    #[error("row {row}, column {column}: {} is repeated, and {} is missing", name(*tile), name(*missing))]
    Repeated { row: usize, column: usize, tile: u8, missing: u8 },
}

fn name(tile: u8) -> String {
    if tile == 0 { "the gap (0)".to_owned() } else { format!("tile {tile}") }
}

impl FromStr for Board {
    type Err = BoardError;

    /// Rows are parted by `/` or line breaks, and numbers by spaces or commas.
    fn from_str(text: &str) -> Result<Self, BoardError> {
        let rows = text.split(['/', '\n']).filter(|row| words(row).next().is_some());
        let width = rows.clone().next().map_or(0, |row| words(row).count());
        let size = Size::new(width, rows.clone().count())?;

        let mut numbers = Vec::new();
        for (row, line) in (1..).zip(rows) {
            let found = words(line).count();
            if found != width {
                return Err(BoardError::UnevenRow { row, found, width });
            }
            for (column, word) in (1..).zip(words(line)) {
                let quoted = || word.chars().take(QUOTED_CHARACTERS).collect();
                numbers.push(word.parse().map_err(|_| BoardError::NotANumber { row, column, word: quoted() })?);
            }
        }
        check_each_once(size, &numbers)?;
        Ok(Self::from_tiles(size, numbers.into_iter().map(|tile| tile as u8)))
    }
}

fn words(row: &str) -> impl Iterator<Item = &str> {
    row.split(|letter: char| letter.is_whitespace() || letter == ',').filter(|word| !word.is_empty())
}

fn check_each_once(size: Size, numbers: &[u32]) -> Result<(), BoardError> {
    let Some(missing) = (0..size.cells() as u8).find(|&tile| !numbers.contains(&tile.into())) else { return Ok(()) };
    for (cell, &tile) in numbers.iter().enumerate() {
        let (column, row) = size.place(cell);
        let (column, row) = (column + 1, row + 1);
        if tile >= size.cells() as u32 {
            return Err(BoardError::NoSuchTile { row, column, size, tile, missing });
        }
        if numbers[..cell].contains(&tile) {
            return Err(BoardError::Repeated { row, column, tile: tile as u8, missing });
        }
    }
    unreachable!("some other number took the place of the missing one")
}

impl fmt::Display for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let line = |row: &[u8]| row.iter().map(u8::to_string).collect::<Vec<_>>().join(" ");
        let rows: Vec<String> = self.tiles().chunks(self.size().width()).map(line).collect();
        f.write_str(&rows.join("/"))
    }
}

impl fmt::Debug for Board {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        write!(f, "Board({self})")
    }
}
