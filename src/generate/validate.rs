//! Whether settings can work.

use super::group::{MOST_BLOCKS_PER_STEP, MOST_GROUPS_PER_STEP};
use super::settings::Settings;
use super::shape::Shape;
use super::sizes;
use super::span::Span;
use crate::chain::bits::WIDTH;
use crate::explain::Technique;
use crate::puzzle::difficulty_bounds;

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
    #[error("{0}")]
    #[non_exhaustive]
    Conflict(String),
}

/// A number of blocks, and the setting that it comes from.
type Claim = (u32, String);

impl Settings {
    /// Refuses settings that plainly cannot work. Those that pass may still be too tight to find puzzles for.
    pub fn validate(&self) -> Result<(), SettingsError> {
        self.validate_limits()?;
        if self.chain.min > WIDTH as u32 * self.height.max / 3 {
            return Err(SettingsError::ChainTooLong { chain: self.chain.min, height: self.height.max });
        }
        let most = self.chain.max * MOST_GROUPS_PER_STEP;
        if self.colors.min > most {
            return Err(SettingsError::TooManyColors { colors: self.colors.min, chain: self.chain.max, most });
        }
        let blocks = self.possible_blocks().map_err(SettingsError::Conflict)?;
        self.conflict(blocks).map(SettingsError::Conflict).map_or(Ok(()), Err)?;
        self.rating.map_or(Ok(()), |rating| self.validate_rating(rating, blocks))
    }

    pub(super) fn validate_limits(&self) -> Result<(), SettingsError> {
        let exactly = |number: u32| Span::new(number, number);
        for (setting, span, limit) in [
            ("count", exactly(self.count), Self::COUNT),
            ("moves", self.moves, Self::MOVES),
            ("chain", self.chain, Self::CHAIN),
            ("colors", self.colors, Self::COLORS),
            ("height", self.height, Self::HEIGHT),
            ("rating", self.rating.unwrap_or(Span::ANY), Span::ANY),
            ("blocks", self.blocks, Self::BLOCKS),
            ("effort", self.effort.unwrap_or(Span::ANY), Span::ANY),
            ("finish", exactly(self.finish), Self::FINISH),
            ("stones", self.stones, Self::STONES),
        ] {
            if span.min > span.max {
                return Err(SettingsError::Backward { setting, span });
            }
            if !limit.contains(span.min) || !limit.contains(span.max) {
                return Err(SettingsError::PastLimit { setting, span, limit });
            }
        }
        Ok(())
    }

    /// The blocks that all the settings allow, or the two that contradict each other.
    fn possible_blocks(&self) -> Result<Span, String> {
        let Self { chain, colors, height, blocks, finish, stones, .. } = *self;
        let with_finish = if finish > Self::FINISH.min { format!(" with a finish of {finish}") } else { String::new() };
        let mut needs: Vec<Claim> = vec![
            (blocks.min, format!("blocks {blocks}")),
            (self.fewest_blocks(chain.min), format!("a chain of {}{with_finish}", chain.min)),
            (3 * colors.min, format!("colors {colors}")),
            (height.min.saturating_sub(stones.max), format!("height {height}")),
            (Self::BLOCKS.min, "a puzzle".into()),
        ];
        let mut limits: Vec<Claim> = vec![
            ((WIDTH as u32 * height.max).saturating_sub(stones.min), format!("height {height}")),
            (blocks.max, format!("blocks {blocks}")),
            ((chain.max - 1) * MOST_BLOCKS_PER_STEP + finish.max(MOST_BLOCKS_PER_STEP), format!("chain {chain}")),
        ];
        needs.extend(self.technique.map(|technique| (technique.least().blocks, format!("the technique {technique}"))));
        if let Some(shape @ Shape::Heights(heights)) = self.shape {
            let size: u32 = heights.into_iter().map(u32::from).sum();
            needs.push((size.saturating_sub(stones.max), format!("the shape {shape}")));
            limits.push((size.saturating_sub(stones.min), format!("the shape {shape}")));
        }
        if self.has_one_color_alone() {
            // No column holds three, and no three columns stand side by side.
            limits.push((8, "one colour with no stones".into()));
        }
        let (least, needing) = needs.into_iter().max_by_key(|claim| claim.0).unwrap_or_default();
        let (most, limiting) = limits.into_iter().min_by_key(|claim| claim.0).unwrap_or_default();
        if least > most {
            return Err(format!("{needing} needs at least {least} blocks, and {limiting} allows at most {most}"));
        }
        Ok(Span::new(least, most))
    }

    fn conflict(&self, blocks: Span) -> Option<String> {
        if self.has_one_color_alone() && self.chain.min > 1 {
            return Some(format!("one colour with no stones clears in one step, never in {}", self.chain));
        }
        if let Some(effort) = self.effort.filter(|effort| effort.max < self.last_move_count()) {
            return Some(format!("effort counts moves, so with moves {} it cannot be {effort}", self.moves));
        }
        if let Some(conflict) = self.technique.and_then(|technique| self.conflict_with(technique)) {
            return Some(conflict);
        }
        let Self { height, chain, colors, .. } = self;
        sizes::all(self).is_empty().then(|| match self.shape {
            Some(shape) => format!("the shape {shape} has no outline of height {height} that holds {blocks} blocks"),
            None => format!("no chain of {chain} has {blocks} blocks in {colors} colours"),
        })
    }

    fn conflict_with(&self, technique: Technique) -> Option<String> {
        let least = technique.least();
        let wants = [
            (least.moves, "moves", self.moves.min, self.moves),
            (least.steps, "steps", self.chain.max, self.chain),
            (least.colors, "colours", self.colors.max, self.colors),
        ];
        let (needed, what, _, given) = wants.into_iter().find(|&(needed, _, has, _)| has < needed)?;
        Some(format!("the technique {technique} takes at least {needed} {what}, not {given}"))
    }

    fn validate_rating(&self, rating: Span, blocks: Span) -> Result<(), SettingsError> {
        for (moves, _) in self.shares() {
            let (min, max) = difficulty_bounds(blocks.min, blocks.max, self.colors.max, moves);
            let possible = Span { min, max };
            if rating.overlap(possible).is_none() {
                return Err(SettingsError::RatingOutOfReach { rating, moves: moves as u32, possible });
            }
        }
        Ok(())
    }

    fn last_move_count(&self) -> u32 {
        self.shares().last().map_or(self.moves.min, |(moves, _)| moves as u32)
    }

    /// When blocks of one colour fall, they make no line that was not there before.
    pub(super) fn has_one_color_alone(&self) -> bool {
        self.colors.max == 1 && self.stones.max == 0
    }
}
