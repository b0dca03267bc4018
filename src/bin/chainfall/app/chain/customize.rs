//! Every setting of the generator, with a sample puzzle that follows them.

use chainfall::generate::{Difficulty, Settings};

use chainfall::Puzzle;

use super::presets::{self, LoadPreset};
use super::waiting::WaitForSet;
use crate::app::model::tuning::{self, End, Range, Tuning};
use crate::app::model::{Order, move_limit};
use crate::app::{Command, Context, Control, FileRequest, Folder, Input, Legend, Menu, Scope, Screen, Task};
use crate::art::{Icon, Rect, Scene, Style, theme};
use crate::words::{capitalized, counted};

const ROWS: usize = 8;
const RANGE_LABEL: f32 = 80.0;

#[derive(Clone, Copy)]
enum Action {
    StartFrom(i8),
    Count(i8),
    Turn(Range, End, i8),
    Unique,
    Decoy,
    Play,
    Save,
    Load,
}

enum Sample {
    Coming(Task<Order>),
    Ready(Puzzle),
    /// Why there is none.
    Impossible(String),
}

pub struct Customize {
    tuning: Tuning,
    /// The stored tuning when it was last looked at, by which a loaded preset is noticed.
    stored: Option<Tuning>,
    /// Whether Load preset is open. The preset that it loads may be just the stored one.
    is_loading: bool,
    presets: Vec<String>,
    seed: u64,
    sample: Sample,
    menu: Menu,
}

struct CustomizeLayout {
    rows: Vec<Rect>,
    picture: Rect,
    words: Rect,
    buttons: Rect,
}

impl CustomizeLayout {
    fn new(cx: &Context) -> Self {
        let mut room = cx.view.body().middle(800.0, if cx.view.wide { 450.0 } else { 620.0 });
        let dials = if cx.view.wide { room.cut_left(410.0) } else { room.cut_top(room.h * 0.61) };
        let _gap = if cx.view.wide { room.cut_left(24.0) } else { room.cut_top(8.0) };
        let buttons = room.cut_bottom(58.0);
        room.cut_bottom(8.0);
        let picture = if cx.view.wide { room.cut_top(room.h - 92.0) } else { room.cut_left(110.0) };
        Self { rows: dials.rows(ROWS, 5.0).collect(), picture, words: room, buttons }
    }
}

impl Customize {
    pub fn open(cx: &mut Context) {
        let stored = cx.progress().tuning.clone();
        let tuning = stored.clone().unwrap_or_else(|| Tuning::of(cx.progress().difficulty.unwrap_or_default()));
        let seed = cx.fresh_seed();
        let sample = order_sample(&tuning.settings, seed, cx);
        cx.open(Self { tuning, stored, is_loading: false, presets: Vec::new(), seed, sample, menu: Menu::default() });
    }

    fn show(&mut self, tuning: Tuning, cx: &mut Context) {
        if tuning.settings != self.tuning.settings {
            self.sample = order_sample(&tuning.settings, self.seed, cx);
        }
        self.tuning = tuning;
    }

    /// The player's own tuning stays a stop on the dial, so that a look at the difficulties cannot wipe it.
    fn start_from(&mut self, step: i8, cx: &mut Context) {
        let own = self.stored.clone().filter(Tuning::is_own);
        let stops: Vec<_> = Difficulty::ALL.map(Tuning::of).into_iter().chain(own).collect();
        let index = stops.iter().position(|stop| *stop == self.tuning).unwrap_or(0);
        self.show(stops[(index + stops.len()).wrapping_add_signed(step.into()) % stops.len()].clone(), cx);
        if !self.stored.as_ref().is_some_and(Tuning::is_own) {
            self.store(cx);
        }
    }

    fn store(&mut self, cx: &mut Context) {
        self.stored = Some(self.tuning.clone());
        presets::adopt(self.tuning.clone(), cx);
    }

    fn controls(&self, cx: &Context) -> Vec<Control<Action>> {
        let CustomizeLayout { rows, buttons, .. } = CustomizeLayout::new(cx);
        let settings = &self.tuning.settings;
        let mut controls = vec![
            Control::stepper(rows[0], "Start from", self.tuning.caption(), Action::StartFrom(-1), Action::StartFrom(1)),
            Control::stepper(rows[1], "Puzzles", settings.count, Action::Count(-1), Action::Count(1)),
        ];
        for (mut row, range) in rows[2..].iter().copied().zip(Range::ALL) {
            row.cut_left(RANGE_LABEL);
            controls.extend(row.columns(2, 16.0).zip([End::Min, End::Max]).map(|(rect, end)| {
                Control::stepper(
                    rect,
                    "",
                    range.reading(end, settings),
                    Action::Turn(range, end, -1),
                    Action::Turn(range, end, 1),
                )
            }));
        }
        let switches = [("Unique", settings.unique, Action::Unique), ("Decoy", settings.decoy, Action::Decoy)];
        controls.extend(rows[ROWS - 1].columns(2, 5.0).zip(switches).map(|(rect, (label, on, action))| {
            Control::stepper(rect, label, if on { "On" } else { "Off" }, action, action)
        }));
        let valid = settings.validate().is_ok();
        let actions = [
            ("Play", Icon::PLAY, Command::Start, Action::Play, valid),
            ("Save preset", Icon::SAVE, Command::SavePreset, Action::Save, valid),
            ("Load preset", Icon::FOLDER, Command::LoadPreset, Action::Load, true),
        ];
        controls.extend(buttons.columns(3, 6.0).zip(actions).map(|(rect, (label, icon, key, action, enabled))| {
            Control::button(rect, label, action).icon(icon).command(key).enabled(enabled).tile()
        }));
        controls
    }

