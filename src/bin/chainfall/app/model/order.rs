//! What to ask the generator for.

use chainfall::generate::{Difficulty, Ending, Generator, Settings, Stage};
use chainfall::{Pack, Set};
use serde::{Deserialize, Serialize};

use super::playlist::{Kind, Playlist};
use super::progress::Progress;
use crate::words::capitalized;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Order {
    pub name: String,
    pub kind: Kind,
    pub settings: Settings,
    pub seed: u64,
    /// The clears of recent puzzles, which the set avoids.
    pub avoiding: Vec<Vec<usize>>,
}

impl Order {
    /// The set that `chainfall generate` makes from this seed.
    pub fn seeded(settings: Settings, seed: u64) -> Self {
        let is_like = |difficulty: &Difficulty| {
            let mut usual = difficulty.settings();
            usual.count = settings.count;
            usual == settings
        };
        let name = capitalized(Difficulty::ALL.into_iter().find(is_like).map_or("custom", Difficulty::name));
        Self { name, kind: Kind::Fresh, settings, seed, avoiding: Vec::new() }
    }

    /// A set unlike those played lately.
    pub fn fresh(settings: Settings, seed: u64, progress: &Progress) -> Self {
        Self { avoiding: progress.recent_clears.clone(), ..Self::seeded(settings, seed) }
    }

    /// The same for everyone on one day.
    pub fn daily(day: u32) -> Self {
        Self {
            name: "Daily set".into(),
            kind: Kind::Daily(day),
            ..Self::seeded(Difficulty::Normal.settings(), day.into())
        }
    }

    /// Another like this set, if it was made to order.
    pub fn following(set: &Playlist, seed: u64, progress: &Progress) -> Option<Self> {
        let origin = set.origin.as_ref().filter(|_| set.kind == Kind::Fresh)?;
        Some(Self::fresh(origin.settings.clone(), seed, progress))
    }

    /// Makes the set, in parts if it is very long, or says why there is none.
    pub fn fill(self, proceed: &(dyn Fn(f32) -> bool + Sync)) -> Result<Vec<Playlist>, String> {
        let generator = Generator::new(self.settings, self.seed).map_err(|error| capitalized(&error.to_string()))?;
        let made =
            generator.avoiding(self.avoiding).run_until(|so_far| !proceed(so_far.found as f32 / so_far.wanted as f32));
        if made.puzzles.is_empty() {
            return Err(format!("No such puzzle turned up. {}", remedy(made.stats.strictest())));
        }
        // A seed makes a set again only if the set is whole.
        let origin = (made.ending == Ending::Complete).then_some(made.origin);
        let parts = Playlist::from_pack(Pack::new("", vec![Set::new(self.name, origin, made.puzzles)]), "");
        Ok(parts.into_iter().map(|part| Playlist { kind: self.kind, ..part }).collect())
    }
}

fn remedy(strictest: Option<Stage>) -> &'static str {
    match strictest {
        Some(Stage::Build) => "Try a shorter chain, more colours or more height.",
        Some(Stage::Height) => "Try a lower height or a longer chain.",
        Some(Stage::Rating) => "Try a wider rating.",
        Some(Stage::Unique) => "Try it without Unique.",
        Some(Stage::Decoy) => "Try it without Decoy.",
        _ => "Try fewer moves or a longer chain.",
    }
}
