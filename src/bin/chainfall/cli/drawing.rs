//! Stacks as text for a terminal.

use chainfall::chain::{Cells, Move, Stack};
use chainfall::live::Layout;
use console::Style;

/// Of the 256 that terminals have, those nearest to the game's colours 1 to 8.
const TERMINAL_COLORS: [u8; 8] = [203, 77, 81, 221, 177, 69, 209, 255];

/// Cells that may be in mid-move.
pub struct TextPicture {
    pub cells: Cells,
    height: usize,
}

impl TextPicture {
    pub fn of(stack: &Stack) -> Self {
        Self { cells: stack.cells(), height: stack.height().max(1) }
    }

    /// No lower than another stack.
    pub fn with_room_for(self, cells: &[(usize, usize)]) -> Self {
        Self { height: cells.iter().map(|(_, row)| row + 1).fold(self.height, usize::max), ..self }
    }

    /// The rows under their numbers, with brackets around the `marked` cells, and then the columns' letters.
    pub fn lines(&self, marked: &[(usize, usize)]) -> Vec<String> {
        rows(self.height, marked, |column, row| self.cells[column][row].to_char())
    }
}

/// The same as [`TextPicture::lines`], of a layout with its garbage.
pub fn layout_lines(layout: &Layout) -> Vec<String> {
    rows(layout.height().max(1), &[], |column, row| layout.symbol(column, row))
}

fn rows(height: usize, marked: &[(usize, usize)], symbol_at: impl Fn(usize, usize) -> char) -> Vec<String> {
    let cell = |column: usize, row: usize| {
        let symbol = symbol_at(column, row);
        let style = match symbol {
            '1'..='8' => Style::new().black().on_color256(TERMINAL_COLORS[symbol as usize - '1' as usize]),
            '#' => Style::new().white().on_color256(240),
            '.' => Style::new().dim(),
            _ => Style::new().white().on_color256(94),
        };
        let (open, close) = if marked.contains(&(column, row)) { ('[', ']') } else { (' ', ' ') };
        style.apply_to(format!("{open}{symbol}{close}")).to_string()
    };
    let line = |row: usize| format!("{row:>3} {}", String::from_iter((0..Stack::WIDTH).map(|c| cell(c, row))));
    (0..height).rev().map(line).chain(["     A  B  C  D  E  F ".into()]).collect()
}

/// Captioned pictures side by side, as many to a row as fit in 80 columns.
pub fn side_by_side(panels: &[(String, Vec<String>)]) -> String {
    const WIDTH: usize = 26;
    let pad = |text: &str| console::pad_str(text, WIDTH, console::Alignment::Left, None).into_owned();
    let mut out = String::new();
    for row in panels.chunks(3) {
        let height = row.iter().map(|(_, lines)| lines.len()).max().unwrap_or(0);
        out += String::from_iter(row.iter().map(|(caption, _)| pad(&format!("  {caption}")))).trim_end();
        out.push('\n');
        for from_bottom in (0..height).rev() {
            let piece = |(_, lines): &(String, Vec<String>)| pad(lines.iter().nth_back(from_bottom).map_or("", |l| l));
            out += String::from_iter(row.iter().map(piece)).trim_end();
            out.push('\n');
        }
        out.push('\n');
    }
    out
}

pub fn moves(moves: &[Move]) -> String {
    moves.iter().map(Move::to_string).collect::<Vec<_>>().join(" ")
}

pub fn clears(clears: &[usize]) -> String {
    clears.iter().map(usize::to_string).collect::<Vec<_>>().join(" ")
}
