//! The formats, as `--from`, `--to` and the ending of a file name them.

use std::path::Path;

use anyhow::{Result, anyhow};
use chainfall::formats::Format;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum FormatName {
    /// A Chainfall pack
    Ron,
    /// JSON Lines
    Jsonl,
    /// Version 2, which every Panel Attack loads
    PanelAttack,
    /// Version 3, with the title, descriptions, hints, solutions and all of a live puzzle
    #[value(name = "panel-attack-3")]
    PanelAttack3,
    /// A move limit and rows of letters
    Text,
    /// A share code for each puzzle
    Codes,
    /// One share code for all, with names and hints
    PackCode,
}

impl From<FormatName> for Format {
    fn from(name: FormatName) -> Self {
        match name {
            FormatName::Ron => Self::Ron,
            FormatName::Jsonl => Self::JsonLines,
            FormatName::PanelAttack => Self::PanelAttack,
            FormatName::PanelAttack3 => Self::PanelAttack3,
            FormatName::Text => Self::Text,
            FormatName::Codes => Self::ShareCodes,
            FormatName::PackCode => Self::PackCode,
        }
    }
}

pub fn format_by_ending(path: &Path) -> Result<Format> {
    match path.extension().unwrap_or_default().to_ascii_lowercase().to_str() {
        Some("ron") => Ok(Format::Ron),
        Some("jsonl") => Ok(Format::JsonLines),
        Some("json") => Ok(Format::PanelAttack),
        Some("txt") => Ok(Format::Text),
        _ if path == "-" => Ok(Format::Ron),
        _ => Err(anyhow!(
            "cannot tell the format of {}: end its name with .ron, .jsonl, .json (Panel Attack) or .txt",
            path.display()
        )),
    }
}
