//! Sliding boards as people write them: one to a line, or one row to a line.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use chainfall::formats;
use chainfall::slide::Board;

use super::{input, terminal};

const MAX_BOARDS: usize = 200_000;
const MOST_ROWS: usize = 8;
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
        ahead.extend(lines.by_ref().take(MOST_ROWS - ahead.len()));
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
/// The tallest is tried first, because the top rows of a board may make a smaller one, as `1 2 3/4 5 0` does.
fn first_board(lines: &[(usize, &str)]) -> Result<(Board, usize)> {
    let is_one_row = |(_, line): &&(usize, &str)| !line.contains('/') && line.len() <= MOST_LINE_BYTES;
    let rows = lines.iter().take_while(is_one_row).count().max(1);
    let parse =
        |height: usize| lines[..height].iter().map(|(_, line)| *line).collect::<Vec<_>>().join("\n").parse::<Board>();
    if let Some(found) = (1..=rows).rev().find_map(|height| Some((parse(height).ok()?, height))) {
        return Ok(found);
    }
    // The fault is in what the user most likely meant: one long line, or else all the rows up to a blank line.
    let touching = 1 + lines[..rows].windows(2).take_while(|pair| pair[0].0 + 1 == pair[1].0).count();
    let is_long = lines[0].1.split([' ', ',', '\t']).filter(|word| !word.is_empty()).count() > MOST_ROWS;
    let height = if is_long { 1 } else { touching };
    Ok((parse(height)?, height))
}
