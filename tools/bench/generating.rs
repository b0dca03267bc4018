//! How fast puzzles are made.

use anyhow::{Result, ensure};
use chainfall::generate::{Difficulty, Shape};

use crate::process::{Run, chainfall, generate, outside_generator, standard};
use crate::{quantile, table_head};

/// Up to this many moves, the generator proves two puzzles for each that it keeps.
const MOST_MOVES_CULLED: usize = 6;

pub fn rates(outside: Option<&str>) -> Result<()> {
    table_head(
        "One thread, chain 7, 5 colours",
        &["Moves", "Proved a second", "Kept a second", "Peak MB", "Outside, a second", "Proved against outside"],
    );
    // For each move count, enough puzzles for some seconds, and the seconds that an outside generator gets.
    let work = [(20_000, 3), (20_000, 3), (10_000, 5), (5_000, 10), (1_000, 30), (150, 120), (50, 0), (20, 0)];
    for ((count, seconds), moves) in work.into_iter().zip(1..) {
        let run = Run::of(generate(&standard(moves, count)).args(["--threads", "1"]), "")?;
        let kept = run.output.lines().count() as f64 / run.seconds;
        let proved = if moves <= MOST_MOVES_CULLED { 2.0 * kept } else { kept };
        let beside = match outside.filter(|_| seconds > 0) {
            Some(template) => {
                let theirs = outside_generator(template, moves, seconds)?;
                let rate = theirs.output.lines().count() as f64 / theirs.seconds;
                format!("{rate:.2} | {:.0} times", proved / rate)
            }
            None => "- | -".into(),
        };
        println!("| {moves} | {proved:.2} | {kept:.2} | {:.0} | {beside} |", run.peak_megabytes);
    }
    Ok(())
}

pub fn sets() -> Result<()> {
    let stock = Difficulty::ALL.map(|difficulty| (format!("generate -d {difficulty}"), 20));
    let long = [(7, 5), (8, 3)].map(|(moves, seeds)| (format!("generate --moves {moves} --chain 7 --colors 5"), seeds));
    waits("A set of five, on all cores", stock.into_iter().chain(long))
}

pub fn efforts() -> Result<()> {
    let commands = ["-n 100 --effort any", "-n 100 --effort 400-4000", "-n 1000 --effort any", "-n 1000"];
    waits(
        "Hard cascades, with and without a range of effort",
        commands.into_iter().map(|flags| (format!("generate -d hard {flags}"), 3)),
    )
}

pub fn styles() -> Result<()> {
    let styled = ["classic", "spectacle"]
        .into_iter()
        .flat_map(|style| Difficulty::ALL.map(|difficulty| (format!("generate --style {style} -d {difficulty}"), 5)));
    let shapes = Shape::NAMED.iter().map(|shape| format!("--shape {shape}"));
    let demands = shapes.chain(["--shape 1,2,3,3,2,1", "--stones 2-4", "--finish 10"].map(String::from));
    let demanding = demands.flat_map(|flags| ["normal", "master"].map(|d| (format!("generate -d {d} {flags}"), 3)));
    waits("Styles and demanding settings, on all cores", styled.chain(demanding).chain([("campaign".into(), 3)]))
}

/// Runs each command with so many seeds.
fn waits(title: &str, commands: impl Iterator<Item = (String, u32)>) -> Result<()> {
    table_head(
        title,
        &["Command", "Seeds", "Median s", "Worst s", "Median processor s", "Worst processor s", "Peak MB"],
    );
    for (command, seeds) in commands {
        let run = |seed: u32| Run::of(&mut chainfall(&format!("{command} --seed {seed}")), "");
        let runs: Vec<Run> = (1..=seeds).map(run).collect::<Result<_>>()?;
        let seconds: Vec<f64> = runs.iter().map(|run| run.seconds).collect();
        let peak = runs.iter().map(|run| run.peak_megabytes).fold(0.0, f64::max);
        let [median, worst] = [0.5, 1.0].map(|share| quantile(&seconds, share));
        let work: Vec<f64> = runs.iter().map(|run| run.processor_seconds).collect();
        let [median_work, worst_work] = [0.5, 1.0].map(|share| quantile(&work, share));
        println!(
            "| `{command}` | {seeds} | {median:.3} | {worst:.3} | {median_work:.3} | {worst_work:.3} | {peak:.0} |"
        );
    }
    Ok(())
}

pub fn scaling() -> Result<()> {
    table_head(
        "Against the fast path on one thread, chain 7, 5 colours, each the best of three runs",
        &["Moves", "Portable path, speed", "Two threads, speed", "Two programs, speed", "Ten times the count, time"],
    );
    for (moves, count) in [(4, 2_000), (5, 300), (6, 50)] {
        let run = |count: usize, threads: usize, portable: bool| {
            let mut command = generate(&format!("{} --threads {threads}", standard(moves, count)));
            Run::of(command.envs(portable.then_some(("CHAINFALL_PORTABLE", "1"))), "")
        };
        let mut best = [f64::INFINITY; 5];
        for _ in 0..3 {
            let [fast, portable, parallel] = [run(count, 1, false)?, run(count, 1, true)?, run(count, 2, false)?];
            ensure!(
                portable.output == fast.output && parallel.output == fast.output,
                "the puzzles differ between runs"
            );
            // Two programs share nothing, so their speed is the most that this machine's cores can give.
            let (first, second) = rayon::join(|| run(count, 1, false), || run(count, 1, false));
            let each_of_two = (first?.seconds + second?.seconds) / 4.0;
            let times =
                [fast.seconds, portable.seconds, parallel.seconds, each_of_two, run(10 * count, 1, false)?.seconds];
            best = std::array::from_fn(|i| best[i].min(times[i]));
        }
        let [portable, threads, programs] = [1, 2, 3].map(|i| best[0] / best[i]);
        println!("| {moves} | {portable:.2} | {threads:.2} | {programs:.2} | {:.1} |", best[4] / best[0]);
    }
    Ok(())
}
