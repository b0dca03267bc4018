//! `chainfall campaign`

use anyhow::Result;
use chainfall::campaign::Campaign;
use chainfall::generate::Ending;

use super::production::{self, Production};
use super::{Answer, terminal};

/// Make named stages that rise smoothly in effort, each with a technique of its own
#[derive(clap::Args)]
#[command(after_help = "\
Examples:
  chainfall campaign -o campaign.ron
  chainfall campaign --stages 12 --seed 7 --title \"The long road\" -o road.json")]
pub struct Args {
    /// Stages, from 1 to 20
    #[arg(long, value_name = "N", default_value_t = 6)]
    stages: u32,
    /// Puzzles in each stage, from 2 to 50
    #[arg(short = 'n', long, value_name = "N", default_value_t = 10)]
    count: u32,
    /// The same version, seed and sizes give the same puzzles [default: a new one]
    #[arg(long, value_name = "N")]
    seed: Option<u64>,
    #[command(flatten)]
    production: Production,
}

pub fn run(args: &Args) -> Result<Answer> {
    let Args { stages, count, .. } = *args;
    let seed = args.seed.unwrap_or_else(production::new_seed);
    let campaign = Campaign::new(stages, count, seed)?;
    args.production.run(format!("Campaign #{seed}"), |pack, stop| {
        let made = campaign.run_until(production::with_a_bar("Campaign", stop));
        let version = env!("CARGO_PKG_VERSION");
        pack.description =
            format!("Made by Chainfall {version}: campaign --stages {stages} --count {count} --seed {seed}");
        pack.sets = made.sets;
        if made.ending != Ending::Complete {
            let (reason, found) = (production::reason(made.ending), pack.puzzles().count());
            terminal::tell(&format!(
                "The campaign is not whole: {reason}, with {found} of {} puzzles.",
                stages * count
            ));
        }
        Ok(made.ending == Ending::Complete)
    })
}
