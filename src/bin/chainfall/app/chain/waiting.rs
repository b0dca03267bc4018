//! Waiting for a set from the generator.

use chainfall::generate::Settings;

use super::packs::Packs;
use crate::app::model::{Kind, Order, Playlist};
use crate::app::{Command, Context, Control, Input, Legend, Menu, Screen, Task, widgets};
use crate::art::{Rect, Scene, Scenery, Sprite, Style, ease, theme};
use crate::words::counted;

/// Most sets are ready sooner than this, and the screen would only flicker.
const UNSEEN: f32 = 0.12;

/// An order that is under way. It is kept so that a job that fails can be started again.
pub struct Ordered {
    order: Order,
    task: Task<Order>,
}

impl Ordered {
    pub fn new(order: Order, cx: &mut Context) -> Self {
        Self { task: cx.start(order.clone()), order }
    }

    pub fn has_ended(&self) -> bool {
        self.task.progress() >= 1.0
    }
}

/// What follows the set in play, made while it is played.
#[derive(Default)]
pub enum Sequel {
    #[default]
    None,
    Set(Ordered),
    /// The next training puzzle depends on how this one goes, so both are made.
    Training {
        if_won: Ordered,
        if_missed: Ordered,
    },
}

impl Sequel {
    pub fn of(set: &Playlist, cx: &mut Context) -> Self {
        let stack = set.puzzles.first().map(|puzzle| puzzle.stack());
        let training =
            |effort, cx: &mut Context| Ordered::new(Order::training(effort, cx.fresh_seed(), stack, cx.progress()), cx);
        let so_far = &cx.progress().training;
        match (set.kind, &set.origin) {
            (Kind::Fresh, Some(origin)) => {
                Self::Set(Ordered::new(Order::fresh(origin.settings.clone(), cx.fresh_seed(), cx.progress()), cx))
            }
            (Kind::Training(effort), _) if stack.is_some_and(|stack| so_far.result_of(stack).is_none()) => {
                let [higher, lower] = [true, false].map(|won| so_far.rating_after(effort, won));
                Self::Training { if_won: training(higher, cx), if_missed: training(lower, cx) }
            }
            (Kind::Training(_) | Kind::SecondLook, _) => Self::Set(training(so_far.rating(), cx)),
            _ => Self::None,
        }
    }

    /// The order that fits the latest training result.
    pub fn take(&mut self, cx: &Context) -> Option<Ordered> {
        match std::mem::take(self) {
            Self::None => None,
            Self::Set(ordered) => Some(ordered),
            Self::Training { if_won, if_missed } => {
                Some(if cx.progress().training.results.last().is_some_and(|result| result.won) {
                    if_won
                } else {
                    if_missed
                })
            }
        }
    }
}

/// A friend's link may name any day, but none gives away a set that is yet to come.
pub fn open_daily(day: u32, cx: &mut Context) {
    if day > cx.today {
        cx.say("That day has yet to come, so here is today's set");
    }
    WaitForSet::open(Order::Daily(day.min(cx.today)), None, cx);
}

#[derive(Clone, Copy)]
enum Action {
    Retry,
    Close,
}

enum Setback {
    /// The settings gave nothing, for this reason.
    NoPuzzle(String),
    Failed(String),
}

pub struct WaitForSet {
    ordered: Ordered,
    /// The puzzle to start on, if not where the set was left.
    index: Option<usize>,
    started: f64,
    setback: Option<Setback>,
    menu: Menu,
}

impl WaitForSet {
    pub fn open(order: Order, index: Option<usize>, cx: &mut Context) {
        let ordered = Ordered::new(order, cx);
        cx.open(Self { index, ..Self::new(ordered, cx) });
    }

    /// Orders a set unlike those played lately.
    pub fn open_fresh(settings: Settings, cx: &mut Context) {
        Self::open(Order::fresh(settings, cx.fresh_seed(), cx.progress()), None, cx);
    }

