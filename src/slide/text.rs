//! Boards as text.

use std::fmt;
use std::str::FromStr;

use super::board::GAP;
use super::{Board, BoardError, Size};

/// How much of a bad word an error repeats.
const QUOTED_CHARACTERS: usize = 20;
/// The cells of the largest board whose numbers are all single digits.
const MOST_SINGLE_DIGITS: usize = 10;

type Words<'a> = Vec<&'a str>;

impl FromStr for Board {
    type Err = BoardError;

    /// Rows are parted by `/`, `;` or line breaks, and numbers by spaces or commas. The gap is `0`, `x`, `_`, `.`, `-`,
    /// `*` or `-1`, or failing those the number after the last tile. A square board may stand in one row, and one of
    /// single digits needs no spaces. The size may come first, as `3`, `3 3`, `3x3`, `3 -1` or the number of tiles.
    fn from_str(text: &str) -> Result<Self, BoardError> {
        let lines = text.split(['/', ';', '\n', ']', ')']);
        let lines: Vec<Words> = lines.map(words).filter(|words| !words.is_empty()).collect();
        // A first line that could be a size is a row, if that makes a board.
        Self::from_rows(rows(&lines))
            .or_else(|error| after_a_size(&lines).unwrap_or(Err(error)).and_then(Self::from_rows))
    }
}

impl Board {
    fn from_rows(rows: Vec<Words>) -> Result<Self, BoardError> {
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
        if !numbers.contains(&GAP.into())
            && let Some(highest) = numbers.iter_mut().find(|tile| **tile as usize == size.cells())
        {
            *highest = GAP.into();
        }
        check_each_once(size, &numbers)?;
        Ok(Self::from_tiles(size, numbers.into_iter().map(|tile| tile as u8)))
    }
}

/// The words of each row.
fn rows<'a>(lines: &[Words<'a>]) -> Vec<Words<'a>> {
    let mut rows = lines.to_vec();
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

/// The rows that follow the size, if the text starts with one.
fn after_a_size<'a>(lines: &[Words<'a>]) -> Option<Result<Vec<Words<'a>>, BoardError>> {
    // Some courses go on to say that the goal has its gap last.
    const GAP_LAST: &str = "-1";
    let (first, rest) = lines.split_first()?;
    let (size, rest) = match (first.as_slice(), rest) {
        ([side, all @ ..], []) if all.len() > 2 => (vec![*side], vec![all.to_vec()]),
        ([side, GAP_LAST], _) => (vec![*side], rest.to_vec()),
        ([side], [goal, rest @ ..]) if *goal == [GAP_LAST] => (vec![*side], rest.to_vec()),
        (size, _) => (
            size.iter().flat_map(|word| word.split(['x', 'X', '×'])).filter(|side| !side.is_empty()).collect(),
            rest.to_vec(),
        ),
    };
    let size: Vec<usize> = size.iter().map(|side| side.parse::<u8>().map(usize::from).ok()).collect::<Option<_>>()?;
    let rows = rows(&rest);
    let all = rows.concat();
    let (height, width) = match size[..] {
        [tiles] if tiles + 1 == all.len() && all.len().isqrt().pow(2) == all.len() => {
            (all.len().isqrt(), all.len().isqrt())
        }
        [side] => (side, side),
        [height, width] => (height, width),
        _ => return None,
    };
    let said = Size::new(width, height).ok()?;
    if said.cells() != all.len() {
        let can_be_no_row =
            first.len() == 1 || rest.first().is_some_and(|row| first.len() < row.len() && said.width() == row.len());
        return (can_be_no_row && !all.is_empty()).then_some(Err(BoardError::WrongSize { said, cells: all.len() }));
    }
    // Files differ on which side comes first, so rows that are laid out are taken as they are.
    let is_laid_out = rest.len() > 1 && rows.iter().all(|row| row.len() == height);
    Some(Ok(if is_laid_out { rows } else { all.chunks(width).map(<[_]>::to_vec).collect() }))
}

fn words(row: &str) -> Words<'_> {
    row.split(|letter: char| letter.is_whitespace() || ",|[(".contains(letter))
        .filter(|word| !word.is_empty())
        .collect()
}

fn number(word: &str) -> Option<u32> {
    if matches!(word, "x" | "X" | "_" | "__" | "." | "-" | "*" | "-1") { Some(GAP.into()) } else { word.parse().ok() }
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
