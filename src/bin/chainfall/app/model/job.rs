//! Long work, as plain data, so that a thread or a web worker can run it.
//!
//! To add a job, write its type with an `impl Work`, and name it in `jobs!`.

use std::cell::Cell;

use chainfall::chain::{Move, Stack};
use chainfall::slide::{Board, Solver};
use chainfall::{Puzzle, solve};
use serde::{Deserialize, Serialize};

use super::advice::{self, Advice};
use super::authoring::{Appraise, Examine, Export, ReadOwnPack, Remake};
use super::order::Order;
use super::playlist::{Playlist, Unpacked};
use super::work::{PATIENCE, Proceed, Work};
use crate::art::theme::Palette;
use crate::art::{Photo, PhotoError, picture};

/// Work that `jobs!` names, and which can therefore travel.
pub trait Listed: Work {
    fn into_job(self) -> Job;

    /// `None` for the outcome of another kind of job.
    fn output(outcome: Outcome) -> Option<Self::Output>;
}

macro_rules! jobs {
    ($($work:ident),+ $(,)?) => {
        #[derive(Clone, Debug, Serialize, Deserialize)]
        pub enum Job { $($work(Box<$work>)),+ }

        #[derive(Clone, Debug, Serialize, Deserialize)]
        pub enum Outcome { $($work(Box<<$work as Work>::Output>)),+ }

        impl Job {
            pub fn run(self, proceed: Proceed) -> Outcome {
                match self { $(Self::$work(work) => Outcome::$work(Box::new(work.run(proceed)))),+ }
            }
        }

        $(impl Listed for $work {
            fn into_job(self) -> Job {
                Job::$work(Box::new(self))
            }

            fn output(outcome: Outcome) -> Option<Self::Output> {
                if let Outcome::$work(output) = outcome { Some(*output) } else { None }
            }
        })+
    };
}

jobs! {
    Order,
    Unpack,
    Complete,
    Advise,
    RateEffort,
    Draw,
    FindRoute,
    ReadPhoto,
    Examine,
    Appraise,
    Remake,
    Export,
    ReadOwnPack,
}

/// What a running job sends back.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Report {
    /// The fraction that is done.
    Progress(f32),
    Done(Outcome),
    /// Its thread or worker died, for this reason.
    Failed(String),
}

/// The `stop` of a search that does not go on for ever.
pub fn patient(proceed: Proceed) -> impl Fn() -> bool {
    let asked = Cell::new(0);
    move || asked.replace(asked.get() + 1) > PATIENCE || !proceed(0.0)
}

impl Work for Order {
    type Output = Result<Vec<Playlist>, String>;

    fn run(self, proceed: Proceed) -> Self::Output {
        self.fill(proceed)
    }
}

/// Reads a file of puzzles.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Unpack {
    pub name: String,
    pub bytes: Vec<u8>,
}

impl Work for Unpack {
    type Output = Result<Unpacked, String>;

    fn run(self, _: Proceed) -> Self::Output {
        Unpacked::read(&self.name, &self.bytes)
    }
}

/// Finds a puzzle's missing limit or solution.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Complete(pub Puzzle);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Completion {
    Found(Puzzle),
    /// There is no win within its limit, or within the default if it has none.
    NoWin,
    GaveUp,
}

impl Work for Complete {
    type Output = Completion;

    fn run(self, proceed: Proceed) -> Completion {
        match solve::complete(&self.0, patient(proceed)) {
            Ok(found) => found.map_or(Completion::NoWin, Completion::Found),
            Err(_) => Completion::GaveUp,
        }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Advise {
    pub puzzle: Puzzle,
    /// The stacks that it has been through, from its start.
    pub stacks: Vec<Stack>,
}

impl Work for Advise {
    type Output = Advice;

    fn run(self, proceed: Proceed) -> Advice {
        advice::advise(&self.puzzle, &self.stacks, &patient(proceed))
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct RateEffort(pub Puzzle);

impl Work for RateEffort {
    type Output = Option<u32>;

    fn run(self, _: Proceed) -> Self::Output {
        chainfall::explain::effort(&self.0)
    }
}

/// Makes a picture file.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Draw {
    Gif(Stack, Vec<Move>, Palette),
    Png(Puzzle, Palette),
    Sheet(Playlist, Palette),
}

impl Draw {
    pub fn ending(&self) -> &'static str {
        if matches!(self, Self::Gif(..)) { "gif" } else { "png" }
    }
}

impl Work for Draw {
    /// `None` if it was cancelled.
    type Output = Option<Vec<u8>>;

    fn run(self, proceed: Proceed) -> Self::Output {
        match self {
            Self::Gif(stack, moves, palette) => picture::solution_gif(stack, &moves, palette, proceed),
            Self::Png(puzzle, palette) => Some(picture::puzzle_png(&puzzle.into(), palette)),
            Self::Sheet(set, palette) => Some(picture::sheet_png(&set.title(), &set.puzzles, palette)),
        }
    }
}

/// Solves the sliding board with this text.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct FindRoute(pub String);

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Route {
    pub tiles: Vec<u8>,
    pub shortest: bool,
}

impl Work for FindRoute {
    /// `None` if it was cancelled.
    type Output = Option<Route>;

    fn run(self, proceed: Proceed) -> Self::Output {
        let board: Board = self.0.parse().ok()?;
        let solution = Solver::with_budget(Solver::QUICK_BUDGET).solve_until(&board, || !proceed(0.0)).ok()?;
        Some(Route { tiles: solution.tiles().to_vec(), shortest: solution.is_optimal() })
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct ReadPhoto(pub Vec<u8>);

impl Work for ReadPhoto {
    type Output = Result<Photo, PhotoError>;

    fn run(self, _: Proceed) -> Self::Output {
        Photo::decode(&self.0)
    }
}
