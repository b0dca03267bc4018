//! Animates what has already happened to the board. A frame depends only on the acts and the time.

use chainfall::gems::{Board, Cell, Round, Turn};

use super::painter::{BOUNCE, GemPainter, blasts, fall_time, place};
use crate::app::shell::Effect;
use crate::art::{ease, theme};

const CLEAR: f32 = 0.3;
/// Seconds for which words and sparks stay in the air.
const LINGER: f32 = 0.95;

enum Act {
    Deal(Board),
    /// From this board.
    Swap(Board, Cell, Cell),
    SwapBack(Board, Cell, Cell),
    Clear(Round),
    Fall(Round),
    /// The gems of a board with no move shrink away.
    Gather(Board),
}

impl Act {
    fn seconds(&self) -> f32 {
        match self {
            Self::Deal(_) => 0.75,
            Self::Swap(..) => 0.14,
            Self::SwapBack(..) => 0.18,
            Self::Clear(_) => CLEAR,
            Self::Fall(round) => fall_time(Cell::all().map(|cell| round.drop_into(cell)).max().unwrap_or(0)) + BOUNCE,
            Self::Gather(_) => 0.9,
        }
    }

    /// Its sounds, each with the seconds into the act.
    fn sounds(&self) -> Vec<(f32, Effect)> {
        match self {
            Self::Deal(_) => vec![(fall_time(Board::SIDE), Effect::Land)],
            Self::Swap(..) => vec![(0.0, Effect::Swap)],
            Self::SwapBack(..) => vec![(0.0, Effect::Refuse)],
            Self::Fall(_) => vec![(self.seconds() - BOUNCE, Effect::Land)],
            Self::Gather(_) => vec![(0.0, Effect::Hint)],
            Self::Clear(round) => {
                let step = round.level().try_into().unwrap_or(u8::MAX);
                let pops = (0..round.cleared().len().min(5) as u8).map(|index| Effect::Pop { step, index });
                let blast = blasts(round).next().map(|_| Effect::Blast);
                let at_once = blast.into_iter().chain((step > 1).then_some(Effect::Chain(step)));
                at_once.map(|effect| (0.0, effect)).chain((1u8..).map(|n| 0.05 * f32::from(n)).zip(pops)).collect()
            }
        }
    }
}

/// Acts in a row, each with the time at which it starts.
#[derive(Default)]
pub struct Animation {
    acts: Vec<(f32, Act)>,
    seconds: f32,
    unheard: Vec<(f32, Effect)>,
}

impl Animation {
    fn of(acts: impl IntoIterator<Item = Act>) -> Self {
        let mut animation = Self::default();
        for act in acts {
            let start = animation.seconds;
            animation.seconds += act.seconds();
            animation.unheard.extend(act.sounds().into_iter().map(|(delay, effect)| (start + delay, effect)));
            animation.acts.push((start, act));
        }
        animation
    }

    pub fn deal(board: Board) -> Self {
        Self::of([Act::Deal(board)])
    }

    pub fn no_match(board: Board, a: Cell, b: Cell) -> Self {
        Self::of([Act::Swap(board, a, b), Act::SwapBack(board, a, b)])
    }

    pub fn turn(before: Board, a: Cell, b: Cell, turn: &Turn, after: Board) -> Self {
        let mut acts = vec![Act::Swap(before, a, b)];
        acts.extend(turn.rounds().iter().flat_map(|round| [Act::Clear(round.clone()), Act::Fall(round.clone())]));
        if let Some(last) = turn.rounds().last().filter(|_| turn.reshuffled()) {
            acts.extend([Act::Gather(*last.after()), Act::Deal(after)]);
        }
        Self::of(acts)
    }

    /// When the gems come to rest.
    pub fn seconds(&self) -> f32 {
        self.seconds
    }

    /// Whether it ends in a shuffle that the player has yet to be told of.
    pub fn has_shuffle_to_come(&self, time: f32) -> bool {
        self.acts.iter().any(|(start, act)| matches!(act, Act::Gather(_)) && time < start + act.seconds())
    }

    pub fn is_over(&self, time: f32) -> bool {
        self.acts.is_empty() || time > self.seconds + LINGER
    }

    pub fn due_sounds(&mut self, time: f32) -> impl Iterator<Item = Effect> {
        // Sounds that a stalled frame has missed would come all at once.
        self.unheard.retain(|sound| sound.0 > time - 0.3);
        self.unheard.extract_if(.., move |sound| sound.0 <= time).map(|sound| sound.1)
    }

    /// The points that are scored but not yet shown, so that the score counts up with the clears.
    pub fn points_to_come(&self, time: f32) -> u32 {
        let left = |(start, act): &(f32, Act)| match act {
            Act::Clear(round) => (round.points() as f32 * (1.0 - ease::out((time - start) / CLEAR))) as u32,
            _ => 0,
        };
        self.acts.iter().map(left).sum()
    }

    /// Draws the gems, which after the last act are those of `board`.
    pub fn draw_gems(&self, painter: &mut GemPainter, board: &Board, time: f32) {
        let Some((start, act)) = self.acts.iter().rfind(|(start, _)| (*start..self.seconds).contains(&time)) else {
            return Cell::all().for_each(|cell| painter.gem(board[cell], place(cell), 1.0));
        };
        let age = time - start;
        let fraction = age / act.seconds();
        match act {
            Act::Swap(board, a, b) => painter.swapping(board, *a, *b, ease::smooth(fraction)),
            Act::SwapBack(board, a, b) => painter.swapping(board, *a, *b, 1.0 - ease::smooth(fraction)),
            Act::Clear(round) => Cell::all().for_each(|cell| painter.clearing(round, cell, fraction)),
            Act::Fall(round) => {
                Cell::all().for_each(|cell| painter.falling(round.after()[cell], cell, round.drop_into(cell), age));
            }
            Act::Deal(board) => {
                let delay = |cell: Cell| 0.015 * cell.column() as f32 + 0.012 * (Board::SIDE - 1 - cell.row()) as f32;
                Cell::all()
                    .for_each(|cell| painter.falling(board[cell], cell, Board::SIDE, (age - delay(cell)).max(0.0)));
            }
            Act::Gather(board) => {
                Cell::all()
                    .for_each(|cell| painter.gem(board[cell], place(cell), ease::smooth((1.0 - fraction) * 3.0)));
            }
        }
    }

    /// Draws the sparks, points and messages that fly over the gems.
    pub fn draw_effects(&self, painter: &mut GemPainter, time: f32) {
        let in_the_air = || {
            let ages = self.acts.iter().map(move |(start, act)| ((time - start) / LINGER, act));
            ages.filter(|(age, _)| (0.0..1.0).contains(age))
        };
        for (age, act) in in_the_air() {
            if let Act::Clear(round) = act {
                painter.burst(round, age);
            }
        }
        let message = |(age, act): (f32, &Act)| match act {
            Act::SwapBack(..) => Some(("No match".to_owned(), theme::TEXT, age)),
            Act::Gather(_) => Some(("No moves: shuffling".to_owned(), theme::TEXT, age)),
            Act::Clear(round) if round.level() > 1 => Some((format!("Cascade x{}", round.level()), theme::GOLD, age)),
            _ => None,
        };
        if let Some((text, color, age)) = in_the_air().rev().find_map(message) {
            painter.message(&text, color, age);
        }
    }
}
