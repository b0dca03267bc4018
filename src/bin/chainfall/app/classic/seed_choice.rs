//! The row of a menu that chooses among a random board, the daily one and a typed seed.

use std::cell::Cell;
use std::rc::Rc;

use super::seed_pad::SeedPad;
use crate::app::model::BoardSeed;
use crate::app::{Context, Control};
use crate::art::Rect;

#[derive(Clone, Copy)]
enum Source {
    Random,
    Daily,
    Typed(u64),
}

#[derive(Clone, Copy)]
pub enum SeedAction {
    Switch,
    Type,
}

/// It shares its state with the pad that it opens.
pub struct SeedChoice(Rc<Cell<Source>>);

impl SeedChoice {
    pub fn new(seed: Option<u64>) -> Self {
        Self(Rc::new(Cell::new(seed.map_or(Source::Random, Source::Typed))))
    }

    /// The chosen board, unless any will do.
    pub fn fixed(&self, cx: &Context) -> Option<BoardSeed> {
        match self.0.get() {
            Source::Random => None,
            Source::Daily => Some(BoardSeed::Daily(cx.today)),
            Source::Typed(seed) => Some(BoardSeed::Number(seed)),
        }
    }

    /// Today, if the daily board is chosen.
    pub fn day(&self, cx: &Context) -> Option<u32> {
        self.fixed(cx)?.day()
    }

    /// Whether a game that was begun on this board is one that the choice asks for.
    pub fn allows(&self, seed: BoardSeed, cx: &Context) -> bool {
        self.fixed(cx).map_or(seed.day().is_none(), |fixed| fixed == seed)
    }

    pub fn seed(&self, cx: &mut Context) -> BoardSeed {
        self.fixed(cx).unwrap_or_else(|| BoardSeed::Number(cx.fresh_seed()))
    }

    pub fn controls<A: Clone>(&self, mut row: Rect, action: fn(SeedAction) -> A, cx: &Context) -> [Control<A>; 2] {
        let value = self.fixed(cx).map_or("Random board".into(), |seed| seed.caption(cx.today));
        let button = row.cut_right(80.0);
        row.cut_right(8.0);
        [
            Control::stepper(row, "", value, action(SeedAction::Switch), action(SeedAction::Switch)),
            Control::button(button, "Seed", action(SeedAction::Type)),
        ]
    }

    pub fn act(&self, action: SeedAction, cx: &mut Context) {
        let source = Rc::clone(&self.0);
        match (action, source.get()) {
            (SeedAction::Switch, Source::Random) => source.set(Source::Daily),
            (SeedAction::Switch, _) => source.set(Source::Random),
            (SeedAction::Type, _) => {
                cx.open(SeedPad::new(move |seed| source.set(seed.map_or(Source::Random, Source::Typed))))
            }
        }
    }
}
