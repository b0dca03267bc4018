//! A store of stacks that have been searched in vain.
//!
//! Whole stacks are stored, since a collision of hashes could forge a proof. The store only saves work: forgetting an
//! entry never changes an answer.

use super::goal::{Goal, Node};
use crate::chain::bits::Bits;
use crate::chain::cpu::Cpu;
use crate::chain::grid::Grid;

const FIRST_SLOTS: usize = 1 << 7;

/// A stack, and the widest search that it has had.
#[derive(Clone, Copy)]
#[repr(align(64))]
struct Slot {
    grid: PackedGrid,
    moves: u8,
    goal: Goal,
    /// The [task](super::tasks) that searched it.
    task: u64,
}

/// Six columns of twelve rows need only 96 bits of each plane.
#[derive(Clone, Copy, Default, PartialEq)]
struct PackedGrid([u64; 4], [u32; 4]);

impl PackedGrid {
    #[inline(always)]
    fn of(grid: &Grid) -> Self {
        let planes = grid.0.map(Bits::to_number);
        Self(planes.map(|plane| plane as u64), planes.map(|plane| (plane >> 64) as u32))
    }

    #[inline(always)]
    fn hash(&self) -> StackHash {
        const ODD: u64 = 0x9E37_79B9_7F4A_7C15;
        let mix = |hash: u64, word: u64| (hash.rotate_left(29) ^ word).wrapping_mul(ODD);
        StackHash(
            (self.0.iter().zip(self.1).fold(0, |hash, (&low, high)| mix(mix(hash, low), high.into())) >> 32) as u32,
        )
    }
}

#[derive(Clone, Copy)]
pub struct StackHash(u32);

impl StackHash {
    #[inline(always)]
    pub fn of(grid: &Grid) -> Self {
        PackedGrid::of(grid).hash()
    }

    /// One of so many parts, chosen by other bits than those that choose a slot.
    #[inline(always)]
    pub fn part(self, parts: usize) -> usize {
        self.0 as usize % parts
    }

    #[inline(always)]
    fn slot(self, slots: usize) -> usize {
        ((u64::from(self.0) * slots as u64) >> 32) as usize
    }
}

/// Starts empty and grows with the search, so that a short search pays for little.
pub struct Slots {
    slots: Vec<Slot>,
    stored: usize,
    most_slots: usize,
}

impl Slots {
    pub fn up_to(bytes: usize) -> Self {
        Self { slots: Vec::new(), stored: 0, most_slots: (bytes / size_of::<Slot>()).max(FIRST_SLOTS) }
    }

    pub fn clear(&mut self) {
        self.slots = Vec::new();
        self.stored = 0;
    }

    #[inline(always)]
    pub fn prefetch(&self, cpu: impl Cpu, hash: StackHash) {
        if let Some(slot) = self.slots.get(hash.slot(self.slots.len())) {
            cpu.prefetch(slot);
        }
    }

    /// Whether this task or an earlier one has found nothing in a search at least as wide as the node's.
    #[inline(always)]
    pub fn rules_out(&self, node: &Node, hash: StackHash, task: u64) -> bool {
        self.slots.get(hash.slot(self.slots.len())).is_some_and(|slot| {
            let is_as_wide =
                usize::from(slot.moves) >= node.moves && (slot.goal == node.goal || slot.goal == Goal::AnyWin);
            slot.grid == PackedGrid::of(&node.grid) && is_as_wide && slot.task <= task
        })
    }

    #[inline(always)]
    pub fn store(&mut self, node: &Node, hash: StackHash, task: u64) {
        if 2 * self.stored == self.slots.len() {
            self.grow();
        }
        self.stored = self.stored.saturating_add(1);
        let index = hash.slot(self.slots.len());
        self.slots[index] = Slot { grid: PackedGrid::of(&node.grid), moves: node.moves as u8, goal: node.goal, task };
    }

    #[cold]
    fn grow(&mut self) {
        let wanted = (4 * self.slots.len()).clamp(FIRST_SLOTS, self.most_slots);
        if wanted > self.slots.len() {
            let empty = Slot { grid: PackedGrid::default(), moves: 0, goal: Goal::AnyWin, task: 0 };
            for slot in
                std::mem::replace(&mut self.slots, vec![empty; wanted]).into_iter().filter(|slot| slot.moves > 0)
            {
                self.slots[slot.grid.hash().slot(wanted)] = slot;
            }
        }
    }
}

/// The share of some memory that one search may take, when every thread of the pool may have a search of its own.
pub fn share_of(bytes_in_all: usize) -> usize {
    bytes_in_all / rayon::current_thread_index().map_or(1, |_| rayon::current_num_threads()).max(2)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::chain::bits::{HEIGHT, WIDTH};
    use crate::chain::{Cell, Color};

    fn node(grid: Grid) -> Node {
        Node { grid, bound: Default::default(), moves: 3, goal: Goal::AnyWin, fruitless: Bits::NONE }
    }

    #[test]
    fn a_stack_in_the_same_slot_is_told_apart_by_any_one_cell() {
        let cells = Vec::from_iter(Color::all().map(Cell::Block).chain([Cell::Stone, Cell::Empty]));
        for place in (0..WIDTH).flat_map(|column| (0..HEIGHT).map(move |row| Bits::cell(column, row))) {
            let grids = cells.iter().map(|&cell| Grid::default().with(place, cell));
            for stored in grids.clone() {
                let mut slots = Slots::up_to(0);
                slots.store(&node(stored), StackHash(0), 0);
                assert!(grids.clone().all(|grid| slots.rules_out(&node(grid), StackHash(0), 0) == (grid == stored)));
            }
        }
    }

    #[test]
    fn a_task_does_not_believe_a_later_one() {
        let mut slots = Slots::up_to(0);
        slots.store(&node(Grid::default()), StackHash(0), 5);
        assert_eq!(
            [4, 5, 6].map(|task| slots.rules_out(&node(Grid::default()), StackHash(0), task)),
            [false, true, true]
        );
    }
}
