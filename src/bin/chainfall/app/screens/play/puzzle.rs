//! Playing a set, one puzzle after another.

use std::sync::Arc;

use chainfall::Puzzle;
use chainfall::chain::Move;
use chainfall::explain::{self, Idea, Technique, Wording};

use super::checking::Check;
use super::hint::Hint;
use super::share::Share;
use super::tally::{BETWEEN_RECORDS, Tally};
use crate::app::model::{Attempt, Ending, Mode, Order, Playlist, SittingId, WayOn, authoring, move_limit, training};
use crate::app::shell::{About, Command, Context, Dealing, Effect, Input, Occasion, Request, Route, Screen, Task};
use crate::app::ui::{BoardLayout, Dialog, Game, Notes, PuzzleBoard, Spoiler, Tool};
use crate::art::{Icon, Rect, Scene};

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
    Keep(bool),
    Edit,
    Share(Share),
    ShowOff,
    Paste,
    Practice(Technique),
    WinBack,
}

pub struct Play {
    pub(super) set: Arc<Playlist>,
    pub(super) at: usize,
    /// The puzzle at `at`, with any limit and solution that a search has found for it.
    pub(super) puzzle: Puzzle,
    pub(super) check: Check,
    pub(super) board: PuzzleBoard,
    pub(super) hint: Option<Hint>,
    /// The author's hint comes before ours, once.
    has_authors_hint: bool,
    pub(super) shows_authors_hint: bool,
    tally: Tally,
    /// The puzzle's effort, while the board shows the first win that it has had.
    pub(super) first_win: Option<u32>,
    /// The main idea of the win that the board shows.
    pub(super) trick: Option<Idea>,
    spoiler: Task<Spoiler>,
    appraisal: Task<authoring::Appraisal>,
    sharing: Task<Share>,
    sets_ahead: Vec<Dealing>,
}

impl Play {
    pub fn new(set: Arc<Playlist>, at: Option<usize>, cx: &mut Context) -> Option<Self> {
        let at = at.unwrap_or_else(|| cx.progress().place_in(&set)).min(set.puzzles.len().checked_sub(1)?);
        let puzzle = set.puzzles[at].clone();
        let attempt = Attempt::resumed(puzzle.stack(), move_limit(&puzzle), &cx.progress().moves_on(&set, at));
        let mut play = Self {
            at,
            check: Check::start(&puzzle, cx),
            board: PuzzleBoard::new(attempt),
            hint: None,
            has_authors_hint: !puzzle.hint().trim().is_empty(),
            shows_authors_hint: false,
            tally: Tally::new(&puzzle, &set),
            first_win: None,
            trick: None,
            spoiler: Task::default(),
            appraisal: Task::default(),
            sharing: Task::default(),
            sets_ahead: Vec::new(),
            set,
            puzzle,
        };
        // This comes first, so that the sets ahead avoid the puzzle.
        let fingerprint = play.puzzle.stack().fingerprint();
        cx.record(move |progress| progress.note_seen([fingerprint]));
        play.store_moves(cx);
        play.sets_ahead =
            play.set.policy().orders_ahead(cx.progress()).into_iter().map(|order| cx.deal(order)).collect();
        Some(play)
    }

    pub(super) fn is_won(&self) -> bool {
        self.board.attempt().ending() == Some(Ending::Won)
    }

    /// Lets something change the attempt, and stores what it did.
    fn change(&mut self, cx: &mut Context, change: impl FnOnce(&mut PuzzleBoard, &mut Context)) {
        let before = self.board.attempt().stored_moves();
        change(&mut self.board, cx);
        if self.board.attempt().stored_moves() == before {
            return;
        }
        self.hint = None;
        self.shows_authors_hint = false;
        self.first_win = None;
        self.tally.moves_changed(self.board.attempt().played() < before.played, cx);
        if self.is_won() { self.store_win(cx) } else { self.store_moves(cx) }
    }

    /// A win counts from the move that makes it, so leaving in mid-chain loses nothing.
    fn store_win(&mut self, cx: &mut Context) {
        let moves = self.board.attempt().moves();
        let own_win = Puzzle::new(self.puzzle.stack(), self.puzzle.moves(), Some(moves.clone())).ok();
        // A trap is a move that the winner did not make.
        self.trick = own_win.and_then(|win| {
            let main = explain::main_idea(&win, Wording::Symbols);
            main.into_iter().chain(explain::ideas(&win, Wording::Symbols)).find(|idea| idea.move_number.is_some())
        });
        if !cx.progress().has_solved(&self.puzzle) {
            // Until the effort is worked out, each move after the first is taken to make it six times harder.
            self.first_win = Some(6u32.saturating_pow(moves.len() as u32 - 1));
            self.appraisal = cx.start(authoring::Appraise(self.puzzle.clone()));
        }
        let set = Arc::clone(&self.set);
        let at = self.at;
        let today = cx.today;
        cx.record(move |progress| progress.add_win(&set, at, &moves, today));
    }

