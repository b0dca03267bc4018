//! All the puzzles of one move count, made on every thread.
//!
//! Threads take attempts by number, and the results are judged strictly in that order. An attempt depends on nothing
//! but its number, so the number of threads cannot change the outcome.

use std::collections::BTreeMap;
use std::sync::atomic::{AtomicBool, AtomicU64, AtomicUsize, Ordering::Relaxed};
use std::sync::{Mutex, MutexGuard, PoisonError};

use rayon::prelude::*;

use super::attempt::{Draft, Proved};
use super::cull::Rated;
use super::filter::Seen;
use super::settings::Settings;
use super::stats::{Stage, Stats};
use super::{Ending, MAX_FRUITLESS_ATTEMPTS};
use crate::solve::Stopped;

/// What to make.
pub struct Order<'a> {
    pub settings: &'a Settings,
    pub seed: u64,
    pub moves: usize,
    pub wanted: usize,
    /// Hears how many have been found, and says whether to stop.
    pub stop: &'a (dyn Fn(usize) -> bool + Sync),
}

/// A chain, and its proof unless that was put off because its clears were taken.
type Attempt = Result<(Draft, Option<Result<Proved, Stage>>), Stage>;

struct Batch<'a> {
    order: &'a Order<'a>,
    next_number: AtomicU64,
    found: AtomicUsize,
    over: AtomicBool,
    judge: Mutex<Judge<'a>>,
}

struct Judge<'a> {
    seen: &'a mut Seen,
    stats: &'a mut Stats,
    /// Attempts that finished before their turn.
    waiting: BTreeMap<u64, Attempt>,
    judged: u64,
    fruitless: u64,
    puzzles: Vec<Rated>,
}

pub fn make(order: &Order, seen: &mut Seen, stats: &mut Stats) -> (Vec<Rated>, Ending) {
    let judge = Judge { seen, stats, waiting: BTreeMap::new(), judged: 0, fruitless: 0, puzzles: Vec::new() };
    let batch = Batch { order, next_number: 0.into(), found: 0.into(), over: false.into(), judge: judge.into() };
    (0..rayon::current_num_threads())
        .into_par_iter()
        .with_max_len(1)
        .for_each(|_| while !batch.should_stop() && batch.work().is_ok() {});
    let mut judge = batch.judge();
    let ending = judge.ending(order).unwrap_or(Ending::Stopped);
    (std::mem::take(&mut judge.puzzles), ending)
}

impl<'a> Batch<'a> {
    fn judge(&self) -> MutexGuard<'_, Judge<'a>> {
        self.judge.lock().unwrap_or_else(PoisonError::into_inner)
    }

    fn should_stop(&self) -> bool {
        if !self.over.load(Relaxed) && (self.order.stop)(self.found.load(Relaxed)) {
            self.over.store(true, Relaxed);
        }
        self.over.load(Relaxed)
    }

    /// Makes one attempt, and judges all those whose turn has come.
    fn work(&self) -> Result<(), Stopped> {
        let &Order { settings, seed, moves, .. } = self.order;
        let finish = |draft: &Draft| draft.finish(settings, &|| self.should_stop());
        let number = self.next_number.fetch_add(1, Relaxed);
        let attempt = match Draft::new(settings, seed, moves, number) {
            Ok(draft) => {
                // Only a guess at the verdict: clears that are taken now may be free again by this attempt's turn.
                let taken = self.judge().seen.is_used_up(draft.clears());
                let proof = if taken { None } else { Some(finish(&draft)?) };
                Ok((draft, proof))
            }
            Err(stage) => Err(stage),
        };

        let judge = &mut *self.judge();
        judge.waiting.insert(number, attempt);
        while judge.ending(self.order).is_none()
            && let Some(attempt) = judge.waiting.remove(&judge.judged)
        {
            let verdict = match attempt {
                Err(stage) => Err(stage),
                Ok((draft, _)) if !judge.seen.admits(draft.clears()) => Err(Stage::Clears),
                Ok((draft, proof)) => proof.map_or_else(|| finish(&draft), Ok)?.and_then(|proved| {
                    let new = judge.seen.insert(proved.likeness, draft.clears().to_vec());
                    new.then_some(proved.rated).ok_or(Stage::Repeat)
                }),
            };
            judge.record(verdict);
        }
        self.found.store(judge.puzzles.len(), Relaxed);
        self.over.fetch_or(judge.ending(self.order).is_some(), Relaxed);
        Ok(())
    }
}

impl Judge<'_> {
    fn record(&mut self, verdict: Result<Rated, Stage>) {
        self.judged += 1;
        match verdict {
            Ok(rated) => {
                self.puzzles.push(rated);
                self.stats.proved += 1;
                self.fruitless = 0;
            }
            Err(stage) => {
                *self.stats.rejected.entry(stage).or_default() += 1;
                self.fruitless += 1;
            }
        }
    }

    fn ending(&self, order: &Order) -> Option<Ending> {
        if self.puzzles.len() == order.wanted {
            Some(Ending::Complete)
        } else {
            (self.fruitless == MAX_FRUITLESS_ATTEMPTS).then_some(Ending::Exhausted)
        }
    }
}
