//! The live verdict: it follows the draft, and says and shows what is right or wrong with it.

use chainfall::Puzzle;
use chainfall::chain::{Cell, Move, Stack};
use chainfall::explain::Technique;
use chainfall::workshop::Draft;

use crate::app::model::advice::Spot;
use crate::app::model::authoring::{Appraise, Examine, Verdict};
use crate::app::task::Failure;
use crate::app::{Context, Task};
use crate::art::theme::{self, Rgba};
use crate::art::{Board, Rect, Scene, Style};
use crate::words::{capitalized, counted, plural, spelled, symbol};

pub struct Judge {
    draft: Draft,
    pub verdict: Verdict,
    /// Whether the searches that a frame has no time for have yet to start.
    is_due: bool,
    search: Option<Task<Examine>>,
    appraising: Option<Task<Appraise>>,
    appraisal: Option<(Option<u32>, Vec<Technique>)>,
    failure: Option<Failure>,
}

/// What the card above the board says.
pub struct Report {
    pub heading: String,
    pub color: Rgba,
    pub text: String,
    /// The fraction of a search that is done.
    pub progress: Option<f32>,
}

impl Judge {
    pub fn new(draft: Draft) -> Self {
        let verdict = Verdict::at_a_glance(&draft);
        Self { draft, verdict, is_due: true, search: None, appraising: None, appraisal: None, failure: None }
    }

    pub fn follow(&mut self, draft: Draft) {
        if draft != self.draft {
            *self = Self::new(draft);
        }
    }

    pub fn has_failed(&self) -> bool {
        self.failure.is_some()
    }

    /// Starts and follows the searches. It is not called in mid-stroke, where each would be cancelled at once.
    pub fn tick(&mut self, cx: &mut Context) {
        match Task::finish(&mut self.search) {
            Some(Ok(verdict)) => {
                self.is_due = verdict != Verdict::Unknown;
                self.verdict = verdict;
            }
            Some(Err(failure)) => self.failure = Some(failure),
            None => {}
        }
        match Task::finish(&mut self.appraising) {
            Some(Ok(appraisal)) => self.appraisal = Some(appraisal),
            Some(Err(failure)) => self.failure = Some(failure),
            None => {}
        }
        if std::mem::take(&mut self.is_due) {
            match &self.verdict {
                Verdict::Unknown => self.search = Some(cx.start(Examine(self.draft.into()))),
                Verdict::Proved { puzzle, .. } => self.appraising = Some(cx.start(Appraise(puzzle.clone()))),
                _ => {}
            }
        }
    }

    /// The draft as a puzzle, with its solution if it is proved.
    pub fn puzzle(&self) -> Option<Puzzle> {
        if let Verdict::Proved { puzzle, .. } = &self.verdict { Some(puzzle.clone()) } else { self.draft.puzzle() }
    }

    /// The win that the verdict speaks of, and its name.
    pub fn witness(&self) -> Option<(&'static str, &[Move])> {
        match &self.verdict {
            Verdict::Shortcut(moves) => Some(("The shortcut", moves)),
            Verdict::EarlyClear(moves) => Some(("The early clear", moves)),
            Verdict::Proved { rival: Some(moves), .. } => Some(("The rival finish", moves)),
            Verdict::Proved { puzzle, .. } => Some(("Solution", puzzle.solution()?)),
            _ => None,
        }
    }