    pub fn new(ordered: Ordered, cx: &Context) -> Self {
        Self { ordered, index: None, started: cx.now, setback: None, menu: Menu::default() }
    }

    fn controls(&self, cx: &Context) -> [Control<Action>; 1] {
        let place = card(cx).inset(80.0, 22.0).cut_bottom(46.0);
        [match self.setback {
            None => Control::button(place, "Cancel", Action::Close),
            Some(Setback::NoPuzzle(_)) => Control::button(place, "Back", Action::Close),
            Some(Setback::Failed(_)) => Control::button(place, "Try again", Action::Retry),
        }]
    }

    fn play(&self, parts: Vec<Playlist>, cx: &mut Context) {
        let clears: Vec<_> = parts[0].puzzles.iter().filter_map(|puzzle| Some(puzzle.replay()?.clears())).collect();
        cx.record(move |progress| progress.note_clears(&clears));
        if let [Playlist { origin: None, kind: Kind::Fresh, puzzles, .. }] = parts.as_slice() {
            cx.say(format!("These settings gave only {}", counted(puzzles.len(), "puzzle")));
        }
        cx.close();
        Packs::open("New set", parts, self.index, cx);
    }
}

fn card(cx: &Context) -> Rect {
    cx.view.body().middle(330.0, 250.0)
}

impl Screen for WaitForSet {
    fn title(&self) -> String {
        if matches!(self.ordered.order, Order::Training { .. }) { "Training" } else { "New set" }.into()
    }

    fn scenery(&self) -> Scenery {
        super::scenery_of(match self.ordered.order {
            Order::Set { .. } => Kind::Fresh,
            Order::Daily(day) => Kind::Daily(day),
            Order::Training { effort, .. } => Kind::Training(effort),
        })
    }

    fn input(&mut self, input: &Input, cx: &mut Context) {
        // An eager key, meant for the first puzzle, must not cancel it.
        if cx.now - self.started < 0.5 {
            return;
        }
        match self.menu.input(&self.controls(cx), input, cx) {
            Some(Action::Close) => cx.close(),
            Some(Action::Retry) => {
                cx.close();
                Self::open(self.ordered.order.clone(), self.index, cx);
            }
            None => {}
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        match self.ordered.task.take() {
            Some(Ok(Ok(parts))) => self.play(parts, cx),
            Some(Ok(Err(reason))) => self.setback = Some(Setback::NoPuzzle(reason)),
            Some(Err(failure)) => self.setback = Some(Setback::Failed(format!("{failure}."))),
            None => {}
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let time = (cx.now - self.started) as f32;
        let mut content = card(cx).inset(24.0, 24.0);
        scene.faded(if self.setback.is_some() { 1.0 } else { (time - UNSEEN) / 0.15 }, |scene| {
            scene.card(card(cx));
            if let Some(Setback::NoPuzzle(reason) | Setback::Failed(reason)) = &self.setback {
                scene.paragraph(reason, content.cut_top(140.0), Style::BODY);
            } else {
                for (number, place) in (1..).zip(content.cut_top(60.0).middle(220.0, 44.0).columns(5, 0.0)) {
                    let hop = ease::hop((time - 0.12 * f32::from(number)).rem_euclid(1.2) / 0.4);
                    let lift = if cx.options().reduced_motion { 0.0 } else { 12.0 * hop };
                    scene.sprite(Sprite::Block(number, cx.options().palette), place.moved(0.0, -lift), theme::WHITE);
                }
                scene.text("Making and proving puzzles…", content.cut_top(46.0), Style::LABEL);
                widgets::meter(scene, content.cut_top(14.0), self.ordered.task.progress(), theme::GOOD);
            }
            self.menu.draw(&self.controls(cx), scene, cx);
        });
    }

    fn is_moving(&self, cx: &Context) -> bool {
        self.setback.is_none() && !cx.options().reduced_motion
    }

    fn legends(&self, _cx: &Context) -> &'static [Legend] {
        &[Legend(&[Command::Back], "Cancel")]
    }
}
