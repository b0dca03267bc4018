//! How long work is told to end.

/// Asked now and then during long work, which ends if it says yes.
pub(super) type Stop<'a> = &'a dyn Fn() -> bool;

/// The stop callback ended the work.
pub(super) struct Cancelled;
