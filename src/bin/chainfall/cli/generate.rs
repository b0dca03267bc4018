//! `chainfall generate`

use std::path::{Path, PathBuf};
use std::time::{Duration, Instant};

use anyhow::{Result, ensure};
use chainfall::formats::{self, Format, MAX_PUZZLES};
use chainfall::generate::{Ending, Generated, Generator, Progress};
use chainfall::{Pack, Rating, Set};

use super::searching::{self, Threads};
use super::settings::{Choice, Flags};
use super::{Answer, interrupt, output, terminal};

const MOST_TITLE_CHARS: usize = 200;

/// Make a pack of proved puzzles
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  chainfall generate -o pack.ron
  chainfall generate --difficulty easy,normal,hard --count 10 --title \"My pack\" -o mine.json
  chainfall generate --moves 4 --chain 10-12 --colors 6 --seed 7 --json")]
pub struct Args {
    /// The file to write: .ron, .jsonl, .json (Panel Attack) or .txt [default: RON on standard output]
    #[arg(short, long, value_name = "FILE")]
    output: Option<PathBuf>,
    /// Write JSON Lines on standard output
    #[arg(long)]
    json: bool,
    /// The pack's title
    #[arg(long, value_name = "TEXT")]
    title: Option<String>,
    #[command(flatten)]
    threads: Threads,
    /// Stop after this many seconds, and keep what was found
    #[arg(long, value_name = "S", value_parser = searching::seconds)]
    timeout: Option<Duration>,
    /// Tell the spread of ratings, and what each stage rejected, on standard error
    #[arg(long)]
    stats: bool,
    #[command(flatten)]
    flags: Flags,
}

pub fn run(args: &Args) -> Result<Answer> {
    let choices = args.flags.choices()?;
    let total: usize = choices.iter().map(|choice| choice.settings.count as usize).sum();
    ensure!(total <= MAX_PUZZLES, "{total} puzzles are past the limit of {MAX_PUZZLES} in a pack");
    let names: Vec<&str> = choices.iter().take(5).map(|choice| choice.name.as_str()).collect();
    let title = args.title.clone().unwrap_or_else(|| format!("{} chain puzzles", names.join(", ")));
    ensure!(title.chars().count() <= MOST_TITLE_CHARS, "the title is past the limit of {MOST_TITLE_CHARS} characters");
    let file = args.output.as_deref().filter(|&path| path != "-");
    let file = file.map(|path| anyhow::Ok((path, output::format_by_ending(path)?))).transpose()?;
    file.map_or(Ok(()), |(path, _)| output::check_writable(path))?;
    args.threads.start()?;
    interrupt::watch();

    let (pack, complete) = make_pack(title, choices, args)?;
    if pack.puzzles().next().is_some() {
        if let Some((path, format)) = file {
            output::write_pack(&pack, format, &if complete { path.into() } else { partial_name(path) })?;
        }
        if args.json || file.is_none() {
            terminal::print(&formats::write(&pack, if args.json { Format::JsonLines } else { Format::Ron }).text)?;
        }
    }
    Ok(complete.into())
}

/// The pack, and whether it is whole.
fn make_pack(title: String, choices: Vec<Choice>, args: &Args) -> Result<(Pack, bool)> {
    let time_is_up = searching::timer(args.timeout);
    let (mut pack, mut complete) = (Pack::new(title, Vec::new()), true);
    for Choice { name, settings, seed } in choices {
        let (bar, started) = (terminal::progress_bar(&name, 0), Instant::now());
        let shows_bar = !bar.is_hidden();
        let generated = Generator::new(settings, seed)?.run_until(|Progress { found, wanted, .. }| {
            if shows_bar {
                bar.update(|state| {
                    state.set_len(wanted as u64);
                    state.set_pos(found as u64);
                });
            }
            time_is_up()
        });
        drop(bar);
        // Panel Attack shows only one of two sets with the same name, even from two files.
        let name = format!("{name} #{seed}");
        if args.stats {
            tell_stats(&name, &generated, started.elapsed());
        }
        if generated.ending != Ending::Complete {
            terminal::tell(&shortfall(&name, &generated));
            complete = false;
        }
        if !generated.puzzles.is_empty() {
            pack.sets.push(Set::new(name, Some(generated.origin), generated.puzzles));
        }
        if generated.ending == Ending::Stopped {
            break;
        }
    }
    Ok((pack, complete))
}

fn shortfall(name: &str, generated: &Generated) -> String {
    let why = match generated.ending {
        Ending::Exhausted => "gave up after many attempts with no new puzzle",
        _ if interrupt::asked() => "interrupted",
        _ => "out of time",
    };
    let (kept, count) = (generated.puzzles.len(), generated.origin.settings.count);
    let stage = generated.stats.strictest().map(|stage| format!(" The stage that rejected most: {stage}."));
    format!("{name}: {why}, with {kept} of {count} puzzles.{}", stage.unwrap_or_default())
}

/// `pack.partial.ron`, or `pack.partial-2.ron` if that holds what an earlier run found.
fn partial_name(path: &Path) -> PathBuf {
    let named = |number: usize| {
        let mut name = path.file_stem().unwrap_or_default().to_owned();
        name.push(if number == 1 { ".partial.".into() } else { format!(".partial-{number}.") });
        name.push(path.extension().unwrap_or_default());
        path.with_file_name(name)
    };
    (1..).map(named).find(|name| !name.exists()).expect("some number is free")
}

fn tell_stats(name: &str, generated: &Generated, time: Duration) {
    let stats = &generated.stats;
    let attempts = stats.proved + stats.rejected.values().sum::<u64>();
    terminal::tell(&format!("{name}: {} proved of {attempts} attempts in {:.3} s", stats.proved, time.as_secs_f64()));
    for (stage, rejected) in &stats.rejected {
        terminal::tell(&format!("  rejected by {stage:<32}{rejected:>9}"));
    }
    let ratings: Vec<Rating> = generated.puzzles.iter().filter_map(|puzzle| puzzle.rating()).collect();
    let tell_spread = |what: &str, mut values: Vec<u32>| {
        values.sort_unstable();
        if let Some(last) = values.len().checked_sub(1) {
            let [min, low, median, high, max] = [0, 1, 2, 3, 4].map(|quarter| values[last * quarter / 4]);
            terminal::tell(&format!("  {what}: {min} to {max}, median {median}, middle half {low} to {high}"));
        }
    };
    tell_spread("difficulty", ratings.iter().map(|rating| rating.difficulty).collect());
    tell_spread("coolness", ratings.iter().map(|rating| rating.coolness).collect());
}
