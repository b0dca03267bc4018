//! A move's animation as it runs, with its sounds.

use chainfall::chain::{Stack, Turn};

use crate::app::shell::{Context, Effect};
use crate::art::{Board, Cue, Link, Scene, Timeline};

/// A sound that is later than this, after a skip or a slow frame, is left out.
const STALE: f32 = 0.2;

pub struct Playback {
    timeline: Timeline,
    /// When it last began to run. `None` while it is frozen.
    started: Option<f64>,
    /// The seconds that had run by then, or that a skip has jumped.
    skipped: f32,
    unheard: std::iter::Peekable<std::vec::IntoIter<(f32, Cue)>>,
}

impl Playback {
    pub fn new(before: &Stack, turn: &Turn, cx: &Context) -> Self {
        let timeline = Timeline::new(before, turn);
        Self { unheard: timeline.cues().into_iter().peekable(), timeline, started: Some(cx.now), skipped: 0.0 }
    }

    fn time(&self, cx: &Context) -> f32 {
        self.started.map_or(0.0, |started| cx.since(started)) + self.skipped
    }

    pub fn is_frozen(&self) -> bool {
        self.started.is_none()
    }

    pub fn freeze(&mut self, frozen: bool, cx: &Context) {
        self.skipped = self.time(cx);
        self.started = (!frozen).then_some(cx.now);
    }

    /// The seconds since the blocks came to rest. Negative while they move.
    pub fn at_rest_for(&self, cx: &Context) -> f32 {
        self.time(cx) - self.timeline.settled()
    }

    pub fn is_over(&self, cx: &Context) -> bool {
        self.time(cx) > self.timeline.end()
    }

    /// The steps that have begun so far.
    pub fn chain(&self, cx: &Context) -> usize {
        self.timeline.chain_at(self.time(cx))
    }

    /// Whether the move clears anything, now or later.
    pub fn clears(&self) -> bool {
        self.timeline.chain_at(f32::MAX) > 0
    }

    /// Jumps to when the blocks are at rest.
    pub fn skip(&mut self, cx: &Context) {
        self.skipped += (0.001 - self.at_rest_for(cx)).max(0.0);
    }

    /// The link at which it has been stopped.
    pub fn link(&self) -> Option<Link<'_>> {
        self.timeline.links().find(|link| self.is_frozen() && link.start == self.skipped)
    }

    /// Stops at the next link, or at the one before. Returns whether there is one.
    pub fn go_to_link(&mut self, is_onward: bool, cx: &Context) -> bool {
        let now = self.time(cx);
        let mut starts = self.timeline.links().map(|link| link.start);
        let found = if is_onward { starts.find(|&start| start > now) } else { starts.rfind(|&start| start < now) };
        drop(starts);
        if let Some(start) = found {
            self.skipped = start;
            self.started = None;
        }
        found.is_some()
    }

    pub fn play_sounds(&mut self, cx: &mut Context) {
        let now = self.time(cx);
        while let Some((time, cue)) = self.unheard.next_if(|&(time, _)| time <= now) {
            cx.sound(match cue {
                _ if now - time > STALE * cx.options().speed() => continue,
                Cue::Swap => Effect::Swap,
                Cue::Land => Effect::Land,
                Cue::Step(1) => continue,
                Cue::Step(step) => Effect::Chain(step as u8),
                Cue::Pop { step, index } => Effect::Pop { step: step as u8, index: index as u8 },
            });
        }
    }

    pub fn draw(&self, scene: &mut Scene, board: &Board, cx: &Context) {
        self.timeline.draw(scene, board, self.time(cx));
    }
}
