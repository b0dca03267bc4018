//! The bundled packs.

use chainfall::generate::Difficulty;
use chainfall::solve::{Verdict, prove};
use rayon::prelude::*;

#[test]
fn every_bundled_puzzle_is_proved_and_timing_safe() {
    for difficulty in Difficulty::ALL {
        let bytes = std::fs::read(format!("{}/puzzles/{difficulty}.ron", env!("CARGO_MANIFEST_DIR"))).unwrap();
        let pack = chainfall::formats::read(&bytes).unwrap().pack;
        assert_eq!(pack.sets.len(), 1);
        assert_eq!(pack.sets[0].puzzles.len(), 50);
        pack.sets[0].puzzles.par_iter().for_each(|puzzle| {
            assert!(difficulty.settings().moves.contains(puzzle.moves().unwrap() as u32));
            assert!(matches!(prove(puzzle, || false), Ok(Verdict::Proved { timing_safe: true, .. })), "{puzzle:?}");
        });
    }
}
