//! Playing a set, one puzzle after another.

mod checking;
mod panels;
pub mod praise;
mod tally;

use std::sync::Arc;

use chainfall::Puzzle;
use chainfall::chain::Move;
use checking::{Check, Effort};
use tally::Tally;

use super::editor::Editor;
use super::hint::Hint;
use super::layout::BoardLayout;
use super::lesson::Lesson;
use super::live_board::LiveBoard;
use super::picker::Picker;
use super::replay::Replay;
use super::results::Results;
use super::share::Share;
use super::training;
use super::waiting::Sequel;
use crate::app::frame::{Dialog, Frame, Game};
use crate::app::model::{Attempt, ChainSitting, Ending, Kind, Playlist, SittingId, move_limit};
use crate::app::prompts::Notes;
use crate::app::{Command, Context, Effect, Input, Legend, Scope, Tool, Tune};
use crate::art::{Icon, Rect, Scene, Scenery};

/// An author's hint that is longer than this gets a screen of its own.
const SHORT_HINT: usize = 80;

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Undo,
    Redo,
    Restart,
    Hint,
    Next,
    Solution,
    ReplayWin,
    ReplayTry,
    Browse,
    Lesson(usize),
    Keep,
    LetGo,
    Edit,
    Share(Share),
}

pub struct Play {
    set: Arc<Playlist>,
    id: SittingId,
    at: usize,
    /// The puzzle at `at`, with any limit and solution that a search has found for it.
    puzzle: Puzzle,
    check: Check,
    live: LiveBoard,
    hint: Option<Hint>,
    /// The author's hint comes before ours, once.
    has_authors_hint: bool,
    shows_authors_hint: bool,
    tally: Tally,
    /// Set while the board shows the first win that the puzzle has had.
    first_win: Option<Effort>,
    sequel: Sequel,
}

impl Play {
    /// Opens the screen on puzzle `at` of a set, or else where the set was left.
    pub fn open(set: Arc<Playlist>, at: Option<usize>, cx: &mut Context) {
        let at = at.unwrap_or_else(|| cx.progress().place_in(&set));
        Self::open_carrying(Sequel::of(&set, cx), set, at, cx);
    }

    /// The same, with what follows the set already under way.
    pub fn open_carrying(sequel: Sequel, set: Arc<Playlist>, at: usize, cx: &mut Context) {
        let at = at.min(set.puzzles.len().saturating_sub(1));
        let Some(puzzle) = set.puzzles.get(at).cloned() else { return };
        let stored = cx.progress().chain_sitting(&set).and_then(|sitting| sitting.tries.get(&at).cloned());
        let attempt = Attempt::resumed(puzzle.stack(), move_limit(&puzzle), &stored.unwrap_or_default());
        let play = Self {
            id: ChainSitting::id_of(&set),
            at,
            check: Check::start(&puzzle, cx),
            live: LiveBoard::new(attempt),
            hint: None,
            has_authors_hint: !puzzle.hint().trim().is_empty(),
            shows_authors_hint: false,
            tally: Tally::new(&puzzle, set.kind),
            first_win: None,
            sequel,
            set,
            puzzle,
        };
        cx.open(Frame::new(play));
    }

    fn is_won(&self) -> bool {
        self.live.attempt().ending() == Some(Ending::Won)
    }

    /// Lets something change the attempt, and stores what it did.
    fn change(&mut self, cx: &mut Context, change: impl FnOnce(&mut LiveBoard, &mut Context)) {
        let before = self.live.attempt().to_try();
        change(&mut self.live, cx);
        if self.live.attempt().to_try() == before {
            return;
        }
        self.hint = None;
        self.shows_authors_hint = false;
        self.first_win = None;
        self.tally.moves_changed(self.live.attempt().played() < before.played, cx);
        if self.is_won() { self.store_win(cx) } else { self.store_try(cx) }
    }

