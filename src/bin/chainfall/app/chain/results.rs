//! How a set went, and the way on to the next.

use std::sync::Arc;

use super::picker::{Picker, draw_puzzle};
use super::play::Play;
use super::share;
use super::waiting::{Ordered, WaitForSet};
use crate::app::model::{Kind, Playlist};
use crate::app::{Command, Context, Control, Effect, Input, Menu, Scope, Screen, widgets};
use crate::art::{CONFETTI, Icon, Rect, Scene, Style, theme};
use crate::words::counted;

const COLUMNS: usize = 5;
/// A longer set shows one fewer, and a card that leads to the rest.
const PICTURES: usize = 2 * COLUMNS;

#[derive(Clone, Copy)]
enum Action {
    NextSet,
    Done,
    Save,
    Play(usize),
    Browse,
}

pub struct Results {
    set: Arc<Playlist>,
    next_set: Option<Ordered>,
    shown: f64,
    menu: Menu,
}

struct ResultsLayout {
    heading: Rect,
    stats: Rect,
    pictures: Rect,
    buttons: Rect,
}

impl Results {
    pub fn new(set: Arc<Playlist>, next_set: Option<Ordered>) -> Self {
        Self { set, next_set, shown: 0.0, menu: Menu::default() }
    }

    fn rows(&self) -> usize {
        self.set.puzzles.len().min(PICTURES).div_ceil(COLUMNS)
    }

    fn layout(&self, cx: &Context) -> ResultsLayout {
        let pictures = match self.rows() {
            1 if cx.view.wide => 170.0,
            1 => 116.0,
            _ => 216.0,
        };
        let buttons = if cx.view.wide { 56.0 } else { 112.0 };
        let mut room = cx.view.body().middle(620.0, 152.0 + pictures + buttons).moved(0.0, -8.0);
        let mut next = |height: f32| Rect { h: height, ..room.cut_top(height + 12.0) };
        ResultsLayout { heading: next(54.0), stats: next(62.0), pictures: next(pictures), buttons: next(buttons) }
    }

    /// The puzzles that get a picture, with those still to solve preferred.
    fn pictured(&self, cx: &Context) -> Vec<usize> {
        let mut places: Vec<_> = (0..self.set.puzzles.len()).collect();
        if places.len() > PICTURES {
            places.sort_by_key(|&at| cx.progress().has_solved(&self.set.puzzles[at]));
            places.truncate(PICTURES - 1);
            places.sort_unstable();
        }
        places
    }

    fn controls(&self, cx: &Context) -> Vec<Control<Action>> {
        let ResultsLayout { pictures, buttons, .. } = self.layout(cx);
        let places: Vec<_> =
            if cx.view.wide { buttons.columns(2, 10.0).collect() } else { buttons.rows(2, 8.0).collect() };
        let onward =
            match &self.next_set {
                Some(ordered) => Control::button(places[0], "Next set", Action::NextSet)
                    .detail(if ordered.has_ended() { "Ready to play" } else { "Being made" }),
                None => Control::button(places[0], "Done", Action::Done),
            };
        let save = Control::button(places[1], "Save this set", Action::Save).icon(Icon::SAVE).command(Command::SaveSet);
        let columns = self.set.puzzles.len().min(PICTURES).div_ceil(self.rows());
        let block = pictures.middle(pictures.w * columns as f32 / COLUMNS as f32, pictures.h);
        let rest = (self.set.puzzles.len() > PICTURES).then_some(Action::Browse);
        let actions = self.pictured(cx).into_iter().map(Action::Play).chain(rest);
        let cards =
            block.grid(columns, self.rows(), 6.0).zip(actions).map(|(rect, action)| Control::card(rect, action));
        [onward.icon(Icon::PLAY), save].into_iter().chain(cards).collect()
    }

    fn is_complete(&self, cx: &Context) -> bool {
        cx.progress().first_unsolved(&self.set).is_none()
    }

    fn longest_chain(&self, cx: &Context) -> usize {
        let chains = self.set.puzzles.iter().filter_map(|puzzle| {
            let (last, before) = cx.progress().record(puzzle.stack()).win.as_ref()?.split_last()?;
            let stack = before.iter().try_fold(puzzle.stack(), |stack, &swap| Some(stack.play(swap)?.after()))?;
            Some(stack.play(*last)?.clears().len())
        });
        chains.max().unwrap_or(0)
    }

    fn stats(&self, cx: &Context) -> [(&'static str, String); 3] {
        let progress = cx.progress();
        let hints = self.set.puzzles.iter().map(|puzzle| u64::from(progress.record(puzzle.stack()).hints));
        [
            ("Solved", format!("{}/{}", progress.solved_in(&self.set), self.set.puzzles.len())),
            match self.longest_chain(cx) {
                _ if self.set.kind == Kind::Daily(cx.today) => ("Streak", counted(progress.streak(cx.today), "day")),
                0 => ("Best chain", "–".into()),
                chain => ("Best chain", format!("×{chain}")),
            },
            ("Hints", hints.sum::<u64>().to_string()),
        ]
    }
}

impl Screen for Results {
    fn title(&self) -> String {
        self.set.title()
    }

    fn enter(&mut self, cx: &mut Context) {
        self.shown = cx.now;
        if self.is_complete(cx) {
            cx.sound(Effect::Win(self.longest_chain(cx) as u8));
        }
    }

    fn input(&mut self, input: &Input, cx: &mut Context) {
        if cx.echo.swallows(input, cx.now) {
            return;
        }
        let set = Arc::clone(&self.set);
        match self.menu.input(&self.controls(cx), input, cx) {
            Some(Action::NextSet) => {
                self.next_set.take().into_iter().for_each(|ordered| cx.replace(WaitForSet::new(ordered, cx)))
            }
            Some(Action::Done) => cx.close(),
            Some(Action::Save) => share::save_pack(&set, cx),
            Some(Action::Play(at)) => {
                cx.close();
                Play::open_carrying(self.next_set.take(), set, at, cx);
            }
            Some(Action::Browse) => cx.replace(Picker::new(set, 0)),
            None => {}
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let layout = self.layout(cx);
        let heading = if self.is_complete(cx) { "Set complete!" } else { "End of the set" };
        scene.text(heading, layout.heading, Style::sized(42.0).outlined().color(theme::GOLD));
        for (rect, (caption, value)) in layout.stats.columns(3, 8.0).zip(self.stats(cx)) {
            widgets::stat(scene, rect, caption, &value);
        }
        let controls = self.controls(cx);
        self.menu.draw(&controls, scene, cx);
        for control in &controls {
            match control.action(true) {
                Action::Play(at) => draw_puzzle(scene, &self.set, at, control.rect, cx),
                Action::Browse => {
                    let rest = format!("{}\nmore", self.set.puzzles.len() + 1 - PICTURES);
                    scene.paragraph(&rest, control.rect, Style::BODY.bold());
                }
                _ => {}
            }
        }
        if self.is_complete(cx) {
            scene.confetti(cx.view.body().middle(330.0, 460.0), 10, cx.options().look(), cx.since(self.shown));
        }
    }

    fn is_moving(&self, cx: &Context) -> bool {
        self.is_complete(cx) && cx.since(self.shown) < CONFETTI
    }

    fn scope(&self) -> Scope {
        Scope::Puzzles
    }
}
