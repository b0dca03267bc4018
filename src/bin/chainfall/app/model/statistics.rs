//! What the records add up to.

use chainfall::Puzzle;
use chainfall::explain::{self, Technique};

use super::{Progress, PuzzleRecord};

#[derive(Default)]
pub struct Statistics {
    /// The wins with one, two and three stars.
    pub wins_by_stars: [usize; PuzzleRecord::MOST_STARS as usize],
    pub seconds_in_all: u64,
    /// Of the wins that were timed.
    pub median_seconds: Option<u32>,
    pub techniques: Vec<Showing>,
}

/// How the puzzles went that use one technique. One that was tried in vain counts as no star.
pub struct Showing {
    pub technique: Technique,
    pub tried: usize,
    pub stars: usize,
}

impl Showing {
    pub fn mean_stars(&self) -> Option<f32> {
        (self.tried > 0).then(|| self.stars as f32 / self.tried as f32)
    }
}

impl Statistics {
    pub fn of(progress: &Progress) -> Self {
        let techniques = Technique::ALL.iter().map(|&technique| Showing { technique, tried: 0, stars: 0 }).collect();
        let mut statistics = Self { techniques, ..Self::default() };
        let mut times = Vec::new();
        for (&super::PuzzleId(stack, _), record) in progress.puzzles.iter() {
            statistics.seconds_in_all += u64::from(record.seconds);
            if let Some(wins) =
                usize::from(record.stars).checked_sub(1).and_then(|at| statistics.wins_by_stars.get_mut(at))
            {
                *wins += 1;
                times.extend((record.seconds > 0).then_some(record.seconds));
            } else if record.hints == 0 && record.undos == 0 {
                continue;
            }
            // A win that was stored before techniques were shows them itself.
            let of_the_win = || Some(explain::techniques(&Puzzle::new(stack, None, Some(record.win.clone()?)).ok()?));
            let used =
                if record.techniques.is_empty() { of_the_win().unwrap_or_default() } else { record.techniques.clone() };
            for showing in statistics.techniques.iter_mut().filter(|showing| used.contains(&showing.technique)) {
                showing.tried += 1;
                showing.stars += usize::from(record.stars);
            }
        }
        times.sort_unstable();
        Self { median_seconds: times.get(times.len() / 2).copied(), ..statistics }
    }

    pub fn stars(&self) -> usize {
        self.wins_by_stars.iter().zip(1..).map(|(wins, stars)| wins * stars).sum()
    }
}
