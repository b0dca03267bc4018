//! Watching keys play: a solution, a win, or the example of a lesson.

use std::sync::Arc;

use chainfall::live::{Keys, LivePuzzle};

use super::clock::{self, Clock};
use super::stage;
use crate::app::model::live::{LiveSet, Run};
use crate::app::shell::{About, Command, Context, Legend, LiveRoute, Scope, Screen, Tune};
use crate::app::ui::{Game, Tool};
use crate::art::{Icon, Rect, Scene, Scenery};

/// The frames for which the start is shown before the keys, and the end before a lesson begins again.
const OPENING: u32 = 60;
const CLOSING: u32 = 90;

#[derive(Clone, Copy)]
pub enum Action {
    PlayOrPause,
    Step,
    Speed,
    Restart,
    Begin,
}

pub struct Watch {
    title: String,
    keys: Vec<Keys>,
    run: Run,
    /// The frames that have been shown, with those of the opening.
    shown: u32,
    is_playing: bool,
    clock: Clock,
    lesson: Option<Lesson>,
}

struct Lesson {
    words: &'static str,
    /// The set that it leads into, unless it was asked for from there.
    next: Option<Arc<LiveSet>>,
}

impl Watch {
    pub fn new(title: String, puzzle: &LivePuzzle) -> Self {
        let keys = puzzle.solution().map(|keys| keys.keys().collect()).unwrap_or_default();
        Self {
            title,
            keys,
            run: Run::new(puzzle.setup()),
            shown: 0,
            is_playing: true,
            clock: Clock::default(),
            lesson: None,
        }
    }

    pub fn lesson(set: Arc<LiveSet>, leads_in: bool) -> Option<Self> {
        let (words, example) = set.lesson()?;
        let watch = Self::new(set.name.clone(), &example);
        Some(Self { lesson: Some(Lesson { words, next: leads_in.then_some(set) }), ..watch })
    }

    fn is_over(&self) -> bool {
        let has_keys = (self.run.game().frame() as usize) < self.keys.len() && self.run.game().outcome().is_none();
        !has_keys && !self.run.is_in_motion()
    }

    fn restart(&mut self) {
        self.run = Run::new(self.run.game().setup());
        self.shown = 0;
    }

    fn step(&mut self, cx: &mut Context) {
        self.shown += 1;
        if self.shown > OPENING && !self.is_over() {
            let tick = self.run.step(self.keys.get(self.run.game().frame() as usize).copied().unwrap_or_default());
            stage::sound(&tick, self.run.game(), cx);
        } else if self.shown > OPENING + self.run.game().frame() + CLOSING {
            self.is_playing = self.lesson.is_some() && !cx.options().reduced_motion;
            if self.is_playing {
                self.restart();
            }
        }
    }

    /// A lesson's words need more room on a phone than a status has.
    fn layout(&self, cx: &Context) -> crate::app::ui::BoardLayout {
        let mut layout = stage::layout(self.run.game().setup(), cx);
        if self.lesson.is_some() && !cx.view.wide {
            let mut room = layout.board.cells.inset(-crate::art::WELL_MARGIN, -crate::art::WELL_MARGIN);
            room.cut_top((layout.status.y + 118.0 - room.y).max(0.0));
            let height = crate::art::live::rows_in_play(self.run.game().setup());
            layout.board = crate::art::Board::fit(height, room, cx.view.scale, cx.options().look());
        }
        layout
    }
}

impl Game for Watch {
    type Action = Action;

    fn tools(&self, cx: &Context) -> Vec<Tool<Action>> {
        let (label, icon) = if self.is_playing { ("Pause", Icon::PAUSE) } else { ("Play", Icon::PLAY) };
        let mut tools = vec![
            Tool::new(label, icon, Command::Pause, Action::PlayOrPause),
            Tool::new("Step", Icon::SKIP, Command::Right, Action::Step).enabled(!self.is_over()),
            Tool::new(clock::speed(cx).1, Icon::CLOCK, Command::PageDown, Action::Speed),
            Tool::new("Restart", Icon::RESTART, Command::Restart, Action::Restart),
        ];
        if self.lesson.is_some() {
            tools.push(Tool::new("My turn", Icon::CHECK, Command::Confirm, Action::Begin));
        }
        tools
    }

    fn tool_places(&self, count: usize, cx: &Context) -> Vec<Rect> {
        self.layout(cx).tool_places(count)
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::PlayOrPause if self.is_playing || !self.is_over() => self.is_playing = !self.is_playing,
            Action::PlayOrPause | Action::Restart => {
                self.restart();
                self.is_playing = true;
            }
            Action::Step => {
                self.is_playing = false;
                self.shown = self.shown.max(OPENING);
                self.step(cx);
            }
            Action::Speed => clock::change_speed(cx),
            Action::Begin => match self.lesson.as_ref().and_then(|lesson| lesson.next.as_ref()) {
                Some(set) => cx.replace(LiveRoute::play(set, None).into()),
                None => cx.close(),
            },
        }
    }
}

impl Screen for Watch {
    fn about(&self, _cx: &Context) -> About {
        let legends = &[Legend(&[Command::Right], "Step"), Legend::BACK];
        About { tune: Tune::Puzzle, scope: Scope::Live, legends, ..About::new(&self.title, Scenery::DUSK) }
    }

    fn tick(&mut self, cx: &mut Context) {
        if !self.is_playing {
            return self.clock.stop();
        }
        for _ in 0..self.clock.frames(cx) {
            self.step(cx);
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let layout = self.layout(cx);
        stage::draw_board(scene, &layout.board, &self.run, None, f32::MAX);
        let place =
            if self.lesson.is_some() { "An example".into() } else { format!("Frame {}", self.run.game().frame()) };
        stage::draw_status(scene, &layout, &self.run, &place, self.lesson.as_ref().map(|lesson| lesson.words), cx);
    }

    fn is_moving(&self, _cx: &Context) -> bool {
        self.is_playing
    }
}
