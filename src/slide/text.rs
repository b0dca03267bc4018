//! Boards as text.

use std::fmt;
use std::str::FromStr;

use super::board::GAP;
use super::{Board, BoardError, Size};

/// How much of a bad word an error repeats.
const QUOTED_CHARACTERS: usize = 20;
/// The cells of the largest board whose numbers are all single digits.
const MOST_SINGLE_DIGITS: usize = 10;

impl FromStr for Board {
    type Err = BoardError;

    /// Rows are parted by `/`, `;` or line breaks, and numbers by spaces or commas. The gap is `0`, `x`, `_`, `.`, `-` or
    /// `*`. A square board may stand in one row, and one of single digits needs no spaces.
    fn from_str(text: &str) -> Result<Self, BoardError> {
        let rows = rows(text);
        let width = rows.first().map_or(0, Vec::len);
        let size = Size::new(width, rows.len())?;

        let mut numbers = Vec::new();
        for (row, words) in (1..).zip(rows) {
            if words.len() != width {
                return Err(BoardError::UnevenRow { row, found: words.len(), width });
            }
            for (column, word) in (1..).zip(words) {
                let quoted = || word.chars().take(QUOTED_CHARACTERS).collect();
                numbers.push(number(word).ok_or_else(|| BoardError::NotANumber { row, column, word: quoted() })?);
            }
        }
        check_each_once(size, &numbers)?;
        Ok(Self::from_tiles(size, numbers.into_iter().map(|tile| tile as u8)))
    }
}

/// The words of each row.
fn rows(text: &str) -> Vec<Vec<&str>> {
    let lines = text.split(['/', ';', '\n', ']', ')']);
    let mut rows: Vec<Vec<&str>> = lines.map(words).filter(|words| !words.is_empty()).collect();
    let has_no_spaces = rows.iter().all(|words| words.len() == 1);
    if has_no_spaces && rows.iter().map(|words| words[0].len()).sum::<usize>() <= MOST_SINGLE_DIGITS {
        rows = rows.iter().map(|words| words[0].split_inclusive(|_| true).collect()).collect();
    }
    match rows.as_slice() {
        [all] if all.len() > 1 && all.len().isqrt().pow(2) == all.len() => {
            all.chunks(all.len().isqrt()).map(<[_]>::to_vec).collect()
        }
        _ => rows,
    }
}

fn words(row: &str) -> Vec<&str> {
    row.split(|letter: char| letter.is_whitespace() || ",|[(".contains(letter))
        .filter(|word| !word.is_empty())
        .collect()
}

fn number(word: &str) -> Option<u32> {
    if matches!(word, "x" | "X" | "_" | "__" | "." | "-" | "*") { Some(GAP.into()) } else { word.parse().ok() }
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
