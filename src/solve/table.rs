//! The stacks that have been searched in vain.
//!
//! Whole stacks are stored, since a collision of hashes could forge a proof. The table only saves work: forgetting an
//! entry never changes an answer.

use super::search::Goal;
use crate::chain::grid::Grid;

const FIRST_SLOTS: usize = 1 << 7;
/// 32 MB for one search.
const MOST_SLOTS: usize = 1 << 19;
/// 256 MB for the searches of a whole thread pool.
const MOST_SLOTS_IN_POOL: usize = 1 << 22;

/// A plane leaves its top bits unused, and the first one's hold what was searched.
const NOTE_SHIFT: u32 = 112;

#[derive(Clone, Copy, Default)]
#[repr(align(64))]
struct Slot(Grid);

impl Slot {
    #[inline(always)]
    fn new(mut grid: Grid, moves: usize, goal: Goal) -> Self {
        grid.0[0] |= ((moves << 8 | goal as usize) as u128) << NOTE_SHIFT;
        Self(grid)
    }

    /// The stack, the moves that it was given, and the number of the goal.
    #[inline(always)]
    fn open(self) -> (Grid, usize, u8) {
        let (mut grid, note) = (self.0, self.0.0[0] >> NOTE_SHIFT);
        grid.0[0] ^= note << NOTE_SHIFT;
        (grid, (note >> 8) as usize, note as u8)
    }
}

/// Starts empty and grows with the search, so that a short search pays for little.
#[derive(Default)]
pub struct Table {
    slots: Vec<Slot>,
    stored: usize,
}

impl Table {
    /// Whether a search at least as wide as this one found nothing.
    #[inline(always)]
    pub fn rules_out(&self, grid: &Grid, moves: usize, goal: Goal) -> bool {
        self.slots.get(self.index(grid)).is_some_and(|slot| {
            let (known, known_moves, known_goal) = slot.open();
            known == *grid && known_moves >= moves && (known_goal == goal as u8 || known_goal == Goal::AnyWin as u8)
        })
    }

    #[inline(always)]
    pub fn store(&mut self, grid: &Grid, moves: usize, goal: Goal) {
        if 2 * self.stored == self.slots.len() {
            self.grow();
        }
        self.stored = self.stored.saturating_add(1);
        let index = self.index(grid);
        self.slots[index] = Slot::new(*grid, moves, goal);
    }

    #[cold]
    fn grow(&mut self) {
        let threads = rayon::current_thread_index().map_or(1, |_| rayon::current_num_threads());
        let wanted = (4 * self.slots.len()).max(FIRST_SLOTS);
        if wanted <= (MOST_SLOTS_IN_POOL / threads).clamp(FIRST_SLOTS, MOST_SLOTS) {
            for slot in std::mem::replace(&mut self.slots, vec![Slot::default(); wanted]) {
                let index = self.index(&slot.open().0);
                self.slots[index] = slot;
            }
        }
    }

    #[inline(always)]
    fn index(&self, grid: &Grid) -> usize {
        const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
        let mix = |hash: u64, word: u64| (hash.rotate_left(29) ^ word).wrapping_mul(ODD);
        let hash = grid.0.iter().fold(0, |hash, &plane| mix(mix(hash, plane as u64), (plane >> 64) as u64));
        (((hash >> 32) * self.slots.len() as u64) >> 32) as usize
    }
}