    /// A win counts from the move that makes it, so leaving in mid-chain loses nothing.
    fn store_win(&mut self, cx: &mut Context) {
        let moves = self.live.attempt().moves();
        if !cx.progress().has_solved(&self.puzzle) {
            self.first_win = Some(Effort::start(&self.puzzle, moves.len(), cx));
        }
        self.tally.rate(true, cx);
        let set = Arc::clone(&self.set);
        let at = self.at;
        let today = cx.today;
        cx.record(move |progress| progress.add_win(&set, at, &moves, today));
    }

    fn store_try(&self, cx: &mut Context) {
        let set = Arc::clone(&self.set);
        let at = self.at;
        let latest = self.live.attempt().to_try();
        cx.record(move |progress| progress.keep_try(&set, at, latest.clone()));
    }

    fn go_on(&mut self, cx: &mut Context) {
        let set = Arc::clone(&self.set);
        cx.close();
        if set.is_training() {
            self.tally.rate(false, cx);
            let id = self.id;
            cx.record(move |progress| progress.end_sitting(id));
            training::go_on(self.sequel.take(cx), cx);
        } else if self.at + 1 < set.puzzles.len() {
            Self::open_carrying(std::mem::take(&mut self.sequel), set, self.at + 1, cx);
        } else {
            cx.open(Results::new(set, std::mem::take(&mut self.sequel)));
        }
    }

    fn ask_for_a_hint(&mut self, cx: &mut Context) {
        self.shows_authors_hint = false;
        if !std::mem::take(&mut self.has_authors_hint) {
            Hint::ask(&mut self.hint, &self.puzzle, self.live.attempt(), cx);
            return self.count_hints(cx);
        }
        cx.sound(Effect::Hint);
        self.tally.hints(1, cx);
        match self.puzzle.hint() {
            long if long.len() > SHORT_HINT => cx.open(Notes::new("The author's hint", vec![long.into()])),
            _ => self.shows_authors_hint = true,
        }
    }

    fn count_hints(&mut self, cx: &mut Context) {
        if let Some(told @ 1..) = self.hint.as_mut().map(Hint::tick) {
            self.tally.hints(told, cx);
        }
    }

    fn show_solution(&mut self, cx: &mut Context) {
        match (self.puzzle.winning_solution(), &self.check) {
            (Some(moves), _) => {
                self.tally.solution_seen(cx);
                self.replay("Solution", moves.to_vec(), cx);
            }
            (None, Check::Running(_)) => cx.say("Still searching for a solution…"),
            (None, Check::Failed) => {
                self.check = Check::start(&self.puzzle, cx);
                cx.say("Searching for a solution again…");
            }
            (None, _) => cx.say("No solution to this puzzle was found"),
        }
    }

    fn replay(&self, title: &'static str, moves: Vec<Move>, cx: &mut Context) {
        Replay::open(title, self.puzzle.stack(), moves, self.scenery(), cx);
    }

    fn keep(&self, is_kept: bool, cx: &mut Context) {
        let puzzle = self.puzzle.clone();
        cx.record(move |progress| {
            progress.kept.retain(|kept| kept.stack() != puzzle.stack());
            progress.kept.extend(is_kept.then(|| puzzle.clone()));
        });
        cx.say(if is_kept { "Kept. You will find it under Packs" } else { "Taken out of Kept" });
    }
}

impl Game for Play {
    type Action = Action;

    const SCOPE: Scope = Scope::Puzzles;
    const TUNE: Tune = Tune::Puzzle;

    fn title(&self) -> String {
        self.set.title()
    }

    fn scenery(&self) -> Scenery {
        super::scenery_of(self.set.kind)
    }

