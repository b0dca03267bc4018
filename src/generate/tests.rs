use std::collections::BTreeSet;

use super::*;
use crate::Puzzle;
use crate::chain::{Cell, Color, Event};
use crate::explain::{Technique, effort, techniques};
use crate::solve::{Verdict, prove};

fn generate(settings: &Settings, seed: u64) -> Generated {
    Generator::new(settings.clone(), seed).unwrap().run()
}

fn custom(change: impl FnOnce(&mut Settings)) -> Settings {
    let mut settings = Settings { rating: None, ..Settings::default() };
    change(&mut settings);
    settings
}

/// The shapes as a player would describe them.
fn has_shape(stack: &crate::chain::Stack, shape: Shape) -> bool {
    let all = outline::Outline::of(&stack.0).0;
    let (first, last) = (all.iter().position(|&h| h > 0).unwrap(), all.iter().rposition(|&h| h > 0).unwrap());
    let (used, top) = (&all[first..=last], *all.iter().max().unwrap());
    match shape {
        Shape::Symmetric => all.iter().eq(all.iter().rev()),
        Shape::Flat => used.len() >= 3 && used.iter().all(|&height| height == top),
        Shape::Pyramid => {
            used.iter().eq(used.iter().rev()) && used[..used.len().div_ceil(2)].is_sorted_by(|a, b| a < b)
        }
        Shape::Pillars => used.split(|&height| height + 2 <= top).filter(|run| run.contains(&top)).count() >= 2,
        Shape::Heights(heights) => all == heights,
    }
}

/// The settings that a user gets for some fields of a settings file.
fn asked(fields: &str) -> Settings {
    crate::formats::read_settings(format!("({fields})").as_bytes()).unwrap().settings()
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
        assert!(settings.blocks.contains(stack.0.blocks().len() as u32), "{stack}");
        assert!(settings.stones.contains(stack.to_string().matches('#').count() as u32), "{stack}");
        assert!(puzzle.replay().unwrap().clears().last() >= Some(&(settings.finish as usize)), "{stack}");
        assert!(settings.effort.is_none_or(|range| range.contains(effort(puzzle).unwrap())), "{stack}");
        assert!(settings.technique.is_none_or(|wanted| techniques(puzzle).contains(&wanted)), "{stack}");
        assert!(settings.shape.is_none_or(|shape| has_shape(&stack, shape)), "{stack}");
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

#[test]
fn what_is_asked_for_wins_over_the_defaults_and_is_followed_exactly() {
    let techniques = Technique::ALL.iter().map(|technique| format!("technique: {technique}"));
    let shapes = Shape::NAMED.iter().map(|shape| format!("shape: {shape}"));
    let others = [
        "height: 3",
        "height: 12",
        "chain: 1",
        "colors: 1",
        "colors: 6",
        "colors: 1, stones: 2-4",
        "blocks: 3",
        "blocks: 6-8",
        "rating: any",
        "rating: 0-20",
        "rating: 5000-6000",
        "effort: 1",
        "effort: 200-900",
        "finish: 10",
        "stones: 2-3",
        "shape: [1, 2, 3, 3, 2, 1]",
        "shape: flat, stones: 1, finish: 8",
    ];
    for fields in techniques.chain(shapes).chain(others.map(String::from)) {
        for start in ["difficulty: normal", "style: classic, difficulty: easy", "style: spectacle"] {
            let settings = asked(&format!("{start}, count: 1, {fields}"));
            let generated =
                Generator::new(settings.clone(), 1).unwrap_or_else(|e| panic!("{start}, {fields}: {e}")).run();
            assert_eq!(generated.ending, Ending::Complete, "{start}, {fields}: {:?}", generated.stats);
            assert_follows(&settings, &generated);
        }
    }
}

#[test]
fn a_classic_set_is_whole_in_one_colour_and_at_an_effort_beyond_its_difficulty() {
    for fields in ["colors: 1", "difficulty: easy, effort: 50-500"] {
        let settings = asked(&format!("style: classic, {fields}"));
        assert_follows(&settings, &generate(&settings, 1));
    }
}

#[test]
fn each_stone_matters() {
    for puzzle in generate(&asked("stones: 1-4, count: 30"), 2).puzzles {
        let grid = puzzle.stack().0;
        for (column, row) in grid.stones().places() {
            let without = grid.without(crate::chain::bits::Bits::cell(column, row));
            let Ok(stack) = crate::chain::Stack::from_grid(without) else { continue };
            let same_moves = Puzzle::new(stack, None, puzzle.solution().map(<[_]>::to_vec)).unwrap();
            assert_eq!(same_moves.winning_solution(), None, "{}", puzzle.stack());
        }
    }
}

#[test]
fn a_classic_set_is_deep_varied_and_sorted() {
    let settings = asked("style: classic, moves: 2, blocks: 6-12");
    let generated = generate(&settings, 1);
    assert_follows(&settings, &generated);
    let efforts = |puzzles: &[Puzzle]| Vec::from_iter(puzzles.iter().map(|puzzle| effort(puzzle).unwrap()));
    let mut unchosen = efforts(&generate(&asked("moves: 2, blocks: 6-12, count: 21"), 1).puzzles);
    unchosen.sort_unstable();
    let chosen = efforts(&generated.puzzles);
    assert!(chosen.is_sorted() && chosen[2] > 3 * unchosen[10], "{chosen:?} against {unchosen:?}");
    let tricks = BTreeSet::from_iter(generated.puzzles.iter().map(techniques));
    assert_eq!(tricks.len(), 5);
    assert!(Technique::ALL.iter().all(|technique| !tricks.iter().all(|trick| trick.contains(technique))));
}

#[test]
fn every_style_is_the_same_on_any_number_of_threads() {
    for &style in Style::ALL {
        let settings = style.settings(Difficulty::Normal);
        let on = |threads| {
            rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| generate(&settings, 4))
        };
        let alone = on(1);
        assert_follows(&settings, &alone);
        assert_eq!(on(3), alone);
    }
}

