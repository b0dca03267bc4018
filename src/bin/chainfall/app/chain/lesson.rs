//! The first lesson: swap, drop, chain, and then a move that only prepares.

use chainfall::chain::{Move, Stack};
use chainfall::generate::Difficulty;

use super::attempt::{Attempt, Ending};
use super::table::{Status, Table};
use super::{Making, Order, verdict};
use crate::app::{Context, Control, Input, Keys, Menu, Screen, Tool, Tune};
use crate::art::{Icon, Scene};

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
enum Action {
    Undo,
    Restart,
    Next,
}

pub struct Lesson {
    part: usize,
    attempt: Attempt,
    tools: Menu,
    verdict: Menu,
}

impl Lesson {
    pub fn new(part: usize) -> Self {
        let attempt = Attempt::new(PARTS[part].stack(), PARTS[part].moves.len());
        Self { part, attempt, tools: Menu::toolbar(), verdict: Menu::default() }
    }

    /// The move to make and its words, while the player keeps to the lesson's way.
    fn guidance(&self) -> Option<(Move, &'static str)> {
        let (part, played) = (&PARTS[self.part], self.attempt.moves());
        let next = *part.solution().strip_prefix(played.as_slice())?.first()?;
        Some((next, part.moves[played.len()].2))
    }

    fn tools(&self, table: &Table) -> Vec<Control<Action>> {
        table.tools(vec![
            Tool::new("Undo", Icon::UNDO, 'z', Action::Undo).enabled(self.attempt.can_undo()),
            Tool::new("Restart", Icon::RESTART, 'r', Action::Restart).enabled(self.attempt.can_undo()),
            Tool::new("Skip", Icon::SKIP, 'n', Action::Next),
        ])
    }

    fn verdict_controls(&self, table: &Table, cx: &Context) -> Vec<Control<Action>> {
        let choice = match self.attempt.shown_ending(cx) {
            Some(Ending::Won) if self.part + 1 < PARTS.len() => ("Go on", Icon::PLAY, Action::Next),
            Some(Ending::Won) => ("Play an easy set", Icon::PLAY, Action::Next),
            Some(Ending::OutOfMoves) => ("Try again", Icon::RESTART, Action::Restart),
            None => return Vec::new(),
        };
        verdict::controls(table, &[choice])
    }
}

impl Screen for Lesson {
    fn title(&self) -> String {
        "How to play".into()
    }

    fn input(&mut self, input: &Input, cx: &mut Context) {
        let table = Table::new(&self.attempt, cx);
        let mut action = self.tools.input(&self.tools(&table), input, cx);
        if self.attempt.shown_ending(cx).is_some() {
            self.attempt.let_go();
            action = action.or(self.verdict.input(&self.verdict_controls(&table, cx), input, cx));
        } else {
            self.attempt.input(input, &table.board, cx);
        }
        match action {
            Some(Action::Undo) => self.attempt.undo(cx),
            Some(Action::Restart) => self.attempt.restart(cx),
            Some(Action::Next) if self.part + 1 < PARTS.len() => cx.replace(Self::new(self.part + 1)),
            Some(Action::Next) => {
                cx.close();
                Making::open(Order::fresh(Difficulty::Easy.settings(), cx), 0, cx);
            }
            None => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.attempt.tick(cx);
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let (table, guidance) = (Table::new(&self.attempt, cx), self.guidance());
        let astray = (!self.attempt.stack().is_cleared()).then_some("That is not the lit move. Undo is always free.");
        let message = guidance.map(|(_, words)| words).or(astray).map(String::from);
        let status = Status { noun: "Lesson", place: (self.part + 1, PARTS.len()), solved: false, message };
        table.draw_status(scene, &status, &self.attempt, cx);
        self.tools.draw(&self.tools(&table), scene);
        self.attempt.draw(scene, &table.board, guidance.map(|(swap, _)| table.board.pair(swap)), cx);
        verdict::draw(scene, &self.attempt, &self.verdict, &self.verdict_controls(&table, cx), cx);
    }

    fn is_moving(&self, cx: &Context) -> bool {
        self.attempt.is_moving(cx)
    }

    fn keys(&self) -> Keys {
        self.attempt.keys()
    }

    fn tune(&self) -> Tune {
        Tune::Puzzle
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
