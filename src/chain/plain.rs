//! The rules again, on a plain array and with no cleverness, for the tests to hold the fast code against.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::{Move, Stack};

/// Cells as characters, indexed by column and then row.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Plain(pub [[char; 12]; 6]);

pub(crate) struct PlainTurn {
    pub after: Plain,
    pub clears: Vec<usize>,
    pub timing_safe: bool,
}

pub(crate) fn all_moves() -> impl Iterator<Item = Move> {
    (0..5).flat_map(|column| (0..12).map(move |row| Move::new(column, row).unwrap()))
}

impl Plain {
    pub(crate) fn of(stack: &Stack) -> Self {
        Self(stack.cells().map(|column| column.map(|cell| cell.to_char())))
    }

    pub(crate) fn is_cleared(&self) -> bool {
        !self.0.as_flattened().iter().any(char::is_ascii_digit)
    }

    /// Drops everything, and tells how far each cell's new occupant fell.
    fn fall(&mut self) -> [[usize; 12]; 6] {
        let mut drops = [[0; 12]; 6];
        for (column, drops) in self.0.iter_mut().zip(&mut drops) {
            let mut to = 0;
            for from in 0..12 {
                if column[from] != '.' {
                    column.swap(from, to);
                    drops[to] = from - to;
                    to += 1;
                }
            }
        }
        drops
    }

    fn lines_of_three(&self) -> Vec<[(usize, usize); 3]> {
        let mut lines = vec![];
        for c in 0..6 {
            for r in (0..12).filter(|&r| self.0[c][r].is_ascii_digit()) {
                for line in [[(c, r), (c + 1, r), (c + 2, r)], [(c, r), (c, r + 1), (c, r + 2)]] {
                    if line.iter().all(|&(x, y)| x < 6 && y < 12 && self.0[x][y] == self.0[c][r]) {
                        lines.push(line);
                    }
                }
            }
        }
        lines
    }

    pub(crate) fn play(mut self, swap: Move) -> Option<PlainTurn> {
        let (c, r) = (swap.column(), swap.row());
        if self.0[c][r] == self.0[c + 1][r] {
            return None;
        }
        (self.0[c][r], self.0[c + 1][r]) = (self.0[c + 1][r], self.0[c][r]);
        let mut clears = vec![];
        let mut timing_safe = true;
        loop {
            let drops = self.fall();
            let lines = self.lines_of_three();
            if lines.is_empty() {
                return Some(PlainTurn { after: self, clears, timing_safe });
            }
            let arrival = |line: &[(usize, usize); 3]| line.iter().map(|&(c, r)| drops[c][r]).max();
            timing_safe &= lines.iter().all(|line| arrival(line) == arrival(&lines[0]));
            let cells = lines.as_flattened().iter();
            clears.push(cells.filter(|&&(c, r)| std::mem::replace(&mut self.0[c][r], '.') != '.').count());
        }
    }
}

/// A random stable stack of up to `most` cells, with a few of the eight colours and sometimes stones.
pub(crate) fn random_stack(seed: u64, most: usize) -> Stack {
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(seed);
    let kinds = rng.random_range(2..=(most / 3).clamp(2, 9));
    let palette: Vec<char> = ['1', '2', '3', '4', '5', '6', '7', '8', '#'].sample(&mut rng, kinds).copied().collect();
    let left = rng.random_range(0..5);
    let right = rng.random_range(left + 1..6);
    let mut plain = Plain([['.'; 12]; 6]);
    for _ in 0..rng.random_range(most / 2..=most) {
        let column = rng.random_range(left..=right);
        if let Some(row) = plain.0[column].iter().position(|&cell| cell == '.') {
            plain.0[column][row] = *palette.choose(&mut rng).unwrap();
            if !plain.lines_of_three().is_empty() {
                plain.0[column][row] = '.';
            }
        }
    }
    let rows: Vec<String> = (0..12).rev().map(|row| plain.0.iter().map(|column| column[row]).collect()).collect();
    Stack::from_rows(&rows).unwrap()
}
