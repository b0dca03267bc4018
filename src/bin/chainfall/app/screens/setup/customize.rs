//! Every setting of the generator, on three tabs, with a sample puzzle that follows them.

use chainfall::Puzzle;
use chainfall::generate::{Difficulty, Settings};

use super::presets;
use crate::app::model::{Deal, Dealt, Dial, End, Order, Range, Tuning, cycled, move_limit};
use crate::app::shell::{About, Command, Context, Input, Legend, Route, Scope, Screen, Task};
use crate::app::ui::{Control, Menu};
use crate::art::{Icon, Rect, Scene, Scenery, Style, theme};
use crate::words::{capitalized, counted};

const RANGE_LABEL: f32 = 80.0;
const MOST_ROWS: usize = 6;

#[derive(Clone, Copy)]
enum Setting {
    StartFrom,
    One(Dial),
    Two(Range),
}

const TABS: [(&str, &[Setting]); 3] = {
    use Setting::{One, StartFrom, Two};
    [
        (
            "Set",
            &[StartFrom, One(Dial::Style), One(Dial::Count), Two(Range::Moves), One(Dial::Unique), One(Dial::Decoy)],
        ),
        ("Stack", &[Two(Range::Colors), Two(Range::Blocks), Two(Range::Height), Two(Range::Stones), One(Dial::Shape)]),
        (
            "Solution",
            &[Two(Range::Chain), One(Dial::Finish), One(Dial::Technique), Two(Range::Effort), Two(Range::Rating)],
        ),
    ]
};

#[derive(Clone, Copy)]
enum Action {
    Tab(usize),
    StartFrom(i8),
    Dial(Dial, i8),
    Range(Range, End, i8),
    Play,
    Save,
    Load,
}

enum Sample {
    Coming(Task<Dealt>),
    Ready(Puzzle),
    /// Why there is none.
    Impossible(String),
}

pub struct Customize {
    tuning: Tuning,
    /// What comes of the tuning.
    settings: Settings,
    /// A preset that is being saved or loaded.
    preset: Task<Tuning>,
    seed: u64,
    sample: Sample,
    tab: usize,
    menu: Menu,
}

struct CustomizeLayout {
    tabs: Vec<Rect>,
    rows: Vec<Rect>,
    picture: Rect,
    words: Rect,
    buttons: Rect,
}

impl CustomizeLayout {
    fn new(cx: &Context) -> Self {
        let mut room = cx.view.body().middle(800.0, if cx.view.wide { 450.0 } else { 620.0 });
        let mut dials = if cx.view.wide { room.cut_left(410.0) } else { room.cut_top(room.h * 0.61) };
        let _gap = if cx.view.wide { room.cut_left(24.0) } else { room.cut_top(8.0) };
        let tabs = dials.cut_top(52.0).cut_top(42.0).columns(TABS.len(), 6.0).collect();
        let buttons = room.cut_bottom(58.0);
        room.cut_bottom(8.0);
        let picture = if cx.view.wide { room.cut_top(room.h - 92.0) } else { room.cut_left(110.0) };
        Self { tabs, rows: dials.rows(MOST_ROWS, 5.0).collect(), picture, words: room, buttons }
    }
}

impl Customize {
    pub fn new(cx: &mut Context) -> Self {
        let progress = cx.progress();

        let plain = || Tuning::of(progress.options.difficulty.unwrap_or_default(), progress.options.style);
        let tuning = progress.options.tuning.clone().unwrap_or_else(plain);
        let settings = tuning.asked.settings();
        let seed = cx.fresh_seed();
        let sample = order_sample(&settings, seed, cx);
        Self { tuning, settings, preset: Task::default(), seed, sample, tab: 0, menu: Menu::focused(TABS.len()) }
    }

    fn show(&mut self, tuning: Tuning, cx: &mut Context) {
        let settings = tuning.asked.settings();
        if settings != self.settings {
            self.sample = order_sample(&settings, self.seed, cx);
        }
        self.settings = settings;
        // A plain difficulty never takes the place of the player's own tuning.
        if tuning.is_own() || !cx.options().tuning.as_ref().is_some_and(Tuning::is_own) {
            let stored = tuning.clone();
            cx.record(move |progress| progress.options.tuning = Some(stored.clone()));
        }
        self.tuning = tuning;
    }

    /// The player's own tuning stays a stop on the dial, so that a look at the difficulties cannot wipe it.
    fn start_from(&mut self, step: i8, cx: &mut Context) {
        let plain = Difficulty::ALL.map(|difficulty| Tuning::of(difficulty, self.tuning.style()));
        let stops: Vec<_> = plain.into_iter().chain(cx.options().tuning.clone().filter(Tuning::is_own)).collect();
        self.show(cycled(&stops, &self.tuning, step), cx);
    }

    fn steppers(&self, setting: Setting, mut row: Rect) -> Vec<Control<Action>> {
        let stepper = |rect, label, value, action: &dyn Fn(i8) -> Action| {
            Control::stepper(rect, label, value, action(-1), action(1))
        };
        match setting {
            Setting::StartFrom => vec![stepper(row, "Start from", self.tuning.caption(), &Action::StartFrom)],
            Setting::One(dial) => {
                vec![stepper(row, dial.name(), dial.reading(&self.settings), &|step| Action::Dial(dial, step))]
            }
            Setting::Two(range) => {
                row.cut_left(RANGE_LABEL);
                let end = |(rect, end)| {
                    stepper(rect, "", range.reading(end, &self.settings), &|step| Action::Range(range, end, step))
                };
                row.columns(2, 16.0).zip([End::Min, End::Max]).map(end).collect()
            }
        }
    }

