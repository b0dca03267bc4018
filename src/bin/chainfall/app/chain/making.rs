//! Ordering a set from the generator, and waiting for it.

use chainfall::generate::{Difficulty, Ending, Generator, Settings, Stage};
use chainfall::{Pack, Set};
use serde::{Deserialize, Serialize};

use super::{Kind, Packs, Playlist, capitalized, counted};
use crate::app::{Context, Control, Input, Job, Keys, Menu, Outcome, Screen, Task, widgets};
use crate::art::{Rect, Scene, Sprite, Style, ease, theme};

/// Most sets are ready sooner than this, and the screen would only flicker.
const UNSEEN: f32 = 0.12;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Order {
    pub name: String,
    pub kind: Kind,
    pub settings: Settings,
    pub seed: u64,
    /// The clears of recent puzzles, which the set avoids.
    pub avoiding: Vec<Vec<usize>>,
}

impl Order {
    /// The set that `chainfall generate` makes from this seed.
    pub fn seeded(settings: Settings, seed: u64) -> Self {
        let is_like = |difficulty: &Difficulty| {
            let mut usual = difficulty.settings();
            usual.count = settings.count;
            usual == settings
        };
        let name = capitalized(Difficulty::ALL.into_iter().find(is_like).map_or("custom", Difficulty::name));
        Self { name, kind: Kind::Fresh, settings, seed, avoiding: Vec::new() }
    }

    /// A set unlike those played lately.
    pub fn fresh(settings: Settings, cx: &mut Context) -> Self {
        Self { avoiding: cx.progress().recent_clears.clone(), ..Self::seeded(settings, cx.fresh_seed()) }
    }

    /// The same for everyone on one day.
    pub fn daily(day: u32) -> Self {
        Self {
            name: "Daily set".into(),
            kind: Kind::Daily(day),
            ..Self::seeded(Difficulty::Normal.settings(), day.into())
        }
    }

    /// Another like this set, if it was made to order.
    pub fn following(set: &Playlist, cx: &mut Context) -> Option<Self> {
        let origin = set.origin.as_ref().filter(|_| set.kind == Kind::Fresh)?;
        Some(Self::fresh(origin.settings.clone(), cx))
    }

    /// Makes the set, in parts if it is very long, or says why there is none.
    pub fn fill(self, proceed: &(dyn Fn(f32) -> bool + Sync)) -> Result<Vec<Playlist>, String> {
        let generator = Generator::new(self.settings, self.seed).map_err(|error| capitalized(&error.to_string()))?;
        let made =
            generator.avoiding(self.avoiding).run_until(|so_far| !proceed(so_far.found as f32 / so_far.wanted as f32));
        if made.puzzles.is_empty() {
            return Err(format!("No such puzzle turned up. {}", remedy(made.stats.strictest())));
        }
        // A seed makes a set again only if the set is whole.
        let origin = (made.ending == Ending::Complete).then_some(made.origin);
        let parts = Playlist::from_pack(Pack::new("", vec![Set::new(self.name, origin, made.puzzles)]), "");
        Ok(parts.into_iter().map(|part| Playlist { kind: self.kind, ..part }).collect())
    }
}

fn remedy(strictest: Option<Stage>) -> &'static str {
    match strictest {
        Some(Stage::Build) => "Try a shorter chain, more colours or more height.",
        Some(Stage::Height) => "Try a lower height or a longer chain.",
        Some(Stage::Rating) => "Try a wider rating.",
        Some(Stage::Unique) => "Try it without Unique.",
        Some(Stage::Decoy) => "Try it without Decoy.",
        _ => "Try fewer moves or a longer chain.",
    }
}

pub struct Making {
    task: Task,
    /// The puzzle to start on.
    index: usize,
    started: f64,
    failure: Option<String>,
    menu: Menu,
}

impl Making {
    /// Orders a set, to play from the puzzle with this index.
    pub fn open(order: Order, index: usize, cx: &mut Context) {
        let task = cx.start(Job::Generate(order));
        cx.open(Self { index, ..Self::awaiting(task, cx) });
    }

    /// Waits for a set that is under way already.
    pub fn awaiting(task: Task, cx: &Context) -> Self {
        Self { task, index: 0, started: cx.now, failure: None, menu: Menu::default() }
    }

    fn card(cx: &Context) -> Rect {
        cx.view.body().middle(330.0, 250.0)
    }

    fn controls(&self, cx: &Context) -> [Control<()>; 1] {
        let place = Self::card(cx).inset(80.0, 22.0).cut_bottom(46.0);
        [Control::button(place, if self.failure.is_some() { "Back" } else { "Cancel" }, ())]
    }
}

impl Screen for Making {
    fn title(&self) -> String {
        "New set".into()
    }

    fn input(&mut self, input: &Input, cx: &mut Context) {
        // An eager key, meant for the first puzzle, must not cancel it.
        if cx.now - self.started > 0.5 && self.menu.input(&self.controls(cx), input, cx).is_some() {
            cx.close();
        }
    }

    fn tick(&mut self, cx: &mut Context) {
        match self.task.take() {
            Some(Outcome::Generated(Ok(parts))) => {
                let clears: Vec<_> =
                    parts[0].puzzles.iter().filter_map(|puzzle| Some(puzzle.replay()?.clears())).collect();
                cx.record(move |progress| progress.note_clears(&clears));
                if let [Playlist { origin: None, puzzles, .. }] = parts.as_slice() {
                    cx.say(format!("These settings gave only {}", counted(puzzles.len(), "puzzle")));
                }
                cx.close();
                // The daily set may have been begun earlier in the day.
                let resumed =
                    parts[0].first_unsolved(cx.progress()).filter(|_| matches!(parts[0].kind, Kind::Daily(_)));
                Packs::open("New set", parts, resumed.or(Some(self.index)), cx);
            }
            Some(Outcome::Generated(Err(reason))) => self.failure = Some(reason),
            _ => {}
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        let (card, time) = (Self::card(cx), (cx.now - self.started) as f32);
        let mut content = card.inset(24.0, 24.0);
        scene.faded(if self.failure.is_some() { 1.0 } else { (time - UNSEEN) / 0.15 }, |scene| {
            scene.card(card);
            if let Some(reason) = &self.failure {
                scene.paragraph(reason, content.cut_top(140.0), Style::BODY);
            } else {
                for (number, place) in (1..).zip(content.cut_top(60.0).middle(220.0, 44.0).columns(5, 0.0)) {
                    let hop = ease::hop((time - 0.12 * f32::from(number)).rem_euclid(1.2) / 0.4);
                    let lift = if cx.options().reduced_motion { 0.0 } else { 12.0 * hop };
                    scene.sprite(Sprite::Block(number, cx.options().palette), place.moved(0.0, -lift), theme::WHITE);
                }
                scene.text("Making and proving puzzles…", content.cut_top(46.0), Style::LABEL);
                widgets::meter(scene, content.cut_top(14.0), self.task.progress(), theme::GOOD);
            }
            self.menu.draw(&self.controls(cx), scene);
        });
    }

    fn is_moving(&self, cx: &Context) -> bool {
        self.failure.is_none() && !cx.options().reduced_motion
    }

    fn keys(&self) -> Keys {
        &[("Esc", "Cancel")]
    }
}
