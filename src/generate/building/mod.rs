//! One [`attempt`] at a puzzle.
//!
//! It [picks](pick) a plan. Then it either builds a chain [`backward`] and [scrambles](scramble) it, or it
//! [fills](fill) an outline.

pub mod attempt;
mod backward;
mod carving;
mod fill;
pub mod group;
pub mod lengthen;
pub mod outline;
mod painting;
pub mod pick;
pub mod reverse;
pub mod scramble;
pub mod sizes;
mod slab;
mod step;
mod stones;
