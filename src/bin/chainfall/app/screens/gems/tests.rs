//! Each test plays the screen, beside a `Game` of its own that says what must happen.

use chainfall::gems::{Cell, Game, Mode, Status};

use crate::app::model::GemRules;
use crate::app::tests::Player;
use crate::app::{Effect, Input, Key, Launch};
use crate::art::{Point, Sprite};

fn start(mode: Mode, seed: u64) -> (Player, Game) {
    let mut player = Player::new(Launch::Gems { seed: Some(seed) });
    player.click(&format!("{mode:?}"));
    player.wait(0.5);
    (player, Game::new(mode, seed))
}

fn middle(player: &Player, cell: Cell) -> Point {
    player.find("[board]").grid(8, 8, 0.0).nth(8 * cell.row() + cell.column()).unwrap().center()
}

fn click_each(player: &mut Player, cells: &[Cell]) {
    for &cell in cells {
        player.tap(middle(player, cell));
    }
}

/// Makes the first possible move in `game`, and returns it.
fn advance(game: &mut Game) -> [Cell; 2] {
    let (a, b) = game.board().possible_move().unwrap();
    game.swap(a, b).unwrap();
    [a, b]
}

/// Plays without waiting for a single animation.
fn play_out(player: &mut Player, game: &mut Game) {
    while game.status() == Status::Playing {
        click_each(player, &advance(game));
    }
}

/// The first seed on which the first possible move, again and again, ends this way.
fn seed_that_ends(status: Status) -> u64 {
    let ends_so = |&seed: &u64| {
        let mut game = Game::new(Mode::Moves, seed);
        while game.status() == Status::Playing {
            advance(&mut game);
        }
        game.status() == status
    };
    (0..).find(ends_so).unwrap()
}

fn best(player: &Player, mode: Mode) -> Option<u32> {
    player.stored.feats.gem_bests.get(GemRules { mode, bombs: false }, None)
}

fn gems_on_screen(player: &Player) -> Vec<u8> {
    let number = |sprite: &Sprite| if let Sprite::Gem { number, .. } = sprite { Some(*number) } else { None };
    player.scene().items().iter().filter_map(|item| number(&item.stamp.sprite)).collect()
}

#[track_caller]
fn assert_shows(player: &mut Player, game: &Game) {
    player.watch(8.0).sees(&format!("Score {} ", game.score()));
    assert_eq!(gems_on_screen(player), Cell::all().map(|cell| game.board()[cell].color()).collect::<Vec<_>>());
}

#[test]
fn clicks_drags_and_keys_all_swap() {
    let (mut player, mut game) = start(Mode::Moves, 1);
    let [a, b] = advance(&mut game);
    let far = Cell::all().find(|&cell| cell != a && !cell.touches(a)).unwrap();
    click_each(&mut player, &[far, a, b]);

    let [from, to] = advance(&mut game).map(|cell| middle(&player, cell));
    player.send([Input::Press(from), Input::Move(from.toward(to, 0.6)), Input::Move(to), Input::Release(to)]);

    let [a, b] = advance(&mut game);
    for (key, times) in [(Key::Left, 7), (Key::Up, 7), (Key::Right, a.column()), (Key::Down, a.row())] {
        player.send(vec![Input::Key(key); times]);
    }
    player.press(Key::Space).press(if a.row() == b.row() { Key::Right } else { Key::Down });
    assert_shows(&mut player, &game);
    player.sees("Moves left 17").fits();
    assert!(player.app().is_idle());
}

#[test]
fn a_swap_back_costs_nothing_and_a_move_during_it_counts() {
    let (mut player, mut game) = start(Mode::Moves, 1);
    let mut pairs = Cell::all().zip(Cell::all().skip(8));
    let (a, b) = pairs.find(|&(a, b)| game.clone().swap(a, b).is_err()).unwrap();
    click_each(&mut player, &[a, b]);
    player.watch(0.2).sees("No match").sees("Moves left 20");
    assert!(player.sounds.contains(&Effect::Refuse));

    click_each(&mut player, &advance(&mut game));
    assert_shows(&mut player, &game);
}

