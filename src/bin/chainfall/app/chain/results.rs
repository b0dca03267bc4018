//! How a set went, and the way on to the next.

use std::sync::Arc;

use super::journey_map::open_stage;
use super::picker::{Picker, draw_puzzle};
use super::play::Play;
use super::share;
use super::waiting::{Sequel, WaitForSet};
use crate::app::model::{Kind, Playlist, daily, journey};
use crate::app::{Clip, Command, Context, Control, Effect, Input, Menu, Request, Scope, Screen, widgets};
use crate::art::{CONFETTI, Icon, Rect, Scene, Scenery, Style, theme};
use crate::words::counted;

const COLUMNS: usize = 5;
/// A longer set shows one fewer, and a card that leads to the rest.
const PICTURES: usize = 2 * COLUMNS;

#[derive(Clone, Copy)]
enum Action {
    NextSet,
    Stage(usize),
    CopyResult(u32),
    Done,
    Save,
    Play(usize),
    Browse,
}

pub struct Results {
    set: Arc<Playlist>,
    sequel: Sequel,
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
    pub fn new(set: Arc<Playlist>, sequel: Sequel) -> Self {
        Self { set, sequel, shown: 0.0, menu: Menu::default() }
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
        let done = |rect| Control::button(rect, "Done", Action::Done).icon(Icon::CHECK);
        let save = Control::button(places[1], "Save this set", Action::Save).icon(Icon::SAVE).command(Command::SaveSet);
        let buttons = match (self.set.kind, &self.sequel) {
            (Kind::Daily(day), _) => {
                let copy = Control::button(places[0], "Copy my result", Action::CopyResult(day)).icon(Icon::COPY);
                [copy.detail("Stars and time, no spoiler").command(Command::Copy), done(places[1])]
            }
            (Kind::Stage(stage), _) if stage + 1 < journey::stages().len() => {
                [self.way_on(places[0], stage + 1, cx), done(places[1])]
            }
            (_, Sequel::Set(ordered)) => {
                let state = if ordered.has_ended() { "Ready to play" } else { "Being made" };
                [Control::button(places[0], "Next set", Action::NextSet).icon(Icon::PLAY).detail(state), save]
            }
            _ => [done(places[0]), save],
        };
        let columns = self.set.puzzles.len().min(PICTURES).div_ceil(self.rows());
        let block = pictures.middle(pictures.w * columns as f32 / COLUMNS as f32, pictures.h);
        let rest = (self.set.puzzles.len() > PICTURES).then_some(Action::Browse);
        let actions = self.pictured(cx).into_iter().map(Action::Play).chain(rest);
        let cards =
            block.grid(columns, self.rows(), 6.0).zip(actions).map(|(rect, action)| Control::card(rect, action));
        buttons.into_iter().chain(cards).collect()
    }

    /// On to the next stage, or back to what would open it.
    fn way_on(&self, rect: Rect, next: usize, cx: &Context) -> Control<Action> {
        let button = match (journey::wins_to_open(next, cx.progress()), cx.progress().first_unsolved(&self.set)) {
            (wins @ 1.., Some(at)) => Control::button(rect, "Try the rest", Action::Play(at))
                .detail(format!("{} to the next stage", counted(wins, "win"))),
            _ => Control::button(rect, "Next stage", Action::Stage(next)).detail(&journey::stages()[next].set.name),
        };
        button.icon(Icon::PLAY)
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

        [
            ("Solved", format!("{}/{}", progress.solved_in(&self.set), self.set.puzzles.len())),
            match self.longest_chain(cx) {
                _ if self.set.kind == Kind::Daily(cx.today) => ("Streak", counted(progress.streak(cx.today), "day")),
                0 => ("Best chain", "–".into()),
                chain => ("Best chain", format!("×{chain}")),
            },
            ("Stars", format!("{}/{}", progress.stars_in(&self.set), 3 * self.set.puzzles.len())),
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
                self.sequel.take(cx).into_iter().for_each(|ordered| cx.replace(WaitForSet::new(ordered, cx)))
            }
            Some(Action::Stage(stage)) => {
                cx.close();
                open_stage(stage, cx);
            }
            Some(Action::CopyResult(day)) => {
                let text = daily::result(day, &set, cx.progress(), cx.today);
                cx.request(Request::Copy(Clip::DailyResult { text, day }));
            }
            Some(Action::Done) => cx.close(),
            Some(Action::Save) => share::save_pack(&set, cx),
            Some(Action::Play(at)) => {
                cx.close();
                Play::open_carrying(std::mem::take(&mut self.sequel), set, at, cx);
            }
            Some(Action::Browse) => cx.replace(Picker::new(set, 0)),
            None => {}
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let layout = self.layout(cx);
        let heading = match (self.set.kind, self.is_complete(cx)) {
            (Kind::Stage(stage), true) if stage + 1 == journey::stages().len() => "Journey's end!",
            (Kind::Stage(_), true) => "Stage clear!",
            (Kind::Stage(_), false) => "Stage's end",
            (_, true) => "Set complete!",
            (_, false) => "End of the set",
        };
        scene.text(heading, layout.heading, Style::sized(42.0).outlined().color(theme::GOLD));
        for (rect, (caption, value)) in layout.stats.columns(3, 8.0).zip(self.stats(cx)) {
            widgets::stat(scene, rect, caption, &value);
        }
        let controls = self.controls(cx);
        self.menu.draw(&controls, scene, cx);
        for control in &controls[2..] {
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

    fn scenery(&self) -> Scenery {
        super::scenery_of(self.set.kind)
    }

    fn scope(&self) -> Scope {
        Scope::Puzzles
    }
}
