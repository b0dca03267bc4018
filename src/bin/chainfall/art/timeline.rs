//! Turns the events of a move into frames. A frame depends on nothing but the time, so any can be skipped.

use chainfall::chain::{Cell, Cells, Event, Fall, Move, Stack, Turn};

use super::board::{Board, places};
use super::{Point, Rect, Scene, Sprite, ease, theme};

const SWAP: f32 = 0.13;
/// The seconds to fall one row. A longer fall gathers speed.
const FIRST_ROW: f32 = 0.13;
const BOUNCE: f32 = 0.11;
const FLASH: f32 = 0.2;
const POP: f32 = 0.12;
/// The blocks of a step pop this far apart, or closer when they would take longer than `ALL_POPS` in all.
const BETWEEN_POPS: f32 = 0.075;
const ALL_POPS: f32 = 0.45;
/// Sparks and badges outlast the blocks by this long at most.
const AFTERGLOW: f32 = 0.6;

/// A moment that has a sound.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cue {
    Swap,
    Land,
    /// This step of the chain begins, counting from 1.
    Step(usize),
    Pop {
        step: usize,
        index: usize,
    },
}

/// One event, placed in time.
struct Beat {
    start: f32,
    end: f32,
    before: Cells,
    event: Event,
    /// The steps that have begun by now.
    step: usize,
}

/// One step of a chain, as it is about to clear.
pub struct Link<'a> {
    pub start: f32,
    /// It counts from 1.
    pub number: usize,
    pub cells: &'a Cells,
    /// Those that clear.
    pub spots: &'a [(usize, usize)],
}

pub struct Timeline {
    beats: Vec<Beat>,
    after: Stack,
}

impl Timeline {
    pub fn new(before: &Stack, turn: &Turn) -> Self {
        let (mut cells, mut beats, mut start, mut step) = (before.cells(), Vec::new(), 0.0, 0);
        for event in turn.events() {
            let (before, mut event) = (cells, event.clone());
            event.apply(&mut cells);
            let length = match &mut event {
                Event::Swap(_) => SWAP,
                Event::Fall(falls) => falls.iter().map(fall_time).fold(0.0, f32::max) + BOUNCE,
                Event::Clear(cleared) => {
                    // They pop in reading order.
                    cleared.sort_by_key(|&(column, row)| (Stack::HEIGHT - row, column));
                    step += 1;
                    pop_time(cleared.len() - 1, cleared.len()) + POP
                }
            };
            beats.push(Beat { start, end: start + length, before, event, step });
            start += length;
        }
        Self { beats, after: turn.after() }
    }

    /// When the blocks are at rest.
    pub fn settled(&self) -> f32 {
        self.beats.last().map_or(0.0, |beat| beat.end)
    }

    /// When the last spark is out.
    pub fn end(&self) -> f32 {
        self.settled() + if self.chain_at(f32::MAX) > 0 { AFTERGLOW } else { 0.0 }
    }

    /// The steps that have begun by a time.
    pub fn chain_at(&self, time: f32) -> usize {
        self.beats.iter().rfind(|beat| beat.start <= time).map_or(0, |beat| beat.step)
    }

    /// Each step of the chain, in order.
    pub fn links(&self) -> impl DoubleEndedIterator<Item = Link<'_>> {
        self.beats.iter().filter_map(|beat| match &beat.event {
            Event::Clear(spots) => Some(Link { start: beat.start, number: beat.step, cells: &beat.before, spots }),
            _ => None,
        })
    }

    /// The moments with a sound, in order.
    pub fn cues(&self) -> Vec<(f32, Cue)> {
        let mut cues = Vec::new();
        for &Beat { start, end, ref event, step, .. } in &self.beats {
            match event {
                Event::Swap(_) => cues.push((start, Cue::Swap)),
                Event::Fall(_) => cues.push((end - BOUNCE, Cue::Land)),
                Event::Clear(cleared) => {
                    cues.push((start, Cue::Step(step)));
                    let pop = |index| (start + pop_time(index, cleared.len()), Cue::Pop { step, index });
                    cues.extend((0..cleared.len()).map(pop));
                }
            }
        }
        cues
    }

    pub fn draw(&self, scene: &mut Scene, board: &Board, time: f32) {
        match self.beats.iter().find(|beat| time < beat.end) {
            Some(beat) => beat.draw_blocks(scene, board, time - beat.start),
            None => board.draw_stack(scene, &self.after),
        }
        for beat in self.beats.iter().filter(|beat| (beat.start..beat.end + AFTERGLOW).contains(&time)) {
            beat.draw_effects(scene, board, time - beat.start);
        }
    }
}

