//! The slowest work, beside an earlier release.

use std::path::Path;

use anyhow::{Result, ensure};

use crate::process::{OUR_PROGRAM, Run, chainfall, standard};
use crate::table_head;

const SEVEN_MOVES: &str = "generate -d master --moves 7 --seed";

pub fn report(earlier: Option<&Path>) -> Result<()> {
    table_head("Long work", &["Work", "Seconds", "Peak MB", "Earlier release, seconds", "Times as fast"]);
    let row = |name: &str, arguments: &str, input: &str| row(name, arguments, input, earlier);
    // An earlier release's own puzzles, if there is one, since ours are chosen to be quick to prove.
    let puzzles = Run::of(&mut chainfall(earlier.unwrap_or(OUR_PROGRAM.as_ref()), &format!("{SEVEN_MOVES} 1")), "")?;
    for (puzzle, number) in puzzles.output.lines().zip(1..) {
        let one = row(&format!("`check` of 7-move master puzzle {number}, one thread"), "check - --threads 1", puzzle)?;
        let two = Run::of(&mut chainfall(OUR_PROGRAM, "check - --threads 2"), puzzle)?;
        ensure!(one.output == two.output, "two threads give another answer");
        let gain = one.seconds / two.seconds;
        println!(
            "| The same on two threads, against one | {:.2} | {:.0} | - | {gain:.2} |",
            two.seconds, two.peak_megabytes
        );
    }
    let sets = (1..=3).map(|seed| format!("{SEVEN_MOVES} {seed}"));
    let large = [10_000, 100_000].map(|count| format!("generate -d easy --seed 1 --count {count}"));
    let rates =
        [(4, 5_000), (5, 1_000)].map(|(moves, count)| format!("generate {} --threads 1", standard(moves, count)));
    for arguments in sets.chain(large).chain(rates) {
        row(&format!("`{arguments}`"), &arguments, "")?;
    }
    // The first release takes too long over these.
    let normal = [10_000, 100_000].map(|count| format!("generate -d normal --seed 1 --count {count}"));
    for arguments in (1..=3).map(|seed| format!("generate -d master --moves 8 --seed {seed}")).chain(normal) {
        self::row(&format!("`{arguments}`"), &arguments, "", None)?;
    }
    Ok(())
}

fn row(name: &str, arguments: &str, input: &str, earlier: Option<&Path>) -> Result<Run> {
    let ours = Run::of(&mut chainfall(OUR_PROGRAM, arguments), input)?;
    let theirs = earlier.map(|program| Run::of(&mut chainfall(program, arguments), input)).transpose()?;
    let beside = theirs.map_or("- | -".into(), |run| format!("{:.2} | {:.2}", run.seconds, run.seconds / ours.seconds));
    println!("| {name} | {:.2} | {:.0} | {beside} |", ours.seconds, ours.peak_megabytes);
    Ok(ours)
}
