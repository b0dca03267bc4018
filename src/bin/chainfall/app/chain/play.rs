//! Playing a set, one puzzle after another.

use std::sync::Arc;
use std::time::Duration;

use chainfall::Puzzle;
use chainfall::solve::DEFAULT_MAX_MOVES;

use super::hint::Hint;
use super::layout::{BoardLayout, Status};
use super::live_board::{Lit, LiveBoard};
use super::picker::Picker;
use super::replay::Replay;
use super::results::Results;
use super::share::Share;
use super::waiting::Ordered;
use crate::app::frame::{Dialog, Frame, Game, Stopwatch, Words};
use crate::app::model::job::{Complete, Completion};
use crate::app::model::{Attempt, ChainSitting, Ending, Kind, Playlist, SittingId, move_limit};
use crate::app::{Command, Context, Input, Legend, Scope, Task, Tool, Tune};
use crate::art::{Icon, Rect, Scene, theme};
use crate::words::counted;

/// The window sleeps while the player thinks. A longer sleep than this is taken for time away.
const LONGEST_THOUGHT: Duration = Duration::from_secs(120);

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
    Share(Share),
}

/// The search for a limit or a solution that the puzzle came without.
enum Search {
    Running(Task<Complete>),
    Settled,
    NoWin,
    Failed,
}

pub struct Play {
    set: Arc<Playlist>,
    id: SittingId,
    at: usize,
    /// The puzzle at `at`, with any limit and solution that a search has found for it.
    puzzle: Puzzle,
    search: Search,
    live: LiveBoard,
    hint: Option<Hint>,
    stopwatch: Stopwatch,
    /// The time spent on the puzzle that is not yet in its record.
    spent: Duration,
    /// The set that follows a fresh one, made while this one is played.
    next_set: Option<Ordered>,
}

impl Play {
    /// Opens the screen on puzzle `at` of a set, or else where the set was left.
    pub fn open(set: Arc<Playlist>, at: Option<usize>, cx: &mut Context) {
        let progress = cx.progress();
        let left_at = progress.chain_sitting(&set).and_then(|sitting| progress.place_to_resume(sitting));
        let at = at.or(left_at).or(progress.first_unsolved(&set)).unwrap_or(0);
        Self::open_carrying(Ordered::following(&set, cx), set, at, cx);
    }

    /// The same, with the next set already under way.
    pub fn open_carrying(next_set: Option<Ordered>, set: Arc<Playlist>, at: usize, cx: &mut Context) {
        let at = at.min(set.puzzles.len().saturating_sub(1));
        let Some(puzzle) = set.puzzles.get(at).cloned() else { return };
        let stored = cx.progress().chain_sitting(&set).and_then(|sitting| sitting.tries.get(&at).cloned());
        let attempt = Attempt::resumed(puzzle.stack(), move_limit(&puzzle), &stored.unwrap_or_default());
        let is_whole = puzzle.moves().is_some() && puzzle.winning_solution().is_some();
        let search = if is_whole { Search::Settled } else { Search::Running(cx.start(Complete(puzzle.clone()))) };
        cx.open(Frame::new(Self {
            id: ChainSitting::id_of(&set),
            set,
            at,
            puzzle,
            search,
            live: LiveBoard::new(attempt),
            hint: None,
            stopwatch: Stopwatch::default(),
            spent: Duration::ZERO,
            next_set,
        }));
    }

    fn is_won(&self) -> bool {
        self.live.attempt().ending() == Some(Ending::Won)
    }

    /// Lets something change the attempt, and stores what it did. A win counts from the move that makes it, so leaving
    /// in mid-chain loses nothing.
    fn change(&mut self, cx: &mut Context, change: impl FnOnce(&mut LiveBoard, &mut Context)) {
        let before = self.live.attempt().to_try();
        change(&mut self.live, cx);
        if self.live.attempt().to_try() == before {
            return;
        }
        self.hint = None;
        let stack = self.puzzle.stack();
        if self.live.attempt().played() < before.played {
            cx.record(move |progress| progress.count(stack, |record| record.undos = record.undos.saturating_add(1)));
        }
        self.store_time(cx);
        if self.is_won() {
            let set = Arc::clone(&self.set);
            let moves = self.live.attempt().moves();
            let (at, today) = (self.at, cx.today);
            cx.record(move |progress| progress.add_win(&set, at, &moves, today));
        } else {
            self.store_try(cx);
        }
    }

