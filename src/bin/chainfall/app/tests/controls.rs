//! Gamepads, and keys with other meanings.

use chainfall::generate::Difficulty;

use super::Player;
use crate::app::model::Progress;
use crate::app::{Button, Device, Input, Key, Launch, Maker};
use crate::art::Point;

impl Player {
    pub(super) fn push(&mut self, buttons: &[Button]) -> &mut Self {
        for &button in buttons {
            self.wait(1.0).press(Key::Pad(button));
        }
        self
    }

    /// Clicks the slot under this heading in a command's row, on whichever page that is.
    fn change(&mut self, command: &str, heading: &str) -> &mut Self {
        for _ in 0..10 {
            if !self.scene().labels().iter().any(|label| label.text == command) {
                self.press(Key::PageDown);
            }
        }
        let slot = Point::new(self.find(heading).center().x, self.find(command).center().y);
        self.wait(1.0).tap(slot)
    }
}

fn in_a_puzzle(stored: Progress) -> Player {
    let mut player =
        Player::with(Launch::Generate { settings: Difficulty::Normal.settings(), seed: 7, index: 0 }, stored);
    player.finish_jobs().wait(1.0).sees("1 of 5");
    player
}

fn in_controls() -> Player {
    let mut player = Player::new(Launch::Title);
    player.click("Options").wait(1.0).click("Controls");
    player
}

#[test]
fn a_gamepad_plays_a_puzzle_and_reaches_what_it_has_no_button_for() {
    let mut player = in_a_puzzle(Progress::default());
    let start = player.pieces();
    player.send([Input::Using(Device::Gamepad(Maker::Sony))]).sees("✕ Swap").sees("○ Back").lacks("Esc").fits();
    player.push(&[Button::Down; 11]).push(&[Button::South]).watch(3.0);
    assert_ne!(player.pieces(), start);
    player.push(&[Button::LeftShoulder]).watch(3.0);
    assert_eq!(player.pieces(), start);

    player.push(&[Button::Start]).sees("Mute").sees("Copy share code").fits();
    player.push(&[Button::East]).lacks("Copy share code").sees("1 of 5");
    player.push(&[Button::Start]).wait(1.0).click("Copy share code");
    assert!(player.clipboard.starts_with("CF1-"));
    player.press(Key::Up).sees("Esc Back");
}

#[test]
fn a_gamepad_pauses_a_replay_with_the_button_that_confirms() {
    let mut player = in_a_puzzle(Progress::default());
    player.type_in("l").finish_jobs().sees("Pause").press(Key::Pad(Button::South)).lacks("Pause");
}

#[test]
fn a_key_is_rebound_shown_stored_and_reset() {
    let mut player = in_controls();
    player.fits().change("Next", "Key").sees("Press a key for").fits().type_in("j").lacks("Press a key");
    let stored = player.relaunch(Launch::Title).stored;
    assert_eq!(stored.options.bindings, [("Next".into(), ["J".into(), String::new(), String::new()])].into());
    in_a_puzzle(stored).type_in("n").sees("1 of 5").type_in("j").sees("2 of 5");

    player.click("Reset").wait(1.0).click("Reset all");
    in_a_puzzle(player.stored).type_in("n").sees("2 of 5");
}

#[test]
fn every_page_of_the_controls_fits() {
    let mut player = in_controls();
    for _ in 0..8 {
        player.press(Key::PageDown).fits();
    }
}

#[test]
fn a_conflict_is_shown_and_changes_nothing_until_it_is_answered() {
    let mut player = in_controls();
    player.change("Hint", "Key").type_in("p").sees("P is already for Save set and Pause").fits();
    assert!(player.click("Leave it").stored.options.bindings.is_empty());
    player.change("Hint", "Key").type_in("z").sees("Undo will get H").wait(1.0).click("Use it");
    assert_eq!(player.stored.options.bindings["Undo"][0], "H");
    assert_eq!(player.stored.options.bindings["Hint"][0], "Z");
}

#[test]
fn no_change_locks_the_player_out() {
    let mut player = in_controls();
    player.change("Hint", "Or").press(Key::Enter).sees("Enter is needed for Confirm");
    player.change("Next", "Gamepad").push(&[Button::East]).sees("B is needed for Back");
    player.change("Hint", "Gamepad").watch(7.0).lacks("Press a button");
    player.change("Hint", "Key").press(Key::Escape).lacks("Press a key").sees("Gamepad");
    assert!(player.stored.options.bindings.is_empty());
}

#[test]
fn a_gamepad_alone_exchanges_two_buttons() {
    let mut player = in_controls();
    player.push(&[Button::Right, Button::Down, Button::Down, Button::Down, Button::Down, Button::South]);
    player.sees("Press a button for Confirm").push(&[Button::East]).sees("Back will get A");
    player.push(&[Button::Down, Button::South]).sees("B Change").push(&[Button::South]).sees("Reduced motion");
}

#[test]
fn a_gamepad_writes_a_name() {
    use Button::*;
    let mut player = Player::new(Launch::Title);
    player.click("Play").wait(1.0).click("Customize").wait(1.0).click("Save preset");
    player.push(&[Down, Down, Right, Right, Up, Right, Left, South]);
    assert_eq!(player.files(crate::app::Folder::Presets), ["ba9.ron"]);
}

#[test]
fn a_digit_is_never_a_command_as_well_as_a_number() {
    let mut player = in_controls();
    player.change("Undo", "Key").type_in("1").sees("1 is needed for numbers and colours").fits();
    assert!(player.stored.options.bindings.is_empty());
}

#[test]
fn a_key_that_types_is_not_offered_as_a_shortcut() {
    let mut player = Player::new(Launch::Title);
    player.click("Workshop").sees("M Mute").wait(1.0).click("New pack").sees("Esc Cancel").lacks("Mute");
}
