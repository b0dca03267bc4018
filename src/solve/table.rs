//! The stacks that have been searched in vain.
//!
//! Whole stacks are stored, since a collision of hashes could forge a proof. The table only saves work: forgetting an
//! entry never changes an answer.

use super::goal::Goal;
use crate::chain::bits::Bits;
use crate::chain::grid::Grid;

const FIRST_SLOTS: usize = 1 << 7;
/// 32 MB for one search.
const MOST_SLOTS: usize = 1 << 19;
/// 256 MB for the searches of a whole thread pool.
const MOST_SLOTS_IN_POOL: usize = 1 << 22;

/// A stack, and the widest search that it has had. Six columns of twelve rows need only 96 bits of each plane.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Slot {
    key: PackedGrid,
    moves: u8,
    goal: Goal,
}

#[derive(Clone, Copy, Default, PartialEq)]
struct PackedGrid([u64; 4], [u32; 4]);

impl PackedGrid {
    #[inline(always)]
    fn of(grid: &Grid) -> Self {
        let planes = grid.0.map(Bits::to_number);
        Self(planes.map(|plane| plane as u64), planes.map(|plane| (plane >> 64) as u32))
    }

    #[inline(always)]
    fn index(&self, slots: usize) -> usize {
        const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
        let mix = |hash: u64, word: u64| (hash.rotate_left(29) ^ word).wrapping_mul(ODD);
        let hash = self.0.iter().zip(self.1).fold(0, |hash, (&low, high)| mix(mix(hash, low), high.into()));
        (((hash >> 32) * slots as u64) >> 32) as usize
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
        let key = PackedGrid::of(grid);
        self.slots.get(key.index(self.slots.len())).is_some_and(|slot| {
            slot.key == key && usize::from(slot.moves) >= moves && (slot.goal == goal || slot.goal == Goal::AnyWin)
        })
    }

    #[inline(always)]
    pub fn store(&mut self, grid: &Grid, moves: usize, goal: Goal) {
        if 2 * self.stored == self.slots.len() {
            self.grow();
        }
        self.stored = self.stored.saturating_add(1);
        self.put(Slot { key: PackedGrid::of(grid), moves: moves as u8, goal });
    }

    #[inline(always)]
    fn put(&mut self, slot: Slot) {
        let index = slot.key.index(self.slots.len());
        self.slots[index] = slot;
    }

    #[cold]
    fn grow(&mut self) {
        let threads = rayon::current_thread_index().map_or(1, |_| rayon::current_num_threads());
        let wanted = (4 * self.slots.len()).max(FIRST_SLOTS);
        if wanted <= (MOST_SLOTS_IN_POOL / threads).clamp(FIRST_SLOTS, MOST_SLOTS) {
            let empty = Slot { key: PackedGrid::default(), moves: 0, goal: Goal::AnyWin };
            let old = std::mem::replace(&mut self.slots, vec![empty; wanted]);
            old.into_iter().for_each(|slot| self.put(slot));
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chain::bits::{HEIGHT, WIDTH};
    use crate::chain::{Cell, Color};

    #[test]
    fn a_stack_in_the_same_slot_is_told_apart_by_any_one_cell() {
        let cells = Vec::from_iter(Color::all().map(Cell::Block).chain([Cell::Stone, Cell::Empty]));
        for place in (0..WIDTH).flat_map(|column| (0..HEIGHT).map(move |row| Bits::cell(column, row))) {
            let grids = cells.iter().map(|&cell| Grid::default().with(place, cell));
            for stored in grids.clone() {
                let only_slot = Slot { key: PackedGrid::of(&stored), moves: 3, goal: Goal::AnyWin };
                let table = Table { slots: vec![only_slot], stored: 1 };
                assert!(grids.clone().all(|grid| table.rules_out(&grid, 3, Goal::AnyWin) == (grid == stored)));
            }
        }
    }
}
