//! What Gem Swap and Sliding share: the layout around a board, and the choice of a seed.

mod layout;
mod seed_row;

pub use layout::{CellGrid, ClassicLayout};
pub use seed_row::{SeedAction, SeedRow};

use super::{Dialog, Tool, Words};
use crate::app::shell::Context;
use crate::art::{Icon, theme};

/// Neither game has a redo, so a restart asks before it throws moves away.
pub fn restart_dialog<A: Clone>(keep: A, restart: A, cx: &Context) -> Dialog<A> {
    let choices =
        vec![Tool::plain("Keep playing", Icon::PLAY, keep), Tool::plain("Start over", Icon::RESTART, restart)];
    let words = Words::new("Restart?").remark("Your moves so far would be lost", theme::MUTED);
    Dialog::card(words, choices, |height| ClassicLayout::new(cx.view).card(height))
}
