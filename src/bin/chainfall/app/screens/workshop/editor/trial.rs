//! Playing a draft. It leaves no record, and leads back to the editor.

use chainfall::Puzzle;

use crate::app::model::{Attempt, Ending, move_limit};
use crate::app::shell::{About, Command, Context, Input, Screen};
use crate::app::ui::{BoardLayout, Dialog, Game, Lit, PuzzleBoard, Status, Tool, Words, evidence};
use crate::art::{Icon, Rect, Scene, Scenery};
use crate::words::counted;

#[derive(Clone, Copy)]
pub enum Action {
    Undo,
    Restart,
    Edit,
}

pub struct Trial(PuzzleBoard);

impl Trial {
    pub fn new(puzzle: &Puzzle) -> Self {
        Self(PuzzleBoard::new(Attempt::new(puzzle.stack(), move_limit(puzzle))))
    }
}

impl Game for Trial {
    type Action = Action;

    fn tools(&self, _cx: &Context) -> Vec<Tool<Action>> {
        let begun = self.0.attempt().can_undo();
        vec![
            Tool::new("Undo", Icon::UNDO, Command::Undo, Action::Undo).enabled(begun),
            Tool::new("Restart", Icon::RESTART, Command::Restart, Action::Restart).enabled(begun),
            Tool::new("Edit", Icon::PENCIL, Command::Edit, Action::Edit),
        ]
    }

    fn tool_places(&self, count: usize, cx: &Context) -> Vec<Rect> {
        BoardLayout::new(&self.0, cx).tool_places(count)
    }

    fn dialog(&self, cx: &Context) -> Option<Dialog<Action>> {
        self.0.shown_ending(cx).filter(|&ending| ending == Ending::Won)?;
        let feat = format!("{}, and a chain of {}", counted(self.0.attempt().played(), "move"), self.0.chain(cx));
        let choices = vec![
            Tool::plain("Back to the editor", Icon::PENCIL, Action::Edit),
            Tool::plain("Once more", Icon::RESTART, Action::Restart),
        ];
        let words = Words::new("Cleared!").triumphant(true).summary(feat);
        let dialog = Dialog::card(words, choices, |height| BoardLayout::new(&self.0, cx).card(height));
        Some(dialog.aged(self.0.at_rest_for(cx)))
    }

    fn let_go(&mut self) {
        self.0.let_go();
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Undo => self.0.undo(cx),
            Action::Restart => self.0.restart(cx),
            Action::Edit => cx.close(),
        }
    }
}

impl Screen for Trial {
    fn about(&self, _cx: &Context) -> About {
        About::puzzle("Trying it", Scenery::WORKSHOP)
    }

    fn input(&mut self, input: &Input, cx: &mut Context) {
        self.0.input(input, &BoardLayout::new(&self.0, cx).board, &Lit::Nothing, cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        self.0.tick(cx);
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let layout = BoardLayout::new(&self.0, cx);
        let is_lost = self.0.shown_ending(cx) == Some(Ending::OutOfMoves);
        let (message, lit) = is_lost.then(|| evidence(&self.0.attempt().stack())).unzip();
        self.0.draw(scene, &layout.board, &lit.unwrap_or_default(), cx);
        layout.draw_status(
            scene,
            &Status { noun: "Puzzle", place: "Your draft".into(), stars: None, message },
            &self.0,
            cx,
        );
    }

    fn is_moving(&self, cx: &Context) -> bool {
        self.0.is_moving(cx)
    }
}
