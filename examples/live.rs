//! Steps a live puzzle a frame at a time. Two frames in, it swaps, and the match hits the garbage.

use chainfall::live::{Game, Goal, Keys, Level, Setup};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut setup = Setup::new("[===]./11.1..".parse()?, Goal::Clear);
    setup.cursor = Some("C0-D0".parse()?);
    let mut game = Game::new(&setup, Level::default());
    while game.outcome().is_none() {
        let keys = if game.frame() == 2 { Keys::SWAP } else { Keys::NONE };
        if let Some(found) = game.step(keys).matched {
            println!("Frame {}: {} blocks hit {} cells of garbage", found.frame, found.size, found.garbage);
        }
    }
    println!("{:?} after {} frames", game.outcome(), game.frame());
    Ok(())
}