    fn tools(&self, cx: &Context) -> Vec<Tool<Action>> {
        let attempt = self.live.attempt();
        let onward = if cx.progress().has_solved(&self.puzzle) { "Next" } else { "Skip" };
        vec![
            Tool::new("Undo", Icon::UNDO, Command::Undo, Action::Undo).enabled(attempt.can_undo()),
            Tool::new("Redo", Icon::REDO, Command::Redo, Action::Redo).enabled(attempt.can_redo()),
            Tool::new("Restart", Icon::RESTART, Command::Restart, Action::Restart).enabled(attempt.can_undo()),
            Tool::new("Hint", Icon::HINT, Command::Hint, Action::Hint).enabled(!self.is_won()),
            Tool::new(onward, Icon::SKIP, Command::Next, Action::Next),
        ]
    }

    fn tool_places(&self, count: usize, cx: &Context) -> Vec<Rect> {
        BoardLayout::new(&self.live, cx).tool_places(count)
    }

    fn further_actions(&self, cx: &Context) -> Vec<Tool<Action>> {
        self.menu_entries(cx)
    }

    fn dialog(&self, cx: &Context) -> Option<Dialog<Action>> {
        self.end_dialog(cx)
    }

    fn board_input(&mut self, input: &Input, cx: &mut Context) {
        let board = BoardLayout::new(&self.live, cx).board;
        let lit = self.lit(cx);
        self.change(cx, |live, cx| live.input(input, &board, &lit, cx));
    }

    fn let_go(&mut self) {
        self.live.let_go();
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Undo => self.change(cx, LiveBoard::undo),
            Action::Redo => self.change(cx, LiveBoard::redo),
            Action::Restart => self.change(cx, LiveBoard::restart),
            Action::Hint => self.ask_for_a_hint(cx),
            Action::Next => self.go_on(cx),
            Action::Solution => self.show_solution(cx),
            Action::ReplayWin if self.is_won() => self.replay("Your win", self.live.attempt().moves(), cx),
            Action::ReplayWin => {
                self.replay("Your win", cx.progress().record(self.puzzle.stack()).win.clone().unwrap_or_default(), cx)
            }
            Action::ReplayTry => self.replay("Your try", self.live.attempt().moves(), cx),
            Action::Browse => cx.replace(Picker::new(Arc::clone(&self.set), self.at)),
            Action::Lesson(stage) => Lesson::open_again(stage, cx),
            Action::Keep | Action::LetGo => self.keep(action == Action::Keep, cx),
            Action::Edit => {
                // The editor marks the solution on the board.
                self.tally.solution_seen(cx);
                Editor::open(Some(&self.puzzle), None, cx);
            }
            Action::Share(share) => {
                if share == Share::Gif && self.puzzle.winning_solution().is_some() {
                    self.tally.solution_seen(cx);
                }
                share.start(&self.set, self.at, &self.puzzle, cx);
            }
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        self.tally.run_clock(cx);
        if !self.is_won() {
            self.store_try(cx);
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        self.tally.stop_clock(cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        self.tally.run_clock(cx);
        self.live.tick(cx);
        self.count_hints(cx);
        self.first_win.iter_mut().for_each(Effort::tick);
        if let Some(puzzle) = self.check.tick(cx) {
            if puzzle.moves() != self.puzzle.moves() {
                self.live.set_limit(move_limit(&puzzle));
                self.hint = None;
            }
            self.puzzle = puzzle;
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let layout = BoardLayout::new(&self.live, cx);
        self.live.draw(scene, &layout.board, &self.lit(cx), cx);
        layout.draw_status(scene, &self.status(cx), &self.live, cx);
    }

    fn back(&mut self, cx: &mut Context) -> bool {
        let has_picker = self.set.kind == Kind::Pack && self.set.puzzles.len() > 1;
        if has_picker {
            self.act(Action::Browse, cx);
        }
        has_picker
    }

    fn is_moving(&self, cx: &Context) -> bool {
        self.live.is_moving(cx)
    }

    fn legends(&self) -> &'static [Legend] {
        LiveBoard::LEGENDS
    }

    fn sitting(&self) -> Option<SittingId> {
        Some(self.id)
    }
}
