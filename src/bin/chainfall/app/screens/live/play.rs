//! Playing a live puzzle.

use std::sync::Arc;

use chainfall::live::{Keys, LivePuzzle, Outcome, Recording};
use chainfall::{AnyPuzzle, formats};

use super::clock::{self, Clock};
use super::fingers::Fingers;
use super::help::{Hint, Showing};
use super::stage;
use crate::app::model::live::{Aids, Found, LiveDraft, LiveRecord, LiveSet, LiveSitting, Run, Source};
use crate::app::model::{AnySet, Sitting};
use crate::app::shell::{
    About, Clip, Command, Context, Effect, Folder, Input, LiveRoute, Request, Route, Scope, Screen, Task,
};
use crate::app::ui::{Dialog, Game, Spoiler, Tool, widgets};
use crate::art::{CONFETTI, Rect, Scene, Scenery};

#[derive(Clone, Copy, PartialEq)]
pub enum Action {
    Undo,
    Restart,
    Pause,
    Step,
    Speed,
    Hint,
    Next,
    Solution,
    WatchWin,
    Browse,
    Lesson,
    Keep(bool),
    Spoil(Spoiler),
    SaveSet,
    Copy,
}

/// How time goes.
#[derive(Clone, Copy, PartialEq)]
pub enum Flow {
    Running,
    /// It stands still until the player does something on the board.
    Waiting,
    /// What the player does on the board is played a frame at a time.
    Paused,
}

pub struct Play {
    pub(super) set: Arc<LiveSet>,
    pub(super) at: usize,
    pub(super) run: Run,
    pub(super) flow: Flow,
    pub(super) hint: Option<Hint>,
    /// The author's hint comes before ours, once.
    pub(super) has_authors_hint: bool,
    /// When the game ended, if it has.
    pub(super) ended: Option<f64>,
    pub(super) record: LiveRecord,
    /// The stars of the win that is on the board.
    pub(super) stars: u8,
    /// The stored go as this window last knew it. Only that one may be written over.
    seen: Option<(Recording, Aids)>,
    clock: Clock,
    pub(super) fingers: Fingers,
    /// The search for a solution that the puzzle lacks, and what is to be done with it.
    pub(super) solving: Task<(Found, Showing)>,
    pub(super) spoiler: Task<Spoiler>,
}

impl Play {
    pub fn new(set: Arc<LiveSet>, at: Option<usize>, cx: &mut Context) -> Option<Self> {
        let at = at.or_else(|| cx.progress().place_in_live(&set)).unwrap_or(0).min(set.puzzles.len().checked_sub(1)?);
        let puzzle = &set.puzzles[at];
        let fingerprint = puzzle.fingerprint();
        cx.record(move |progress| progress.note_seen([fingerprint]));
        let record = cx.progress().live_record(puzzle);
        let unfinished = record.unfinished.clone().filter(|_| !set.is_trial());
        let (keys, aids) = unfinished.clone().unwrap_or_default();
        let run = Run::resumed(puzzle.setup(), &keys, aids);
        Some(Self {
            flow: Flow::Waiting,
            hint: None,
            has_authors_hint: !puzzle.hint().trim().is_empty(),
            ended: run.game().outcome().map(|_| cx.now),
            record,
            stars: 0,
            seen: unfinished,
            clock: Clock::default(),
            fingers: Fingers::new(),
            solving: Task::default(),
            spoiler: Task::default(),
            run,
            set,
            at,
        })
    }

    pub(super) fn puzzle(&self) -> &LivePuzzle {
        &self.set.puzzles[self.at]
    }

    pub(super) fn is_won(&self) -> bool {
        self.run.game().outcome() == Some(Outcome::Won)
    }

    /// Stops time until the player's next move, which counts as a pause.
    pub(super) fn wait(&mut self) {
        self.run.aids.paused |= self.run.is_in_motion();
        self.flow = Flow::Waiting;
    }

    fn wants_frames(&self) -> bool {
        let is_busy = self.fingers.is_busy(self.run.game()) && self.ended.is_none();
        match self.flow {
            Flow::Running => self.run.is_in_motion() || is_busy,
            // Where no time is at stake, the cursor can follow the pointer.
            Flow::Waiting => !self.run.is_in_motion() && is_busy,
            Flow::Paused => self.fingers.has_wishes() && self.ended.is_none(),
        }
    }

    fn step(&mut self, cx: &mut Context) {
        let was_in_motion = self.run.is_in_motion();
        let keys = self.fingers.keys(self.run.game(), stage::layout(self.puzzle().setup(), cx).board.rows);
        let tick = self.run.step(keys);
        self.run.aids.slowed |= was_in_motion && clock::speed(cx).0 < 100;
        self.run.aids.paused |= was_in_motion && self.flow == Flow::Paused;
        stage::sound(&tick, self.run.game(), cx);
        if keys.holds(Keys::SWAP) {
            self.hint = None;
            if tick.swap.is_some() { self.store(cx) } else { cx.sound(Effect::Refuse) }
        }
        if matches!(self.hint, Some(Hint::Swap(_, frame)) if frame == self.run.game().frame()) {
            self.flow = Flow::Waiting;
        }
        if self.run.game().outcome().is_some() && self.ended.is_none() {
            self.finish(cx);
        }
    }

