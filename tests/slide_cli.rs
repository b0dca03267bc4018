//! `chainfall slide solve`, run as a user runs it.

mod common;

use chainfall::slide::{Board, Size};
use common::{Run, command, finish};
use serde_json::json;

const EASY: &str = "1 2 3/4 0 6/7 5 8";
const UNSOLVABLE: &str = "2 1/3 0";

fn solve(arguments: &[&str], input: &[u8]) -> Run {
    finish(command(".".as_ref(), &["slide", "solve"]).args(arguments), input)
}

#[test]
fn a_board_is_solved_with_or_without_quotes() {
    let expected = Run { code: 0, out: "2 moves (optimal): 5 8\n".into(), err: String::new() };
    assert_eq!(solve(&[EASY], b""), expected);
    assert_eq!(solve(&EASY.split(' ').collect::<Vec<_>>(), b""), expected);
}

#[test]
fn an_unsolvable_board_exits_1_and_the_rest_are_still_solved() {
    let run = solve(&["-", "--json"], format!("{UNSOLVABLE}\n{EASY}\n1 2/3 0\n").as_bytes());
    let lines = run.json();
    assert!(run.code == 1 && lines[0]["reason"].as_str().unwrap().contains("inversions"), "{run:?}");
    assert_eq!(lines[1], json!({"board": EASY, "moves": 2, "optimal": true, "tiles": [5, 8]}));
    assert_eq!(lines[2], json!({"board": "1 2/3 0", "moves": 0, "optimal": true, "tiles": []}));
}

#[test]
fn a_large_board_or_a_spent_budget_gives_a_solution_that_is_not_optimal() {
    for (side, budget) in [(5, "1000000"), (3, "1")] {
        let mut board = Board::shuffled(Size::new(side, side).unwrap(), 1);
        let run = solve(&[&board.to_string(), "--json", "--budget", budget], b"");
        let line = &run.json()[0];
        assert_eq!((run.code, &line["optimal"]), (0, &json!(false)));
        let tiles: Vec<u8> = serde_json::from_value(line["tiles"].clone()).unwrap();
        assert!(tiles.into_iter().all(|tile| board.slide(tile) == 1) && board.is_solved());
    }
}

#[test]
fn lines_as_people_save_them_read_like_clean_ones() {
    let clean = solve(&["-"], format!("{EASY}\n1 2/0 3\n").as_bytes());
    assert_eq!(clean.out, "Board 1: 2 moves (optimal): 5 8\nBoard 2: 1 move (optimal): 3\n");
    let messy = format!("\u{feff}# mine\r\n\r\n  \"{EASY}\"  # easy\r\n1,\t2 / 0, 3");
    let utf16: Vec<u8> = messy.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(solve(&["-"], messy.as_bytes()), clean);
    assert_eq!(solve(&["-"], &utf16), clean);
}

#[test]
fn bad_input_exits_2_before_anything_is_solved() {
    for (input, message) in [
        (format!("{EASY}\n\n1 2/2 0"), "line 3: row 2, column 1: tile 2 is repeated, and tile 3 is missing"),
        ("# nothing\n".into(), "holds no board"),
        ("1 2/3 0\n".repeat(200_001), "limit of 200000 boards"),
        ("1 ".repeat(100_000), "each side must be from 2 to 8"),
    ] {
        solve(&["-"], input.as_bytes()).assert_refused(message);
    }
}
