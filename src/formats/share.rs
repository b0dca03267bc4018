//! Share codes: a puzzle, without its solution, in a line that survives being read aloud.
//!
//! After `CF1-` come bits, five to a letter of Crockford's base 32: the move limit (5 bits, 0 for none), whether there
//! are stones (1), each column's height (4 each), and the cells column by column from the bottom (3 each for the
//! colour less one, or 4 with stones, which are 8). The last four letters are a CRC-16 of the others.

use std::ops::Range;

use crc::{CRC_16_IBM_3740, Crc};

use super::error::{Limit, ReadError};
use super::notes::Notes;
use super::{MAX_PUZZLES, losses};
use crate::chain::bits::{Bits, HEIGHT, WIDTH};
use crate::chain::grid::Grid;
use crate::chain::{Cell, Color, Stack};
use crate::{Pack, Puzzle};

const MARK: &str = "CF";
const VERSION: u32 = 1;
const LETTERS: &[u8; 32] = b"0123456789ABCDEFGHJKMNPQRSTVWXYZ";
const CHECK_LETTERS: usize = 4;
const MOST_CHARS: usize = 200;
const DASHES: [char; 3] = ['-', '–', '—'];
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

/// The version of the code that starts this text, and all that follows its first dash.
fn split(text: &str) -> Option<(u32, &str)> {
    let (_, rest) = text.split_at_checked(MARK.len()).filter(|(mark, _)| mark.eq_ignore_ascii_case(MARK))?;
    let (version, rest) = rest.split_at(rest.bytes().take(10).take_while(u8::is_ascii_digit).count());
    Some((version.parse().ok()?, rest.strip_prefix(DASHES)?))
}

/// Whether the text starts like a share code, or is a link that ends in one.
pub fn is_share_code(text: &str) -> bool {
    let code = if text.contains("://") { text.rsplit('#').next().unwrap_or(text) } else { text };
    split(code.trim_start_matches(|c: char| c.is_whitespace() || "\"'`".contains(c))).is_some()
}

/// Every share code in some text, such as a message with links in it: its puzzle, or why it cannot be read.
///
/// It stops after [`MAX_PUZZLES`].
///
/// ```
/// let found = chainfall::formats::find_share_codes("Try CF1-121800003CM0, then <https://example.org/#CF1-121G>.");
/// assert_eq!(found[0].as_ref().unwrap().stack().to_string(), "11.1..");
/// assert!(found[1].as_ref().unwrap_err().to_string().contains("cut short"));
/// ```
pub fn find_share_codes(text: &str) -> Vec<Result<Puzzle, ReadError>> {
    codes_in(text).take(MAX_PUZZLES).map(|code| code.puzzle.map_err(ReadError::new)).collect()
}

/// A code, and where it stands in a text.
pub struct FoundCode {
    pub place: Range<usize>,
    pub puzzle: Result<Puzzle, String>,
}

pub fn codes_in(text: &str) -> impl Iterator<Item = FoundCode> {
    let mut done = 0;
    text.match_indices(['C', 'c']).filter_map(move |(start, _)| {
        let (version, rest) = split(&text[start..]).filter(|_| start >= done)?;
        // Inside a word, as after a link's `%23`, only a whole code with its checksum is more than chance.
        let is_in_word = text[..start].ends_with(char::is_alphanumeric);
        let rest_of_word = rest.bytes().take(MOST_CHARS).take_while(u8::is_ascii_alphanumeric).count();
        let (length, puzzle) = leading_code(version, if is_in_word { &rest[..rest_of_word] } else { rest });
        if is_in_word && puzzle.is_err() {
            return None;
        }
        done = text.len() - rest.len() + length;
        Some(FoundCode { place: start..done, puzzle })
    })
}

/// The length of the code's letters that start this text, and what they hold.
///
/// They may be parted by spaces and followed by words. But a code gives its own length and has a checksum, so it can
/// end with only one of the words.
fn leading_code(version: u32, text: &str) -> (usize, Result<Puzzle, String>) {
    let first_word = text.chars().take(MOST_CHARS).take_while(|c| c.is_alphanumeric()).map(char::len_utf8).sum();
    if version != VERSION {
        let reason =
            format!("this share code is of version {version}, and this Chainfall reads {VERSION}: please update");
        return (first_word, Err(reason));
    }
    let is_spacing = |c: char| c.is_whitespace() && c != '\n' || DASHES.contains(&c);
    let mut digits = Vec::new();
    for (place, letter) in text.char_indices().take(MOST_CHARS).filter(|&(_, c)| !is_spacing(c)) {
        match digit(letter) {
            Ok(digit) => digits.push(digit),
            Err(reason) if place < first_word => return (first_word, Err(reason)),
            Err(_) => break,
        }
        let end = place + letter.len_utf8();
        if !text[end..].starts_with(|c: char| c.is_ascii_alphanumeric())
            && let Some((body, sum)) = digits.split_last_chunk()
            && checksum(body) == *sum
            && let Some(puzzle) = unpack(body)
        {
            return (end, Ok(puzzle));
        }
    }
    (first_word, Err("this share code is mistyped or cut short: check each letter".into()))
}

/// Whether some word is the letters of a code, after a mark that is mistyped or missing.
pub fn has_code_without_mark(line: &str) -> bool {
    const FEWEST_LETTERS: usize = 11;
    const MOST_MARK_LETTERS: usize = 4;
    let words = line.split(|c: char| !c.is_ascii_alphanumeric());
    let mut words = words.filter(|word| (FEWEST_LETTERS..MOST_CHARS).contains(&word.len()));
    words.any(|word| (0..=MOST_MARK_LETTERS).any(|mark| leading_code(VERSION, &word[mark..]).1.is_ok()))
}

/// Adds the puzzles of a line's codes, and gives the rest of its words.
pub fn take_codes(line: &str, number: usize, puzzles: &mut Vec<Puzzle>) -> Result<String, ReadError> {
    let mut rest = String::new();
    let mut done = 0;
    for FoundCode { place, puzzle } in codes_in(line) {
        Limit::Puzzles.check(puzzles.len() + 1, number)?;
        puzzles.push(puzzle.map_err(|reason| ReadError::at(number, reason))?);
        let before = &line[done..place.start];
        let without_last_word = before.trim_end_matches(|c: char| !c.is_whitespace());
        let is_in_link = before[without_last_word.len()..].contains("://");
        rest += if is_in_link { without_last_word } else { before };
        done = place.end;
    }
    Ok(rest + &line[done..])
}

/// Every code in a text, whatever else it holds.
pub fn read(text: &str, notes: &mut Notes) -> Result<Pack, ReadError> {
    let mut puzzles = Vec::new();
    for (line, number) in text.lines().zip(1..) {
        let rest = take_codes(line, number, &mut puzzles)?;
        if rest.contains(char::is_alphanumeric) {
            notes.skipped(number, &rest);
        }
    }
    Ok(Pack::of(puzzles))
}

pub fn write(pack: &Pack, notes: &mut Notes) -> String {
    losses::note(pack, "a share code", &[], notes);
    pack.puzzles().map(|puzzle| share_code(puzzle) + "\n").collect()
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
    let moves = field(5)?;
    let cell_width = 3 + field(1)?;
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