fn fall_time(fall: &Fall) -> f32 {
    FIRST_ROW * ((fall.from - fall.to) as f32).sqrt()
}

fn pop_time(index: usize, count: usize) -> f32 {
    FLASH + index as f32 * BETWEEN_POPS.min(ALL_POPS / count as f32)
}

impl Beat {
    fn draw_blocks(&self, scene: &mut Scene, board: &Board, time: f32) {
        for (column, row) in places() {
            let (cell, home) = (self.before[column][row], board.cell(column, row));
            match &self.event {
                Event::Swap(swap) => board.draw_cell(scene, cell, swapped(*swap, column, row, home, time)),
                Event::Fall(falls) => {
                    let fall = falls.iter().find(|fall| (fall.column, fall.from) == (column, row));
                    board.draw_cell(scene, cell, fall.map_or(home, |fall| fallen(fall, home, time, board.look.calm)));
                }
                Event::Clear(cleared) => match cleared.iter().position(|&place| place == (column, row)) {
                    Some(index) => draw_clearing(scene, board, cell, home, time, pop_time(index, cleared.len())),
                    None => board.draw_cell(scene, cell, home),
                },
            }
        }
    }

    fn draw_effects(&self, scene: &mut Scene, board: &Board, time: f32) {
        let Event::Clear(cleared) = &self.event else { return };
        let mut middle = Point::default();
        for (index, &(column, row)) in cleared.iter().enumerate() {
            let center = board.cell(column, row).center();
            middle = Point::new(middle.x + center.x / cleared.len() as f32, middle.y + center.y / cleared.len() as f32);
            if let (Cell::Block(color), false) = (self.before[column][row], board.look.calm) {
                let tint = board.look.palette.color(color.number()).lighter(0.35);
                scene.sparks(center, board.side(), tint, time - pop_time(index, cleared.len()));
            }
        }
        if self.step > 1 {
            scene.chain_badge(board, middle, self.step, time);
        }
    }
}

fn swapped(swap: Move, column: usize, row: usize, home: Rect, time: f32) -> Rect {
    let direction = match column.checked_sub(swap.column()) {
        Some(0) if row == swap.row() => 1.0,
        Some(1) if row == swap.row() => -1.0,
        _ => 0.0,
    };
    home.moved(direction * home.w * ease::smooth(time / SWAP), 0.0)
}

fn fallen(fall: &Fall, home: Rect, time: f32, calm: bool) -> Rect {
    let rows = (time / FIRST_ROW).powi(2).min((fall.from - fall.to) as f32);
    let bounce = if calm { 0.0 } else { 0.1 * ease::hop((time - fall_time(fall)) / BOUNCE) };
    home.moved(0.0, (rows - bounce) * home.h)
}

/// A block lights up, stays pale while it waits for its turn, then shrinks away.
fn draw_clearing(scene: &mut Scene, board: &Board, cell: Cell, home: Rect, time: f32, pops_at: f32) {
    let rect = home.scaled(1.0 - ease::smooth((time - pops_at) / POP));
    let flash = if board.look.calm { 0.0 } else { ease::hop(time / FLASH) };
    board.draw_cell(scene, cell, rect);
    scene.stretched(Sprite::Blank, home, rect, theme::WHITE.faded(0.4 * ease::out(time / FLASH) + 0.55 * flash));
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::art::Look;

    fn two_step_chain() -> (Stack, Timeline) {
        let stack: Stack = "..2.../2211.1".parse().unwrap();
        (stack, Timeline::new(&stack, &stack.play(Move::new(4, 0).unwrap()).unwrap()))
    }

    #[test]
    fn the_first_frame_is_the_stack_before_and_the_last_is_the_stack_after() {
        let (before, timeline) = two_step_chain();
        let board = Board::around(Point::new(200.0, 200.0), 40.0, 6, Look::default());
        for (time, stack) in [(0.0, before), (timeline.end(), timeline.after)] {
            let (mut frame, mut still) = (Scene::new(1.0), Scene::new(1.0));
            timeline.draw(&mut frame, &board, time);
            board.draw_stack(&mut still, &stack);
            assert_eq!(frame.items(), still.items());
        }
    }

    #[test]
    fn each_block_pops_once_and_in_turn() {
        let cues = two_step_chain().1.cues();
        assert!(cues.is_sorted_by(|a, b| a.0 < b.0), "{cues:?}");
        let pops =
            cues.iter().filter_map(|cue| if let Cue::Pop { step, index } = cue.1 { Some((step, index)) } else { None });
        assert_eq!(pops.collect::<Vec<_>>(), [(1, 0), (1, 1), (1, 2), (2, 0), (2, 1), (2, 2)]);
    }
}
