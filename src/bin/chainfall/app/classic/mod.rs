//! What Gem Swap and Sliding share: the layout around a board, dialogs over it, and the choice of a seed.

mod deal;
mod dialog;
mod layout;
mod seed;

pub use deal::{Deal, DealAction, Dealer};
pub use dialog::Dialog;
pub use layout::{Grid, Layout};
