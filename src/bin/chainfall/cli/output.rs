//! From a pack to a file, or to standard output.

use std::path::Path;

use anyhow::{Context, Result, anyhow, ensure};
use chainfall::Pack;
use chainfall::formats::{self, Format};

use super::terminal;
use crate::files;
use crate::words::counted;

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum FormatName {
    Ron,
    Jsonl,
    PanelAttack,
    Text,
}

impl From<FormatName> for Format {
    fn from(name: FormatName) -> Self {
        match name {
            FormatName::Ron => Self::Ron,
            FormatName::Jsonl => Self::JsonLines,
            FormatName::PanelAttack => Self::PanelAttack,
            FormatName::Text => Self::Text,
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

pub fn check_writable(path: &Path) -> Result<()> {
    if path == "-" { Ok(()) } else { files::check_writable(path).with_context(|| cannot_write(path)) }
}

pub fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    files::write_atomically(path, bytes).with_context(|| cannot_write(path))
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// Writes the pack, and says what the format could not hold. The path `-` is standard output.
pub fn write_pack(pack: &Pack, format: Format, path: &Path) -> Result<()> {
    let written = formats::write(pack, format);
    terminal::tell_notes(&written.notes);
    ensure!(written.puzzles > 0, "that format can hold none of the puzzles, so nothing was written");
    if path == "-" {
        return terminal::print(&written.text);
    }
    write_file(path, written.text.as_bytes())?;
    terminal::tell(&format!("Wrote {} to {}", counted(written.puzzles, "puzzle"), path.display()));
    Ok(())
}
