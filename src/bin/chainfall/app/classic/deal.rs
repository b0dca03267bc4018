//! Where a game's seed comes from.

use std::cell::Cell;
use std::rc::Rc;

use super::seed::SeedPad;
use crate::app::{Context, Control};
use crate::art::Rect;

/// What fixes a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Deal {
    Seed(u64),
    /// The board of this day, in days since 1970.
    Daily(u32),
}

impl Deal {
    pub fn fresh(cx: &mut Context) -> Self {
        Self::Seed(cx.fresh_seed())
    }

    pub fn seed(self) -> u64 {
        match self {
            Self::Seed(seed) => seed,
            Self::Daily(day) => day.into(),
        }
    }

    pub fn day(self) -> Option<u32> {
        match self {
            Self::Seed(_) => None,
            Self::Daily(day) => Some(day),
        }
    }

    pub fn caption(self) -> String {
        match self {
            Self::Seed(seed) => format!("Seed {seed}"),
            Self::Daily(_) => "Daily board".into(),
        }
    }
}

#[derive(Clone, Copy, Default)]
pub(super) enum Choice {
    #[default]
    Random,
    Daily,
    Seed(u64),
}

#[derive(Clone, Copy)]
pub enum DealAction {
    Switch,
    TypeSeed,
}

/// The row of a menu that chooses among a random board, the daily one and a typed seed.
pub struct Dealer(Rc<Cell<Choice>>);

impl Dealer {
    pub fn new(seed: Option<u64>) -> Self {
        Self(Rc::new(Cell::new(seed.map_or(Choice::Random, Choice::Seed))))
    }

    /// Today, if the daily board is chosen.
    pub fn day(&self, cx: &Context) -> Option<u32> {
        matches!(self.0.get(), Choice::Daily).then_some(cx.today)
    }

    pub fn deal(&self, cx: &mut Context) -> Deal {
        match self.0.get() {
            Choice::Random => Deal::fresh(cx),
            Choice::Daily => Deal::Daily(cx.today),
            Choice::Seed(seed) => Deal::Seed(seed),
        }
    }

    pub fn controls<A: Clone>(&self, mut row: Rect, action: fn(DealAction) -> A) -> [Control<A>; 2] {
        let value = match self.0.get() {
            Choice::Random => "Random board".into(),
            Choice::Daily => "Daily board".into(),
            Choice::Seed(seed) => Deal::Seed(seed).caption(),
        };
        let button = row.cut_right(80.0);
        row.cut_right(8.0);
        [
            Control::stepper(row, "", value, action(DealAction::Switch), action(DealAction::Switch)),
            Control::button(button, "Seed", action(DealAction::TypeSeed)),
        ]
    }

    pub fn act(&self, action: DealAction, cx: &mut Context) {
        match (action, self.0.get()) {
            (DealAction::Switch, Choice::Random) => self.0.set(Choice::Daily),
            (DealAction::Switch, _) => self.0.set(Choice::Random),
            (DealAction::TypeSeed, _) => cx.open(SeedPad::new(Rc::clone(&self.0))),
        }
    }
}
