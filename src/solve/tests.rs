//! The search, with all its pruning, against one with none.

use std::collections::BTreeSet;

use super::proof::prove_with;
use super::*;
use crate::chain::cpu::Portable;
use crate::chain::plain::{Plain, all_moves, random_stack};
use crate::generate::{Difficulty, Generator, Span};

fn stack(text: &str) -> Stack {
    text.parse().unwrap()
}

/// What trying every sequence of moves finds.
#[derive(Default)]
struct Wins {
    shortest: Option<usize>,
    shortest_chain: Option<usize>,
    /// The lengths of the wins that clear early.
    early: BTreeSet<usize>,
    /// The length, the stack before the last move, and that move.
    finishes: BTreeSet<(usize, [[char; 12]; 6], Move)>,
}

impl Wins {
    fn within(stack: &Stack, moves: usize) -> Self {
        let mut wins = Self::default();
        wins.explore(Plain::of(stack), 1, moves, false);
        wins
    }

    fn explore(&mut self, plain: Plain, length: usize, most: usize, cleared: bool) {
        for (swap, turn) in all_moves().filter_map(|swap| Some((swap, plain.play(swap)?))) {
            if turn.after.is_cleared() {
                self.shortest = Some(self.shortest.map_or(length, |best| best.min(length)));
                self.finishes.insert((length, plain.0, swap));
                if cleared {
                    self.early.insert(length);
                } else {
                    self.shortest_chain = Some(self.shortest_chain.map_or(length, |best| best.min(length)));
                }
            } else if length < most {
                self.explore(turn.after, length + 1, most, cleared || !turn.clears.is_empty());
            }
        }
    }
}

/// Checks everything that the search says of a stack, and names the kind of verdict.
fn check(stack: Stack, most: usize) -> &'static str {
    let wins = Wins::within(&stack, most);
    for (rule, expected) in [(Rule::Free, wins.shortest), (Rule::Chain, wins.shortest_chain)] {
        let solution = solve(&stack, rule, most, || false).unwrap();
        assert_eq!(solution.as_ref().map(Vec::len), expected, "{stack} under {rule:?}");
        assert!(Puzzle::new(stack, None, solution).unwrap().replay().is_none_or(|replay| replay.solved), "{stack}");
    }
    let Some(moves) = wins.shortest else { return "unsolvable" };
    let puzzle = Puzzle::new(stack, Some(moves), None).unwrap();
    let verdict = prove(&puzzle, || false).unwrap();
    assert_eq!(prove_with(Search::new(Portable, &|| false), &puzzle), Ok(verdict.clone()), "{stack}");
    assert_eq!(matches!(verdict, Verdict::Flawed(Flaw::EarlyClear(_))), wins.early.contains(&moves), "{stack}");
    let has_flaw = |moves| Search::new(Portable, &|| false).flaw(&stack.0, moves).unwrap().is_some();
    assert_eq!([moves, moves + 1, moves + 2].map(has_flaw), [wins.early.contains(&moves), true, true], "{stack}");
    let Verdict::Proved { unique, .. } = verdict else { return "early" };
    assert_eq!(unique, wins.finishes.iter().filter(|finish| finish.0 == moves).count() == 1, "{stack}");
    if unique { "unique" } else { "proved" }
}

#[test]
fn random_stacks_get_the_verdict_of_a_search_with_no_pruning() {
    let stacks = (0..4000).map(|seed| random_stack(seed, 5 + seed as usize % 9));
    let hopeful = |stack: &Stack| crate::chain::Color::all().all(|c| !matches!(stack.0.blocks_of(c).len(), 1 | 2));
    let kinds: BTreeSet<&str> =
        stacks.filter(|s| !s.is_cleared() && hopeful(s)).take(250).map(|s| check(s, 4)).collect();
    assert_eq!(Vec::from_iter(kinds), ["early", "proved", "unique", "unsolvable"]);
}

/// Random stacks seldom have a win, so these are real chains, disturbed and recoloured with colours 7 and 8.
#[test]
fn disturbed_chains_get_the_verdict_of_a_search_with_no_pruning() {
    let mut settings = Difficulty::Normal.settings();
    (settings.count, settings.moves, settings.chain, settings.rating) = (90, Span::new(1, 3), Span::new(2, 5), None);
    let mut kinds = BTreeSet::new();
    for (i, puzzle) in Generator::new(settings, 1).unwrap().run().puzzles.iter().enumerate() {
        let mut text = puzzle.stack().to_string().replace('1', "7").replace('2', "8");
        if i % 3 == 0 {
            text += "/######";
        }
        let Ok(stack) = text.parse::<Stack>() else { continue };
        let turns: Vec<_> = all_moves().filter_map(|swap| stack.play(swap)).filter(|t| t.clears().is_empty()).collect();
        let most = if i % 10 == 1 && turns.len() < 20 { 4 } else { 3 };
        kinds.insert(check(turns[7 * i % turns.len()].after(), most));
    }
    assert_eq!(Vec::from_iter(kinds), ["early", "proved", "unique", "unsolvable"]);
}

#[test]
fn each_flaw_is_named() {
    let flaw = |text, moves, solution: Option<Vec<Move>>| match prove(
        &Puzzle::new(stack(text), moves, solution).unwrap(),
        || false,
    )
    .unwrap()
    {
        Verdict::Flawed(flaw) => flaw.to_string(),
        proved => panic!("{proved:?}"),
    };
    assert_eq!(flaw("11..1.", Some(1), None), "it has no solution within 1 move");
    assert_eq!(flaw("11.1..", Some(2), None), "it has a shorter solution, in 1 move: C0-D0");
    assert_eq!(flaw("1122..", None, None), "it has no solution within 8 moves");
    assert!(flaw("22.2../11#1..", None, None).starts_with("a solution clears blocks before its last move"));
    let wrong = Some(vec![Move::new(3, 0).unwrap()]);
    assert_eq!(flaw("11.1..", Some(1), wrong), "the stored solution does not clear the stack in just 1 move");
}

#[test]
fn a_stopped_search_has_proved_nothing() {
    let puzzle = Puzzle::new(stack("1..1.1"), Some(3), None).unwrap();
    assert_eq!(prove(&puzzle, || true), Err(Stopped));
    assert!(matches!(prove(&puzzle, || false), Ok(Verdict::Proved { .. })));
}

#[test]
fn completing_a_puzzle_finds_its_limit_and_mends_its_solution() {
    let wrong = Puzzle::new(stack("11..1."), None, Some(vec![Move::new(4, 0).unwrap()])).unwrap();
    let whole = complete(&wrong, || false).unwrap().unwrap();
    assert_eq!((whole.moves(), whole.replay().unwrap().solved), (Some(2), true));
    assert_eq!(complete(&Puzzle::new(stack("11..1."), Some(1), None).unwrap(), || false), Ok(None));
}