    fn store_try(&self, cx: &mut Context) {
        let set = Arc::clone(&self.set);
        let at = self.at;
        let latest = self.live.attempt().to_try();
        cx.record(move |progress| progress.keep_try(&set, at, latest.clone()));
    }

    fn store_time(&mut self, cx: &mut Context) {
        self.spent += self.stopwatch.lap(cx.now).min(LONGEST_THOUGHT);
        let seconds = self.spent.as_secs() as u32;
        self.spent -= Duration::from_secs(seconds.into());
        let stack = self.puzzle.stack();
        if seconds > 0 && !cx.progress().has_solved(&self.puzzle) {
            cx.record(move |progress| {
                progress.count(stack, |record| record.seconds = record.seconds.saturating_add(seconds));
            });
        }
    }

    fn go_on(&mut self, cx: &mut Context) {
        let set = Arc::clone(&self.set);
        cx.close();
        if self.at + 1 < set.puzzles.len() {
            Self::open_carrying(self.next_set.take(), set, self.at + 1, cx);
        } else {
            cx.open(Results::new(set, self.next_set.take()));
        }
    }

    fn show_solution(&mut self, cx: &mut Context) {
        match (self.puzzle.winning_solution(), &self.search) {
            (Some(moves), _) => {
                let stack = self.puzzle.stack();
                cx.record(move |progress| progress.count(stack, |record| record.see_solution()));
                Replay::open("Solution", stack, moves.to_vec(), cx);
            }
            (None, Search::Running(_)) => cx.say("Still searching for a solution…"),
            (None, Search::Failed) => {
                self.search = Search::Running(cx.start(Complete(self.puzzle.clone())));
                cx.say("Searching for a solution again…");
            }
            (None, _) => cx.say("No solution to this puzzle was found"),
        }
    }

    fn follow_search(&mut self, cx: &mut Context) {
        let Search::Running(task) = &self.search else { return };
        self.search = match task.take() {
            None => return,
            Some(Ok(Completion::Found(puzzle))) => {
                if puzzle.moves() != self.puzzle.moves() {
                    self.live.set_limit(move_limit(&puzzle));
                    self.hint = None;
                }
                self.puzzle = puzzle;
                Search::Settled
            }
            Some(Ok(Completion::NoWin)) => Search::NoWin,
            Some(Ok(Completion::GaveUp)) => Search::Settled,
            Some(Err(failure)) => {
                cx.say(format!("{failure}, so this puzzle is unchecked. Show solution tries again"));
                Search::Failed
            }
        };
    }

    fn message(&self, cx: &Context) -> Option<String> {
        let attempt = self.live.attempt();
        match (&self.hint, &self.search) {
            (Some(hint), _) => Some(hint.message()),
            _ if self.is_won() => None,
            (None, Search::NoWin) => {
                let limit = self.puzzle.moves().unwrap_or(DEFAULT_MAX_MOVES);
                Some(format!("Beware: this puzzle cannot be won within {}.", counted(limit, "move")))
            }
            _ if self.live.shown_ending(cx).is_some() => Some("Out of moves. Take back as many as you like.".into()),
            // The goal, for a player who has skipped the lesson and has yet to win.
            _ if !attempt.can_undo() && cx.progress().wins() == 0 => {
                Some("Line up three alike to clear them. Clear every block before your moves run out.".into())
            }
            _ => None,
        }
    }

    fn lit(&self) -> Lit {
        self.hint.as_ref().map(Hint::lit).unwrap_or_default()
    }
}

/// The heading and the line of a win's dialog.
pub fn words_of_a_win(chain: usize) -> Words {
    let praise = match chain {
        ..=3 => "Nice!",
        4..=5 => "Great!",
        6..=7 => "Superb!",
        8..=9 => "Dazzling!",
        _ => "Legendary!",
    };
    let feat = if chain > 1 { format!("Cleared with a chain of {chain}") } else { "Cleared".into() };
    Words::new(praise).triumphant(true).remark(feat, theme::MUTED)
}

impl Game for Play {
    type Action = Action;

    const SCOPE: Scope = Scope::Puzzles;
    const TUNE: Tune = Tune::Puzzle;

