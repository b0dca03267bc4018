//! The packs that the player puts together, and what was removed from them.

use chainfall::{Pack, Puzzle, Set};
use serde::{Deserialize, Serialize};

/// So many removals can be undone.
const MOST_REMOVED: usize = 50;

pub type PackId = u32;

#[derive(Clone, Debug, Default, PartialEq)]
pub struct Shelf {
    pub packs: Vec<OwnPack>,
    /// The latest first.
    pub removed: Vec<Removed>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct OwnPack {
    pub id: PackId,
    pub title: String,
    pub author: String,
    pub description: String,
    pub sets: Vec<OwnSet>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct OwnSet {
    pub name: String,
    pub description: String,
    pub puzzles: Vec<Puzzle>,
}

/// A whole pack, its set with an index, or a puzzle by its set's index and its own.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Part {
    Pack,
    Set(usize),
    Puzzle(usize, usize),
}

#[derive(Clone, Debug, PartialEq)]
pub struct Removed {
    pub part: Part,
    /// The pack with nothing but that part in it, so the part can come back even if its set or its pack has gone.
    pub cutting: OwnPack,
}

impl OwnSet {
    pub fn named(name: String) -> Self {
        Self { name, ..Self::default() }
    }
}

impl OwnPack {
    /// The shelf is stored whole at each change, so a larger pack is left to the command line.
    pub const MAX_PUZZLES: usize = 2000;

    pub fn new(id: PackId, title: String) -> Self {
        Self { id, title, sets: vec![OwnSet::named("Set 1".into())], ..Self::default() }
    }

    /// `title` stands in if the pack has none.
    pub fn copy_of(pack: Pack, id: PackId, title: &str) -> Self {
        let or = |name: String, fallback: String| if name.trim().is_empty() { fallback } else { name };
        let set = |(Set { name, description, puzzles, .. }, number): (Set, usize)| OwnSet {
            name: or(name, format!("Set {number}")),
            description,
            puzzles,
        };
        let sets = pack.sets.into_iter().zip(1..).map(set).collect();
        Self { id, title: or(pack.title, title.into()), author: pack.author, description: pack.description, sets }
    }

    /// Sets with no puzzle are left out.
    pub fn to_pack(&self) -> Pack {
        let set = |own: &OwnSet| {
            let mut set = Set::new(&own.name, None, own.puzzles.clone());
            set.description.clone_from(&own.description);
            set
        };
        let mut pack =
            Pack::new(&self.title, self.sets.iter().filter(|set| !set.puzzles.is_empty()).map(set).collect());
        pack.author.clone_from(&self.author);
        pack.description.clone_from(&self.description);
        pack
    }

    pub fn puzzles(&self) -> impl Iterator<Item = &Puzzle> {
        self.sets.iter().flat_map(|set| &set.puzzles)
    }

    /// The index of the set that holds a puzzle, and its index there.
    pub fn find(&self, puzzle: &Puzzle) -> Option<(usize, usize)> {
        let place = |(index, set): (usize, &OwnSet)| Some((index, set.puzzles.iter().position(|own| own == puzzle)?));
        self.sets.iter().enumerate().find_map(place)
    }

    pub fn cutting(&self, part: Part) -> Removed {
        let sets = match part {
            Part::Pack => self.sets.clone(),
            Part::Set(set) => vec![self.sets[set].clone()],
            Part::Puzzle(set, at) => {
                vec![OwnSet { puzzles: vec![self.sets[set].puzzles[at].clone()], ..self.sets[set].clone() }]
            }
        };
        Removed { part, cutting: Self { sets, ..self.clone() } }
    }
}

impl Removed {
    pub fn name(&self) -> String {
        match (self.part, self.cutting.sets.first(), self.cutting.puzzles().next()) {
            (Part::Puzzle(..), _, Some(puzzle)) if !puzzle.name().is_empty() => puzzle.name().into(),
            (Part::Puzzle(_, at), ..) => format!("Puzzle {}", at.saturating_add(1)),
            (Part::Set(_), Some(set), _) => set.name.clone(),
            _ => self.cutting.title.clone(),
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

    /// Puts `revised` in the place of the pack that was `seen`, or takes that away. If another window has changed the
    /// pack since, its version stays as a pack of its own.
    pub fn revise(&mut self, seen: &OwnPack, revised: Option<OwnPack>) {
        let Some(at) = self.position(seen.id) else { return self.packs.extend(revised) };
        let free_id = (0..).map(|step| seen.id.wrapping_add(step)).find(|&id| self.pack(id).is_none());
        let stored = self.packs.splice(at..=at, revised).next();
        if let (Some(theirs), Some(id)) = (stored.filter(|stored| stored != seen), free_id) {
            self.packs.push(OwnPack { id, title: format!("{} (other window)", theirs.title), ..theirs });
        }
    }

    /// Takes a part out of the pack that was `seen`, and keeps it for `put_back`.
    pub fn remove(&mut self, seen: &OwnPack, part: Part) {
        let mut rest = seen.clone();
        match part {
            Part::Pack => {}
            Part::Set(set) => _ = rest.sets.remove(set),
            Part::Puzzle(set, at) => _ = rest.sets[set].puzzles.remove(at),
        }
        self.revise(seen, (part != Part::Pack).then_some(rest));
        self.keep_removed(seen.cutting(part));
    }

    pub fn keep_removed(&mut self, removed: Removed) {
        self.removed.insert(0, removed);
        self.removed.truncate(MOST_REMOVED);
    }

    /// Undoes a removal, as near to the old place as the pack now allows.
    pub fn put_back(&mut self, removed: &Removed) {
        let Some(index) = self.removed.iter().position(|other| other == removed) else { return };
        let Removed { part, cutting } = self.removed.remove(index);
        let Some(at) = self.position(cutting.id) else { return self.packs.push(cutting) };
        let sets = &mut self.packs[at].sets;
        for set in cutting.sets {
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
                shelf.remove(&shelf.packs[0].clone(), part);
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
            shelf.revise(&seen, Some(OwnPack { author: author.into(), ..seen.clone() }));
        }
        let kept: Vec<_> =
            shelf.packs.iter().map(|pack| (pack.id, pack.title.as_str(), pack.author.as_str())).collect();
        assert_eq!(kept, [(7, "Mine", "Two"), (8, "Mine (other window)", "One")]);
    }
}
