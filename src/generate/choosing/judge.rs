//! Accepting attempts in the order of their numbers, whatever order they finish in.

use std::collections::BTreeMap;

use super::filter::Seen;
use crate::generate::building::attempt::{Candidate, Draft};
use crate::generate::stats::{Stage, Stats};
use crate::generate::{Ending, Settings, Style};

/// The patience that each spare candidate brings back.
const WORTH_OF_A_SPARE: u64 = 200;
/// Spare candidates are sought with this much less patience.
const LESS_FOR_SPARES: u64 = 5;
/// Model people play so many moves in about the time of an attempt.
const MOVES_WORTH_AN_ATTEMPT: u32 = 100;
const MOST_COST_OF_A_MISSED_EFFORT: u32 = 100;

/// When a batch is over.
#[derive(Clone, Copy)]
pub(crate) struct Quota {
    pub candidates: usize,
    /// With this many the batch will do, and the rest are sought only while they come easily.
    pub enough: usize,
    /// After this many attempts in a row with no new candidate, the batch is given up.
    pub patience: u64,
}

/// How far an attempt has come.
pub(crate) enum Attempt {
    Unbuilt(Stage),
    /// Its proof was put off, because its clears were taken.
    Unproved(Draft),
    Rejected(Draft, Stage),
    Proved(Draft, Box<Candidate>),
}

pub(crate) struct Judge<'a> {
    quota: Quota,
    settings: &'a Settings,
    seen: &'a mut Seen,
    stats: &'a mut Stats,
    /// Attempts that finished before their turn.
    waiting: BTreeMap<u64, Attempt>,
    /// The number of the attempt whose turn it is.
    turn: u64,
    patience_used: u64,
    pub candidates: Vec<Candidate>,
}

impl<'a> Judge<'a> {
    pub(crate) fn new(quota: Quota, settings: &'a Settings, seen: &'a mut Seen, stats: &'a mut Stats) -> Self {
        Self {
            quota,
            settings,
            seen,
            stats,
            waiting: BTreeMap::new(),
            turn: 0,
            patience_used: 0,
            candidates: Vec::new(),
        }
    }

    pub(crate) fn would_refuse(&self, draft: &Draft) -> bool {
        // Small stacks have too few clears to vary them, and so has one outline.
        let varies_clears = self.settings.style != Style::Classic && self.settings.only_outline().is_none();
        varies_clears && self.seen.is_used_up(draft.clears())
    }

    /// Takes an attempt, and judges all whose turn has come. If one of them needs its proof after all, it is handed
    /// back with its number, and the rest wait for it.
    pub(crate) fn hear(&mut self, number: u64, attempt: Attempt) -> Option<(u64, Draft)> {
        self.waiting.insert(number, attempt);
        while self.ending().is_none() {
            match self.waiting.remove(&self.turn)? {
                Attempt::Unbuilt(stage) => self.reject(stage),
                Attempt::Unproved(draft) | Attempt::Rejected(draft, _) | Attempt::Proved(draft, _)
                    if self.would_refuse(&draft) =>
                {
                    self.seen.refuse_clears();
                    self.reject(Stage::Clears);
                }
                Attempt::Unproved(draft) => return Some((self.turn, draft)),
                Attempt::Rejected(_, stage) => {
                    self.seen.admit_clears();
                    self.reject(stage);
                }
                Attempt::Proved(draft, candidate) => self.accept_if_new(*candidate, draft.clears()),
            }
            self.turn += 1;
        }
        None
    }

    pub(crate) fn ending(&self) -> Option<Ending> {
        if self.candidates.len() == self.quota.candidates {
            Some(Ending::Complete)
        } else {
            let less = if self.candidates.len() >= self.quota.enough { LESS_FOR_SPARES } else { 1 };
            (self.patience_used >= self.quota.patience / less).then_some(Ending::Exhausted)
        }
    }

    fn accept_if_new(&mut self, candidate: Candidate, clears: &[usize]) {
        if !self.seen.insert(candidate.likeness, clears) {
            // Clears whose stacks have run out would else stay free for ever, and keep all others from coming back.
            self.seen.refuse_clears();
            return self.reject(Stage::Repeat);
        }
        self.seen.admit_clears();
        self.candidates.push(candidate);
        self.stats.proved += 1;
        let has_enough = self.candidates.len() > self.quota.enough;
        self.patience_used = if has_enough { self.patience_used.saturating_sub(WORTH_OF_A_SPARE) } else { 0 };
    }

    fn reject(&mut self, stage: Stage) {
        *self.stats.rejected.entry(stage).or_default() += 1;
        let watched = self.settings.effort.filter(|_| stage == Stage::Effort).map_or(0, |range| range.min);
        self.patience_used += 1 + u64::from((watched / MOVES_WORTH_AN_ATTEMPT).min(MOST_COST_OF_A_MISSED_EFFORT));
    }
}
