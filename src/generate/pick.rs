//! Stage 1: what one puzzle is to be like.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::build::MOST_GROUPS_PER_STEP;
use super::random::Rng;
use super::settings::Settings;
use crate::chain::Color;

/// The size of a chain to build.
pub struct Plan {
    pub steps: usize,
    /// Every one of these appears.
    pub colors: Vec<Color>,
    pub max_height: usize,
}

pub fn pick(settings: &Settings, rng: &mut Rng) -> Plan {
    let chain = settings.possible_chain();
    let steps = rng.random_range(chain.min..=chain.max);
    let range = settings.colors.min..=settings.colors.max.min(steps * MOST_GROUPS_PER_STEP);
    // Two colours make a muddle of a stack, so that draw gets a second chance.
    let count = match rng.random_range(range.clone()) {
        2 => rng.random_range(range),
        count => count,
    };
    let mut colors: Vec<Color> = Color::all().take(Settings::COLORS.max as usize).collect();
    colors.shuffle(rng);
    colors.truncate(count as usize);
    // Left alone, every stack grows into a peak that touches the ceiling. A lower ceiling makes it spread instead.
    let ceiling = rng.random_range(steps + 2..=steps + 6).clamp(settings.height.min, settings.height.max);
    Plan { steps: steps as usize, colors, max_height: ceiling as usize }
}
