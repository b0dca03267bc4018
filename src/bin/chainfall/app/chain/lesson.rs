//! The first lesson: swap, drop, chain, and then a move that only prepares.

use chainfall::chain::{Move, Stack};
use chainfall::generate::Difficulty;

use super::layout::{BoardLayout, Status};
use super::live_board::{Lit, LiveBoard};
use super::play::words_of_a_win;
use super::waiting::WaitForSet;
use crate::app::frame::{Dialog, Frame, Game};
use crate::app::model::{Attempt, Ending};
use crate::app::{Command, Context, Input, Legend, Scope, Tool, Tune};
use crate::art::{Icon, Rect, Scene};

struct Part {
    stack: &'static str,
    /// The column and row of each move, and the words that lead to it.
    moves: &'static [(usize, usize, &'static str)],
}

const PARTS: [Part; 4] = [
    Part {
        stack: ".11.1.",
        moves: &[(3, 0, "Three in a row clear. Swap the lit cells: click them, or move there and press Space.")],
    },
    Part {
        stack: "....4./.44.#.",
        moves: &[(3, 1, "Blocks fall. Swap the star off the stone and into the gap. Stones need not be cleared.")],
    },
    Part {
        stack: "..2.../2211.1",
        moves: &[(4, 0, "When falling blocks match too, that is a chain. Set this one off!")],
    },
    Part {
        stack: "...1../..13../.1331./.22121",
        moves: &[
            (3, 1, "Real puzzles take a few moves. The first ones clear nothing: they only prepare."),
            (3, 0, "The last move sets everything off, in one chain."),
        ],
    },
];

impl Part {
    fn stack(&self) -> Stack {
        self.stack.parse().expect("the lesson's stacks are stable")
    }

    fn solution(&self) -> Vec<Move> {
        self.moves.iter().filter_map(|&(column, row, _)| Move::new(column, row)).collect()
    }
}

#[derive(Clone, Copy)]
pub enum Action {
    Undo,
    Restart,
    Next,
}

pub struct Lesson {
    part: usize,
    live: LiveBoard,
}

impl Lesson {
    pub fn open(part: usize, cx: &mut Context) {
        let attempt = Attempt::new(PARTS[part].stack(), PARTS[part].moves.len());
        cx.open(Frame::new(Self { part, live: LiveBoard::new(attempt) }));
    }

    /// The move to make and its words, while the player keeps to the lesson's way.
    fn guidance(&self) -> Option<(Move, &'static str)> {
        let part = &PARTS[self.part];
        let played = self.live.attempt().moves();
        let next = *part.solution().strip_prefix(played.as_slice())?.first()?;
        Some((next, part.moves[played.len()].2))
    }

    fn lit(&self) -> Lit {
        self.guidance().map_or(Lit::Nothing, |(swap, _)| Lit::Pair(swap))
    }
}

impl Game for Lesson {
    type Action = Action;

    const SCOPE: Scope = Scope::Puzzles;
    const TUNE: Tune = Tune::Puzzle;

    fn title(&self) -> String {
        "How to play".into()
    }

    fn tools(&self, _cx: &Context) -> Vec<Tool<Action>> {
        let begun = self.live.attempt().can_undo();
        vec![
            Tool::new("Undo", Icon::UNDO, Command::Undo, Action::Undo).enabled(begun),
            Tool::new("Restart", Icon::RESTART, Command::Restart, Action::Restart).enabled(begun),
            Tool::new("Skip", Icon::SKIP, Command::Next, Action::Next),
        ]
    }

    fn tool_places(&self, count: usize, cx: &Context) -> Vec<Rect> {
        BoardLayout::new(&self.live, cx).tool_places(count)
    }

    fn dialog(&self, cx: &Context) -> Option<Dialog<Action>> {
        let layout = BoardLayout::new(&self.live, cx);
        let dialog = match self.live.shown_ending(cx)? {
            Ending::Won => {
                let onward = if self.part + 1 < PARTS.len() { "Go on" } else { "Play an easy set" };
                let choices = vec![Tool::plain(onward, Icon::PLAY, Action::Next)];
                Dialog::card(words_of_a_win(self.live.chain(cx)), choices, |height| layout.card(height))
            }
            Ending::OutOfMoves => layout.bar(vec![Tool::plain("Try again", Icon::RESTART, Action::Restart)]),
        };
        Some(dialog.aged(self.live.at_rest_for(cx)))
    }

    fn board_input(&mut self, input: &Input, cx: &mut Context) {
        self.live.input(input, &BoardLayout::new(&self.live, cx).board, &self.lit(), cx);
    }

    fn let_go(&mut self) {
        self.live.let_go();
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Undo => self.live.undo(cx),
            Action::Restart => self.live.restart(cx),
            Action::Next => {
                cx.close();
                match self.part + 1 < PARTS.len() {
                    true => Self::open(self.part + 1, cx),
                    false => WaitForSet::open_fresh(Difficulty::Easy.settings(), cx),
                }
            }
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.live.tick(cx);
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let layout = BoardLayout::new(&self.live, cx);
        let astray =
            (!self.live.attempt().stack().is_cleared()).then_some("That is not the lit move. Undo is always free.");
        let message = self.guidance().map(|(_, words)| words).or(astray).map(String::from);
        let place = format!("{} of {}", self.part + 1, PARTS.len());
        layout.draw_status(scene, &Status { noun: "Lesson", place, solved: false, message }, &self.live, cx);
        self.live.draw(scene, &layout.board, &self.lit(), cx);
    }

    fn is_moving(&self, cx: &Context) -> bool {
        self.live.is_moving(cx)
    }

    fn legends(&self) -> &'static [Legend] {
        LiveBoard::LEGENDS
    }
}

#[cfg(test)]
mod tests {
    use chainfall::Puzzle;

    use super::*;

    #[test]
    fn each_part_is_won_by_its_lit_moves_with_the_chain_that_it_teaches() {
        let replays =
            PARTS.map(|part| Puzzle::new(part.stack(), None, Some(part.solution())).unwrap().replay().unwrap());
        assert_eq!(
            replays.map(|replay| (replay.solved, replay.clears().len())),
            [(true, 1), (true, 1), (true, 2), (true, 4)]
        );
    }
}
