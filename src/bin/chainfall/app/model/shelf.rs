//! The packs that the player puts together, and what was removed from them.

use super::{Edit, OwnPack, PackId, Part};

/// So many removals can be undone.
const MOST_REMOVED: usize = 50;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shelf {
    pub packs: Vec<OwnPack>,
    /// The latest first.
    pub removed: Vec<Removed>,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Removed {
    pub part: Part,
    /// The pack with nothing but that part in it, so the part can come back even if its set or its pack has gone.
    pub content: OwnPack,
}

impl Removed {
    pub fn name(&self) -> String {
        match (self.part, self.content.sets.first(), self.content.puzzles().next()) {
            (Part::Puzzle(..), _, Some(puzzle)) if !puzzle.name().is_empty() => puzzle.name().into(),
            (Part::Puzzle(_, at), ..) => format!("Puzzle {}", at.saturating_add(1)),
            (Part::Set(_), Some(set), _) => set.name.clone(),
            _ => self.content.title.clone(),
        }
    }
}

impl Shelf {
    pub fn pack(&self, id: PackId) -> Option<&OwnPack> {
        self.packs.iter().find(|pack| pack.id == id)
    }

    fn position(&self, id: PackId) -> Option<usize> {
        self.packs.iter().position(|pack| pack.id == id)
    }

    /// Edits a part of the pack that was `seen`, which need not be on the shelf yet. If another window has changed
    /// the pack since, its version stays as a pack of its own.
    pub fn edit(&mut self, seen: &OwnPack, part: Part, edit: Edit) {
        let takes_out = match (&edit, part) {
            (Edit::Replace(puzzle), Part::Puzzle(set, at)) => puzzle.stack() != seen.sets[set].puzzles[at].stack(),
            (edit, _) => matches!(edit, Edit::Remove),
        };
        if takes_out {
            self.removed.insert(0, Removed { part, content: seen.only(part) });
            self.removed.truncate(MOST_REMOVED);
        }
        let mut revised = seen.clone();
        revised.apply(part, edit);
        let revised = Some(revised).filter(|_| !takes_out || part != Part::Pack);
        let Some(at) = self.position(seen.id) else { return self.packs.extend(revised) };
        let free_id = (0..).map(|step| seen.id.wrapping_add(step)).find(|&id| self.pack(id).is_none());
        let stored = self.packs.splice(at..=at, revised).next();
        if let (Some(mut theirs), Some(id)) = (stored.filter(|stored| stored != seen), free_id) {
            theirs.pack.title += " (other window)";
            self.packs.push(OwnPack { id, ..theirs });
        }
    }

    /// Undoes a removal, as near to the old place as the pack now allows.
    pub fn put_back(&mut self, removed: &Removed) {
        let Some(index) = self.removed.iter().position(|other| other == removed) else { return };
        let Removed { part, content } = self.removed.remove(index);
        let Some(at) = self.position(content.id) else { return self.packs.push(content) };
        let sets = &mut self.packs[at].pack.sets;
        for set in content.pack.sets {
            match part {
                Part::Pack => sets.push(set),
                Part::Set(index) => sets.insert(index.min(sets.len()), set),
                Part::Puzzle(index, at) => {
                    let namesakes = (0..sets.len()).filter(|&other| sets[other].name == set.name);
                    match namesakes.min_by_key(|other| other.abs_diff(index)) {
                        Some(home) => {
                            let at = at.min(sets[home].puzzles.len());
                            sets[home].puzzles.splice(at..at, set.puzzles);
                        }
                        None => sets.insert(index.min(sets.len()), set),
                    }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn shelf() -> Shelf {
        let pack = chainfall::formats::read(b"11.1..\n\n22..2.\n\n3.33..").unwrap().pack;
        Shelf { packs: vec![OwnPack::copy_of(pack, 7, "Mine")], removed: Vec::new() }
    }

    #[test]
    fn removals_can_be_undone_in_any_order() {
        for order in [[0, 1, 2], [2, 1, 0], [1, 2, 0], [2, 0, 1]] {
            let mut shelf = shelf();
            for part in [Part::Puzzle(0, 1), Part::Set(0), Part::Pack] {
                shelf.edit(&shelf.packs[0].clone(), part, Edit::Remove);
            }
            let removed = shelf.removed.clone();
            order.into_iter().for_each(|index| shelf.put_back(&removed[index]));
            assert_eq!((shelf.packs.len(), shelf.packs[0].puzzles().count(), shelf.removed.len()), (1, 3, 0));
            assert!(order != [0, 1, 2] || shelf == self::shelf(), "the latest first restores every place");
        }
    }

    #[test]
    fn a_pack_that_two_windows_change_is_kept_in_both_versions() {
        let mut shelf = shelf();
        let seen = shelf.packs[0].clone();
        for author in ["One", "Two"] {
            shelf.edit(&seen, Part::Pack, Edit::Write(crate::app::model::Field::Author, author.into()));
        }
        let kept: Vec<_> =
            shelf.packs.iter().map(|pack| (pack.id, pack.title.as_str(), pack.author.as_str())).collect();
        assert_eq!(kept, [(7, "Mine", "Two"), (8, "Mine (other window)", "One")]);
    }
}
