//! The player's rooms import only those before them, and no area of the screens imports another.

use std::fs;
use std::path::{Path, PathBuf};

const ROOMS: [&str; 4] = ["model", "shell", "ui", "screens"];

fn sources(folder: &Path) -> Vec<PathBuf> {
    let entries = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    entries.flat_map(|path| if path.is_dir() { sources(&path) } else { vec![path] }).collect()
}

/// The paths that a text names from `crate` or `super`, with each list in braces taken apart.
fn paths_in(text: &str) -> Vec<Vec<String>> {
    let spaced = ["::", "{", "}", ",", ";", "(", ")", "<", ">", "&", "|", "[", "]"]
        .iter()
        .fold(text.to_owned(), |text, sign| text.replace(sign, &format!(" {sign} ")));
    let words: Vec<_> = spaced.split_whitespace().collect();
    let mut paths = Vec::new();
    for start in 1..words.len() {
        if matches!(words[start..], ["crate" | "super", "::", ..]) && words[start - 1] != "::" {
            branch(&words[start..], Vec::new(), &mut paths);
        }
    }
    paths
}

/// Reads one path or list of paths, and returns the words after it.
fn branch<'a>(mut words: &'a [&'a str], mut path: Vec<String>, paths: &mut Vec<Vec<String>>) -> &'a [&'a str] {
    while let [name, "::", rest @ ..] = words {
        path.push(name.to_string());
        words = rest;
    }
    if words[0] != "{" {
        path.push(words[0].into());
        paths.push(path);
        return &words[if words[1] == "as" { 3 } else { 1 }..];
    }
    while words[0] != "}" {
        words = if words[1] == "}" { &words[1..] } else { branch(&words[1..], path.clone(), paths) };
    }
    &words[1..]
}

/// What a module under `app` names that it should not.
fn trespasses(module: &[&str], text: &str) -> Vec<String> {
    let rank = |room: &str| ROOMS.iter().position(|&other| other == room);
    let is_allowed = |path: &Vec<String>| {
        let mut full = [&["app"], module].concat();
        for name in path {
            match name.as_str() {
                "crate" => full.clear(),
                "super" => _ = full.pop(),
                name => full.push(name),
            }
        }
        match (full.as_slice(), module) {
            (["app", "screens", theirs, ..], ["screens", ours, ..]) => theirs == ours,
            (["app", room, ..], _) => rank(room).is_some_and(|theirs| Some(theirs) <= rank(module[0])),
            (["art" | "words", ..], _) => true,
            _ => false,
        }
    };
    paths_in(text).into_iter().filter(|path| !is_allowed(path)).map(|path| path.join("::")).collect()
}

#[test]
fn each_room_and_each_area_keeps_to_itself() {
    let app = Path::new(env!("CARGO_MANIFEST_DIR")).join("src/bin/chainfall/app");
    for file in ROOMS.iter().flat_map(|room| sources(&app.join(room))) {
        let name = file.strip_prefix(&app).unwrap().with_extension("");
        let module: Vec<_> = name.iter().map(|part| part.to_str().unwrap()).filter(|&part| part != "mod").collect();
        let text = fs::read_to_string(&file).unwrap();
        // Tests may play the whole game.
        if !module.contains(&"tests") {
            assert_eq!(trespasses(&module, text.split("mod tests {").next().unwrap()), [""; 0], "in {name:?}");
        }
    }
}

#[test]
fn each_way_to_trespass_is_seen() {
    let count = |module: &[&str], text| trespasses(module, text).len();
    assert_eq!(count(&["model", "job"], "use crate::app::{model::Mode, shell::{Key, Task,},};"), 2);
    assert_eq!(count(&["shell", "task"], "let menu = super::super::ui::Menu::default();"), 1);
    assert_eq!(count(&["screens", "play", "hint"], "use super::{super::gems::Menu, tally::Tally};"), 1);
    assert_eq!(count(&["screens", "play"], "use super::build; use crate::app::Key; use crate::platform::run;"), 3);
}
