//! From many attempts to one set.
//!
//! A set is [shared](sharing) among its move counts. For each, a [`batch`] makes attempts on every thread, a [`judge`] accepts them in order,
//! and the [`cull`] keeps the best.

pub(super) mod batch;
mod classic;
mod cull;
pub(super) mod filter;
pub(super) mod judge;
pub(super) mod sharing;
mod shortlist;
