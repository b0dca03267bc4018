//! Random input through all screens. `CHAINFALL_RANDOM_INPUTS=100000` gives the long run.

use std::collections::BTreeSet;

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::Player;
use crate::app::{Input, Key, Launch, View};
use crate::art::Point;

/// Screens that even the quick run must reach.
const VISITED: &[&str] = &["Chainfall", "Options"];

fn act(player: &mut Player, rng: &mut Xoshiro256PlusPlus) {
    use Key::*;
    let keys = [Up, Down, Left, Right, Up, Down, Left, Right, Enter, Space, Space, Backspace, Tab, PageUp, PageDown];
    let window = player.view.window.inset(-20.0, -20.0);
    let point = Point::new(rng.random_range(window.x..window.right()), rng.random_range(window.y..window.bottom()));
    match rng.random_range(0..100) {
        0..30 => player.press(*keys.choose(rng).unwrap()),
        30..45 => player.type_in(&rng.random_range('a'..='z').to_string()),
        45..47 => player.type_in(&rng.random_range('0'..='9').to_string()),
        47..52 => player.press(Escape),
        52..66 => player.tap(player.scene().labels().choose(rng).unwrap().rect.center()),
        66..72 => player.tap(point),
        72..82 => player.send([[Input::Press, Input::Move, Input::Release].choose(rng).unwrap()(point)]),
        82 => player.send([Input::Scroll(*[-1, 1].choose(rng).unwrap())]),
        83 => player.send([Input::Text(rng.random()), Input::Pasted(rng.random::<char>().to_string())]),
        84 => {
            player.view = View::new(rng.random_range(0.0..4000.0), rng.random_range(0.0..2200.0));
            player.wait(0.0)
        }
        85..90 => {
            // The longest jobs would take up the whole run.
            player.jobs.retain(|(_, job)| is_quick(job));
            player.finish_jobs()
        }
        90..99 => player.wait(rng.random_range(0.0..0.4)),
        _ => player.wait(rng.random_range(0.0..200.0)),
    };
}

fn is_quick(_job: &crate::app::Job) -> bool {
    true
}

#[test]
fn random_input_breaks_no_screen() {
    let count = std::env::var("CHAINFALL_RANDOM_INPUTS").map_or(5000, |count| count.parse().unwrap());
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut player = Player::new(Launch::Title);
    let mut visited = BTreeSet::new();
    for _ in 0..count {
        act(&mut player, &mut rng);
        let scene = player.scene();
        assert!(scene.items().iter().all(|item| (item.target.right() + item.target.bottom()).is_finite()));
        visited.insert(player.app().screen().title());
    }
    for title in VISITED {
        assert!(visited.contains(*title), "never reached {title}, only {visited:?}");
    }
    assert_eq!(&player.stored, player.app().cx.progress(), "all progress reaches storage");
}
