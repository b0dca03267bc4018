//! Playing a set, one puzzle after another.

use std::rc::Rc;

use super::attempt::{Attempt, Ending};
use super::hint::Hint;
use super::picker::Picker;
use super::replay::Replay;
use super::results::Results;
use super::share::Share;
use super::table::{Status, Table};
use super::{Entry, Kind, Order, Playlist, verdict};
use crate::app::progress::Bookmark;
use crate::app::screen::MENU_KEYS;
use crate::app::{Context, Control, Effect, Input, Job, Key, Keys, Menu, Outcome, Screen, Task, Tool, Tune, widgets};
use crate::art::{Icon, Rect, Scene, Style, theme};

#[derive(Clone, Copy, PartialEq)]
enum Action {
    Undo,
    Redo,
    Restart,
    Hint,
    Next,
    Solution,
    ReplayMine,
    Browse,
    More,
    Share(Share),
}

pub struct Play {
    set: Rc<Playlist>,
    at: usize,
    /// The puzzle at `at`, with any limit and solution that a search has found for it.
    puzzle: Entry,
    completing: Option<Task>,
    attempt: Attempt,
    hint: Option<Hint>,
    /// The set that follows a fresh one, made while this one is played.
    next_set: Option<Task>,
    tools: Menu,
    verdict: Menu,
    /// The list of further actions, while it is open.
    more: Option<Menu>,
}

impl Play {
    /// Opens the screen on puzzle `at` of a set.
    pub fn open(set: Rc<Playlist>, at: usize, cx: &mut Context) {
        let next_set = Order::following(&set, cx).map(|order| cx.start(Job::Generate(order)));
        Self::open_carrying(next_set, set, at, cx);
    }

    /// The same, with the next set already under way.
    pub fn open_carrying(next_set: Option<Task>, set: Rc<Playlist>, at: usize, cx: &mut Context) {
        let at = at.min(set.puzzles.len().saturating_sub(1));
        let Some(puzzle) = set.puzzles.get(at).cloned() else { return };
        let is_whole = puzzle.moves().is_some() && puzzle.winning_moves().is_some();

        let completing = (!is_whole).then(|| cx.start(Job::Complete(puzzle.clone())));
        cx.open(Self {
            completing,
            attempt: Attempt::new(puzzle.stack(), puzzle.limit()),
            set,
            at,
            puzzle,
            hint: None,
            next_set,
            tools: Menu::toolbar(),
            verdict: Menu::default(),
            more: None,
        });
    }

    fn tools(&self, table: &Table, cx: &Context) -> Vec<Control<Action>> {
        let (attempt, won) = (&self.attempt, self.attempt.stack().is_cleared());
        let onward = if cx.progress().has_solved(&self.puzzle) { "Next" } else { "Skip" };
        let mut tools = vec![
            Tool::new("Undo", Icon::UNDO, 'z', Action::Undo).enabled(attempt.can_undo()),
            Tool::new("Redo", Icon::REDO, 'y', Action::Redo).enabled(attempt.can_redo()),
            Tool::new("Restart", Icon::RESTART, 'r', Action::Restart).enabled(attempt.can_undo()),
            Tool::new("Hint", Icon::HINT, 'h', Action::Hint).enabled(!won),
            Tool::new(onward, Icon::SKIP, 'n', Action::Next),
            Tool::new("More", Icon::MORE, 'o', Action::More),
        ];
        if cx.view.wide {
            tools.insert(4, Tool::new("Solution", Icon::EYE, 'l', Action::Solution));
        }
        table.tools(tools)
    }

    fn verdict_controls(&self, table: &Table, cx: &Context) -> Vec<Control<Action>> {
        let onward = if self.at + 1 < self.set.puzzles.len() { "Next puzzle" } else { "Results" };
        let choices = match self.attempt.shown_ending(cx) {
            Some(Ending::Won) => [(onward, Icon::PLAY, Action::Next), ("Watch again", Icon::EYE, Action::ReplayMine)],
            Some(Ending::OutOfMoves) => {
                [("Undo", Icon::UNDO, Action::Undo), ("Restart", Icon::RESTART, Action::Restart)]
            }
            None => return Vec::new(),
        };
        verdict::controls(table, &choices)
    }

