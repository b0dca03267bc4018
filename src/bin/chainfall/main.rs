//! The `chainfall` program.

fn main() {}
