//! The games that were left unfinished, each by its name.

use std::sync::Arc;

use super::chain::{Editor, Play};
use super::gems::GemsPlay;
use super::model::{Sitting, SittingId};
use super::prompts::Question;
use super::slide::Levels;
use super::widgets::{List, Row};
use super::{Context, Input, Screen};
use crate::art::{Icon, Scene, Style};
use crate::words::counted;

/// Takes up a sitting where it was left.
pub fn resume(id: SittingId, cx: &mut Context) {
    match cx.progress().sitting(id).cloned() {
        Some(Sitting::Chain(sitting)) => Play::open(Arc::clone(&sitting.set), None, cx),
        Some(Sitting::Gems(sitting)) => GemsPlay::open(sitting, cx),
        Some(Sitting::Slide(sitting)) => cx.open(Levels::resuming(sitting)),
        Some(Sitting::Draft(sitting)) => Editor::resume(*sitting, cx),
        None => {}
    }
}

pub fn name(sitting: &Sitting) -> String {
    match sitting {
        Sitting::Chain(sitting) => sitting.set.title(),
        Sitting::Gems(sitting) => sitting.name().into(),
        Sitting::Slide(sitting) => sitting.name(),
        Sitting::Draft(sitting) => sitting.title(),
    }
}

fn row(sitting: &Sitting, cx: &Context) -> Row {
    let (icon, detail) = match sitting {
        Sitting::Chain(sitting) if sitting.set.is_training() => (Icon::TARGET, "One puzzle".into()),
        Sitting::Chain(sitting) => {
            let at = cx.progress().place_to_resume(sitting).unwrap_or(0);
            let seed = sitting.set.origin.as_ref().map(|origin| format!(" · Seed {}", origin.seed));
            (Icon::GRID, format!("Puzzle {} of {}{}", at + 1, sitting.set.puzzles.len(), seed.unwrap_or_default()))
        }
        Sitting::Gems(game) => {
            (Icon::GEM, format!("{} · {}", counted(game.swaps.len(), "move"), game.seed.caption(cx.today)))
        }
        Sitting::Slide(game) => {
            let moves = game.positions().current().moves as usize;
            (Icon::TILES, format!("{} · {}", counted(moves, "move"), game.seed.caption(cx.today)))
        }
        Sitting::Draft(_) => (Icon::PENCIL, "In the workshop".into()),
    };
    Row::new(icon, name(sitting), detail)
}

#[derive(Default)]
pub struct Sittings {
    /// Whether choosing one gives it up, where it would else resume it.
    forgetting: bool,
    ids: Vec<SittingId>,
    rows: Vec<Row>,
    list: List,
}

fn forget(id: SittingId, cx: &mut Context) {
    let Some(name) = cx.progress().sitting(id).map(name) else { return };
    let question = Question::new("Give up", format!("Give up {name}? Your wins and bests stay.")).cancel("Keep it");
    cx.open(question.answer("Give it up", Icon::BIN, move |cx| cx.record(move |progress| progress.end_sitting(id))));
}

impl Screen for Sittings {
    fn title(&self) -> String {
        if self.forgetting { "Give up a game" } else { "Unfinished games" }.into()
    }

    fn enter(&mut self, cx: &mut Context) {
        self.ids = cx.progress().sittings().map(Sitting::id).collect();
        self.rows = cx.progress().sittings().map(|sitting| row(sitting, cx)).collect();
        if !self.forgetting && !self.ids.is_empty() {
            self.rows.push(Row::new(Icon::BIN, "Give one up", "Takes it off this list"));
        }
    }

    fn input(&mut self, input: &Input, cx: &mut Context) {
        let Some(index) = self.list.input(&self.rows, input, cx) else { return };
        match self.ids.get(index) {
            Some(&id) if self.forgetting => forget(id, cx),
            Some(&id) => resume(id, cx),
            None => cx.open(Self { forgetting: true, ..Self::default() }),
        }
    }

    fn draw(&self, scene: &mut Scene, cx: &Context) {
        self.list.draw(&self.rows, scene, cx);
        if self.rows.is_empty() {
            scene.text("Any game that you leave waits here.", cx.view.body(), Style::BODY);
        }
    }
}
