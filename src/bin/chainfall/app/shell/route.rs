//! The ways to the screens, as plain data. `screens::build` makes a screen of each.

use std::sync::Arc;

use chainfall::chain::{Move, Stack};
use chainfall::live::LivePuzzle;
use chainfall::{MixedPack, Puzzle};
use serde::{Deserialize, Serialize};

use super::{Folder, LiveRoute};
use crate::app::model::{
    AnySet, BoardChoice, GemsSitting, Home, Order, PackId, Playlist, Progress, Sitting, SlideSitting, journey,
};

/// A list of sets with more puzzles than this is left out of a stored place, which is written at each change of screen.
const MOST_STORED_PUZZLES: usize = 2000;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub enum Route {
    Title,
    Unfinished {
        is_giving_up: bool,
    },
    Options,
    Controls,
    Backup,
    Files(Folder),
    Difficulty,
    Customize,
    /// The results of the daily sets that were finished.
    Days,
    Packs,
    Sets {
        title: String,
        sets: Vec<AnySet>,
    },
    /// With no `at`, each of these three is where the set was left.
    Waiting {
        order: Order,
        at: Option<usize>,
    },
    Picker {
        set: Arc<Playlist>,
        at: Option<usize>,
    },
    Play {
        set: Arc<Playlist>,
        at: Option<usize>,
    },
    Results(Arc<Playlist>),
    Replay {
        title: String,
        stack: Stack,
        moves: Vec<Move>,
    },
    Live(LiveRoute),
    Journey,
    Lesson {
        occasion: Occasion,
        part: usize,
    },
    Training,
    Statistics,
    Workshop,
    /// The sets of an own pack, or the puzzles of one of them.
    OwnPack {
        id: PackId,
        set: Option<usize>,
    },
    /// Each of these two is the draft with this number, which begins from `start` unless it is stored.
    Editor {
        number: u32,
        start: Option<Puzzle>,
        home: Option<Home>,
    },
    LiveEditor {
        number: u32,
        start: Option<Box<LivePuzzle>>,
        home: Option<Home>,
    },
    Trial(Puzzle),
    GemsMenu(BoardChoice),
    SlideMenu(BoardChoice),
    /// Each of these two holds the game as it began. A stored sitting at the same board takes its place.
    Gems(GemsSitting),
    Slide(SlideSitting),
}

/// Why a lesson is taken.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub enum Occasion {
    HowToPlay,
    /// The stage with this index follows.
    BeforeStage(usize),
    /// It was asked for from within that stage.
    InStage(usize),
}

impl Route {
    pub fn play(set: &Arc<Playlist>, at: Option<usize>) -> Self {
        Self::Play { set: Arc::clone(set), at }
    }

    pub fn picker(set: &Arc<Playlist>, at: Option<usize>) -> Self {
        Self::Picker { set: Arc::clone(set), at }
    }

    pub fn playing(set: &AnySet, at: Option<usize>) -> Self {
        match set {
            AnySet::Ordinary(set) => Self::play(set, at),
            AnySet::Live(set) => LiveRoute::play(set, at).into(),
        }
    }

    /// The way into a set from a list.
    pub fn entering(set: &AnySet, progress: &Progress) -> Self {
        match set {
            AnySet::Ordinary(set) => Self::picker(set, None),
            AnySet::Live(set) => LiveRoute::entering(set, progress).into(),
        }
    }

    pub fn order(order: Order) -> Self {
        Self::Waiting { order, at: None }
    }

    pub fn lesson(occasion: Occasion) -> Self {
        Self::Lesson { occasion, part: 0 }
    }

    /// A stage opens at its lesson the first time, unless How to play has taught that, and at the choice of a puzzle once all are won.
    pub fn stage(index: usize, progress: &Progress) -> Self {
        let set = &journey::stages()[index].set;
        let is_known = progress.feats.knows_the_rules
            && journey::TAUGHT_WITH_THE_RULES.contains(&journey::stages()[index].technique);
        match progress.solved_in(set) {
            0 if progress.bookmark(set).is_none() && !is_known => Self::lesson(Occasion::BeforeStage(index)),
            solved if solved == set.puzzles.len() => Self::picker(set, Some(0)),
            _ => Self::play(set, None),
        }
    }

