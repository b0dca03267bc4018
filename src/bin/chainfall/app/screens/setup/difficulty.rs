//! Choosing how hard a fresh set is.

use chainfall::chain::Stack;
use chainfall::generate::{self, Difficulty};

use crate::app::model::{Order, Playlist, cycled, journey, style_meaning};
use crate::app::shell::{About, Command, Context, Input, Route, Scope, Screen};
use crate::app::ui::{Control, Menu, widgets};
use crate::art::{Icon, Rect, Scene, Scenery, Style, theme};
use crate::words::capitalized;

#[derive(Clone, Copy)]
enum Action {
    Play(Difficulty),
    Style(i8),
    Customize,
}

pub struct ChooseDifficulty {
    menu: Menu,
}

impl ChooseDifficulty {
    pub fn new(cx: &Context) -> Self {
        Self { menu: Menu::focused(cx.options().difficulty.map_or(0, |last| last as usize)) }
    }
}

/// The cards, the line about the style, and the row of controls.
fn layout(cx: &Context) -> [Rect; 3] {
    let mut room = cx.view.body().middle(836.0, if cx.view.wide { 390.0 } else { 600.0 });
    let row = room.cut_bottom(46.0).middle(480.0, 46.0);
    let line = room.cut_bottom(if cx.view.wide { 44.0 } else { 32.0 });
    [room, line, row]
}

fn controls(cx: &Context) -> Vec<Control<Action>> {
    let [room, _, mut row] = layout(cx);
    let custom = row.cut_right(if cx.view.wide { 200.0 } else { 160.0 });
    row.cut_right(8.0);
    let cards: Vec<_> = if cx.view.wide { room.columns(5, 12.0).collect() } else { room.rows(5, 7.0).collect() };
    let cards = cards.into_iter().zip(Difficulty::ALL).map(|(rect, level)| Control::card(rect, Action::Play(level)));
    let style = Control::stepper(row, "", capitalized(cx.options().style.name()), Action::Style(-1), Action::Style(1));
    let custom =
        Control::button(custom, "Customize", Action::Customize).icon(Icon::SLIDERS).command(Command::Customize);
    cards.chain([style, custom]).collect()
}

/// A bundled stack that grows with the difficulty, and is broad rather than thin.
fn sample(style: generate::Style, difficulty: Difficulty) -> Option<Stack> {
    let level = difficulty as usize;
    let (set, height) = match style {
        generate::Style::Classic => (&journey::stages().get(2 * level + 1)?.set, 2 + level * 3 / 4),
        generate::Style::Spectacle => (Playlist::bundled(Difficulty::ALL[(level + 2).min(4)]), 7 + level),
        _ => (Playlist::bundled(difficulty), 3 + level * 5 / 4),
    };
    let gaps = |stack: &Stack| stack.to_string().matches('.').count();
    set.puzzles.iter().map(|puzzle| puzzle.stack()).min_by_key(|stack| (stack.height().abs_diff(height), gaps(stack)))
}

fn draw_card(scene: &mut Scene, card: Rect, difficulty: Difficulty, cx: &Context) {
    let style = cx.options().style;
    let settings = style.settings(difficulty);
    let mut content = card.inset(10.0, 10.0);
    let picture = if cx.view.wide { content.cut_top(content.h - 100.0) } else { content.cut_left(76.0) };
    scene.panel(picture, 8.0, theme::WELL);
    if let Some(stack) = sample(style, difficulty) {
        scene.thumbnail(&stack, stack.height(), picture.inset(4.0, 4.0), cx.options().look());
    }
    let aligned = |style: Style| if cx.view.wide { style } else { style.left() };
    let pips = if cx.view.wide { content.cut_bottom(22.0) } else { content.cut_right(92.0) };
    let mut words = content.inset(if cx.view.wide { 0.0 } else { 12.0 }, 0.0).middle(content.w, 64.0);
    scene.text(&capitalized(difficulty.name()), words.cut_top(30.0), aligned(Style::HEADING));
    let moves = if settings.moves.max == 1 { "1 move".into() } else { format!("{} moves", settings.moves) };
    let size = match style {
        generate::Style::Classic => format!("{} blocks", settings.blocks),
        _ => format!("chains of {}", settings.chain),
    };
    scene.text(&moves, words.cut_top(17.0), aligned(Style::SMALL));
    scene.text(&size, words, aligned(Style::SMALL));
    widgets::sparks(scene, pips.middle(90.0, 18.0), difficulty as usize + 1, Difficulty::ALL.len());
}

impl Screen for ChooseDifficulty {
    fn about(&self, _cx: &Context) -> About {
        About { scope: Scope::Setup, ..About::new("How hard?", Scenery::DUSK) }
    }

    fn input(&mut self, input: &Input, cx: &mut Context) {
        match self.menu.input(&controls(cx), input, cx) {
            Some(Action::Play(difficulty)) => {
                cx.record(move |progress| progress.options.difficulty = Some(difficulty));
                cx.open(Route::order(Order::Fresh(cx.options().style.settings(difficulty))));
            }
            Some(Action::Style(step)) => {
                let style = cycled(generate::Style::ALL, &cx.options().style, step);
                cx.record(move |progress| progress.options.style = style);
            }
            Some(Action::Customize) => cx.open(Route::Customize),
            None => {}
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let controls = controls(cx);
        self.menu.draw(&controls, scene, cx);
        scene.text(style_meaning(cx.options().style), layout(cx)[1], Style::sized(14.0));
        for (control, difficulty) in controls.iter().zip(Difficulty::ALL) {
            draw_card(scene, control.rect, difficulty, cx);
        }
    }
}
