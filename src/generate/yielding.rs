//! How the defaults give way to what the user asked for.
//!
//! These are rules of thumb for what the generator finds quickly. What is truly impossible is for
//! [`Settings::validate`] to say.

use super::settings::Settings;
use super::shape::Shape;
use super::span::Span;
use crate::chain::bits::WIDTH;
use crate::puzzle::difficulty_bounds;

/// The efforts that are common at each move count, from one move up.
const USUAL_EFFORTS: [Span; 6] = [
    Span::new(0, 4),
    Span::new(5, 80),
    Span::new(60, 1_500),
    Span::new(1_000, 25_000),
    Span::new(15_000, 400_000),
    Span::new(200_000, u32::MAX),
];

/// Which of the settings that have a default the user gave.
#[derive(Clone, Copy)]
pub struct Given {
    pub moves: bool,
    pub chain: bool,
    pub colors: bool,
    pub height: bool,
    pub unique: bool,
    pub decoy: bool,
    pub blocks: bool,
    pub effort: bool,
    pub finish: bool,
}

/// The settings must be within their limits.
pub fn make_defaults_yield(settings: &mut Settings, given: &Given) {
    let stock = settings.clone();
    let mut given = *given;
    if !given.moves {
        settings.moves = moves_for_the_ratings(settings, &given);
    }
    if let Some(blocks) = blocks_implied(settings, &given) {
        settings.blocks = blocks;
        given.blocks = true;
    }
    let room = room(settings, &given);
    if !given.finish {
        let for_earlier_steps = if given.chain { 3 * (settings.chain.min - 1) } else { room / 2 };
        let most = if given.chain && settings.chain.min == 1 { 6 } else { room.saturating_sub(for_earlier_steps) };
        settings.finish = settings.finish.min(most).min(room).max(Settings::FINISH.min);
    }
    if !given.blocks && settings.blocks != Settings::BLOCKS {
        settings.blocks = blocks(settings, &given, room);
    }
    if !given.chain {
        settings.chain = chain(settings, &given, room, settings.blocks != stock.blocks);
    }
    if !given.colors {
        settings.colors = colors(settings, &given, room);
    }
    if !given.moves {
        let for_the_size = if room <= 5 || settings.colors.max == 1 { 2 } else { (room / 2).max(3) };
        let for_the_technique = settings.technique.map_or(1, |technique| technique.least().moves);
        settings.moves = settings.moves.squeezed(for_the_technique, for_the_size);
        settings.moves.min = if room <= 5 { for_the_technique } else { settings.moves.min };
    }
    if !given.unique {
        // Blocks of one colour can nearly always meet in more than one place.
        settings.unique &= settings.colors.max > 1;
    }
    if !given.decoy {
        settings.decoy &= room > 12 && settings.chain.max > 1;
    }
    if !given.effort {
        // A shape or a technique leaves an easy puzzle easy. Another size is another matter.
        let is_resized = given.moves || given.chain || given.blocks || settings.moves != stock.moves;
        let keeps_ceiling = !is_resized && (settings.blocks == stock.blocks || settings.shape.is_some());
        settings.effort = settings.effort.filter(|_| keeps_ceiling).map(|range| Span::new(1, range.max));
    }
}

/// The default moves that usually reach the effort and the rating, or else any that do.
fn moves_for_the_ratings(settings: &Settings, given: &Given) -> Span {
    let effort = settings.effort.filter(|_| given.effort).unwrap_or(Span::ANY);
    let reaches =
        |&moves: &u32| effort.overlap(usual_efforts(moves)).is_some() && usually_reaches_rating(settings, moves);
    let among = |moves: Span| Some(Span::new(moves.numbers().find(reaches)?, moves.numbers().rfind(reaches)?));
    // Failing that, the fewest moves whose stacks are rated high enough. Fewer blocks will bring them down.
    let fewest_for =
        |rating: Span| Settings::MOVES.numbers().find(|&moves| usual_ratings(settings, moves).max >= rating.min);
    let nearest = settings.rating.and_then(fewest_for).map_or(settings.moves, |moves| Span::new(moves, moves));
    among(settings.moves).or_else(|| among(Span::new(1, USUAL_EFFORTS.len() as u32))).unwrap_or(nearest)
}

fn usual_efforts(moves: u32) -> Span {
    USUAL_EFFORTS[(moves as usize).min(USUAL_EFFORTS.len()) - 1]
}

fn usual_ratings(settings: &Settings, moves: u32) -> Span {
    let by_chain =
        Span::new(settings.fewest_blocks(settings.chain.min), settings.fewest_blocks(settings.chain.max) + 6);
    let blocks = by_chain.squeezed(settings.blocks.min, settings.blocks.max);
    let (min, max) = difficulty_bounds(blocks.min, blocks.max, 1, moves as usize);
    Span::new(min, max)
}

fn usually_reaches_rating(settings: &Settings, moves: u32) -> bool {
    settings.rating.is_none_or(|rating| rating.overlap(usual_ratings(settings, moves)).is_some())
}