    fn change(&mut self, action: Action, cx: &mut Context) {
        let mut tuning = self.tuning.clone();
        let settings = &mut tuning.settings;
        match action {
            Action::StartFrom(step) => return self.start_from(step, cx),
            Action::Count(step) => tuning::turn_count(step, settings),
            Action::Turn(range, end, step) => {
                // As on the command line, a difficulty's rating suits only its own moves, chain and colours.
                if matches!(range, Range::Moves | Range::Chain | Range::Colors) {
                    settings.rating.take_if(|rating| Some(*rating) == tuning.base.settings().rating);
                }
                range.turn(end, step, settings);
            }
            Action::Unique => settings.unique = !settings.unique,
            Action::Decoy => settings.decoy = !settings.decoy,
            Action::Play => return WaitForSet::open_fresh(tuning.settings, cx),
            Action::Save => return presets::save(tuning, self.presets.clone(), cx),
            Action::Load => {
                self.is_loading = true;
                return cx.open(LoadPreset::default());
            }
        }
        self.show(tuning, cx);
        self.store(cx);
    }

    /// What the focused control is for.
    fn meaning(&self, controls: &[Control<Action>]) -> &'static str {
        match controls[self.menu.focus().unwrap_or(0)].action(true) {
            Action::StartFrom(_) => "Takes all the settings of a difficulty.",
            Action::Count(_) => "The puzzles in a set.",
            Action::Turn(range, ..) => range.meaning(),
            Action::Unique => "Every solution must end with the same move from the same stack.",
            Action::Decoy => "A one-move puzzle must also offer a wrong swap that clears.",
            Action::Play => "Makes a set with these settings.",
            Action::Save => "Keeps these settings in a file that --settings reads too.",
            Action::Load => "Brings back saved settings.",
        }
    }

    fn draw_sample(&self, scene: &mut Scene, layout: &CustomizeLayout, meaning: &str, cx: &Context) {
        let (picture, mut words) = (layout.picture.inset(8.0, 8.0), layout.words.inset(10.0, 6.0));
        let (a, b) = (layout.picture, layout.words);
        scene.card(Rect::new(a.x, a.y, b.right() - a.x, b.bottom() - a.y));
        scene.panel(picture, 8.0, theme::WELL);
        let small = Style::sized(if cx.view.wide { 14.0 } else { 13.0 });
        let heading = match &self.sample {
            Sample::Impossible(reason) => {
                scene.text("?", picture, Style::BANNER.color(theme::BAD));
                scene.paragraph(reason, words, small.color(theme::BAD));
                return;
            }
            Sample::Coming(_) => "Making a sample…".into(),
            Sample::Ready(puzzle) => {
                let stack = puzzle.stack();
                scene.thumbnail(&stack, stack.height().max(7), picture.inset(5.0, 5.0), cx.options().look());
                let chain = puzzle.replay().map_or(0, |replay| replay.clears().len());
                let rating = puzzle.rating().map_or(0, |rating| rating.difficulty);
                format!("{}, chain {chain}, rated {rating}", counted(move_limit(puzzle), "move"))
            }
        };
        scene.paragraph(&heading, words.cut_top(if cx.view.wide { 24.0 } else { 44.0 }), Style::sized(15.0).bold());
        scene.paragraph(meaning, words, small.color(theme::MUTED));
    }
}

fn order_sample(settings: &Settings, seed: u64, cx: &mut Context) -> Sample {
    if let Err(error) = settings.validate() {
        return Sample::Impossible(capitalized(&format!("{error}.")));
    }
    let mut just_one = settings.clone();
    just_one.count = 1;
    Sample::Coming(cx.start(Order::seeded(just_one, seed)))
}

impl Screen for Customize {
    fn title(&self) -> String {
        "Customize".into()
    }

    fn enter(&mut self, cx: &mut Context) {
        cx.file(FileRequest::List(Folder::Presets));
        let came_from_loading = std::mem::take(&mut self.is_loading);
        if let Some(tuning) =
            cx.progress().tuning.clone().filter(|new| came_from_loading || Some(new) != self.stored.as_ref())
        {
            self.stored = Some(tuning.clone());
            self.show(tuning, cx);
        }
    }

    fn input(&mut self, input: &Input, cx: &mut Context) {
        if let Input::Listed(Folder::Presets, names) = input {
            self.presets.clone_from(names);
        } else if let Some(action) = self.menu.input(&self.controls(cx), input, cx) {
            self.change(action, cx);
        }
    }

    fn tick(&mut self, _cx: &mut Context) {
        let Sample::Coming(task) = &self.sample else { return };
        self.sample = match task.take() {
            None => return,
            Some(Ok(made)) => made.map_or_else(Sample::Impossible, |parts| Sample::Ready(parts[0].puzzles[0].clone())),
            Some(Err(failure)) => Sample::Impossible(format!("{failure}. Change a setting to retry.")),
        };
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let (layout, controls) = (CustomizeLayout::new(cx), self.controls(cx));
        for (mut row, range) in layout.rows[2..].iter().copied().zip(Range::ALL) {
            scene.panel(row, 12.0, theme::PANEL);
            scene.text(range.name(), row.cut_left(RANGE_LABEL).moved(14.0, 0.0), Style::BODY.left());
            scene.text("to", row, Style::sized(11.0).color(theme::MUTED));
        }
        self.menu.draw(&controls, scene, cx);
        self.draw_sample(scene, &layout, self.meaning(&controls), cx);
    }

    fn scope(&self) -> Scope {
        Scope::Setup
    }

    fn legends(&self, _cx: &Context) -> &'static [Legend] {
        Legend::STEPPERS
    }
}
