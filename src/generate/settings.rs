//! What to generate.

use serde::{Deserialize, Serialize};

use super::difficulty::Difficulty;
use super::shape::Shape;
use super::span::Span;
use super::style::Style;
use crate::chain::bits::{HEIGHT, WIDTH};
use crate::explain::Technique;

/// What a generated set is like. Start from [`Difficulty::settings`] or [`Style::settings`] and change what you want,
/// or let [`Overrides`](super::Overrides) fit the rest to your changes.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Settings {
    /// The number of puzzles.
    pub count: u32,
    /// The moves that a puzzle takes. Each number in the range gets an equal share of the set, unless it runs out of puzzles.
    pub moves: Span,
    /// The steps in a puzzle's chain.
    pub chain: Span,
    /// The colours in a stack.
    pub colors: Span,
    /// The height of a stack's tallest column.
    pub height: Span,
    /// The [difficulty rating](crate::Rating::difficulty) that a puzzle must have, or `None` for any.
    #[serde(default)]
    pub rating: Option<Span>,
    /// Whether all solutions of a puzzle must make the same last move from the same stack.
    pub unique: bool,
    /// Whether a one-move puzzle must also offer a wrong swap that clears something.
    pub decoy: bool,
    /// How the puzzles are chosen and ordered.
    pub style: Style,
    /// The coloured blocks in a stack.
    pub blocks: Span,
    /// The [effort](crate::explain::effort) that a puzzle must have, or `None` for any.
    pub effort: Option<Span>,
    /// A technique that each solution must use.
    pub technique: Option<Technique>,
    /// The fewest blocks that the last step clears.
    pub finish: u32,
    /// The stones in a stack. Each matters: the solution fails without it, and with none there is no such puzzle.
    pub stones: Span,
    /// The outline of a stack, or `None` for any.
    pub shape: Option<Shape>,
}

impl Default for Settings {
    fn default() -> Self {
        Difficulty::default().settings()
    }
}

impl Settings {
    /// The limits of [`count`](Self::count).
    pub const COUNT: Span = Span::new(1, 100_000);
    /// The limits of [`moves`](Self::moves).
    pub const MOVES: Span = Span::new(1, 8);
    /// The limits of [`chain`](Self::chain): a full board of threes.
    pub const CHAIN: Span = Span::new(1, Self::BLOCKS.max / 3);
    /// The limits of [`colors`](Self::colors).
    pub const COLORS: Span = Span::new(1, 6);
    /// The limits of [`height`](Self::height).
    pub const HEIGHT: Span = Span::new(1, HEIGHT as u32);
    /// The limits of [`blocks`](Self::blocks).
    pub const BLOCKS: Span = Span::new(3, (WIDTH * HEIGHT) as u32);
    /// The limits of [`finish`](Self::finish).
    pub const FINISH: Span = Span::new(3, 20);
    /// The limits of [`stones`](Self::stones).
    pub const STONES: Span = Span::new(0, 8);

    /// Each move count that gets any of the set, and how many. The lowest take what does not divide.
    pub(super) fn shares(&self) -> impl Iterator<Item = (usize, usize)> + use<> {
        let Self { count, moves, .. } = *self;
        let kinds = moves.max - moves.min + 1;
        let share = move |i: u32| ((moves.min + i) as usize, (count / kinds + u32::from(i < count % kinds)) as usize);
        (0..kinds.min(count)).map(share)
    }

    /// The fewest blocks of a chain of so many steps.
    pub(super) fn fewest_blocks(&self, steps: u32) -> u32 {
        3 * (steps - 1) + self.finish
    }

    /// The most steps that so many blocks can make.
    pub(super) fn most_steps(&self, blocks: u32) -> u32 {
        (blocks + 3).saturating_sub(self.finish) / 3
    }
}

impl Difficulty {
    /// Its settings in the [cascade](Style::Cascade) style, for a set of five. A later version may tune all but the
    /// moves.
    pub fn settings(self) -> Settings {
        // Neighbours share a move count. Their rating ranges do not overlap, so the larger stacks go to the harder.
        let [moves, chain, colors, rating] = spans(match self {
            Self::Easy => [(1, 2), (3, 5), (2, 4), (40, 449)],
            Self::Normal => [(2, 3), (4, 7), (3, 5), (450, 1_999)],
            Self::Hard => [(3, 4), (5, 9), (4, 6), (2_000, 7_999)],
            Self::Expert => [(4, 5), (7, 11), (4, 6), (8_000, 28_999)],
            Self::Master => [(5, 6), (8, 13), (5, 6), (29_000, 130_000)],
        });
        Settings {
            count: 5,
            moves,
            chain,
            colors,
            height: Settings::HEIGHT,
            rating: Some(rating),
            unique: false,
            decoy: self == Self::Easy,
            style: Style::Cascade,
            blocks: Settings::BLOCKS,
            effort: None,
            technique: None,
            finish: Settings::FINISH.min,
            stones: Span::new(0, 0),
            shape: None,
        }
    }
}

impl Style {
    /// Its settings at a difficulty, for a set of five. A later version may tune them.
    pub fn settings(self, difficulty: Difficulty) -> Settings {
        use Difficulty::{Easy, Expert, Hard, Master, Normal};
        let plain = Settings { style: self, rating: None, decoy: false, ..difficulty.settings() };
        match self {
            Self::Cascade => difficulty.settings(),
            Self::Classic => {
                let [blocks, chain, colors, effort] = spans(match difficulty {
                    Easy => [(4, 8), (1, 2), (1, 2), (1, 6)],
                    Normal => [(6, 11), (1, 3), (2, 3), (12, 200)],
                    Hard => [(8, 14), (1, 4), (2, 4), (250, 4_000)],
                    Expert => [(10, 16), (2, 5), (3, 5), (4_000, 40_000)],
                    Master => [(13, 18), (2, 6), (3, 5), (0, u32::MAX)],
                });
                let effort = Some(effort).filter(|&effort| effort != Span::ANY);
                Settings { blocks, chain, colors, effort, unique: true, ..plain }
            }
            Self::Spectacle => {
                let ([moves, chain, colors], finish) = match difficulty {
                    Easy => (spans([(1, 1), (7, 9), (4, 5)]), 6),
                    Normal => (spans([(1, 2), (9, 11), (5, 6)]), 7),
                    Hard => (spans([(2, 2), (11, 13), (5, 6)]), 8),
                    Expert => (spans([(2, 3), (12, 14), (6, 6)]), 9),
                    Master => (spans([(3, 3), (14, 16), (6, 6)]), 10),
                };
                Settings { moves, chain, colors, finish, ..plain }
            }
        }
    }
}

fn spans<const N: usize>(ends: [(u32, u32); N]) -> [Span; N] {
    ends.map(|(min, max)| Span::new(min, max))
}
