//! Chainfall generates and proves Panel de Pon chain puzzles.

pub mod gems;
pub mod slide;
