//! The Journey: the bundled stages, and which of them are open.

use std::sync::{Arc, LazyLock};

use chainfall::explain::Technique;
use chainfall::formats;

use super::mode::Policy;
use super::{Mode, Playlist, Progress, WayOn};
use crate::art::Scenery;

/// The wins in a stage that open the next.
pub const WINS_TO_GO_ON: usize = 7;

pub struct Stage {
    /// Its description says what it teaches.
    pub set: Arc<Playlist>,
    pub technique: Technique,
}

pub fn stages() -> &'static [Stage] {
    static STAGES: LazyLock<Vec<Stage>> = LazyLock::new(|| {
        let text = include_str!("../../../../../puzzles/journey.ron");
        let sets = formats::read(text.as_bytes()).expect("the bundled packs are sound").pack.sets;
        let stage = |(index, set): (usize, chainfall::Set)| Stage {
            technique: set.technique.expect("each stage names its technique"),
            set: Arc::new(Playlist { mode: Mode::Stage(index), set }),
        };
        sets.into_iter().enumerate().map(stage).collect()
    });
    &STAGES
}

/// The wins that the stage before it still lacks. With none, a stage is open.
pub fn wins_to_open(stage: usize, progress: &Progress) -> usize {
    stage.checked_sub(1).map_or(0, |before| WINS_TO_GO_ON.saturating_sub(progress.solved_in(&stages()[before].set)))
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
        let opens_next = progress.solved_in(self.set) == WINS_TO_GO_ON && self.next_stage().is_some();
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
