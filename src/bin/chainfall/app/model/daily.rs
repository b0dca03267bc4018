//! The daily set's result, as a few lines for a friend.

use super::playlist::Playlist;
use super::progress::Progress;
use super::records::PuzzleRecord;
use crate::words::{clock, iso_date, parse_date};

const HEADING: &str = "Chainfall daily ";

/// Stars and time, and nothing about the stacks.
pub fn result(day: u32, set: &Playlist, progress: &Progress, today: u32) -> String {
    let records = || set.puzzles.iter().map(|puzzle| progress.record(puzzle.stack()));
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
