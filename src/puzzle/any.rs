//! A puzzle of either kind, and how one kind is played as the other.

use super::{PanelAttackType, Puzzle};
use crate::chain::Move;
use crate::live::{self, Goal, Layout, Level, LivePuzzle, Recording, Setup};

/// An ordinary puzzle, or a live one.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum AnyPuzzle {
    /// One move at a time, each on a stack at rest.
    Ordinary(Puzzle),
    /// In real time.
    Live(LivePuzzle),
}

impl AnyPuzzle {
    /// The name, which may be empty.
    pub fn name(&self) -> &str {
        match self {
            Self::Ordinary(puzzle) => puzzle.name(),
            Self::Live(puzzle) => puzzle.name(),
        }
    }

    /// The author's hint, which may be empty.
    pub fn hint(&self) -> &str {
        match self {
            Self::Ordinary(puzzle) => puzzle.hint(),
            Self::Live(puzzle) => puzzle.hint(),
        }
    }

    /// The move limit, if one was given.
    pub fn moves(&self) -> Option<usize> {
        match self {
            Self::Ordinary(puzzle) => puzzle.moves(),
            Self::Live(puzzle) => puzzle.setup().moves,
        }
    }

    /// The board at the start.
    pub fn layout(&self) -> Layout {
        match self {
            Self::Ordinary(puzzle) => puzzle.stack().into(),
            Self::Live(puzzle) => puzzle.setup().layout.clone(),
        }
    }

    /// This puzzle under a name.
    #[must_use]
    pub fn with_name(self, name: impl Into<String>) -> Self {
        match self {
            Self::Ordinary(puzzle) => puzzle.with_name(name).into(),
            Self::Live(puzzle) => puzzle.with_name(name).into(),
        }
    }

    /// This puzzle with a hint in its author's words.
    #[must_use]
    pub fn with_hint(self, hint: impl Into<String>) -> Self {
        match self {
            Self::Ordinary(puzzle) => puzzle.with_hint(hint).into(),
            Self::Live(puzzle) => puzzle.with_hint(hint).into(),
        }
    }

    /// The puzzle, if it is an ordinary one.
    pub fn as_ordinary(&self) -> Option<&Puzzle> {
        if let Self::Ordinary(puzzle) = self { Some(puzzle) } else { None }
    }

    /// The puzzle, if it is a live one.
    pub fn as_live(&self) -> Option<&LivePuzzle> {
        if let Self::Live(puzzle) = self { Some(puzzle) } else { None }
    }

    /// The puzzle as it is played in real time. An ordinary solution becomes keys, if those win.
    pub fn to_live(&self) -> LivePuzzle {
        match self {
            Self::Ordinary(puzzle) => puzzle.to_live(),
            Self::Live(puzzle) => puzzle.clone(),
        }
    }

    /// The puzzle as it is played one move at a time, if it can be. A live one loses its solution, and may have none.
    pub(crate) fn into_ordinary(self) -> Option<Puzzle> {
        let live = match self {
            Self::Ordinary(puzzle) => return Some(puzzle),
            Self::Live(live) => live,
        };
        let Setup { layout, goal, moves, .. } = live.setup();
        let mut puzzle = Puzzle::new(layout.to_stack()?, *moves, None).ok()?;
        puzzle.panel_attack_type = match (goal, moves) {
            (Goal::Chain, Some(_)) => PanelAttackType::Chain,
            (Goal::Chain, None) => PanelAttackType::UnlimitedChain,
            _ => PanelAttackType::Moves,
        };
        Some(puzzle.with_name(live.name()).with_hint(live.hint()))
    }

    /// A puzzle from a game that has only live ones. It is ordinary if that loses nothing.
    pub(crate) fn simplest(live: LivePuzzle) -> Self {
        let plain = Setup { moves: live.setup().moves, ..Setup::new(live.setup().layout.clone(), Goal::Moves) };
        let ordinary = (*live.setup() == plain).then(|| Self::Live(live.clone()).into_ordinary()).flatten();
        let Some(mut puzzle) = ordinary else { return live.into() };
        if let Some(playback) = live.replay(Level::default()).filter(|playback| playback.is_won()) {
            let swaps: Vec<Move> = playback.swaps.iter().map(|timed| timed.swap).collect();
            let solved = Puzzle::new(puzzle.stack, puzzle.moves, Some(swaps));
            match solved.as_ref().ok().and_then(Puzzle::winning_solution) {
                Some(solution) => puzzle.solution = Some(solution.to_vec()),
                None => return live.into(),
            }
        }
        puzzle.with_keys(live.solution().cloned()).into()
    }
}

impl From<Puzzle> for AnyPuzzle {
    fn from(puzzle: Puzzle) -> Self {
        Self::Ordinary(puzzle)
    }
}

impl From<LivePuzzle> for AnyPuzzle {
    fn from(puzzle: LivePuzzle) -> Self {
        Self::Live(puzzle)
    }
}

impl Puzzle {
    pub(crate) fn to_live(&self) -> LivePuzzle {
        let goal = if self.panel_attack_type.is_moves() { Goal::Moves } else { Goal::Chain };
        let moves = self.limit().filter(|_| self.panel_attack_type != PanelAttackType::UnlimitedChain);
        let setup = Setup { moves, ..Setup::new(self.stack.into(), goal) };
        let keys = self.keys.clone().or_else(|| live::keys_for(&setup, self.solution()?));
        let live = LivePuzzle::new(setup).expect("a puzzle has blocks, and a limit that is in range");
        live.with_solution(keys.unwrap_or_default()).with_name(self.name()).with_hint(self.hint())
    }

    /// Keeps the keys that someone recorded, unless they are just what the solution gives.
    pub(crate) fn with_keys(mut self, keys: Option<Recording>) -> Self {
        self.keys = keys.filter(|keys| keys.frames() > 0 && self.to_live().solution() != Some(keys));
        self
    }
}
