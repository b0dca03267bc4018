//! Long work, as plain data, so that a thread or a web worker can run it.

use std::cell::Cell;

use chainfall::chain::{Move, Stack};
use chainfall::solve;
use serde::{Deserialize, Serialize};

use super::chain::{self, Advice, Entry, Order, Playlist, Unpacked};
use super::slide::Route;
use crate::art::theme::Palette;
use crate::art::{Photo, PhotoError, picture};

/// A search asks about once a millisecond whether to stop, so it gives up after about half a minute.
const PATIENCE: u32 = 30_000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Job {
    Generate(Order),
    /// Reads the bytes of a file with this name.
    Unpack(String, Vec<u8>),
    /// Finds a puzzle's missing limit or solution.
    Complete(Entry),
    /// A puzzle, and the stacks that it has been through.
    Hint(Entry, Vec<Stack>),
    Gif(Stack, Vec<Move>, Palette),
    Png(Entry, Palette),
    Sheet(Playlist, Palette),
    /// Solve the sliding board with this text.
    FindRoute(String),
    ReadPhoto(Vec<u8>),
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Outcome {
    Generated(Result<Vec<Playlist>, String>),
    Unpacked(Result<Unpacked, String>),
    Completed(Option<Entry>),
    Advice(Advice),
    /// The bytes of a picture file, unless the job was cancelled.
    Picture(Option<Vec<u8>>),
    Route(Option<Route>),
    Photo(Result<Photo, PhotoError>),
}

/// What a running job sends back.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub enum Report {
    /// The fraction that is done.
    Progress(f32),
    Done(Outcome),
}

impl Job {
    /// Does the work. It tells `proceed` often what fraction is done, and gives up when that returns false.
    pub fn run(self, proceed: &(dyn Fn(f32) -> bool + Sync)) -> Outcome {
        let asked = Cell::new(0);
        let stop_searching = || asked.replace(asked.get() + 1) > PATIENCE || !proceed(0.0);
        match self {
            Self::Generate(order) => Outcome::Generated(order.fill(proceed)),
            Self::Unpack(name, bytes) => Outcome::Unpacked(chain::unpack(&name, &bytes)),
            Self::Complete(puzzle) => {
                Outcome::Completed(solve::complete(&puzzle, stop_searching).ok().flatten().map(Entry))
            }
            Self::Hint(puzzle, stacks) => Outcome::Advice(chain::advise(&puzzle, &stacks, &stop_searching)),
            Self::Gif(stack, moves, palette) => {
                Outcome::Picture(picture::solution_gif(stack, &moves, palette, proceed))
            }
            Self::Png(puzzle, palette) => Outcome::Picture(Some(picture::puzzle_png(&puzzle, palette))),
            Self::Sheet(set, palette) => {
                let puzzles: Vec<_> = set.puzzles.into_iter().map(|entry| entry.0).collect();
                Outcome::Picture(Some(picture::sheet_png(&set.name, &puzzles, palette)))
            }
            Self::FindRoute(board) => Outcome::Route(Route::find(&board, || !proceed(0.0))),
            Self::ReadPhoto(bytes) => Outcome::Photo(Photo::decode(&bytes)),
        }
    }
}
