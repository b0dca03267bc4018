//! `chainfall pack`

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, Result, ensure};
use chainfall::chain::Cell;
use chainfall::formats::{self, Format, MAX_PUZZLES};
use chainfall::{AnyPuzzle, MixedPack, MixedSet, Numbers};
use rayon::prelude::*;

use super::exporting::{self, Target};
use super::input::{self, Reading};
use super::searching::{self, Finding};
use super::{Answer, output, terminal};

/// A pack larger than this is put together in a moment, which a search for all its shortcuts would spoil.
const MANY_PUZZLES: usize = 1000;
const TIME_FOR_MANY_SHORTCUTS: Duration = Duration::from_millis(300);

/// Put packs together: merge, pick, sort and name their puzzles
///
/// Each puzzle stays in its set, unless --name makes one set of all.
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  chainfall pack easy.ron theirs.json --dedupe --title \"My pack\" -o mine.ron
  chainfall pack mine.ron --pick 1,3,5-9 --sort effort --name Best -o best.ron
  chainfall pack mine.ron CF1-121G420G41Q8S1 -o mine.ron")]
pub struct Args {
    /// Packs in any formats, share codes, stacks, or - for standard input
    #[arg(value_name = "IN", required = true)]
    inputs: Vec<PathBuf>,
    /// The file to write [default: RON on standard output]
    #[arg(short, long, value_name = "OUT")]
    output: Option<PathBuf>,
    /// Only these puzzles, in this order, such as 1,3,5-9, counted from 1 through all the inputs
    #[arg(long, value_name = "LIST", visible_alias = "puzzle")]
    pick: Option<Numbers>,
    /// All but these puzzles, counted in the same way
    #[arg(long, value_name = "LIST")]
    drop: Option<Numbers>,
    /// Drop each puzzle with the stack of an earlier one, even mirrored, shifted or recoloured
    #[arg(long)]
    dedupe: bool,
    /// Sort each set, from the least to the most
    #[arg(long, value_enum, ignore_case = true, value_name = "BY")]
    sort: Option<SortKey>,
    /// The pack's title [default: the first that an input has]
    #[arg(long, value_name = "TEXT", value_parser = short_text)]
    title: Option<String>,
    /// Make one set of all the puzzles, with this name
    #[arg(long, value_name = "TEXT", value_parser = short_text)]
    name: Option<String>,
    /// The pack's author [default: those of the inputs]
    #[arg(long, value_name = "TEXT", value_parser = short_text)]
    author: Option<String>,
    /// The pack's description [default: the first that an input has]
    #[arg(long, value_name = "TEXT", value_parser = short_text)]
    description: Option<String>,
    /// Write JSON Lines on standard output
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    reading: Reading,
    #[command(flatten)]
    target: Target,
    #[command(flatten)]
    finding: Finding,
}

#[derive(Clone, Copy, PartialEq, Eq, clap::ValueEnum)]
enum SortKey {
    Effort,
    Difficulty,
    Coolness,
    Blocks,
}

/// Even with every character escaped, this much can be read back.
fn short_text(text: &str) -> Result<String, String> {
    const MOST_CHARS: usize = 1000;
    if text.chars().count() <= MOST_CHARS {
        Ok(text.into())
    } else {
        Err(format!("past the limit of {MOST_CHARS} characters"))
    }
}

pub fn run(args: &Args) -> Result<Answer> {
    let path = args.output.as_deref().unwrap_or(Path::new("-"));
    let format = args.target.format(path)?;
    let is_only_json = args.json && path == "-";
    ensure!(
        !is_only_json || matches!(format, Format::Ron | Format::JsonLines),
        "--json and --to both want standard output: give -o"
    );
    let format = if is_only_json { Format::JsonLines } else { format };
    output::check_writable(path)?;

    let mut pack = choose(merge(args, format, path)?, args)?;
    if let Some(name) = &args.name {
        pack.sets = vec![one_set(name, pack.sets)];
    }
    let format = args.target.fitted(format, &pack);
    let needs_ratings = args.sort.is_some_and(|key| key != SortKey::Blocks);
    let needs_limits = format == Format::Text || exporting::is_for_panel_attack(format);
    let notes = args.finding.solve_all(&mut pack, |puzzle| {
        puzzle.as_ordinary().is_some() && (needs_ratings || needs_limits && puzzle.moves().is_none())
    });
    let when = if needs_ratings { "before sorting, " } else { "" };
    terminal::tell_notes(&Vec::from_iter(notes.iter().map(|note| format!("{when}{note}"))));
    if let Some(key) = args.sort {
        sort(&mut pack, key);
    }
    if exporting::is_for_panel_attack(format) {
        warn_of_shortcuts(&pack, &args.finding);
    }
    output::write_pack(&pack, format, path)?;
    if args.json && !is_only_json {
        terminal::print(&formats::write_mixed(&pack, Format::JsonLines).text)?;
    }
    Ok(Answer::Yes)
}

