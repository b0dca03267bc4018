//! The Journey: the bundled stages, and which of them are open.

use std::sync::{Arc, LazyLock};

use chainfall::explain::Technique;
use chainfall::formats;

use super::mode::Policy;
use super::{Mode, Order, Playlist, Progress, WayOn};
use crate::art::Scenery;

/// The wins in a stage that open the next.
pub const WINS_TO_GO_ON: usize = 7;
/// How to play has the same examples of these as their stages do.
pub const TAUGHT_WITH_THE_RULES: [Technique; 2] = [Technique::Drop, Technique::Chain];

pub struct Stage {
    /// Its description says what it teaches.
    pub set: Arc<Playlist>,
    pub technique: Technique,
}

impl Stage {
    /// That of the puzzle in its middle.
    pub fn effort(&self) -> u32 {
        chainfall::explain::effort(&self.set.puzzles[(self.set.puzzles.len() - 1) / 2]).unwrap_or(1)
    }
}

pub fn stages() -> &'static [Stage] {
    static STAGES: LazyLock<Vec<Stage>> = LazyLock::new(|| {
        let text = include_str!("../../../../../puzzles/journey.ron");
        let sets = formats::read(text.as_bytes()).expect("the bundled packs are sound").pack.sets;
        let stage = |(index, set): (usize, chainfall::Set)| Stage {
            technique: set.technique.expect("each stage names its technique"),
            set: Arc::new(Playlist::of(Mode::Stage(index), set)),
        };
        sets.into_iter().enumerate().map(stage).collect()
    });
    &STAGES
}

/// The wins that the stage before it still lacks. With none, a stage is open.
pub fn wins_to_open(stage: usize, progress: &Progress) -> usize {
    let before = stage.checked_sub(1).filter(|_| stage > progress.feats.stage_by_test);
    before.map_or(0, |before| WINS_TO_GO_ON.saturating_sub(progress.solved_in(&stages()[before].set)))
}

/// The furthest stage on the open way.
pub fn frontier(progress: &Progress) -> usize {
    (1..stages().len()).take_while(|&stage| wins_to_open(stage, progress) == 0).count()
}

pub fn stars(progress: &Progress) -> usize {
    stages().iter().map(|stage| progress.stars_in(&stage.set)).sum()
}

pub(super) struct StagePolicy<'a> {
    pub set: &'a Playlist,
    pub index: usize,
}

impl StagePolicy<'_> {
    fn next_stage(&self) -> Option<usize> {
        self.index.checked_add(1).filter(|&next| next < stages().len())
    }
}

impl Policy for StagePolicy<'_> {
    fn scenery(&self) -> Scenery {
        Scenery::of_stage(self.index)
    }

    fn lesson(&self) -> Option<usize> {
        Some(self.index)
    }

    fn remark(&self, _puzzle: &chainfall::Puzzle, progress: &Progress) -> Option<(String, bool)> {
        let was_locked = self.next_stage().is_some_and(|next| next > progress.feats.stage_by_test);
        let opens_next = was_locked && progress.solved_in(self.set) == WINS_TO_GO_ON;
        opens_next.then(|| ("The next stage is open!".into(), true))
    }

    fn heading_of_results(&self, is_complete: bool) -> &'static str {
        match (is_complete, self.next_stage()) {
            (true, None) => "Journey's end!",
            (true, Some(_)) => "Stage clear!",
            (false, _) => "Stage's end",
        }
    }

    fn way_on(&self, progress: &Progress) -> WayOn {
        let Some(next) = self.next_stage() else { return WayOn::Done };
        match (wins_to_open(next, progress), progress.first_unsolved(self.set)) {
            (wins @ 1.., Some(at)) => WayOn::TheRest { at, wins },
            _ => WayOn::NextStage(next),
        }
    }
}

/// A fresh puzzle as hard as a locked stage.
pub(super) struct TestPolicy {
    pub index: usize,
}

impl Policy for TestPolicy {
    fn scenery(&self) -> Scenery {
        Scenery::of_stage(self.index)
    }

    fn is_endless(&self) -> bool {
        true
    }

    fn standing(&self, _progress: &Progress) -> Option<(&'static str, String)> {
        Some(("Test for", format!("Stage {}", self.index + 1)))
    }

    fn opening_words(&self, puzzle: &chainfall::Puzzle, progress: &Progress) -> Option<String> {
        Some(match progress.record(puzzle).hints {
            0 => "Win with no hint, and the stage opens. Skip gives another puzzle.".into(),
            _ => "With a hint, this one opens nothing. Finish it all the same, or skip to another.".into(),
        })
    }

    fn record_result(&self, puzzle: &chainfall::Puzzle, won: bool, _today: u32, progress: &mut Progress) {
        if won && progress.record(puzzle).hints == 0 {
            progress.feats.stage_by_test = progress.feats.stage_by_test.max(self.index);
        }
    }

    fn remark(&self, _puzzle: &chainfall::Puzzle, progress: &Progress) -> Option<(String, bool)> {
        let is_open = wins_to_open(self.index, progress) == 0;
        Some((if is_open { "The stage is open!" } else { "Win one with no hint to open it" }.into(), is_open))
    }

    fn way_on(&self, progress: &Progress) -> WayOn {
        match wins_to_open(self.index, progress) {
            0 if self.index < stages().len() => WayOn::NextStage(self.index),
            _ => WayOn::NextSet(Order::StageTest(self.index)),
        }
    }
}
