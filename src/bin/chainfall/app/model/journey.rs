//! The Journey: the bundled stages, and which of them are open.

use std::sync::{Arc, LazyLock};

use chainfall::campaign::Campaign;
use chainfall::explain::Technique;
use chainfall::formats;

use super::playlist::{Kind, Playlist};
use super::progress::Progress;

/// The wins in a stage that open the next.
pub const WINS_TO_GO_ON: usize = 7;

pub struct Stage {
    pub set: Arc<Playlist>,
    pub technique: Technique,
    /// What it teaches, in a sentence or two.
    pub lesson: String,
}

pub fn stages() -> &'static [Stage] {
    static STAGES: LazyLock<Vec<Stage>> = LazyLock::new(|| {
        let text = include_str!("../../../../../puzzles/journey.ron");
        let sets = formats::read(text.as_bytes()).expect("the bundled packs are sound").pack.sets;
        let campaign = Campaign::new(sets.len() as u32, sets[0].puzzles.len() as u32, 0);
        let techniques = campaign.expect("a campaign made the pack").techniques();
        let stage = |(index, (set, technique)): (usize, (chainfall::Set, Technique))| Stage {
            set: Arc::new(Playlist { name: set.name, kind: Kind::Stage(index), origin: None, puzzles: set.puzzles }),
            technique,
            lesson: set.description,
        };
        sets.into_iter().zip(techniques).enumerate().map(stage).collect()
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