    pub fn report(&self) -> Report {
        let limit = self.draft.moves();
        let report =
            |heading: &str, color, text: String| Report { heading: heading.into(), color, text, progress: None };
        let flaw = |heading, text| report(heading, theme::BAD, text);
        if let Some(failure) = &self.failure {
            return flaw("Not checked", format!("{failure}. Check again is under More."));
        }
        match &self.verdict {
            Verdict::Empty => {
                let text = "Choose a block and paint on the board, or let Add step begin a chain.";
                report("Draw a puzzle", theme::TEXT, text.into())
            }
            Verdict::Matching(_) => flaw("A line already", "The lit blocks would clear before the first move.".into()),
            &Verdict::TooFew { color } => {
                let blocks = capitalized(&spelled(self.spots_of(color).len(), symbol(color)));
                flaw("A colour cannot clear", format!("{blocks} cannot make a line. It takes three."))
            }
            &Verdict::TooFar { color, steps } => flaw(
                "A colour cannot clear",
                format!(
                    "The {} need {} sideways, and the limit is {}.",
                    plural(symbol(color)),
                    spelled(steps, "step"),
                    spelled(limit, "move")
                ),
            ),
            Verdict::NoWin => flaw(
                "No solution",
                format!("Nothing wins within {}. Allow more, or try Repair.", spelled(limit, "move")),
            ),
            Verdict::Shortcut(moves) => flaw(
                "A shortcut",
                format!(
                    "It can be won in {}, as marked. Lower the limit, or try Repair.",
                    spelled(moves.len(), "move")
                ),
            ),
            Verdict::EarlyClear(_) => {
                flaw("An early clear", "The marked win clears blocks before its last move.".into())
            }
            Verdict::Proved { puzzle, rival, timing_safe } => {
                let heading = if rival.is_some() { "Proved, with a rival finish" } else { "Proved" };
                let color = if rival.is_none() && *timing_safe { theme::GOOD } else { theme::GOLD };
                report(heading, color, self.merits(puzzle, *timing_safe))
            }
            Verdict::Unknown if self.is_due || self.search.is_some() => {
                let done = self.search.as_ref().map_or(0.0, Task::progress);
                let depth = ((done * (limit + 1) as f32).round() as usize).clamp(1, limit);
                let text = format!("Trying wins of {}, out of {limit}.", counted(depth, "move"));
                Report { progress: Some(done), ..report("Searching…", theme::TEXT, text) }
            }
            Verdict::Unknown => report("Too deep", theme::GOLD, "The search gave up. Try fewer moves.".into()),
        }
    }

    fn merits(&self, puzzle: &Puzzle, timing_safe: bool) -> String {
        let chain = puzzle.replay().map_or(0, |replay| replay.clears().len());
        let safety = if timing_safe { "Timing-safe" } else { "Not timing-safe" };
        let Some((effort, techniques)) = &self.appraisal else { return format!("Chain of {chain}. {safety}.") };
        let effort = effort.map(|effort| format!("Effort {effort}. ")).unwrap_or_default();
        let names: Vec<_> = techniques.iter().map(|technique| technique.name()).collect();
        let uses = if names.is_empty() { String::new() } else { format!("Uses {}.", names.join(", ")) };
        format!("Chain of {chain}. {safety}.\n{effort}{uses}")
    }

    fn spots_of(&self, color: u8) -> Vec<Spot> {
        let cells = self.draft.cells();
        let has_color =
            |&(column, row): &Spot| matches!(cells[column][row], Cell::Block(block) if block.number() == color);
        (0..Stack::WIDTH)
            .flat_map(|column| (0..Stack::HEIGHT).map(move |row| (column, row)))
            .filter(has_color)
            .collect()
    }

    /// Lights the blocks at fault, or numbers the moves of a win.
    pub fn draw_marks(&self, scene: &mut Scene, board: &Board) {
        match &self.verdict {
            Verdict::Matching(spots) => light(scene, board, spots, theme::BAD),
            Verdict::TooFew { color } | Verdict::TooFar { color, .. } => {
                light(scene, board, &self.spots_of(*color), theme::BAD)
            }
            _ => self.witness().into_iter().for_each(|(_, moves)| number(scene, board, moves, self.report().color)),
        }
    }
}

pub fn light(scene: &mut Scene, board: &Board, spots: &[Spot], color: Rgba) {
    for &(column, row) in spots {
        let cell = board.cell(column, row);
        scene.outline(cell.inset(-1.5, -1.5), 8.0, 5.0, theme::INK);
        scene.outline(cell.inset(-0.5, -0.5), 7.0, 2.5, color);
    }
}

/// Puts each move's number on the seam of its two cells, low enough to leave their symbols in view.
fn number(scene: &mut Scene, board: &Board, moves: &[Move], color: Rgba) {
    let style = Style::sized(11.0).bold().color(theme::INK);
    scene.raise();
    for (index, &swap) in moves.iter().enumerate().filter(|&(index, swap)| !moves[..index].contains(swap)) {
        let turns = (index..moves.len()).filter(|&turn| moves[turn] == swap);
        let text = turns.map(|turn| (turn + 1).to_string()).collect::<Vec<_>>().join(",");
        let badge = Rect::around(board.pair(swap).center(), (style.width(&text) + 6.0).max(14.0), 14.0)
            .moved(0.0, 0.3 * board.side());
        scene.panel(badge.inset(-2.0, -2.0), 11.0, theme::INK);
        scene.panel(badge, 9.0, color);
        scene.lettering(&text, badge, style);
        scene.mark(&format!("move {text}"), Rect::around(badge.center(), 1.0, 1.0));
    }
}
