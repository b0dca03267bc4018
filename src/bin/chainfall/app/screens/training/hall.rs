//! The first screen of Training: endless puzzles that follow the player's rating.

use super::chart::draw_ratings;
use crate::app::model::training;
use crate::app::shell::{About, Context, Dealing, Input, Route, Screen};
use crate::app::ui::{Control, Menu};
use crate::art::{Icon, Rect, Scene, Scenery, Style};

#[derive(Clone, Copy)]
enum Action {
    Start,
    SecondLooks,
}

#[derive(Default)]
pub struct TrainingHall {
    /// The first puzzle, made while this screen is read.
    first: Option<Dealing>,
    menu: Menu,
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
    let value = if cx.options().second_looks { "Yes" } else { "No" };
    [
        Control::button(
            start,
            if cx.progress().training_sitting().is_some() { "Continue" } else { "Start" },
            Action::Start,
        )
        .icon(Icon::PLAY),
        Control::stepper(switch, "Repeat misses", value, Action::SecondLooks, Action::SecondLooks),
    ]
}

impl Screen for TrainingHall {
    fn about(&self, _cx: &Context) -> About {
        About::new("Training", Scenery::FOREST)
    }

    fn enter(&mut self, cx: &mut Context) {
        self.first = cx.progress().training_sitting().is_none().then(|| cx.deal(training::next_order(cx.progress())));
    }

    fn input(&mut self, input: &Input, cx: &mut Context) {
        match self.menu.input(&controls(cx), input, cx) {
            Some(Action::Start) => match cx.progress().training_sitting() {
                Some(set) => cx.open(Route::play(set, None)),
                None => cx.open(Route::order(training::next_order(cx.progress()))),
            },
            Some(Action::SecondLooks) => cx.toggle_option(|options| &mut options.second_looks),
            None => {}
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let [chart, rules, ..] = layout(cx);
        draw_ratings(scene, chart, &cx.progress().training);
        let text = format!(
            "Win within {} tries and with no hint, and the next puzzle is harder. Miss or skip, and it is easier. \
             Your rating says how hard your puzzles are: higher is harder.",
            training::TRIES
        );
        scene.paragraph(&text, rules.inset(6.0, 0.0), Style::sized(15.0));
        self.menu.draw(&controls(cx), scene, cx);
    }
}
