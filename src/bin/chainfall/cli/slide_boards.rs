//! Sliding boards as people write them: one to a line, or one row to a line.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use chainfall::formats;
use chainfall::slide::{Board, BoardError};

use super::{input, terminal};

const MAX_BOARDS: usize = 200_000;
const MOST_ROWS: usize = 8;
/// A size and a goal may stand above the rows.
const MOST_LINES: usize = MOST_ROWS + 2;
/// No board of 8x8 needs a longer line, however it is spaced.
const MOST_LINE_BYTES: usize = 1000;

/// The boards of an argument, which is a board, a file, or `-` for standard input.
pub fn load(argument: &str) -> Result<Vec<Board>> {
    let path = Path::new(argument);
    let is_a_name =
        !argument.contains([' ', ',']) && argument.contains(|c: char| c.is_alphabetic() && !"xX".contains(c));
    if argument != "-" && !path.exists() && !is_a_name {
        return Ok(vec![argument.parse()?]);
    }
    let bytes = input::bytes(path)?;
    let text = formats::decode_text(&bytes).with_context(|| input::name(path))?;
    read(&text).with_context(|| input::name(path))
}

/// Every line is checked before any is solved, so a slip in the last one does not waste the wait.
fn read(text: &str) -> Result<Vec<Board>> {
    let mut lines = (1..).zip(text.lines().map(content)).filter(|(_, line)| !line.is_empty()).peekable();
    if let Some((number, title)) = lines.next_if(|(_, line)| is_a_title(line)) {
        terminal::tell_notes(&[format!(
            "line {number}: {:?} is taken as a title",
            title.chars().take(60).collect::<String>()
        )]);
    }
    let mut boards = Vec::new();
    let mut ahead: Vec<(usize, &str)> = Vec::new();
    loop {
        ahead.extend(lines.by_ref().take(2 * MOST_LINES - ahead.len()));
        let Some(&(number, first)) = ahead.first() else { break };
        ensure!(boards.len() < MAX_BOARDS, "it has more than the limit of {MAX_BOARDS} boards");
        ensure!(first.len() <= MOST_LINE_BYTES, "line {number} is too long for a board: each side must be from 2 to 8");
        let (board, used) = first_board(&ahead).with_context(|| format!("line {number}"))?;
        boards.push(board);
        ahead.drain(..used);
    }
    ensure!(!boards.is_empty(), "it holds no board, such as 1 2 3/4 0 6/7 5 8");
    Ok(boards)
}

/// A line without its comment and quotes. A line that only frames a board has no content.
fn content(line: &str) -> &str {
    let line = line.split('#').next().unwrap_or_default().split("//").next().unwrap_or_default();
    let line = line.trim().trim_matches('"');
    if line.starts_with("```") || line.chars().all(|c| "+-=[]".contains(c)) { "" } else { line }
}

fn is_a_title(line: &str) -> bool {
    !line.contains('/')
        && line.chars().filter(|c| c.is_alphabetic()).count() > line.matches(char::is_numeric).count() + 1
}

/// The board that starts these lines, and how many of them it takes.
///
/// The top rows of a board may make a smaller one, as `1 2 3/4 5 0` and `1 2 3 4` do. So the tallest is tried first, and
/// a row that stands right below it must start another.
fn first_board(lines: &[(usize, &str)]) -> Result<(Board, usize)> {
    let rows = rows_at_the_top(lines);
    let touching = 1 + lines[..rows].windows(2).take_while(|pair| pair[0].0 + 1 == pair[1].0).count();
    let is_long = lines[0].1.split([' ', ',', '\t']).filter(|word| !word.is_empty()).count() > MOST_ROWS;
    let is_whole = |&(_, height): &(Board, usize)| is_long || height >= touching || tallest(&lines[height..]).is_some();
    // Failing that, the fault is in what the user most likely meant: one long line, or all the rows up to a blank line.
    let height = if is_long { 1 } else { touching };
    tallest(lines).filter(is_whole).map_or_else(|| Ok((parse(&lines[..height])?, height)), Ok)
}

fn tallest(lines: &[(usize, &str)]) -> Option<(Board, usize)> {
    (1..=rows_at_the_top(lines)).rev().find_map(|height| Some((parse(&lines[..height]).ok()?, height)))
}

fn rows_at_the_top(lines: &[(usize, &str)]) -> usize {
    let is_one_row = |(_, line): &&(usize, &str)| !line.contains('/') && line.len() <= MOST_LINE_BYTES;
    lines.iter().take(MOST_LINES).take_while(is_one_row).count().max(1)
}

fn parse(lines: &[(usize, &str)]) -> Result<Board, BoardError> {
    lines.iter().map(|(_, line)| *line).collect::<Vec<_>>().join("\n").parse()
}
