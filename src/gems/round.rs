//! One round of a cascade: match, blast, fall and refill.

use std::collections::BTreeSet;

use super::board::{self, Board, Cell, Gem};

const POINTS_PER_GEM: u32 = 10;
const RUN_FOR_BOMB: usize = 4;

/// One clear and the fall after it, with all that an animation needs.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Round {
    level: u32,
    before: Board,
    cleared: Vec<Cell>,
    /// The cleared cells in which a bomb is left.
    pub(super) new_bombs: Vec<Cell>,
    after: Board,
    drops: [u8; Board::SIDE * Board::SIDE],
}

impl Round {
    /// Clears what matches on `before`, if anything does. `swapped` holds the cells that the player just moved.
    pub(super) fn play(
        before: Board,
        level: u32,
        swapped: &[Cell],
        bombs: bool,
        refill: impl FnMut() -> Gem,
    ) -> Option<Self> {
        let runs = before.runs();
        if runs.is_empty() {
            return None;
        }

        // A bomb that a blast sets off lies in the same row, so it has nothing more to clear.
        let matched = runs.iter().flatten().copied();
        let blasted = matched.clone().filter(|&cell| before[cell].bomb).flat_map(|cell| board::row(cell.row()));
        let cleared: BTreeSet<Cell> = matched.chain(blasted).collect();

        let new_bombs: BTreeSet<Cell> = runs
            .iter()
            .filter(|run| bombs && run.len() >= RUN_FOR_BOMB)
            .map(|run| *run.iter().find(|cell| swapped.contains(cell)).unwrap_or(&run[0]))
            .collect();

        let mut round = Self {
            level,
            before,
            cleared: Vec::from_iter(cleared),
            new_bombs: Vec::from_iter(new_bombs),
            after: before,
            drops: [0; _],
        };
        round.fall(refill);
        Some(round)
    }

    fn fall(&mut self, mut refill: impl FnMut() -> Gem) {
        for cells in (0..Board::SIDE).map(board::column) {
            let kept: Vec<(usize, Gem)> =
                cells.iter().enumerate().filter_map(|(height, &cell)| Some((height, self.left_at(cell)?))).collect();
            let from_above = (Board::SIDE..).map(|height| (height, refill()));
            for (height, (old_height, gem)) in kept.into_iter().chain(from_above).take(Board::SIDE).enumerate() {
                self.after.set(cells[height], gem);
                self.drops[cells[height].index()] = (old_height - height) as u8;
            }
        }
    }

    /// What a cell holds between the clear and the fall.
    fn left_at(&self, cell: Cell) -> Option<Gem> {
        if self.new_bombs.contains(&cell) {
            Some(Gem { bomb: true, ..self.before[cell] })
        } else {
            (!self.cleared.contains(&cell)).then(|| self.before[cell])
        }
    }

    /// The cascade level: 1 for the round that the swap set off, then 2, 3 and so on.
    pub fn level(&self) -> u32 {
        self.level
    }

    /// Ten points a gem, times the level.
    pub fn points(&self) -> u32 {
        POINTS_PER_GEM * self.cleared.len() as u32 * self.level
    }

    /// The board with its matches still standing.
    pub fn before(&self) -> &Board {
        &self.before
    }

    /// The cells of [`before`](Self::before) that scored, each once, in reading order.
    pub fn cleared(&self) -> &[Cell] {
        &self.cleared
    }

    /// The board once it is full again.
    pub fn after(&self) -> &Board {
        &self.after
    }

    /// How many rows the gem in this cell of [`after`](Self::after) fell. New gems start above the board.
    pub fn drop_into(&self, cell: Cell) -> usize {
        self.drops[cell.index()].into()
    }
}
