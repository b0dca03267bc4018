//! The daily set: its policy, and its result as a few lines for a friend.

use chainfall::Puzzle;

use super::mode::Policy;
use super::{Playlist, Progress, PuzzleRecord, WayOn};
use crate::art::Scenery;
use crate::words::{clock, counted, date, iso_date, parse_date};

const HEADING: &str = "Chainfall daily ";

pub(super) struct DailyPolicy<'a> {
    pub set: &'a Playlist,
    pub day: u32,
}

impl Policy for DailyPolicy<'_> {
    fn scenery(&self) -> Scenery {
        Scenery::DAWN
    }

    fn title(&self) -> Option<String> {
        Some(format!("Daily, {}", date(self.day)))
    }

    fn record_result(&self, _puzzle: &Puzzle, won: bool, today: u32, progress: &mut Progress) {
        if won && self.day == today && progress.first_unsolved(self.set).is_none() {
            progress.daily_sets.insert(today);
        }
    }

    fn figure_of_results(&self, today: u32, progress: &Progress) -> Option<(&'static str, String)> {
        (self.day == today).then(|| ("Streak", counted(progress.streak(today), "day")))
    }

    fn way_on(&self, _progress: &Progress) -> WayOn {
        WayOn::CopyResult(self.day)
    }
}

/// Stars and time, and nothing about the stacks.
pub fn result(day: u32, set: &Playlist, progress: &Progress, today: u32) -> String {
    let records = || set.puzzles.iter().map(|puzzle| progress.record(puzzle));
    let stars = |record: &PuzzleRecord| {
        (0..PuzzleRecord::MOST_STARS).map(|star| if star < record.stars { '★' } else { '☆' }).collect::<String>()
    };
    let seconds = records().fold(0, |sum: u32, record| sum.saturating_add(record.seconds));
    let streak = match progress.streak(today) {
        streak @ 2.. if day == today => format!(", {streak} days in a row"),
        _ => String::new(),
    };
    format!(
        "{HEADING}{}\n{}\n{} of {} solved in {}{streak}",
        iso_date(day),
        records().map(stars).collect::<Vec<_>>().join(" "),
        progress.solved_in(set),
        set.puzzles.len(),
        clock(seconds),
    )
}

/// The day of a result that a friend sent.
pub fn day_of_result(text: &str) -> Option<u32> {
    parse_date(text.split_once(HEADING)?.1.split_whitespace().next()?)
}
