//! The part of `convert` that concerns drafts and the player's packs.

use chainfall::workshop::Draft;

use super::v2;
use crate::app::model::draft::DraftText;
use crate::app::model::shelf::{OwnPack, OwnSet, Part, Removed, Shelf};
use crate::app::model::{DraftSitting, History};

pub fn write_draft(sitting: &DraftSitting) -> v2::Sitting {
    let texts = sitting.history.all().iter().map(|&draft| DraftText::from(draft));
    v2::Sitting::Draft {
        number: sitting.number,
        name: sitting.name.clone(),
        hint: sitting.hint.clone(),
        at: sitting.history.past().len() - 1,
        states: texts.map(|DraftText(rows, moves)| (rows, moves)).collect(),
        source: sitting.source.clone().map(|(pack, puzzle)| (pack, Box::new(puzzle))),
        is_changed: sitting.is_changed,
    }
}

pub fn read_history(states: Vec<(String, usize)>, at: usize) -> Option<History<Draft>> {
    History::resumed(states.into_iter().map(|(rows, moves)| DraftText(rows, moves).read()).collect::<Option<_>>()?, at)
}

pub fn write_pack(pack: &OwnPack) -> v2::Pack {
    let OwnPack { id, title, author, description, sets } = pack.clone();
    let set = |OwnSet { name, description, puzzles }| v2::PackSet { name, description, puzzles };
    v2::Pack { id, title, author, description, sets: sets.into_iter().map(set).collect() }
}

fn read_pack(v2::Pack { id, title, author, description, sets }: v2::Pack) -> OwnPack {
    let set = |v2::PackSet { name, description, puzzles }| OwnSet { name, description, puzzles };
    OwnPack { id, title, author, description, sets: sets.into_iter().map(set).collect() }
}

pub fn write_removed(removed: &Removed) -> (v2::Part, v2::Pack) {
    let part = match removed.part {
        Part::Pack => v2::Part::Pack,
        Part::Set(set) => v2::Part::Set(set),
        Part::Puzzle(set, at) => v2::Part::Puzzle(set, at),
    };
    (part, write_pack(&removed.cutting))
}

fn read_removed((part, cutting): (v2::Part, v2::Pack)) -> Removed {
    let part = match part {
        v2::Part::Pack => Part::Pack,
        v2::Part::Set(set) => Part::Set(set),
        v2::Part::Puzzle(set, at) => Part::Puzzle(set, at),
    };
    Removed { part, cutting: read_pack(cutting) }
}

pub fn read_shelf(packs: Vec<v2::Pack>, removed: Vec<(v2::Part, v2::Pack)>) -> Shelf {
    Shelf {
        packs: packs.into_iter().map(read_pack).collect(),
        removed: removed.into_iter().map(read_removed).collect(),
    }
}
