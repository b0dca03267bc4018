//! `chainfall render`, run as a program.

mod common;

use std::fs;

use common::{command, finish};

const WINNABLE: &str = r#"{"stack": "...1../..13../.1331./.22121"}"#;
const HOPELESS: &str = r#"{"stack": "11.22.", "moves": 2}"#;

/// The exit code, the messages, and the picture if one was written.
fn render(pack: &str, picture: &str, flags: &[&str]) -> (i32, String, Option<Vec<u8>>) {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("pack"), pack).unwrap();
    let run = finish(command(folder.path(), &["render", "pack", "-o", picture]).args(flags), "");
    (run.code, run.err, fs::read(folder.path().join(picture)).ok())
}

#[test]
fn a_gif_is_made_of_a_solution_that_had_to_be_found() {
    let (code, _, picture) = render(&format!("{HOPELESS}\n{WINNABLE}"), "chain.GIF", &["--puzzle", "2"]);
    assert_eq!(code, 0);
    assert!(gif::Decoder::new(picture.unwrap().as_slice()).unwrap().into_iter().count() > 50);
}

#[test]
fn a_pack_gives_a_sheet_and_one_of_its_puzzles_gives_a_card() {
    let pack = [WINNABLE, HOPELESS, WINNABLE].join("\n");
    let size = |flags| tiny_skia::Pixmap::decode_png(&render(&pack, "out.png", flags).2.unwrap()).unwrap();
    let (sheet, card) = (size(&[]), size(&["--puzzle", "2"]));
    assert!(sheet.width() > sheet.height() && card.width() < card.height());
}

#[test]
fn a_sheet_shows_set_names_and_ratings() {
    let sheet = |name: &str, second: &str| {
        let pack = format!(
            "(sets: [(name: {name:?}, puzzles: [(stack: \"11.1..\"), (stack: \"11.1..\", moves: 1, {second})])])"
        );
        render(&pack, "out.png", &[]).2.unwrap()
    };
    let plain = sheet("First", "");
    assert!(plain == sheet("First", "solution: [(2, 0)]"), "a solution that is found rates the same");
    assert!(plain != sheet("First", "solution: [(4, 0)]"), "one that loses is not rated");
    assert!(plain != sheet("Other", ""));
}

#[test]
fn what_cannot_be_drawn_is_explained_and_leaves_no_file() {
    for (pack, picture, expected_code, reason) in [
        (HOPELESS.to_owned(), "out.gif", 1, "no solution within 2 moves"),
        (r#"{"stack": "11.1..", "solution": [[4, 0]]}"#.to_owned(), "out.gif", 1, "does not win"),
        (WINNABLE.to_owned(), "out.jpg", 2, ".gif or .png"),
        ([WINNABLE; 201].join("\n"), "out.png", 2, "a sheet holds 200"),
    ] {
        let (code, messages, written) = render(&pack, picture, &[]);
        assert!(code == expected_code && messages.contains(reason) && written.is_none(), "{code}: {messages}");
    }
}
