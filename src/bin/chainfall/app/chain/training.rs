//! Training: endless puzzles that follow the player's rating. This is its first screen, and the step from each puzzle
//! to the next.

use std::sync::Arc;

use super::play::Play;
use super::waiting::{Ordered, WaitForSet};
use crate::app::chart::draw_ratings;
use crate::app::model::training::{self, TRIES};
use crate::app::model::{Kind, Order, Playlist, Sitting};
use crate::app::{Context, Control, Input, Menu, Screen};
use crate::art::{Icon, Rect, Scene, Scenery, Style};

#[derive(Clone, Copy)]
enum Action {
    Start,
    SecondLooks,
}

#[derive(Default)]
pub struct TrainingHall {
    /// The first puzzle, made while this screen is read.
    first: Option<Ordered>,
    menu: Menu,
}

fn order(cx: &mut Context) -> Ordered {
    Ordered::new(Order::training(cx.progress().training.rating(), cx.fresh_seed(), None, cx.progress()), cx)
}

fn unfinished(cx: &Context) -> Option<Arc<Playlist>> {
    cx.progress().sittings().find_map(|sitting| match sitting {
        Sitting::Chain(sitting) if sitting.set.is_training() => Some(Arc::clone(&sitting.set)),
        _ => None,
    })
}

/// Opens a missed puzzle if one is due and the player wants those, or else the one that was `made`.
pub fn go_on(made: Option<Ordered>, cx: &mut Context) {
    let due = cx.progress().training.due().filter(|_| cx.options().second_looks).cloned();
    if let Some(missed) = due {
        let stack = missed.stack();
        cx.record(move |progress| progress.training.bring_back(stack));
        if let Some(puzzle) = training::disguised(&missed) {
            return Play::open(Arc::new(Playlist::of_one("Second look", Kind::SecondLook, puzzle)), None, cx);
        }
    }
    let ordered = made.unwrap_or_else(|| order(cx));
    cx.open(WaitForSet::new(ordered, cx));
}

/// The chart, the rules and the two controls.
fn layout(cx: &Context) -> [Rect; 4] {
    let mut column = cx.view.body().middle(460.0, 440.0);
    let mut next = |height: f32| column.cut_bottom(height + 10.0).inset(0.0, 5.0);
    let [start, switch, rules] = [58.0, 46.0, 104.0].map(&mut next);
    [column, rules, switch, start]
}

fn controls(cx: &Context) -> [Control<Action>; 2] {
    let [.., switch, start] = layout(cx);
    let value = if cx.options().second_looks { "Come back" } else { "Stay away" };
    [
        Control::button(start, if unfinished(cx).is_some() { "Continue" } else { "Start" }, Action::Start)
            .icon(Icon::PLAY),
        Control::stepper(switch, "Missed puzzles", value, Action::SecondLooks, Action::SecondLooks),
    ]
}

impl Screen for TrainingHall {
    fn title(&self) -> String {
        "Training".into()
    }

    fn enter(&mut self, cx: &mut Context) {
        self.first = unfinished(cx).is_none().then(|| order(cx));
    }

    fn input(&mut self, input: &Input, cx: &mut Context) {
        match self.menu.input(&controls(cx), input, cx) {
            Some(Action::Start) => match unfinished(cx) {
                Some(set) => Play::open(set, None, cx),
                None => go_on(self.first.take(), cx),
            },
            Some(Action::SecondLooks) => cx.toggle_option(|options| &mut options.second_looks),
            None => {}
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let [chart, rules, ..] = layout(cx);
        draw_ratings(scene, chart, &cx.progress().training);
        let text = format!(
            "Win within {TRIES} tries and with no hint, and the next puzzle is harder. Miss or skip, and it is easier. \
             Your rating is the effort at which you win three in four."
        );
        scene.paragraph(&text, rules.inset(6.0, 0.0), Style::sized(15.0));
        self.menu.draw(&controls(cx), scene, cx);
    }

    fn scenery(&self) -> Scenery {
        super::scenery_of(Kind::SecondLook)
    }
}
