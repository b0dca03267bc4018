//! Makes a set of normal puzzles, and prints it as a pack.

use chainfall::formats::{self, Format};
use chainfall::generate::{Difficulty, Generator};
use chainfall::{Pack, Set};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let seed = 7;
    let generated = Generator::new(Difficulty::Normal.settings(), seed)?.run();
    let pack = Pack::new("My pack", vec![Set::new("Normal", Some(generated.origin), generated.puzzles)]);
    print!("{}", formats::write(&pack, Format::Ron).text);
    Ok(())
}
