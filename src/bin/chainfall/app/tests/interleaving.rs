//! Two windows record changes and talk to one storage in random order, while writes fail and windows die.

use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use crate::app::model::{Edit, Ledger, OwnPack, Part, Progress};
use crate::app::{Batch, Synced};
use crate::platform::store::Store;
use crate::platform::store::memory::Memory;

struct Window {
    store: Store<Memory>,
    ledger: Ledger,
    batch: Option<Batch>,
    answer: Option<Synced>,
    /// The changes that it has not yet reported as saved.
    unsaved: Vec<u32>,
}

impl Window {
    fn open(memory: &Memory) -> Self {
        let mut store = Store::new(memory.clone());
        let mut ledger = Ledger::default();
        ledger.take_answer(store.sync(&Batch::default()));
        Self { store, ledger, batch: None, answer: None, unsaved: Vec::new() }
    }

    /// A change to three documents, which shows if it is made twice or in part.
    fn record(&mut self, number: u32) {
        let seen = self.ledger.progress().shelf.pack(1).cloned().unwrap_or_else(|| OwnPack::new(1, "Pack"));
        self.ledger.record(Box::new(move |progress| {
            progress.feats.daily_sets.insert(number);
            progress.recent_clears.push(vec![number as usize]);
            progress.edit_pack(&seen, Part::Pack, Edit::AddSet(number.to_string()), number);
        }));
        self.unsaved.push(number);
    }

    /// Takes the next step of its talk with storage, and gives the changes that now count as saved.
    fn step(&mut self) -> Vec<u32> {
        match (self.batch.take(), self.answer.take()) {
            (Some(batch), _) => self.answer = Some(self.store.sync(&batch)),
            (_, Some(answer)) => self.ledger.take_answer(answer),
            _ => self.batch = self.ledger.next_batch(),
        }
        if self.ledger.is_saved() { std::mem::take(&mut self.unsaved) } else { Vec::new() }
    }
}

/// The changes that the progress holds, each of which it must hold once and whole.
fn changes_in(progress: &Progress) -> Vec<u32> {
    let mut clears: Vec<_> = progress.recent_clears.iter().map(|clears| clears[0] as u32).collect();
    let mut sets: Vec<u32> =
        progress.shelf.packs().iter().flat_map(|pack| &pack.sets).filter_map(|set| set.name.parse().ok()).collect();
    clears.sort_unstable();
    sets.sort_unstable();
    assert_eq!([&clears, &sets], [&Vec::from_iter(progress.feats.daily_sets.iter().copied()); 2]);
    clears
}

#[test]
fn nothing_that_was_reported_as_saved_is_ever_missing() {
    let mut reported = 0;
    for seed in 0..300 {
        let mut random = Xoshiro256PlusPlus::seed_from_u64(seed);
        let memory = Memory::default();
        let mut windows = [Window::open(&memory), Window::open(&memory)];
        let mut saved = Vec::new();
        for number in 0..120 {
            let window = &mut windows[random.random_range(0..2)];
            match random.random_range(0..20) {
                0..3 => window.record(number),
                3 => {
                    // A batch takes up to five writes, so this cuts one off at each point.
                    memory.fuse.set(Some(random.random_range(0..6)));
                    memory.fails_late.set(random.random());
                }
                4 | 5 => memory.fuse.set(None),
                6 => *window = Window::open(&memory),
                _ => saved.extend(window.step()),
            }
            let stored = changes_in(Window::open(&memory.copy()).ledger.progress());
            assert!(saved.iter().all(|number| stored.contains(number)), "seed {seed}: {saved:?} against {stored:?}");
        }
        reported += saved.len();
        memory.fuse.set(None);
        for window in &mut windows {
            saved.extend((0..12).flat_map(|_| window.step()));
            assert!(window.ledger.is_saved(), "seed {seed}: a window that lives catches up");
        }
        let stored = changes_in(Window::open(&memory).ledger.progress());
        assert!(saved.iter().all(|number| stored.contains(number)), "seed {seed}");
    }
    assert!(reported > 1000, "only {reported} changes were reported as saved");
}
