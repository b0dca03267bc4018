//! What each stage is called, and what it teaches.

use crate::explain::Technique::{self, Carry, Chain, Combo, Cross, Detour, Drop, Order, Pull, Trade, Trap};

pub(super) const MOST_STAGES: usize = BY_IMPORTANCE.len() + REVISIONS.len();

#[derive(Clone, Copy, Debug)]
pub(super) struct Topic {
    pub name: &'static str,
    pub technique: Technique,
    pub has_stones: bool,
}

/// A short campaign keeps the first of these.
const BY_IMPORTANCE: [Topic; 10] = [
    plain("Over the Edge", Drop),
    plain("The Long Way Round", Detour),
    plain("The Caravan", Carry),
    plain("First Things First", Order),
    plain("Fool's Gold", Trap),
    plain("Waterfall", Chain),
    plain("Fair Exchange", Trade),
    plain("The Tablecloth", Pull),
    plain("Two Birds", Combo),
    plain("Crossroads", Cross),
];

/// A long campaign ends with the last of these.
const REVISIONS: [Topic; 10] = [
    stony("The Rockery", Drop),
    plain("Hall of Mirrors", Combo),
    stony("Stepping Stones", Carry),
    plain("Avalanche", Chain),
    stony("The Old Wall", Trap),
    plain("The Market", Trade),
    stony("Standing Stones", Order),
    plain("Clockwork", Order),
    stony("The Quarry", Pull),
    plain("The Summit", Detour),
];

const fn plain(name: &'static str, technique: Technique) -> Topic {
    Topic { name, technique, has_stones: false }
}

const fn stony(name: &'static str, technique: Technique) -> Topic {
    Topic { name, technique, has_stones: true }
}

/// The topics of so many stages, or fewer if not enough of them `suit`.
pub(super) fn topics(stages: usize, suit: impl Fn(&Topic) -> bool) -> Vec<Topic> {
    let mut topics: Vec<Topic> = BY_IMPORTANCE.into_iter().filter(&suit).take(stages).collect();
    topics.sort_by_key(|topic| topic.technique);
    let revisions: Vec<Topic> = REVISIONS.into_iter().filter(&suit).collect();
    topics.extend(&revisions[revisions.len().saturating_sub(stages - topics.len())..]);
    topics
}

impl Topic {
    pub(super) fn description(&self) -> String {
        let on_stones = if self.has_stones { "Stones swap and fall, but need not clear. " } else { "" };
        format!("{on_stones}{}", self.technique.lesson())
    }
}
