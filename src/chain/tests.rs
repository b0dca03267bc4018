use super::cpu::{Portable, with_best_cpu};
use super::plain::{Plain, all_moves, random_stack};
use super::*;

fn play(stack: &str, column: usize, row: usize) -> Turn {
    stack.parse::<Stack>().unwrap().play(Move::new(column, row).unwrap()).unwrap()
}

#[test]
fn a_clear_drops_blocks_into_the_next_step() {
    let turn = play(
        "2.....
         1.....
         1.....
         21....
         322...",
        0,
        1,
    );
    assert_eq!(turn.clears(), [3]);
    assert_eq!(turn.after().to_string(), "22..../322...");
    assert_eq!(play("..2.../..1.../..1.../22#1..", 2, 0).clears(), [3, 3]);
}

#[test]
fn a_block_swapped_over_a_gap_falls_before_anything_matches() {
    let turn = play("..2.../..1.../..3.11", 2, 1);
    let falls = vec![Fall { column: 2, from: 2, to: 1 }, Fall { column: 3, from: 1, to: 0 }];
    assert_eq!(turn.events()[1..], [Event::Fall(falls), Event::Clear(vec![(3, 0), (4, 0), (5, 0)])]);
}

#[test]
fn a_block_in_two_runs_counts_once() {
    assert_eq!(play("..1.../..1.../1121..", 2, 0).clears(), [5]);
}

#[test]
fn stones_never_match_and_need_not_be_cleared() {
    let turn = play("11.1../####..", 2, 1);
    assert_eq!(turn.after().to_string(), "####..");
    assert!(turn.after().is_cleared());
}

#[test]
fn a_swap_of_equal_cells_is_no_move() {
    let stack: Stack = "11##..".parse().unwrap();
    let moves: Vec<usize> = all_moves().filter(|&m| stack.play(m).is_some()).map(Move::column).collect();
    assert_eq!(moves, [1, 3]);
}

#[test]
fn lines_that_land_at_different_times_are_not_timing_safe() {
    for (stack, clears) in [
        (".....1/..11.1", vec![4]),
        ("....1./....3./..113./.13313", vec![5, 5]),
        ("....4./....2./....41/...241/...422/..3321/.32242", vec![5, 6, 8]),
    ] {
        let turn = play(stack, 4, 0);
        assert_eq!((turn.clears(), turn.is_timing_safe()), (clears, false), "{stack}");
    }
}

#[test]
fn a_bad_stack_is_refused_with_its_place() {
    let error = |text: &str| text.parse::<Stack>().unwrap_err().to_string();
    assert_eq!(error(".1..../1....."), "the block at B1 hangs over a gap");
    assert_eq!(error("..222."), "the block at C0 already stands in a match of three");
    assert!(error("1....../121212").starts_with("row 1 (counting from 0 at the bottom) has 7 cells"));
    assert!(error("12x...").starts_with("'x' at C0 is not a cell"));
    assert!(error(&"#...../".repeat(13)).starts_with("the stack is 13 rows tall"));
}

#[test]
fn every_cpu_agrees_with_the_plain_rules() {
    let mut chains = 0;
    for seed in 0..1500 {
        let stack = random_stack(seed, 6 + seed as usize % 120);
        assert_eq!(stack.to_string().parse(), Ok(stack));
        for swap in all_moves() {
            let turn = stack.play(swap);
            let plain = Plain::of(&stack).play(swap);
            assert_eq!(turn.is_some(), plain.is_some(), "{stack} {swap}");
            let (Some(turn), Some(plain)) = (turn, plain) else { continue };
            assert_eq!(Plain::of(&turn.after()), plain.after, "{stack} {swap}");
            assert_eq!((turn.clears(), turn.is_timing_safe()), (plain.clears, plain.timing_safe), "{stack} {swap}");
            let fastest = with_best_cpu!(cpu => stack.0.play(cpu, swap, &mut ()));
            assert_eq!(fastest, stack.0.play(Portable, swap, &mut ()), "{stack} {swap}");
            chains += usize::from(turn.clears().len() > 1);
        }
    }
    assert!(chains > 500, "only {chains} chains were compared");
}

#[test]
fn the_events_alone_lead_to_the_stack_after() {
    for seed in 0..300 {
        let stack = random_stack(seed, 60);
        for turn in all_moves().filter_map(|swap| stack.play(swap)) {
            let mut cells = stack.cells();
            turn.events().iter().for_each(|event| event.apply(&mut cells));
            assert_eq!(cells, turn.after().cells(), "{stack}");
        }
    }
}
