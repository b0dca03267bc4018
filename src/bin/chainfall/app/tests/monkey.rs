//! Random input through all screens. `CHAINFALL_RANDOM_INPUTS=100000` gives the long run.

use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_xoshiro::Xoshiro256PlusPlus;

use super::Player;
use crate::app::{Input, Job, Key, Launch, Progress, View};
use crate::art::Point;

/// The clicks from the title to where each burst of input starts. Chance alone would seldom reach the deeper screens.
const ROUTES: &[&[&str]] = &[
    &["Options"],
    &["Play", "Easy"],
    &["Play", "Customize"],
    &["Play", "Customize", "Save preset"],
    &["Play", "Customize", "Load preset"],
    &["Packs", "Normal"],
    &["Packs", "Easy", "1", "More", "Show solution"],
    &["Daily set"],
    &["How to play"],
    &["Gem Swap"],
    &["Gem Swap", "Moves"],
    &["Gem Swap", "Timed"],
    &["Gem Swap", "Seed"],
    &["Sliding"],
    &["Sliding", "3×3"],
];
const BURST: usize = 200;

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

fn is_quick(job: &Job) -> bool {
    match job {
        Job::Generate(order) => {
            order.settings.moves.max <= 3 && order.settings.chain.max <= 8 && order.settings.count <= 6
        }
        Job::Hint(puzzle, _) => puzzle.limit() <= 4,
        Job::Gif(..) | Job::Sheet(..) => false,
        _ => true,
    }
}

#[test]
fn random_input_breaks_no_screen() {
    let count: usize = std::env::var("CHAINFALL_RANDOM_INPUTS").map_or(4400, |count| count.parse().unwrap());
    let mut rng = Xoshiro256PlusPlus::seed_from_u64(1);
    let mut player = Player::new(Launch::Title);
    for route in ROUTES.iter().cycle().take(count.div_ceil(BURST)) {
        player =
            Player { files: player.files, clipboard: player.clipboard, ..Player::with(Launch::Title, player.stored) };
        for label in *route {
            player.click(label);
        }
        for _ in 0..BURST {
            act(&mut player, &mut rng);
            assert!(player.scene().items().iter().all(|item| (item.target.right() + item.target.bottom()).is_finite()));
        }
        assert_eq!(&player.stored, player.app().cx.progress(), "all progress reaches storage");
        assert!(Progress::from_bytes(player.stored.clone().into_ron().as_bytes()).is_ok(), "and can be read again");
    }
}
