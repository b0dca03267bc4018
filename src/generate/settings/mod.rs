//! What to generate.
//!
//! [`fields`] lists every setting, and [`presets`] gives their defaults. What a user asks for [`overrides`] those, the
//! other defaults [give way](yielding) to it, and they are [loosened](loosening) further if that is not enough.

pub mod difficulty;
pub mod fields;
mod loosening;
mod overrides;
pub mod pattern;
mod presets;
pub mod shape;
pub mod span;
pub mod style;
#[cfg(test)]
mod tests;
pub mod validate;
mod value;
mod yielding;

use fields::{Overrides, Settings};
