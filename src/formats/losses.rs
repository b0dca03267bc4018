//! The parts of a pack that some format has no place for.

use super::notes::Notes;
use crate::{Pack, Puzzle, Set};

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Part {
    Title,
    Author,
    Descriptions,
    SetNames,
    Techniques,
    Origins,
    Solutions,
    PuzzleNames,
    Hints,
    ChainTypes,
}

/// Notes which parts the pack has, beyond those that the format `holds`.
pub fn note(pack: &Pack, format: &str, holds: &[Part], notes: &mut Notes) {
    let any_set = |has: fn(&Set) -> bool| pack.sets.iter().any(has);
    let any_puzzle = |has: fn(&Puzzle) -> bool| pack.puzzles().any(has);
    let parts = [
        (Part::Title, "the title", !pack.title.is_empty()),
        (Part::Author, "the author", !pack.author.is_empty()),
        (Part::Descriptions, "descriptions", !pack.description.is_empty() || any_set(|s| !s.description.is_empty())),
        (Part::SetNames, "set names", pack.sets.len() > 1 || any_set(|set| !set.name.is_empty())),
        (Part::Techniques, "the sets' techniques", any_set(|set| set.technique.is_some())),
        (Part::Origins, "seeds and settings", any_set(|set| set.origin.is_some())),
        (Part::Solutions, "solutions", any_puzzle(|puzzle| puzzle.solution().is_some())),
        (Part::PuzzleNames, "puzzle names", any_puzzle(|puzzle| !puzzle.name().is_empty())),
        (Part::Hints, "hints", any_puzzle(|puzzle| !puzzle.hint().is_empty())),
        (Part::ChainTypes, "the type chain", any_puzzle(|puzzle| !puzzle.panel_attack_type.is_moves())),
    ];
    let lost = parts.into_iter().filter(|(part, _, is_there)| *is_there && !holds.contains(part));
    let lost: Vec<&str> = lost.map(|(_, name, _)| name).collect();
    if !lost.is_empty() {
        notes.say(format!("{format} has no place for: {}", lost.join(", ")));
    }
}
