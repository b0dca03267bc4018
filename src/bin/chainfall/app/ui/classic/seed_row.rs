//! The row of a menu that chooses among a random board, the daily one and a typed seed.

use crate::app::model::{BoardChoice, BoardSeed};
use crate::app::shell::{Context, Task};
use crate::app::ui::{Control, NumberPad};
use crate::art::Rect;

#[derive(Clone, Copy)]
pub enum SeedAction {
    Switch,
    Type,
}

pub struct SeedRow {
    pub choice: BoardChoice,
    typing: Task<Option<u64>>,
}

impl SeedRow {
    pub fn new(choice: BoardChoice) -> Self {
        Self { choice, typing: Task::default() }
    }

    /// The chosen board, unless any will do.
    pub fn fixed(&self, cx: &Context) -> Option<BoardSeed> {
        match self.choice {
            BoardChoice::Random => None,
            BoardChoice::Daily => Some(BoardSeed::Daily(cx.today)),
            BoardChoice::Typed(seed) => Some(BoardSeed::Number(seed)),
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

    pub fn act(&mut self, action: SeedAction, cx: &mut Context) {
        match (action, self.choice) {
            (SeedAction::Switch, BoardChoice::Random) => self.choice = BoardChoice::Daily,
            (SeedAction::Switch, _) => self.choice = BoardChoice::Random,
            (SeedAction::Type, _) => {
                self.typing = NumberPad::ask("Seed", "The same seed always gives the same game.".into(), cx)
            }
        }
    }

    pub fn tick(&mut self, cx: &mut Context) {
        self.choice = self.typing.answer(cx).map_or(self.choice, BoardChoice::from);
    }
}
