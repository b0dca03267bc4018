//! A lesson: a few small puzzles in which each move is lit and explained.

use std::sync::Arc;

use chainfall::chain::Move;

use super::journey_map::JourneyMap;
use super::layout::{BoardLayout, Status};
use super::lesson_parts::{self, Part};
use super::live_board::{Lit, LiveBoard};
use super::play::{Play, praise};
use crate::app::frame::{Dialog, Frame, Game, Words};
use crate::app::model::{Attempt, Ending, journey};
use crate::app::{Command, Context, Device, Input, Legend, Scope, Tool, Tune};
use crate::art::{Icon, Rect, Scene, Scenery, theme};

#[derive(Clone, Copy)]
pub enum Action {
    Undo,
    Restart,
    Next,
    Finish,
}

#[derive(Clone, Copy)]
enum Occasion {
    HowToPlay,
    /// The stage with this index follows.
    BeforeStage(usize),
    /// It was asked for from within that stage.
    InStage(usize),
}

pub struct Lesson {
    occasion: Occasion,
    parts: Vec<Part>,
    at: usize,
    live: LiveBoard,
}

fn board_of(part: &Part) -> LiveBoard {
    LiveBoard::new(Attempt::new(part.stack(), part.moves.len()))
}

impl Lesson {
    pub fn open_how_to_play(cx: &mut Context) {
        Self::open(Occasion::HowToPlay, lesson_parts::how_to_play(), cx);
    }

    pub fn open_before(stage: usize, cx: &mut Context) {
        Self::open(Occasion::BeforeStage(stage), lesson_parts::of_stage(stage), cx);
    }

    pub fn open_again(stage: usize, cx: &mut Context) {
        Self::open(Occasion::InStage(stage), lesson_parts::of_stage(stage), cx);
    }

    fn open(occasion: Occasion, parts: Vec<Part>, cx: &mut Context) {
        match parts.first().map(board_of) {
            Some(live) => cx.open(Frame::new(Self { occasion, parts, at: 0, live })),
            None => occasion.finish(cx),
        }
    }

    /// The move to make and its words, while the player keeps to the lesson's way.
    fn guidance(&self) -> Option<(Move, &'static str)> {
        let part = &self.parts[self.at];
        let played = self.live.attempt().moves();
        let next = *part.solution().strip_prefix(played.as_slice())?.first()?;
        Some((next, part.moves[played.len()].2))
    }

    fn lit(&self) -> Lit {
        self.guidance().map_or(Lit::Nothing, |(swap, _)| Lit::Pair(swap))
    }

    fn message(&self, cx: &Context) -> Option<String> {
        let Some((_, words)) = self.guidance() else {
            let is_astray = !self.live.attempt().stack().is_cleared();
            return is_astray.then(|| "That is not the lit move. No harm done: take it back.".into());
        };
        let key = cx.key_name(Command::Act).unwrap_or_default();
        let [swap, drag] = match cx.device {
            Device::Touch => ["Tap the lit pair to swap it.", "Drag the lit ring to the left."].map(String::from),
            Device::Mouse => ["Click the lit pair to swap it.", "Drag the lit ring to the left."].map(String::from),
            _ => [format!("Move onto the lit pair and press {key}."), "Swap the lit ring with the gap.".into()],
        };
        Some(words.replace("{swap}", &swap).replace("{drag}", &drag))
    }
}

impl Occasion {
    fn finish(self, cx: &mut Context) {
        match self {
            Self::HowToPlay => JourneyMap::open(cx),
            Self::BeforeStage(stage) => Play::open(Arc::clone(&journey::stages()[stage].set), None, cx),
            Self::InStage(_) => {}
        }
    }
}

impl Game for Lesson {
    type Action = Action;

    const SCOPE: Scope = Scope::Puzzles;
    const TUNE: Tune = Tune::Puzzle;

    fn title(&self) -> String {
        match self.occasion {
            Occasion::HowToPlay => "How to play".into(),
            Occasion::BeforeStage(stage) | Occasion::InStage(stage) => journey::stages()[stage].set.title(),
        }
    }

    fn scenery(&self) -> Scenery {
        match self.occasion {
            Occasion::HowToPlay => Scenery::DUSK,
            Occasion::BeforeStage(stage) | Occasion::InStage(stage) => Scenery::of_stage(stage),
        }
    }

    fn tools(&self, _cx: &Context) -> Vec<Tool<Action>> {
        vec![
            Tool::new("Undo", Icon::UNDO, Command::Undo, Action::Undo).enabled(self.live.attempt().can_undo()),
            Tool::new("Skip lesson", Icon::SKIP, Command::Next, Action::Finish),
        ]
    }

    fn tool_places(&self, count: usize, cx: &Context) -> Vec<Rect> {
        BoardLayout::new(&self.live, cx).tool_places(count)
    }

    fn dialog(&self, cx: &Context) -> Option<Dialog<Action>> {
        let layout = BoardLayout::new(&self.live, cx);
        let dialog = match self.live.shown_ending(cx)? {
            Ending::Won => {
                let (label, action) = match self.occasion {
                    _ if self.at + 1 < self.parts.len() => ("Go on", Action::Next),
                    Occasion::HowToPlay => ("To the Journey", Action::Finish),
                    Occasion::BeforeStage(_) | Occasion::InStage(_) => ("Your turn", Action::Finish),
                };
                let words =
                    Words::new("That's it!").triumphant(true).remark(praise::feat(self.live.chain(cx)), theme::MUTED);
                Dialog::card(words, vec![Tool::plain(label, Icon::PLAY, action)], |height| layout.card(height))
            }
            Ending::OutOfMoves => {
                layout.bar(vec![Tool::new("Try again", Icon::RESTART, Command::Restart, Action::Restart)])
            }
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
                self.at += 1;
                self.live = board_of(&self.parts[self.at]);
            }
            Action::Finish => {
                cx.close();
                self.occasion.finish(cx);
            }
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.live.tick(cx);
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let layout = BoardLayout::new(&self.live, cx);
        let place = format!("{} of {}", self.at + 1, self.parts.len());
        self.live.draw(scene, &layout.board, &self.lit(), cx);
        layout.draw_status(
            scene,
            &Status { noun: "Lesson", place, stars: None, message: self.message(cx) },
            &self.live,
            cx,
        );
    }

    fn is_moving(&self, cx: &Context) -> bool {
        self.live.is_moving(cx)
    }

    fn legends(&self) -> &'static [Legend] {
        LiveBoard::LEGENDS
    }
}