/// The blocks that follow from the heights of a shape, or from a rating that the default size does not reach.
fn blocks_implied(settings: &Settings, given: &Given) -> Option<Span> {
    let within_limits = |blocks: Span| blocks.squeezed(Settings::BLOCKS.min, Settings::BLOCKS.max);
    if given.blocks {
        return None;
    }
    if let Some(Shape::Heights(heights)) = settings.shape {
        let size: u32 = heights.into_iter().map(u32::from).sum();
        let blocks = Span::new(size.saturating_sub(settings.stones.max), size.saturating_sub(settings.stones.min));
        return Some(within_limits(blocks));
    }
    let is_reached = settings.moves.numbers().all(|moves| usually_reaches_rating(settings, moves));
    let rating = settings.rating.filter(|_| !is_reached && !given.chain)?;
    let per_block = |moves: u32| difficulty_bounds(1, 1, 0, moves as usize).1;
    // A colour of just three counts as one block, so a stack may have a few more than its rating says.
    let blocks = Span::new(rating.min / per_block(settings.moves.max), rating.max / per_block(settings.moves.min) + 4);
    Some(within_limits(blocks))
}

/// The most blocks that what was given leaves room for, without packing the board tight.
fn room(settings: &Settings, given: &Given) -> u32 {
    let by_height = (settings.height.max * (WIDTH as u32 - 1) + 1).saturating_sub(settings.stones.min);
    let by_shape = match settings.shape {
        Some(Shape::Pyramid | Shape::Pillars) => (4 * settings.height.max).saturating_sub(settings.stones.min),
        _ => by_height,
    };
    let by_colors = if settings.colors.max == 1 { 6 + settings.stones.max } else { Settings::BLOCKS.max };
    let room = by_height.min(by_shape).min(by_colors).max(Settings::BLOCKS.min);
    if given.blocks { room.clamp(settings.blocks.min, settings.blocks.max) } else { room }
}

fn blocks(settings: &Settings, given: &Given, room: u32) -> Span {
    let Settings { moves, chain, colors, height, blocks, finish, .. } = *settings;
    let wanted = [
        if given.chain { settings.fewest_blocks(chain.max) + 3 } else { finish + 3 },
        if given.colors { 3 * colors.max + 3 } else { 0 },
        if given.height { height.min + 5 } else { 0 },
        2 * moves.max + 4,
        // The deepest puzzles of a move count have room to mislead.
        if given.effort && is_deep_for_its_moves(settings) { 2 * moves.max + 8 } else { 0 },
        // Few small chains fill an outline exactly.
        match settings.shape {
            Some(Shape::Flat | Shape::Pillars) => 15 + finish,
            Some(_) => 10 + finish,
            None => 0,
        },
        settings.technique.map_or(0, |technique| technique.least().blocks + 2),
    ];
    let needed = if given.chain { settings.fewest_blocks(chain.min) } else { finish };
    let most = wanted.into_iter().fold(blocks.max, u32::max).min(room.max(needed)).min(Settings::BLOCKS.max);
    let is_short = given.chain && chain.min == 1 || most < blocks.min + 3;
    Span::new(
        if is_short { most.saturating_sub(3).clamp(Settings::BLOCKS.min, blocks.min.min(6)) } else { blocks.min },
        most,
    )
}

fn is_deep_for_its_moves(settings: &Settings) -> bool {
    settings.effort.is_some_and(|effort| effort.min > usual_efforts(settings.moves.max).max / 4)
}

fn chain(settings: &Settings, given: &Given, room: u32, is_resized: bool) -> Span {
    let Settings { chain, colors, blocks, .. } = *settings;
    let longest = if settings.colors.max == 1 { 1 } else { settings.most_steps(room).max(1) };
    let chain = if blocks == Settings::BLOCKS || !is_resized && !given.blocks {
        // With little room, the longest chain that fits is seldom found, so shorter ones are allowed.
        Span::new(chain.min.min(longest * 3 / 4), chain.max)
    } else {
        Span::new(settings.most_steps(blocks.min) / 2, settings.most_steps(blocks.max))
    };
    let for_the_technique = settings.technique.map_or(1, |technique| technique.least().steps);
    let for_the_colors = if given.colors { colors.min.saturating_sub(1) } else { 0 };
    let chain = Span::new(chain.min, chain.max.max(for_the_colors));
    chain.squeezed(for_the_technique, longest.min(Settings::CHAIN.max))
}

fn colors(settings: &Settings, given: &Given, room: u32) -> Span {
    let Settings { chain, colors, blocks, .. } = *settings;
    let smallest = if given.blocks { blocks.min } else { room.min(blocks.max) };
    let least = colors.min.min(smallest / 3).min(chain.min + 1);
    let most = colors.max.max(smallest.min(blocks.min) / 5).max(chain.min.div_ceil(2));
    let for_the_technique = settings.technique.map_or(1, |technique| technique.least().colors);
    Span::new(least, most).squeezed(for_the_technique, (chain.max + 1).min(room / 3).min(Settings::COLORS.max))
}
