use std::collections::BTreeSet;

use super::*;
use crate::chain::{Cell, Color, Event};
use crate::solve::{Verdict, prove};

fn generate(settings: &Settings, seed: u64) -> Generated {
    Generator::new(settings.clone(), seed).unwrap().run()
}

fn custom(change: impl FnOnce(&mut Settings)) -> Settings {
    let mut settings = Settings { rating: None, ..Settings::default() };
    change(&mut settings);
    settings
}

fn assert_follows(settings: &Settings, generated: &Generated) {
    assert_eq!((generated.ending, generated.puzzles.len()), (Ending::Complete, settings.count as usize));
    for puzzle in &generated.puzzles {
        let stack = puzzle.stack();
        let Ok(Verdict::Proved { unique, timing_safe: true, .. }) = prove(puzzle, || false) else {
            panic!("{puzzle:?}")
        };
        assert!(unique || !settings.unique, "{stack}");
        assert_eq!(stack.to_string().parse(), Ok(stack));
        assert!(settings.moves.contains(puzzle.moves().unwrap() as u32), "{stack}");
        assert!(settings.chain.contains(puzzle.replay().unwrap().clears().len() as u32), "{stack}");
        assert!(
            settings.colors.contains(Color::all().filter(|&c| !stack.0.blocks_of(c).is_empty()).count() as u32),
            "{stack}"
        );
        assert!(settings.height.contains(stack.height() as u32), "{stack}");
        assert!(settings.rating.is_none_or(|range| range.contains(puzzle.rating().unwrap().difficulty)), "{stack}");
        assert!(!settings.decoy || puzzle.moves() != Some(1) || filter::has_decoy(&stack), "{stack}");
    }
}

#[test]
fn every_difficulty_gives_proved_puzzles_within_its_ranges() {
    for settings in Difficulty::ALL.map(Difficulty::settings) {
        assert_follows(&settings, &generate(&settings, 3));
    }
}

#[test]
fn custom_settings_are_followed_exactly() {
    let exactly = |n| Span::new(n, n);
    for settings in [
        custom(|s| (s.unique, s.count) = (true, 12)),
        custom(|s| (s.chain, s.colors) = (exactly(1), exactly(2))),
        custom(|s| (s.chain, s.colors) = (exactly(3), exactly(6))),
        custom(|s| (s.chain, s.colors) = (exactly(6), exactly(2))),
        custom(|s| (s.chain, s.height, s.moves) = (exactly(20), Settings::HEIGHT, exactly(1))),
        custom(|s| s.height = exactly(3)),
        custom(|s| s.height = exactly(12)),
    ] {
        assert_follows(&settings, &generate(&settings, 5));
    }
}

#[test]
fn the_number_of_threads_changes_nothing() {
    // So many short chains that their clears run out, and are used again.
    let settings = custom(|s| (s.count, s.chain) = (150, Span::new(2, 3)));
    let on = |threads| {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| generate(&settings, 9))
    };
    let alone = on(1);
    assert!(alone.stats.rejected[&Stage::Clears] > 100);
    assert_eq!(on(2), alone);
    assert_eq!(on(7), alone);
    assert_ne!(generate(&settings, 10).puzzles, alone.puzzles);
}

#[test]
fn a_set_rises_in_difficulty_and_ends_with_its_coolest() {
    let puzzles = generate(&custom(|s| (s.count, s.moves) = (8, Span::new(1, 3))), 2).puzzles;
    let with_moves = |moves| puzzles.iter().filter(|puzzle| puzzle.moves() == Some(moves)).count();
    assert_eq!([1, 2, 3].map(with_moves), [3, 3, 2]);
    let ratings: Vec<_> = puzzles.iter().map(|puzzle| puzzle.rating().unwrap()).collect();
    assert!(ratings[..7].is_sorted_by_key(|rating| rating.difficulty));
    assert!(ratings.iter().all(|rating| rating.coolness <= ratings[7].coolness));
}

