//! What the link's query asks to open, as in `?play=expert&seed=7`.

use chainfall::generate::Difficulty;

use crate::app::Launch;

/// `any_seed` is for a set whose link names none.
pub fn launch(play: Option<&str>, seed: Option<&str>, day: Option<&str>, any_seed: u64) -> Result<Launch, String> {
    let seed = seed.map(|seed| seed.trim().parse()).transpose();
    let seed = seed.map_err(|_| format!("The seed in this link must be a whole number from 0 to {}", u64::MAX))?;
    let difficulty = match (play.map(str::to_lowercase).as_deref(), seed) {
        (None, None) => return Ok(Launch::Title),
        (Some("daily"), _) => {
            let day = day.map(|day| {
                crate::words::parse_date(day).ok_or("The day in this link must be a date such as 2026-12-25")
            });
            return Ok(Launch::Daily(day.transpose()?));
        }
        (Some("gems"), _) => return Ok(Launch::Gems { seed }),
        (Some("slide"), _) => return Ok(Launch::Slide { seed }),
        (None, Some(_)) => Difficulty::Normal,
        (Some(name), _) => {
            Difficulty::ALL.into_iter().find(|difficulty| difficulty.name() == name).ok_or_else(|| {
                let names = Difficulty::ALL.map(Difficulty::name).join(", ");
                format!("This link names no game. After play= comes {names}, daily, gems or slide")
            })?
        }
    };
    Ok(Launch::Generate { settings: difficulty.settings(), seed: seed.unwrap_or(any_seed), index: 0 })
}
