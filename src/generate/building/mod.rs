//! One [`attempt`] at a puzzle.
//!
//! It [picks](pick) a plan. Then it either builds a chain [`backward`] and [scrambles](scramble) it, or it
//! [fills](fill) an outline.

pub(crate) mod attempt;
mod backward;
mod carving;
mod fill;
pub(crate) mod group;
pub(crate) mod lengthen;
pub(crate) mod outline;
mod painting;
pub(crate) mod pick;
pub(crate) mod reverse;
pub(crate) mod scramble;
pub(crate) mod sizes;
mod slab;
mod step;
mod stones;
