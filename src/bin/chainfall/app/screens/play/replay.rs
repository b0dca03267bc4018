//! Watching moves: they play by themselves, and can be paused and stepped through, by moves or by links.

use chainfall::Puzzle;
use chainfall::chain::{Cell, Move, Stack};
use chainfall::explain::{self, Wording};

use crate::app::model::Attempt;
use crate::app::shell::{About, Command, Context, Legend, Scope, Screen, Tune};
use crate::app::ui::{BoardLayout, Game, Lit, PuzzleBoard, Status, Tool};
use crate::art::{Icon, Rect, Scene};
use crate::words::{capitalized, spelled};

/// The seconds for which the cursor shows each move before it is played.
const AIMING: f32 = 0.9;
/// The further seconds for each letter of its caption.
const READING: f32 = 0.02;

#[derive(Clone, Copy)]
pub enum Action {
    Back,
    Forward,
    NextLink,
    PlayOrPause,
    Restart,
}

pub struct Replay {
    title: String,
    moves: Vec<Move>,
    /// One for each move, if the moves win.
    captions: Vec<String>,
    board: PuzzleBoard,
    /// Whether the next move comes by itself.
    playing: bool,
    /// When the cursor reached the next move.
    aimed: Option<f64>,
}

impl Replay {
    pub fn new(title: String, stack: Stack, moves: Vec<Move>) -> Self {
        let board = PuzzleBoard::new(Attempt::new(stack, moves.len()));
        let line = Puzzle::new(stack, None, Some(moves.clone()));
        let captions = line.map(|line| explain::captions(&line, Wording::Symbols)).unwrap_or_default();
        Self { title, moves, captions, board, playing: true, aimed: None }
    }

    /// That of the move that is about to be played, or else of the last.
    fn caption(&self, cx: &Context) -> Option<&String> {
        let played = self.board.attempt().played();
        let is_aiming = self.next_move().is_some() && self.board.at_rest_for(cx) >= 0.0;
        self.captions.get(if is_aiming { played } else { played.checked_sub(1)? })
    }

    fn message(&self, cx: &Context) -> Option<String> {
        let Some(link) = self.board.link() else {
            // The count of a long chain stands in the same place.
            let is_counting =
                self.board.chain(cx) > 2 && (self.board.at_rest_for(cx) < 0.0 || self.next_move().is_none());
            return self.caption(cx).filter(|_| !is_counting).cloned();
        };
        let mut blocks = std::collections::BTreeMap::new();
        for &(column, row) in link.spots {
            if let Cell::Block(color) = link.cells[column][row] {
                *blocks.entry(color).or_default() += 1;
            }
        }
        let blocks: Vec<String> = blocks.into_iter().map(|(color, count)| spelled(count, color.symbol())).collect();
        Some(format!("Link {}. {} clear.", link.number, capitalized(&blocks.join(" and "))))
    }

    /// Goes to the next link of a chain, through any moves that come before it.
    fn next_link(&mut self, cx: &mut Context) {
        while !self.board.go_to_link(true, cx) {
            self.board.freeze(false, cx);
            let Some(swap) = self.next_move() else { break };
            self.board.swap(swap, cx);
        }
    }

    fn next_move(&self) -> Option<Move> {
        let attempt = self.board.attempt();
        self.moves.get(attempt.played()).copied().filter(|&swap| attempt.stack().play(swap).is_some())
    }

    fn is_running(&self, cx: &Context) -> bool {
        self.playing || (self.board.at_rest_for(cx) < 0.0 && !self.board.is_frozen())
    }

    fn forward(&mut self, cx: &mut Context) {
        self.aimed = None;
        match self.next_move() {
            _ if self.board.is_frozen() => self.board.freeze(false, cx),
            Some(swap) => self.board.swap(swap, cx),
            None => {}
        }
    }
}

impl Game for Replay {
    type Action = Action;

    fn tools(&self, cx: &Context) -> Vec<Tool<Action>> {
        let begun = self.board.attempt().can_undo();
        let unfinished = self.next_move().is_some() || self.board.is_frozen();
        let (label, icon) = if self.is_running(cx) { ("Pause", Icon::PAUSE) } else { ("Play", Icon::PLAY) };
        vec![
            Tool::new("Back", Icon::LEFT, Command::Left, Action::Back).enabled(begun),
            Tool::new("Forward", Icon::RIGHT, Command::Right, Action::Forward).enabled(unfinished),
            Tool::new(label, icon, Command::Act, Action::PlayOrPause),
            Tool::new("Restart", Icon::RESTART, Command::Restart, Action::Restart).enabled(begun),
            Tool::new("Next link", Icon::DOWN, Command::Down, Action::NextLink)
                .enabled(unfinished || self.is_running(cx)),
        ]
    }

    fn tool_places(&self, count: usize, cx: &Context) -> Vec<Rect> {
        BoardLayout::new(&self.board, cx).tool_places(count)
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let was_running = self.is_running(cx);
        self.playing = matches!(action, Action::PlayOrPause) && !was_running;
        self.aimed = None;
        match action {
            Action::Back if self.board.link().is_some() && self.board.go_to_link(false, cx) => {}
            Action::Back => self.board.undo(cx),
            Action::Forward => self.forward(cx),
            Action::NextLink => self.next_link(cx),
            Action::PlayOrPause if was_running => self.board.freeze(self.board.at_rest_for(cx) < 0.0, cx),
            Action::PlayOrPause if self.board.is_frozen() || self.next_move().is_some() => self.board.freeze(false, cx),
            Action::PlayOrPause | Action::Restart => self.board.restart(cx),
        }
    }
}

impl Screen for Replay {
    fn about(&self, _cx: &Context) -> About {
        let legends =
            &[Legend(&[Command::Left, Command::Right], "Step"), Legend(&[Command::Act], "Play"), Legend::BACK];
        About { tune: Tune::Puzzle, scope: Scope::Puzzles, legends, ..About::prompt(&self.title) }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.board.tick(cx);
        match self.next_move() {
            None => self.playing = false,
            Some(swap) if self.board.at_rest_for(cx) >= 0.0 => {
                self.board.aim(swap);
                let aimed = *self.aimed.get_or_insert(cx.now);
                if self.playing && cx.since(aimed) > AIMING + READING * self.caption(cx).map_or(0, String::len) as f32 {
                    self.forward(cx);
                }
            }
            Some(_) => {}
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let layout = BoardLayout::new(&self.board, cx);
        let place = format!("{} of {}", self.board.attempt().played(), self.moves.len());
        let status = Status { noun: "Moves played", place, stars: None, message: self.message(cx) };
        layout.draw_status(scene, &status, &self.board, cx);
        self.board.draw(scene, &layout.board, &Lit::Nothing, cx);
    }

    fn is_moving(&self, cx: &Context) -> bool {
        self.playing || self.board.is_moving(cx)
    }
}