    fn title(&self) -> String {
        self.set.title()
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
        let replay = match self.live.attempt().ending() {
            Some(Ending::OutOfMoves) => Tool::new("Replay my try", Icon::PLAY, Command::Replay, Action::ReplayTry),
            _ => Tool::new("Replay my win", Icon::PLAY, Command::Replay, Action::ReplayWin)
                .enabled(cx.progress().has_solved(&self.puzzle)),
        };
        let share = |label, icon, command, share| Tool::new(label, icon, command, Action::Share(share));
        vec![
            Tool::new("Show solution", Icon::EYE, Command::Solution, Action::Solution),
            replay,
            Tool::new("All puzzles", Icon::GRID, Command::Browse, Action::Browse),
            share("Save this set", Icon::SAVE, Command::SaveSet, Share::Pack),
            share("Save a GIF", Icon::PICTURE, Command::SaveGif, Share::Gif),
            share("Save a picture", Icon::PICTURE, Command::SavePicture, Share::Png),
            share("Copy share code", Icon::COPY, Command::Copy, Share::Copy),
            share("Paste share code", Icon::COPY, Command::Paste, Share::Paste),
        ]
    }

    fn dialog(&self, cx: &Context) -> Option<Dialog<Action>> {
        let layout = BoardLayout::new(&self.live, cx);
        let dialog = match self.live.shown_ending(cx)? {
            Ending::Won => {
                let onward = if self.at + 1 < self.set.puzzles.len() { "Next puzzle" } else { "Results" };
                let choices = vec![
                    Tool::plain(onward, Icon::PLAY, Action::Next),
                    Tool::plain("Watch again", Icon::EYE, Action::ReplayWin),
                ];
                Dialog::card(words_of_a_win(self.live.chain(cx)), choices, |height| layout.card(height))
            }
            Ending::OutOfMoves => layout.bar(vec![
                Tool::new("Undo", Icon::UNDO, Command::Undo, Action::Undo),
                Tool::new("Restart", Icon::RESTART, Command::Restart, Action::Restart),
                Tool::new("Replay", Icon::EYE, Command::Replay, Action::ReplayTry),
                Tool::new("Hint", Icon::HINT, Command::Hint, Action::Hint),
            ]),
        };
        Some(dialog.aged(self.live.at_rest_for(cx)))
    }

    fn board_input(&mut self, input: &Input, cx: &mut Context) {
        let board = BoardLayout::new(&self.live, cx).board;
        let lit = self.lit();
        self.change(cx, |live, cx| live.input(input, &board, &lit, cx));
    }

    fn let_go(&mut self) {
        self.live.let_go();
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        let stack = self.puzzle.stack();
        let attempt = self.live.attempt();
        match action {
            Action::Undo => self.change(cx, LiveBoard::undo),
            Action::Redo => self.change(cx, LiveBoard::redo),
            Action::Restart => self.change(cx, LiveBoard::restart),
            Action::Hint => Hint::ask(&mut self.hint, &self.puzzle, attempt, cx),
            Action::Next => self.go_on(cx),
            Action::Solution => self.show_solution(cx),
            Action::ReplayWin => {
                let stored = cx.progress().record(stack).win.clone().unwrap_or_default();
                let moves = if self.is_won() { attempt.moves() } else { stored };
                Replay::open("Your win", stack, moves, cx);
            }
            Action::ReplayTry => Replay::open("Your try", stack, attempt.moves(), cx),
            Action::Browse => cx.replace(Picker::new(Arc::clone(&self.set), self.at)),
            Action::Share(share) => share.start(&self.set, self.at, &self.puzzle, cx),
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        self.stopwatch.lap(cx.now);
        if !self.is_won() {
            self.store_try(cx);
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        self.store_time(cx);
        self.stopwatch.stop();
    }

    fn tick(&mut self, cx: &mut Context) {
        self.spent += self.stopwatch.lap(cx.now).min(LONGEST_THOUGHT);
        self.live.tick(cx);
        self.follow_search(cx);
        let stack = self.puzzle.stack();
        if let Some(told @ 1..) = self.hint.as_mut().map(Hint::tick) {
            cx.record(move |progress| progress.count(stack, |record| record.hints = record.hints.saturating_add(told)));
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let layout = BoardLayout::new(&self.live, cx);
        let winning_now = self.is_won() && self.live.shown_ending(cx).is_none();
        let status = Status {
            noun: if self.puzzle.name().is_empty() { "Puzzle" } else { self.puzzle.name() },
            place: format!("{} of {}", self.at + 1, self.set.puzzles.len()),
            solved: cx.progress().has_solved(&self.puzzle) && !winning_now,
            message: self.message(cx),
        };
        layout.draw_status(scene, &status, &self.live, cx);
        self.live.draw(scene, &layout.board, &self.lit(), cx);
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