#[test]
fn clears_are_not_repeated_in_a_set_nor_from_recent_ones() {
    let clears = |generated: Generated| Vec::from_iter(generated.puzzles.iter().map(|p| p.replay().unwrap().clears()));
    let settings = Settings { count: 20, ..Difficulty::Easy.settings() };
    let first = clears(generate(&settings, 1));
    let second = clears(Generator::new(settings, 2).unwrap().avoiding(first.clone()).run());
    assert_eq!(BTreeSet::from_iter(first.iter().chain(&second)).len(), 40);
}

#[test]
fn stacks_are_varied() {
    let puzzles = generate(&Settings { count: 100, ..Difficulty::Normal.settings() }, 4).puzzles;
    let share = |test: &dyn Fn(&Puzzle) -> bool| puzzles.iter().filter(|puzzle| test(puzzle)).count();
    let width = |puzzle: &Puzzle| (0..6).filter(|&column| puzzle.stack().cell(column, 0) != Cell::Empty).count();
    let has_spire = |puzzle: &Puzzle| {
        let height = |column: usize| if column < 6 { puzzle.stack().0.column_height(column) } else { 0 };
        (0..6).any(|column| height(column) > 3 + height(column + 1).max(height(column.wrapping_sub(1))))
    };
    let drops = |puzzle: &Puzzle| {
        puzzle.replay().unwrap().turns.iter().any(|turn| matches!(turn.events().get(1), Some(Event::Fall(_))))
    };
    assert!(share(&|puzzle| width(puzzle) >= 5) >= 40);
    assert!(share(&|puzzle| width(puzzle) <= 2) <= 2);
    assert!(share(&|puzzle| puzzle.stack().height() >= 9) >= 10);
    assert!(share(&|puzzle| puzzle.stack().height() <= 6) >= 10);
    assert_eq!(share(&has_spire), 0);
    assert!(share(&|puzzle| puzzle.replay().unwrap().clears().iter().any(|&blocks| blocks >= 6)) >= 20);
    assert!(share(&drops) >= 30);
}

#[test]
fn it_gives_up_when_puzzles_run_out_and_keeps_what_it_found() {
    let one = Span::new(1, 1);
    let generated = generate(
        &custom(|s| (s.count, s.moves, s.chain, s.colors, s.height) = (50, one, one, Span::new(2, 2), one)),
        1,
    );
    assert_eq!(generated.ending, Ending::Exhausted);
    assert_eq!(generated.puzzles.len(), 1);
}

#[test]
fn it_stops_when_told_and_keeps_what_it_found() {
    let generator = Generator::new(custom(|s| s.count = 100_000), 1).unwrap();
    let generated = generator.run_until(|progress| progress.found >= 3);
    assert_eq!(generated.ending, Ending::Stopped);
    assert!((3..100_000).contains(&generated.puzzles.len()));
}

#[test]
fn settings_that_cannot_work_say_why() {
    let error = |change: fn(&mut Settings)| custom(change).validate().unwrap_err().to_string();
    assert_eq!(error(|s| s.moves = Span::new(3, 2)), "moves 3-2 is a backward range: put the lower number first");
    assert_eq!(error(|s| s.moves = Span::new(3, 9)), "moves 3-9 is past the limit of 1-8");
    assert_eq!(error(|s| s.count = 0), "count 0 is past the limit of 1-100000");
    assert_eq!(
        error(|s| s.height = Span::new(1, 1)),
        "a chain of 4 needs at least 12 blocks, and a height of 1 holds 6"
    );
    assert_eq!(error(|s| s.chain = Span::new(1, 1)), "a generated chain of 1 holds at most 2 colours, not 3");
    assert!(error(|s| s.rating = Some(Span::new(1, 5))).starts_with("2-move puzzles of this size are rated 120-"));
}

#[test]
fn changing_the_shape_of_a_difficulty_lifts_its_rating() {
    let hard = Overrides { difficulty: Some(Difficulty::Hard), count: Some(9), ..Overrides::default() };
    assert_eq!(hard.settings(), Settings { count: 9, ..Difficulty::Hard.settings() });
    let flags = Overrides { moves: Some(Span::new(1, 1)), count: Some(2), ..Overrides::default() };
    let settings = flags.or(&hard).settings();
    assert_eq!((settings.rating, settings.count, settings.chain), (None, 2, Difficulty::Hard.settings().chain));
}
