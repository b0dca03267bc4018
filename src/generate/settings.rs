//! What to generate, and whether it can be done.

use serde::{Deserialize, Serialize};

use super::build::{MOST_BLOCKS_PER_STEP, MOST_GROUPS_PER_STEP};
use super::cull;
use super::difficulty::Difficulty;
use super::span::Span;
use crate::chain::bits::{HEIGHT, WIDTH};
use crate::puzzle::difficulty_bounds;

/// What a generated set is like. Start from [`Difficulty::settings`] and change what you want.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Settings {
    /// The number of puzzles.
    pub count: u32,
    /// The moves that a puzzle takes. Each number in the range gets an equal share of the set.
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
}

/// Changes to a difficulty's settings, from a settings file or from flags. `None` changes nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the fields are those of `Settings`")]
pub struct Overrides {
    /// The difficulty to start from.
    pub difficulty: Option<Difficulty>,
    pub count: Option<u32>,
    pub moves: Option<Span>,
    pub chain: Option<Span>,
    #[serde(alias = "colours")]
    pub colors: Option<Span>,
    pub height: Option<Span>,
    pub rating: Option<Span>,
    pub unique: Option<bool>,
    pub decoy: Option<bool>,
}

/// Why settings cannot work.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each message documents its variant")]
pub enum SettingsError {
    #[error("{setting} {}-{} is a backward range: put the lower number first", span.min, span.max)]
    Backward { setting: &'static str, span: Span },
    #[error("{setting} {span} is past the limit of {limit}")]
    PastLimit { setting: &'static str, span: Span, limit: Span },
    #[error("a chain of {chain} needs at least {} blocks, and a height of {height} holds {}", 3 * chain, 6 * height)]
    ChainTooLong { chain: u32, height: u32 },
    #[error("a generated chain of {chain} holds at most {most} colours, not {colors}")]
    TooManyColors { colors: u32, chain: u32, most: u32 },
    #[error("{moves}-move puzzles of this size are rated {possible}, never {rating}: widen the rating, or lift it")]
    RatingOutOfReach { rating: Span, moves: u32, possible: Span },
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
    pub const CHAIN: Span = Span::new(1, (WIDTH * HEIGHT / 3) as u32);
    /// The limits of [`colors`](Self::colors).
    pub const COLORS: Span = Span::new(2, 6);
    /// The limits of [`height`](Self::height).
    pub const HEIGHT: Span = Span::new(1, HEIGHT as u32);

    /// Refuses settings that plainly cannot work. Those that pass may still be too tight to find puzzles for.
    pub fn validate(&self) -> Result<(), SettingsError> {
        let any = Span::new(0, u32::MAX);
        for (setting, span, limit) in [
            ("count", Span::new(self.count, self.count), Self::COUNT),
            ("moves", self.moves, Self::MOVES),
            ("chain", self.chain, Self::CHAIN),
            ("colors", self.colors, Self::COLORS),
            ("height", self.height, Self::HEIGHT),
            ("rating", self.rating.unwrap_or(any), any),
        ] {
            if span.min > span.max {
                return Err(SettingsError::Backward { setting, span });
            }
            if !limit.contains(span.min) || !limit.contains(span.max) {
                return Err(SettingsError::PastLimit { setting, span, limit });
            }
        }
        let chain = self.possible_chain();
        if self.chain.min > chain.max {
            return Err(SettingsError::ChainTooLong { chain: self.chain.min, height: self.height.max });
        }
        if chain.min > chain.max {
            let most = chain.max * MOST_GROUPS_PER_STEP;
            return Err(SettingsError::TooManyColors { colors: self.colors.min, chain: chain.max, most });
        }
        self.rating.map_or(Ok(()), |rating| self.validate_rating(rating))
    }

    fn validate_rating(&self, rating: Span) -> Result<(), SettingsError> {
        let chain = self.possible_chain();
        let most_blocks = self.room().min(chain.max * MOST_BLOCKS_PER_STEP);
        for (moves, _) in cull::shares(self) {
            let (min, max) = difficulty_bounds(3 * chain.min, most_blocks, self.colors.max, moves);
            if rating.max < min || rating.min > max {
                return Err(SettingsError::RatingOutOfReach {
                    rating,
                    moves: moves as u32,
                    possible: Span { min, max },
                });
            }
        }
        Ok(())
    }

    /// The chain lengths that both fit the height and can hold the fewest colours.
    pub(super) fn possible_chain(&self) -> Span {
        let for_the_colors = self.colors.min.div_ceil(MOST_GROUPS_PER_STEP);
        Span::new(self.chain.min.max(for_the_colors), self.chain.max.min(self.room() / 3))
    }

    fn room(&self) -> u32 {
        WIDTH as u32 * self.height.max
    }
}

impl Overrides {
    /// These changes, with those of `weaker` where these have none.
    #[must_use]
    pub fn or(&self, weaker: &Self) -> Self {
        // A file that was printed from a difficulty still holds that difficulty's range, which the user never chose.
        let is_chosen = |range: &Span| Difficulty::ALL.iter().all(|stock| stock.settings().rating != Some(*range));
        Self {
            difficulty: self.difficulty.or(weaker.difficulty),
            count: self.count.or(weaker.count),
            moves: self.moves.or(weaker.moves),
            chain: self.chain.or(weaker.chain),
            colors: self.colors.or(weaker.colors),
            height: self.height.or(weaker.height),
            rating: self.rating.or(weaker.rating.filter(|range| !self.reshapes() || is_chosen(range))),
            unique: self.unique.or(weaker.unique),
            decoy: self.decoy.or(weaker.decoy),
        }
    }

    /// The difficulty's settings with these changes.
    ///
    /// A difficulty's rating range suits only its own moves, chain and colours, so giving any of those lifts it.
    pub fn settings(&self) -> Settings {
        let base = self.difficulty.unwrap_or_default().settings();
        Settings {
            count: self.count.unwrap_or(base.count),
            moves: self.moves.unwrap_or(base.moves),
            chain: self.chain.unwrap_or(base.chain),
            colors: self.colors.unwrap_or(base.colors),
            height: self.height.unwrap_or(base.height),
            rating: self.rating.or(base.rating.filter(|_| !self.reshapes())),
            unique: self.unique.unwrap_or(base.unique),
            decoy: self.decoy.unwrap_or(base.decoy),
        }
    }

    fn reshapes(&self) -> bool {
        self.moves.or(self.chain).or(self.colors).is_some()
    }
}
