//! Choosing a classic set: the deepest of many small puzzles, but not the same trick again and again.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use rayon::prelude::*;

use super::attempt::{Candidate, Effort};
use super::outline::Outline;
use super::settings::Settings;
use crate::explain::{Technique, effort, techniques};

/// How many candidates have their exact effort worked out, for each that is kept.
const FINALISTS: usize = 5;
/// A large set makes do with fewer candidates for each puzzle.
const MOST_CANDIDATES: usize = 20_000;

/// How many candidates are made, to keep so many of one move count.
pub fn candidates(settings: &Settings, moves: usize, share: usize) -> usize {
    let for_each = match moves {
        // A range of effort has done much of the choosing already.
        _ if settings.effort.is_some() => FINALISTS + 1,
        ..=4 => 100,
        5 => 30,
        6 => 12,
        _ => 4,
    };
    (for_each * share).min(MOST_CANDIDATES.max(2 * share))
}

/// The deepest few of each batch, by rising effort. Each batch comes with the number to keep.
pub fn choose(
    settings: &Settings,
    batches: Vec<(Vec<Candidate>, usize)>,
    stop: &(dyn Fn() -> bool + Sync),
) -> Vec<Candidate> {
    let mut variety = Variety::new(settings);
    let mut kept: Vec<Candidate> = Vec::new();
    for (batch, share) in batches {
        let goal = kept.len() + share;
        let mut rest: Vec<(Vec<Trait>, Candidate)> =
            finalists(batch, FINALISTS * share, stop).into_iter().map(|c| (Trait::all_of(&c), c)).collect();
        // Each round allows one more of whatever there has been enough of.
        for excess in [0, 1, 2, usize::MAX] {
            let mut missing = goal - kept.len();
            let mut is_taken = |(traits, _): &mut (Vec<Trait>, Candidate)| {
                let is_taken = missing > 0 && variety.admit(traits, excess);
                missing -= usize::from(is_taken);
                is_taken
            };
            kept.extend(rest.extract_if(.., &mut is_taken).map(|(_, candidate)| candidate));
        }
    }
    kept.sort_by_key(|candidate| candidate.effort.best_guess());
    kept
}

/// The deepest by a rough look, sorted again by their exact effort.
fn finalists(mut batch: Vec<Candidate>, count: usize, stop: &(dyn Fn() -> bool + Sync)) -> Vec<Candidate> {
    let deepest_first = |batch: &mut [Candidate]| batch.sort_by_key(|c| Reverse(c.effort.best_guess()));
    deepest_first(&mut batch);
    batch.truncate(count);
    batch.par_iter_mut().with_max_len(1).filter(|c| matches!(c.effort, Effort::Rough(_)) && !stop()).for_each(|c| {
        c.effort = effort(&c.puzzle).map_or(c.effort, Effort::Exact);
    });
    deepest_first(&mut batch);
    batch
}

/// Something that a player would notice twice.
#[derive(Clone, PartialEq, Eq, PartialOrd, Ord)]
enum Trait {
    Technique(Technique),
    /// All the techniques together.
    Trick(Vec<Technique>),
    Outline(Outline),
}

impl Trait {
    fn all_of(candidate: &Candidate) -> Vec<Self> {
        let trick = techniques(&candidate.puzzle);
        let mut traits: Vec<Self> = trick.iter().copied().map(Self::Technique).collect();
        traits.extend([Self::Trick(trick), Self::Outline(Outline::of(&candidate.likeness.0))]);
        traits
    }
}

/// How often each trait has been kept.
struct Variety<'a> {
    settings: &'a Settings,
    uses: BTreeMap<Trait, usize>,
}

impl<'a> Variety<'a> {
    fn new(settings: &'a Settings) -> Self {
        Self { settings, uses: BTreeMap::new() }
    }

    /// Counts the traits in, unless one would pass its limit by more than `excess`.
    fn admit(&mut self, traits: &[Trait], excess: usize) -> bool {
        let has_room =
            |kind: &Trait| self.uses.get(kind).is_none_or(|&uses| uses < self.limit(kind).saturating_add(excess));
        let admitted = traits.iter().all(has_room);
        if admitted {
            traits.iter().for_each(|kind| *self.uses.entry(kind.clone()).or_default() += 1);
        }
        admitted
    }

    /// In every five puzzles a trick and an outline come once, and a technique that was not asked for four times.
    fn limit(&self, kind: &Trait) -> usize {
        let count = self.settings.count as usize;
        match kind {
            Trait::Technique(technique) if self.settings.technique == Some(*technique) => count,
            Trait::Technique(_) => (4 * count).div_ceil(5),
            Trait::Trick(_) | Trait::Outline(_) => count.div_ceil(5),
        }
    }
}
