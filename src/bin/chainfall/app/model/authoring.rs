//! The workshop's long work: the verdict on a draft, the generator's steps, and a pack's way in and out.

use std::cell::Cell;

use chainfall::explain::{self, Loss, Technique};
use chainfall::formats::{self, Format};
use chainfall::solve::Flaw;
use chainfall::workshop::{self, Draft, Finding, WorkshopError};
use chainfall::{MixedPack, Puzzle};
use serde::{Deserialize, Serialize};

use super::{OwnPack, PATIENCE, PackId, Proceed, Work};
use crate::art::picture::{self, Entry, Presentation};
use crate::art::theme::Palette;
use crate::words::counted;

/// A frame has time for about this many milliseconds of search, on a draft with no more moves and blocks than these.
/// On a larger one, the search may go much longer before it first asks whether to stop.
const GLANCE: u32 = 2;
const GLANCE_MOVES: usize = 4;
const GLANCE_BLOCKS: usize = 30;
const REPAIRS: usize = 5;
const NOT_PROVED: &str = "only a proved puzzle can be deepened. Try Repair first";
/// An export gives each puzzle's proof about this many milliseconds.
const PATIENCE_OF_EXPORT: u32 = 5000;

/// What can be told within a frame, which is far sooner than a worker starts.
pub fn glance_at(draft: &Draft) -> Option<Finding> {
    let is_quick = draft.puzzle().is_none_or(|puzzle| {
        let stack = puzzle.stack();
        let blocks: usize = explain::needs(&stack).iter().map(explain::ColorNeed::blocks).sum();
        let needs_no_search = Loss::by_counting(&stack, draft.moves()).and_then(Loss::color).is_some();
        needs_no_search || (draft.moves() <= GLANCE_MOVES && blocks <= GLANCE_BLOCKS)
    });
    if is_quick { examine(draft, GLANCE, |_| true) } else { None }
}

/// Searches for about `patience` milliseconds at most, and for as long as `proceed`, told the depth, agrees.
pub fn examine(draft: &Draft, patience: u32, proceed: impl Fn(usize) -> bool) -> Option<Finding> {
    let asked = Cell::new(0);
    workshop::examine(draft, |depth| asked.replace(asked.get() + 1) >= patience || !proceed(depth)).ok()
}

/// What an author should know before passing a puzzle on.
pub fn warning(finding: &Finding) -> Option<String> {
    Some(match finding {
        Finding::Proved { timing_safe: true, .. } => return None,
        Finding::Proved { .. } => "is not timing-safe, so Panel Attack may play it otherwise".into(),
        Finding::Flawed(Flaw::Shorter(moves)) => format!("has a shortcut of {}", counted(moves.len(), "move")),
        Finding::Flawed(Flaw::EarlyClear(_)) => "can be won with an early clear".into(),
        _ => "cannot be won".into(),
    })
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Examine(pub Draft);

impl Work for Examine {
    /// `None` if the search gave up.
    type Output = Option<Finding>;

    /// Its progress is the depth of the search, out of one more than the move limit.
    fn run(self, proceed: Proceed) -> Option<Finding> {
        examine(&self.0, PATIENCE, |depth| proceed(depth as f32 / (self.0.moves() + 1) as f32))
    }
}

/// Finds the effort and the techniques of a puzzle with a solution.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Appraise(pub Puzzle);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Appraisal {
    pub effort: Option<u32>,
    pub techniques: Vec<Technique>,
}

impl Work for Appraise {
    type Output = Appraisal;

