//! A solver that always finishes: it fixes the top row or the left column, and goes on with the smaller board.
//!
//! Tiles go home two at a time, by a breadth-first search over just those two and the gap. Taking the last two of a
//! line together is what gets them into the corner without special cases.

use std::collections::VecDeque;

use super::Board;

/// The cells of the gap and of the two tiles being placed.
type GapAndTwoTiles = [usize; 3];

/// Solves a solvable board.
pub(super) fn solve(mut board: Board) -> Vec<u8> {
    let size = board.size();
    let mut neighbours = size.neighbours();
    let mut solution = Vec::new();
    for homes in order(size.width(), size.height()) {
        let [first, second] = homes.map(|home| board.cell_of(home as u8 + 1).expect("each home has its tile"));
        for cell in gap_path([board.gap(), first, second], homes, &neighbours) {
            solution.push(board.tiles()[cell]);
            board.exchange(board.gap(), cell);
        }
        neighbours.iter_mut().for_each(|cells| cells.retain(|cell| !homes.contains(cell)));
    }
    // Only the bottom right pair of cells is left, and parity has put the last tile in one of them.
    if !board.is_solved() {
        solution.push(size.cells() as u8 - 1);
    }
    solution
}

/// The cells to fill, pair by pair. A line of odd length starts with one cell, named twice.
fn order(width: usize, height: usize) -> Vec<[usize; 2]> {
    let (mut left, mut top) = (0, 0);
    let mut pairs = Vec::new();
    while top < height - 1 {
        let line: Vec<usize>;
        if height - top >= width - left {
            line = (left..width).map(|column| top * width + column).collect();
            top += 1;
        } else {
            line = (top..height).map(|row| row * width + left).collect();
            left += 1;
        }
        pairs.extend(line.rchunks(2).rev().map(|pair| [pair[0], pair[pair.len() - 1]]));
    }
    pairs
}

/// The cells that the gap passes through on a shortest way to bring both tiles to `homes`.
fn gap_path(start: GapAndTwoTiles, homes: [usize; 2], neighbours: &[Vec<usize>]) -> Vec<usize> {
    let cells = neighbours.len();
    let index = |[gap, first, second]: GapAndTwoTiles| (gap * cells + first) * cells + second;
    let step = |[gap, first, second]: GapAndTwoTiles, to: usize| {
        let moved = |cell| if cell == to { gap } else { cell };
        [to, moved(first), moved(second)]
    };

    let mut gap_before: Vec<Option<u8>> = vec![None; cells.pow(3)];
    let mut queue = VecDeque::new();
    let mut state = start;
    while state[1..] != homes {
        for &to in &neighbours[state[0]] {
            let next = step(state, to);
            if gap_before[index(next)].is_none() {
                gap_before[index(next)] = Some(state[0] as u8);
                queue.push_back(next);
            }
        }
        state = queue.pop_front().expect("on a solvable board every pair can reach its home");
    }

    let mut path = Vec::new();
    while let Some(gap) = gap_before[index(state)].filter(|_| state != start) {
        path.push(state[0]);
        state = step(state, gap.into());
    }
    path.reverse();
    path
}