    fn finish(&mut self, cx: &mut Context) {
        self.ended = Some(cx.now);
        self.hint = None;
        cx.sound(if self.is_won() { Effect::Win(self.run.longest_chain().min(99) as u8) } else { Effect::Lose });
        if self.is_won() {
            self.stars = self.record.stars_for(self.run.aids);
            self.seen = None;
            let keys = self.run.keys().clone();
            let stars = self.stars;
            self.change_record(cx, move |record| {
                record.add_win(&keys, stars);
                record.unfinished = None;
            });
        }
        self.store(cx);
        if let Source::Trial(number) = self.set.source
            && self.is_won()
            && let Some(mut sitting) = cx.progress().draft::<LiveDraft>(number).cloned()
            && sitting.draft().setup == *self.puzzle().setup()
        {
            sitting.push(LiveDraft { win: Some(self.run.keys().clone()), ..sitting.draft() });
            cx.keep_sitting(Sitting::LiveDraft(Box::new(sitting)));
        }
    }

    pub(super) fn change_record(&self, cx: &mut Context, change: impl Fn(&mut LiveRecord) + 'static) {
        let puzzle = self.puzzle().clone();
        if !self.set.is_trial() {
            cx.record(move |progress| progress.change_live_record(&puzzle, &change));
        }
    }

    /// Stores the go as it stands, and the place in the set.
    fn store(&mut self, cx: &mut Context) {
        let go = (self.run.game().swaps() > 0).then(|| (self.run.keys().clone(), self.run.aids));
        if !self.is_won() && go != self.seen {
            let seen = std::mem::replace(&mut self.seen, go.clone());
            self.change_record(cx, move |record| {
                if record.unfinished == seen {
                    record.unfinished.clone_from(&go);
                }
            });
        }
        if !self.set.is_trial() {
            let sitting = LiveSitting { set: Arc::clone(&self.set), at: self.at };
            cx.record(move |progress| progress.keep_live_place(sitting.clone()));
        }
    }

    fn go_back(&mut self, change: impl FnOnce(&mut Run), cx: &mut Context) {
        change(&mut self.run);
        self.stop_seeking();
        self.ended = None;
        self.hint = None;
        self.flow = if self.flow == Flow::Paused { Flow::Paused } else { Flow::Waiting };
        cx.sound(Effect::Undo);
        self.store(cx);
    }

    /// What follows this puzzle, and what its button says. With no route, it is the screen behind.
    pub(super) fn way_on(&self, cx: &Context) -> (&'static str, Option<Route>) {
        let next_set = |route: LiveRoute| ("Next set", Some(route.into()));
        match self.set.source {
            Source::Trial(_) => ("Back to the editor", None),
            _ if self.at + 1 < self.set.puzzles.len() => {
                ("Next puzzle", Some(LiveRoute::play(&self.set, Some(self.at + 1)).into()))
            }
            Source::Fresh(kind, difficulty) => next_set(LiveRoute::Dealing(kind, difficulty)),
            Source::Course(index) if let Some(next) = LiveSet::course().get(index + 1) => {
                next_set(LiveRoute::entering(next, cx.progress()))
            }
            _ if let Some(next) = cx.set_after(&AnySet::Live(Arc::clone(&self.set))) => {
                ("Next set", Some(Route::playing(next, None)))
            }
            _ => ("All puzzles", Some(LiveRoute::Picker { set: Arc::clone(&self.set), at: None }.into())),
        }
    }
}

impl Game for Play {
    type Action = Action;

    fn tools(&self, cx: &Context) -> Vec<Tool<Action>> {
        self.toolbar(cx)
    }

    fn tool_places(&self, count: usize, cx: &Context) -> Vec<Rect> {
        stage::layout(self.puzzle().setup(), cx).tool_places(count)
    }

    fn further_actions(&self, cx: &Context) -> Vec<Tool<Action>> {
        self.menu_entries(cx)
    }

    fn dialog(&self, cx: &Context) -> Option<Dialog<Action>> {
        self.end_dialog(cx)
    }

