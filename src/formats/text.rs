//! Plain text, as Nayuki's solver takes it: a line with the move limit, and then rows of letters.

use super::Written;
use super::decode::as_title;
use super::error::{Limit, ReadError, excerpt};
use crate::chain::{Cell, Color, Stack};
use crate::{Pack, Puzzle};

/// No row or move limit is longer, even with spaces, nor is a whole stack on one line.
const MOST_LINE_BYTES: usize = 200;
const MOST_ROWS: usize = 100;

enum Line {
    Blank,
    Comment,
    MoveLimit(usize),
    Rows(Vec<String>),
    Other,
}

impl Line {
    fn of(line: &str) -> Self {
        let line = line.trim();
        if line.is_empty() {
            return Self::Blank;
        }
        let content = line.split("//").next().unwrap_or_default().trim();
        if content.len() <= MOST_LINE_BYTES {
            if let Some(moves) = move_limit(content) {
                return Self::MoveLimit(moves);
            }
            if let Some(rows) = content.trim_end_matches('/').split('/').map(row).collect() {
                return Self::Rows(rows);
            }
        }
        if content.is_empty() || line.starts_with('#') || line.starts_with("```") { Self::Comment } else { Self::Other }
    }
}

/// `3`, `3 moves` or `Moves: 3`.
fn move_limit(line: &str) -> Option<usize> {
    let lower = line.to_lowercase();
    let number = lower.trim_start_matches("moves").trim_end_matches("moves").trim_end_matches("move");
    number.trim_matches([' ', '\t', ':']).parse().ok().filter(|_| number.len() < Stack::WIDTH)
}

/// Six cells, close together or each set apart. A word with a capital, such as `Puzzle`, is a title.
fn row(line: &str) -> Option<String> {
    let cells: String = line.split_whitespace().collect();
    let pieces = line.split_whitespace().count();
    let is_word = cells.starts_with(char::is_uppercase) && cells.chars().skip(1).all(char::is_lowercase);
    let is_row = cells.len() == Stack::WIDTH && cells.chars().all(|c| c.is_ascii_alphanumeric() || ".#".contains(c));
    (is_row && !is_word && (pieces == 1 || pieces == Stack::WIDTH)).then(|| cells.to_ascii_lowercase())
}

/// The lines of one puzzle.
#[derive(Default)]
struct Draft {
    line: usize,
    moves: Option<usize>,
    rows: Vec<String>,
}

pub fn read(text: &str) -> Result<Pack, ReadError> {
    let (mut title, mut puzzles, mut draft) = (None, Vec::new(), Draft::default());
    let double_spaced = is_double_spaced(text);
    let mut after_blank = false;
    for (text, number) in text.lines().zip(1..) {
        let line = Line::of(text);
        let ends_a_puzzle = match line {
            Line::Blank | Line::Comment => false,
            Line::Rows(_) => after_blank && !double_spaced,
            Line::MoveLimit(_) => true,
            Line::Other => after_blank,
        };
        if ends_a_puzzle && !draft.rows.is_empty() {
            if draft.moves.is_some() && matches!(line, Line::Rows(_)) {
                let message =
                    "is this a new puzzle, or more of the one above? Give it a move limit, or remove the blank line";
                return Err(ReadError::at(number, message));
            }
            std::mem::take(&mut draft).finish(&mut puzzles)?;
        }
        after_blank = matches!(line, Line::Blank) || after_blank && matches!(line, Line::Comment);
        match line {
            Line::Blank | Line::Comment => {}
            Line::MoveLimit(_) if draft.moves.is_some() => return Err(draft.lacks_rows()),
            Line::MoveLimit(moves) => draft = Draft { line: number, moves: Some(moves), rows: Vec::new() },
            Line::Rows(_) if draft.rows.len() > MOST_ROWS => {
                let message = format!("a stack has at most {} rows: part puzzles with a blank line", Stack::HEIGHT);
                return Err(ReadError::at(draft.line, message).in_puzzle(puzzles.len() + 1));
            }
            Line::Rows(rows) => {
                draft.line = if draft.line == 0 { number } else { draft.line };
                draft.rows.extend(rows);
            }
            Line::Other if draft.line == 0 && is_heading(text) => drop(title.get_or_insert(as_title(text))),
            Line::Other => {
                let message = format!("{} is not a row, which has six cells: . or a letter or digit", excerpt(text));
                return Err(ReadError::at(number, message).in_puzzle(puzzles.len() + 1));
            }
        }
    }
    if draft.line != 0 {
        draft.finish(&mut puzzles)?;
    }
    if puzzles.is_empty() && title.is_some() {
        return Err(ReadError::new(
            "it is not RON, JSON Lines, a Panel Attack file, a share code or rows of plain text",
        ));
    }
    Ok(Pack { title: title.unwrap_or_default().into(), ..Pack::of(puzzles) })
}