    /// The card of further actions, and its buttons. Their keys work while it is closed too.
    fn more_controls(&self, cx: &Context) -> (Rect, Vec<Control<Action>>) {
        let solved = cx.progress().has_solved(&self.puzzle);
        let entries = [
            Tool::new("Show solution", Icon::EYE, 'l', Action::Solution),
            Tool::new("Replay my win", Icon::PLAY, 'e', Action::ReplayMine).enabled(solved),
            Tool::new("All puzzles", Icon::GRID, 'b', Action::Browse),
            Tool::new("Save this set", Icon::SAVE, 'p', Action::Share(Share::Pack)),
            Tool::new("Save a GIF", Icon::PICTURE, 'g', Action::Share(Share::Gif)),
            Tool::new("Save a picture", Icon::PICTURE, 'i', Action::Share(Share::Png)),
            Tool::new("Copy share code", Icon::COPY, 'c', Action::Share(Share::Copy)),
            Tool::new("Paste share code", Icon::COPY, 'v', Action::Share(Share::Paste)),
        ];
        let card = cx.view.stage().middle(310.0, 462.0);
        let list = Rect { y: card.y + 50.0, h: card.h - 64.0, ..card }.inset(14.0, 0.0);
        let places = list.rows(entries.len(), 6.0);
        (card, Tool::place(entries, places))
    }

    /// Gives the input to whatever is in front. What no control takes goes to the board.
    fn route(&mut self, input: &Input, cx: &mut Context) -> Option<Action> {
        let (table, (card, more)) = (Table::new(&self.attempt, cx), self.more_controls(cx));
        if let Some(menu) = &mut self.more {
            let action = menu.input(&more, input, cx);
            let outside = matches!(*input, Input::Release(point) if !card.contains(point));
            if action.is_some() || outside || *input == Input::Key(Key::Char('o')) {
                self.more = None;
            }
            return action;
        }
        let shortcut = if let Input::Key(_) = input { Menu::toolbar().input(&more, input, cx) } else { None };
        let action = self.tools.input(&self.tools(&table, cx), input, cx).or(shortcut);
        if action.is_none() && self.attempt.shown_ending(cx).is_some() {
            self.attempt.let_go();
            return self.verdict.input(&self.verdict_controls(&table, cx), input, cx);
        }
        self.attempt.input(input, &table.board, cx);
        action
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Undo => self.attempt.undo(cx),
            Action::Redo => self.attempt.redo(cx),
            Action::Restart => self.attempt.restart(cx),
            Action::Hint => Hint::ask(&mut self.hint, &self.puzzle, &self.attempt, cx),
            Action::Next => self.go_on(cx),
            Action::Solution => self.show_solution(cx),
            Action::ReplayMine => {
                let moves = cx.progress().solved.get(&self.puzzle.stack()).cloned().unwrap_or_default();
                cx.open(Replay::new("Your win", self.puzzle.stack(), moves));
            }
            Action::Browse => cx.replace(Picker::new(Rc::clone(&self.set), self.at)),
            Action::More => {
                cx.sound(Effect::Select);
                self.more = Some(Menu::default());
            }
            Action::Share(share) => share.start(&self.set, self.at, &self.puzzle, cx),
        }
    }

    fn go_on(&mut self, cx: &mut Context) {
        let (set, next_set) = (Rc::clone(&self.set), self.next_set.take());
        if self.at + 1 < set.puzzles.len() {
            cx.close();
            Self::open_carrying(next_set, set, self.at + 1, cx);
        } else {
            cx.replace(Results::new(set, next_set));
        }
    }

    fn show_solution(&mut self, cx: &mut Context) {
        let stack = self.puzzle.stack();
        match self.puzzle.winning_moves() {
            Some(moves) => {
                cx.record(move |progress| progress.count_hint(stack));
                cx.open(Replay::new("Solution", stack, moves.to_vec()));
            }
            None if self.completing.is_some() => cx.say("Still searching for a solution…"),
            None => cx.say("No solution to this puzzle was found"),
        }
    }

    /// The goal, for a player who has skipped the lesson and has yet to win. A tall window has no room for it.
    fn welcome(&self, cx: &Context) -> Option<String> {
        let is_needed = cx.view.wide && cx.progress().solved.is_empty() && !self.attempt.can_undo();
        is_needed.then(|| "Line up three alike to clear them. Clear every block before your moves run out.".into())
    }

    /// A win counts from the move that makes it, so leaving in mid-chain loses nothing.
    fn record_win(&self, cx: &mut Context) {
        let (set, stack, moves) = (Playlist::clone(&self.set), self.puzzle.stack(), self.attempt.moves());
        cx.record(move |progress| {
            progress.record_win(stack, &moves);
            if let (Kind::Daily(day), None) = (set.kind, set.first_unsolved(progress)) {
                progress.daily_sets.insert(day);
            }
        });
    }
}