/// All the inputs as one pack, under the words that the flags give.
fn merge(args: &Args, format: Format, path: &Path) -> Result<MixedPack> {
    let mut packs = Vec::new();
    let mut total = 0;
    for file in &args.inputs {
        let loaded = args.reading.load_quietly(file)?;
        let place = if args.inputs.len() > 1 { format!("{}: ", input::name(file)) } else { String::new() };
        terminal::tell_notes(&Vec::from_iter(loaded.notes.iter().map(|note| format!("{place}{note}"))));
        if output::replaces(path, file) {
            output::check_replaceable(&loaded, args.target.fitted(format, &loaded.pack), path)?;
        }
        total += loaded.pack.puzzles().count();
        ensure!(total <= MAX_PUZZLES, "{place}the inputs are past the limit of {MAX_PUZZLES} puzzles in a pack");
        packs.push(loaded.pack);
    }
    let words: Vec<[String; 2]> = packs.iter().map(|pack| [pack.title.clone(), pack.description.clone()]).collect();
    let mut pack = MixedPack::merged(packs);
    let of_sets = pack.sets.iter().flat_map(|set| [&set.name, &set.description]);
    let kept: BTreeSet<&String> = of_sets.chain([&pack.title, &pack.description]).collect();
    for (index, what, flag) in [(0, "title", &args.title), (1, "description", &args.description)] {
        if flag.is_none() && words.iter().any(|texts| !texts[index].is_empty() && !kept.contains(&texts[index])) {
            terminal::tell_notes(&[format!("only the first {what} is kept: --{what} gives another")]);
        }
    }
    for (text, flag) in
        [(&mut pack.title, &args.title), (&mut pack.author, &args.author), (&mut pack.description, &args.description)]
    {
        if let Some(given) = flag {
            text.clone_from(given);
        }
    }
    Ok(pack)
}

/// The puzzles that `--pick`, `--drop` and `--dedupe` leave.
fn choose(pack: MixedPack, args: &Args) -> Result<MixedPack> {
    let mut numbers = input::numbers_in(args.pick.as_ref(), &pack).context("--pick")?;
    if let Some(list) = &args.drop {
        let dropped = BTreeSet::from_iter(input::numbers_in(Some(list), &pack).context("--drop")?);
        numbers.retain(|number| !dropped.contains(number));
    }
    if args.dedupe {
        let repeats = pack.repeats();
        let mut seen = BTreeSet::new();
        let is_repeat = |number: &mut usize| !seen.insert(repeats[*number - 1].unwrap_or(*number));
        let dropped: Numbers = numbers.extract_if(.., is_repeat).collect();
        if !dropped.is_empty() {
            terminal::tell_notes(&[format!("{} of the input: dropped as a repeat", dropped.named("puzzle"))]);
        }
    }
    ensure!(!numbers.is_empty(), "--drop leaves no puzzle, so nothing was written");
    Ok(pack.pick(&numbers))
}

fn one_set(name: &str, mut sets: Vec<MixedSet>) -> MixedSet {
    if let [only] = sets.as_mut_slice() {
        only.name = name.into();
        return sets.remove(0);
    }
    if sets.iter().any(|set| set.origin.is_some() || !set.description.is_empty()) {
        terminal::tell_notes(&["one set has no place for the descriptions, seeds and settings of many".into()]);
    }
    MixedSet::new(name, None, sets.into_iter().flat_map(|set| set.puzzles).collect())
}

/// Puzzles that tie keep their order, and those with no rating come last.
fn sort(pack: &mut MixedPack, key: SortKey) {
    let bar = terminal::progress_bar("Rating", pack.puzzles().count());
    pack.sets.par_iter_mut().for_each(|set| {
        set.puzzles.par_sort_by_cached_key(|puzzle| {
            bar.inc(1);
            key.of(puzzle).map_or(u64::MAX, u64::from)
        });
    });
}

impl SortKey {
    fn of(self, puzzle: &AnyPuzzle) -> Option<u32> {
        let is_block = |cell: &&Cell| matches!(cell, Cell::Block(_));
        match self {
            Self::Effort => chainfall::explain::effort(puzzle.as_ordinary()?),
            Self::Difficulty => puzzle.as_ordinary()?.rating().map(|rating| rating.difficulty),
            Self::Coolness => puzzle.as_ordinary()?.rating().map(|rating| rating.coolness),
            Self::Blocks => Some(puzzle.layout().cells().as_flattened().iter().filter(is_block).count() as u32),
        }
    }
}

fn warn_of_shortcuts(pack: &MixedPack, finding: &Finding) {
    let notes = if pack.puzzles().count() > MANY_PUZZLES && !finding.has_timeout() {
        let for_all = searching::timer(Some(TIME_FOR_MANY_SHORTCUTS));
        exporting::shortcuts(pack, || for_all)
    } else {
        exporting::shortcuts(pack, || finding.timer())
    };
    terminal::tell_notes(&notes);
}