/// Whether a file with move limits has a blank line after every other, so that blank lines part nothing.
fn is_double_spaced(text: &str) -> bool {
    const LINES_TO_JUDGE_BY: usize = 200;
    let lines: Vec<Line> = text.lines().take(LINES_TO_JUDGE_BY).map(Line::of).collect();
    lines.iter().any(|line| matches!(line, Line::MoveLimit(_)))
        && !lines.windows(2).any(|pair| matches!(pair, [Line::MoveLimit(_) | Line::Rows(_), Line::Rows(_)]))
}

/// A mistyped top row must be an error, and never be taken for a title and dropped.
fn is_heading(line: &str) -> bool {
    let line = line.trim();
    let has_words = line.split_whitespace().any(|word| word.chars().filter(|c| c.is_alphabetic()).count() > 1);
    let is_one_word = line.starts_with(|c: char| c.is_uppercase() || !c.is_ascii()) && !line.contains("..");
    let is_rule = line.chars().all(|c| "=-*_".contains(c));
    is_rule || has_words && (is_one_word || line.contains(' ') || line.len() > 2 * Stack::WIDTH && !line.contains('/'))
}

impl Draft {
    fn lacks_rows(&self) -> ReadError {
        ReadError::at(self.line, "this move limit has no rows under it")
    }

    fn finish(self, puzzles: &mut Vec<Puzzle>) -> Result<(), ReadError> {
        Limit::Puzzles.check(puzzles.len() + 1, self.line)?;
        if self.rows.is_empty() {
            return Err(self.lacks_rows());
        }
        let puzzle = in_digits(&self.rows)
            .and_then(|rows| Stack::from_rows(&rows).map_err(|error| error.to_string()))
            .and_then(|stack| Puzzle::new(stack, self.moves, None).map_err(|error| error.to_string()));
        puzzles.push(puzzle.map_err(|error| ReadError::at(self.line, error).in_puzzle(puzzles.len() + 1))?);
        Ok(())
    }
}

/// The letters a to h are colours 1 to 8 where those are free. Any other takes the lowest that is.
fn in_digits(rows: &[String]) -> Result<Vec<String>, String> {
    let symbols = || rows.iter().flat_map(|row| row.bytes());
    let mut owners: [Option<u8>; Color::COUNT] = Default::default();
    for first in [b'1', b'a'] {
        for symbol in symbols().filter(|symbol| (first..first + Color::COUNT as u8).contains(symbol)) {
            owners[usize::from(symbol - first)].get_or_insert(symbol);
        }
    }
    for letter in symbols().filter(u8::is_ascii_lowercase) {
        if !owners.contains(&Some(letter)) {
            *owners.iter_mut().find(|owner| owner.is_none()).ok_or("the stack has more than 8 colours")? = Some(letter);
        }
    }
    let digit = |symbol: u8| match owners.iter().position(|&owner| owner == Some(symbol)) {
        Some(index) => Cell::Block(Color::from_index(index)).to_char(),
        None if symbol == b'0' => '.',
        None => symbol.into(),
    };
    Ok(rows.iter().map(|row| row.bytes().map(digit).collect()).collect())
}

pub fn write(pack: &Pack) -> Written {
    let mut notes = Vec::from_iter(pack.note_on_losses("plain text", false, false));
    let mut puzzles = Vec::new();
    for (puzzle, number) in pack.puzzles().zip(1..) {
        match as_text(puzzle) {
            Ok(text) => puzzles.push(text),
            Err(reason) => notes.push(format!("puzzle {number} is left out: plain text {reason}")),
        }
    }
    Written { text: puzzles.join("\n"), puzzles: puzzles.len(), notes }
}

fn as_text(puzzle: &Puzzle) -> Result<String, &'static str> {
    let mut text = format!("{}\n", puzzle.limit().ok_or("needs a move limit")?);
    for row in (0..Stack::HEIGHT).rev() {
        for column in 0..Stack::WIDTH {
            text.push(match puzzle.stack().cell(column, row) {
                Cell::Empty => '.',
                Cell::Block(color) => char::from(b'a' + color.index() as u8),
                Cell::Stone => return Err("cannot hold stones"),
            });
        }
        text.push('\n');
    }
    Ok(text)
}
