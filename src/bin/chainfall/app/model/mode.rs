//! The ways in which a set is played. Each mode has one policy, which says what is recorded, told and played next.

use chainfall::Puzzle;
use chainfall::explain::Technique;
use serde::{Deserialize, Serialize};

use super::{Order, Playlist, Progress, daily, journey, practice, training};
use crate::art::Scenery;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub enum Mode {
    /// From a pack or a share code.
    Pack,
    /// Made to order. Another like it follows.
    Fresh,
    /// The set of this day.
    Daily(u32),
    /// The stage of the Journey with this index.
    Stage(usize),
    /// One puzzle of Training, of this effort.
    Training(u32),
    /// One that was missed there, and has come back in disguise.
    SecondLook,
    /// One puzzle of this technique, at this level.
    Practice(Technique, u32),
    /// One puzzle, whose win with no hint opens the stage with this index.
    StageTest(usize),
    /// A puzzle in disguise, whose stars go to the one that it stands for.
    Retry,
}

/// What follows the last puzzle of a set.
pub enum WayOn {
    Done,
    NextSet(Order),
    NextStage(usize),
    /// Back to this puzzle, since the next stage needs more wins.
    TheRest {
        at: usize,
        wins: usize,
    },
    CopyResult(u32),
}

pub trait Policy {
    fn scenery(&self) -> Scenery;

    /// What stands in for the set's name.
    fn title(&self) -> Option<String> {
        None
    }

    /// Whether the next set follows at once, with no results and no choice of puzzle.
    fn is_endless(&self) -> bool {
        false
    }

    /// Whether Back leads to the choice of a puzzle.
    fn backs_to_picker(&self) -> bool {
        false
    }

    /// The stage whose lesson belongs to the set.
    fn lesson(&self) -> Option<usize> {
        None
    }

    /// A caption and a value that stand in for the puzzle's number.
    fn standing(&self, _progress: &Progress) -> Option<(&'static str, String)> {
        None
    }

    /// What is said before the first move.
    fn opening_words(&self, _puzzle: &Puzzle, _progress: &Progress) -> Option<String> {
        None
    }

    /// Notes that the set was dealt.
    fn record_deal(&self, _progress: &mut Progress) {}

    /// Notes a win, or a puzzle that was given up or helped with, beside what the puzzle's own record holds.
    fn record_result(&self, _puzzle: &Puzzle, _won: bool, _today: u32, _progress: &mut Progress) {}

    /// A line for the card of a first win, and whether it is good news.
    fn remark(&self, _puzzle: &Puzzle, _progress: &Progress) -> Option<(String, bool)> {
        None
    }

    fn heading_of_results(&self, is_complete: bool) -> &'static str {
        if is_complete { "Set complete!" } else { "End of the set" }
    }

    /// A caption and a value that stand in for the best chain among the results.
    fn figure_of_results(&self, _today: u32, _progress: &Progress) -> Option<(&'static str, String)> {
        None
    }

    /// A line under the results. `until_tomorrow` is in seconds.
    fn note_of_results(&self, _today: u32, _until_tomorrow: u32, _progress: &Progress) -> Option<String> {
        None
    }

    fn way_on(&self, _progress: &Progress) -> WayOn {
        WayOn::Done
    }

    /// The sets that may follow, which are made while this one is played.
    fn orders_ahead(&self, progress: &Progress) -> Vec<Order> {
        if let WayOn::NextSet(order) = self.way_on(progress) { vec![order] } else { Vec::new() }
    }
}

impl Playlist {
    pub fn policy(&self) -> Box<dyn Policy + '_> {
        match self.mode {
            Mode::Pack => Box::new(FromPack(self)),
            Mode::Fresh => Box::new(Fresh(self)),
            Mode::Daily(day) => Box::new(daily::DailyPolicy { set: self, day }),
            Mode::Stage(index) => Box::new(journey::StagePolicy { set: self, index }),
            Mode::Training(effort) => Box::new(training::TrainingPolicy { set: self, effort: Some(effort) }),
            Mode::SecondLook => Box::new(training::TrainingPolicy { set: self, effort: None }),
            Mode::Practice(technique, level) => Box::new(practice::PracticePolicy { technique, level }),
            Mode::StageTest(index) => Box::new(journey::TestPolicy { index }),
            Mode::Retry => Box::new(practice::RetryPolicy { set: self }),
        }
    }
}

struct FromPack<'a>(&'a Playlist);

impl Policy for FromPack<'_> {
    fn scenery(&self) -> Scenery {
        Scenery::TOWN
    }

    fn backs_to_picker(&self) -> bool {
        self.0.puzzles.len() > 1
    }
}

struct Fresh<'a>(&'a Playlist);

impl Policy for Fresh<'_> {
    fn scenery(&self) -> Scenery {
        Scenery::DUSK
    }

    fn record_deal(&self, progress: &mut Progress) {
        progress.note_clears(self.0.puzzles.iter().filter_map(|puzzle| Some(puzzle.replay()?.clears())));
        progress.note_seen(self.0.puzzles.iter().map(|puzzle| puzzle.stack().fingerprint()));
    }

    fn way_on(&self, _progress: &Progress) -> WayOn {
        self.0.origin.as_ref().map_or(WayOn::Done, |origin| WayOn::NextSet(Order::Fresh(origin.settings.clone())))
    }
}
