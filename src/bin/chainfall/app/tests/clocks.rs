//! A puzzle's time, and the change of day.

use super::Player;
use super::chain::two_mover;
use crate::app::{Input, Key, Launch};

fn finish_the_daily_set(player: &mut Player) -> &mut Player {
    for _ in 0..5 {
        player.solve().press(Key::Enter);
    }
    player.sees("Set complete!").wait(1.0)
}

#[test]
fn thinking_counts_for_as_long_as_the_puzzle_is_in_view_and_outlasts_a_reload() {
    let mut player = two_mover();
    assert!(player.app().longest_sleep() <= 15.0);
    assert_eq!(player.wait(600.0).reload().record().seconds, 600);
    player.time.is_in_view = false;
    player.wait(2.0).wait(3000.0).time.is_in_view = true;
    assert_eq!(player.wait(3000.0).wait(7.0).send([Input::Vanishing]).record().seconds, 609);
}

#[test]
fn a_title_at_rest_wakes_for_the_new_day_and_the_old_days_result_stays() {
    let mut player = Player::new(Launch::Title);
    player.time.until_tomorrow = 20;
    player.wait(0.0).sees("Ends in 1 min").fits().click("Daily set").finish_jobs();
    finish_the_daily_set(&mut player).sees("comes in 1 min, at midnight UTC").fits().type_in("c");
    let result = std::mem::take(&mut player.clipboard);
    player.press(Key::Escape).sees("Done!");
    assert_eq!(player.app().longest_sleep(), 21.0);

    player.time.today += 1;
    player.time.until_tomorrow = 86_000;
    player
        .wait(21.0)
        .sees("Streak 1")
        .lacks("Done!")
        .click("Packs")
        .wait(1.0)
        .click("Past days")
        .sees("15 of 15 stars")
        .fits();
    player.wait(1.0).click("4 Oct 2024").fits().wait(1.0).click("Copy my result");
    assert_eq!(player.clipboard, result);
}

#[test]
fn a_set_that_is_finished_after_its_day_says_why_it_earns_no_streak() {
    let mut player = Player::new(Launch::Daily(None));
    player.finish_jobs().time.today += 1;
    finish_the_daily_set(&mut player).sees("Only a set solved on its own day").fits();
}

#[test]
fn the_last_line_of_a_result_is_enough_to_open_its_set() {
    for (line, day) in [
        ("https://example.org/game/?play=daily&day=2024-10-01\n", "1 Oct"),
        ("chainfall play --daily 2024-10-02.", "2 Oct"),
        ("https://example.org/?play=daily", "4 Oct"),
    ] {
        let mut player = Player::new(Launch::Title);
        player.clipboard = line.into();
        player.type_in("v").finish_jobs().sees(&format!("Daily, {day} 2024"));
    }
}

#[test]
fn a_night_with_the_lid_shut_is_no_thinking() {
    assert_eq!(two_mover().wait(30.0).wait(8.0 * 3600.0).wait(20.0).record().seconds, 50);
}
