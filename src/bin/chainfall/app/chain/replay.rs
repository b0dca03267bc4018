//! Watching a solution: it plays by itself, and can be stepped through.

use chainfall::chain::{Move, Stack};

use super::attempt::Attempt;
use super::table::{Status, Table};
use crate::app::{Context, Control, Input, Key, Keys, Menu, Screen, Tool, Tune};
use crate::art::{Icon, Scene};

/// The seconds for which the cursor shows each move before it is played.
const AIMING: f32 = 0.9;

#[derive(Clone, Copy)]
enum Action {
    Back,
    Forward,
    PlayOrPause,
    Restart,
}

pub struct Replay {
    title: &'static str,
    moves: Vec<Move>,
    attempt: Attempt,
    playing: bool,
    /// When the cursor reached the next move.
    aimed: Option<f64>,
    tools: Menu,
}

impl Replay {
    pub fn new(title: &'static str, stack: Stack, moves: Vec<Move>) -> Self {
        let attempt = Attempt::new(stack, moves.len());
        Self { title, moves, attempt, playing: true, aimed: None, tools: Menu::toolbar() }
    }

    fn next_move(&self) -> Option<Move> {
        self.moves.get(self.attempt.moves().len()).copied().filter(|&swap| self.attempt.stack().play(swap).is_some())
    }

    fn tools(&self, cx: &Context) -> Vec<Control<Action>> {
        let (begun, unfinished) = (self.attempt.can_undo(), self.next_move().is_some());
        let (label, icon) = if self.playing { ("Pause", Icon::PAUSE) } else { ("Play", Icon::PLAY) };
        Table::new(&self.attempt, cx).tools(vec![
            Tool::new(label, icon, Key::Space, Action::PlayOrPause),
            Tool::new("Back", Icon::LEFT, Key::Left, Action::Back).enabled(begun),
            Tool::new("Forward", Icon::RIGHT, Key::Right, Action::Forward).enabled(unfinished),
            Tool::new("Restart", Icon::RESTART, 'r', Action::Restart).enabled(begun),
        ])
    }

    fn forward(&mut self, cx: &mut Context) {
        self.aimed = None;
        if let Some(swap) = self.next_move() {
            self.attempt.swap(swap, cx);
        }
    }
}

impl Screen for Replay {
    fn title(&self) -> String {
        self.title.into()
    }

    fn input(&mut self, input: &Input, cx: &mut Context) {
        let Some(action) = self.tools.input(&self.tools(cx), input, cx) else { return };
        self.playing = matches!(action, Action::PlayOrPause) && !self.playing;
        self.aimed = None;
        match action {
            Action::Back => self.attempt.undo(cx),
            Action::Forward => self.forward(cx),
            Action::PlayOrPause if self.next_move().is_some() => {}
            Action::PlayOrPause | Action::Restart => self.attempt.restart(cx),
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.attempt.tick(cx);
        match self.next_move() {
            None => self.playing = false,
            Some(swap) if self.attempt.at_rest_for(cx) >= 0.0 => {
                self.attempt.aim(swap);
                let aimed = *self.aimed.get_or_insert(cx.now);
                if self.playing && cx.since(aimed) > AIMING {
                    self.forward(cx);
                }
            }
            Some(_) => {}
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let table = Table::new(&self.attempt, cx);
        let place = (self.attempt.moves().len(), self.moves.len());
        table.draw_status(
            scene,
            &Status { noun: "Moves played", place, solved: false, message: None },
            &self.attempt,
            cx,
        );
        self.tools.draw(&self.tools(cx), scene);
        self.attempt.draw(scene, &table.board, None, cx);
    }

    fn is_moving(&self, cx: &Context) -> bool {
        self.playing || self.attempt.is_moving(cx)
    }

    fn keys(&self) -> Keys {
        &[("←→", "Step"), ("Space", "Play"), ("Esc", "Back")]
    }

    fn tune(&self) -> Tune {
        Tune::Puzzle
    }
}