    pub fn resuming(sitting: &Sitting) -> Self {
        match sitting {
            Sitting::Chain(set) => Self::play(set, None),
            Sitting::Live(game) => LiveRoute::play(&game.set, None).into(),
            Sitting::Gems(game) => Self::Gems(game.restarted()),
            Sitting::Slide(game) => Self::Slide(game.restarted()),
            Sitting::Draft(draft) => Self::Editor { number: draft.number, start: None, home: None },
            Sitting::LiveDraft(draft) => Self::LiveEditor { number: draft.number, start: None, home: None },
        }
    }

    /// The way into some sets: to the puzzle with this index through them all, or else to where the first was left.
    pub fn into_sets(title: &str, sets: Vec<impl Into<AnySet>>, index: Option<usize>) -> Vec<Self> {
        let sets: Vec<AnySet> = sets.into_iter().map(Into::into).collect();
        let places = sets.iter().flat_map(|set| (0..set.count()).map(move |at| (set, at)));
        let place = places.take(index.unwrap_or(0).saturating_add(1)).last();
        let play = place.map(|(set, at)| Self::playing(set, index.map(|_| at)));
        let choice = (sets.len() > 1).then(|| Self::Sets { title: title.into(), sets });
        choice.into_iter().chain(play).collect()
    }
}

impl super::Context {
    /// The set that follows this one in the list from which it was chosen.
    pub fn set_after(&self, set: &AnySet) -> Option<&AnySet> {
        let is_it =
            |other: &AnySet| matches!((set, other), (AnySet::Ordinary(a), AnySet::Ordinary(b)) if Arc::ptr_eq(a, b));
        self.routes.iter().rev().find_map(|route| match route {
            Route::Sets { sets, .. } => {
                sets.get(sets.iter().position(is_it).or_else(|| sets.iter().position(|other| other == set))? + 1)
            }
            _ => None,
        })
    }
}

/// Where the player is.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
pub struct Place {
    /// How many screens and prompts lie over the title.
    pub depth: usize,
    /// The routes of those screens, from back to front.
    pub routes: Vec<Route>,
}

impl Place {
    pub fn to_json(&self) -> Vec<u8> {
        let is_small = |route: &&Route| match route {
            Route::Sets { sets, .. } => sets.iter().map(AnySet::count).sum::<usize>() <= MOST_STORED_PUZZLES,
            _ => true,
        };
        let routes = self.routes.iter().filter(is_small).cloned().collect();
        serde_json::to_vec(&Self { depth: self.depth, routes }).expect("routes are plain data")
    }

    /// A place holds nothing that was earned, so one that cannot be read is just the title.
    pub fn from_json(json: &[u8]) -> Self {
        serde_json::from_slice(json).unwrap_or_default()
    }
}

/// What the window opens on.
pub enum Launch {
    Title,
    /// Where the player was.
    At(Place),
    /// A pack, at the puzzle with this index through all its sets.
    #[cfg_attr(target_arch = "wasm32", allow(dead_code, reason = "a link cannot hold a pack"))]
    Pack {
        pack: MixedPack,
        index: usize,
    },
    /// The set that `chainfall generate` makes from this seed, at the puzzle with this index.
    Generate {
        settings: chainfall::generate::Settings,
        seed: u64,
        index: usize,
    },
    /// The daily set of a day, or else of today.
    Daily(Option<u32>),
    Gems {
        seed: Option<u64>,
    },
    Slide {
        seed: Option<u64>,
    },
}

impl Launch {
    pub fn routes(self, today: u32) -> Vec<Route> {
        match self {
            Self::Title => Vec::new(),
            Self::At(place) => place.routes,
            Self::Pack { pack, index } => Route::into_sets("Sets", AnySet::from_pack(pack, "Pack"), Some(index)),
            // The first puzzle is where a set starts anyway, so a set that was begun goes on where it was left.
            Self::Generate { settings, seed, index } => {
                vec![Route::Waiting { order: Order::Seeded(settings, seed), at: (index > 0).then_some(index) }]
            }
            Self::Daily(day) => vec![Route::order(Order::Daily(day.unwrap_or(today)))],
            Self::Gems { seed } => vec![Route::GemsMenu(seed.into())],
            Self::Slide { seed } => vec![Route::SlideMenu(seed.into())],
        }
    }
}
