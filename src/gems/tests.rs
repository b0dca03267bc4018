use std::time::Duration;

use rand::SeedableRng;

use super::*;

/// A board with `picture` in its lower left corner. Dots and all other cells are a chequer of fives and sixes.
fn board(picture: &str) -> Board {
    let chequer = |index: usize| Gem { color: 5 + ((index / 8 + index) % 2) as u8, bomb: false };
    let mut board = Board { gems: std::array::from_fn(chequer) };
    for (height, row) in picture.rsplit('/').enumerate() {
        for (column, letter) in row.bytes().enumerate().filter(|&(_, letter)| letter != b'.') {
            let bomb = letter.is_ascii_lowercase();
            let color = 1 + letter - if bomb { b'a' } else { b'1' };
            board.set(Cell::at(column, 7 - height), Gem { color, bomb });
        }
    }
    board
}

/// A cell by its column and its height above the floor, as the pictures are drawn.
fn at(column: usize, height: usize) -> Cell {
    Cell::at(column, 7 - height)
}

fn game(picture: &str) -> Game {
    let mut game = Game::new(Mode::Moves, 1);
    game.board = board(picture);
    assert_eq!(game.board.runs(), Vec::<Vec<Cell>>::new());
    game
}

fn first_round(mut game: Game, a: Cell, b: Cell) -> Round {
    game.swap(a, b).unwrap().rounds()[0].clone()
}

fn play_first_move(game: &mut Game) -> Turn {
    let (a, b) = game.board().possible_move().unwrap();
    game.swap(a, b).unwrap()
}

fn sorted(board: &Board) -> Vec<(u8, bool)> {
    let mut gems: Vec<_> = board.gems.iter().map(|gem| (gem.color, gem.bomb)).collect();
    gems.sort_unstable();
    gems
}

#[test]
fn the_corner_of_an_l_scores_once() {
    let round = first_round(game(".1../.1../1211"), at(0, 0), at(1, 0));
    assert_eq!((round.cleared().len(), round.points()), (5, 50));
}

#[test]
fn the_crossing_of_a_t_scores_once() {
    let round = first_round(game(".1./121/.1./.1."), at(1, 3), at(1, 2));
    assert_eq!((round.cleared().len(), round.points()), (5, 50));
}

#[test]
fn a_cascade_multiplies_by_its_level() {
    // The ones clear, and the two above them lands beside the pair on the floor.
    let mut game = game("2../1../31./122");
    let turn = game.swap(at(0, 1), at(1, 1)).unwrap();
    let rounds: Vec<_> = turn.rounds().iter().map(|round| (round.level(), round.points())).collect();
    assert_eq!(rounds, [(1, 30), (2, 60)]);
    assert_eq!(game.score(), 90);
}

#[test]
fn gems_fall_by_what_cleared_below_them() {
    let round = first_round(game("4./1./1./31"), at(0, 0), at(1, 0));
    assert_eq!(round.after()[at(0, 0)].color(), 4);
    assert_eq!([at(0, 0), at(0, 7), at(1, 0)].map(|cell| round.drop_into(cell)), [3, 3, 0]);
}

#[test]
fn a_refused_swap_changes_nothing() {
    let mut game = game("1121");
    let before = game.clone();
    assert_eq!(game.swap(at(1, 0), at(2, 0)), Err(SwapError::NoMatch));
    assert_eq!(game.swap(at(0, 0), at(2, 0)), Err(SwapError::NotNeighbours));
    assert_eq!(game.swap(at(0, 0), at(0, 0)), Err(SwapError::NotNeighbours));
    assert_eq!(game, before);
}

#[test]
fn reaching_the_target_on_the_last_move_wins() {
    let mut game = game("1121");
    (game.score, game.moves_made) = (Game::TARGET - 30, Game::MOVES - 1);
    game.swap(at(2, 0), at(3, 0)).unwrap();
    assert_eq!((game.moves_left(), game.status()), (Some(0), Status::Won));
}