    fn let_go(&mut self) {
        self.fingers.let_go();
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Undo => self.go_back(Run::undo, cx),
            Action::Restart => self.go_back(|run| *run = Run::new(run.game().setup()), cx),
            Action::Pause if self.is_standing_still() => {
                self.stop_seeking();
                self.flow = Flow::Running;
            }
            Action::Pause => {
                self.run.aids.paused |= self.run.is_in_motion();
                self.flow = Flow::Paused;
            }
            Action::Step => {
                self.stop_seeking();
                self.flow = Flow::Paused;
                self.step(cx);
            }
            Action::Speed => clock::change_speed(cx),
            Action::Hint => self.ask_for_a_hint(cx),
            Action::Next => {
                cx.close();
                cx.open_all(Vec::from_iter(self.way_on(cx).1));
            }
            Action::Solution => self.show_solution(Showing::Watch, cx),
            Action::WatchWin => {
                let keys = if self.is_won() { Some(self.run.keys().clone()) } else { self.record.win.clone() };
                let puzzle = self.puzzle().clone().with_solution(keys.unwrap_or_default());
                cx.open(LiveRoute::watch("Your win", puzzle).into());
            }
            Action::Browse => cx.replace(LiveRoute::Picker { set: Arc::clone(&self.set), at: Some(self.at) }.into()),
            Action::Lesson => cx.open(LiveRoute::Lesson { set: Arc::clone(&self.set), leads_in: false }.into()),
            Action::Keep(is_kept) => cx.set_kept(self.puzzle().clone().into(), is_kept),
            Action::Spoil(spoiler) => {
                self.spoiler = spoiler.ask(self.cost_of(spoiler), "A later win can earn stars back.", cx);
            }
            Action::SaveSet => {
                let text = formats::write_mixed(&self.set.to_pack(), formats::Format::Ron).text;
                cx.save_file(Folder::Packs, self.set.name.clone(), "ron", text.into_bytes());
            }
            Action::Copy => {
                cx.request(Request::Copy(Clip::Code(formats::code_of(&AnyPuzzle::Live(self.puzzle().clone())))));
            }
        }
    }
}

impl Screen for Play {
    fn about(&self, _cx: &Context) -> About {
        About { scope: Scope::Live, ..About::puzzle(&self.set.name, Scenery::DUSK) }
    }

    fn input(&mut self, input: &Input, cx: &mut Context) {
        // A gamepad has no button of its own for this.
        if input.command() == Some(Command::PageUp) || *input == Input::PadLost && !self.is_standing_still() {
            return self.act(Action::Pause, cx);
        }
        let board = stage::layout(self.puzzle().setup(), cx).board.risen_in(self.run.game());
        if self.fingers.input(input, self.run.game(), &board, self.lit(), cx) {
            self.stop_seeking();
            if self.flow == Flow::Waiting {
                self.flow = Flow::Running;
            }
        }
    }

    /// Takes up the go that another window has played on with, unless this one is in mid-play.
    fn refresh(&mut self, cx: &mut Context) {
        self.record = cx.progress().live_record(self.puzzle());
        if self.set.is_trial() || self.record.unfinished == self.seen {
            return;
        }
        self.seen.clone_from(&self.record.unfinished);
        if !self.wants_frames()
            && !self.is_won()
            && let Some(play) = Self::new(Arc::clone(&self.set), Some(self.at), cx)
        {
            *self = play;
        }
    }

    fn enter(&mut self, cx: &mut Context) {
        self.store(cx);
    }

    fn leave(&mut self, cx: &mut Context) {
        self.clock.stop();
        if self.flow == Flow::Running {
            self.wait();
        }
        self.store(cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        self.take_help(cx);
        self.fingers.notice_releases(cx);
        if self.flow == Flow::Running && self.run.is_in_motion() && self.clock.was_left(cx) {
            self.wait();
            self.store(cx);
        }
        if self.wants_frames() {
            for _ in 0..self.clock.frames(cx) {
                if self.wants_frames() {
                    self.step(cx);
                }
            }
        }
        if !self.wants_frames() {
            self.clock.stop();
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let layout = stage::layout(self.puzzle().setup(), cx);
        let place = match self.puzzle().name() {
            "" => format!("Puzzle {} of {}", self.at + 1, self.set.puzzles.len()),
            name => name.into(),
        };
        stage::draw_board(scene, &layout.board, &self.run, self.lit(), self.ended.map_or(0.0, |at| cx.since(at)));
        stage::draw_status(scene, &layout, &self.run, &place, self.message(cx).as_deref(), cx);
        if let stars @ 1.. = cx.progress().live_stars(self.puzzle()) {
            widgets::stars(scene, Rect::new(layout.status.x + 8.0, layout.status.y - 9.0, 54.0, 17.0), stars);
        }
    }

    fn back(&mut self, cx: &mut Context) {
        let has_picker = matches!(self.set.source, Source::Pack | Source::Course(_)) && self.set.puzzles.len() > 1;
        if has_picker { self.act(Action::Browse, cx) } else { cx.close() }
    }

    fn route(&self) -> Option<Route> {
        Some(LiveRoute::play(&self.set, Some(self.at)).into())
    }

    fn is_moving(&self, cx: &Context) -> bool {
        self.wants_frames() || self.ended.is_some_and(|at| cx.since(at) < CONFETTI)
    }
}
