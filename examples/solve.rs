//! Finds the shortest win of a stack, and plays it.

use chainfall::chain::Stack;
use chainfall::solve::{Rule, solve};

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let mut stack: Stack = "...2../11.122".parse()?;
    let (most_moves, stop) = (3, || false);
    for swap in solve(&stack, Rule::Free, most_moves, stop)?.ok_or("it cannot be won")? {
        let turn = stack.play(swap).ok_or("that move changes nothing")?;
        println!("{swap} clears {:?}", turn.clears());
        stack = turn.after();
    }
    Ok(())
}
