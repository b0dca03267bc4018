//! Standard output for results, and standard error for everything else.

use std::io::{self, Write};

use anyhow::{Context, Result};
use indicatif::{ProgressBar, ProgressFinish, ProgressStyle};
use serde::Serialize;

/// Unlike `print!`, this does not panic on a closed pipe.
pub fn print(text: &str) -> Result<()> {
    let mut out = io::stdout().lock();
    out.write_all(text.as_bytes()).and_then(|()| out.flush()).context("cannot write to standard output")
}

/// The same as [`print`], for a command that has a file to write even if nobody reads on.
pub fn print_if_read(text: &str) -> Result<()> {
    print(text).or_else(|error| if is_closed_pipe(&error) { Ok(()) } else { Err(error) })
}

pub fn is_closed_pipe(error: &anyhow::Error) -> bool {
    error.downcast_ref().is_some_and(|error: &io::Error| error.kind() == io::ErrorKind::BrokenPipe)
}

/// A line for the user, on standard error.
pub fn tell(line: &str) {
    // With standard error closed there is no one left to tell.
    let _ = writeln!(io::stderr(), "{}", harmless(line));
}

/// Tells the first few notes, and how many more there are.
pub fn tell_notes(notes: &[String]) {
    const MOST: usize = 200;
    notes.iter().take(MOST).for_each(|note| tell(&format!("note: {note}")));
    if notes.len() > MOST {
        tell(&format!("note: and {} more", notes.len() - MOST));
    }
}

/// The user's text with all that a terminal would obey spelt out instead.
pub fn harmless(text: &str) -> String {
    let is_obeyed = |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202E}' | '\u{2066}'..='\u{2069}');
    text.chars().map(|c| if is_obeyed(c) { c.escape_default().to_string() } else { c.into() }).collect()
}

pub fn json_line(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("results are plain data") + "\n"
}

/// A bar that is drawn only on a terminal, and leaves nothing behind.
pub fn progress_bar(label: &str, length: usize) -> ProgressBar {
    let style = ProgressStyle::with_template("{msg} [{bar:30}] {pos}/{len} {elapsed}").expect("the template is fixed");
    let bar = ProgressBar::new(length as u64).with_style(style.progress_chars("=> ")).with_message(label.to_owned());
    if !bar.is_hidden() {
        bar.enable_steady_tick(std::time::Duration::from_millis(200));
    }
    bar.with_finish(ProgressFinish::AndClear)
}