#[test]
fn long_chains_are_chosen_before_their_proofs() {
    let settings = asked("moves: 7, chain: 9, colors: 6, count: 2");
    let on = |threads| {
        rayon::ThreadPoolBuilder::new().num_threads(threads).build().unwrap().install(|| generate(&settings, 1))
    };
    let generated = on(1);
    assert_follows(&settings, &generated);
    assert_eq!((generated.stats.proved, on(3)), (2, generated.clone()));
    assert!(generated.puzzles.iter().all(|puzzle| crate::solve::bound::total_steps(&puzzle.stack().0) >= 9));
}

#[test]
fn a_whole_set_is_a_success_however_few_were_left_to_choose_from() {
    let settings = asked("moves: 1, chain: 1, colors: 2, rating: 0-20, count: 3");
    assert_follows(&settings, &generate(&settings, 1));
    // Three blocks make only two puzzles of one move, so the other move counts make up for it.
    let settings = asked("moves: 1-2, blocks: 3, count: 5");
    assert_follows(&settings, &generate(&settings, 1));
}

#[test]
fn stacks_that_are_taken_do_not_come_again() {
    let settings = asked("blocks: 6, moves: 1, count: 6");
    let first = generate(&settings, 1).puzzles;
    let second = Generator::new(settings, 1).unwrap().unlike(first.iter().map(|p| p.stack().mirrored())).run().puzzles;
    assert_eq!(BTreeSet::from_iter(first.iter().chain(&second).map(|puzzle| puzzle.stack().canonical())).len(), 12);
}

#[test]
fn settings_that_contradict_each_other_are_both_named() {
    for (fields, reason) in [
        ("blocks: 3-8, chain: 4", "a chain of 4 needs at least 12 blocks, and blocks 3-8 allows at most 8"),
        ("blocks: 20, height: 2", "blocks 20 needs at least 20 blocks, and height 2 allows at most 12"),
        ("colors: 1, chain: 2", "one colour with no stones clears in one step, never in 2"),
        ("technique: order, moves: 2", "the technique order takes at least 3 moves, not 2"),
        ("effort: 1-2, moves: 3", "effort counts moves, so with moves 3 it cannot be 1-2"),
        ("shape: flat, blocks: 7", "the shape flat has no outline of height 1-12 that holds 7 blocks"),
        ("shape: [0, 0, 1, 1, 0, 0]", "a puzzle needs at least 3 blocks, and the shape 0,0,1,1,0,0 allows at most 2"),
    ] {
        assert_eq!(asked(fields).validate().unwrap_err().to_string(), reason);
    }
}

#[test]
fn the_stage_that_let_nothing_through_is_blamed() {
    let rejected = [(Stage::Build, 19_000), (Stage::Rating, 1_000)].into();
    assert_eq!(Stats { proved: 0, rejected }.strictest(), Some(Stage::Rating));
}

#[test]
fn a_printed_difficulty_gives_way_to_another_but_keeps_what_was_edited() {
    let printed = crate::formats::write_settings(&Difficulty::Hard.settings()).replace("count: 5", "count: 9");
    let file = crate::formats::read_settings(printed.as_bytes()).unwrap();
    let with = |difficulty| Overrides { difficulty, ..Overrides::default() }.or(&file).settings();
    assert_eq!(with(Some(Difficulty::Easy)), Settings { count: 9, ..Difficulty::Easy.settings() });
    assert_eq!(with(None), Settings { count: 9, ..Difficulty::Hard.settings() });
}

#[test]
fn every_stock_setting_is_written_and_read_back_whole() {
    for (&style, difficulty) in Style::ALL.iter().flat_map(|style| Difficulty::ALL.map(|d| (style, d))) {
        let settings = Settings { shape: Some(Shape::Flat), ..style.settings(difficulty) };
        let file = crate::formats::read_settings(crate::formats::write_settings(&settings).as_bytes()).unwrap();
        assert_eq!(Overrides::default().or(&file).settings(), settings);
        assert_eq!(Overrides::from(&style.settings(difficulty)).settings(), style.settings(difficulty));
    }
}
