//! What `convert` and `pack` do to a pack before they write it.

use std::path::Path;

use anyhow::{Context, Result};
use chainfall::formats::Format;
use chainfall::solve::{Rule, solve};
use chainfall::{AnyPuzzle, MixedPack};

use super::format_name::{FormatName, format_by_ending};
use super::searching;

#[derive(clap::Args)]
pub struct Target {
    /// The format to write [default: by the ending: .ron, .jsonl, .json (panel-attack) or .txt]
    #[arg(long, value_enum, ignore_case = true, value_name = "FORMAT")]
    to: Option<FormatName>,
}

impl Target {
    pub fn format(&self, path: &Path) -> Result<Format> {
        let by_ending = || format_by_ending(path).context("give --to, or another name");
        self.to.map_or_else(by_ending, |name| Ok(name.into()))
    }

    /// The [format](Target::format), in a version that holds the pack's live puzzles if none was named.
    pub fn fitted(&self, format: Format, pack: &MixedPack) -> Format {
        if self.to.is_none() && format == Format::PanelAttack { Format::panel_attack_for(pack) } else { format }
    }
}

pub fn is_for_panel_attack(format: Format) -> bool {
    matches!(format, Format::PanelAttack | Format::PanelAttack3)
}

/// Notes on the puzzles that can be won in fewer moves than their limit. `timer` starts the clock of one search.
pub fn shortcuts<Stop: Fn() -> bool>(pack: &MixedPack, timer: impl Fn() -> Stop + Sync) -> Vec<String> {
    searching::remark_on_each("Seeking shortcuts", (1..).zip(pack.puzzles()).collect(), |puzzle: &AnyPuzzle| {
        let puzzle = puzzle.as_ordinary()?;
        let limit = puzzle.moves().or(puzzle.solution().map(<[_]>::len))?;
        let stop = timer();
        match (!stop()).then(|| solve(&puzzle.stack(), Rule::Free, limit - 1, stop)) {
            Some(Ok(None)) => None,
            Some(Ok(Some(_))) => {
                Some("a shortcut wins in fewer moves than the limit, as `chainfall check` shows".into())
            }
            _ => Some("there was no time to rule out a shortcut (see --timeout)".into()),
        }
    })
}
