//! Choosing how hard a fresh set is.

use chainfall::generate::Difficulty;

use super::customize::Customize;
use super::waiting::WaitForSet;
use crate::app::model::Playlist;
use crate::app::{Command, Context, Control, Input, Menu, Scope, Screen, widgets};
use crate::art::{Icon, Rect, Scene, Style, theme};
use crate::words::capitalized;

#[derive(Clone, Copy)]
enum Action {
    Play(Difficulty),
    Customize,
}

pub struct ChooseDifficulty {
    menu: Menu,
}

impl ChooseDifficulty {
    pub fn new(cx: &Context) -> Self {
        Self { menu: Menu::focused(cx.progress().difficulty.map_or(0, |last| last as usize)) }
    }
}

fn controls(cx: &Context) -> Vec<Control<Action>> {
    let mut room = cx.view.body().middle(836.0, if cx.view.wide { 360.0 } else { 560.0 });
    let custom = room.cut_bottom(50.0).middle(240.0, 50.0);
    room.cut_bottom(if cx.view.wide { 26.0 } else { 12.0 });
    let cards: Vec<_> = if cx.view.wide { room.columns(5, 12.0).collect() } else { room.rows(5, 8.0).collect() };
    let cards = cards.into_iter().zip(Difficulty::ALL).map(|(rect, level)| Control::card(rect, Action::Play(level)));
    cards
        .chain([Control::button(custom, "Customize", Action::Customize)
            .icon(Icon::SLIDERS)
            .command(Command::Customize)])
        .collect()
}

fn draw_card(scene: &mut Scene, card: Rect, difficulty: Difficulty, cx: &Context) {
    let (settings, mut content) = (difficulty.settings(), card.inset(10.0, 10.0));
    let picture = if cx.view.wide { content.cut_top(content.h - 100.0) } else { content.cut_left(76.0) };
    let sample = Playlist::bundled(difficulty).puzzles.iter().map(|puzzle| puzzle.stack());
    // A sample that grows with the difficulty, and is broad rather than thin.
    let height = 3 + difficulty as usize * 5 / 4;
    let sample = sample.min_by_key(|stack| (stack.height().abs_diff(height), stack.to_string().matches('.').count()));
    scene.panel(picture, 8.0, theme::WELL);
    if let Some(stack) = sample {
        scene.thumbnail(&stack, stack.height(), picture.inset(4.0, 4.0), cx.options().look());
    }
    let aligned = |style: Style| if cx.view.wide { style } else { style.left() };
    let pips = if cx.view.wide { content.cut_bottom(22.0) } else { content.cut_right(92.0) };
    let mut words = content.inset(if cx.view.wide { 0.0 } else { 12.0 }, 0.0).middle(content.w, 64.0);
    scene.text(&capitalized(difficulty.name()), words.cut_top(30.0), aligned(Style::HEADING));
    scene.text(&format!("{} moves", settings.moves), words.cut_top(17.0), aligned(Style::SMALL));
    scene.text(&format!("chains of {}", settings.chain), words, aligned(Style::SMALL));
    widgets::sparks(scene, pips.middle(90.0, 18.0), difficulty as usize + 1, Difficulty::ALL.len());
}

impl Screen for ChooseDifficulty {
    fn title(&self) -> String {
        "How hard?".into()
    }

    fn input(&mut self, input: &Input, cx: &mut Context) {
        match self.menu.input(&controls(cx), input, cx) {
            Some(Action::Play(difficulty)) => {
                cx.record(move |progress| progress.difficulty = Some(difficulty));
                WaitForSet::open_fresh(difficulty.settings(), cx);
            }
            Some(Action::Customize) => Customize::open(cx),
            None => {}
        }
    }

    fn scope(&self) -> Scope {
        Scope::Setup
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let controls = controls(cx);
        self.menu.draw(&controls, scene, cx);
        for (control, difficulty) in controls.iter().zip(Difficulty::ALL) {
            draw_card(scene, control.rect, difficulty, cx);
        }
    }
}
