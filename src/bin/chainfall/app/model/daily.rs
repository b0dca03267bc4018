//! The daily set: its policy, and its result as a few lines for a friend.

use chainfall::Puzzle;
use serde::{Deserialize, Serialize};

use super::mode::Policy;
use super::{Playlist, Progress, PuzzleRecord, WayOn};
use crate::art::Scenery;
use crate::words::{clock, counted, date, iso_date, parse_date, time_to_go};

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
        if !won || progress.first_unsolved(self.set).is_some() {
            return;
        }
        if self.day == today {
            progress.feats.daily_sets.insert(today);
        }
        if progress.days.iter().all(|result| result.day != self.day) {
            progress.days.push(DayResult::of(self.day, self.set, progress));
        }
    }

    fn figure_of_results(&self, today: u32, progress: &Progress) -> Option<(&'static str, String)> {
        (self.day == today).then(|| ("Streak", counted(progress.streak(today), "day")))
    }

    fn note_of_results(&self, today: u32, until_tomorrow: u32, progress: &Progress) -> Option<String> {
        if self.day == today {
            return Some(format!("The next set comes in {}, at midnight UTC.", time_to_go(until_tomorrow)));
        }
        let is_late = !progress.feats.daily_sets.contains(&self.day);
        is_late.then(|| "Only a set solved on its own day adds to the streak. Days end at midnight UTC.".into())
    }

    fn way_on(&self, _progress: &Progress) -> WayOn {
        WayOn::CopyResult(self.day)
    }
}

/// Stars and time, and nothing about the stacks.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DayResult {
    pub day: u32,
    pub stars: Vec<u8>,
    pub seconds: u32,
}

impl DayResult {
    pub fn of(day: u32, set: &Playlist, progress: &Progress) -> Self {
        let records = || set.puzzles.iter().map(|puzzle| progress.record(puzzle));
        let seconds = records().fold(0, |sum: u32, record| sum.saturating_add(record.seconds));
        Self { day, stars: records().map(|record| record.stars).collect(), seconds }
    }

    pub fn text(&self, progress: &Progress, today: u32) -> String {
        let stars =
            |&earned: &u8| (0..PuzzleRecord::MOST_STARS).map(|star| if star < earned { '★' } else { '☆' }).collect();
        let streak = match progress.streak(today) {
            streak @ 2.. if self.day == today => format!(", {streak} days in a row"),
            _ => String::new(),
        };
        format!(
            "{HEADING}{}\n{}\n{} of {} solved in {}{streak}",
            iso_date(self.day),
            self.stars.iter().map(stars).collect::<Vec<String>>().join(" "),
            self.stars.iter().filter(|&&stars| stars > 0).count(),
            self.stars.len(),
            clock(self.seconds),
        )
    }
}

/// The day of a result that a friend sent, or of just the link or the command that ends one.
pub fn day_in(text: &str, today: u32) -> Option<u32> {
    let after = |mark| parse_date(text.split_once(mark)?.1.trim_start().get(.."2026-12-25".len())?);
    let is_for_today = text.trim_end().ends_with("?play=daily") || text.trim_end().ends_with("play --daily");
    [HEADING, "play=daily&day=", "play --daily"].into_iter().find_map(after).or(is_for_today.then_some(today))
}
