//! Share codes: a puzzle, without its solution, in a line that survives being read aloud.
//!
//! After `CF1-` come bits, five to a letter of Crockford's base 32: the move limit (5 bits, 0 for none), whether there
//! are stones (1), each column's height (4 each), and the cells column by column from the bottom (3 each for the
//! colour less one, or 4 with stones, which are 8). The last four letters are a CRC-16 of the others.

use crc::{CRC_16_IBM_3740, Crc};

use super::cursor::Cursor;
use super::error::{Limit, ReadError, excerpt};
use crate::Puzzle;
use crate::chain::bits::{Bits, HEIGHT, WIDTH};
use crate::chain::grid::Grid;
use crate::chain::{Cell, Color, Stack};

const MARK: &str = "CF";
const VERSION: u32 = 1;
const LETTERS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CHECK_LETTERS: usize = 4;
const MOST_CHARS: usize = 200;
const STONE: usize = 8;

/// A short code that holds a puzzle's stack and move limit. [`read`](super::read) takes it back.
pub fn share_code(puzzle: &Puzzle) -> String {
    let grid = puzzle.stack().0;
    let has_stones = grid.filled() != grid.blocks();
    let mut fields = vec![(puzzle.limit().unwrap_or(0), 5), (usize::from(has_stones), 1)];
    fields.extend((0..WIDTH).map(|column| (grid.column_height(column), 4)));
    fields.extend(grid.filled().places().map(|(column, row)| {
        let code = if let Cell::Block(color) = grid.get(column, row) { color.index() } else { STONE };
        (code, 3 + usize::from(has_stones))
    }));
    let bits: Vec<u8> =
        fields.iter().flat_map(|&(value, width)| (0..width).map(move |i| (value >> i & 1) as u8)).collect();
    let mut digits: Vec<u8> = bits.chunks(5).map(|five| five.iter().rfold(0, |digit, bit| digit << 1 | bit)).collect();
    digits.extend(checksum(&digits));
    let letters: String = digits.iter().map(|&digit| char::from(LETTERS[usize::from(digit)])).collect();
    format!("{MARK}{VERSION}-{letters}")
}

fn checksum(digits: &[u8]) -> [u8; CHECK_LETTERS] {
    static CRC: Crc<u16> = Crc::<u16>::new(&CRC_16_IBM_3740);
    let sum = CRC.checksum(digits);
    std::array::from_fn(|i| (sum >> (5 * i) & 31) as u8)
}

/// The version and the letters of a code, which may be the fragment of a link.
fn split(line: &str) -> Option<(u32, &str)> {
    let code = if line.contains("://") { line.rsplit('#').next()? } else { line };
    let (mark, rest) =
        code.trim_matches(|c: char| c.is_whitespace() || "\"'`".contains(c)).split_at_checked(MARK.len())?;
    let (version, letters) = rest.split_once(['-', '–', '—'])?;
    Some((version.parse().ok().filter(|_| mark.eq_ignore_ascii_case(MARK))?, letters))
}

/// Whether the text starts like a share code, so that [`read`](super::read) takes it for one.
pub fn is_share_code(text: &str) -> bool {
    split(text).is_some()
}

/// One code to a line.
pub fn read(text: &str) -> Result<Vec<Puzzle>, ReadError> {
    let (mut cursor, mut puzzles) = (Cursor::new(text), Vec::new());
    while cursor.peek().is_some() {
        let (line, code) = (cursor.line, cursor.take_while(|c| c != '\n'));
        Limit::Puzzles.check(puzzles.len() + 1, line)?;
        let place =
            |error: String| if text.trim() == code.trim() { ReadError::new(error) } else { ReadError::at(line, error) };
        puzzles.push(decode(code).map_err(place)?);
    }
    Ok(puzzles)
}

fn decode(code: &str) -> Result<Puzzle, String> {
    let (version, letters) = split(code)
        .filter(|(_, letters)| letters.len() <= MOST_CHARS)
        .ok_or_else(|| format!("{} is not a share code, which starts with {MARK}{VERSION}-", excerpt(code)))?;
    if version != VERSION {
        return Err(format!(
            "this share code is of version {version}, and this Chainfall reads {VERSION}: please update"
        ));
    }
    let digits: Vec<u8> =
        letters.chars().filter(|&c| !c.is_whitespace() && c != '-').map(digit).collect::<Result<_, _>>()?;
    let whole = digits.split_last_chunk().filter(|(body, sum)| checksum(body) == **sum);
    whole
        .and_then(|(body, _)| unpack(body))
        .ok_or_else(|| "this share code is mistyped or cut short: check each letter".into())
}

fn digit(letter: char) -> Result<u8, String> {
    let meant = match letter.to_ascii_uppercase() {
        'O' => '0',
        'I' | 'L' => '1',
        other => other,
    };
    let position = LETTERS.iter().position(|&known| char::from(known) == meant);
    position
        .map(|digit| digit as u8)
        .ok_or_else(|| format!("this share code is mistyped: no code has {letter:?} in it"))
}

fn unpack(digits: &[u8]) -> Option<Puzzle> {
    let mut bits = digits.iter().flat_map(|&digit| (0..5).map(move |i| usize::from(digit >> i & 1)));
    let mut field = |width: usize| (0..width).try_fold(0, |value, i| Some(value | bits.next()? << i));
    let (moves, cell_width) = (field(5)?, 3 + field(1)?);
    let heights: Vec<usize> = (0..WIDTH).map(|_| field(4).filter(|&height| height <= HEIGHT)).collect::<Option<_>>()?;
    let mut grid = Grid::default();
    for (column, &height) in heights.iter().enumerate() {
        for row in 0..height {
            let cell = match field(cell_width)? {
                STONE => Cell::Stone,
                index => Cell::Block(Color::new(index as u8 + 1)?),
            };
            grid = grid.with(Bits::cell(column, row), cell);
        }
    }
    let only_padding_is_left = field(5).is_none();
    Puzzle::new(Stack::from_grid(grid).ok()?, (moves > 0).then_some(moves), None).ok().filter(|_| only_padding_is_left)
}
