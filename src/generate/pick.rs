//! Stage 1: what one puzzle is to be like.

use rand::RngExt;
use rand::seq::SliceRandom;

use super::build::MOST_GROUPS_PER_STEP;
use super::random::Rng;
use super::settings::Settings;
use crate::chain::Color;
use crate::chain::bits::Bits;
use crate::chain::grid::Grid;

/// The size and shape of one puzzle.
pub struct Plan {
    pub moves: usize,
    pub steps: usize,
    /// Every one of these appears.
    pub colors: Vec<Color>,
    pub max_height: usize,
    /// Whether a column may rise far above its neighbours, as it must when a short chain is to be tall.
    allows_spires: bool,
}

impl Plan {
    /// Refuses a spire: a column more than three rows above both its neighbours. Its blocks have nothing to swap with.
    pub fn suits(&self, grid: &Grid) -> bool {
        let filled = grid.filled();
        self.allows_spires || !filled.meets(!(filled.moved((-1, 3)) | filled.moved((1, 3)) | Bits::rows_below(3)))
    }
}

pub fn pick(settings: &Settings, moves: usize, rng: &mut Rng) -> Plan {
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
    let usual = rng.random_range(2 + steps * 2 / 3..=steps + 3);
    let ceiling = usual.clamp(settings.height.min, settings.height.max);
    Plan { moves, steps: steps as usize, colors, max_height: ceiling as usize, allows_spires: ceiling > usual }
}
