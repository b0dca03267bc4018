//! How a set went, and the way on to the next.

use std::rc::Rc;

use super::picker::draw_puzzle;
use super::{Kind, Making, Play, Playlist, counted, share};
use crate::app::{Context, Control, Effect, Input, Key, Menu, Screen, Task, widgets};
use crate::art::{CONFETTI, Icon, Rect, Scene, Style, theme};

const PICTURES: usize = 5;

#[derive(Clone, Copy)]
enum Action {
    NextSet,
    Done,
    Save,
    Play(usize),
}

pub struct Results {
    set: Rc<Playlist>,
    next_set: Option<Task>,
    shown: f64,
    menu: Menu,
}

struct Layout {
    heading: Rect,
    stats: Rect,
    pictures: Rect,
    buttons: Rect,
}

impl Layout {
    fn new(cx: &Context) -> Self {
        let (pictures, buttons) = if cx.view.wide { (170.0, 56.0) } else { (116.0, 120.0) };
        let mut room = cx.view.body().middle(620.0, 200.0 + pictures + buttons).moved(0.0, -8.0);
        let mut next = |height: f32| Rect { h: height, ..room.cut_top(height + 20.0) };
        Self { heading: next(66.0), stats: next(74.0), pictures: next(pictures), buttons: next(buttons) }
    }
}

impl Results {
    pub fn new(set: Rc<Playlist>, next_set: Option<Task>) -> Self {
        Self { set, next_set, shown: 0.0, menu: Menu::default() }
    }

    /// The puzzles that get a picture, with those still to solve preferred.
    fn pictured(&self, cx: &Context) -> Vec<usize> {
        let mut places: Vec<_> = (0..self.set.puzzles.len()).collect();
        places.sort_by_key(|&at| cx.progress().has_solved(&self.set.puzzles[at]));
        places.truncate(PICTURES);
        places.sort_unstable();
        places
    }

    fn controls(&self, cx: &Context) -> Vec<Control<Action>> {
        let Layout { pictures, buttons, .. } = Layout::new(cx);
        let places: Vec<_> =
            if cx.view.wide { buttons.columns(2, 10.0).collect() } else { buttons.rows(2, 8.0).collect() };
        let onward = match &self.next_set {
            Some(task) if task.progress() < 1.0 => {
                Control::button(places[0], "Next set", Action::NextSet).detail("Being made")
            }
            Some(_) => Control::button(places[0], "Next set", Action::NextSet).detail("Ready to play"),
            None => Control::button(places[0], "Done", Action::Done),
        };
        let save = Control::button(places[1], "Save this set", Action::Save).icon(Icon::SAVE).key(Key::Char('p'));
        let pictured = self.pictured(cx);
        let row = pictures.middle(pictures.w * pictured.len() as f32 / PICTURES as f32, pictures.h);
        let cards =
            row.columns(pictured.len(), 6.0).zip(pictured).map(|(rect, at)| Control::card(rect, Action::Play(at)));
        [onward.icon(Icon::PLAY), save].into_iter().chain(cards).collect()
    }

    fn is_complete(&self, cx: &Context) -> bool {
        self.set.first_unsolved(cx.progress()).is_none()
    }

    fn longest_chain(&self, cx: &Context) -> usize {
        let chains = self.set.puzzles.iter().filter_map(|puzzle| {
            let (last, before) = cx.progress().solved.get(&puzzle.stack())?.split_last()?;
            let stack = before.iter().try_fold(puzzle.stack(), |stack, &swap| Some(stack.play(swap)?.after()))?;
            Some(stack.play(*last)?.clears().len())
        });
        chains.max().unwrap_or(0)
    }
}

impl Screen for Results {
    fn title(&self) -> String {
        "Results".into()
    }

    fn enter(&mut self, cx: &mut Context) {
        self.shown = cx.now;
        if self.is_complete(cx) {
            cx.sound(Effect::Win(self.longest_chain(cx) as u8));
            // Nothing is left to continue, unless another window has gone on to another set.
            let set = Playlist::clone(&self.set);
            cx.record(move |progress| _ = progress.in_play.take_if(|kept| kept.set == set));
        }
    }

    fn input(&mut self, input: &Input, cx: &mut Context) {
        match self.menu.input(&self.controls(cx), input, cx) {
            Some(Action::NextSet) => {
                self.next_set.take().into_iter().for_each(|task| cx.replace(Making::awaiting(task, cx)))
            }
            Some(Action::Done) => cx.close(),
            Some(Action::Save) => share::save_pack(&self.set, cx),
            Some(Action::Play(at)) => {
                cx.close();
                Play::open_carrying(self.next_set.take(), Rc::clone(&self.set), at, cx);
            }
            None => {}
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let (layout, progress, set) = (Layout::new(cx), cx.progress(), &self.set);
        let (solved, chain) = (set.solved(progress), self.longest_chain(cx));
        let heading = if self.is_complete(cx) { "Set complete!" } else { "End of the set" };
        scene.text(heading, layout.heading, Style::sized(42.0).outlined().color(theme::GOLD));
        let hints = set.puzzles.iter().filter_map(|puzzle| progress.hints.get(&puzzle.stack()));
        let stats = [
            ("Solved", format!("{solved}/{}", set.puzzles.len())),
            match set.kind {
                Kind::Daily(_) => ("Streak", counted(progress.streak(cx.today), "day")),
                _ => ("Best chain", if chain > 0 { format!("×{chain}") } else { "–".into() }),
            },
            ("Hints", hints.map(|&count| u64::from(count)).sum::<u64>().to_string()),
        ];
        for (rect, (caption, value)) in layout.stats.columns(stats.len(), 8.0).zip(stats) {
            widgets::stat(scene, rect, caption, &value);
        }
        let controls = self.controls(cx);
        self.menu.draw(&controls, scene);
        for (control, at) in controls[2..].iter().zip(self.pictured(cx)) {
            draw_puzzle(scene, set, at, control.rect, cx);
        }
        if self.is_complete(cx) {
            scene.confetti(cx.view.body().middle(330.0, 460.0), 10, cx.options().look(), cx.since(self.shown));
        }
    }

    fn is_moving(&self, cx: &Context) -> bool {
        self.is_complete(cx) && cx.since(self.shown) < CONFETTI
    }
}
