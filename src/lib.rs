//! Chainfall generates and proves Panel de Pon chain puzzles.
