//! The player's own packs, presets and pictures.

use chainfall::formats;

use super::Player;
use crate::app::{File, Folder, Input, Key, Launch};

fn picked(name: &str, text: &str) -> Input {
    Input::Picked(File { folder: Folder::Packs, name: name.into(), bytes: text.into() })
}

fn names(player: &Player) -> Vec<&str> {
    player.files.iter().map(|file| file.name.as_str()).collect()
}

#[test]
fn a_picked_file_is_kept_only_if_it_can_be_read() {
    let mut player = Player::new(Launch::Title);
    player.click("Packs").send([picked("mine.txt", "11.1..")]).finish_jobs().sees("Sheet").press(Key::Escape);
    player
        .send([picked("mine.txt", "(")])
        .finish_jobs()
        .sees("mine.txt: ")
        .send([picked("bad.txt", "(")])
        .finish_jobs();
    assert_eq!((names(&player), player.files[0].bytes.as_slice()), (vec!["mine.txt"], b"11.1..".as_slice()));
}

#[test]
fn a_file_can_be_renamed_and_after_a_question_removed() {
    let mut player = Player::new(Launch::Title);
    player.add_file(Folder::Packs, "a.txt", "11.1..").click("Packs").click("Rename or remove").click("a.txt").fits();
    player.wait(1.0).click("Rename").type_in("b/c").press(Key::Enter).sees("b/c.txt");
    assert_eq!(names(&player), ["b%2Fc.txt"]);
    player.click("b/c.txt").wait(1.0).click("Remove").fits().press(Key::Enter).sees("b/c.txt");
    player.click("b/c.txt").wait(1.0).click("Remove").wait(1.0).click("Remove it").sees("There are none");
}

#[test]
fn a_preset_keeps_its_name_and_is_updated_only_on_request() {
    let mut player = Player::new(Launch::Title);
    let count = |player: &Player| formats::read_settings(&player.files[0].bytes).unwrap().settings().count;
    player.click("Play").type_in("ck").type_in("bob's 3/4 ä").press(Key::Enter).sees("Start from bob's 3/4 ä");
    player.click("Puzzles").press(Key::Right).type_in("k").press(Key::Enter).sees("already").fits().press(Key::Enter);
    assert_eq!(count(&player), 5);
    player.type_in("k").press(Key::Enter).wait(1.0).click("Update it");
    assert_eq!((player.files.len(), count(&player)), (1, 6));

    player.click("Start from").press(Key::Right).sees("Puzzles 5").type_in("l").click("bob's 3/4 ä");
    player.sees("Start from bob's 3/4 ä").sees("Puzzles 6");
}

#[test]
fn on_a_phone_a_name_field_brings_up_a_keyboard() {
    let mut player = Player::new(Launch::Title);
    player.text_to_enter = "Größe".into();
    player.on_a_phone().click("Play").click("Customize").click("Save preset").sees("Größe").click("Save");
    assert_eq!(names(&player), ["Größe.ron"]);
}

#[test]
fn every_note_of_an_import_can_be_read() {
    let text = r#"{"Mine": [["110100", 1], ["111000", 1], ["100000000000", 1]]}"#;
    let mut player = Player::new(Launch::Title);
    player.add_file(Folder::Packs, "mine.json", text).click("Packs").click("mine.json").finish_jobs().fits();
    player.sees("2 notes").sees("match of three").sees("hangs over").click("OK").sees("Sheet");

    let notes: Vec<_> = (0..100).map(|number| format!("Note {number}.")).collect();
    player.app.cx.open(crate::app::prompts::Notes::new("Notes", notes.clone()));
    let read: String =
        notes.iter().map(|_| player.wait(0.0).reading() + &player.press(Key::PageDown).reading()).collect();
    assert!(notes.iter().all(|note| read.contains(note)));
    player.fits().send(vec![Input::Key(Key::PageUp); 100]).sees("Note 0.");
}