    fn store_moves(&self, cx: &mut Context) {
        let set = Arc::clone(&self.set);
        let at = self.at;
        let latest = self.board.attempt().stored_moves();
        let seen = cx.progress().moves_on(&set, at);
        cx.record(move |progress| progress.keep_moves(&set, at, &seen, latest.clone()));
    }

    fn go_on(&self, cx: &mut Context) {
        let policy = self.set.policy();
        if self.at + 1 < self.set.puzzles.len() {
            return cx.replace(Route::play(&self.set, Some(self.at + 1)));
        }
        if policy.is_endless() {
            self.tally.skip(cx);
            let id = SittingId::of_set(&self.set);
            cx.record(move |progress| progress.end_sitting(id));
        }
        match policy.way_on(cx.progress()) {
            WayOn::NextSet(order) if policy.is_endless() => cx.replace(Route::order(order)),
            WayOn::NextStage(stage) if policy.is_endless() => cx.replace(Route::stage(stage, cx.progress())),
            WayOn::Done if policy.is_endless() => cx.close(),
            _ => cx.replace(Route::Results(Arc::clone(&self.set))),
        }
    }

    fn ask_for_a_hint(&mut self, cx: &mut Context) {
        self.shows_authors_hint = false;
        if !std::mem::take(&mut self.has_authors_hint) {
            Hint::ask(&mut self.hint, &self.puzzle, self.board.attempt(), cx);
            return self.count_hints(cx);
        }
        cx.sound(Effect::Hint);
        self.tally.hints(1, cx);
        self.shows_authors_hint = !Notes::tell_if_long(self.puzzle.hint(), cx);
    }

    fn count_hints(&mut self, cx: &mut Context) {
        if let Some(told @ 1..) = self.hint.as_mut().map(|hint| hint.tick(cx)) {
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
        cx.open(Route::Replay { title: title.into(), stack: self.puzzle.stack(), moves });
    }

    /// The stars that help would now cost.
    pub(super) fn cost_of_help(&self, cx: &Context) -> u8 {
        cx.progress().record(&self.puzzle).cost_of_help()
    }

    fn ask_to_spoil(&mut self, spoiler: Spoiler, cx: &mut Context) {
        self.spoiler = spoiler.ask(self.cost_of_help(cx), "A mirrored retry can win stars back.", cx);
    }

    fn spoil(&mut self, spoiler: Spoiler, cx: &mut Context) {
        self.tally.solution_seen(cx);
        match spoiler {
            Spoiler::Gif => Share::Gif.start(&self.set, self.at, &self.puzzle, cx),
            Spoiler::Editor => cx.open_new_draft(Some(self.puzzle.clone().into()), None),
        }
    }
}

impl Game for Play {
    type Action = Action;

    fn tools(&self, cx: &Context) -> Vec<Tool<Action>> {
        let attempt = self.board.attempt();
        let onward = if cx.progress().has_solved(&self.puzzle) { "Next" } else { "Skip" };
        vec![
            Tool::new("Undo", Icon::UNDO, Command::Undo, Action::Undo).enabled(attempt.can_undo()),
            Tool::new("Redo", Icon::REDO, Command::Redo, Action::Redo).enabled(attempt.can_redo()),
            Tool::new("Restart", Icon::RESTART, Command::Restart, Action::Restart).enabled(attempt.can_undo()),
            Tool::new("Hint", Icon::HINT, Command::Hint, Action::Hint)
                .enabled(!self.is_won())
                .costing(self.cost_of_help(cx)),
            Tool::new(onward, Icon::SKIP, Command::Next, Action::Next),
        ]
    }

    fn tool_places(&self, count: usize, cx: &Context) -> Vec<Rect> {
        BoardLayout::new(&self.board, cx).tool_places(count)
    }

    fn further_actions(&self, cx: &Context) -> Vec<Tool<Action>> {
        self.menu_entries(cx)
    }

    fn dialog(&self, cx: &Context) -> Option<Dialog<Action>> {
        self.end_dialog(cx)
    }

