//! The parts of a pack that some format has no place for.

use super::notes::Notes;
use crate::live::{LivePuzzle, Start};
use crate::{AnyPuzzle, MixedPack, MixedSet, Puzzle};

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Part {
    Title,
    Author,
    Descriptions,
    SetNames,
    Techniques,
    Origins,
    Nesting,
    Solutions,
    Keys,
    LiveDetails,
    PuzzleNames,
    Hints,
    ChainTypes,
}

/// Notes which parts the pack has, beyond those that the format `holds`.
pub(super) fn note(pack: &MixedPack, format: &str, holds: &[Part], notes: &mut Notes) {
    let any_set = |has: fn(&MixedSet) -> bool| pack.sets.iter().any(has);
    let any_puzzle = |has: fn(&AnyPuzzle) -> bool| pack.puzzles().any(has);
    let any_ordinary = |has: fn(&Puzzle) -> bool| pack.puzzles().filter_map(AnyPuzzle::as_ordinary).any(has);
    let any_live = |has: fn(&LivePuzzle) -> bool| pack.puzzles().filter_map(AnyPuzzle::as_live).any(has);
    let has_keys = any_ordinary(|puzzle| puzzle.keys.is_some()) || any_live(|puzzle| puzzle.solution().is_some());
    let parts = [
        (Part::Title, "the title", !pack.title.is_empty()),
        (Part::Author, "the author", !pack.author.is_empty()),
        (Part::Descriptions, "descriptions", !pack.description.is_empty() || any_set(|s| !s.description.is_empty())),
        (Part::SetNames, "set names", pack.sets.len() > 1 || any_set(|set| !set.name.is_empty())),
        (Part::Techniques, "the sets' techniques", any_set(|set| set.technique.is_some())),
        (Part::Origins, "seeds and settings", any_set(|set| set.origin.is_some())),
        (Part::Nesting, "the nesting of sets", any_set(|set| !set.within.is_empty())),
        (Part::Solutions, "solutions", any_ordinary(|puzzle| puzzle.solution().is_some())),
        (Part::Keys, "key solutions", has_keys),
        (Part::LiveDetails, "cursors, starts and rows to come", any_live(has_details)),
        (Part::PuzzleNames, "puzzle names", any_puzzle(|puzzle| !puzzle.name().is_empty())),
        (Part::Hints, "hints", any_puzzle(|puzzle| !puzzle.hint().is_empty())),
        (Part::ChainTypes, "the type chain", any_ordinary(|puzzle| !puzzle.panel_attack_type.is_moves())),
    ];
    let lost = parts.into_iter().filter(|(part, _, is_there)| *is_there && !holds.contains(part));
    let lost: Vec<&str> = lost.map(|(_, name, _)| name).collect();
    if !lost.is_empty() {
        notes.say(format!("{format} has no place for: {}", lost.join(", ")));
    }
}

/// Whether it has more than Panel Attack's version 2 can say.
fn has_details(puzzle: &LivePuzzle) -> bool {
    let setup = puzzle.setup();
    let has_plain_start = [Start::Countdown, Start::usual(setup.goal, None)].contains(&setup.start);
    !has_plain_start || setup.cursor.is_some() || !setup.garbage_rows.is_empty() || !setup.rising_rows.is_empty()
}

pub(super) fn needs_panel_attack_3(pack: &MixedPack) -> bool {
    let needs_it = |puzzle: &AnyPuzzle| match puzzle {
        AnyPuzzle::Ordinary(puzzle) => puzzle.keys.is_some(),
        AnyPuzzle::Live(puzzle) => puzzle.solution().is_some() || has_details(puzzle),
    };
    pack.puzzles().any(needs_it) || pack.sets.iter().any(|set| !set.within.is_empty())
}
