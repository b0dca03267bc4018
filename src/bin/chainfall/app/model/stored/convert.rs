//! Between the model and the newest stored version. Reading checks what the types alone cannot.

use std::sync::Arc;
use std::time::Duration;

use chainfall::{Pack, Set};

use super::{v1, v2};
use crate::app::model::records::Bests;
use crate::app::model::training::{Training, TrainingResult};
use crate::app::model::tuning::Tuning;
use crate::app::model::{
    BoardSeed, ChainSitting, DraftSitting, Face, GemRules, GemsSitting, History, Mode, Options, OwnPack, Playlist,
    Progress, PuzzleRecord, Removed, Shelf, Sitting, SlideResult, SlideSitting, StoredMoves,
};
use crate::art::Drawing;
use crate::art::theme::Palette;

/// The error says what is damaged.
type Read<T> = Result<T, String>;

/// Converts both ways between two types whose variants or fields have the same names.
macro_rules! alike {
    (enum $a:path, $b:path: $($variant:ident $(($value:ident))?),+) => {
        alike!(@enum $a, $b: $($variant $(($value))?),+);
        alike!(@enum $b, $a: $($variant $(($value))?),+);
    };
    (struct $a:path, $b:path: $($field:ident),+) => {
        alike!(@struct $a, $b: $($field),+);
        alike!(@struct $b, $a: $($field),+);
    };
    (@enum $from:path, $to:path: $($variant:ident $(($value:ident))?),+) => {
        impl From<$from> for $to {
            fn from(other: $from) -> Self {
                type Other = $from;
                match other { $(Other::$variant $(($value))? => Self::$variant $(($value.into()))?),+ }
            }
        }
    };
    (@struct $from:path, $to:path: $($field:ident),+) => {
        impl From<$from> for $to {
            fn from(other: $from) -> Self {
                Self { $($field: other.$field),+ }
            }
        }
    };
}

alike!(enum Palette, v1::Palette: Classic, ColorBlind);
alike!(enum Drawing, v1::Drawing: Balloon, Reef, Planet);
alike!(enum Face, v1::Face: Numbers, Drawing(drawing), File(name));
alike!(enum BoardSeed, v2::Seed: Number(seed), Daily(day));
alike!(enum Mode, v2::SetKind: Pack, Fresh, Daily(day), Stage(index), Training(effort), SecondLook);
alike!(struct TrainingResult, v2::TrainingResult: stack, effort, won, day, rating);
alike!(struct Tuning, v2::Tuning: name, asked);
alike!(struct SlideResult, v1::SlideBest: moves, seconds);
alike!(struct PuzzleRecord, v2::Record: win, stars, hints, saw_solution, undos, seconds, techniques);

pub fn write(progress: &Progress) -> v2::File {
    let options = &progress.options;
    let rules = |rules: &GemRules| (rules.mode, rules.bombs);
    let slide = &progress.slide_bests;
    v2::File {
        version: v2::VERSION,
        options: v1::Options {
            music_volume: options.music_volume,
            effects_volume: options.effects_volume,
            muted: options.muted,
            palette: options.palette.into(),
            reduced_motion: options.reduced_motion,
            speed_percent: options.speed_percent,
            full_screen: options.full_screen,
        },
        bindings: options.bindings.clone(),
        puzzles: progress.puzzles.iter().map(|(&stack, record)| (stack, record.clone().into())).collect(),
        daily_sets: progress.daily_sets.clone(),
        difficulty: progress.difficulty,
        style: progress.style,
        second_looks: options.second_looks,
        training: progress.training.results.iter().cloned().map(Into::into).collect(),
        missed: progress.training.missed.clone(),
        kept: progress.kept.clone(),
        packs: progress.shelf.packs.iter().map(write_pack).collect(),
        removed: progress.shelf.removed.iter().map(|removed| (removed.part, write_pack(&removed.content))).collect(),
        tuning: progress.tuning.clone().map(Into::into),
        recent_clears: progress.recent_clears.clone(),
        sittings: progress.sittings.iter().map(|(_, sitting)| write_sitting(sitting)).collect(),
        gems: v1::Gems {
            bombs: options.bombs,
            best: progress.gem_bests.ever.iter().map(|(key, &score)| (rules(key), score)).collect(),
            daily: progress.gem_bests.daily.iter().map(|(key, &daily)| (rules(key), daily)).collect(),
        },
        slide: v1::Slide {
            face: options.face.clone().into(),
            numbers_on_pictures: options.numbers_on_pictures,
            best: slide.ever.iter().map(|(&size, &best)| (size, best.into())).collect(),
            daily: slide.daily.iter().map(|(&size, &(day, best))| (size, (day, best.into()))).collect(),
        },
        shown_boards: progress.shown_boards.iter().copied().collect(),
    }
}