#[test]
fn a_cascade_is_announced_and_rises_in_pitch() {
    let cascades = |&seed: &u64| {
        let mut game = Game::new(Mode::Moves, seed);
        let (a, b) = game.board().possible_move().unwrap();
        game.swap(a, b).unwrap().rounds().len() == 2
    };
    let (mut player, mut game) = start(Mode::Moves, (0..).find(cascades).unwrap());
    click_each(&mut player, &advance(&mut game));
    assert!((0..60).any(|_| player.wait(0.05).reading().contains("Cascade x2")));
    player.watch(1.0);
    assert!([1, 2].iter().all(|&step| player.sounds.contains(&Effect::Pop { step, index: 0 })));
}

#[test]
fn a_win_is_stored_at_once_and_then_the_board_takes_no_move() {
    let (mut player, mut game) = start(Mode::Moves, seed_that_ends(Status::Won));
    play_out(&mut player, &mut game);
    assert_eq!(best(&player, Mode::Moves), Some(game.score()));

    let corner = [Cell::new(0, 0).unwrap(), Cell::new(1, 0).unwrap()];
    click_each(&mut player, &corner);
    assert_shows(&mut player, &game);
    player.sees("You win!").sees("New best score!").fits().press(Key::Enter).sees("Moves left 20");
    player.press(Key::Escape).sees(&format!("Best {}", game.score())).fits();
}

#[test]
fn after_an_undo_the_same_gems_come_but_no_best_score() {
    let (mut player, mut game) = start(Mode::Moves, seed_that_ends(Status::OutOfMoves));
    let first = advance(&mut game);
    click_each(&mut player, &first);
    player.press(Key::Char('z')).sees("Score 0 Moves left 20");
    click_each(&mut player, &first);
    play_out(&mut player, &mut game);
    assert_shows(&mut player, &game);
    player.sees("Out of moves").sees("sets no best score").fits().click("Undo").sees("Moves left 1");
    assert_eq!(player.stored.feats.gem_bests, Default::default());
}

#[test]
fn a_board_that_a_hint_has_shown_sets_no_best_score_even_after_a_restart() {
    let (mut player, fresh) = start(Mode::Moves, 2);
    play_out(player.press(Key::Char('h')), &mut fresh.clone());
    assert_eq!(player.stored.feats.gem_bests, Default::default());

    assert_shows(player.press(Key::Char('r')), &fresh);
    play_out(&mut player, &mut fresh.clone());
    assert_eq!(best(&player, Mode::Moves), None);
}

#[test]
fn a_swap_just_after_the_time_is_up_leaves_the_score_to_be_read() {
    let (mut player, _) = start(Mode::Timed, 1);
    player.watch(118.0);
    while !player.wait(0.1).reading().contains("Time's up") {}
    player.watch(0.6).press(Key::Space).watch(0.5).click("New game").sees("Time's up");
    player.watch(1.0).press(Key::Space).sees("2:00");
}

#[test]
fn the_clock_stands_for_the_gamepads_menu_a_lost_gamepad_and_a_restart_that_is_called_off() {
    let (mut player, mut game) = start(Mode::Timed, 1);
    click_each(&mut player, &advance(&mut game));
    player.press(Key::Pad(crate::app::Button::Start)).watch(5.0).press(Key::Escape).sees("Paused").sees("2:00");
    player.wait(1.0).click("Resume").send([Input::PadLost]).watch(5.0).sees("Paused").sees("2:00");
    player.type_in("r").sees("Restart?").press(Key::Escape).watch(5.0).sees("Paused").sees("2:00");
}

