//! The bundled packs.

use std::collections::BTreeSet;

use chainfall::Puzzle;
use chainfall::campaign::Campaign;
use chainfall::explain::{effort, techniques};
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

#[test]
fn the_journey_is_a_campaign() {
    let pack = chainfall::formats::read(include_bytes!("../puzzles/journey.ron")).unwrap().pack;
    let blocks = |puzzle: &Puzzle| puzzle.stack().to_string().matches(char::is_numeric).count();
    let mut sizes: Vec<usize> = pack.puzzles().map(blocks).collect();
    assert!(sizes[0] <= 6);
    sizes.sort_unstable();
    assert!(sizes[60] <= 16);
    assert_eq!(BTreeSet::from_iter(pack.puzzles().map(|puzzle| puzzle.stack().canonical())).len(), 120);
    for puzzle in pack.puzzles() {
        assert!(matches!(prove(puzzle, || false), Ok(Verdict::Proved { timing_safe: true, .. })), "{puzzle:?}");
    }

    let mut medians = Vec::new();
    for (set, technique) in pack.sets.iter().zip(Campaign::new(12, 10, 0).unwrap().techniques()) {
        let (finale, lessons) = set.puzzles.split_last().unwrap();
        let efforts: Vec<u32> = lessons.par_iter().map(|puzzle| effort(puzzle).unwrap()).collect();
        assert!(efforts.is_sorted(), "{}", set.name);
        assert!(lessons.iter().filter(|puzzle| techniques(puzzle).contains(&technique)).count() >= 6, "{}", set.name);
        assert!(finale.replay().unwrap().clears().len() >= 5, "{}", set.name);
        medians.push(efforts[4]);
    }
    assert!(medians.windows(2).all(|pair| pair[0] < pair[1] && pair[1] <= 4 * pair[0]), "{medians:?}");
}
