//! What the commands share for live puzzles: their flags, and their words.

use chainfall::live::{Level, Match, Outcome, Playback, TimedSwap};

use crate::words::counted;

#[derive(clap::Args)]
pub struct Live {
    /// Play in real time, as Panel Attack does, with garbage and moves during a chain
    #[arg(long)]
    live: bool,
    /// The speed, from 1 to 11 [default: 10]
    #[arg(long, value_name = "N", requires = "live")]
    level: Option<Level>,
}

impl Live {
    /// The level to play at, if `--live` was given.
    pub fn level(&self) -> Option<Level> {
        self.live.then(|| self.level.unwrap_or_default())
    }
}

/// How a game ended, as the start of a sentence.
pub fn ending(playback: &Playback) -> String {
    let after =
        format!("after {} and {}", counted(playback.frames as usize, "frame"), counted(playback.swaps.len(), "swap"));
    match playback.outcome {
        Some(Outcome::Won) => format!("Won {after}, with a chain of {}", playback.longest_chain()),
        Some(Outcome::OutOfMoves) => format!("Lost {after}: the swaps ran out"),
        Some(Outcome::ChainEnded) => format!("Lost {after}: the chain ended"),
        Some(_) => format!("Lost {after}: the stack topped out"),
        None => format!("Still open {after}"),
    }
}

/// Each swap and match on a line, in the order of their frames.
pub fn events(playback: &Playback) -> String {
    let swap = |&TimedSwap { frame, swap, .. }: &TimedSwap| (frame, format!("swap {swap}"));
    let matched = |found: &Match| {
        let link = if found.is_link { format!(", chain of {}", found.chain) } else { String::new() };
        let hit = if found.garbage > 0 { ", hitting garbage" } else { "" };
        (found.frame, format!("{} clear{link}{hit}", found.size))
    };
    let mut events: Vec<_> = playback.matches.iter().map(matched).chain(playback.swaps.iter().map(swap)).collect();
    events.sort_by_key(|&(frame, _)| frame);
    events.iter().map(|(frame, what)| format!("  Frame {frame:>4}: {what}\n")).collect()
}