    fn controls(&self, cx: &Context) -> Vec<Control<Action>> {
        let CustomizeLayout { tabs, rows, buttons, .. } = CustomizeLayout::new(cx);
        let tab = |(index, rect): (usize, Rect)| Control::button(rect, TABS[index].0, Action::Tab(index));
        let mut controls: Vec<_> = tabs.into_iter().enumerate().map(tab).collect();
        controls.extend(TABS[self.tab].1.iter().zip(rows).flat_map(|(&setting, row)| self.steppers(setting, row)));
        let valid = self.settings.validate().is_ok();
        let actions = [
            ("Play", Icon::PLAY, Command::Start, Action::Play, valid),
            ("Save preset", Icon::SAVE, Command::SavePreset, Action::Save, valid),
            ("Load preset", Icon::FOLDER, Command::LoadPreset, Action::Load, true),
        ];
        controls.extend(buttons.columns(3, 6.0).zip(actions).map(|(rect, (label, icon, command, action, enabled))| {
            Control::button(rect, label, action).icon(icon).command(command).enabled(enabled).tile()
        }));
        controls
    }

    fn turn(&mut self, cx: &mut Context, turn: impl FnOnce(&mut Tuning)) {
        let mut tuning = self.tuning.clone();
        turn(&mut tuning);
        self.show(tuning, cx);
    }

    fn act(&mut self, action: Action, cx: &mut Context) {
        match action {
            Action::Tab(tab) => self.tab = tab,
            Action::StartFrom(step) => self.start_from(step, cx),
            Action::Dial(dial, step) => self.turn(cx, |tuning| dial.turn(step, &mut tuning.asked)),
            Action::Range(range, end, step) => self.turn(cx, |tuning| range.turn(end, step, &mut tuning.asked)),
            Action::Play => cx.open(Route::order(Order::Fresh(self.settings.clone()))),
            Action::Save => self.preset = presets::save(self.tuning.clone(), cx),
            Action::Load => self.preset = presets::load(cx),
        }
    }

    /// What the focused control is for.
    fn meaning(&self, controls: &[Control<Action>]) -> &'static str {
        match controls[self.menu.focus().unwrap_or(0).min(controls.len() - 1)].action(true) {
            Action::Tab(_) => "Settings that you leave alone give way to those that you turn.",
            Action::StartFrom(_) => "Resets all to a difficulty. What you tuned waits here, after Master.",
            Action::Dial(dial, _) => dial.meaning(&self.settings),
            Action::Range(range, ..) => range.meaning(),
            Action::Play => "Makes a set with these settings.",
            Action::Save => "Keeps these settings under a name, to load again later.",
            Action::Load => "Brings back saved settings.",
        }
    }

    fn draw_sample(&self, scene: &mut Scene, layout: &CustomizeLayout, meaning: &str, cx: &Context) {
        let picture = layout.picture.inset(8.0, 8.0);
        let mut words = layout.words.inset(10.0, 6.0);
        let corner = layout.picture;
        scene.card(Rect { w: layout.words.right() - corner.x, h: layout.words.bottom() - corner.y, ..corner });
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
                format!("{}, chain {chain}, size score {rating}", counted(move_limit(puzzle), "move"))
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
    Sample::Coming(cx.start(Deal::new(Order::Seeded(just_one, seed), seed, cx.progress())))
}

impl Screen for Customize {
    fn about(&self, _cx: &Context) -> About {
        About { scope: Scope::Setup, legends: Legend::STEPPERS, ..About::new("Customize", Scenery::DUSK) }
    }

    fn input(&mut self, input: &Input, cx: &mut Context) {
        match input {
            Input::Command(command @ (Command::PageUp | Command::PageDown)) => {
                self.tab = (self.tab + if *command == Command::PageUp { TABS.len() - 1 } else { 1 }) % TABS.len();
                self.menu = Menu::focused(TABS.len());
            }
            _ if let Some(action) = self.menu.input(&self.controls(cx), input, cx) => self.act(action, cx),
            _ => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        if let Some(tuning) = self.preset.answer(cx) {
            self.show(tuning, cx);
        }
        let Sample::Coming(task) = &mut self.sample else { return };
        self.sample = match task.outcome(cx) {
            None => return,
            Some(Ok(made)) => made.map_or_else(Sample::Impossible, |parts| Sample::Ready(parts[0].puzzles[0].clone())),
            Some(Err(failure)) => Sample::Impossible(format!("{failure}. Change a setting to retry.")),
        };
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let layout = CustomizeLayout::new(cx);
        let controls = self.controls(cx);
        for (setting, mut row) in TABS[self.tab].1.iter().zip(layout.rows.iter().copied()) {
            if let Setting::Two(range) = setting {
                scene.panel(row, 12.0, theme::PANEL);
                scene.text(range.name(), row.cut_left(RANGE_LABEL).moved(14.0, 0.0), Style::BODY.left());
                scene.text("to", row, Style::sized(11.0).color(theme::MUTED));
            }
        }
        let tab = layout.tabs[self.tab];
        scene.panel(Rect { y: tab.bottom() + 2.0, h: 4.0, ..tab.inset(10.0, 0.0) }, 2.0, theme::GOLD);
        self.menu.draw(&controls, scene, cx);
        self.draw_sample(scene, &layout, self.meaning(&controls), cx);
    }
}