pub fn read(file: v2::File) -> Read<Progress> {
    let rules = |(mode, bombs)| GemRules { mode, bombs };
    let sitting = |stored| read_sitting(stored).map(|sitting| (sitting.id(), sitting));
    let record =
        |stored: v2::Record| PuzzleRecord { stars: stored.stars.min(PuzzleRecord::MOST_STARS), ..stored.into() };
    Ok(Progress {
        options: Options {
            music_volume: file.options.music_volume,
            effects_volume: file.options.effects_volume,
            muted: file.options.muted,
            palette: file.options.palette.into(),
            reduced_motion: file.options.reduced_motion,
            speed_percent: file.options.speed_percent,
            full_screen: file.options.full_screen,
            bombs: file.gems.bombs,
            face: file.slide.face.into(),
            numbers_on_pictures: file.slide.numbers_on_pictures,
            second_looks: file.second_looks,
            bindings: file.bindings,
        },
        puzzles: file.puzzles.into_iter().map(|(stack, stored)| (stack, record(stored))).collect(),
        daily_sets: file.daily_sets,
        difficulty: file.difficulty,
        style: file.style,
        training: Training { results: file.training.into_iter().map(Into::into).collect(), missed: file.missed },
        kept: file.kept,
        shelf: Shelf {
            packs: file.packs.into_iter().map(read_pack).collect(),
            removed: file.removed.into_iter().map(|(part, pack)| Removed { part, content: read_pack(pack) }).collect(),
        },
        tuning: file.tuning.map(Into::into),
        recent_clears: file.recent_clears,
        sittings: file.sittings.into_iter().map(sitting).collect::<Read<_>>()?,
        gem_bests: Bests {
            ever: file.gems.best.into_iter().map(|(key, score)| (rules(key), score)).collect(),
            daily: file.gems.daily.into_iter().map(|(key, daily)| (rules(key), daily)).collect(),
        },
        slide_bests: Bests {
            ever: file.slide.best.into_iter().map(|(size, best)| (size, best.into())).collect(),
            daily: file.slide.daily.into_iter().map(|(size, (day, best))| (size, (day, best.into()))).collect(),
        },
        shown_boards: file.shown_boards.into_iter().collect(),
    })
}

fn write_sitting(sitting: &Sitting) -> v2::Sitting {
    match sitting {
        Sitting::Chain(ChainSitting { set, at, tries }) => v2::Sitting::Chain {
            at: *at,
            tries: tries.iter().map(|(&at, kept)| (at, (kept.moves.clone(), kept.played))).collect(),
            set: Box::new(v2::Set {
                name: set.name.clone(),
                kind: set.mode.into(),
                origin: set.origin.clone(),
                puzzles: set.puzzles.clone(),
            }),
        },
        Sitting::Gems(game) => v2::Sitting::Gems {
            mode: game.rules.mode,
            bombs: game.rules.bombs,
            seed: game.seed.into(),
            swaps: game.swaps.clone(),
            milliseconds: game.elapsed.as_millis() as u64,
            helped: game.helped,
        },
        Sitting::Slide(game) => v2::Sitting::Slide {
            size: game.size,
            seed: game.seed.into(),
            tiles: game.tiles.clone(),
            milliseconds: game.elapsed.as_millis() as u64,
            helped: game.helped,
        },
        Sitting::Draft(draft) => v2::Sitting::Draft {
            number: draft.number,
            name: draft.name.clone(),
            hint: draft.hint.clone(),
            at: draft.history.past().len() - 1,
            states: draft.history.all().to_vec(),
            source: draft.source.clone().map(|(pack, puzzle)| (pack, Box::new(puzzle))),
            is_changed: draft.is_changed,
        },
    }
}

fn read_sitting(stored: v2::Sitting) -> Read<Sitting> {
    Ok(match stored {
        v2::Sitting::Chain { at, tries, set } => Sitting::Chain(ChainSitting {
            at,
            tries: tries.into_iter().map(|(at, (moves, played))| (at, StoredMoves { moves, played })).collect(),
            set: match (Mode::from(set.kind), crate::app::model::journey::stages()) {
                (Mode::Stage(index), stages) if index < stages.len() => Arc::clone(&stages[index].set),
                (mode, _) => Arc::new(Playlist { mode, set: Set::new(set.name, set.origin, set.puzzles) }),
            },
        }),
        v2::Sitting::Gems { mode, bombs, seed, swaps, milliseconds, helped } => Sitting::Gems(GemsSitting {
            rules: GemRules { mode, bombs },
            seed: seed.into(),
            swaps,
            elapsed: Duration::from_millis(milliseconds),
            helped,
        }),
        v2::Sitting::Slide { size, seed, tiles, milliseconds, helped } => Sitting::Slide(SlideSitting {
            size,
            seed: seed.into(),
            tiles,
            elapsed: Duration::from_millis(milliseconds),
            helped,
        }),
        v2::Sitting::Draft { number, name, hint, at, states, source, is_changed } => {
            let history = History::resumed(states, at).ok_or("a draft has no valid board")?;
            let source = source.map(|(pack, puzzle)| (pack, *puzzle));
            Sitting::Draft(Box::new(DraftSitting { number, name, hint, history, source, is_changed }))
        }
    })
}

fn write_pack(own: &OwnPack) -> v2::Pack {
    let Pack { title, author, description, sets, .. } = own.pack.clone();
    v2::Pack { id: own.id, title, author, description, sets }
}

fn read_pack(stored: v2::Pack) -> OwnPack {
    let mut pack = Pack::new(stored.title, stored.sets);
    pack.author = stored.author;
    pack.description = stored.description;
    OwnPack { id: stored.id, pack }
}