impl Screen for Play {
    fn title(&self) -> String {
        self.set.name.clone()
    }

    fn enter(&mut self, cx: &mut Context) {
        let bookmark = Bookmark { at: self.at, set: Playlist::clone(&self.set) };
        cx.record(move |progress| progress.in_play = Some(bookmark.clone()));
    }

    fn input(&mut self, input: &Input, cx: &mut Context) {
        let before = self.attempt.moves();
        if let Some(action) = self.route(input, cx) {
            self.act(action, cx);
        }
        if self.attempt.moves() != before {
            (self.hint, self.verdict) = (None, Menu::default());
            if self.attempt.stack().is_cleared() {
                self.record_win(cx);
            }
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        self.attempt.tick(cx);
        self.hint.iter_mut().for_each(Hint::tick);
        if let Some(Outcome::Completed(found)) = self.completing.as_ref().and_then(Task::take) {
            self.completing = None;
            if let Some(puzzle) = found {
                (self.attempt.limit, self.puzzle, self.hint) = (puzzle.limit(), puzzle, None);
            }
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let table = Table::new(&self.attempt, cx);
        let winning_now = self.attempt.stack().is_cleared() && self.attempt.shown_ending(cx).is_none();
        let status = Status {
            noun: "Puzzle",
            place: (self.at + 1, self.set.puzzles.len()),
            solved: cx.progress().has_solved(&self.puzzle) && !winning_now,
            message: self.hint.as_ref().map(Hint::message).or_else(|| self.welcome(cx)),
        };
        table.draw_status(scene, &status, &self.attempt, cx);
        self.tools.draw(&self.tools(&table, cx), scene);
        self.attempt.draw(scene, &table.board, self.hint.as_ref().and_then(|hint| hint.lit(&table.board)), cx);
        verdict::draw(scene, &self.attempt, &self.verdict, &self.verdict_controls(&table, cx), cx);
        if let Some(menu) = &self.more {
            let (mut card, controls) = self.more_controls(cx);
            scene.fill(cx.view.window, theme::INK.faded(0.6));
            widgets::dialog(scene, card);
            scene.text("More", card.cut_top(52.0), Style::HEADING);
            menu.draw(&controls, scene);
        }
    }

    fn back(&mut self, cx: &mut Context) {
        cx.sound(Effect::Back);
        match self.more.take() {
            Some(_) => {}
            None if self.set.kind == Kind::Pack && self.set.puzzles.len() > 1 => self.act(Action::Browse, cx),
            None => cx.close(),
        }
    }

    fn is_moving(&self, cx: &Context) -> bool {
        self.attempt.is_moving(cx)
    }

    fn keys(&self) -> Keys {
        if self.more.is_some() { MENU_KEYS } else { self.attempt.keys() }
    }

    fn tune(&self) -> Tune {
        Tune::Puzzle
    }
}
