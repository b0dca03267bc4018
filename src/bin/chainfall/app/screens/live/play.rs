//! Playing a live puzzle.

use std::sync::Arc;

use chainfall::chain::Move;
use chainfall::live::{Keys, LivePuzzle, Outcome, Recording, Start};
use chainfall::{AnyPuzzle, formats};

use super::clock::{self, Clock};
use super::fingers::Fingers;
use super::stage;
use crate::app::model::AnySet;
use crate::app::model::job::{Render, Subject};
use crate::app::model::live::{Aids, Found, LiveDraft, LiveRecord, LiveSet, LiveSitting, Run, SolveLive, Source};
use crate::app::shell::{
    About, Clip, Command, Context, Effect, Folder, Input, LiveRoute, Request, Route, Scope, Screen, Task,
};
use crate::app::ui::{Dialog, Game, Notes, Tool, widgets};
use crate::art::picture::Presentation;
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
    Edit,
    SaveSet,
    SaveGif,
    Copy,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Time {
    Running,
    /// It stands still until the player does something on the board.
    Waiting,
    /// What the player does on the board is played a frame at a time.
    Paused,
}

pub enum Hint {
    Authors,
    Seeking(Task<Found>),
    /// The game plays on to this frame, and waits there for this swap.
    Swap(Move, u32),
    Words(&'static str),
}

pub struct Play {
    pub(super) set: Arc<LiveSet>,
    pub(super) at: usize,
    pub(super) run: Run,
    pub(super) time: Time,
    pub(super) hint: Option<Hint>,
    /// The author's hint comes before ours, once.
    has_authors_hint: bool,
    /// When the game ended, if it has.
    pub(super) ended: Option<f64>,
    pub(super) record: LiveRecord,
    /// The stars of the win that is on the board.
    pub(super) stars: u8,
    /// The stored go as this window last knew it. Only that one may be written over.
    seen: Option<(Recording, Aids)>,
    clock: Clock,
    fingers: Fingers,
    /// The search for a solution that the puzzle lacks, and what is to be done with it.
    solving: Task<(Found, Action)>,
}

impl Play {
    pub fn new(set: Arc<LiveSet>, at: Option<usize>, cx: &Context) -> Option<Self> {
        let at = at.or_else(|| cx.progress().place_in_live(&set)).unwrap_or(0).min(set.puzzles.len().checked_sub(1)?);
        let puzzle = &set.puzzles[at];
        let record = cx.progress().live_record(puzzle);
        let unfinished = record.unfinished.clone().filter(|_| set.source != Source::Trial);
        let (keys, aids) = unfinished.clone().unwrap_or_default();
        let run = Run::resumed(puzzle.setup(), &keys, aids);
        Some(Self {
            time: Time::Waiting,
            hint: None,
            has_authors_hint: !puzzle.hint().trim().is_empty(),
            ended: run.game().outcome().map(|_| cx.now),
            record,
            stars: 0,
            seen: unfinished,
            clock: Clock::default(),
            fingers: Fingers::new(),
            solving: Task::default(),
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

    /// The swap of a hint whose moment has come.
    pub(super) fn due_swap(&self) -> Option<Move> {
        let Some(Hint::Swap(swap, frame)) = self.hint else { return None };
        (self.run.game().frame() >= frame || !self.run.is_in_motion()).then_some(swap)
    }

    fn lit(&self) -> Option<Move> {
        if let Some(Hint::Swap(swap, _)) = self.hint { Some(swap) } else { None }
    }

    fn wants_frames(&self) -> bool {
        let is_busy = self.fingers.is_busy(self.run.game()) && self.ended.is_none();
        match self.time {
            Time::Running => self.run.is_in_motion() || is_busy,
            // Where no time is at stake, the cursor can follow the pointer.
            Time::Waiting => !self.run.is_in_motion() && is_busy,
            Time::Paused => self.fingers.has_wishes() && self.ended.is_none(),
        }
    }

    fn step(&mut self, cx: &mut Context) {
        let was_in_motion = self.run.is_in_motion();
        let keys = self.fingers.keys(self.run.game());
        let tick = self.run.step(keys);
        self.run.aids.slowed |= was_in_motion && clock::speed(cx).0 < 100;
        self.run.aids.paused |= was_in_motion && self.time == Time::Paused;
        stage::sound(&tick, self.run.game(), cx);
        if keys.holds(Keys::SWAP) {
            self.hint = None;
            if tick.swap.is_some() { self.store(cx) } else { cx.sound(Effect::Refuse) }
        }
        if matches!(self.hint, Some(Hint::Swap(_, frame)) if frame == self.run.game().frame()) {
            self.time = Time::Waiting;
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
        if self.set.source == Source::Trial && self.is_won() {
            let (setup, keys) = (self.puzzle().setup().clone(), self.run.keys().clone());
            cx.record(move |progress| {
                let draft = progress.live_desk.drafts.current().clone();
                if draft.setup == setup {
                    progress.live_desk.push_draft(LiveDraft { win: Some(keys.clone()), ..draft });
                }
            });
        }
    }

    fn change_record(&self, cx: &mut Context, change: impl Fn(&mut LiveRecord) + 'static) {
        let puzzle = self.puzzle().clone();
        if self.set.source != Source::Trial {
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
        if self.set.source != Source::Trial {
            let sitting = LiveSitting { set: Arc::clone(&self.set), at: self.at };
            cx.record(move |progress| progress.keep_live_place(sitting.clone()));
        }
    }

    fn count_help(&mut self, cx: &mut Context) {
        self.run.aids.hinted |= self.ended.is_none();
        self.change_record(cx, |record| record.was_helped |= record.win.is_none());
    }

    fn go_back(&mut self, change: impl FnOnce(&mut Run), cx: &mut Context) {
        change(&mut self.run);
        self.ended = None;
        self.hint = None;
        self.time = if self.time == Time::Paused { Time::Paused } else { Time::Waiting };
        cx.sound(Effect::Undo);
        self.store(cx);
    }

    fn ask_for_a_hint(&mut self, cx: &mut Context) {
        /// An author's hint that is longer than this gets a screen of its own.
        const SHORT: usize = 90;
        self.run.aids.paused |= self.run.is_in_motion();
        self.time = Time::Waiting;
        self.hint = if std::mem::take(&mut self.has_authors_hint) {
            cx.sound(Effect::Hint);
            self.count_help(cx);
            if self.puzzle().hint().len() > SHORT {
                cx.prompt(Notes::new("The author's hint", vec![self.puzzle().hint().into()]));
            }
            (self.puzzle().hint().len() <= SHORT).then_some(Hint::Authors)
        } else {
            Some(Hint::Seeking(
                cx.start(SolveLive { setup: self.puzzle().setup().clone(), keys: self.run.keys().clone() }),
            ))
        };
    }

    fn take_hint(&mut self, found: Option<Found>, cx: &mut Context) {
        cx.sound(Effect::Hint);
        self.hint = Some(match found {
            Some(Found::Win { next: Some((swap, frame)), .. }) => {
                self.count_help(cx);
                let game = self.run.game();
                self.fingers.aim = Some(swap).filter(|_| game.has_started() || game.setup().start != Start::FirstInput);
                self.time = if frame > game.frame() { Time::Running } else { Time::Waiting };
                Hint::Swap(swap, frame)
            }
            Some(Found::Win { next: None, .. }) => Hint::Words("You have done it all. Play on, and watch."),
            Some(Found::NoWin) => Hint::Words("There is no way to win from here. Undo a swap, and ask again."),
            Some(Found::GaveUp) | None => Hint::Words("No way to win was found from here. Undo a swap, and ask again."),
        });
    }

    /// Does something that needs the solution, once there is one.
    fn with_solution(&mut self, action: Action, keys: Option<Recording>, cx: &mut Context) {
        let own = self.record.win.clone().filter(|_| action == Action::SaveGif);
        let is_help = own.is_none();
        let Some(keys) = own.or(keys).or_else(|| self.puzzle().winning_solution().cloned()) else {
            let job = SolveLive { setup: self.puzzle().setup().clone(), keys: Recording::default() };
            self.solving = cx.start(job).map(move |found| (found, action));
            return cx.say("Searching for a solution…");
        };
        if is_help {
            self.count_help(cx);
        }
        let puzzle = self.puzzle().clone().with_solution(keys);
        if action == Action::SaveGif {
            cx.save_picture(
                format!("{} {}", self.set.name, self.at + 1),
                Render(Subject::Solution(puzzle.into()), Presentation::new(&self.set.name, "", cx.options().palette)),
            );
        } else {
            cx.open(LiveRoute::watch("Solution", puzzle).into());
        }
    }

    pub(super) fn next_of_the_pack(&self, cx: &Context) -> Option<AnySet> {
        cx.set_after(&AnySet::Live(Arc::clone(&self.set))).cloned()
    }

    fn go_on(&self, cx: &mut Context) {
        let route = match self.set.source {
            Source::Trial => return cx.close(),
            _ if self.at + 1 < self.set.puzzles.len() => LiveRoute::play(&self.set, Some(self.at + 1)),
            Source::Fresh(kind, difficulty) => LiveRoute::Dealing(kind, difficulty),
            Source::Course(index) if let Some(next) = LiveSet::course().get(index + 1) => {
                LiveRoute::entering(next, cx.progress())
            }
            _ if let Some(next) = self.next_of_the_pack(cx) => return cx.replace(Route::playing(&next, None)),
            _ => LiveRoute::Picker { set: Arc::clone(&self.set), at: None },
        };
        cx.replace(route.into());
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
                self.hint.take_if(|hint| matches!(hint, Hint::Seeking(_)));
                self.time = Time::Running;
            }
            Action::Pause => {
                self.run.aids.paused |= self.run.is_in_motion();
                self.time = Time::Paused;
            }
            Action::Step => {
                self.hint.take_if(|hint| matches!(hint, Hint::Seeking(_)));
                self.time = Time::Paused;
                self.step(cx);
            }
            Action::Speed => clock::change_speed(cx),
            Action::Hint => self.ask_for_a_hint(cx),
            Action::Next => self.go_on(cx),
            Action::Solution | Action::SaveGif => self.with_solution(action, None, cx),
            Action::WatchWin => {
                let keys = if self.is_won() { Some(self.run.keys().clone()) } else { self.record.win.clone() };
                let puzzle = self.puzzle().clone().with_solution(keys.unwrap_or_default());
                cx.open(LiveRoute::watch("Your win", puzzle).into());
            }
            Action::Browse => cx.replace(LiveRoute::Picker { set: Arc::clone(&self.set), at: Some(self.at) }.into()),
            Action::Lesson => cx.open(LiveRoute::Lesson { set: Arc::clone(&self.set), leads_in: false }.into()),
            Action::Edit => {
                // The editor can show the solution.
                self.count_help(cx);
                cx.open_live_draft(LiveDraft::of(self.puzzle()));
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
            self.hint.take_if(|hint| matches!(hint, Hint::Seeking(_)));
            if self.time == Time::Waiting {
                self.time = Time::Running;
            }
        }
    }

    /// Takes up the go that another window has played on with, unless this one is in mid-play.
    fn refresh(&mut self, cx: &mut Context) {
        self.record = cx.progress().live_record(self.puzzle());
        if self.set.source == Source::Trial || self.record.unfinished == self.seen {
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
        if self.time == Time::Running {
            self.run.aids.paused |= self.run.is_in_motion();
            self.time = Time::Waiting;
        }
        self.store(cx);
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some(Hint::Seeking(task)) = &mut self.hint
            && let Some(outcome) = task.outcome(cx)
        {
            self.take_hint(outcome.ok(), cx);
        }
        match self.solving.answer(cx) {
            Some((Found::Win { keys, .. }, action)) => self.with_solution(action, Some(keys), cx),
            Some(_) => cx.say("No solution to this puzzle was found"),
            None => {}
        }
        self.fingers.notice_releases(cx);
        if self.time == Time::Running && self.run.is_in_motion() && self.clock.was_left(cx) {
            self.run.aids.paused = true;
            self.time = Time::Waiting;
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
        if self.record.win.is_some() {
            widgets::stars(
                scene,
                Rect::new(layout.status.x + 8.0, layout.status.y - 9.0, 54.0, 17.0),
                self.record.stars,
            );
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