#[test]
fn the_clock_stops_for_a_pause_and_when_frames_stop_coming() {
    let (mut player, mut game) = start(Mode::Timed, 1);
    click_each(&mut player, &advance(&mut game));
    player.watch(10.0).sees("1:50").press(Key::Char('p')).watch(5.0).sees("Paused").sees("1:50").fits();
    assert!(gems_on_screen(&player).is_empty() && !player.app().screen().has_clock());

    player.press(Key::Enter).watch(1.0).sees("1:49").wait(300.0).sees("Paused").sees("1:49");
    player.click("Resume").watch(108.7).press(Key::Space).sees("Time's up").sees("0:00").fits();
    assert_eq!(best(&player, Mode::Timed), Some(game.score()));
}

#[test]
fn the_daily_board_follows_the_date_and_has_its_own_best() {
    let mut player = Player::new(Launch::Gems { seed: None });
    player.click("Random board").click("Off").fits().click("Moves").wait(1.0).sees("Daily board");
    let today = player.time.today;
    let mut game = Game::new(Mode::Moves, today.into()).with_bombs(true);
    play_out(&mut player, &mut game);
    let best = |bombs, day| player.stored.feats.gem_bests.get(GemRules { mode: Mode::Moves, bombs }, Some(day));
    assert_eq!([best(true, today), best(true, today + 1), best(false, today)], [Some(game.score()), None, None]);
}

#[test]
fn a_seed_can_be_typed_or_tapped() {
    let mut player = Player::new(Launch::Gems { seed: None });
    player.click("Seed").type_in(&"9".repeat(30)).sees(&format!("{} ", "9".repeat(19))).fits();
    player.send(vec![Input::Key(Key::Backspace); 18]).click("4").click("Done").sees("Seed 94").click("Moves");
    assert_shows(&mut player, &Game::new(Mode::Moves, 94));
}

#[test]
fn a_game_resumes_after_escape_or_a_reload_with_its_undo() {
    let (mut player, mut game) = start(Mode::Moves, 1);
    click_each(&mut player, &advance(&mut game));
    let before = game.clone();
    click_each(&mut player, &advance(&mut game));
    assert_shows(&mut player.reload(), &game);
    assert_shows(player.press(Key::Escape).sees("Continue after 2 moves").fits().click("Moves"), &game);
    assert_shows(player.press(Key::Char('z')), &before);
}

#[test]
fn escape_first_puts_a_gem_down_and_a_timed_game_comes_back_paused() {
    let (mut player, mut game) = start(Mode::Timed, 1);
    click_each(&mut player, &advance(&mut game));
    player.watch(10.0).press(Key::Space).press(Key::Escape).sees("Time 1:50");
    player.reload().watch(5.0).sees("Paused").sees("Time 1:5");
    player.press(Key::Char('p')).press(Key::Escape).click("Timed").watch(5.0).sees("Paused").sees("Time 1:50");
}

#[test]
fn restart_asks_first_and_new_keeps_the_game() {
    let (mut player, mut game) = start(Mode::Moves, 1);
    click_each(&mut player, &advance(&mut game));
    assert_shows(player.press(Key::Char('r')).sees("Restart?").fits().press(Key::Escape), &game);
    player.press(Key::Char('n')).sees("Moves left 20");
    assert_shows(player.press(Key::Escape).click("Moves"), &game);
}

#[test]
fn a_shuffle_is_told_of_even_if_its_animation_is_cut_short() {
    let (mut player, mut game) = start(Mode::Moves, 9452);
    loop {
        let (a, b) = game.board().possible_move().unwrap();
        click_each(player.lacks("shuffling").press(Key::Char('h')), &[a, b]);
        if game.swap(a, b).unwrap().reshuffled() {
            break;
        }
    }
    player.press(Key::Char('h')).sees("No moves: shuffling");
}

#[test]
fn a_board_that_a_hint_has_shown_still_opens() {
    let (mut player, _) = start(Mode::Moves, 2);
    player.press(Key::Char('h')).press(Key::Escape).wait(1.0).click("Timed").sees("2:00");
}

#[test]
fn the_clock_stops_in_a_window_that_is_out_of_view_but_still_draws() {
    let (mut player, _) = start(Mode::Timed, 1);
    player.watch(10.0).time.is_in_view = false;
    player.watch(20.0).sees("Paused").sees("1:50");
}
