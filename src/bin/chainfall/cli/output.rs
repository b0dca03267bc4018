//! From a pack to a file, or to standard output.

use std::fs;
use std::path::{Path, PathBuf};

use anyhow::{Context, Result, bail, ensure};
use chainfall::formats::{self, Format, LoadedOf};
use chainfall::{AnyPuzzle, PackOf};

use super::format_name::format_by_ending;
use super::terminal;
use crate::files;
use crate::words::counted;

pub fn check_writable(path: &Path) -> Result<()> {
    if path == "-" { Ok(()) } else { files::check_writable(path).with_context(|| cannot_write(path)) }
}

/// The format that a path's ending names, if a pack can be written there.
pub fn writable_format(path: &Path) -> Result<Format> {
    let format = format_by_ending(path)?;
    check_writable(path)?;
    Ok(format)
}

pub fn write_file(path: &Path, bytes: &[u8]) -> Result<()> {
    files::write_atomically(path, bytes).with_context(|| cannot_write(path))
}

fn cannot_write(path: &Path) -> String {
    format!("cannot write {}", path.display())
}

/// `pack.partial.ron`, or `pack.partial-2.ron` if that holds what an earlier run found.
pub fn partial_name(path: &Path) -> PathBuf {
    let named = |number: usize| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(if number == 1 { ".partial.".into() } else { format!(".partial-{number}.") });
        name.push(path.extension().unwrap_or_default());
        path.with_file_name(name)
    };
    (1..).map(named).find(|name| !name.exists()).expect("some number is free")
}

/// Whether writing to `output` would replace the file that `input` was read from.
pub fn replaces(output: &Path, input: &Path) -> bool {
    let input = if input == "-" { Path::new("/dev/stdin") } else { input };
    let real_path = |path: &Path| fs::canonicalize(path).ok().filter(|path| path.is_file());
    output != "-" && real_path(input).is_some_and(|input| Some(input) == real_path(output))
}

/// Refuses to write a pack over its source, unless all of that was read and all of the pack can be written.
pub fn check_replaceable(source: &LoadedOf<AnyPuzzle>, format: Format, path: &Path) -> Result<()> {
    let loss = if source.has_extras {
        Some("its comments or extra fields".into())
    } else {
        source.notes.first().cloned().or_else(|| formats::write_mixed(&source.pack, format).notes.into_iter().next())
    };
    let Some(loss) = loss else { return Ok(()) };
    bail!("writing {} in place would lose part of it ({loss}): choose another name", path.display())
}

/// Writes the pack, and says what the format could not hold. The path `-` is standard output.
pub fn write_pack<P: Clone + Into<AnyPuzzle>>(pack: &PackOf<P>, format: Format, path: &Path) -> Result<()> {
    let written = formats::write_mixed(&pack.filter_map(|puzzle| Some(puzzle.clone().into())), format);
    terminal::tell_notes(&written.notes);
    ensure!(written.puzzles > 0, "that format can hold none of the puzzles, so nothing was written");
    if path == "-" {
        return terminal::print(&written.text);
    }
    write_file(path, written.text.as_bytes())?;
    terminal::tell(&format!("Wrote {} to {}", counted(written.puzzles, "puzzle"), path.display()));
    Ok(())
}