    fn let_go(&mut self) {
        self.board.let_go();
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Undo => self.change(cx, PuzzleBoard::undo),
            Action::Redo => self.change(cx, PuzzleBoard::redo),
            Action::Restart => self.change(cx, PuzzleBoard::restart),
            Action::Hint => self.ask_for_a_hint(cx),
            Action::Next => self.go_on(cx),
            Action::Solution => self.show_solution(cx),
            Action::ReplayWin if self.is_won() => self.replay("Your win", self.board.attempt().moves(), cx),
            Action::ReplayWin => {
                self.replay("Your win", cx.progress().record(&self.puzzle).win.clone().unwrap_or_default(), cx)
            }
            Action::ReplayTry => self.replay("Your try", self.board.attempt().moves(), cx),
            Action::Browse => cx.replace(Route::picker(&self.set, Some(self.at))),
            Action::Lesson(stage) => cx.open(Route::lesson(Occasion::InStage(stage))),
            Action::Keep(is_kept) => cx.set_kept(self.puzzle.clone().into(), is_kept),
            Action::Edit => self.ask_to_spoil(Spoiler::Editor, cx),
            Action::Practice(technique) => {
                cx.open(Route::order(Order::Practice(technique, training::level(cx.progress()))))
            }
            // A retry that fell short is tried again in its own place.
            Action::WinBack if self.set.mode == Mode::Retry => {
                cx.replace(Route::order(Order::Retry(self.puzzle.disguised())))
            }
            Action::WinBack => cx.open(Route::order(Order::Retry(self.puzzle.clone()))),
            Action::ShowOff => self.sharing = Share::ask(cx),
            Action::Paste => cx.request(Request::Paste),
            Action::Share(Share::Gif) if self.puzzle.winning_solution().is_some() => {
                self.ask_to_spoil(Spoiler::Gif, cx)
            }
            Action::Share(share) => share.start(&self.set, self.at, &self.puzzle, cx),
        }
    }
}

impl Screen for Play {
    fn about(&self, cx: &Context) -> About {
        let longest_sleep = (!cx.progress().has_solved(&self.puzzle)).then_some(BETWEEN_RECORDS.as_secs_f64());
        About { longest_sleep, ..About::puzzle(self.set.title(), self.set.policy().scenery()) }
    }

    fn input(&mut self, input: &Input, cx: &mut Context) {
        let board = BoardLayout::new(&self.board, cx).board;
        let lit = self.lit(cx);
        self.change(cx, |puzzle_board, cx| puzzle_board.input(input, &board, &lit, cx));
    }

    /// Takes up the moves that another window has made.
    fn refresh(&mut self, cx: &mut Context) {
        let stored = Attempt::resumed(
            self.puzzle.stack(),
            move_limit(&self.puzzle),
            &cx.progress().moves_on(&self.set, self.at),
        );
        if !self.is_won() && stored.moves() != self.board.attempt().moves() {
            self.board = PuzzleBoard::new(stored);
            self.hint = None;
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        self.tally.run_clock(cx);
        if !self.is_won() {
            self.store_moves(cx);
        }
    }

    fn leave(&mut self, cx: &mut Context) {
        self.tally.stop_clock(cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        self.tally.run_clock(cx);
        self.board.tick(cx);
        self.count_hints(cx);
        if let Some(Ok(appraisal)) = self.appraisal.outcome(cx) {
            self.first_win = self.first_win.map(|guess| appraisal.effort.unwrap_or(guess));
        }
        if let Some(spoiler) = self.spoiler.answer(cx) {
            self.spoil(spoiler, cx);
        }
        if let Some(share) = self.sharing.answer(cx) {
            self.act(Action::Share(share), cx);
        }
        if let Some(puzzle) = self.check.tick(cx) {
            if puzzle.moves() != self.puzzle.moves() {
                self.board.set_limit(move_limit(&puzzle));
                self.hint = None;
            }
            self.puzzle = puzzle;
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let layout = BoardLayout::new(&self.board, cx);
        self.board.draw(scene, &layout.board, &self.lit(cx), cx);
        layout.draw_status(scene, &self.status(cx), &self.board, cx);
    }

    fn back(&mut self, cx: &mut Context) {
        if self.set.policy().backs_to_picker() { self.act(Action::Browse, cx) } else { cx.close() }
    }

    fn route(&self) -> Option<Route> {
        Some(Route::play(&self.set, Some(self.at)))
    }

    fn is_moving(&self, cx: &Context) -> bool {
        self.board.is_moving(cx)
    }
}
