//! What all long work has in common.

/// A search asks about once a millisecond whether to stop, so it gives up after about half a minute.
pub const PATIENCE: u32 = 30_000;

/// Is told often what fraction is done, and answers whether to go on.
pub type Proceed<'a> = &'a (dyn Fn(f32) -> bool + Sync);

pub trait Work {
    type Output: 'static;

    fn run(self, proceed: Proceed) -> Self::Output;
}
