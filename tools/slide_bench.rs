//! Measures the sliding solver.
//!
//!     cargo run --release --example slide-bench -- [BOARDS]
//!
//! BOARDS holds 4x4 boards, one a line, each after the length of its shortest solution. `#` starts a comment line.
//! Without it, shuffled boards of several sizes are solved.

use std::time::{Duration, Instant};

use anyhow::{Context, Result, ensure};
use chainfall::slide::{Board, Size, Solution, Solver};

/// How many boards of the file are also solved with Manhattan distance alone, which takes seconds each.
const MANHATTAN_BOARDS: usize = 10;
const SHUFFLES: u64 = 20;

fn main() -> Result<()> {
    if let Some(path) = std::env::args().nth(1) {
        known_boards(&read(&path).with_context(|| format!("cannot read {path}"))?)
    } else {
        shuffled_boards()
    }
}

fn read(path: &str) -> Result<Vec<(usize, Board)>> {
    let text = std::fs::read_to_string(path)?;
    let lines = text.lines().filter(|line| !line.trim().is_empty() && !line.starts_with('#'));
    let parse = |line: &str| {
        let (moves, board) = line.split_once(' ').context("expected a length and a board")?;
        anyhow::Ok((moves.parse()?, board.parse()?))
    };
    lines.map(|line| parse(line).with_context(|| format!("in the line {line:?}"))).collect()
}

fn known_boards(boards: &[(usize, Board)]) -> Result<()> {
    ensure!(!boards.is_empty(), "the file holds no board");
    let mut solver = Solver::new();
    for pass in ["building tables on the way", "with the tables built"] {
        let mut times = Vec::new();
        for (moves, board) in boards {
            let (solution, time) = timed(&mut solver, board)?;
            ensure!(solution.is_optimal() && solution.tiles().len() == *moves, "{board}: expected {moves} moves");
            times.push(time);
        }
        println!("{} boards at their known lengths, {pass}: first {:.3?}, {}", boards.len(), times[0], spread(&times));
    }
    if let Some(peak) = peak_memory() {
        println!("peak memory: {peak}");
    }

    let (mut ours, mut plain) = (Vec::new(), Vec::new());
    for (moves, board) in boards.iter().take(MANHATTAN_BOARDS) {
        ours.push(timed(&mut solver, board)?.1);
        let (found, time) = measure(|| Manhattan::fewest_moves(board));
        ensure!(found == *moves, "{board}: expected {moves} moves");
        plain.push(time);
    }
    println!("the first {} by pattern databases:  {}", ours.len(), spread(&ours));
    println!("the first {} by Manhattan distance: {}", plain.len(), spread(&plain));
    Ok(())
}

/// Solves as the window does for a hint: a new solver each time, on the quick budget.
fn shuffled_boards() -> Result<()> {
    for (width, height) in [(3, 3), (4, 3), (6, 2), (4, 4), (8, 2), (5, 4), (5, 5), (6, 5), (8, 8)] {
        let size = Size::new(width, height)?;
        let (mut moves, mut optimal, mut times) = (0, 0, Vec::new());
        for seed in 0..SHUFFLES {
            let (solution, time) = timed(&mut Solver::with_budget(Solver::QUICK_BUDGET), &Board::shuffled(size, seed))?;
            moves += solution.tiles().len();
            optimal += u32::from(solution.is_optimal());
            times.push(time);
        }
        let mean = moves as f64 / SHUFFLES as f64;
        println!("{size}: {mean:5.1} moves, {optimal:2} of {SHUFFLES} proved shortest, {}", spread(&times));
    }
    Ok(())
}

fn timed(solver: &mut Solver, board: &Board) -> Result<(Solution, Duration)> {
    let (solution, time) = measure(|| solver.solve(board));
    let solution = solution?;
    let mut played = *board;
    ensure!(solution.tiles().iter().all(|&tile| played.slide(tile) == 1) && played.is_solved(), "{board}: not solved");
    Ok((solution, time))
}

/// Takes processor time where Linux reports it, so that other load does not count, and wall time elsewhere.
fn measure<T>(work: impl FnOnce() -> T) -> (T, Duration) {
    let on_processor = || {
        // Yielding brings the count up to date.
        std::thread::yield_now();
        let counts = std::fs::read_to_string("/proc/thread-self/schedstat").ok()?;
        counts.split(' ').next()?.parse().ok().map(Duration::from_nanos)
    };
    let (before, start) = (on_processor(), Instant::now());
    let result = work();
    (result, on_processor().zip(before).map_or(start.elapsed(), |(after, before)| after - before))
}

fn spread(times: &[Duration]) -> String {
    let mean = times.iter().sum::<Duration>() / times.len() as u32;
    format!("mean {mean:.1?}, worst {:.1?}", times.iter().max().unwrap_or(&Duration::ZERO))
}

/// As Linux reports it.
fn peak_memory() -> Option<String> {
    let status = std::fs::read_to_string("/proc/self/status").ok()?;
    status.lines().find_map(|line| Some(line.strip_prefix("VmHWM:")?.trim().to_owned()))
}

/// The yardstick: IDA* whose only bound is the sum of each tile's distance from home.
struct Manhattan {
    tiles: Vec<u8>,
    /// By two cells.
    distances: [[u8; 64]; 64],
}

impl Manhattan {
    fn fewest_moves(board: &Board) -> usize {
        let size = board.size();
        let distance = |a, b| {
            let (a, b) = (size.place(a), size.place(b));
            (a.0.abs_diff(b.0) + a.1.abs_diff(b.1)) as u8
        };
        let around = |cell| (0..size.cells()).filter(|&other| distance(cell, other) == 1).collect();
        let neighbours: Vec<Vec<usize>> = (0..size.cells()).map(around).collect();
        let distances = std::array::from_fn(|a| std::array::from_fn(|b| distance(a, b)));
        let mut search = Self { tiles: board.tiles().to_vec(), distances };

        let placed = board.tiles().iter().enumerate().filter(|&(_, &tile)| tile != 0);
        let bound: usize = placed.map(|(cell, &tile)| search.distance_home(tile, cell)).sum();
        let mut limit = bound;
        while !search.explore(&neighbours, board.gap(), usize::MAX, limit, bound) {
            limit += 2;
        }
        limit
    }

    fn distance_home(&self, tile: u8, cell: usize) -> usize {
        self.distances[usize::from(tile) - 1][cell].into()
    }

    fn explore(&mut self, neighbours: &[Vec<usize>], gap: usize, last_gap: usize, moves: usize, bound: usize) -> bool {
        for &cell in neighbours[gap].iter().filter(|&&cell| cell != last_gap) {
            let tile = self.tiles[cell];
            let bound = bound + self.distance_home(tile, gap) - self.distance_home(tile, cell);
            if bound < moves {
                self.tiles[gap] = tile;
                if self.explore(neighbours, cell, gap, moves - 1, bound) {
                    return true;
                }
                self.tiles[cell] = tile;
            }
        }
        bound == 0
    }
}