    fn run(self, _: Proceed) -> Appraisal {
        Appraisal { effort: explain::effort(&self.0), techniques: explain::techniques(&self.0) }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Step {
    Lengthen,
    Deepen,
    Recolor,
    Repair,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Remake {
    pub step: Step,
    pub draft: Draft,
    pub seed: u64,
}

impl Work for Remake {
    /// The puzzles to choose from, the best first, or why there are none.
    type Output = Result<Vec<Puzzle>, String>;

    fn run(self, proceed: Proceed) -> Self::Output {
        let draft = self.draft;
        let stop = || !proceed(0.0);
        let made = match self.step {
            Step::Lengthen => workshop::add_step(&draft, self.seed, stop),
            Step::Recolor => workshop::recolor(&draft, self.seed, stop),
            Step::Deepen => {
                let puzzle = draft.puzzle().ok_or(NOT_PROVED)?;
                workshop::deepen(&puzzle, draft.moves() + 1, self.seed, stop)
            }
            Step::Repair => {
                let repairs = workshop::repair(&draft, REPAIRS, stop).map_err(|error| self.step.reason(error))?;
                return Ok(repairs.into_iter().map(|repair| repair.puzzle).collect());
            }
        };
        made.map(|puzzle| vec![puzzle]).map_err(|error| self.step.reason(error))
    }
}

impl Step {
    /// Why it gave nothing, and what to do about that.
    fn reason(self, error: WorkshopError) -> String {
        match (self, error) {
            (_, WorkshopError::NotProved(_)) => NOT_PROVED.into(),
            (Self::Deepen, WorkshopError::NoneFound) => "none was found with this finish. Add a step first".into(),
            (_, WorkshopError::NoneFound) => {
                "none was found. Try another move limit, fewer locks or other blocks".into()
            }
            (_, error @ WorkshopError::NoChain) => format!("{error}. Try Repair first"),
            (_, error) => error.to_string(),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Destination {
    Chainfall,
    PanelAttack,
    PanelAttack3,
    /// A page to print, with links to the game if its address is known.
    Page {
        site: Option<String>,
        palette: Palette,
    },
    /// One share code for the whole pack.
    Code,
}

impl Destination {
    /// `None` if it is for the clipboard.
    pub fn ending(&self) -> Option<&'static str> {
        match self {
            Self::Chainfall => Some("ron"),
            Self::PanelAttack | Self::PanelAttack3 => Some("json"),
            Self::Page { .. } => Some("html"),
            Self::Code => None,
        }
    }

    fn write(&self, pack: &MixedPack) -> Exported {
        let format = match self {
            Self::Chainfall => Format::Ron,
            Self::PanelAttack => Format::PanelAttack,
            Self::PanelAttack3 => Format::PanelAttack3,
            Self::Code => Format::PackCode,
            Self::Page { site, palette } => {
                let shown = Presentation::new(&pack.title, &pack.author, *palette);
                let page = picture::page(&Entry::all_of(pack), &pack.description, site.as_deref(), &shown);
                return Exported { text: Some(page), notes: Vec::new() };
            }
        };
        let written = formats::write_mixed(pack, format);
        Exported { text: (written.puzzles > 0).then_some(written.text), notes: written.notes }
    }
}

/// Proves each puzzle of a pack, and writes the pack.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Export(pub chainfall::Pack, pub Destination);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Exported {
    /// `None` if the format can hold none of the puzzles.
    pub text: Option<String>,
    pub notes: Vec<String>,
}

impl Work for Export {
    type Output = Exported;

    fn run(self, proceed: Proceed) -> Exported {
        let mut pack = self.0;
        pack.sets.retain(|set| !set.puzzles.is_empty());
        let repeats = pack.repeats();
        let mut names: Vec<String> = Vec::new();
        let mut notes = Vec::new();
        for set in &mut pack.sets {
            for (puzzle, number) in set.puzzles.iter_mut().zip(1..) {
                let name = format!("{}, puzzle {number}", set.name);
                let done = names.len() as f32 / repeats.len() as f32;
                if !proceed(done) {
                    return Exported { text: None, notes };
                }
                let warning = prove(puzzle, || proceed(done));
                let repeat = repeats[names.len()].map(|first| format!("repeats {}", names[first - 1]));
                notes.extend(warning.into_iter().chain(repeat).map(|remark| format!("{name}, {remark}.")));
                names.push(name);
            }
        }
        let written = self.1.write(&MixedPack::from(&pack));
        notes.extend(written.notes);
        Exported { notes, ..written }
    }
}

/// Gives a puzzle the limit and the solution that it lacks, if a search finds them.
pub(super) fn complete(puzzle: &mut Puzzle, proceed: impl Fn() -> bool) {
    let asked = Cell::new(0);
    let stop = || asked.replace(asked.get() + 1) >= PATIENCE_OF_EXPORT || !proceed();
    if let Ok(Some(whole)) = chainfall::solve::complete(puzzle, stop) {
        *puzzle = whole;
    }
}

/// Completes a puzzle, and returns any warning.
fn prove(puzzle: &mut Puzzle, proceed: impl Fn() -> bool) -> Option<String> {
    complete(puzzle, &proceed);
    match examine(&Draft::from(&*puzzle), PATIENCE_OF_EXPORT, |_| proceed()) {
        Some(finding) => warning(&finding),
        None => Some("is too deep to prove in the time that an export takes".into()),
    }
}

/// Reads a file as a pack of the player's own. `title` stands in if it has none.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ReadOwnPack {
    pub id: PackId,
    pub title: String,
    pub bytes: Vec<u8>,
}

impl Work for ReadOwnPack {
    /// The pack and the reader's notes, or what is wrong.
    type Output = Result<(OwnPack, Vec<String>), String>;

    fn run(self, _: Proceed) -> Self::Output {
        let Self { id, title, bytes } = self;
        let read = formats::read(&bytes).map_err(|error| format!("{title}: {error}"))?;
        let (count, most) = (read.pack.puzzles().count(), OwnPack::MAX_PUZZLES);
        if count > most {
            return Err(format!(
                "{title} has {count} puzzles, and the workshop takes {most}. You can still play it, under Packs"
            ));
        }
        Ok((OwnPack::copy_of(read.pack, id, &title), read.notes))
    }
}