#[test]
fn a_game_that_is_over_takes_no_swap() {
    let mut lost = Game::new(Mode::Moves, 3);
    lost.moves_made = Game::MOVES - 1;
    play_first_move(&mut lost);
    assert_eq!(lost.status(), Status::OutOfMoves);

    let mut timed = Game::new(Mode::Timed, 3);
    timed.elapse(Game::TIME - Duration::from_millis(1));
    assert_eq!(timed.status(), Status::Playing);
    timed.elapse(Duration::MAX);
    assert_eq!((timed.status(), timed.time_left()), (Status::OutOfTime, Some(Duration::ZERO)));

    for mut game in [lost, timed] {
        let (a, b) = game.board().possible_move().unwrap();
        assert_eq!(game.swap(a, b), Err(SwapError::GameOver));
    }
}

#[test]
fn a_run_of_four_leaves_a_bomb_on_the_swapped_cell() {
    let four = game("..1./1121");
    assert_eq!(first_round(four.clone(), at(2, 1), at(2, 0)).new_bombs, []);

    let round = first_round(four.with_bombs(true), at(2, 1), at(2, 0));
    assert_eq!((&round.new_bombs[..], round.points()), (&[at(2, 0)][..], 40));
    assert_eq!(round.after()[at(2, 0)], Gem { color: 1, bomb: true });
}

#[test]
fn in_a_cascade_the_bomb_takes_the_lowest_leftmost_cell() {
    let round = Round::play(board("2...../2.1111/2...../2....."), 2, &[], true, || Gem { color: 3, bomb: false });
    assert_eq!(round.unwrap().new_bombs, [at(2, 2), at(0, 0)]);
}

#[test]
fn a_matched_bomb_clears_its_row_with_the_bombs_in_it() {
    let round = first_round(game("1..../a...b/21..c").with_bombs(true), at(0, 0), at(1, 0));
    assert_eq!(round.points(), 100);
    let bombs_left: Vec<Cell> = Cell::all().filter(|&cell| round.after()[cell].is_bomb()).collect();
    assert_eq!(bombs_left, [at(4, 0)]);
}

#[test]
fn a_reshuffle_keeps_the_gems() {
    let stripes = |index: usize| Gem { color: 1 + ((index % 8 + 2 * (index / 8)) % 6) as u8, bomb: index == 9 };
    let stuck = Board { gems: std::array::from_fn(stripes) };
    assert_eq!(stuck.possible_move(), None);

    let shuffled = stuck.reshuffled(&mut Random::seed_from_u64(1));
    assert_eq!(sorted(&shuffled), sorted(&stuck));
    assert!(shuffled.runs().is_empty() && shuffled.possible_move().is_some());
}

#[test]
fn gems_that_cannot_lie_without_a_match_give_way_to_a_fresh_board() {
    let all_alike = Board { gems: [Gem { color: 1, bomb: false }; 64] };
    let fresh = all_alike.reshuffled(&mut Random::seed_from_u64(1));
    assert!(fresh.runs().is_empty() && fresh.possible_move().is_some());
}

#[test]
fn no_seed_leaves_a_standing_match_or_no_move() {
    let mut reshuffles = 0;
    for seed in 0..300 {
        let mut game = Game::new(Mode::Timed, seed).with_bombs(seed % 2 == 0);
        for _ in 0..40 {
            assert!(game.board().runs().is_empty(), "seed {seed}: {}", game.board());
            reshuffles += u32::from(play_first_move(&mut game).reshuffled());
        }
    }
    assert!(reshuffles > 0, "these games should reach the reshuffle");
}

#[test]
fn the_same_move_from_a_kept_state_brings_the_same_gems() {
    let mut game = Game::new(Mode::Moves, 11);
    let mut kept = game.clone();
    assert_eq!(play_first_move(&mut game), play_first_move(&mut kept));
    assert_eq!(game, kept);
}

#[test]
fn a_seed_deals_the_same_board_everywhere() {
    assert_eq!(
        Game::new(Mode::Moves, 1).board().to_string(),
        "55152464/11631311/43642513/24264544/44621653/33544211/54213322/31236356"
    );
}

/// Another implementation of these rules counted 1,590 single rounds and 309 doubles on 2,000 boards of its own.
/// The margins are three standard deviations of the difference between two such samples.
#[test]
fn cascades_are_as_common_as_in_the_reference() {
    let lengths: Vec<usize> =
        (0..2000).map(|seed| play_first_move(&mut Game::new(Mode::Moves, seed)).rounds().len()).collect();
    let count = |rounds| lengths.iter().filter(|&&length| length == rounds).count();
    assert!(count(1).abs_diff(1590) < 77 && count(2).abs_diff(309) < 69);
}
