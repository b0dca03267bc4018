//! What a search looks for.

/// The kind of win that is sought.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Goal {
    AnyWin,
    /// A win in which something clears while there are moves to spare.
    EarlyClear,
    /// A win in which only the last move clears.
    OneChain,
}
